"""Intel: a yes/no question that the referee answers from the true fleet."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from battleship import intel
from battleship.board import Squares
from battleship.mechanics.base.ability import INTEL, Ability, Aim, Effect
from battleship.mechanics.base.keys import Key, Table, flag
from battleship.mechanics.base.mechanic import Mechanic, SideRules, ability_tables
from battleship.mechanics.base.reports import Action, Report
from battleship.mechanics.base.side import Side, Waters
from battleship.mechanics.facts import Answer, Sinking
from battleship.text import Message, Text, t


@dataclass(frozen=True, slots=True, repr=False)
class Intel(Action):
    name: str = field(default=INTEL, init=False)
    squares: Squares = field(default=0, init=False)
    spelling: str = field(default="", init=False)
    origin: None = field(default=None, init=False)
    listed: bool = field(default=False, init=False)
    question: intel.Question = field()

    @property
    def target(self) -> str:
        return str(self.question)


@dataclass(frozen=True, slots=True)
class IntelReport(Report):
    action: Intel
    answer: bool
    reading: str
    words: Text = field(compare=False, repr=False)
    """The reading, for any language."""

    def told(self) -> dict[str, Any]:
        return {"answer": self.answer, "reading": self.reading}

    def enter(self, own: Side, enemy: Side) -> bool:
        enemy.facts += (Answer(self.action.question, self.answer, enemy.hits, enemy.last_hit),)
        return False

    def sentence(self, yours: bool) -> Message:
        asked = (
            # Translators: {question} ends in its own question mark, and {outcome} is Yes or No.
            t("You asked: {question} {outcome}.")
            if yours
            else t("{player} asked: {question} {outcome}.")
        )
        return asked.given(question=self.words)

    @property
    def outcome(self) -> Text:
        return t("Yes") if self.answer else t("No")


@dataclass(frozen=True)
class Asking(Aim):
    setting: intel.Setting

    style = "question"

    def read(self, name: str, text: str, own: Side, enemy: Side) -> Action:
        return Intel(intel.read(text, intel.Context(self.setting, enemy.last_hit is not None)))

    def reading(self, action: Action) -> Text:
        assert isinstance(action, Intel)
        return intel.in_words(action.question, self.setting)

    def words(self) -> Text:
        if self.setting.places:
            return t("Ask any yes/no question that does not point at one square.")
        return t("Ask any yes/no question that does not name a square, row, column or region.")


@dataclass(frozen=True)
class Answering(Effect):
    setting: intel.Setting

    measure = "question"

    def resolve(self, action: Action, squares: Squares, waters: Waters) -> Report:
        assert isinstance(action, Intel)
        answer = intel.answer(action.question, waters.fleet, waters.damage, waters.known.last_hit)
        words = intel.in_words(action.question, self.setting)
        return IntelReport(waters.attacker.player, action, answer, str(words), words)

    def recall(self, action: Action, told: Mapping[str, Any], enemy: Side) -> Report:
        assert isinstance(action, Intel)
        words = intel.in_words(action.question, self.setting)
        return IntelReport(told["player"], action, told["answer"], told["reading"], words)

    def summary(self, aim: Aim) -> Text:
        return aim.words()


@lru_cache(maxsize=128)
def setting(own: SideRules, enemy: SideRules) -> intel.Setting:
    """What the rules let this side know, and ask, of the other's fleet."""
    fleet, tables = enemy.fleet, own.tables
    return intel.Setting(
        own.board,
        fleet.max_ships,
        fleet.max_length,
        fleet.max_squares,
        fleet.lengths,
        fleet.names,
        bent=fleet.bent,
        touching=fleet.touching,
        admiral=fleet.admiral,
        sinkings_told=own.sinking is not Sinking.SILENT,
        places=tables.get("intel", {}).get("places", True),
        scans=tuple(name for _, name, table in ability_tables(tables) if "reports" in table),
    )


class Questions(Mechanic):
    keys = (Key("intel", "places", flag, True),)

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        known = setting(own, enemy)
        return replace(ability, aim=Asking(known), effect=Answering(known))
