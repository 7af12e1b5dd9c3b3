"""What is kept of the games against one opponent.

It holds what was seen and no conclusions, so a stored one outlasts any change in how it is read.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Self

from battleship.board import Board, Fleet, Ship, Square, Touching
from battleship.board.notation import read_squares
from battleship.board.squares import MAX_SIDE, beside, each, names, set_of, square_name
from battleship.game import View
from battleship.text import t
from battleship.text.refusal import Refusal

GAMES_KEPT = 16
_MOST_LOOKS = 120
_WIDEST_LOOK = 9
"""A scan of more squares than this says little about where its maker expects ships."""


@dataclass(frozen=True)
class Meeting:
    """The opponent's part in one finished game."""

    board: Board
    fleet: Fleet
    touching: Touching
    designed: bool
    """Like `touching`, it tells what the rules left to the opponent's choice."""
    looks: tuple[Square, ...]
    """Where they searched, in order, leaving out the shots that followed up a hit."""

    def to_dict(self) -> dict[str, Any]:
        return {
            "board": [self.board.width, self.board.height],
            "land": " ".join(names(self.board.land)),
            "fleet": str(self.fleet),
            "touching": self.touching.value,
            "designed": self.designed,
            "looks": " ".join(map(square_name, self.looks)),
        }

    @classmethod
    def from_dict(cls, told: Mapping[str, Any]) -> Self:
        width, height = map(int, told["board"])
        if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
            raise ValueError(told["board"])
        board = Board(width, height, set_of(_squares(told["land"])))
        fleet, looks = Fleet.parse(told["fleet"]), _squares(told["looks"])
        if (fleet.squares | set_of(looks)) & ~board.water:
            raise ValueError(told["board"])
        return cls(board, fleet, Touching(told["touching"]), bool(told["designed"]), looks)


@dataclass(frozen=True)
class Memory:
    """The latest games against one opponent, oldest first. It is false when there are none."""

    games: tuple[Meeting, ...] = ()

    def __len__(self) -> int:
        return len(self.games)

    @classmethod
    def of(cls, views: Iterable[View]) -> Self:
        """From the learner's own views of finished games, oldest first."""
        return cls(tuple(map(_meeting, views))[-GAMES_KEPT:])

    def after(self, view: View) -> Self:
        """With one more game."""
        return type(self)((*self.games, _meeting(view))[-GAMES_KEPT:])

    def to_dict(self) -> dict[str, Any]:
        return {"games": [game.to_dict() for game in self.games]}

    @classmethod
    def from_dict(cls, told: Mapping[str, Any]) -> Self:
        try:
            return cls(tuple(map(Meeting.from_dict, told["games"][-GAMES_KEPT:])))
        except (Refusal, LookupError, TypeError, ValueError, AttributeError) as error:
            reason = t("That is not the JSON of a memory: {error}.", error=repr(error))
            raise Refusal("bad-memory", reason) from None


def _squares(text: str) -> tuple[Square, ...]:
    return read_squares(text) if text else ()


def _meeting(view: View) -> Meeting:
    if view.fleets is None:
        raise Refusal("not-over", t("There is nothing to learn until the game is over."))
    if view.you is None:
        raise Refusal("bad-view", t("A watcher has no opponent. Give a player's view."))
    fleet, rules = view.fleets[view.enemy.player], view.enemy.fleet_rules
    nameless = replace(fleet, ships=tuple(Ship(ship.squares) for ship in fleet.ships))
    looks = tuple(_looks(view))[:_MOST_LOOKS]
    return Meeting(view.rules.board, nameless, rules.touching, rules.designed, looks)


def _looks(view: View) -> Iterator[Square]:
    unseen, hits = view.rules.board.water, 0
    for report in view.reports:
        squares = report.covered or report.action.squares
        if report.player != view.you and (report.covered or squares.bit_count() <= _WIDEST_LOOK):
            yield from each(squares & unseen & ~beside(hits))
            unseen, hits = unseen & ~squares, hits | report.hits
