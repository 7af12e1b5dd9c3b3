"""The one error that bad input ever raises."""

from collections.abc import Iterable
from typing import Any


class Refusal(ValueError):
    """Something was not allowed, and nothing has changed.

    `code` is stable and meant for programs. `message` says what to do instead, and never shows a
    hidden fleet. `suggestions` are whole inputs that would work.
    """

    def __init__(self, code: str, message: str, suggestions: Iterable[str] = ()) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.suggestions = tuple(suggestions)

    def __str__(self) -> str:
        return self.message

    def to_dict(self) -> dict[str, Any]:
        told: dict[str, Any] = {"code": self.code, "message": self.message}
        if self.suggestions:
            told["suggestions"] = list(self.suggestions)
        return told
