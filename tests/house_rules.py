"""Generated house rules, and random play under any rules."""

from random import Random

from battleship import Refusal, Rules
from battleship.board.squares import each, rectangle
from battleship.game import Scan

PATTERNS = [["X"], ["XX"], ["XXX"], ["X.X"], ["XX", "XX"], ["X.", "XX"], [".X.", "XXX", ".X."]]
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
    while True:
        try:
            return Rules.from_dict(_tables(rng))
        except Refusal:
            continue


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
    name = rng.choice(["bomb", "bomb", *view.rules.uses])
    if name == "bomb":
        return "bomb " + " ".join(rng.sample(view.unbombed, view.bombs))
    if name == "intel":
        return (
            "ask are you -> #bluffing?" if rng.random() < 0.3 else f"intel {rng.choice(QUESTIONS)}"
        )
    if view.rules.abilities[name].shape is None:
        return Scan(name, rectangle(*rng.choices(list(each(view.rules.board.squares)), k=2)))
    return rng.choice(view.options(name) or [""])


def _tables(rng):
    def uses():
        return rng.choice([1, 2, 3, "unlimited"])

    def flip(chance=0.5):
        return rng.random() < chance

    lengths = [rng.randint(1, 4) for _ in range(rng.randint(1, 4))]
    ships = rng.choice(
        [
            {"ships": lengths},
            {"ships": dict(zip(["sloop", "man of war", "junk", "ketch"], lengths, strict=False))},
            {"max_ships": rng.randint(1, 4), "max_squares": rng.randint(2, 9)},
            {"min_ships": 2, "max_ships": 3, "min_length": 2, "max_length": 3, "min_squares": 5},
        ]
    )
    weapons = {
        name: {
            "pattern": rng.choice(PATTERNS),
            "uses": uses(),
            "diagonal": flip(0.3),
            "sinks": flip(0.3),
        }
        for name in rng.sample(["mine", "depth charge", "torpedo"], rng.randint(0, 3))
    }
    scans = {
        name: {"reports": rng.choice(["ships", "squares", "any"]), "uses": uses()}
        | ({"pattern": rng.choice(PATTERNS)} if flip() else {})
        for name in rng.sample(["sonar", "radar"], rng.randint(0, 2))
    }
    admiral = {"admiral": True, "admiral_lead": rng.choice([0, 1, 2])} if flip(0.3) else {}
    return {
        "board": {"width": rng.randint(2, 7), "height": rng.randint(2, 7)},
        "fleet": ships | admiral | {"touching": rng.choice(["allowed", "corners", "never"])},
        "turn": {
            "sinking": rng.choice(["silent", "announced", "named", "shown"]),
            "salvo": flip(0.25),
            "again_on_hit": flip(0.3),
        },
        "weapons": weapons,
        "scans": scans,
        "intel": {"uses": uses() if flip(0.6) else 0, "places": flip(0.7)},
    }
