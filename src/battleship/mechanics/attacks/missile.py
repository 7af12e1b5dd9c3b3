"""Weapons that sink whole, and show, each ship that they hit."""

from dataclasses import dataclass, replace

from battleship.board import Ship, Squares
from battleship.mechanics.attacks.weapons import Strike, tell
from battleship.mechanics.base.ability import Ability
from battleship.mechanics.base.keys import Key, Table, flag
from battleship.mechanics.base.mechanic import Mechanic, SideRules
from battleship.mechanics.base.side import Side, Waters
from battleship.mechanics.facts import Sunk
from battleship.text import Message, Text, t


@dataclass(frozen=True)
class Sink(Strike):
    old_hits: bool = True
    """Whether it also takes a ship by a square that was hit before."""

    sinks = True

    def notes(self) -> Text:
        if self.old_hits:
            return t(
                "A ship that it hits sinks whole and is shown; it may be aimed at an earlier hit."
            )
        return t("The ship that stops it sinks whole and is shown.")

    def targets(self, enemy: Side) -> Squares:
        spent = enemy.misses | enemy.shown if self.old_hits else enemy.bombed
        return enemy.board.water & ~spent

    def _sinking(self, ship: Ship, hits: Squares, fresh: Squares, waters: Waters) -> Sunk | None:
        if not ship.squares & (hits & ~waters.known.shown if self.old_hits else fresh):
            return None
        waters.damage |= ship.squares
        return tell(ship, waters.known.sinking, shown=True)

    def _nothing_new(self) -> Message:
        if not self.old_hits:
            return super()._nothing_new()
        # Translators: {name} is a weapon's name. Its gender is unknown and it cannot be declined:
        # put your word for "weapon" before it, and quote it.
        return t("The {name} must cover a square not yet bombed, or a hit on a ship not yet shown.")


class Missiles(Mechanic):
    keys = (Key("weapons", "sinks", flag, False),)

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        # What runs passes over old hits, and takes only the ship that stops it.
        effect = Sink(old_hits=ability.aim.style != "run")
        return replace(ability, effect=effect) if table["sinks"] else ability
