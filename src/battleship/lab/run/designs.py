"""The fleets that `--fleets` tries: navies where they are designed, layouts where they are not."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from random import Random

from battleship.board import Board, Fleet, Shape
from battleship.board.squares import column_of, first, last, row_of
from battleship.mechanics import FleetRules
from battleship.rules import Rules
from battleship.text import Text, of_rules, sentences, t, tn
from battleship.text.refusal import Refusal

_DRAWS = 40


def _on_edge(fleet: Fleet, board: Board) -> int:
    return (fleet.squares & board.edge).bit_count()


def _spread(fleet: Fleet, board: Board) -> int:
    ends = [(first(ship.squares), last(ship.squares)) for ship in fleet.ships]
    middles = [(column_of(a) + column_of(b), row_of(a) + row_of(b)) for a, b in ends]
    return sum(abs(x - u) + abs(y - v) for (x, y), (u, v) in combinations(middles, 2))


@dataclass(frozen=True)
class Design:
    name: Text

    def place(self, rules: Rules, rng: Random) -> Fleet | None:
        """None leaves it to the player."""
        return None


@dataclass(frozen=True)
class _Layout(Design):
    """The fleet with the highest score, times `sign`, of a few drawn; with 0, any fleet."""

    score: Callable[[Fleet, Board], int]
    sign: int

    def place(self, rules: Rules, rng: Random) -> Fleet:
        drawn = (rules.random_fleet(rng) for _ in range(_DRAWS if self.sign else 1))
        return max(drawn, key=lambda fleet: self.sign * self.score(fleet, rules.board))


@dataclass(frozen=True)
class _Navy(Design):
    example: Fleet
    """Gives the ships, and stands in when ships barely fit and a draw finds no other layout."""

    def place(self, rules: Rules, rng: Random) -> Fleet:
        ships = [Shape.of(s.squares) if s.bent else s.length for s in self.example.ships]
        try:
            return rules.random_fleet(rng, ships)
        except Refusal:
            return self.example


OWN_FLEET = Design(t("The computer's own"))
_LAYOUTS = (
    _Layout(t("Placed at random"), _on_edge, 0),
    _Layout(t("Along the edge"), _on_edge, 1),
    _Layout(t("Away from the edge"), _on_edge, -1),
    _Layout(t("Spread out"), _spread, 1),
    _Layout(t("Bunched together"), _spread, -1),
)


def designs(
    rules: Rules, asked: Sequence[Sequence[int]] = (), rival: Rules | None = None
) -> Sequence[Design]:
    """Those `asked` for, by their lengths; or else a spread of what one side's rules allow.

    One that was asked for is refused, unless it suits this side or the `rival` one.
    """
    if not asked and not rules.fleet.designed:
        return _LAYOUTS
    found = []
    for ships in asked or _navies(rules.fleet):
        try:
            found.append(_navy(rules, ships))
        except Refusal:
            if asked:
                _navy(rival or rules, ships)
    return list(dict.fromkeys(found))


def _navy(rules: Rules, ships: Sequence[int | Shape]) -> Design:
    lengths = sorted((ship for ship in ships if isinstance(ship, int)), reverse=True)
    name = t("Ships of {lengths}", lengths="+".join(map(str, lengths)))
    if isinstance(like := ships[0], Shape):
        name = tn("{count} ship shaped {rows}", "{count} ships shaped {rows}", len(ships))
        name = name.given(rows="/".join(like.pattern))
    elif len(set(ships)) == 1:
        name = tn("{count} ship of {size}", "{count} ships of {size}", len(ships), size=like)
    try:
        return _Navy(name, rules.random_fleet(Random(0), lengths or ships))
    except Refusal as refusal:
        misfit = t("“{design}” is no fleet under {rules}.", design=name, rules=of_rules(rules.name))
        raise Refusal("bad-fleet", sentences(misfit, refusal.words)) from None


def _navies(limits: FleetRules) -> Iterator[Sequence[int | Shape]]:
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
    for shape in limits.shapes:
        yield [shape] * max(1, min(limits.max_ships, limits.max_squares // shape.size))
