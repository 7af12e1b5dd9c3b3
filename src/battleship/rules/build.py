"""From a well-typed rule file to the parts of a rule set, with the checks that span keys."""

import re
from collections.abc import Iterator

from battleship.board import Board, Shape
from battleship.phrases import counted
from battleship.rules.colours import COLOURS
from battleship.rules.errors import Problem
from battleship.rules.fleet_rules import MAX_SHIPS, FleetRules
from battleship.rules.parts import Scanner, Sinking, Weapon
from battleship.rules.schema import FleetTable, RuleFile

MAX_ABILITIES = 12
RESERVED = frozenset(
    {"bomb", "intel", "ask", "yes", "no", "object", "resign", "timeout", "admiral", "to"}
    | {"help", "hint", "shuffle", "ready", "quit"}
)
"""Words that the notation or a prompt already gives a meaning."""

_NAME = re.compile(r"[^\W\d_][\w -]{0,23}(?<=[^\W_])")
_SQUARE = re.compile(r"(?<![^\W_])[a-z] ?\d")


def fleet_rules(table: FleetTable, board: Board) -> FleetRules:
    if table.ships:
        named = table.ships if isinstance(table.ships, dict) else {}
        lengths = tuple(table.ships.values() if isinstance(table.ships, dict) else table.ships)
        limits = len(lengths), len(lengths), min(lengths), max(lengths), sum(lengths), sum(lengths)
        return FleetRules(
            *limits, table.touching, table.admiral, lengths, tuple(named), table.admiral_lead
        )
    # A limit left out, or past what the board holds, is no limit but the board's own.
    return FleetRules(
        min_ships=table.min_ships or 1,
        max_ships=table.max_ships or MAX_SHIPS,
        min_length=table.min_length or 1,
        max_length=min(table.max_length or board.longest_side, board.longest_side),
        min_squares=table.min_squares or 1,
        max_squares=min(table.max_squares or board.area, board.area),
        touching=table.touching,
        admiral=table.admiral,
        admiral_lead=table.admiral_lead,
    )


def weapons(file: RuleFile) -> tuple[Weapon, ...]:
    kept = {name: table for name, table in file.weapons.items() if table.uses != 0}
    chosen = {table.colour for table in kept.values()}
    spare = (colour for colour in COLOURS if colour not in chosen)
    return tuple(
        Weapon(
            name,
            Shape.from_pattern(table.pattern, diagonal=table.diagonal),
            table.uses,
            table.colour or next(spare, "grey"),
            table.sinks,
        )
        for name, table in kept.items()
    )


def scanners(file: RuleFile) -> tuple[Scanner, ...]:
    return tuple(
        Scanner(name, Shape.from_pattern(t.pattern) if t.pattern else None, t.reports, t.uses)
        for name, t in file.scans.items()
        if t.uses != 0
    )


def fleet_problems(file: RuleFile, fleet: FleetRules, board: Board) -> Iterator[Problem]:
    if file.turn.salvo and (fleet.designed or file.turn.sinking is Sinking.SILENT):
        cause = "a designed fleet" if fleet.designed else "silent sinking"
        yield Problem(
            "turn.salvo", f"Cannot go with {cause}: the size of a salvo would tell the secret."
        )
    if fleet.admiral_lead and not fleet.admiral:
        yield Problem("fleet.admiral_lead", "Needs an Admiral. Set admiral = true, or remove it.")
    elif fleet.admiral_lead >= fleet.max_squares:
        reason = f"Is never reached: {counted(fleet.max_squares, 'hit')} sink a whole fleet."
        yield Problem("fleet.admiral_lead", reason)
    if not fleet.designed:
        if fleet.max_length > board.longest_side:
            too_long = f"A ship of {fleet.max_length} squares does not fit the {board} board."
            yield Problem("fleet.ships", too_long)
        return
    fewest, most = fleet.min_ships * fleet.min_length, fleet.max_ships * fleet.max_length
    for key, least, limit, what in (
        ("min_ships", fleet.min_ships, fleet.max_ships, "max_ships allows"),
        ("min_length", fleet.min_length, fleet.max_length, "max_length and the board allow"),
        ("min_squares", fleet.min_squares, min(fleet.max_squares, most), "the other limits allow"),
    ):
        if least > limit:
            yield Problem(f"fleet.{key}", f"Is {least}, but {what} at most {limit}.")
    if fewest > fleet.max_squares:
        reason = f"Leaves no room for the smallest fleet, of {counted(fewest, 'square')}."
        yield Problem("fleet.max_squares", reason)


def ability_problems(abilities: tuple[Weapon | Scanner, ...], board: Board) -> Iterator[Problem]:
    if len(abilities) > MAX_ABILITIES:
        reason = f"There are {len(abilities)} weapons and scans; the limit is {MAX_ABILITIES}."
        yield Problem("weapons", reason)
    taken: set[str] = set()
    for ability in abilities:
        key = f"{'weapons' if isinstance(ability, Weapon) else 'scans'}.{ability.name[:40]}"
        if fault := _name_fault(ability.name, taken):
            yield Problem(key, fault)
        taken.add(ability.name)
        if shape := ability.shape:
            short, long = sorted((shape.width, shape.height))
            if short > min(board.width, board.height) or long > board.longest_side:
                yield Problem(
                    f"{key}.pattern",
                    f"Is larger than the {board} board. Shrink it, or remove it with uses = 0.",
                )
            if shape.diagonal and not shape.straight:
                yield Problem(f"{key}.diagonal", "Only a straight line can lie diagonally.")


def _name_fault(name: str, taken: set[str]) -> str | None:
    if not _NAME.fullmatch(name):
        return "A name starts with a letter and has at most 24 letters, digits, spaces and hyphens."
    if _SQUARE.search(name):
        return "The name reads as a square. Choose another."
    if name in RESERVED or name.split()[0] in ("ask", "intel"):
        return "The name is a built-in word. Choose another."
    return "A weapon has the same name. Choose another." if name in taken else None
