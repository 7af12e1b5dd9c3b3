"""The game record: versioned text that a person can read and type."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from battleship.game.proof import fleet_hash
from battleship.game.referee import Game
from battleship.game.reports import IntelReport, Report
from battleship.game.results import agrees, write_result
from battleship.phrases import did_you_mean, quote
from battleship.rules import Rules
from battleship.text.refusal import Refusal
from battleship.text.typed import decode, one_line, read_file

VERSION = 1
MAX_BYTES = 16 * 1024 * 1024
PLAYERS = ("first", "second")

_FIELDS = (
    "rules",
    *(f"{player} {fact}" for player in PLAYERS for fact in ("name", "fleet", "salt", "hash")),
    "moves",
    "result",
)
_TITLE = re.compile(r"battleship\s+record\s+(\d{1,6})", re.IGNORECASE)
_FIELD = re.compile(r"([a-z ]{1,30}):(.*)", re.IGNORECASE)
_MOVE = re.compile(r"(?:\d+\s*[.)]\s*)?(?:(first|second)\s*:)?\s*(.*)", re.IGNORECASE)


class _Line(NamedTuple):
    number: int
    text: str


@dataclass(frozen=True)
class Record:
    """A game, finished or not, with its players' names and the salts of their fleets' hashes.

    `str` gives the text. It holds both fleets, so it is not for a player whose game goes on.
    """

    game: Game
    names: tuple[str, str] = ("", "")
    salts: tuple[str, str] = ("", "")

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Record":
        return cls.parse(read_file(path, code="bad-record", limit=MAX_BYTES))

    @classmethod
    def parse(cls, text: str | bytes) -> "Record":
        """Replay a record through the referee. The first false line is a `bad-record` Refusal."""
        fields, tables, moves = _sections(decode(text, code="bad-record", limit=MAX_BYTES))
        with _at(fields["rules"]):
            rules = _rules(fields["rules"], tables)
        fleets = []
        for player in PLAYERS:
            with _at(line := fields[f"{player} fleet"]):
                fleets.append(rules.check_fleet(line.text))
        said = {key: line.text for key, line in fields.items()}
        record = cls(
            Game(rules, *fleets),
            (said.get("first name", ""), said.get("second name", "")),
            (said.get("first salt", "").lower(), said.get("second salt", "").lower()),
        )
        for player, digest in zip(PLAYERS, record.hashes, strict=True):
            if (given := fields.get(f"{player} hash")) and given.text.lower() != digest:
                raise _false(given, f"The {player} fleet and its salt do not give this hash.")
        for line in moves:
            _replay(record.game, line)
        result = fields.get("result")
        if result and re.findall(r"\w+", result.text.lower()) != _result(record.game).split():
            raise _false(result, f"The moves give the result “{_result(record.game)}”.")
        return record

    @property
    def hashes(self) -> tuple[str, ...]:
        """Each fleet's salted hash; empty where there is no salt."""
        pairs = zip(self.game.fleets, self.salts, strict=True)
        return tuple(salt and fleet_hash(fleet, salt) for fleet, salt in pairs)

    def __str__(self) -> str:
        lines = [f"Battleship record {VERSION}", "", "rules:"]
        lines += [f"  {line}".rstrip() for line in self.game.rules.to_toml().splitlines()]
        for index, player in enumerate(PLAYERS):
            facts = {
                "name": one_line(self.names[index]),
                "fleet": self.game.fleets[index],
                "salt": self.salts[index],
                "hash": self.hashes[index],
            }
            lines += ["", *(f"{player} {key}: {value}" for key, value in facts.items() if value)]
        lines += ["", "moves:"]
        lines += [f"  {n}. {_write(report)}" for n, report in enumerate(self.game.reports, 1)]
        return "\n".join([*lines, "", f"result: {_result(self.game)}", ""])


def _write(report: Report) -> str:
    move = f"{PLAYERS[report.player]}: {report.action}"
    if result := write_result(report):
        move += f" -> {result}"
    return f"{move}  # {report.reading}" if isinstance(report, IntelReport) else move


def _result(game: Game) -> str:
    if game.winner is None:
        return "draw" if game.over else "unfinished"
    return f"{PLAYERS[game.winner]} wins by {game.ending}"


def _sections(text: str) -> tuple[dict[str, _Line], list[_Line], list[_Line]]:
    """The `key: value` lines, the lines under `rules:`, and those under `moves:`."""
    lines = [_Line(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    lines = [line for line in lines if line.text and not line.text.startswith("#")]
    _check_title(lines[0] if lines else _Line(1, ""))
    fields: dict[str, _Line] = {}
    blocks: dict[str, list[_Line]] = {"rules": [], "moves": []}
    section = ""
    for line in lines[1:]:
        field = _FIELD.fullmatch(one_line(line.text))
        key = field[1].strip().lower() if field else ""
        if field and key in _FIELDS:
            if key in fields:
                raise _false(line, f"“{key}:” is given twice. Keep one.")
            section, fields[key] = key, _Line(line.number, field[2].strip())
            if key == "moves" and fields[key].text:
                blocks[key].append(fields[key])
        elif section == "moves" or (section == "rules" and not field):
            blocks[section].append(line)
        else:
            hint = did_you_mean(key, _FIELDS) or " Moves go under a line that says “moves:”."
            raise _false(line, f"{quote(line.text)} is not part of a record.{hint}")
    for key in ("rules", "first fleet", "second fleet"):
        if key not in fields:
            raise Refusal("bad-record", f"The record has no “{key}:” line.")
    return fields, blocks["rules"], blocks["moves"]


def _check_title(line: _Line) -> None:
    title = _TITLE.fullmatch(line.text)
    if not title:
        raise _false(line, f"A record starts with “Battleship record {VERSION}”.")
    if int(title[1]) != VERSION:
        raise _false(line, f"This program reads version {VERSION}, not {title[1]}. Upgrade it.")


def _rules(heading: _Line, tables: list[_Line]) -> Rules:
    if bool(heading.text) == bool(tables):
        raise Refusal("bad-rules", "Give a preset's name after “rules:”, or TOML beneath it.")
    if heading.text:
        return Rules.preset(heading.text)
    # Each line keeps its place, so that a fault in the TOML is reported by the record's numbers.
    texts = dict(tables)
    toml = "\n".join(texts.get(number, "") for number in range(1, tables[-1].number + 1))
    return Rules.from_toml(toml, search=False)


def _replay(game: Game, line: _Line) -> None:
    move = _MOVE.fullmatch(one_line(line.text))
    assert move, "every part of the pattern is optional"
    player = PLAYERS.index(move[1].lower()) if move[1] else None
    action, result = move[2], ""
    # An ask has no result, and its text is the player's own, arrows and all.
    if not re.match(r"ask\b", action, re.IGNORECASE):
        action, _, result = action.replace("→", "->").partition("#")[0].partition("->")
    with _at(line):
        report = game.replay(action, player)
        honest = not result.strip() or agrees(result, report)
    if not honest:
        truth = write_result(report) or "nothing"
        raise _false(line, f"It says {quote(result.strip(), 80)}, but the referee says “{truth}”.")


@contextmanager
def _at(line: _Line) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise _false(line, refusal.message) from None


def _false(line: _Line, reason: str) -> Refusal:
    return Refusal("bad-record", f"Line {line.number}: {reason}")
