"""What a fleet's text says, gathered as it is read."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from battleship.board.squares import Square, Squares, square_name
from battleship.text import Words, t
from battleship.text.refusal import Refusal


@dataclass(frozen=True)
class Expected:
    """What the rules lead one to expect. It settles only what the text leaves open."""

    lengths: Mapping[str, int] = field(default_factory=dict)
    """By ship's name, for `cruiser A1 down`."""
    pieces: Collection[str] = ("admiral",)
    """Those of `admiral`, `mine` and `decoy` for which a lone initial stands in a drawing."""
    shaped: bool = False
    """Whether a bent blot in a drawing is one ship, rather than several that touch."""
    singles: bool = True
    """Whether `A1, B1, C1` could be three ships."""


@dataclass
class TypedFleet:
    """Whether it is allowed is not yet asked. A ship comes with the name typed beside it."""

    expected: Expected
    ships: list[tuple[Squares, str | None]] = field(default_factory=list)
    admiral: Square | None = None
    mines: Squares = 0
    decoys: Squares = 0

    def place(self, piece: str, square: Square) -> None:
        """Put down the `admiral`, a `mine` or a `decoy`."""
        if piece == "admiral":
            if self.admiral is not None:
                raise bad_fleet(t("There is only one Admiral, and it stands on one square."))
            self.admiral = square
        elif (self.mines | self.decoys) >> square & 1:
            twice = t("{square} is given twice. Keep one.", square=square_name(square))
            raise bad_fleet(twice)
        elif piece == "mine":
            self.mines |= 1 << square
        else:
            self.decoys |= 1 << square


def bad_fleet(message: Words, suggestions: Iterable[str] = ()) -> Refusal:
    return Refusal("bad-fleet", message, suggestions)
