"""From each side's tables to its rules: every mechanic has its say, in order."""

import re
from collections.abc import Iterator
from dataclasses import replace

from battleship.board import Board
from battleship.mechanics import BOMB, INTEL, MECHANICS, Ability, SideRules, Sinking
from battleship.mechanics.attacks.weapons import Strike
from battleship.mechanics.base.keys import Table, is_name
from battleship.mechanics.base.mechanic import ability_tables
from battleship.mechanics.base.problems import Problem
from battleship.mechanics.fleet.ships import fleet_rules
from battleship.mechanics.patterns import Rectangle
from battleship.rules.random_fleet import known_layout
from battleship.text import Text, t

MAX_ABILITIES = 12
RESERVED = frozenset(
    {"bomb", "intel", "ask", "yes", "no", "object", "resign", "timeout", "admiral", "to"}
    | {"help", "hint", "shuffle", "ready", "quit"}
)
"""Words that the notation or a prompt already gives a meaning."""

_SQUARE = re.compile(r"(?<![^\W_])[a-z] ?\d")


def tidy(tables: Table) -> list[Problem]:
    """Settle complete tables in place. It gives a notice of each value that was changed."""
    return [notice for mechanic in MECHANICS for notice in mechanic.tidy(tables)]


def compose(first: Table, second: Table) -> tuple[SideRules, SideRules]:
    one = _unarmed(first)
    if first is second:
        armed = _armed(one, one)
        return armed, armed
    other = _unarmed(second)
    return _armed(one, other), _armed(other, one)


def problems(own: SideRules, enemy: SideRules, *, search: bool) -> list[Problem]:
    found = list(_name_problems(own.tables))
    if not found:
        found = [each for mechanic in MECHANICS for each in mechanic.problems(own, enemy)]
    if not found and search and known_layout(own.fleet, own.board) is None:
        reason = t(
            "No way was found to fit this fleet on the {board} board. "
            "Use fewer or shorter ships, or a larger board.",
            board=own.board,
        )
        found = [Problem("fleet" if own.fleet.designed else "fleet.ships", reason)]
    return found


def _unarmed(tables: Table) -> SideRules:
    board = Board(tables["board"]["width"], tables["board"]["height"])
    rules = SideRules(
        tables, board, fleet_rules(tables["fleet"]), Sinking(tables["turn"]["sinking"])
    )
    for mechanic in MECHANICS:
        rules = mechanic.apply(rules)
    return rules


def _armed(own: SideRules, enemy: SideRules) -> SideRules:
    abilities = {}
    for key, name, table in [("turn", BOMB, own.tables["turn"]), *ability_tables(own.tables)]:
        kind = key.partition(".")[0]
        ability = Ability(name, Rectangle(), Strike())
        for mechanic in MECHANICS:
            if kind in mechanic.equips or any(each.table == kind for each in mechanic.keys):
                ability = mechanic.equip(ability, table, own, enemy)
        abilities[name] = ability
    return replace(own, abilities=abilities)


def _name_problems(tables: Table) -> Iterator[Problem]:
    named = [(key, name) for key, name, _ in ability_tables(tables) if key != INTEL]
    if len(named) > MAX_ABILITIES:
        reason = t("There are {count} weapons and scans; the limit is {most}.")
        yield Problem("weapons", reason.given(count=len(named), most=MAX_ABILITIES))
    taken: set[str] = set()
    for key, name in named:
        if fault := _name_fault(name, taken):
            yield Problem(key, fault)
        taken.add(name)


def _name_fault(name: str, taken: set[str]) -> Text | None:
    if not is_name(name, 24, "-") or name[-1] in "-_":
        return t(
            "A name starts with a letter and has at most 24 letters, digits, spaces and hyphens."
        )
    if _SQUARE.search(name):
        return t("The name reads as a square. Choose another.")
    if name in RESERVED or name.split()[0] in ("ask", "intel"):
        return t("The name is a built-in word. Choose another.")
    return t("A weapon has the same name. Choose another.") if name in taken else None
