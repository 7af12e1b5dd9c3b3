"""A fleet as a list: each ship's place, with whatever name or size is written beside it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from battleship.board.fleet_notation.places import (
    DIRECTION,
    PLACE,
    Place,
    habits_in,
    read_places,
    sail,
)
from battleship.board.fleet_notation.typed import TypedFleet, bad_fleet
from battleship.board.fleet_notation.written import in_line
from battleship.board.notation import SQUARE, UP_TO, both_readings, read_squares, spelt_out
from battleship.board.squares import first, last, rectangle, set_of
from battleship.text import quote, sentences, t
from battleship.text.refusal import Refusal

_PIECE = re.compile(r"(admiral|mine|decoy)s?")
_REWORDINGS = [
    (re.compile(pattern), plainer)
    for pattern, plainer in (
        (r"^(?:\d\d?[.)](?=\s|[a-z]\d|[a-z]{2})|[-*•·>]+\s)|(?:#|//)\s.*|```.*", ""),
        (r"(admiral|mine|decoy)(?:at|on)?(?=[a-z]\d)", r" \1 "),
        (r"(?<=\d)([-:/])([hv])\1(?=\d)", r" \2 "),
        (rf"(?<=\w)\s*[,;]\s*({DIRECTION}|\d\d?)\s*[,;]\s*({DIRECTION}|\d\d?)\b", r" \1 \2"),
        (rf"\bbetween ({SQUARE}) and\b", r"\1 to"),
        (r"\b(?:across|down|up|left|right) to\b", "to"),
        (r"\b\d\d? ?[x×] (?=[a-z]{2})", ""),
    )
]
"""Bullets and comments go, and so do the commas of a spreadsheet's `A1,H,5`, and the like."""
_GROUP = re.compile(rf"(^|[;(\[])\s*+({SQUARE}(?>(?:\s*+,\s*+{SQUARE})+))\s*+(?=$|[;)\]])")
_WORD = re.compile(r"[^\s,;:=()\[\]{}|\"“”*]+")
_NUMBERING = re.compile(r"(?:\bship |#)\d\d?(?!\d)|(?<=\d)-")
_FILLER = re.compile(
    "an?|the|my|and|at|on|in|is|from|of|going|starting|length|size|long|squares?|"
    "cells|ships?|fleet|"
)


@dataclass
class _Entry:
    place: str
    before: str = ""
    after: str = ""


def read_list(lines: list[str], fleet: TypedFleet) -> None:
    entries: list[_Entry] = []
    piece_above = ""
    for line in map(spelt_out, lines):
        found = _entries(_reworded(line, singles=bool(piece_above) or fleet.expected.singles))
        if line and not found:
            piece_above = line if _PIECE.fullmatch(" ".join(_words(line))) else ""
        for entry in found:
            if piece_above and _is_square(entry.place) and not _words(entry.before + entry.after):
                entry.before = piece_above
        entries += _gathered(found)
    if not entries and not fleet.ships and (text := " ".join(lines).strip()):
        read_squares(text)
    habits = habits_in(entry.place for entry in entries)
    for entry in entries:
        try:
            _add(fleet, entry, habits)
        except Refusal as refusal:
            if refusal.code == "bad-shape" and len(refusal.suggestions) > 1:
                raise bad_fleet(refusal.words, both_readings("\n".join(lines))) from None
            raise


def _reworded(line: str, *, singles: bool) -> str:
    def as_one_ship(group: re.Match[str]) -> str:
        bracketed = group[1] in ("(", "[")
        if (singles and not bracketed) or not in_line(set_of(read_squares(group[2]))):
            return group[0]
        return group[0].replace(",", " ")

    for pattern, plainer in _REWORDINGS:
        line = pattern.sub(plainer, line)
    return _GROUP.sub(as_one_ship, line)


def _entries(line: str) -> list[_Entry]:
    """The places in a line, and the words on either side that belong to each."""
    parts = PLACE.split(line)
    gaps, entries = parts[::2], [_Entry(place) for place in parts[1::2]]
    if not entries:
        # Such a line is a title, unless it is a square gone wrong.
        if re.search(r"\d", line) and not re.fullmatch(r"[^\W\d]{3}\D*\s\d+\W*", line):
            raise _unreadable(line)
        return []
    entries[0].before, entries[-1].after = gaps[0], gaps[-1]
    for previous, gap, entry in zip(entries, gaps[1:], entries[1:], strict=False):
        if comma := re.search(r"[,;]|\band\b", gap):
            previous.after, entry.before = gap[: comma.start()], gap[comma.end() :]
        elif _PIECE.search(gap) or _words(gaps[0]) or not _words(gap):
            entry.before = gap
        elif _words(gaps[-1]):
            previous.after = gap
        else:
            raise _unreadable(f"{previous.place}{gap}{entry.place}")
    stray = gaps[-1].replace(";", ",").partition(",")[2].strip(" ,.")
    if len(stray) == 1 or (_words(stray) and len(entries) > 1):
        raise _unreadable(stray)
    return entries


