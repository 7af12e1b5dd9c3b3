"""What the computer has learnt of whoever plays in this terminal."""

from battleship.computer import Memory
from battleship.folders import data_folder
from battleship.game import Game
from battleship.match.results import lesson
from battleship.stdio import warn
from battleship.terminal.output import say
from battleship.terminal.saves import Save
from battleship.text import t, tn
from battleship.text.refusal import Refusal


def recall() -> Memory:
    file = _file()
    try:
        return Memory.from_dict(file.read()) if file.path.exists() else Memory()
    except Refusal:
        warn(t("{path} cannot be read, so the computer starts afresh.", path=file.path))
        return Memory()


def learn(game: Game, player: int) -> None:
    if view := lesson(game, player):
        _file().write(recall().after(view).to_dict())


def forget() -> None:
    _file().discard()
    say(t("The computer has forgotten your games."))


def tell_of(memory: Memory) -> None:
    if memory:
        words = tn(
            "The computer has learnt from your last game. To make it forget: {command}",
            "The computer has learnt from your last {count} games. To make it forget: {command}",
            len(memory),
        )
        say(words.given(command="battleship play --forget"), "bold")


def _file() -> Save:
    return Save(data_folder() / "memory.json")
