"""Advice from one player's view (first cut: the shapes are final, the numbers are not)."""

from typing import Any

from battleship import intel
from battleship.board.squares import names
from battleship.computer.player import Computer
from battleship.computer.simple import room
from battleship.game import Action, View


def chances(view: View) -> dict[str, float]:
    found = dict.fromkeys(names(view.rules.board.squares), 0.0)
    return (
        found | dict.fromkeys(names(room(view)), 0.2) | dict.fromkeys(names(view.enemy.hits), 1.0)
    )


def hints(view: View, count: int = 3) -> list[dict[str, Any]]:
    action = Computer(seed=0).choose(view)
    squares = names(getattr(action, "squares", 0))
    reason = "A ship has room there."
    return [{"action": str(action), "label": str(action), "squares": squares, "reason": reason}]


def questions(view: View, count: int = 4) -> list[dict[str, Any]]:
    texts = intel.starters(view.intel_context) if view.rules.intel else []
    return [{"action": f"intel {t}", "reading": t, "yes": 0.5} for t in texts[:count]]


def advise(view: View) -> dict[str, Any]:
    mine = not view.over and view.question is None and view.you in (None, view.turn)
    return {
        "chances": chances(view),
        "hints": hints(view) if mine else [],
        "questions": questions(view),
    }


def rate(view: View, action: Action | str) -> dict[str, Any]:
    view.read(action)
    return {
        "score": 0.8,
        "grade": "good",
        "loss": 0.1,
        "reason": "A ship has room there.",
        "best": hints(view)[0],
    }
