"""What a player can do. `str` of any action is its notation."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from battleship.board import Squares
from battleship.board.notation import write_squares
from battleship.board.squares import names
from battleship.intel import Question
from battleship.rules import BOMB, INTEL

REPLIES: dict[str, bool | None] = {"yes": True, "no": False, "object": None}


@dataclass(frozen=True, slots=True)
class Attack:
    """A bomb, a salvo of bombs, or the special weapon called `name`."""

    name: str
    squares: Squares

    def __str__(self) -> str:
        if self.name == BOMB.name:
            return " ".join([self.name, *names(self.squares)])
        return f"{self.name} {write_squares(self.squares)}"

    def __repr__(self) -> str:
        return f"<Attack {self}>"


@dataclass(frozen=True, slots=True)
class Scan:
    name: str
    squares: Squares

    def __str__(self) -> str:
        return f"{self.name} {write_squares(self.squares)}"

    def __repr__(self) -> str:
        return f"<Scan {self}>"


@dataclass(frozen=True, slots=True)
class Intel:
    """A question for the referee."""

    question: Question

    def __str__(self) -> str:
        return f"{INTEL} {self.question}"


@dataclass(frozen=True, slots=True)
class Ask:
    """A question that the referee could not read, for the other player."""

    text: str

    def __str__(self) -> str:
        return f"ask {self.text}"


@dataclass(frozen=True, slots=True)
class Reply:
    """The other player's answer to an `Ask`; None objects to it."""

    answer: bool | None

    def __str__(self) -> str:
        return next(word for word, answer in REPLIES.items() if answer is self.answer)


@dataclass(frozen=True, slots=True)
class Concede:
    how: Literal["resign", "timeout", "call-off"]

    def __str__(self) -> str:
        return self.how


Action: TypeAlias = Attack | Scan | Intel | Ask | Reply | Concede
