"""A record's text sorted into its parts, with each line's number kept for refusals."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from battleship.text import Words, did_you_mean, quote, sentences, t
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line

VERSION = 1
PLAYERS = ("first", "second")

_FACTS = ("name", "fleet", "salt", "hash")
_KEYS = ("rules", *(f"{who} {fact}" for who in PLAYERS for fact in _FACTS), "moves", "result")
_SYNONYMS = {"winner": "result", "game": "rules", "shots": "moves"}
_REMARKS = ("date", "place", "event", "note", "notes")
_TITLE = re.compile(r"battleships?\s+record(?:\s+(?:v|version\s+)?(\d{1,6}))?:?", re.IGNORECASE)
_FIELD = re.compile(r"([^:=\"\[]{1,80}):(.*)")
_OWNED = re.compile(r"(.+?)(?:['’]s?)? (name|fleet|ships|salt|hash)", re.IGNORECASE)
_NUMBERED = re.compile(r"\d+\s*[.)]")
_BY_NUMBER = {
    name: player
    for player, (word, ordinal) in enumerate([("first", "1st"), ("second", "2nd")])
    for name in (word, ordinal, f"{word} player", f"player {player + 1}", f"player{player + 1}")
}


class FalseLine(Refusal):
    def __init__(self, number: int, reason: Words) -> None:
        super().__init__("bad-record", t("Line {number}: {reason}", number=number, reason=reason))
        self.number, self.reason = self.args = number, reason


class Line(NamedTuple):
    number: int
    text: str

    def refusal(self, reason: Words) -> FalseLine:
        return FalseLine(self.number, reason)

    @contextmanager
    def blamed(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            raise self.refusal(refusal.words) from None


class Players:
    """What a record calls each player: `first` and `second`, or their names."""

    def __init__(self, names: list[str]) -> None:
        self.names = names

    def find(self, name: str) -> int | None:
        wanted = name.casefold()
        named = [player for player, own in enumerate(self.names) if own.casefold() == wanted]
        return _BY_NUMBER.get(wanted, named[0] if len(named) == 1 and name else None)


@dataclass
class Part:
    """A `key: value` line, and the lines beneath it."""

    heading: Line
    owner: str = ""
    beneath: list[Line] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in (self.heading, *self.beneath))


def read_parts(lines: list[Line]) -> tuple[dict[str, Part], Players]:
    """The parts by their keys, such as `first fleet`, whatever name was typed for `first`."""
    parts = list(_split(_after_title(lines)))
    players = _players(parts)
    keyed: dict[str, Part] = {}
    for key, part in parts:
        if part.owner:
            if (player := players.find(part.owner)) is None:
                raise _stray(part.heading, f"{part.owner} {key}")
            key = f"{PLAYERS[player]} {key}"
        if key in keyed:
            raise part.heading.refusal(t("“{key}:” is given twice. Keep one.", key=key))
        keyed[key] = part
    return keyed, players


def _after_title(lines: list[Line]) -> list[Line]:
    start = next((n for n, line in enumerate(lines) if not _is_comment(line)), None)
    if start is None:
        raise Refusal("bad-record", t("The record is empty."))
    title = _TITLE.fullmatch(lines[start].text.strip())
    if not title and not _field(lines[start]):
        reason = t("A record starts with “Battleship record {version}”.", version=VERSION)
        raise lines[start].refusal(reason)
    if title and int(title[1] or VERSION) != VERSION:
        raise lines[start].refusal(
            t(
                "This program reads version {version}, not {given}. Upgrade it.",
                version=VERSION,
                given=title[1],
            )
        )
    return lines[start + bool(title) :]


def _split(lines: list[Line]) -> Iterator[tuple[str, Part]]:
    key, part = "", Part(Line(0, ""))
    for line in lines:
        # A fleet beneath its heading may be drawn with `#`.
        in_fleet = key == "fleet" and part.heading.text[-1:] in ("", ",")
        if _is_comment(line) and not in_fleet:
            continue
        found = None if key == "moves" and _NUMBERED.match(line.text.strip()) else _field(line)
        if found and found[0] not in _REMARKS:
            key, part = found
            yield key, part
        elif found:
            continue
        elif in_fleet or key in ("moves", "rules"):
            part.beneath.append(line)
        elif _NUMBERED.match(line.text.strip()):
            key, part = "moves", Part(Line(line.number, ""), beneath=[line])
            yield key, part
        else:
            raise _stray(line, line.text.partition(":")[0])


def _field(line: Line) -> tuple[str, Part] | None:
    found = _FIELD.fullmatch(one_line(line.text))
    if not found or _is_comment(line):
        return None
    typed, heading = found[1].strip(), Line(line.number, found[2].strip())
    key = _SYNONYMS.get(typed.lower(), typed.lower())
    if key in ("rules", "moves", "result", *_REMARKS):
        return key, Part(heading)
    if owned := _OWNED.fullmatch(typed):
        return owned[2].lower().replace("ships", "fleet"), Part(heading, owned[1])
    return None


def _players(parts: list[tuple[str, Part]]) -> Players:
    """Names come from `first name:`, or else from the fleets' headings, as in `Anna’s fleet:`."""
    players = Players(["", ""])
    for key, part in parts:
        if key == "name" and (player := _BY_NUMBER.get(part.owner.casefold())) is not None:
            players.names[player] = part.heading.text
    owners = [part.owner for key, part in parts if key == "fleet"][:2]
    moves = next((part.text.strip() for key, part in parts if key == "moves"), "")
    opening = moves.casefold().lstrip("0123456789.) ")
    if len(owners) == 2 and re.match(rf"{re.escape(owners[1].casefold())}\b", opening):
        owners.reverse()
    taken = {players.find(owner) for owner in owners}
    free = [player for player in (0, 1) if player not in taken and not players.names[player]]
    strangers = [o for o in owners if players.find(o) is None and not did_you_mean(o, PLAYERS)]
    for player, owner in zip(free, strangers, strict=False):
        players.names[player] = owner
    return players


def _is_comment(line: Line) -> bool:
    return line.text.strip()[:1] in ("", "#")


def _stray(line: Line, key: str) -> Refusal:
    hint = did_you_mean(key.strip().lower(), _KEYS)
    return line.refusal(
        sentences(
            t("{text} is not part of a record.", text=quote(key.strip())),
            hint or t("Moves go under a line that says “moves:”."),
        )
    )
