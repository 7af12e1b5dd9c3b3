"""For callers that still pass a rule set where Intel takes a `Setting`."""

from functools import lru_cache
from typing import Any

from battleship.board import Squares
from battleship.intel import context, offers, proofs
from battleship.intel.context import Setting
from battleship.intel.tree import Question
from battleship.intel.wording import wording as _wording


@lru_cache(maxsize=64)
def setting_of(rules: Any) -> Setting:
    if isinstance(rules, Setting):
        return rules
    fleet = rules.fleet
    return Setting(
        rules.board,
        fleet.max_ships,
        fleet.max_length,
        fleet.max_squares,
        fleet.lengths,
        fleet.names,
        touching=fleet.touching,
        admiral=fleet.admiral,
        sinkings_told=rules.sinking != "silent",
        places=rules.intel is None or rules.intel.places,
        scans=tuple(scan.name for scan in rules.scans),
    )


class Context(context.Context):
    def __init__(self, setting: Any, any_hit: bool) -> None:
        super().__init__(setting_of(setting), any_hit)

    @property
    def rules(self) -> Setting:
        return self.setting


def wording(question: Question, setting: Any) -> str:
    return _wording(question, setting_of(setting))


def menu(setting: Any) -> tuple[Question, ...]:
    return offers.menu(setting_of(setting))


def empty_squares(question: Question, answer: bool, setting: Any, hits: Squares) -> Squares:
    return proofs.empty_squares(question, answer, setting_of(setting), hits)
