"""One player's half of a game: what everyone knows of it, and what only the referee does."""

from dataclasses import dataclass, field, fields
from operator import attrgetter

from battleship.board import Board, Fleet, Square, Squares
from battleship.mechanics.base.fleet_rules import FleetRules, Piece
from battleship.mechanics.facts import Fact, Sinking, Sunk


@dataclass(slots=True)
class Side:
    """A player's waters as the attacks on them have shown them, and that player's means."""

    player: int
    board: Board
    fleet_rules: FleetRules
    sinking: Sinking

    uses: dict[str, int | None]
    """Of each ability; None is unlimited."""
    points: int | None = None
    ammo: int | None = None
    """The turns left, where they are limited."""
    turns_lost: int = 0

    bombed: Squares = 0
    hits: Squares = 0
    """Every ship square known: those hit, and those of ships shown."""
    misses: Squares = 0
    damage: int = 0
    """How many ship squares are hit, which is known even where their places are not."""
    shown: Squares = 0
    sunk: tuple[Sunk, ...] = ()
    """The sinkings told, one for each ship."""
    last_hit: Square | None = None
    found: dict[str, Squares] = field(default_factory=dict)
    """The pieces struck, by their `word`."""
    facts: tuple[Fact, ...] = ()

    def copy(self) -> "Side":
        twin = Side(*_FIELDS(self))
        twin.uses, twin.found = self.uses.copy(), self.found.copy()
        return twin


_FIELDS = attrgetter(*(each.name for each in fields(Side)))


@dataclass(slots=True)
class Waters:
    """The truth about the side that an ability is used on. Only the referee has one."""

    fleet: Fleet
    known: Side
    attacker: Side
    damage: Squares = 0

    def pieces(self) -> list[tuple[Piece, Squares]]:
        """Those that an attack made now would strike, and where they are."""
        lead, intact = self.attacker.damage - self.known.damage, ~self.known.bombed
        return [
            (piece, piece.squares(self.fleet) & intact)
            for piece in self.known.fleet_rules.pieces
            if piece.exposed(lead)
        ]

    @property
    def decoys(self) -> Squares:
        """What looks like a ship to a scan, and is none."""
        return sum(squares for piece, squares in self.pieces() if piece.fools_scans)
