"""The computer's jobs. They run in a worker process, and of a game under way see only a View."""

import threading
from typing import cast

from battleship import computer
from battleship.game import View
from battleship.match.battle import finished, outline
from battleship.server import wire
from battleship.text import t
from battleship.text.refusal import Refusal

_compiler = threading.Thread(target=computer.warm_up, name="compiler", daemon=True)


def prepare() -> None:
    """Compile in the background, which takes a while at the very first start."""
    _compiler.start()


def move(level: str, view: View, memory: computer.Memory | None = None) -> str:
    player = computer.Computer(level, memory=memory)
    return str(player.choose(view) if computer.ready() else player.choose_quickly(view))


def advise(view: View) -> wire.Advice | None:
    """A heat map and a hint; None while still compiling."""
    if _compiler.is_alive():
        return None
    if not computer.ready():
        raise Refusal("no-coach", t("The coach could not be started. The server's log says why."))
    from battleship.computer.coach import advice

    found = [hint | outline(view.read(hint["action"])) for hint in advice.hints(view)]
    hints = cast(list[wire.Hint], found)
    return {"heat": advice.chances(view), "hint": hints[0], "hints": hints}


def review(file: bytes) -> wire.Ratings:
    game = finished(file).game
    from battleship.computer.coach.review import findings  # Only a worker may load Numba.

    return cast(wire.Ratings, findings(game))


def accuracy(file: bytes, player: int) -> float | None:
    return review(file)["players"][player]["accuracy"]
