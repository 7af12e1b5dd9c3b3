"""Limited turns: when both sides have used theirs, the one with more hits wins."""

from collections.abc import Iterator
from dataclasses import dataclass

from battleship.mechanics.base.keys import UNLIMITED, Key, limit, whole_or_unlimited
from battleship.mechanics.base.mechanic import Clause, Mechanic, SideRules, Turn, TurnRule
from battleship.mechanics.base.reports import Ending
from battleship.mechanics.base.side import Side
from battleship.text import sentences, t, tn

MAX_AMMO = 1000


@dataclass(frozen=True)
class Magazine(TurnRule):
    turns: int

    def begin(self, own: Side) -> None:
        own.ammo = self.turns

    def after_own(self, turn: Turn) -> None:
        own, enemy = turn.own, turn.enemy
        own.ammo = (own.ammo or 1) - 1
        if own.ammo == enemy.ammo == 0:
            turn.ending = Ending.DRAW if own.damage == enemy.damage else Ending.AMMO
            if turn.ending is Ending.AMMO:
                turn.winner = min(own, enemy, key=lambda side: side.damage).player


class Ammo(Mechanic):
    keys = (Key("turn", "ammo", whole_or_unlimited(1, MAX_AMMO), UNLIMITED),)

    def apply(self, own: SideRules) -> SideRules:
        turns = limit(own.tables["turn"]["ammo"])
        return own.under(Magazine(turns)) if turns else own

    def explain(self, own: SideRules, enemy: SideRules) -> Iterator[Clause]:
        if not (turns := limit(own.tables["turn"]["ammo"])):
            return
        ending = t("After that you pass.")
        if limit(enemy.tables["turn"]["ammo"]):
            ending = t(
                "When neither side has any left, the one that has hit more squares wins; equal "
                "hits are a draw."
            )
        have = tn("You have {count} turn.", "You have {count} turns.", turns)
        yield Clause(t("Limited turns"), sentences(have, ending))
