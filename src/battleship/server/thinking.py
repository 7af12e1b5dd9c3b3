"""The computer's jobs. They run in a worker process, and are given a View and nothing else."""

import threading

from battleship import computer
from battleship.game import View
from battleship.server.guide import Json, outline
from battleship.text.refusal import Refusal

_compiler = threading.Thread(target=computer.warm_up, name="compiler", daemon=True)


def prepare() -> None:
    """Compile in the background, which takes a while at the very first start."""
    _compiler.start()


def move(level: str, view: View) -> str:
    player = computer.Computer(level)
    return str(player.choose(view) if computer.ready() else player.choose_quickly(view))


def advise(view: View) -> Json | None:
    """A heat map and a hint; None while still compiling."""
    if _compiler.is_alive():
        return None
    if not computer.ready():
        raise Refusal("no-coach", "The coach could not be started. The server's log says why.")
    from battleship.computer import coach

    hints = [hint | outline(view.read(hint["action"])) for hint in coach.hints(view)]
    return {"heat": coach.chances(view), "hint": hints[0], "hints": hints}
