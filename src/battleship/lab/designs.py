"""The fleets that `--fleets` tries: navies where they are designed, layouts where they are not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from battleship.board import Board, Fleet
from battleship.board.squares import column_of, first, last, row_of
from battleship.phrases import counted
from battleship.rules import FleetRules, Rules
from battleship.text.refusal import Refusal

_DRAWS = 40


def _on_edge(fleet: Fleet, board: Board) -> int:
    return (fleet.squares & board.edge).bit_count()


def _spread(fleet: Fleet) -> int:
    ends = [(first(ship.squares), last(ship.squares)) for ship in fleet.ships]
    middles = [(column_of(a) + column_of(b), row_of(a) + row_of(b)) for a, b in ends]
    return sum(abs(x - u) + abs(y - v) for (x, y), (u, v) in combinations(middles, 2))


_LAYOUTS: dict[str, Callable[[Fleet, Board], int]] = {
    "Along the edge": _on_edge,
    "Away from the edge": lambda fleet, board: -_on_edge(fleet, board),
    "Spread out": lambda fleet, _: _spread(fleet),
    "Bunched together": lambda fleet, _: -_spread(fleet),
}


@dataclass(frozen=True)
class Design:
    name: str
    example: Fleet
    """Gives the lengths, and stands in when ships barely fit and a draw finds no other layout."""

    def place(self, rules: Rules, rng: Random) -> Fleet:
        if score := _LAYOUTS.get(self.name):
            drawn = (rules.random_fleet(rng) for _ in range(_DRAWS))
            return max(drawn, key=lambda fleet: score(fleet, rules.board))
        try:
            return rules.random_fleet(rng, [ship.length for ship in self.example.ships])
        except Refusal:
            return self.example


def designs(rules: Rules, asked: Sequence[Sequence[int]] = ()) -> list[Design]:
    """Those `asked` for, by their lengths; or else a spread of what the rules allow."""
    if asked:
        return list({d.name: d for d in (_navy(rules, lengths) for lengths in asked)}.values())
    if not rules.fleet.designed:
        example = rules.random_fleet(Random(0))
        return [Design(name, example) for name in ("Placed at random", *_LAYOUTS)]
    found = []
    for lengths in dict.fromkeys(_navies(rules.fleet)):
        try:
            found.append(_navy(rules, lengths))
        except Refusal:
            continue
    return found


def _navy(rules: Rules, lengths: Sequence[int]) -> Design:
    lengths = sorted(lengths, reverse=True)
    name = "Ships of " + "+".join(map(str, lengths))
    if len(set(lengths)) == 1:
        name = f"{counted(len(lengths), 'ship')} of {lengths[0]}"
    try:
        return Design(name, rules.random_fleet(Random(0), lengths))
    except Refusal as refusal:
        message = f"“{name}” is no fleet under {rules.name}. {refusal.message}"
        raise Refusal("bad-fleet", message) from None


def _navies(limits: FleetRules) -> Iterator[tuple[int, ...]]:
    """The corners of the limits and a few fleets between them. Some may not be legal."""
    small, most = limits.min_length, min(limits.max_ships, limits.max_squares // limits.min_length)
    giants = min(most, max(limits.min_ships, -(-limits.max_squares // limits.max_length)))

    def even(count: int, squares: int) -> tuple[int, ...]:
        squares = min(max(squares, count * small), count * limits.max_length)
        return tuple((squares + i) // count for i in reversed(range(count)))

    for count in (limits.min_ships, most):
        yield even(count, limits.min_squares)
    yield even(most, (max(most * small, limits.min_squares) + limits.max_squares) // 2)
    for count in (giants, (giants + most) // 2, most):
        yield even(count, limits.max_squares)
    for boats in sorted({most // 3, most // 2, most - giants} - {0}):
        yield even(most - boats, limits.max_squares - boats * small) + (small,) * boats
