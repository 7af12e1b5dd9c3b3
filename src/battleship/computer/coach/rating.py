"""Hints and ratings, as plain data and `Text`s."""

from typing import Any

from battleship import intel
from battleship.board.squares import names
from battleship.computer.choice.search import Search
from battleship.computer.choice.worth import Option
from battleship.computer.coach.offers import offer
from battleship.computer.coach.reasons import reason
from battleship.computer.endgame.outlook import Outlook
from battleship.computer.endgame.trial import TIE
from battleship.game import View
from battleship.mechanics import Action, Intel
from battleship.text import Text, sentences, shown_action

GRADES = {"best": 0.08, "good": 0.35, "inaccurate": 0.8, "mistake": 1.5, "blunder": float("inf")}
"""The most turns that an action of each grade gives up."""

_FADING = 0.3
"""How much of a weapon's fine moment is gone if it waits a turn."""


def label(action: Action, view: View) -> Text:
    """An action as a player would put it."""
    if isinstance(action, Intel):
        return intel.in_words(action.question, view.intel_context.setting)
    return shown_action(str(action))


def hint(action: Action, why: Text, view: View) -> dict[str, Any]:
    told = {"action": str(action), "label": label(action, view), "reason": why}
    return told | {"squares": names(action.squares)}


def rating(
    played: Option, options: list[Option], search: Search, outlook: Outlook | None
) -> dict[str, Any]:
    """`options` are the best that were found, in order. An `outlook` overrules their worth."""
    valuer, view = search.valuer, search.view
    futile = played.hits + played.admiral == 0 and played.bits < 0.02
    if outlook and played.action in outlook.turns:
        loss = outlook.turns[played.action] - outlook.turns[outlook.best]
        best = search.weigh(outlook.best) if loss > TIE else played
        futile &= loss > GRADES["inaccurate"]
    else:
        best, outlook = options[0] if options[0].worth > played.worth else played, None
        loss = 0.0 if played.action == best.action else _loss(played, best, options)
        loss = max(loss, float(futile))
    why = reason(played, valuer, None if futile else outlook)
    if loss > GRADES["good"] and best is not played:
        offered = offer(best, label(best.action, view), played, valuer, outlook)
        why = sentences(why if futile else None, offered)
    return {
        "score": 0.0 if futile else round(min(1.0, max(0.0, 1 - loss / GRADES["mistake"])), 3),
        "grade": "blunder" if futile else next(g for g, most in GRADES.items() if loss <= most),
        "loss": round(max(0.0, loss), 2),
        "reason": why,
        "best": hint(best.action, reason(best, valuer, outlook), view),
    }


def _loss(played: Option, best: Option, options: list[Option]) -> float:
    standard = best.worth
    if best.reserve and not played.reserve:
        plain = max((each.worth for each in options if not each.reserve), default=0.0)
        standard = plain + _FADING * (best.worth - plain)
    if standard > 1 and 0 < played.hits <= 1:
        # That hit had to be made some time, and the better action will still be there.
        standard = 1 + (standard - 1) * (1 - played.hits)
    return max(0.0, standard - played.worth)
