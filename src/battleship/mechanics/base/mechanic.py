"""The hooks through which a mechanic takes part in a rule set and in a turn."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from battleship.board import Board
from battleship.mechanics.base.ability import Ability
from battleship.mechanics.base.fleet_rules import FleetRules, Piece
from battleship.mechanics.base.keys import Key, Table
from battleship.mechanics.base.problems import Problem
from battleship.mechanics.base.reports import Ending
from battleship.mechanics.base.side import Side
from battleship.mechanics.facts import Sinking
from battleship.text import Words, t, tc

AIM, FLEET, TURNS = tc("of the game", "Aim"), t("Fleet"), t("Turns")
"""The topics of the rules to which several mechanics add."""


class Drawing(NamedTuple):
    label: Words
    rows: tuple[str, ...]
    """Of `X` for a square, `#` for land and `.` for neither."""


class Clause(NamedTuple):
    """Part of the rules in plain words. Those with one topic are joined."""

    topic: Words
    text: Words
    drawings: tuple[Drawing, ...] = ()
    player: int | None = None
    """Whom it holds for, where the sides differ."""


@dataclass(slots=True)
class Turn:
    """A turn just taken. A `TurnRule` may set what follows it."""

    own: Side
    enemy: Side
    scored: bool
    """Whether a square that was covered was a new hit."""
    damage: int
    again: bool = False
    ending: Ending | None = None
    winner: int | None = None


class TurnRule:
    """What one side's rules do as turns are taken."""

    def begin(self, own: Side) -> None:
        return

    def after_own(self, turn: Turn) -> None:
        return

    def after_enemy(self, turn: Turn) -> None:
        return


@dataclass(frozen=True, eq=False)
class SideRules:
    """What one player hides, and what they attack with."""

    tables: Table
    """The rule file as it is for this side, with every key filled in."""
    board: Board
    fleet: FleetRules
    sinking: Sinking
    abilities: Mapping[str, Ability] = field(default_factory=dict)
    turn_rules: tuple[TurnRule, ...] = ()

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(self.abilities)

    @property
    def looks(self) -> bool:
        """Whether it has a scan or Intel."""
        return not all(ability.effect.damages for ability in self.abilities.values())

    @property
    def names_sinkings(self) -> bool:
        """Whether everyone learns the name of each of its ships that sinks."""
        return bool(self.fleet.names) and self.sinking in (Sinking.NAMED, Sinking.SHOWN)

    def hiding(self, piece: Piece) -> "SideRules":
        pieces = (*self.fleet.known_pieces, piece)
        return replace(self, fleet=replace(self.fleet, known_pieces=pieces))

    def under(self, rule: TurnRule) -> "SideRules":
        return replace(self, turn_rules=(*self.turn_rules, rule))


class Mechanic:
    """One rule, or one family of them. Its hooks are called in this order."""

    keys: tuple[Key, ...] = ()
    equips: tuple[str, ...] = ()
    """The tables, besides those of its keys, whose abilities it equips."""

    def tidy(self, tables: Table) -> Iterable[Problem]:
        """Settle its keys, in place, as they are to be written. It gives notices of any change."""
        return ()

    def apply(self, own: SideRules) -> SideRules:
        """Add to the board, the fleet or the rules of a turn."""
        return own

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        """Change an ability whose own table has one of its keys. The bomb's table is `[turn]`."""
        return ability

    def problems(self, own: SideRules, enemy: SideRules) -> Iterable[Problem]:
        return ()

    def explain(self, own: SideRules, enemy: SideRules) -> Iterable[Clause]:
        """Abilities explain themselves; this is for the rest."""
        return ()


def ability_tables(tables: Table) -> Iterator[tuple[str, str, Table]]:
    """The dotted key, name and table of each weapon and scan in use, and of Intel if it is on."""
    found = [
        (f"{kind}.{name[:40]}", name, table)
        for kind in ("weapons", "scans")
        for name, table in tables[kind].items()
    ]
    found += [("intel", "intel", tables["intel"])] if "intel" in tables else []
    return (each for each in found if each[2]["uses"] != 0)
