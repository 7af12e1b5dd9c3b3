"""What a seat's typed action means: now, on its next turn, or when it was first sent."""

from battleship.game import Action, Ask, Concede, Game, legality
from battleship.game.ledger import Ledger
from battleship.game.notation import MAX_TEXT, split
from battleship.rules import INTEL, Rules
from battleship.server.match import Opponent
from battleship.text.refusal import Refusal


def is_english(text: str, rules: Rules) -> bool:
    """Whether reading it takes the grammar, which is too slow for the event loop."""
    return split(text[:MAX_TEXT], tuple(rules.abilities))[0] in (INTEL, "ask")


def read_early(game: Game, text: str, player: int) -> Action:
    """As if it were that player's turn, so that a question can be drafted while waiting."""
    if game.over or game.turn == player:
        return game.read(text, player)
    ledger = Ledger(game.rules)
    for report in game.reports:
        ledger.enter(report)
    ledger.turn, ledger.question, ledger.objections = player, None, 0
    return legality.read(ledger, text, player)


def meant_then(game: Game, number: int, text: str) -> bool:
    """Whether the text, sent as action `number`, would have been the action that was played."""
    *before, played = game.reports[: number + 1]
    then = Game(game.rules, *game.fleets)
    for report in before:
        then.replay(str(report.action), report.player)
    try:
        return str(then.read(text, played.player)) == str(played.action)
    except Refusal:
        return False


def check_open_to_players(action: Action, opponent: Opponent) -> None:
    """Refuse the actions that the referee would take, but that are not a seat's to play."""
    if action == Concede("timeout"):
        raise Refusal("unknown-action", "Only the clock plays timeout. To give up, resign.")
    if isinstance(action, Ask) and opponent is Opponent.COMPUTER:
        message = "The computer answers only what the referee can read. Try other words, as intel."
        raise Refusal("unknown-action", message)
