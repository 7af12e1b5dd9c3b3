"""The one error that bad input ever raises."""

from collections.abc import Iterable
from typing import Any

from battleship.text.messages import Words


class Refusal(ValueError):
    """Something was not allowed, and nothing has changed.

    `code` is stable and meant for programs. `message` says what to do instead, and never shows a
    hidden fleet; it is the English of `words`. `suggestions` are whole inputs that would work,
    and the English of `offers`, which is how a reader is shown them.
    """

    def __init__(self, code: str, message: Words, suggestions: Iterable[Words] = ()) -> None:
        super().__init__(code, str(message))
        self.code = code
        self.words = message
        self.message = str(message)
        self.offers = tuple(suggestions)
        self.suggestions = tuple(map(str, self.offers))

    def __str__(self) -> str:
        return self.message

    def to_dict(self) -> dict[str, Any]:
        told: dict[str, Any] = {"code": self.code, "message": self.message}
        if self.suggestions:
            told["suggestions"] = list(self.suggestions)
        return told
