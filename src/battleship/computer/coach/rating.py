"""Hints and ratings, as JSON-ready data."""

from typing import Any

from battleship import intel
from battleship.board.squares import names
from battleship.computer.choice.worth import Option, Valuer
from battleship.computer.coach.reasons import reason
from battleship.game import View
from battleship.mechanics import Action, Intel
from battleship.text import Text, sentences, t

GRADES = {"best": 0.08, "good": 0.35, "inaccurate": 0.8, "mistake": 1.5, "blunder": float("inf")}
"""The most turns that an action of each grade gives up."""

_FADING = 0.3
"""How much of a weapon's fine moment is gone if it waits a turn."""


def label(action: Action, view: View) -> str:
    """An action as a player would put it."""
    if isinstance(action, Intel):
        return intel.wording(action.question, view.intel_context.setting)
    return str(action)


def hint(action: Action, why: Text, view: View) -> dict[str, Any]:
    told = {"action": str(action), "label": label(action, view), "reason": str(why)}
    return told | {"squares": names(action.squares)}


def rating(played: Option, options: list[Option], valuer: Valuer) -> dict[str, Any]:
    """`options` are the best that were found, in order."""
    best = options[0] if options[0].worth > played.worth else played
    loss = 0.0 if played.action == best.action else _loss(played, best, options)
    futile = played.hits + played.admiral == 0 and played.bits < 0.02
    if futile:
        loss = max(loss, 1.0)
    why = reason(played, valuer)
    if loss > GRADES["good"] and not futile:
        why = sentences(why, _fault(played, best, valuer.view))
    return {
        "score": 0.0 if futile else round(max(0.0, 1 - loss / GRADES["mistake"]), 3),
        "grade": "blunder" if futile else next(g for g, most in GRADES.items() if loss <= most),
        "loss": round(loss, 2),
        "reason": str(why),
        "best": hint(best.action, reason(best, valuer), valuer.view),
    }


def _fault(played: Option, best: Option, view: View) -> Text | None:
    if played.reserve > 1 and view.abilities[played.action.name].cost:
        return t("The points were worth saving for something better.")
    if played.reserve > 1:
        return t("It was worth keeping for a better moment.")
    fired, should_fire = (view.abilities[o.action.name].effect.damages for o in (played, best))
    if fired and not should_fire:
        return t("But it paid to narrow the search first.")
    return None


def _loss(played: Option, best: Option, options: list[Option]) -> float:
    standard = best.worth
    if best.reserve and not played.reserve:
        plain = max((each.worth for each in options if not each.reserve), default=0.0)
        standard = plain + _FADING * (best.worth - plain)
    if standard > 1 and 0 < played.hits <= 1:
        # That hit had to be made some time, and the better action will still be there.
        standard = 1 + (standard - 1) * (1 - played.hits)
    return max(0.0, standard - played.worth)