def _gathered(entries: list[_Entry]) -> Iterator[_Entry]:
    """With `cruiser: A1, B1, C1` as one ship, and `mines A1, B2` as two mines."""
    groups: list[list[_Entry]] = []
    for entry in entries:
        if groups and _words(groups[-1][0].before) and not _words(entry.before + entry.after):
            groups[-1].append(entry)
        else:
            groups.append([entry])
    for head, *rest in groups:
        if _words(head.before) in (["mines"], ["decoys"]) or (rest and _one_ship(head, rest)):
            yield replace(head, place=" ".join(entry.place for entry in (head, *rest)))
        else:
            yield from (head, *rest)


def _one_ship(head: _Entry, rest: list[_Entry]) -> bool:
    label = _words(head.before)[-1]
    typed = [read_squares(entry.place) for entry in (head, *rest) if _is_square(entry.place)]
    if len(typed) <= len(rest) or _PIECE.fullmatch(label) or label.endswith("s"):
        return False
    squares = set_of(square for (square,) in typed)
    line = rectangle(first(squares), last(squares))
    set_off = head.before.rstrip()[-1] in ":,;="
    return in_line(squares) and (squares == line or (len(typed) == 2 and set_off))


def _is_square(place: str) -> bool:
    return re.fullmatch(r"\W*(?:[a-z]\W*\d\d?|\d\d?\W*[a-z])", place) is not None


def _add(fleet: TypedFleet, entry: _Entry, habits: set[bool]) -> None:
    words = _words(f"{entry.before} {entry.after}")
    directions = [word for word in words if re.fullmatch(DIRECTION, word)]
    sizes = [int(word) for word in words if word.isdecimal() and len(word) < 9]
    named = [word for word in words if word not in directions and not word.isdecimal()]
    half_squares = [word for word in named if re.fullmatch(r"[a-zа-я]|[^-]*\d[^-]*", word)]
    if half_squares or re.fullmatch(rf"\s*(?:{UP_TO}|\+)\s*", entry.after):
        raise _unreadable(f"{entry.before}{entry.place}{entry.after}".strip(" ,;"))
    name = " ".join(named) or None
    if piece := _PIECE.fullmatch(name or ""):
        for square in read_squares(entry.place):
            fleet.place(piece[1], square)
        return
    for place in read_places(entry.place, habits):
        if directions and place.squares.bit_count() == 1:
            place = Place(place.squares, directions[0])
        if place.direction:
            length = place.length or (sizes[-1] if sizes else _length_of(name, fleet))
            fleet.ships.append((sail(place, length), name))
            continue
        stated = [int(word) for word in _words(entry.after) if word.isdecimal() and len(word) < 9]
        if place.squares.bit_count() == 1 and not name:
            stated = sizes
        if stated and stated[0] != place.squares.bit_count():
            raise _wrong_size(entry, stated[0])
        fleet.ships.append((place.squares, name))


def _length_of(name: str | None, fleet: TypedFleet) -> int | None:
    known = fleet.expected.lengths
    fitting = {length for whole, length in known.items() if name and f" {name}" in f" {whole}"}
    return known.get(name or "") or (fitting.pop() if len(fitting) == 1 else None)


def _words(label: str) -> list[str]:
    words = (word.strip(".-'’!/>") for word in _WORD.findall(_NUMBERING.sub(" ", label)))
    return [word for word in words if not _FILLER.fullmatch(word)]


def _wrong_size(entry: _Entry, size: int) -> Refusal:
    return bad_fleet(
        t(
            "{ship} does not show a ship of length {size}. Give its two ends, as in A1-E1, "
            "or a start, a direction and a length, as in A1 H 5.",
            ship=quote(f"{entry.before}{entry.place.upper()}{entry.after}".strip()),
            size=size,
        )
    )


def _unreadable(text: str) -> Refusal:
    return bad_fleet(
        sentences(
            t("{text} is not a square.", text=quote(text)),
            t("Give each ship’s two ends, as in A1-E1, and put commas between ships."),
        )
    )
