"""Plain deduction before sampling: ships that cannot be there, and ships that must be."""

from battleship.computer.kernels.jit import Array, helper, kernel
from battleship.computer.kernels.ships import KIND


@kernel
def narrow(
    ships: Array,
    tallies: Array,
    low: Array,
    high: Array,
    possible: Array,
    vacancies: Array,
    certain: Array,
    greatest: Array,
) -> int:
    """List the ships that must be there in `certain`, and return how many there are.

    Those are taken out of `possible`, of the tallies' bounds and of their kind's `vacancies`.
    `greatest` is scratch, one for each kind.
    """
    found, before = 0, -1
    while found > before:
        before = found
        for tally in range(len(tallies)):
            most = high[tally]
            for ship in range(len(possible)):
                possible[ship] &= tallies[tally, ship] <= most
        for tally in range(len(tallies)):
            if low[tally] > 0 and vacancies.sum() <= len(certain):  # The fleet is a fixed one.
                _drop_too_small(
                    ships[KIND], tallies[tally], low[tally], possible, vacancies, greatest
                )
            ship = _only_support(tallies[tally], possible) if low[tally] > 0 else 0
            if ship and found < len(certain):
                certain[found], possible[ship] = ship, False
                found += 1
                for each in range(len(tallies)):
                    low[each] -= tallies[each, ship]
                    high[each] -= tallies[each, ship]
                vacancies[ships[KIND, ship]] -= 1
        for ship in range(len(possible)):
            possible[ship] &= vacancies[ships[KIND, ship]] > 0
    return found


@helper
def _drop_too_small(
    kinds: Array, tally: Array, low: int, possible: Array, vacancies: Array, greatest: Array
) -> None:
    """Rule out ships that leave a tally short even if all the others add their most."""
    for kind in range(len(greatest)):
        greatest[kind] = 0
    for ship in range(len(possible)):
        if tally[ship] and possible[ship]:
            greatest[kinds[ship]] = max(greatest[kinds[ship]], tally[ship])
    spare = -low
    for kind in range(len(greatest)):
        spare += greatest[kind] * vacancies[kind]
    for ship in range(len(possible)):
        possible[ship] &= greatest[kinds[ship]] - tally[ship] <= spare


@helper
def _only_support(tally: Array, possible: Array) -> int:
    only = 0
    for ship in range(len(possible)):
        if tally[ship] and possible[ship]:
            if only:
                return 0
            only = ship
    return only
