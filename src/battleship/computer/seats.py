"""Whose view it is. A watcher's view is taken as that of the side to move."""

from battleship.game import Report, View
from battleship.text import t
from battleship.text.refusal import Refusal


def seat(view: View) -> int:
    return view.turn if view.you is None else view.you


def foe(view: View) -> int:
    return 1 - seat(view)


def own_reports(view: View) -> list[Report]:
    player = seat(view)
    return [report for report in view.reports if report.player == player]


def require_turn(view: View) -> None:
    if view.over:
        raise Refusal("game-over", t("The game is over."))
    if seat(view) != view.turn:
        raise Refusal("not-your-turn", t("It is not your turn."))
