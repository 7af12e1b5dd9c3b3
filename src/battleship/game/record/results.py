"""A report's result as a record writes it, and whether a typed one says the same.

Both go by the keys of `Report.to_dict()`, so a new mechanic's result needs no code here.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from battleship.board import Squares
from battleship.board.notation import BETWEEN, SQUARE, plain, read_squares, write_squares
from battleship.board.squares import diagonal, names, rectangle, set_of

Told = Mapping[str, Any]

_NO_RESULT = ("player", "action", "reading", "question", "turn", "squares")
_WORDS = {"hits": "hit", "misses": "miss", "mines": "mine", "decoys": "decoy"}
_WORDS |= {"names": "", "count": "", "answer": ""}
_SYNONYMS = {
    "hit": "hit hits x h попал попадание ранил ранен",
    "miss": "miss misses missed water splash o m мимо",
    "sunk": "sunk sank sink sinks sunken destroyed убил убит потоплен",
    "yes": "yes y true да",
    "no": "no n false нет",
}
_MEANS = {typed: word for word, synonyms in _SYNONYMS.items() for typed in synonyms.split()}
_FILLER = frozenset(["a", "an", "the", "my", "his", "her", "their", "you", "it", "is", "was"])
_FILLER |= {"at", "on", "ship", "ships", "square", "squares", "away"}
_NUMBERS = {"none": "0", "zero": "0", "one": "1", "two": "2", "three": "3", "four": "4"}
_SQUARES = rf"{SQUARE}(?>(?:(?!\s*;){BETWEEN}{SQUARE}(?![^\W_]))*)"


class _Statement(NamedTuple):
    """`hit E4 E5`, `sunk cruiser at A1-C1`, `cruiser at B1`, `2` or `yes`. Parts may be empty."""

    word: str
    value: str = ""
    squares: Squares = 0


def write_result(told: Told) -> str:
    """`hit E4 E5; miss E3; sunk cruiser`, `2`, `yes`; empty for an action with no result."""
    statements = list(_statements(told))
    single = _covered(statements).bit_count() == 1 and "squares" not in told
    return "; ".join(_write(statement, single=single) for statement in statements)


def agrees(typed: str, told: Told) -> bool:
    """Whether `typed` is true, and leaves out nothing but what goes without saying."""
    if plain(typed) == plain(write_result(told)):
        return True
    truths = list(_statements(told))
    unsaid = truths.copy()
    # The most exact go first, so that a bare `sunk` does not take the ship that another names.
    claims = sorted(_claims(plain(typed), truths), key=lambda c: (not c.squares, not c.value))
    for claim in claims:
        truth = next((truth for truth in unsaid if _fits(claim, truth, truths)), None)
        if truth is None:
            return False
        unsaid.remove(truth)
    return bool(claims) and all(_implied(truth, claims) for truth in unsaid)


def _statements(told: Told) -> Iterator[_Statement]:
    if told["action"] in ("yes", "no", "object"):
        return
    for key in sorted(told, key=lambda key: key == "sunk"):
        word, value = _WORDS.get(key, key), told[key]
        if key in _NO_RESULT or value in (None, [], {}):
            continue
        if isinstance(value, dict):
            for name in dict.fromkeys(value.values()):
                yield _Statement(word, str(name), _set([s for s in value if value[s] == name]))
        elif isinstance(value, list) and isinstance(value[0], dict):
            for ship in value:
                yield _Statement(word, ship.get("name", ""), _set(ship.get("squares", [])))
        elif squares := _set(value if isinstance(value, list) else [value]):
            yield _Statement(word, squares=squares)
        elif isinstance(value, bool):
            yield _Statement(word, "yes" if value else "no")
        else:
            yield _Statement(word, str(value))


def _set(values: list[Any]) -> Squares:
    """The squares that they name; none, unless they are all squares."""
    named = all(re.fullmatch(r"[A-Z][1-9]\d?", str(value)) for value in values)
    return set_of(read_squares(value)[0] for value in values) if named else 0


def _covered(statements: list[_Statement]) -> Squares:
    covered = 0
    for statement in statements:
        covered |= 0 if statement.word == "sunk" else statement.squares
    return covered


def _write(statement: _Statement, *, single: bool) -> str:
    word, value, squares = statement
    if word == "sunk" or value:
        where = f"at {write_squares(squares)}" if squares else ""
    else:
        where = "" if single and word in ("hit", "miss") else " ".join(names(squares))
    return " ".join(filter(None, (word, value, where)))


def _claims(text: str, truths: list[_Statement]) -> list[_Statement]:
    """What a typed result states: `hit B5, miss A5`, `B5 hit`, `hit and sunk`, `2 ships`."""
    words = _MEANS | _WORDS | {truth.word: truth.word for truth in truths}
    values = sorted({plain(truth.value) for truth in truths if truth.value}, key=len, reverse=True)
    known = "".join(rf"{re.escape(value)}(?![^\W_])|" for value in values if not value.isdecimal())
    token = re.compile(rf"(?<![^\W_])(?:{known}(?P<squares>{_SQUARES})|[^\s,;:.!()&+/-]+)|[,;&+/]")
    claims, claim = [], _Statement("")
    for found in token.finditer(text):
        typed = _NUMBERS.get(found[0], found[0])
        word = words.get(typed, "")
        if word in ("yes", "no"):
            word, typed = "", word
        if typed in (",", ";", "&", "+", "/", "and") or (word and claim.word):
            claims.append(claim)
            claim = _Statement(word)
        elif found["squares"]:
            claim = claim._replace(squares=claim.squares | _read(typed, claim.word))
        elif word:
            claim = claim._replace(word=word)
        elif typed not in _FILLER:
            claim = claim._replace(value=f"{claim.value} {typed}".strip())
    return list(_regrouped([claim for claim in (*claims, claim) if any(claim)]))


def _read(text: str, word: str) -> Squares:
    typed = read_squares(text)
    if len(typed) == 2 and (word == "sunk" or re.search(r"\d\s*(-|to)\s*\w+\d", text)):
        return diagonal(*typed) or rectangle(*typed)
    return set_of(typed)


def _regrouped(claims: list[_Statement]) -> Iterator[_Statement]:
    """With `hit A1; hit A2` as one statement, and `hit cruiser` as two."""
    listed: dict[str, Squares] = {}
    for claim in claims:
        if claim.word == "hit" and claim.value and not claim.value.isdecimal():
            yield claim._replace(word="")
            claim = claim._replace(value="")
        if claim.squares and not claim.value and claim.word != "sunk":
            listed[claim.word] = listed.get(claim.word, 0) | claim.squares
        else:
            yield claim
    yield from (_Statement(word, squares=squares) for word, squares in listed.items())


def _fits(claim: _Statement, truth: _Statement, truths: list[_Statement]) -> bool:
    if claim.squares not in (0, truth.squares):
        return False
    if claim.value.isdecimal() and truth.word in ("hit", "miss"):
        return claim.word == truth.word and int(claim.value[:9]) == truth.squares.bit_count()
    if truth.value.isdecimal():
        number = claim.value or {"miss": "0", "hit": "1"}.get(claim.word)
        return claim.word in ("", "hit", "miss", truth.word) and number == truth.value
    if claim.word != truth.word:
        return False
    if claim.word in ("hit", "miss") and not claim.squares:
        return truth.squares == _covered(truths)
    return set(claim.value.split()) <= set(plain(truth.value).split())


def _implied(truth: _Statement, claims: list[_Statement]) -> bool:
    """Misses and the names of hits may be left out, and a lone hit that sank a ship."""
    sank = any(claim.word == "sunk" for claim in claims)
    if truth.word == "hit":
        return sank and truth.squares.bit_count() == 1
    return truth.word == "miss" or (not truth.word and bool(truth.squares))
