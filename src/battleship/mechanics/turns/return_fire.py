"""A game for one: the second player only hides a fleet."""

from collections.abc import Iterator

from battleship.mechanics.base.keys import Key, flag
from battleship.mechanics.base.mechanic import TURNS, Clause, Mechanic, SideRules, TurnRule
from battleship.mechanics.base.side import Side
from battleship.text import t


class Unarmed(TurnRule):
    def begin(self, own: Side) -> None:
        if own.player == 1:
            own.ammo = 0


class ReturnFire(Mechanic):
    keys = (Key("turn", "return_fire", flag, True, common=True),)

    def apply(self, own: SideRules) -> SideRules:
        return own if own.tables["turn"]["return_fire"] else own.under(Unarmed())

    def explain(self, own: SideRules, enemy: SideRules) -> Iterator[Clause]:
        if not own.tables["turn"]["return_fire"]:
            yield Clause(TURNS, t("There is no return fire: the first player takes every turn."))
