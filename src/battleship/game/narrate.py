"""Why a game ended, in plain words. Each report tells itself: see `Report.narrate`."""

from battleship.game.public_state import MAX_ACTIONS
from battleship.game.view import View
from battleship.mechanics import Ending
from battleship.text import Message, Text, Words, number, t

_WON: dict[Ending | None, tuple[Message, Message, Message]] = {
    Ending.FLEET: (
        t("You won by sinking the whole fleet."),
        # Translators: {winner} and {loser} are names of any gender, or "Computer" or "Opponent". If
        # your past tense shows gender, use the present, or "Winner: {winner}".
        t("{winner} won by sinking the whole fleet."),
        t("{winner} won by sinking the whole fleet."),
    ),
    Ending.ADMIRAL: (
        t("You won by striking the Admiral."),
        t("{winner} won by striking the Admiral."),
        t("{winner} won by striking the Admiral."),
    ),
    Ending.AMMO: (
        # Translators: the two numbers are a score, as in 12 to 9.
        t("You won on hits, {more} to {fewer}, when the turns ran out."),
        t("{winner} won on hits, {more} to {fewer}, when the turns ran out."),
        t("{winner} won on hits, {more} to {fewer}, when the turns ran out."),
    ),
    Ending.RESIGN: (
        t("You won: {loser} resigned."),
        t("{winner} won: you resigned."),
        t("{winner} won: {loser} resigned."),
    ),
    Ending.TIMEOUT: (
        t("You won: {loser} ran out of time."),
        t("{winner} won: you ran out of time."),
        t("{winner} won: {loser} ran out of time."),
    ),
}
"""For the winner, for the loser, and for anyone else."""


def verdict(view: View, players: tuple[Words | None, Words | None]) -> Text:
    """`players` are the two names, with None for “You”."""
    fewer, more = sorted(side.damage for side in view.sides)
    if view.ending is Ending.CALLED_OFF:
        return t("The game was called off.")
    if view.winner is None:
        if all(side.ammo == 0 for side in view.sides):
            return t("A draw: the turns ran out with the hits level at {hits}.", hits=more)
        return t("A draw: {count} actions passed with no winner.", count=number(MAX_ACTIONS))
    winner, loser = players[view.winner], players[1 - view.winner]
    words = _WON[view.ending][0 if winner is None else 1 if loser is None else 2]
    return words.given(winner=winner, loser=loser, more=more, fewer=fewer)
