"""An endgame in numbers: what a move does to each listed fleet, and how it tells them apart.

A position is a group of fleets that nothing has told apart yet, which is a range of `order`, and a
state. Its value is the turns still to be taken, summed over those fleets by their weights.
"""

from typing import NamedTuple, TypeAlias

import numpy as np

from battleship.computer.kernels.endgame.bits import (
    Bits,
    add_to_each,
    bits,
    both,
    either,
    highest,
    lowest,
    scramble,
    size,
    some,
    without,
)
from battleship.computer.kernels.jit import Array, helper

WEIGHT = 2
"""The field of a hull, after its squares."""
SUNK, NAME = 2, 3
"""The fields of a ship, after its squares: what is told when it sinks, and when it is hit."""
POINTS, USES = 2, 3
"""The fields of a state, after the squares bombed. Then come the uses of the other abilities."""
EFFECT, COST, REACH = range(3)
"""The fields of an ability. The bomb is ability 0."""
STRIKE, COUNTED, NAMED, SINK, LOOK = range(5)

ENDLESS = 1000
WON = -1
"""The outcome of the move that ends the game. That of an attack that finds nothing is 0."""

Move: TypeAlias = tuple[Bits, int, int]
"""Its squares, its ability, and then a look's row in `told`, or the way that a torpedo runs."""


class Table(NamedTuple):
    ships: Array
    fleets: Array
    hulls: Array
    """For each fleet, all its squares and its weight."""
    abilities: Array
    gains: Array
    """For each ability, the most squares of each ship that one use could hit."""
    moves: Array
    told: Array
    """What each look finds in each fleet."""
    volley: int
    again_on_hit: bool
    silent: bool
    mine_toll: float
    """The turns that a miss may be expected to lose to a mine."""
    per_turn: int
    per_hit: int
    rate: float
    """Bits a turn."""


class Desk(NamedTuple):
    """Working space. Whatever has a row for each depth is the recursion's own."""

    order: Array
    outcomes: Array
    """Of the last move tried, in step with `order`."""
    states: Array
    counts: Array
    """The weight of the fleets with an unhit ship on each square."""
    unhit: Array
    work_left: Array


@helper
def variable(constant: int) -> int:
    """Numba would compile a second copy of a kernel that called itself with a constant."""
    return int(np.int64(constant))


@helper
def move_at(table: Table, index: int) -> Move:
    row = table.moves[index]
    return bits(row), row[2], row[3]


@helper
def effect_of(table: Table, move: Move) -> int:
    effect: int = table.abilities[move[1], EFFECT]
    return effect


@helper
def in_hand(table: Table, state: Array, ability: int) -> bool:
    return bool(state[USES + ability] > 0 and state[POINTS] >= table.abilities[ability, COST])


@helper
def armed(table: Table, state: Array) -> bool:
    """Whether any weapon but the bomb is left, or could yet be bought."""
    found = False
    for ability in range(1, len(table.abilities)):
        if table.abilities[ability, EFFECT] != LOOK and state[USES + ability]:
            found |= in_hand(table, state, ability) or table.per_turn + table.per_hit > 0
    return found


@helper
def can_look(table: Table, state: Array) -> bool:
    found = False
    for ability in range(1, len(table.abilities)):
        found |= table.abilities[ability, EFFECT] == LOOK and state[USES + ability] > 0
    return found


@helper
def bombing_turns(table: Table, squares: int) -> int:
    """To bomb that many known squares. Where hits earn turns, only those that end are counted."""
    return 0 if table.again_on_hit else (squares + table.volley - 1) // table.volley


@helper
def strike(table: Table, move: Move, fleet: int, bombed: Bits) -> tuple[int, Bits]:
    """A number for what the referee would tell, and the squares bombed afterwards."""
    aimed, _, detail = move
    effect = effect_of(table, move)
    if effect == LOOK:
        return table.told[detail, fleet], bombed
    hull = bits(table.hulls[fleet])
    fresh = without(both(aimed, hull), bombed)
    if detail and some(fresh):
        aimed = fresh = lowest(fresh) if detail > 0 else highest(fresh)
    after = either(bombed, aimed)
    if not some(fresh) and (detail or effect != SINK):
        return 0, after
    outcome = size(fresh) if effect == COUNTED else scramble(fresh[0], fresh[1])
    for slot in range(0 if table.silent and effect < NAMED else table.fleets.shape[1]):
        ship = table.fleets[fleet, slot]
        squares = bits(table.ships[ship])
        struck = both(squares, fresh)
        if effect == SINK and some(both(squares, aimed)):
            outcome, after = outcome + scramble(-1, ship), either(after, squares)
        elif some(struck):
            if effect == NAMED:
                outcome += scramble(scramble(struck[0], struck[1]), table.ships[ship, NAME])
            if not some(without(squares, after)):
                outcome += table.ships[ship, SUNK]
    return (outcome if some(without(hull, after)) else WON), after


@helper
def turns_taken(table: Table, fleet: int, bombed: Bits, after: Bits) -> float:
    """What a move that bombed up to `after` cost."""
    new = without(after, bombed)
    hits = size(both(new, bits(table.hulls[fleet])))
    return (0.0 if table.again_on_hit and hits else 1.0) + table.mine_toll * (size(new) - hits)


@helper
def advance(table: Table, move: Move, fleet: int, after: Bits, state: Array, then: Array) -> None:
    """Write the state that follows a move. `then` may be `state`."""
    hits = size(without(both(after, bits(table.hulls[fleet])), bits(state)))
    income = table.per_turn + table.per_hit * hits - table.abilities[move[1], COST]
    then[0], then[1], then[POINTS] = after[0], after[1], state[POINTS] + income
    for ability in range(len(table.abilities)):
        uses = state[USES + ability]
        then[USES + ability] = uses - (ability == move[1] and uses < ENDLESS)


@helper
def count(table: Table, desk: Desk, start: int, stop: int, bombed: Bits, counts: Array) -> int:
    """Fill in the `counts` of a group. Return its weight."""
    for square in range(len(counts)):
        counts[square] = 0
    mass = 0
    for index in range(start, stop):
        hull = table.hulls[desk.order[index]]
        add_to_each(counts, without(bits(hull), bombed), hull[WEIGHT])
        mass += hull[WEIGHT]
    desk.work_left[0] -= 60 + 25 * (stop - start)
    return mass


@helper
def divide(
    table: Table, desk: Desk, move: Move, start: int, stop: int, bombed: Bits
) -> tuple[float, int]:
    """Try a move on a group. Return its cost, and where the fleets with outcome 0 now begin."""
    cost, rest = 0.0, start
    for index in range(start, stop):
        fleet = desk.order[index]
        desk.outcomes[index], after = strike(table, move, fleet, bombed)
        cost += table.hulls[fleet, WEIGHT] * turns_taken(table, fleet, bombed, after)
        if desk.outcomes[index]:
            _swap(desk, index, rest)
            rest += 1
    desk.work_left[0] -= 12 * (stop - start)
    return cost, rest


@helper
def gather(desk: Desk, start: int, stop: int) -> int:
    """Bring together the fleets with the outcome of the first. Return where they end."""
    end = start + 1
    for index in range(end, stop):
        if desk.outcomes[index] == desk.outcomes[start]:
            _swap(desk, index, end)
            end += 1
    return end


@helper
def _swap(desk: Desk, one: int, other: int) -> None:
    desk.order[one], desk.order[other] = desk.order[other], desk.order[one]
    desk.outcomes[one], desk.outcomes[other] = desk.outcomes[other], desk.outcomes[one]
