"""Random legal fleets, and the bounded search that shows there is one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from battleship.board import Board, Fleet, Shape, Ship
from battleship.board.packing import Layout, pack, scatter, stir
from battleship.board.squares import MAX_SIDE, each, set_of
from battleship.mechanics import FleetRules
from battleship.text import t
from battleship.text.refusal import Refusal

_PROOF_TRIES = 150
_QUICK_TRIES = 12
_DESIGNS = 4


def random_fleet(
    rules: FleetRules, board: Board, rng: Random, ships: Sequence[int | Shape] | None = None
) -> Fleet:
    """See `Rules.random_fleet`."""
    layout = _random_layout(rules, board, rng, ships)
    if layout is None:
        reason = t("No way was found to fit those ships on the {board} board.", board=board)
        raise Refusal("bad-fleet", reason)
    fleet, water = Fleet(tuple(map(Ship, layout))), board.water & ~sum(layout)
    for piece in rules.pieces:
        squares = set_of(rng.sample(list(each(water)), piece.count))
        fleet, water = piece.placed(fleet, squares), water ^ squares
    return rules.check(fleet, board)


def random_lengths(rules: FleetRules, rng: Random) -> list[int]:
    """The ships of a random design within the limits, longest first."""
    count = rng.choice(_counts(rules))
    least = max(rules.min_squares, count * rules.min_length)
    total = rng.randint(least, min(rules.max_squares, count * rules.max_length))
    lengths = [rules.min_length] * count
    for _ in range(total - sum(lengths)):
        growing = [i for i, length in enumerate(lengths) if length < rules.max_length]
        # Long ships grow sooner, which gives giants and rowboats as well as even fleets.
        lengths[rng.choices(growing, [lengths[i] for i in growing])[0]] += 1
    return sorted(lengths, reverse=True)


@lru_cache(maxsize=64)
def known_layout(rules: FleetRules, board: Board) -> Layout | None:
    """One legal layout, always the same; None when a bounded search finds none."""
    rng = Random(0)
    designs = [rules.lengths] if rules.lengths else list(_smallest_designs(rules))
    # Straight ships first, and where there are other shapes, some mixtures too.
    fleets = [_shapes(rules, lengths, None) for lengths in designs]
    fleets += [_shapes(rules, lengths, rng) for lengths in designs * 3 if rules.shapes]
    for shapes in fleets:
        tries = max(1, _PROOF_TRIES // len(fleets))
        if _room(shapes, rules, board) and (
            layout := pack(shapes, board, rules.touching, rng, tries)
        ):
            return layout
    return None


def _random_layout(
    rules: FleetRules, board: Board, rng: Random, ships: Sequence[int | Shape] | None
) -> Layout | None:
    if ships is not None:
        if not all(isinstance(ship, Shape) or 1 <= ship <= MAX_SIDE for ship in ships):
            return None
        return _lay(_shapes(rules, ships, None), rules, board, rng, _PROOF_TRIES)
    known = known_layout(rules, board)
    if known is None:
        return None
    for _ in range(_DESIGNS if rules.designed else 1):
        wanted = _shapes(rules, rules.lengths or random_lengths(rules, rng), rng)
        if layout := _lay(wanted, rules, board, rng, _QUICK_TRIES):
            return layout
    return stir(known, board, rules.touching, rng)


def _shapes(rules: FleetRules, ships: Sequence[int | Shape], rng: Random | None) -> list[Shape]:
    """A length is a fixed fleet's next ship so long; else a line, or with `rng` any shape."""
    fixed, found = [kind.shape for kind in rules.ships], []
    for ship in ships:
        if isinstance(ship, Shape):
            found.append(ship)
        elif alike := [shape for shape in fixed if shape.size == ship]:
            fixed.remove(alike[0])
            found.append(alike[0])
        elif rng and (alike := [shape for shape in rules.shapes if shape.size == ship]):
            found.append(rng.choice([Shape.line(ship), *alike]))
        else:
            found.append(Shape.line(ship))
    return found


def _room(shapes: Sequence[Shape], rules: FleetRules, board: Board) -> bool:
    needed = sum(shape.size for shape in shapes) + sum(piece.count for piece in rules.pieces)
    return bool(shapes) and needed <= board.water.bit_count() and all(s.fits(board) for s in shapes)


def _lay(
    shapes: Sequence[Shape], rules: FleetRules, board: Board, rng: Random, tries: int
) -> Layout | None:
    if not _room(shapes, rules, board):
        return None
    if layout := scatter(shapes, board, rules.touching, rng):
        return layout
    layout = pack(shapes, board, rules.touching, rng, tries)
    return layout and stir(layout, board, rules.touching, rng)


def _counts(rules: FleetRules) -> list[int]:
    """Each number of ships that the other limits leave possible."""
    return [
        count
        for count in range(rules.min_ships, rules.max_ships + 1)
        if max(count * rules.min_length, rules.min_squares)
        <= min(count * rules.max_length, rules.max_squares)
    ]


def _smallest_designs(rules: FleetRules) -> Iterator[tuple[int, ...]]:
    """For each number of ships, the fewest squares: shared evenly, then as unevenly as allowed."""
    for count in _counts(rules):
        extra = max(0, rules.min_squares - count * rules.min_length)
        room = rules.max_length - rules.min_length
        yield tuple(rules.min_length + (extra + i) // count for i in reversed(range(count)))
        yield tuple(rules.min_length + min(room, max(0, extra - i * room)) for i in range(count))
