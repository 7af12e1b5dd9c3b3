"""Generated house rules, and random play under any rules."""

from random import Random

from battleship import Game, Refusal, Rules
from battleship.board.squares import each, rectangle

PATTERNS = [["X"], ["XX"], ["XXX"], ["X.X"], ["XX", "XX"], ["X.", "XX"], [".X.", "XXX", ".X."]]
HULLS = [["XX", "X."], ["X.", ".X"], ["X..", ".X.", "..X"], ["XXX", ".X."], ["XX", "XX"]]
SHIP_NAMES = ["sloop", "man of war", "HMS Junk", "ketch"]
QUESTIONS = [
    "do any ships touch?",
    "do you have more than 2 ships?",
    "have I sunk a ship?",
    "is it vertical?",
    "is there a ship in row 2?",
    "anything left in the top half?",
    "is your longest ship longer than 2?",
]


def house_rules(seed):
    """Valid rules on a small board, drawing on everything that a rule file can say."""
    rng = Random(seed)
    # Settled before the tries, or the combinations that are often refused would be rare.
    hits, uneven = rng.choice(["squares", "squares", "named", "count"]), rng.random() < 0.3
    while True:
        try:
            tables = _Generator(rng, hits).tables(uneven)
            tables["turn"]["return_fire"] = seed % 30 != 29  # Rare, since it halves what is tried.
            return Rules.from_dict(tables)
        except Refusal:
            continue


def random_game(rules, rng):
    return Game(rules, rules.side(0).random_fleet(rng), rules.side(1).random_fleet(rng))


def random_action(view, rng):
    """A legal action of any kind, as text; never a resignation."""
    if view.question is not None:
        return rng.choice(["yes", "no", "object"])
    while True:
        try:
            return str(view.read(_attempt(view, rng)))
        except Refusal:
            continue


def _attempt(view, rng):
    ability = view.abilities[rng.choice(["bomb", "bomb", *view.abilities])]
    if ability.aim.style == "volley":
        return "bomb " + " ".join(rng.sample(view.unbombed, view.bombs))
    if ability.aim.style == "question":
        return (
            "ask are you -> #bluffing?" if rng.random() < 0.3 else f"intel {rng.choice(QUESTIONS)}"
        )
    if ability.aim.style == "rectangle":
        return ability.at(rectangle(*rng.choices(list(each(view.rules.board.squares)), k=2)))
    return rng.choice(view.options(ability.name) or [""])


class _Generator:
    def __init__(self, rng, hits):
        self.rng, self.hits = rng, hits
        self.points = self.flip(0.3)

    def flip(self, chance=0.5):
        return self.rng.random() < chance

    def maybe(self, chance, **keys):
        return keys if self.flip(chance) else {}

    def tables(self, uneven):
        rng, salvo = self.rng, self.flip(0.25)
        sinking = rng.choice(["silent", "announced", "named", "shown"])
        tables = {"board": self.board(), **self.side(sinking, salvo)}
        tables["turn"] |= {
            "sinking": sinking,
            "salvo": salvo,
            "again_on_hit": self.flip(0.3),
            "hits": self.hits,
        }
        if uneven:
            other = self.side(sinking, salvo)
            tables[rng.choice(["first", "second"])] = dict(rng.sample(list(other.items()), 3))
        return tables

    def board(self):
        width, height = self.rng.randint(2, 7), self.rng.randint(2, 7)
        rows = ["".join(self.rng.choices(".#", [6, 1], k=width)) for _ in range(height)]
        return {"map": rows} if self.flip(0.35) else {"width": width, "height": height}

    def side(self, sinking, salvo):
        rng, fleet = self.rng, self.fleet()
        named = isinstance(fleet.get("ships"), dict) and sinking in ("named", "shown")
        ships = list(fleet["ships"]) if named else []
        weapons = rng.sample(["mine", "depth charge", "torpedo"], rng.randint(0, 3))
        scans = rng.sample(["sonar", "radar"], rng.randint(0, 2))
        asks = self.hits != "count" and self.flip(0.6)
        purse = {key: rng.randint(0, 3) for key in ("start", "per_turn", "per_hit")}
        return {
            "fleet": fleet,
            "turn": self.maybe(0.25 * (not salvo), shots=rng.randint(2, 4))
            | self.maybe(0.25, ammo=rng.randint(3, 15)),
            "weapons": {name: self.weapon(name) | self.costs(ships) for name in weapons},
            "scans": {name: self.scan(name) | self.costs(ships) for name in scans},
            "intel": {"places": self.flip(0.7)} | (self.costs(ships) if asks else {"uses": 0}),
            **({"points": purse} if self.points else {}),
        }

    def fleet(self):
        rng = self.rng
        ships = [self.ship() for _ in range(rng.randint(1, 4))]
        shapes = {"shapes": rng.sample(HULLS, 2), "max_length": 4}
        kind = rng.choice(
            [
                {"ships": ships},
                *[{"ships": dict(zip(SHIP_NAMES, ships, strict=False))}] * 2,
                {"max_ships": rng.randint(1, 4), "max_squares": rng.randint(2, 9)}
                | self.maybe(0.5, **shapes),
                {
                    "min_ships": 2,
                    "max_ships": 3,
                    "min_length": 2,
                    "max_length": 3,
                    "min_squares": 5,
                },
            ]
        )
        return (
            kind
            | {"touching": rng.choice(["allowed", "corners", "never"])}
            | self.maybe(0.3, admiral=True, admiral_lead=rng.choice([0, 1, 2]))
            | self.maybe(0.3, mines=rng.randint(1, 3))
            | self.maybe(0.3, decoys=rng.randint(1, 3))
        )

    def ship(self):
        rng = self.rng
        form = {"pattern": rng.choice(HULLS)} if self.flip(0.25) else {"length": rng.randint(1, 4)}
        return form | self.maybe(0.2, count=2) | self.maybe(0.2, shots=2)

    def weapon(self, name):
        counted = self.hits == "count"
        sinks = {"sinks": self.flip(0.3) and not counted}
        if name == "torpedo" and not counted and self.flip(0.8):
            return {"travels": True, **sinks}
        pattern = self.rng.choice(PATTERNS)
        diagonal = len(pattern) == 1 and self.flip(0.4)
        return {"pattern": pattern, "diagonal": diagonal, "overhang": self.flip(0.4), **sinks}

    def scan(self, name):
        if name == "radar" and self.flip(0.7):
            return {"reports": "distance"}
        aim = self.maybe(0.5, pattern=self.rng.choice(PATTERNS), overhang=self.flip(0.4))
        return {"reports": self.rng.choice(["ships", "squares", "any"]), **aim}

    def costs(self, ships):
        rng = self.rng
        return (
            {"uses": rng.choice([1, 2, 3, "unlimited"])}
            | self.maybe(0.7 * self.points, cost=rng.randint(1, 4))
            | self.maybe(0.4 * bool(ships), needs=rng.choice(ships or [""]))
        )
