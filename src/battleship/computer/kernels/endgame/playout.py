"""Playing to the end against every listed fleet at once, by a simple rule.

The rule is to bomb the likeliest square. While other abilities are left, it takes the move that
most shortens the game: the turns that a known fleet would still take, plus those to find it out.
"""

import numpy as np

from battleship.computer.kernels.endgame.bits import (
    Bits,
    add_to_each,
    bits,
    both,
    either,
    single,
    size,
    some,
    without,
)
from battleship.computer.kernels.endgame.moves import (
    COST,
    EFFECT,
    LOOK,
    POINTS,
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

BY_RULE = -1
OUTCOMES = 256
_EAGERNESS = 0.01
"""Of two moves that do as well, the one that hits more goes first."""


@kernel
def play_out(
    table: Table, desk: Desk, shares: Array, depth: int, start: int, stop: int, first: int
) -> float:
    """A group's value if it begins with the move `first`. `shares` is scratch, kept at 0."""
    if depth + 2 >= len(desk.states):
        desk.work_left[0] = -1
    state, then, counts = desk.states[depth], desk.states[depth + 1], desk.counts[depth]
    mass, total = count(table, desk, start, stop, bits(state), counts), 0.0
    # Only the fleets in which a move finds something are handed down. The rest carry on here.
    while start < stop and desk.work_left[0] >= 0:
        bombed = bits(state)
        if first == BY_RULE:
            move = _choose(table, desk, shares, depth, start, stop, mass)
        else:
            move, first = move_at(table, first), BY_RULE
        cost, rest = divide(table, desk, move, start, stop, bombed)
        total += cost
        for index in range(start, rest):
            hull = table.hulls[desk.order[index]]
            add_to_each(counts, without(bits(hull), bombed), -hull[WEIGHT])
            mass -= hull[WEIGHT]
        while start < stop:
            end, fleet = gather(desk, start, rest) if start < rest else stop, desk.order[start]
            outcome, after = strike(table, move, fleet, bombed)
            advance(table, move, fleet, after, state, then if outcome else state)
            if end - start == 1 and not armed(table, then if outcome else state):
                hull = table.hulls[fleet]
                total += hull[WEIGHT] * bombing_turns(table, size(without(bits(hull), after)))
            elif not outcome:
                break
            elif outcome != WON:
                total += play_out(table, desk, shares, depth + 1, start, end, variable(BY_RULE))
            start = end
    return total


@helper
def _choose(
    table: Table, desk: Desk, shares: Array, depth: int, start: int, stop: int, mass: int
) -> Move:
    state, counts = desk.states[depth], desk.counts[depth]
    aimed, sure = _likeliest(table, desk, depth, start, stop, mass)
    best, weapons = (aimed, 0, 0), armed(table, state)
    if not weapons and (sure or not can_look(table, state)):
        return best
    live = hulls = (0, 0)
    for square in range(len(counts)):
        live = either(live, single(square)) if counts[square] else live
    for index in range(start, stop):
        hulls = either(hulls, bits(table.hulls[desk.order[index]]))
    least = np.inf
    for index in range(-1, len(table.moves)):
        move = best if index < 0 else move_at(table, index)
        effect = effect_of(table, move)
        if effect == LOOK:
            worth_trying = stop - start > 1
        else:
            worth_trying = weapons and some(both(move[0], hulls if effect == SINK else live))
        if index < 0 or (worth_trying and in_hand(table, state, move[1])):
            turns = _promise(table, desk, shares, depth, start, stop, mass, move)
            if turns < least - 1e-9:
                best, least = move, turns
    return best


@helper
def _likeliest(
    table: Table, desk: Desk, depth: int, start: int, stop: int, mass: int
) -> tuple[Bits, bool]:
    """The bomb or the volley, and whether it is sure to hit."""
    counts, bombed = desk.counts[depth], bits(desk.states[depth])
    aimed, gambles, sure = (0, 0), (0, 0), False
    for shot in range(table.volley):
        if shot:  # The later bombs of a volley are mostly for the fleets that the earlier miss.
            counts = desk.counts[depth + 1]
            for square in range(len(counts)):
                counts[square] = 0
            for index in range(start, stop):
                hull = table.hulls[desk.order[index]]
                weight = hull[WEIGHT] * (1 if some(both(bits(hull), gambles)) else 4)
                add_to_each(counts, without(bits(hull), either(bombed, aimed)), weight)
            desk.work_left[0] -= 25 * (stop - start)
        most = 0
        for square in range(len(counts)):  # With the square in its low bits, this is SIMD.
            most = max(most, counts[square] << 8 | square)
        desk.work_left[0] -= 40
        if most >> 8:
            best = most & 255
            aimed = either(aimed, single(best))
            if desk.counts[depth, best] == mass:
                sure = True
            else:
                gambles = either(gambles, single(best))
    return aimed, sure


@helper
def _promise(
    table: Table,
    desk: Desk,
    shares: Array,
    depth: int,
    start: int,
    stop: int,
    mass: int,
    move: Move,
) -> float:
    """Roughly the turns to come with this move, less a constant. Infinite if it does nothing."""
    state, then = desk.states[depth], desk.states[depth + 1]
    bombed, turns, hits, weapons = bits(state), 0.0, 0, armed(table, state)
    for index in range(start, stop):
        fleet = desk.order[index]
        outcome, after = strike(table, move, fleet, bombed)
        hull = table.hulls[fleet]
        left = size(without(bits(hull), after))
        needed = 0.0 if table.again_on_hit else left / table.volley
        if weapons and needed:
            advance(table, move, fleet, after, state, then)
            needed -= _saving(table, desk, fleet, then)
        turns += hull[WEIGHT] * (turns_taken(table, fleet, bombed, after) + needed)
        hits += hull[WEIGHT] * (size(without(bits(hull), bombed)) - left)
        desk.outcomes[index] = outcome % OUTCOMES
        shares[desk.outcomes[index]] += hull[WEIGHT]
    told = 0.0
    for index in range(start, stop):
        share = shares[desk.outcomes[index]]
        if share:
            told -= 0.0 if share == mass else share * np.log2(np.float32(share / mass))
            shares[desk.outcomes[index]] = 0
    desk.work_left[0] -= 30 + (stop - start) * (60 if weapons else 15)
    return (turns - told / table.rate - _EAGERNESS * hits) / mass if hits or told else np.inf


@helper
def _saving(table: Table, desk: Desk, fleet: int, state: Array) -> float:
    """Roughly the turns that the weapons left would save, if the fleet were known."""
    ships, unhit, saved, points = table.fleets[fleet], desk.unhit, 0, state[POINTS]
    for slot in range(len(ships)):
        unhit[slot] = size(without(bits(table.ships[ships[slot]]), bits(state)))
    for ability in range(1, len(table.abilities)):
        cost = table.abilities[ability, COST]
        for _ in range(0 if table.abilities[ability, EFFECT] == LOOK else state[USES + ability]):
            prey = most = 0
            for slot in range(len(ships)):
                gain = min(unhit[slot], table.gains[ability, ships[slot]])
                if gain > most:
                    prey, most = slot, gain
            if most <= table.volley or points < cost:
                break
            unhit[prey] -= most
            saved, points = saved + most - table.volley, points - cost
    return saved / table.volley
