"""A new hit earns another turn."""

from collections.abc import Iterator

from battleship.mechanics.base.keys import Key, flag
from battleship.mechanics.base.mechanic import TURNS, Clause, Mechanic, SideRules, Turn, TurnRule
from battleship.text import t


class AgainOnHit(TurnRule):
    def after_own(self, turn: Turn) -> None:
        turn.again = turn.scored


class ExtraTurn(Mechanic):
    keys = (Key("turn", "again_on_hit", flag, False, common=True),)

    def apply(self, own: SideRules) -> SideRules:
        return own.under(AgainOnHit()) if own.tables["turn"]["again_on_hit"] else own

    def explain(self, own: SideRules, enemy: SideRules) -> Iterator[Clause]:
        yield Clause(TURNS, t("A turn is one action."))
        if own.tables["turn"]["again_on_hit"]:
            yield Clause(TURNS, t("A new hit earns another turn."))
