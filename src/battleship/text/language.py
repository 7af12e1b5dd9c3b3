"""A language as the messages see it: its translations, its plurals and its column letters."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from string import ascii_uppercase

OWN_LETTERS = "-x-letters"
"""After a language's code, it asks for the grid to be lettered in that language's alphabet."""

_SQUARES = re.compile(r"[A-Z]\d\d?(?:[-–, ]+[A-Z]\d\d?)*")


def key_of(english: str, context: str | None = None) -> str:
    """What a message is looked up by, here and in the page. The separator is gettext's."""
    return f"{context}\x04{english}" if context else english


@dataclass(frozen=True, eq=False)
class Language:
    """Get one from `languages`, which makes each only once."""

    code: str
    translations: Mapping[str, tuple[str, ...]] = field(default_factory=dict, repr=False)
    """By `key_of`: a message's one form, or its plural forms."""
    plural: Callable[[int], int] = field(default=lambda count: int(count != 1), repr=False)
    """Which form a count takes."""
    letters: str = ""
    """The letters of the columns, where they are not A to Z."""

    @property
    def tag(self) -> str:
        """What `languages.load` and `Accept-Language` call it."""
        return self.code + OWN_LETTERS * bool(self.letters)

    def __reduce__(self) -> tuple[Callable[[str], "Language"], tuple[str]]:
        from battleship.text.languages import load

        return load, (self.tag,)

    def reletter(self, notation: str) -> str:
        """Squares or column letters, as this reader's grid shows them."""
        if not self.letters:
            return notation
        return notation.translate(str.maketrans(ascii_uppercase, self.letters))

    def show(self, plain: str) -> str:
        """A string that is no message: it stays as it is, unless it is nothing but squares."""
        return self.reletter(plain) if self.letters and _SQUARES.fullmatch(plain) else plain

    def in_notation(self, typed: str) -> str:
        """The text, with any squares that were typed as this reader's grid shows them in A to Z."""
        if not self.letters:
            return typed
        column, latin = f"[{self.letters}]", str.maketrans(self.letters, ascii_uppercase)
        square = rf"(?i)(?<![^\W\d]){column}(?=-?\d)|(?<=\d){column}(?![^\W\d])"
        return re.sub(square, lambda letter: letter[0].upper().translate(latin), typed)


ENGLISH = Language("en")
