"""What a seat's typed action means: now, on its next turn, or when it was first sent."""

from contextlib import suppress

from battleship import intel
from battleship.game import Action, Ask, Concede, Game, Intel, legality
from battleship.game.ledger import Ledger
from battleship.game.notation import MAX_TEXT, split
from battleship.match import wire
from battleship.match.guide import outline
from battleship.match.state import Opponent
from battleship.rules import INTEL, Rules
from battleship.text import t
from battleship.text.refusal import Refusal


def is_english(text: str, rules: Rules) -> bool:
    """Whether reading it takes the grammar, which is too slow for the event loop."""
    return split(text[:MAX_TEXT], tuple(rules.abilities))[0] in (INTEL, "ask")


def read(game: Game, text: str, player: int, early: bool) -> Action:
    """`early` is as if it were that player's turn, to draft a question while waiting."""
    if not early or game.over or game.turn == player:
        return game.read(text, player)
    ledger = Ledger(game.rules)
    for report in game.reports:
        ledger.enter(report)
    ledger.turn, ledger.question, ledger.objections = player, None, 0
    return legality.read(ledger, text, player)


def read_back(action: Action, rules: Rules) -> wire.Reading:
    words = intel.wording(action.question, rules) if isinstance(action, Intel) else None
    return {"action": str(action), "reading": words, **outline(action)}


def check_open_to_seats(action: Action, opponent: Opponent) -> None:
    """Refuse the actions that the referee would take, but that are not a seat's to play."""
    if action == Concede("timeout"):
        raise Refusal("unknown-action", t("Only the clock plays timeout. To give up, resign."))
    if isinstance(action, Ask) and opponent is Opponent.COMPUTER:
        message = t(
            "The computer answers only what the referee can read. Try other words, as intel."
        )
        raise Refusal("unknown-action", message)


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
