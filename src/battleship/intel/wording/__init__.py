"""A question in words.

`english` writes sentences that the grammar reads back. Any other language gets messages, put
together by `questions` so that none needs to agree with another in case, gender or number.
"""

from dataclasses import dataclass
from functools import cached_property

from battleship.intel.context import Setting
from battleship.intel.tidying import tidy
from battleship.intel.tree import Question
from battleship.intel.wording.english import wording
from battleship.intel.wording.questions import asked
from battleship.text import ENGLISH, Language, Text

__all__ = ["in_words", "wording"]


@dataclass(frozen=True)
class _Reading(Text):
    question: Question
    setting: Setting

    def render(self, language: Language) -> str:
        return self._english if language is ENGLISH else self._messages.render(language)

    @cached_property
    def _english(self) -> str:
        return wording(self.question, self.setting)

    @cached_property
    def _messages(self) -> Text:
        return asked(tidy(self.question, self.setting), self.setting)


def in_words(question: Question, setting: Setting) -> Text:
    """The question for a reader of any language. Its English is `wording`."""
    return _Reading(question, setting)
