"""What a seat's typed action means: now, or when it was first sent."""

from contextlib import suppress

from battleship.game import Action, Game
from battleship.match import wire
from battleship.match.battle import outline
from battleship.match.state import Opponent
from battleship.rules import Rules
from battleship.text import t
from battleship.text.refusal import Refusal

_CLOSED = {"timeout": t("Only the clock plays timeout. To give up, resign.")}
_CLOSED_WITH_COMPUTER = _CLOSED | {
    "ask": t("The computer answers only what the referee can read. Try other words, as intel.")
}


def read_back(action: Action, side: Rules) -> wire.Reading:
    ability = side.abilities.get(action.name)
    words = ability.aim.reading(action) if ability else None
    return {"action": str(action), "reading": words, **outline(action)}


def check_open_to_seats(action: Action, opponent: Opponent) -> None:
    """Refuse the actions that the referee would take, but that are not a seat's to play."""
    closed = _CLOSED if opponent.human else _CLOSED_WITH_COMPUTER
    if reason := closed.get(action.name):
        raise Refusal("unknown-action", reason)


def check_repeat(game: Game, player: int, number: int, text: str) -> None:
    """Refuse it as stale, unless it is that player's action `number` again, in whatever words."""
    reports = game.reports
    if 0 <= number < len(reports) and reports[number].player == player:
        played = str(reports[number].action)
        with suppress(Refusal):
            if text == played or str(_rewound(game, number).read(text, player)) == played:
                return
    message = t(
        "The game is at number {number}. Look at it again before you move.", number=len(reports)
    )
    raise Refusal("stale", message)


def _rewound(game: Game, number: int) -> Game:
    then = Game(game.rules, *game.fleets)
    for report in game.reports[:number]:
        then.replay(str(report.action), report.player)
    return then
