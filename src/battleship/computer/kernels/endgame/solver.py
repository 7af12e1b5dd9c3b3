"""The fewest turns that an endgame can take on average: a search of every move, with bounds."""

from typing import NamedTuple

import numpy as np

from battleship.computer.kernels.endgame.bits import (
    Bits,
    bits,
    both,
    either,
    lowest,
    scramble,
    single,
    size,
    some,
    without,
)
from battleship.computer.kernels.endgame.moves import (
    EFFECT,
    LOOK,
    POINTS,
    REACH,
    SINK,
    USES,
    WEIGHT,
    WON,
    Desk,
    Move,
    Table,
    advance,
    armed,
    bombing_turns,
    can_look,
    count,
    divide,
    effect_of,
    gather,
    in_hand,
    move_at,
    strike,
    turns_taken,
    variable,
)
from battleship.computer.kernels.jit import Array, helper, kernel

ANY = -1
_TIE = 1e-9


class Notes(NamedTuple):
    floors: Array
    """For each depth and move, a value that it cannot beat."""
    keys: Array
    """A hash table of positions, in which the newer replaces the older."""
    values: Array
    """Negative where the search only showed the value to be at least that much."""


@kernel
def solve(
    table: Table,
    desk: Desk,
    notes: Notes,
    depth: int,
    start: int,
    stop: int,
    first: int,
    bound: float,
) -> float:
    """A group's value if it begins with the move `first`, or `bound` if it is no less than that."""
    if depth + 2 >= len(desk.states):
        desk.work_left[0] = -1
        return bound
    state, then, floors = desk.states[depth], desk.states[depth + 1], notes.floors[depth]
    bombed = bits(state)
    mass = count(table, desk, start, stop, bombed, desk.counts[depth])
    live, sure = _squares(desk.counts[depth], mass)
    key, hulls = _identify(table, desk, start, stop, state)
    slot, tie = key % len(notes.keys), _TIE * mass
    if first == ANY:
        if live == sure and not armed(table, state):
            return min(bound, float(mass * bombing_turns(table, size(sure))))
        if notes.keys[slot] == key and not -bound + tie < notes.values[slot] < 0:
            return min(bound, notes.values[slot]) if notes.values[slot] >= 0 else bound
        if _floor_by_misses(table, state, desk.counts[depth], mass) >= bound - tie:
            return bound

    for index in range(len(table.moves)):
        move, floors[index] = move_at(table, index), np.inf
        wanted = first == ANY and _worth_trying(table, state, move, hulls, live, sure)
        if wanted or index == first:
            floors[index] = _floor(table, desk, depth, start, stop, move)
    best = bound
    while desk.work_left[0] >= 0:
        index = _least(floors)
        if floors[index] >= best - tie:
            break
        move, total, floors[index] = move_at(table, index), floors[index], np.inf
        divide(table, desk, move, start, stop, bombed)
        desk.work_left[0] -= len(floors)
        begin = start
        while begin < stop and total < best - tie:
            end, fleet = gather(desk, begin, stop), desk.order[begin]
            outcome, after = strike(table, move, fleet, bombed)
            hit = some(without(both(after, live), bombed))
            if first == ANY and end - begin == stop - start and not hit:
                total = np.inf
            elif outcome != WON:
                advance(table, move, fleet, after, state, then)
                for each in desk.order[begin:end]:
                    total -= table.hulls[each, WEIGHT] * _fewest(table, each, then)
                total += solve(
                    table, desk, notes, depth + 1, begin, end, variable(ANY), best - total
                )
            begin = end
        best = total if total < best - tie else best
    if first == ANY and desk.work_left[0] >= 0:
        notes.keys[slot], notes.values[slot] = key, best if best < bound else -bound
    return best


@helper
def _squares(counts: Array, mass: int) -> tuple[Bits, Bits]:
    """Those where there may be something to hit, and those where there must."""
    live = sure = (0, 0)
    for square in range(len(counts)):
        if counts[square]:
            live = either(live, single(square))
            sure = either(sure, single(square)) if counts[square] == mass else sure
    return live, sure


@helper
def _identify(table: Table, desk: Desk, start: int, stop: int, state: Array) -> tuple[int, Bits]:
    """A position's key, and every square of its fleets."""
    key, hulls = 0, (0, 0)
    for fleet in desk.order[start:stop]:
        key, hulls = key ^ scramble(-1, fleet), either(hulls, bits(table.hulls[fleet]))
    for word in both(hulls, bits(state)):
        key = scramble(key, word)
    for field in range(POINTS, len(state)):
        key = scramble(key, state[field])
    return key, hulls


@helper
def _worth_trying(
    table: Table, state: Array, move: Move, hulls: Bits, live: Bits, sure: Bits
) -> bool:
    aimed, ability, _ = move
    effect, weapons = effect_of(table, move), armed(table, state)
    if not in_hand(table, state, ability):
        return False
    if table.volley == 1 and some(sure) and (ability == 0 or not weapons):
        # A sure hit has to be made some time. With no weapon to make it, it might as well be now.
        # With one, it is made early only for the sinking or the points that it could bring.
        next_one = ability == 0 and aimed == lowest(sure)
        if not weapons:
            return next_one
        if some(both(aimed, sure)) and (table.silent or live == sure) and not table.per_turn:
            return next_one or table.per_hit > 0
    return effect == LOOK or some(both(aimed, hulls if effect == SINK else live))


@helper
def _floor(table: Table, desk: Desk, depth: int, start: int, stop: int, move: Move) -> float:
    """A move's value if the fleet were shown straight after, and weapons did their most."""
    state, then, floor = desk.states[depth], desk.states[depth + 1], 0.0
    for fleet in desk.order[start:stop]:
        _, after = strike(table, move, fleet, bits(state))
        advance(table, move, fleet, after, state, then)
        turns = turns_taken(table, fleet, bits(state), after) + _fewest(table, fleet, then)
        floor += table.hulls[fleet, WEIGHT] * turns
    desk.work_left[0] -= 45 * (stop - start)
    return floor


@helper
def _fewest(table: Table, fleet: int, state: Array) -> int:
    bombed, saved, widest = bits(state), 0, table.volley
    left = size(without(bits(table.hulls[fleet]), bombed))
    if table.again_on_hit or not left:
        return 0
    for ability in range(1, len(table.abilities)):
        if state[USES + ability]:
            reach = table.abilities[ability, REACH]
            if table.abilities[ability, EFFECT] == SINK:
                longest = 0
                for ship in table.fleets[fleet]:
                    longest = max(longest, size(without(bits(table.ships[ship]), bombed)))
                reach *= longest
            saved += state[USES + ability] * max(reach - table.volley, 0)
            widest = max(widest, reach)
    return max(bombing_turns(table, left - saved), (left + widest - 1) // widest)


@helper
def _floor_by_misses(table: Table, state: Array, counts: Array, mass: int) -> float:
    """With single bombs: every hit, and the fewest misses before the first. It spoils `counts`."""
    if table.volley > 1 or armed(table, state):
        return 0.0
    floor = 0
    for weight in counts:
        floor += 0 if table.again_on_hit else weight
    while mass > 0:
        likeliest = 0
        for square in range(len(counts)):
            likeliest = square if counts[square] > counts[likeliest] else likeliest
        mass, counts[likeliest] = mass - counts[likeliest], 0
        floor += max(mass, 0)
        if can_look(table, state):
            break
    return float(floor)


@helper
def _least(values: Array) -> int:
    least = 0
    for index in range(len(values)):
        least = index if values[index] < values[least] else least
    return least
