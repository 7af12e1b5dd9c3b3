"""An ability is an aim, an effect and its costs. Mechanics supply each of them."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Literal

from battleship.board import Board, Fleet, Shape, Square, Squares
from battleship.board.notation import read_squares
from battleship.board.squares import each, first, last, set_of, square_name
from battleship.mechanics.base.colours import colour_name
from battleship.mechanics.base.reports import Action, Report
from battleship.mechanics.base.side import Side, Waters
from battleship.text import Text, named, sentences, shown_action, t
from battleship.text.refusal import Refusal

BOMB = "bomb"
INTEL = "intel"


class Aim(ABC):
    """How an ability is pointed: what is typed for it, and which squares that means."""

    style: ClassVar[Literal["volley", "pattern", "rectangle", "run", "question"]]
    shape: Shape | None = None
    overhang: bool = False

    @abstractmethod
    def read(self, name: str, text: str, own: Side, enemy: Side) -> Action:
        """What `text` means, or a Refusal, from what both players know."""

    @abstractmethod
    def words(self) -> Text:
        """What it covers, such as “a 2×2 block”."""

    def options(self, name: str, board: Board) -> tuple[Action, ...]:
        """Every way to aim it; none where there are too many to list."""
        return ()

    def at(self, name: str, squares: Squares) -> Action:
        return Action(name, squares)

    def example(self, name: str, board: Board) -> str | None:
        return next(map(str, self.options(name, board)), None)

    def size(self, own: Side, enemy: Side) -> int:
        """How many squares the player chooses one by one."""
        return 1

    def path(self, action: Action) -> list[Square]:
        """Its squares, in the order in which it reaches them."""
        return list(each(action.squares))

    def reading(self, action: Action) -> Text | None:
        """The action in plain words, where its notation will not do."""
        return None

    def reach(self, action: Action, waters: Waters) -> Squares:
        """The squares that it really gets to."""
        return action.squares

    def order(self) -> Text | None:
        """The sentence for a weapon aimed this way, where “Fire at” its `words` will not do."""
        return None

    def notes(self) -> Text | None:
        """Any further sentences for the rules."""
        return None

    def misshapen(
        self, name: str, board: Board, suggestions: Iterable[str] = (), wanted: Text | None = None
    ) -> Refusal:
        # Translators: {name} is a weapon or a scan, of any gender: quote it. {shape} is such as
        # "one square" or "a 2×2 block", in the nominative: put it after a colon if you need another
        # case.
        reason = t("The {name} covers {shape}. For example: {example}.").given(
            name=named(name),
            shape=wanted or self.words(),
            example=shown_action(self.example(name, board) or name),
        )
        return Refusal("bad-shape", reason, suggestions)


class Effect(ABC):
    """What an ability does to the squares that it reaches, and what it tells."""

    damages: ClassVar[bool] = False
    sinks: ClassVar[bool] = False
    measure: ClassVar[str] = ""
    """What a look tells, by which the computer may know a quicker way to predict it."""

    @abstractmethod
    def resolve(self, action: Action, squares: Squares, waters: Waters) -> Report: ...

    @abstractmethod
    def recall(self, action: Action, told: Mapping[str, Any], enemy: Side) -> Report:
        """The report whose `to_dict` gave `told`."""

    @abstractmethod
    def summary(self, aim: Aim) -> Text:
        """Its one sentence in the rules."""

    def notes(self) -> Text | None:
        return None

    def targets(self, enemy: Side) -> Squares:
        """The squares of which it must cover at least one."""
        return enemy.board.squares

    def check(self, action: Action, enemy: Side) -> None:
        """Refuse an action that is well aimed but could achieve nothing."""
        return


class Cost(ABC):
    @abstractmethod
    def refusal(self, name: str, own: Side) -> Refusal | None:
        """Why it cannot be paid now."""

    @abstractmethod
    def words(self) -> Text | None: ...

    def pay(self, name: str, own: Side) -> None:
        return


@dataclass(frozen=True)
class Ability:
    name: str
    aim: Aim
    effect: Effect
    costs: tuple[Cost, ...] = ()
    uses: int | None = None
    """How many times in a game; None is unlimited."""
    cost: int = 0
    """In points."""
    needs: str | None = None
    """The name of the ship that it sinks with."""
    colour: str | None = None
    """Of its outline; None for whatever leaves none."""

    def refusal(self, own: Side) -> Refusal | None:
        """Why it cannot be used now, however it is aimed."""
        for cost in self.costs:
            if refusal := cost.refusal(self.name, own):
                return refusal
        return None

    def options(self, board: Board) -> tuple[Action, ...]:
        return self.aim.options(self.name, board)

    def at(self, squares: Squares) -> Action:
        return self.aim.at(self.name, squares)

    def example(self, board: Board) -> str | None:
        """How it might be typed on the first turn."""
        return self.aim.example(self.name, board)

    def outcome(self, action: Action, fleet: Fleet, own: Side, enemy: Side) -> Report:
        """What the referee would tell, if this were the enemy's fleet."""
        waters = Waters(fleet, enemy, own, fleet.squares & enemy.bombed)
        return self.effect.resolve(action, self.aim.reach(action, waters), waters)

    def summary(self) -> Text:
        return self.effect.summary(self.aim)

    def describe(self) -> Text:
        costs = (cost.words() for cost in self.costs)
        colour = colour_name(self.colour or "")
        # Translators: the colour stands alone and agrees with nothing: "Outline colour: pink."
        outline = colour and t("Outlined in {colour}.", colour=colour)
        return sentences(self.summary(), self.aim.notes(), self.effect.notes(), *costs, outline)


def squares_on(board: Board, text: str) -> tuple[Square, ...]:
    """The squares typed, or an `off-board` or `bad-shape` Refusal."""
    typed = read_squares(text)
    if outside := set_of(typed) & ~board.squares:
        reason = t("{square} is off the board, which runs from A1 to {corner}.")
        square, corner = square_name(first(outside)), square_name(last(board.squares))
        raise Refusal("off-board", reason.given(square=square, corner=corner))
    return typed
