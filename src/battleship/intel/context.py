"""All that the asker knows that bears on a question. None of it is hidden."""

from dataclasses import dataclass

from battleship.board import Board, Touching


@dataclass(frozen=True)
class Setting:
    """What the rules say of the enemy's fleet and waters, and of what the asker may do."""

    board: Board
    max_ships: int
    max_length: int
    max_squares: int
    lengths: tuple[int, ...] = ()
    """The ships of a fixed fleet; empty where the enemy designs their own."""
    names: tuple[str, ...] = ()
    """One for each of `lengths`, or empty where ships have no names."""
    bent: bool = False
    """Whether a ship may lie in more than one row and more than one column."""
    touching: Touching = Touching.ALLOWED
    admiral: bool = False
    sinkings_told: bool = False
    places: bool = True
    """Whether Intel may speak of rows, columns and regions."""
    scans: tuple[str, ...] = ()
    """The names of the asker's scans, which may look at one square."""

    @property
    def distinct_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, self.names)))


@dataclass(frozen=True)
class Context:
    setting: Setting
    any_hit: bool

    @property
    def board(self) -> Board:
        return self.setting.board
