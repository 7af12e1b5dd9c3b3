"""A key of a rule file, and readers for the usual kinds of value.

A reader gives the value in its one spelling, fit to be written back, or raises `bad_value`.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple, TypeAlias

from battleship.board import Shape
from battleship.mechanics.base.problems import BadRules, bad_rules
from battleship.text import Words, did_you_mean, listed, quote, sentences, t
from battleship.text.typed import one_line

Table: TypeAlias = dict[str, Any]
Reader: TypeAlias = Callable[[object], Any]

UNLIMITED = "unlimited"
ABILITY_TABLES = ("weapons", "scans", "intel")

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Key(NamedTuple):
    table: str
    """Under `weapons` and `scans`, it is a key of each one's own table."""
    name: str
    read: Reader | tuple[str, ...]
    """A reader, or the words to choose from. Mechanics that share a key pool their words."""
    default: Any = None
    drops: tuple[str, ...] = ()
    """The inherited keys that give way to this one."""
    common: bool = False
    """Whether both sides must have the same."""


def bad_value(reason: Words) -> BadRules:
    return bad_rules("", reason)


def folded(text: str) -> str:
    """A name or a word, as it is compared."""
    return unicodedata.normalize("NFC", one_line(text).lower())


def whole(least: int, most: int) -> Reader:
    def read(value: object) -> int:
        if (number := _number(value)) is None or not least <= number <= most:
            raise bad_value(
                t("Must be a whole number from {least} to {most}.", least=least, most=most)
            )
        return number

    return read


def whole_or_unlimited(least: int, most: int) -> Reader:
    def read(value: object) -> int | str:
        if isinstance(value, str) and folded(value) == UNLIMITED:
            return UNLIMITED
        if (number := _number(value)) is None or not least <= number <= most:
            reason = t('Must be a whole number from {least} to {most}, or "unlimited".')
            raise bad_value(reason.given(least=least, most=most))
        return number

    return read


def limit(value: int | str) -> int | None:
    """What `whole_or_unlimited` read, with None for no limit."""
    return None if isinstance(value, str) else value


def flag(value: object) -> bool:
    meant = _FLAGS.get(folded(value)) if isinstance(value, str) else value
    if not isinstance(meant, bool):
        raise bad_value(t("Must be true or false."))
    return meant


def choice(words: Iterable[str]) -> Reader:
    known = list(map(str, words))

    def read(value: object) -> str:
        word = folded(value) if isinstance(value, str) else ""
        if word not in known:
            must = t("Must be {choices}.", choices=listed(known, "or"))
            raise bad_value(sentences(must, did_you_mean(word, known)))
        return word

    return read


def text(longest: int) -> Reader:
    def read(value: object) -> str:
        if not isinstance(value, str) or len(value) > longest:
            raise bad_value(
                t("Must be text in quotes, of at most {most} characters.", most=longest)
            )
        return one_line(value)

    return read


def drawing(value: object, mark: str, example: str) -> list[str]:
    """Rows of equal length, each square of which is `mark` or a dot."""
    if not isinstance(value, list) or not all(isinstance(row, str) for row in value):
        raise bad_value(t("Must be a list of rows, such as {example}.", example=example))
    rows = [row.strip().upper() for row in value]
    if strange := set("".join(rows)) - {mark, "."}:
        reason = t("Holds {found}. Use {mark} for a square and . for a gap.")
        raise bad_value(reason.given(found=quote(min(strange)), mark=mark))
    if len(set(map(len, rows))) > 1:
        raise bad_value(t("Its rows differ in length. Fill the gaps with dots."))
    return rows


def pattern(value: object) -> list[str]:
    rows = drawing(value, "X", '[".X.", "XXX", ".X."]')
    if "X" not in "".join(rows):
        raise bad_value(t("Needs at least one X."))
    if max(len(rows), len(rows[0])) > 100:
        raise bad_value(t("Is larger than any board."))
    return Shape.from_pattern(rows).pattern


def is_name(name: str, longest: int, punctuation: str) -> bool:
    """A letter, then letters with their accents and joiners, digits and this punctuation."""
    allowed = f"_ \u200c\u200d{punctuation}"
    spelt = all(c.isalnum() or c in allowed or unicodedata.category(c)[0] == "M" for c in name)
    return spelt and 0 < len(name) <= longest and name[0].isalnum() and not name[0].isdecimal()


def _number(value: object) -> int | None:
    if isinstance(value, str) and re.fullmatch(r"\s*\d{1,9}\s*", value):
        return int(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None
