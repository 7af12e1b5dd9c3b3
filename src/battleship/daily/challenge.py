"""A date's rules, fleet and par.

The fleet comes from SHA-256 alone. Neither `random` nor `Rules.random_fleet` promises to draw the
same in another version.
"""

import hashlib
import tomllib
from collections.abc import Callable, Sequence
from datetime import date
from functools import cache, lru_cache
from importlib.resources import files
from itertools import count
from random import Random
from typing import TypeAlias

from battleship.board import Board, Fleet, Ship
from battleship.board.squares import rectangle, square_at
from battleship.computer import LEVELS, Computer
from battleship.game import Game
from battleship.match import GUEST, HOST, Kind, Opponent, Seat, Step, Terms, commands, seating
from battleship.rules import Rules

_Draw: TypeAlias = Callable[[int, int], int]

_FILE = tomllib.loads((files(__package__) / "rules.toml").read_text(encoding="utf-8"))
_NAVY_SHIPS, _NAVY_LENGTHS, _NAVY_SQUARES = (3, 6), (1, 7), range(12, 21)


def rules_of(day: date) -> Rules:
    return _rules(_FILE["week"][day.weekday()])


def hidden_fleet(day: date) -> Fleet:
    return _fleet(rules_of(day), f"daily {day.isoformat()}")


def begin(day: date, player: Seat, rng: Random, game: str = "") -> list[Step]:
    """A match that is in battle from the start."""
    terms = Terms(rules_of(day), Opponent.DAILY, first=HOST, day=day.isoformat())
    return [
        *seating.create(terms, [player], rng, game=game),
        commands.deployed(HOST, _spare_fleet(terms.rules), commands.new_salt(rng)),
        commands.deployed(GUEST, hidden_fleet(day), commands.new_salt(rng)),
        Step(Kind.STARTED, HOST, {}),
    ]


@lru_cache(maxsize=16)
def par(day: date) -> int:
    """The turns that the strongest level takes, knowing no more than a player does."""
    rules, expert = rules_of(day), Computer(LEVELS[-1], day.toordinal())
    game = Game(rules, _spare_fleet(rules), hidden_fleet(day))
    while not game.over:
        game.play(expert.choose(game.view(0)))
    return len(game.reports)


@cache
def _rules(key: str) -> Rules:
    return Rules.from_dict(_FILE["rules"][key], search=False)


def _spare_fleet(rules: Rules) -> Fleet:
    """The player's own. A game has two fleets, though nobody fires at this one."""
    return _fleet(rules, "spare")


def _fleet(rules: Rules, seed: str) -> Fleet:
    draws = count()

    def draw(least: int, most: int) -> int:
        digest = hashlib.sha256(f"{seed} {next(draws)}".encode()).digest()
        return least + int.from_bytes(digest, "big") % (most - least + 1)

    lengths = [kind.length for kind in rules.fleet.ships] or _navy(draw)
    while True:
        ships = tuple(_ship(length, rules.board, draw) for length in lengths)
        if _clear(ships, rules):
            return rules.check_fleet(Fleet(ships))


def _navy(draw: _Draw) -> list[int]:
    while True:
        lengths = [draw(*_NAVY_LENGTHS) for _ in range(draw(*_NAVY_SHIPS))]
        if sum(lengths) in _NAVY_SQUARES:
            return sorted(lengths, reverse=True)


def _ship(length: int, board: Board, draw: _Draw) -> Ship:
    width, height = (length, 1) if draw(0, 1) else (1, length)
    left, top = draw(0, board.width - width), draw(0, board.height - height)
    return Ship(rectangle(square_at(left, top), square_at(left + width - 1, top + height - 1)))


def _clear(ships: Sequence[Ship], rules: Rules) -> bool:
    berth = rules.fleet.touching.berth
    return not any(
        berth(ship.squares) & other.squares for i, ship in enumerate(ships) for other in ships[:i]
    )
