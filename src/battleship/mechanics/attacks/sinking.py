"""What the attacker is told when a ship sinks."""

from collections.abc import Iterator

from battleship.mechanics.base.keys import Key
from battleship.mechanics.base.mechanic import TURNS, Clause, Mechanic, SideRules
from battleship.mechanics.facts import Sinking
from battleship.text import t

_SENTENCES = {
    Sinking.SILENT: t("Sinkings are not announced: the last hit on a ship sounds like any other."),
    Sinking.ANNOUNCED: t("You are told when a ship sinks, but not which."),
    Sinking.NAMED: t("You are told when a ship sinks, and which it was."),
    Sinking.SHOWN: t("When a ship sinks, you are shown where it lay."),
}


class Sinkings(Mechanic):
    keys = (Key("turn", "sinking", tuple(Sinking), "named", common=True),)

    def explain(self, own: SideRules, enemy: SideRules) -> Iterator[Clause]:
        yield Clause(TURNS, _SENTENCES[own.sinking])
