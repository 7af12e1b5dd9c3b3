"""The game record: versioned text that a person can read and type."""

import os
import re
from dataclasses import dataclass, field, replace

from battleship.game.proof import fleet_hash
from battleship.game.record.lines import (
    PLAYERS,
    VERSION,
    FalseLine,
    Line,
    Part,
    Players,
    read_parts,
)
from battleship.game.record.moves import replay_move, write_move
from battleship.game.referee import Game
from battleship.rules import Rules
from battleship.text import Text, sentences, t
from battleship.text.refusal import Refusal
from battleship.text.typed import decode, one_line, read_file

__all__ = ["MAX_BYTES", "PLAYERS", "VERSION", "Record"]

MAX_BYTES = 16 * 1024 * 1024

_REQUIRED = ("rules", "first fleet", "second fleet")
_ENDINGS = {"resignation": "resign", "resigning": "resign", "time": "timeout"}
_NO_WINNER = {"drawn": "draw", "a draw": "draw", "tie": "draw", "not finished": "unfinished"}


@dataclass(frozen=True)
class Record:
    """A game, finished or not, with its players' names and the salts of their fleets' hashes.

    `str` gives the text. It holds both fleets, so it is not for a player whose game goes on.
    """

    game: Game
    names: tuple[str, str] = ("", "")
    salts: tuple[str, str] = ("", "")
    warnings: tuple[Text, ...] = field(default=(), compare=False, repr=False)
    """What its reader should be told of the text that it was read from."""

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> "Record":
        return cls.parse(read_file(path, code="bad-record", limit=MAX_BYTES))

    @classmethod
    def parse(cls, text: str | bytes) -> "Record":
        """Replay a record through the referee. The first false line is a `bad-record` Refusal."""
        text = decode(text, code="bad-record", limit=MAX_BYTES)
        lines = [Line(*numbered) for numbered in enumerate(text.rstrip().split("\n"), 1)]
        try:
            record = cls._read(*read_parts(lines))
        except FalseLine as fault:
            if fault.number < len(lines) or text.endswith("\n"):
                raise
            hint = t("The record ends in this line, so it may be cut short.")
            raise lines[-1].refusal(sentences(fault.reason, hint)) from None
        return record._checked_for_cut(text, lines[-1])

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
        lines += [f"  {n}. {write_move(report)}" for n, report in enumerate(self.game.reports, 1)]
        return "\n".join([*lines, "", f"result: {_result(self.game)}", ""])

    @classmethod
    def _read(cls, parts: dict[str, Part], players: Players) -> "Record":
        game = _set_up(parts)
        salts = (parts.get(f"{player} salt") for player in PLAYERS)
        first, second = (salt.text.lower() if salt else "" for salt in salts)
        record = cls(game, salts=(first, second))
        for player, digest in zip(PLAYERS, record.hashes, strict=True):
            if (given := parts.get(f"{player} hash")) and given.text.lower() != digest:
                raise given.heading.refusal(
                    t("The first fleet and its salt do not give this hash.")
                    if player == PLAYERS[0]
                    else t("The second fleet and its salt do not give this hash.")
                )
        if moves := parts.get("moves"):
            for line in (moves.heading, *moves.beneath):
                if line.text:
                    replay_move(game, line, players)
        if (result := parts.get("result")) and not _is_result(result.text, game, players):
            reason = t("The moves give the result “{result}”.", result=_result(game))
            raise result.heading.refusal(reason)
        return replace(record, names=(players.names[0], players.names[1]))

    def _checked_for_cut(self, text: str, last: Line) -> "Record":
        """A record that this program wrote ends with its result; any less of it was cut."""
        kept = text.rstrip().removesuffix(",").removesuffix("\nsecond salt:")
        if last.text.startswith("result:") or not (written := str(self)).startswith(kept):
            return self
        cut = t("The record is cut short: it ends at line {number}.", number=last.number)
        if not text.endswith("\n") and written[len(kept)] != "\n":
            raise Refusal("bad-record", cut)
        return self if self.game.over else replace(self, warnings=(cut,))


def _set_up(parts: dict[str, Part]) -> Game:
    if missing := next((key for key in _REQUIRED if key not in parts), None):
        later = ("moves", "result", *_REQUIRED[_REQUIRED.index(missing) :])
        if parts.keys().isdisjoint(later):
            message = t("The record is cut short: it ends before its “{key}:” line.", key=missing)
        else:
            message = t("The record has no “{key}:” line.", key=missing)
        raise Refusal("bad-record", message)
    with parts["rules"].heading.blamed():
        rules = _rules(parts["rules"])
    fleets = []
    for player, word in enumerate(PLAYERS):
        fleet = parts[f"{word} fleet"]
        with fleet.heading.blamed():
            fleets.append(rules.side(player).check_fleet(fleet.text))
    return Game(rules, *fleets)


def _rules(part: Part) -> Rules:
    if bool(part.heading.text) == bool(part.beneath):
        raise Refusal("bad-rules", t("Give a preset's name after “rules:”, or TOML beneath it."))
    if part.heading.text:
        return Rules.preset(part.heading.text)
    # Each line keeps its place, so that a fault in the TOML is reported by the record's numbers.
    texts = {number: text.strip() for number, text in part.beneath}
    toml = "\n".join(texts.get(number, "") for number in range(1, max(texts) + 1))
    return Rules.from_toml(toml, search=False)


def _result(game: Game) -> str:
    if game.winner is not None:
        return f"{PLAYERS[game.winner]} wins by {game.ending}"
    if not game.over:
        return "unfinished"
    return "called-off" if game.ending == "called-off" else "draw"


def _is_result(typed: str, game: Game, players: Players) -> bool:
    """`first wins by fleet`, `Anna won` and `Anna` may all be true."""
    if game.winner is None:
        words = " ".join(re.findall(r"\w+", typed.lower()))
        return _NO_WINNER.get(words, words) == _result(game).replace("-", " ")
    name, *how = re.split(r"\W(?:wins|won)\b", typed[:200], maxsplit=1, flags=re.IGNORECASE)
    name, ending = name.strip(" ,!"), re.findall(r"\w+", "".join(how).lower())[-1:]
    named = game.winner in (players.find(name), players.find(name.rstrip(".")))
    return named and all(_ENDINGS.get(word, word) == game.ending for word in ending)
