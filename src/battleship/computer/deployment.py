"""Designing a fleet and hiding it. Nothing here knows how this computer attacks."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import exp
from random import Random
from statistics import fmean, median

from battleship.board import Board, Fleet, Shape, Ship, Squares, Touching
from battleship.board.packing import positions
from battleship.board.squares import around, beside, each
from battleship.computer.learning.searches import Danger
from battleship.computer.levels import Style
from battleship.mechanics import INTEL, Piece
from battleship.rules import Rules
from battleship.rules.random_fleet import random_lengths

_RIM_ODDS, _APART, _UNEVENNESS = 1.4, 0.9, 2
_AMBUSH, _LURE = 12, 12
_WARY = 3.0
_TRIES = 60
_GLANCED, _COMPARED = 4, 40
"""How many places are drawn for a ship: to find a free one, and to find a good one."""
_MOST_COVER = {Touching.ALLOWED: 0.45, Touching.CORNERS: 0.3, Touching.NEVER: 0.22}
"""The share of a board that ships can cover and still be scattered at random."""

_Places = tuple[tuple[Squares, ...], tuple[float, ...]]
"""Where a ship can lie, and the running total of the odds."""
_Appeal = Callable[[Squares, Squares], float]
"""The logarithm of the odds of a place, given the squares already taken."""


def plain_fleet(rules: Rules, rng: Random, style: Style) -> Fleet:
    """A random fleet. A gentle one has a few ships, none of them tiny, if that is easily had."""
    shapes = None
    if rng.random() < style.gentle and rules.fleet.designed:
        designs = [random_lengths(rules.fleet, rng) for _ in range(8)]
        lengths = max(designs, key=lambda design: (min(design[-1], 3), min(len(design), 3)))
        shapes = _hulls(rules, lengths, rng)
    elif style.snug and rules.fleet.touching is not Touching.ALLOWED:
        shapes = next(_navies(rules, rng, whims=1))
    return (shapes and _hide(rules, shapes, rng, style, {})) or rules.random_fleet(rng)


def cunning_fleet(rules: Rules, rng: Random, style: Style, danger: Danger) -> Fleet:
    """A fleet that takes any attacker long to sink."""
    for shapes in _navies(rules, rng, style.whims):
        if fleet := _hide(rules, shapes, rng, style, danger):
            return fleet
    return rules.random_fleet(rng)


def _navies(rules: Rules, rng: Random, whims: float) -> Iterator[list[Shape]]:
    """The ships to hide, and then fewer in case those do not fit."""
    if not rules.fleet.designed:
        yield [ship.shape for ship in rules.fleet.ships]
        return
    if whims and rng.random() < whims:
        yield _hulls(rules, random_lengths(rules.fleet, rng), rng)
    room = rules.board.water.bit_count() * _MOST_COVER[rules.fleet.touching]
    for squeeze in (1, 0.75, 0.5):
        if lengths := _design(rules, int(room * squeeze), rng):
            yield _hulls(rules, lengths, rng)


def _endless_looks(rules: Rules) -> set[str]:
    """The scans and questions that may be used without limit."""
    looks = [ability for ability in rules.abilities.values() if not ability.effect.damages]
    return {look.name for look in looks if look.uses is None and not look.cost}


def _design(rules: Rules, room: int, rng: Random) -> list[int] | None:
    """As many ships and squares as there is room for, since each has to be found and hit."""
    limits = rules.fleet
    squares = max(limits.min_squares, min(limits.max_squares, room))
    count = min(limits.max_ships, squares // limits.min_length)
    squares = min(squares, count * limits.max_length)
    if count < limits.min_ships or squares < limits.min_squares:
        return None
    if rules.again_on_hit:  # Hits cost the attacker nothing, and long ships are easy to find.
        squares = max(limits.min_squares, count * limits.min_length)
    # The smallest ships are the hardest to find, above all with few scans or none.
    small = rng.randint(0, count // 4) if _endless_looks(rules) - {INTEL} else (count + 1) // 2
    lengths = [limits.min_length] * count
    # The rest grow evenly, which leaves no giant for a special weapon to take in one turn.
    for _ in range(squares - sum(lengths)):
        growing = [i for i in range(count) if lengths[i] < limits.max_length]
        chosen = min(growing, key=lambda i: (i < small, lengths[i] + rng.uniform(0, _UNEVENNESS)))
        lengths[chosen] += 1
    return sorted(lengths, reverse=True)


def _hulls(rules: Rules, lengths: Sequence[int], rng: Random) -> list[Shape]:
    """For each length, any of the shapes allowed."""
    bent = rules.fleet.shapes
    return [
        rng.choice([Shape.line(n), *(shape for shape in bent if shape.size == n)]) for n in lengths
    ]


def _hide(
    rules: Rules, shapes: Sequence[Shape], rng: Random, style: Style, danger: Danger
) -> Fleet | None:
    touching, middling = rules.fleet.touching, median(shape.size for shape in shapes)
    # The last ship found decides the game, and that is mostly a small one. The large ones hide
    # less keenly, or finding one would give away where the rest are.
    choices = [
        _wary(shape, rules.board, danger, _WARY if shape.size <= middling else _WARY / 3)
        for shape in shapes
    ]
    appeal = _appeal(rules, shapes, style)
    # Finishing one ship off tends to find its neighbours. Now and then they touch all the same,
    # so that nobody can count on their being apart.
    shy = touching is Touching.ALLOWED and rng.random() < _APART
    for attempt in range(_TRIES):
        berth = beside if shy and attempt < _TRIES // 2 else touching.berth
        ships, taken, looks = [], 0, _COMPARED if appeal else _GLANCED
        for places, odds in choices:
            drawn = rng.choices(places, cum_weights=odds, k=looks) if places else []
            if not (free := [ship for ship in drawn if not ship & taken]):
                break
            if appeal:
                free = rng.choices(free, [exp(appeal(ship, taken)) for ship in free])
            ships.append(free[0])
            taken |= berth(free[0])
        else:
            return _with_pieces(rules, ships, rng, danger)
    return None


def _appeal(rules: Rules, shapes: Sequence[Shape], style: Style) -> _Appeal | None:
    """None if one free place is as good as another."""
    board, touching = rules.board, rules.fleet.touching
    smallest = min(shape.size for shape in shapes)

    def snugness(ship: Squares, taken: Squares) -> float:
        """The water round a sunk ship need not be searched, so there should be little of it."""
        denied = (touching.berth(ship) & board.water & ~taken).bit_count()
        return -style.snug * denied if ship.bit_count() > smallest else 0

    def slyness(ship: Squares, taken: Squares) -> float:
        """Few ships could cover a square by a shore or in a corner, so a hunt leaves it late."""
        exposed = (beside(ship) & board.water).bit_count()
        return -style.sly * exposed if ship.bit_count() == smallest else 0

    if touching is not Touching.ALLOWED:
        return snugness if style.snug else None
    return slyness if style.sly and not _endless_looks(rules) else None


def _with_pieces(rules: Rules, ships: list[Squares], rng: Random, danger: Danger) -> Fleet | None:
    fleet = Fleet(tuple(map(Ship, ships)))
    water = rules.board.water & ~fleet.squares
    for piece in rules.fleet.pieces:
        if water.bit_count() < piece.count:
            return None
        squares, chosen = [*each(water)], 0
        daring = -_WARY if piece.fatal else 1  # Mines and decoys are there to be found.
        for _ in range(piece.count):
            odds = _liking(piece, fleet.squares, chosen, rules.board)
            weights = [
                next(odds[zone] for zone in odds if zone >> square & 1)
                * exp(daring * danger.get(square, 0))
                for square in squares
            ]
            squares.remove(square := rng.choices(squares, weights)[0])
            chosen |= 1 << square
        fleet, water = piece.placed(fleet, chosen), water ^ chosen
    return rules.check_fleet(fleet)


def _liking(piece: Piece, ships: Squares, others: Squares, board: Board) -> dict[Squares, float]:
    """The odds of putting a piece on a square, by the first of these zones that holds it."""
    # Stray bombs fall around ships: the place for a mine, and no place for the Admiral.
    if piece.costs_turn:
        return {beside(ships): _AMBUSH, board.squares: 1}
    # A decoy is to make empty water look occupied.
    if piece.fools_scans:
        return {around(ships | others): 1, board.squares: _LURE}
    return {around(ships): 1, board.squares: 3}


def _wary(shape: Shape, board: Board, danger: Danger, wariness: float) -> _Places:
    """The same as `_places`, leaning away from where this opponent looks first."""
    places, odds = _places(shape, board)
    if not danger:
        return places, odds
    risks = (fmean(danger[square] for square in each(ship)) for ship in places)
    return places, tuple(accumulate(exp(-wariness * risk) for risk in risks))


@lru_cache(maxsize=128)
def _places(shape: Shape, board: Board) -> _Places:
    """Even odds would crowd the middle, where any attacker looks first. These lean to the rim."""
    places = tuple(positions(shape, board.water))
    return places, tuple(accumulate(1.0 if ship & ~board.edge else _RIM_ODDS for ship in places))
