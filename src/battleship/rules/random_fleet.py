"""Random legal fleets, and the bounded search that shows there is one."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random

from battleship.board import Board, Fleet, Ship
from battleship.board.packing import Layout, pack, scatter, stir
from battleship.board.squares import each
from battleship.rules.fleet_rules import FleetRules
from battleship.text.refusal import Refusal

_PROOF_TRIES = 150
_QUICK_TRIES = 12
_DESIGNS = 4


def random_fleet(
    rules: FleetRules, board: Board, rng: Random, lengths: Sequence[int] | None = None
) -> Fleet:
    """See `Rules.random_fleet`."""
    layout = _random_layout(rules, board, rng, lengths)
    if layout is None:
        raise Refusal("bad-fleet", f"No way was found to fit those ships on the {board} board.")
    water = board.squares & ~sum(layout)
    admiral = rng.choice(list(each(water))) if rules.admiral and water else None
    return rules.check(Fleet(tuple(map(Ship, layout)), admiral), board)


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
    for lengths in designs:
        if sum(lengths) + rules.admiral <= board.area:
            tries = max(1, _PROOF_TRIES // len(designs))
            if layout := pack(lengths, board, rules.touching, rng, tries):
                return layout
    return None


def _random_layout(
    rules: FleetRules, board: Board, rng: Random, lengths: Sequence[int] | None
) -> Layout | None:
    if lengths is not None:
        return _lay(lengths, rules, board, rng, _PROOF_TRIES)
    known = known_layout(rules, board)
    if known is None:
        return None
    for _ in range(_DESIGNS if rules.designed else 1):
        wanted = rules.lengths or random_lengths(rules, rng)
        if layout := _lay(wanted, rules, board, rng, _QUICK_TRIES):
            return layout
    return stir(known, board, rules.touching, rng)


def _lay(
    lengths: Sequence[int], rules: FleetRules, board: Board, rng: Random, tries: int
) -> Layout | None:
    if not lengths or not 1 <= min(lengths) <= max(lengths) <= board.longest_side:
        return None
    if sum(lengths) + rules.admiral > board.area:
        return None
    if layout := scatter(lengths, board, rules.touching, rng):
        return layout
    layout = pack(lengths, board, rules.touching, rng, tries)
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
