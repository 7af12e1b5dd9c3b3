"""Ships: a fixed fleet, or the limits within which each player designs one."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from battleship.board import Shape, Touching
from battleship.board.squares import MAX_SIDE, around, groups, square_at
from battleship.mechanics.base import keys
from battleship.mechanics.base.fleet_rules import MAX_SHIPS, FleetRules, ShipKind
from battleship.mechanics.base.keys import Key, Table, bad_value, folded, is_name, whole
from battleship.mechanics.base.mechanic import FLEET, Clause, Drawing, Mechanic, SideRules
from battleship.mechanics.base.problems import BadRules, Problem, bad_rules
from battleship.text import Text, did_you_mean, listed, named, quote, sentences, t, tn
from battleship.text.typed import one_line

DESIGN_KEYS = ("min_ships", "max_ships", "min_length", "max_length", "min_squares", "max_squares")
MAX_SHAPES = 8
MAX_SHOTS = 20

_TOUCHING = {
    Touching.ALLOWED: t("Ships may touch."),
    Touching.CORNERS: t("Ships may touch only at their corners."),
    Touching.NEVER: t("Ships may not touch, even at their corners."),
}


def _hull(value: object) -> list[str]:
    shape = Shape.from_pattern(rows := keys.pattern(value))
    if shape.size > MAX_SIDE or max(shape.width, shape.height) > MAX_SIDE:
        raise bad_value(t("A ship has at most {most} squares.", most=MAX_SIDE))
    squares = sum(1 << square_at(x, y) for x, y in shape.offsets)
    if len(groups(squares, squares, around)) > 1:
        raise bad_value(t("A ship's squares must join, at their sides or corners."))
    return rows


def _shapes(value: object) -> list[list[str]]:
    if not isinstance(value, list) or not all(isinstance(each, list) for each in value):
        raise bad_value(
            t("Must be a list of patterns, such as {example}.", example='[["XX", "X."]]')
        )
    if len(value) > MAX_SHAPES:
        raise bad_value(t("There may be at most {most} shapes.", most=MAX_SHAPES))
    return list(map(_hull, value))


_SHIP_KEYS = {
    "length": whole(1, MAX_SIDE),
    "pattern": _hull,
    "count": whole(1, MAX_SHIPS),
    "shots": whole(1, MAX_SHOTS),
}


def _ship(value: object) -> int | Table:
    """A length, or a table if there is more to say."""
    if not isinstance(value, Mapping):
        try:
            return int(_SHIP_KEYS["length"](value))
        except BadRules:
            reason = t("Each length must be a whole number from 1 to {most}.", most=MAX_SIDE)
            raise bad_value(reason) from None
    given = {folded(str(key)): each for key, each in value.items()}
    for key in given.keys() - _SHIP_KEYS.keys():
        hint = did_you_mean(key, _SHIP_KEYS) or t(
            "The keys here are {keys}.", keys=listed(_SHIP_KEYS)
        )
        raise bad_value(sentences(t("A ship has no key {key}.", key=quote(key)), hint))
    if ("length" in given) == ("pattern" in given):
        raise bad_value(t("Give each ship either a length or a pattern."))
    ship: Table = {}
    for key in filter(given.__contains__, _SHIP_KEYS):
        try:
            ship[key] = _SHIP_KEYS[key](given[key])
        except BadRules as fault:
            raise bad_value(Problem(key, fault.words).words) from None
    ship = {key: each for key, each in ship.items() if key == "length" or each != 1}
    return ship["length"] if list(ship) == ["length"] else ship


def _ships(value: object) -> list[int | Table] | Table:
    wrong = t("Must give 1 to {most} ships, as {listed} or as {named}.").given(
        most=MAX_SHIPS, listed="[5, 4, 3]", named="{ cruiser = 3, sloop = 2 }"
    )
    if not isinstance(value, list | Mapping) or not 1 <= len(value) <= MAX_SHIPS:
        raise bad_value(wrong)
    ships: list[int | Table] | Table
    if isinstance(value, list):
        ships = list(map(_ship, value))
    else:
        ships = {_name(str(name)): _ship(ship) for name, ship in value.items()}
        if len(set(map(folded, ships))) < len(value):
            raise bad_value(t("A name is given twice. For several ships of one name, use count."))
        if any(isinstance(ship, dict) for ship in ships.values()):
            # TOML puts plain values before tables, which would change the order of the names.
            ships = {n: s if isinstance(s, dict) else {"length": s} for n, s in ships.items()}
    if len(_kinds(ships)) > MAX_SHIPS:
        raise bad_value(wrong)
    return ships


def _name(typed: str) -> str:
    if not is_name(name := unicodedata.normalize("NFC", one_line(typed)), 40, "'’.-"):
        reason = t(
            "{name} cannot name a ship. Start with a letter, and use at most 40 letters, digits, "
            "spaces and hyphens."
        )
        raise bad_value(reason.given(name=quote(name)))
    return name


def _kinds(ships: list[int | Table] | Table) -> tuple[ShipKind, ...]:
    kinds: list[ShipKind] = []
    for name, given in ships.items() if isinstance(ships, dict) else ((None, s) for s in ships):
        ship: Table = given if isinstance(given, dict) else {"length": given}
        shape = Shape.line(ship["length"]) if "length" in ship else _shape(ship["pattern"])
        kinds += [ShipKind(name, shape, ship.get("shots", 1))] * ship.get("count", 1)
    return tuple(kinds)


def _shape(rows: list[str]) -> Shape:
    shape = Shape.from_pattern(rows)
    return Shape.line(shape.size) if shape.is_line else shape


def fleet_rules(table: Table) -> FleetRules:
    """From a tidied `[fleet]`."""
    touching = Touching(table["touching"])
    if table["ships"] is None:
        shapes = {min(shape.stamps): shape for shape in map(_shape, table["shapes"])}
        bent = tuple(shape for shape in shapes.values() if not shape.is_line)
        return FleetRules(
            **{key: table[key] for key in DESIGN_KEYS}, touching=touching, shapes=bent
        )
    kinds = _kinds(table["ships"])
    count, lengths = len(kinds), [kind.length for kind in kinds]
    total = sum(lengths)
    return FleetRules(count, count, min(lengths), max(lengths), total, total, touching, kinds)


class Ships(Mechanic):
    keys = (
        Key("fleet", "ships", _ships, drops=(*DESIGN_KEYS, "shapes")),
        *(
            Key(
                "fleet",
                key,
                whole(1, MAX_SHIPS if "ships" in key else MAX_SIDE**2),
                drops=("ships",),
            )
            for key in DESIGN_KEYS
        ),
        Key("fleet", "touching", tuple(Touching), "allowed"),
        Key("fleet", "shapes", _shapes, []),
    )

    def tidy(self, tables: Table) -> Iterator[Problem]:
        fleet, width, height = tables["fleet"], tables["board"]["width"], tables["board"]["height"]
        if fleet["ships"]:
            if limits := [key for key in (*DESIGN_KEYS, "shapes") if fleet[key]]:
                reason = t(
                    "Has both ships, a fixed fleet, and {key}, a designed one. Keep one kind."
                )
                raise bad_rules("fleet", reason.given(key=limits[0]))
            return
        # A limit left out, or past what the board holds, is no limit but the board's own.
        longest = max(width, height, *(_shape(rows).size for rows in fleet["shapes"]))
        room = {"max_ships": MAX_SHIPS, "max_length": longest, "max_squares": width * height}
        for key in DESIGN_KEYS:
            if key in room and (fleet[key] or 0) > room[key]:
                reason = t("Is {given}, but the board allows at most {most}, so {most} is kept.")
                yield Problem(f"fleet.{key}", reason.given(given=fleet[key], most=room[key]))
                fleet[key] = None
            fleet[key] = fleet[key] or room.get(key, 1)

    def problems(self, own: SideRules, enemy: SideRules) -> Iterator[Problem]:
        fleet, board = own.fleet, own.board
        for shape in (*fleet.shapes, *(kind.shape for kind in fleet.ships)):
            key = "fleet.shapes" if fleet.designed else "fleet.ships"
            if not shape.fits(board):
                reason = tn(
                    "A ship of {count} square does not fit the {board} board.",
                    "A ship of {count} squares does not fit the {board} board.",
                    shape.size,
                )
                yield Problem(key, reason.given(board=board))
            elif not fleet.min_length <= shape.size <= fleet.max_length:
                reason = tn(
                    "A shape has {count} square, but a ship has {least} to {most}.",
                    "A shape has {count} squares, but a ship has {least} to {most}.",
                    shape.size,
                )
                least, most = fleet.min_length, fleet.max_length
                yield Problem(key, reason.given(least=least, most=most))
        if fleet.designed:
            yield from _contradictions(own)

    def explain(self, own: SideRules, enemy: SideRules) -> Iterable[Clause]:
        fleet = own.fleet
        drawn = {kind.shape: kind.name for kind in fleet.ships if not kind.shape.is_line}
        drawings = tuple(
            Drawing(named(name) if name else _squares(shape.size), tuple(shape.pattern))
            for shape, name in (drawn or dict.fromkeys(fleet.shapes)).items()
        )
        if fleet.designed:
            hides = _design(fleet)
            shaped = t("A ship is straight, or one of the shapes drawn, turned or mirrored.")
        else:
            same = fleet.ships == enemy.fleet.ships
            # Translators: {ships} is a list in the nominative: "carrier (5) and 2 × cruiser (3)".
            hides = t("Each side hides: {ships}.") if same else t("This side hides: {ships}.")
            hides = hides.given(ships=listed(_roll(fleet)))
            shaped = t("A ship that is not straight has the shape drawn, turned or mirrored.")
        text = sentences(hides, shaped if drawings else None, _TOUCHING[fleet.touching])
        return [Clause(FLEET, text, drawings)]


def _contradictions(rules: SideRules) -> Iterator[Problem]:
    fleet, board = rules.fleet, rules.board
    fewest, most = fleet.min_ships * fleet.min_length, fleet.max_ships * fleet.max_length
    if fleet.min_ships > fleet.max_ships:
        reason = t("Is {least}, but the greatest number of ships is {most}.")
        yield Problem("fleet.min_ships", reason.given(least=fleet.min_ships, most=fleet.max_ships))
    if fleet.min_length > fleet.max_length:
        reason = t("Is {least}, but the longest ship and the board allow at most {most}.")
        yield Problem(
            "fleet.min_length", reason.given(least=fleet.min_length, most=fleet.max_length)
        )
    elif fewest > board.water.bit_count():
        reason = tn(
            "The {board} board has no room for the smallest fleet, of {count} square.",
            "The {board} board has no room for the smallest fleet, of {count} squares.",
            fewest,
        )
        yield Problem("fleet.min_ships", reason.given(board=board))
    elif fewest > fleet.max_squares:
        reason = tn(
            "Leaves no room for the smallest fleet, of {count} square.",
            "Leaves no room for the smallest fleet, of {count} squares.",
            fewest,
        )
        yield Problem("fleet.max_squares", reason)
    if fleet.min_squares > (most := min(most, fleet.max_squares)):
        reason = t("Is {least}, but the other limits allow at most {most}.")
        yield Problem("fleet.min_squares", reason.given(least=fleet.min_squares, most=most))


def _design(fleet: FleetRules) -> Text:
    ships = tn("{count} ship", "{count} ships", fleet.max_ships)
    total = _span(fleet.min_squares, fleet.max_squares, _squares(fleet.max_squares))
    if fleet.min_squares == 1:
        total = tn("at most {count} square", "at most {count} squares", fleet.max_squares)
    # Translators: all three are in the nominative: "1 to 6 ships", "1 to 10 squares", "at most 20
    # squares". Use colons or dashes if you need to.
    return t(
        "Design your own in secret: {ships}, each {lengths} long, and {total} in all.",
        ships=_span(fleet.min_ships, fleet.max_ships, ships),
        lengths=_span(fleet.min_length, fleet.max_length, _squares(fleet.max_length)),
        total=total,
    )


def _roll(fleet: FleetRules) -> Iterator[Text]:
    for (name, length), count in Counter((k.name, k.length) for k in fleet.ships).items():
        if name is None:
            # Translators: {size} is such as "3 squares", in the nominative. Brackets will do.
            yield tn(
                "{count} ship of {size}", "{count} ships of {size}", count, size=_squares(length)
            )
        else:
            ship = t("{name} ({length})") if count == 1 else t("{count} × {name} ({length})")
            yield ship.given(name=named(name), length=length, count=count)


def _squares(count: int) -> Text:
    return tn("{count} square", "{count} squares", count)


def _span(least: int, most: int, amount: Text) -> Text:
    # Translators: {amount} has its noun: "1 to 6 ships". A dash will do: "1–6 ships".
    return amount if least == most else t("{least} to {amount}", least=least, amount=amount)
