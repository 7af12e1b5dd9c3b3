"""A game against the computer that begins at some position of a record."""

from collections.abc import Sequence
from random import Random

from battleship.game import Game, Record
from battleship.match import seating
from battleship.match.commands import new_salt
from battleship.match.events import Step, stamp
from battleship.match.state import Match, Seat, Terms
from battleship.text import t, tn
from battleship.text.refusal import Refusal


def position(file: bytes, number: int) -> Game:
    """A record's game after `number` actions; or before a question that then awaited its reply."""
    whole = Record.parse(file).game
    if number > len(whole.reports):
        message = tn(
            "That game has only {count} action.",
            "That game has only {count} actions.",
            len(whole.reports),
        )
        raise Refusal("bad-request", message)
    game = _after(whole, number)
    if game.over:
        raise Refusal("game-over", t("The game was over by then. Go back an action."))
    return game if game.view(None).question is None else _after(whole, number - 1)


def begin(terms: Terms, seats: Sequence[Seat], game: Game, rng: Random) -> list[Step]:
    """A new match that stands where `game` does."""
    made = seating.create(terms, seats, rng)
    record = Record(game, salts=(new_salt(rng), new_salt(rng)))
    return [*made, *seating.resume(Match(stamp(made, 0)), record)]


def _after(whole: Game, number: int) -> Game:
    game = Game(whole.rules, *whole.fleets)
    for report in whole.reports[:number]:
        game.replay(str(report.action), report.player)
    return game
