"""A rule set in plain words, generated from its data."""

from collections import Counter
from typing import NamedTuple

from battleship.board import Shape, Touching
from battleship.board.notation import write_squares
from battleship.phrases import counted, listed
from battleship.rules.fleet_rules import FleetRules
from battleship.rules.parts import BOMB, INTEL, IntelRules, Reports, Scanner, Sinking, Uses, Weapon
from battleship.rules.ruleset import Rules

_TOUCHING = {
    Touching.ALLOWED: "Ships may touch.",
    Touching.CORNERS: "Ships may touch only at their corners.",
    Touching.NEVER: "Ships may not touch, even at their corners.",
}
_SINKING = {
    Sinking.SILENT: "Sinkings are not announced: the last hit on a ship sounds like any other.",
    Sinking.ANNOUNCED: "You are told when a ship sinks, but not which.",
    Sinking.NAMED: "You are told when a ship sinks, and which it was.",
    Sinking.SHOWN: "When a ship sinks, you are shown where it lay.",
}
_REPORTS = {
    Reports.SHIPS: "how many ships, sunk or not, have a square in",
    Reports.SQUARES: "how many ship squares lie in",
    Reports.ANY: "whether any ship, sunk or not, has a square in",
}


class Clause(NamedTuple):
    topic: str
    text: str


def explain(rules: Rules) -> list[Clause]:
    """All that a new player needs, a topic at a time."""
    clauses = [
        Clause("Aim", f"Hit every square of the enemy's ships on a {rules.board} grid."),
        Clause("Fleet", f"{_fleet(rules.fleet)} {_TOUCHING[rules.fleet.touching]}"),
    ]
    if rules.fleet.admiral:
        clauses.append(Clause("Admiral", _admiral(rules)))
    again = " A new hit earns another turn." if rules.again_on_hit else ""
    clauses.append(Clause("Turns", f"A turn is one action.{again} {_SINKING[rules.sinking]}"))
    return clauses + [Clause(name.capitalize(), describe(rules, name)) for name in rules.uses]


def describe(rules: Rules, name: str) -> str:
    """What one of `rules.uses` does."""
    if name == INTEL and rules.intel:
        return _intel(rules.intel)
    ability = rules.abilities[name]
    if ability == BOMB:
        if rules.salvo:
            return "Fire one bomb for each of your ships afloat, all at once."
        return "Fire at one square, and learn hit or miss."
    return _weapon(ability) if isinstance(ability, Weapon) else _scan(ability)


def example(rules: Rules, name: str) -> str:
    """One of `rules.abilities`, typed as it might be on the first turn."""
    ability = rules.abilities[name]
    if ability.shape is None:
        return f"{name} A1-B2"
    if ability == BOMB and rules.salvo and rules.fleet.max_ships > 1:
        return f"{name} A1 B2 …"
    return f"{name} {write_squares(ability.shape.placements(rules.board)[0])}"


def shape_words(shape: Shape) -> str:
    if shape.size == 1:
        return "one square"
    if not shape.solid:
        return f"{shape.size} squares in its pattern, turned or mirrored as you like"
    if not shape.straight:
        return f"a {shape.width}×{shape.height} block"
    ways = "across, down or diagonally" if shape.diagonal else "across or down"
    return f"{shape.size} squares in a line, {ways}"


def _fleet(fleet: FleetRules) -> str:
    if fleet.designed:
        ships = _span(fleet.min_ships, fleet.max_ships, "ship")
        lengths = _span(fleet.min_length, fleet.max_length, "square")
        total = _span(fleet.min_squares, fleet.max_squares, "square")
        if fleet.min_squares == 1:
            total = f"at most {counted(fleet.max_squares, 'square')}"
        return f"Design your own in secret: {ships}, each {lengths} long, and {total} in all."
    if fleet.names:
        ships = listed(f"{n} ({size})" for n, size in zip(fleet.names, fleet.lengths, strict=True))
    else:
        kinds = Counter(fleet.lengths).items()
        ships = listed(f"{counted(n, 'ship')} of {counted(size, 'square')}" for size, n in kinds)
    return f"Each side hides: {ships}."


def _admiral(rules: Rules) -> str:
    text = "Hide it on a square of open water. If an attack covers it, you lose at once."
    if lead := rules.fleet.admiral_lead:
        text = (
            f"Hide it on a square of open water. If an attack covers it while you lead by "
            f"{counted(lead, 'hit')} or more, you lose at once. At any other time that is a miss, "
            "and the Admiral is safe for good."
        )
    return f"{text} Scans and questions cannot see it." if rules.scans or rules.intel else text


def _weapon(weapon: Weapon) -> str:
    sinks = " A ship that it hits sinks whole and is shown; it may be aimed at an earlier hit."
    outline = "" if str(weapon.colour).startswith("#") else f" Outlined in {weapon.colour}."
    return (
        f"Fire at {shape_words(weapon.shape)}.{sinks * weapon.sinks} {_uses(weapon.uses)}{outline}"
    )


def _scan(scan: Scanner) -> str:
    area = shape_words(scan.shape) if scan.shape else "any rectangle"
    return f"Learn {_REPORTS[scan.reports]} {area}. {_uses(scan.uses)}"


def _intel(intel: IntelRules) -> str:
    barred = "point at one square" if intel.places else "name a square, row, column or region"
    return f"Ask any yes/no question that does not {barred}. {_uses(intel.uses)}"


def _uses(uses: Uses) -> str:
    return "As often as you like." if uses is None else f"{counted(uses, 'use')} a game."


def _span(least: int, most: int, noun: str) -> str:
    return counted(most, noun) if least == most else f"{least} to {counted(most, noun)}"
