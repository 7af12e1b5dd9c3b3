"""What a finished game adds to a player's record, and the level that a record points to."""

from collections.abc import Sequence

from battleship.board.squares import names
from battleship.computer.levels import LEVELS
from battleship.game import Ending, Game, View
from battleship.match import wire
from battleship.match.state import Match, Opponent

_OPENING = 5
"""How many attacks count as where a player shoots first."""
_RECENT, _ENOUGH = 5, 3
_ANSWERS = ("yes", "no")


def seat_holding(match: Match, token: str) -> int | None:
    """The seat that has this digest, if it is one person's: a shared screen is nobody's."""
    if match.terms.opponent is Opponent.LOCAL:
        return None
    return next((index for index, seat in enumerate(match.seats) if seat.token == token), None)


def result(match: Match, token: str) -> wire.Result | None:
    """Of a game that is over. None if it counts for nothing, as when it was called off."""
    seat, ending = seat_holding(match, token), match.ending
    if seat is None or ending is None or ending is Ending.CALLED_OFF or match.terms.practice:
        return None
    view, terms = match.view(seat), match.terms
    assert view.fleet
    attacks = [r.covered for r in view.reports if r.player == view.you and r.covered]
    return {
        "game": match.id,
        "at": match.turn_began,
        "rules": terms.rules.name,
        "opponent": terms.opponent,
        "level": terms.level,
        "day": terms.day,
        "won": None if match.winner is None else match.winner == seat,
        "ending": ending,
        "turns": turns(view),
        "width": terms.rules.board.width,
        "height": terms.rules.board.height,
        "hid": names(view.fleet.squares),
        "shot": sorted({name for covered in attacks[:_OPENING] for name in names(covered)}),
    }


def lesson(game: Game, player: int) -> View | None:
    """The view from which the computer learns of that player, if the game shows their habits."""
    played = game.over and game.ending is not Ending.CALLED_OFF and game.rules.return_fire
    return game.view(1 - player) if played else None


def turns(view: View) -> int:
    """How many you have taken. A question put to a friend takes one only if it is answered."""
    return sum(
        report.action.name in (view.abilities if report.player == view.you else _ANSWERS)
        for report in view.reports
    )


def next_level(results: Sequence[wire.Result]) -> wire.NextLevel | None:
    """Judged by the latest games at the level last played. The results come oldest first."""
    played = [each for each in results if each["level"] in LEVELS]
    if not played:
        return None
    last = played[-1]["level"]
    recent = [each["won"] for each in played if each["level"] == last][-_RECENT:]
    wins, losses, rung = recent.count(True), recent.count(False), LEVELS.index(str(last))
    if wins >= _ENOUGH:
        rung = min(rung + 1, len(LEVELS) - 1)
    elif losses >= _ENOUGH + wins:
        rung = max(rung - 1, 0)
    return {"level": LEVELS[rung], "last": str(last), "wins": wins, "games": len(recent)}
