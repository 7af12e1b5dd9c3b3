"""What passes between the players themselves: a question put directly, its reply, and giving up."""

from dataclasses import dataclass
from typing import Any

from battleship.mechanics import Ending, Report
from battleship.text import Message, Text, t

ASK = "ask"
REPLIES: dict[str, bool | None] = {"yes": True, "no": False, "object": None}
CONCESSIONS = {"resign": Ending.RESIGN, "timeout": Ending.TIMEOUT}
CALL_OFF = "call-off"
"""Only a stored game holds it: who may call a game off, and when, is for the match to say."""


@dataclass(frozen=True, slots=True)
class AskReport(Report):
    """A question that the referee could not read."""

    def told(self) -> dict[str, Any]:
        return {"question": self.action.spelling, "turn": 1 - self.player}

    def sentence(self, yours: bool) -> Message:
        asked = (
            # Translators: of the other player, rather than of the referee.
            t("You asked directly: “{text}”") if yours else t("{player} asked directly: “{text}”")
        )
        return asked.given(text=self.action.spelling)


@dataclass(frozen=True, slots=True)
class ReplyReport(Report):
    """The player's own word: nothing verifies it, and nothing may rely on it."""

    @property
    def answer(self) -> bool | None:
        return REPLIES[self.action.name]

    def told(self) -> dict[str, Any]:
        return {"answer": self.answer}

    def sentence(self, yours: bool) -> Message:
        if self.answer is None:
            return (
                t("You objected to the question.")
                if yours
                else t("{player} objected to the question.")
            )
        if yours:
            # Translators: {outcome} is yes or no.
            return t("You answered {outcome} (not checked by the referee).")
        return t("{player} answered {outcome} (not checked by the referee).")

    @property
    def outcome(self) -> Text | None:
        return None if self.answer is None else t("yes") if self.answer else t("no")


@dataclass(frozen=True, slots=True)
class EndReport(Report):
    @property
    def ending(self) -> Ending:
        return CONCESSIONS.get(self.action.name, Ending.CALLED_OFF)

    def sentence(self, yours: bool) -> Message:
        if self.ending is Ending.RESIGN:
            return t("You resigned.") if yours else t("{player} resigned.")
        if self.ending is Ending.TIMEOUT:
            return t("You ran out of time.") if yours else t("{player} ran out of time.")
        return t("The game was called off.")
