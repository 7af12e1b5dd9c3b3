"""A Gibbs sampler over fleets: lift one ship, weigh every place it could go, and draw one.

Evidence is a list of tallies, each a sum over the fleet's ships that must lie within bounds, and a
program for whatever is not such a sum. The chain may break evidence at a price, which lets it pass
between fleets that no single move joins; only fleets that break nothing are kept. Each price, in
bits, adapts until its evidence is broken only now and then.

The inner loops run over unsigned indices and narrow integers so that they compile to SIMD.
"""

from typing import NamedTuple

import numpy as np

from battleship.computer.kernels.jit import Array, helper, kernel
from battleship.computer.kernels.ships import LEFT, LENGTH, RIGHT, SIDE, distance, runs, sides
from battleship.computer.kernels.truth import Program, execute

BLOCK = 32
"""Each kind's ships are padded to a multiple of this, so that no loop has a slow remainder."""

_BLOCKED = 64  # What a ship adds to the `crowd` of a place that it forbids; a neighbour adds 1.
_DEAREST = 24.0
_MOST_BITS = 60


class Problem(NamedTuple):
    ships: Array
    box: Array
    """The same again, as 16-bit numbers."""
    weights: Array
    starts: Array
    """Where each kind of ship starts in the table, and where the last ends."""
    kinds: Array
    """For each slot that is redrawn, the range of kinds that it may hold."""
    design: Array
    """The weight of a fleet by its number of ships, of squares, and their unevenness."""
    tallies: Array
    low: Array
    high: Array
    cheapest: Array
    berths: Array
    """The least `distance` that each ship needs. Between two, the smaller of theirs holds."""
    leniency: float
    """About how much evidence a fleet breaks, on average, once the prices have settled."""
    contact: float
    """The weight of a fleet in which ships touch, against one in which none do."""
    near: int
    """The greatest `distance` at which two ships count as touching."""


class Chain(NamedTuple):
    fleet: Array
    """The ship in each slot. Slots past those that are redrawn hold ships known for certain."""
    prices: Array
    """For each tally, then for each of the program's questions."""
    sums: Array
    shadows: Array
    """For each slot, what its ship adds to the `crowd` of each place."""
    crowd: Array
    costs: Array
    """For each slot, the price of each ship there, less the price of leaving the slot empty."""
    costed: Array
    """For each slot and tally, the other ships' sum and the price that `costs` now reflects."""
    odds: Array
    kind_odds: Array
    seen: Array
    """For each slot, the summed chances of its ships in fleets that fit."""


@kernel
def run(
    problem: Problem,
    program: Program,
    chain: Chain,
    dice: Array,
    pace: float,
    fleets: Array,
    broken: Array,
) -> None:
    """Make a sweep for each row of `dice`, and note its fleet and how much evidence that breaks."""
    fleet, lengths = chain.fleet, problem.ships[LENGTH]
    for ship in range(len(chain.crowd)):
        chain.crowd[ship] = 0
    for tally in range(len(chain.sums)):
        chain.sums[tally] = 0
    count = squares = powers = contacts = 0
    for slot, ship in enumerate(fleet):
        _cast_shadow(problem, chain, slot)
        contacts += _shift(problem, chain, slot, 1)
        count, squares = count + (lengths[ship] > 0), squares + lengths[ship]
        powers += lengths[ship] ** 2
    for sweep in range(len(dice)):
        for slot in range(len(problem.kinds)):
            old = fleet[slot]
            contacts -= _shift(problem, chain, slot, -1)
            count, squares = count - (lengths[old] > 0), squares - lengths[old]
            powers -= lengths[old] ** 2
            vacant = _reprice(problem, chain, slot)
            total = _weigh(problem, chain, slot, count, squares, powers, contacts)
            new = _draw(problem, chain, slot, total * dice[sweep, slot, 0])
            if len(program.results) == 0:
                _credit(problem, chain, slot, vacant, total)
                fleet[slot] = new
            elif new != old:
                _propose(problem, program, chain, slot, new, dice[sweep, slot, 1])
            new = fleet[slot]
            if new != old:
                _cast_shadow(problem, chain, slot)
            contacts += _shift(problem, chain, slot, 1)
            count, squares = count + (lengths[new] > 0), squares + lengths[new]
            powers += lengths[new] ** 2
        broken[sweep] = _adapt(problem, program, chain, pace)
        for slot in range(len(fleet)):
            fleets[sweep, slot] = fleet[slot]
            if broken[sweep] == 0:
                # This is all the credit that certain ships get, and any ship under a program.
                chain.seen[slot, fleet[slot]] += 1e-3


@helper
def _cast_shadow(problem: Problem, chain: Chain, slot: int) -> None:
    ship, shadow = int(np.uint32(chain.fleet[slot])), chain.shadows[slot]
    box, berths, short = problem.box, problem.berths, np.int16
    berth, blocked, near = berths[ship], short(_BLOCKED), short(problem.near)
    kept = short(0)  # The first pass overwrites the old shadow.
    for its in runs(box):
        if box[its + LEFT, ship] <= box[its + RIGHT, ship]:
            run = sides(box, ship, its)
            for theirs in runs(box):
                for other in range(len(shadow)):
                    gap, least = distance(run, sides(box, other, theirs)), min(berth, berths[other])
                    touches = short((gap <= near) & (least >= SIDE))  # A decoy touches nothing.
                    cast = blocked if gap < least else touches
                    shadow[other] = short(shadow[other] & kept) + cast
                kept = short(-1)


@helper
def _shift(problem: Problem, chain: Chain, slot: int, sign: int) -> int:
    """Put a slot's ship on the board (1) or lift it (-1). Return how often it touches others."""
    ship, crowd, shadow = chain.fleet[slot], chain.crowd, chain.shadows[slot]
    if ship == 0:
        return 0
    before = crowd[ship]
    for other in range(len(crowd)):
        crowd[other] += np.int16(sign) * shadow[other]
    for tally in range(len(chain.sums)):
        chain.sums[tally] += sign * problem.tallies[tally, ship]
    return int((before if sign > 0 else crowd[ship]) % _BLOCKED)


@helper
def _excess(value: int, low: int, high: int) -> np.int16:
    return max(np.int16(low - value), np.int16(value - high), np.int16(0))


@helper
def _reprice(problem: Problem, chain: Chain, slot: int) -> int:
    """Bring the slot's costs up to date. Return the price of leaving it empty."""
    costs, costed, vacant = chain.costs[slot], chain.costed[slot], 0
    start, stop = problem.starts[problem.kinds[slot, 0]], problem.starts[problem.kinds[slot, 1]]
    for tally in range(len(chain.sums)):
        low, high, adds = problem.low[tally], problem.high[tally], problem.tallies[tally]
        rest, price = chain.sums[tally], np.int16(chain.prices[tally])
        old_rest, old_price = costed[tally, 0], costed[tally, 1]
        empty = price * _excess(rest, low, high)
        vacant += int(empty)
        if rest != old_rest or price != old_price:
            offset = old_price * _excess(old_rest, low, high) - empty
            for ship in range(start, stop):
                now = price * _excess(rest + adds[ship], low, high)
                costs[ship] += now - old_price * _excess(old_rest + adds[ship], low, high) + offset
            costed[tally, 0], costed[tally, 1] = rest, price
    return vacant


@helper
def _halved(times: int) -> np.float32:
    """2 to the power of `-times`, written straight into the exponent."""
    bounded = min(max(np.int32(times), np.int32(-_MOST_BITS)), np.int32(_MOST_BITS))
    return np.int32((127 - bounded) << 23).view(np.float32)


@helper
def design_weight(problem: Problem, count: int, squares: int, powers: int) -> float:
    """`powers` is the sum of the ships' lengths, each squared."""
    uneven = problem.design.shape[2] - 1
    if uneven and count:
        mean = np.int64(np.uint32(squares) // np.uint32(count))
        least = (2 * mean + 1) * squares - count * mean * (mean + 1)
        uneven = min(uneven, (powers - least) >> 1)
    weight: float = problem.design[count, squares, uneven]
    return weight


@helper
def _weigh(
    problem: Problem, chain: Chain, slot: int, count: int, squares: int, powers: int, contacts: int
) -> float:
    """Fill in the odds of each ship for the slot, given the others. Return their total."""
    costs, crowd, odds, weights = chain.costs[slot], chain.crowd, chain.odds, problem.weights
    present, single = costs[chain.fleet[slot]], np.float32
    touching = single(1 if contacts else problem.contact)
    odds[0] = _halved(-present)
    total, rest = float(odds[0]), design_weight(problem, count, squares, powers)
    for kind in range(problem.kinds[slot, 0], problem.kinds[slot, 1]):
        start, stop = problem.starts[kind], problem.starts[kind + 1]
        length, mass, scale = problem.ships[LENGTH, start], single(0), 0.0
        if squares + length < problem.design.shape[1]:
            ships = count + (length > 0)
            scale = design_weight(problem, ships, squares + length, powers + length**2) / rest
            for ship in range(start, stop):
                room = touching if crowd[ship] else single(1)
                room = room if crowd[ship] < _BLOCKED else single(0)
                odds[ship] = each = weights[ship] * room * _halved(costs[ship] - present)
                mass += each
        chain.kind_odds[kind, 0], chain.kind_odds[kind, 1] = scale * mass, scale
        total += scale * float(mass)
    return total


@helper
def _draw(problem: Problem, chain: Chain, slot: int, point: float) -> int:
    for kind in range(problem.kinds[slot, 0], problem.kinds[slot, 1]):
        if point < chain.kind_odds[kind, 0]:
            point /= chain.kind_odds[kind, 1]
            for block in range(problem.starts[kind] // BLOCK, problem.starts[kind + 1] // BLOCK):
                odds, mass = chain.odds[block * BLOCK :], np.float32(0)
                for ship in range(
                    BLOCK
                ):  # Summing a block is SIMD, and stepping through it is not.
                    mass += odds[ship]
                if point >= mass:
                    point -= mass
                    continue
                for ship in range(BLOCK):
                    point -= odds[ship]
                    if point < 0:
                        return int(np.int64(block * BLOCK + ship))
            return int(chain.fleet[slot])  # Rounding left a sliver over.
        point -= chain.kind_odds[kind, 0]
    return 0


@helper
def _credit(problem: Problem, chain: Chain, slot: int, vacant: int, total: float) -> None:
    """Count every ship that would have fitted, by its chance: far less noisy than the one drawn."""
    seen, costs, odds, fits = chain.seen[slot], chain.costs[slot], chain.odds, np.int16(-vacant)
    if vacant == 0:
        seen[0] += odds[0] / total
    for kind in range(problem.kinds[slot, 0], problem.kinds[slot, 1]):
        if chain.kind_odds[kind, 0] > total * 1e-7:
            share = np.float32(chain.kind_odds[kind, 1] / total)
            for ship in range(problem.starts[kind], problem.starts[kind + 1]):
                seen[ship] += odds[ship] * (share if costs[ship] == fits else np.float32(0))


@helper
def _fines(problem: Problem, program: Program, chain: Chain) -> float:
    execute(program, problem.ships, chain.fleet)
    fines = 0.0
    for question in range(len(program.results)):
        if not program.registers[program.results[question]]:
            fines += chain.prices[len(chain.sums) + question]
    return fines


@helper
def _propose(
    problem: Problem, program: Program, chain: Chain, slot: int, ship: int, die: float
) -> None:
    """The draw knew nothing of the program, so a Metropolis test takes it or leaves it."""
    old, before = chain.fleet[slot], _fines(problem, program, chain)
    chain.fleet[slot] = ship
    if die >= 2.0 ** (before - _fines(problem, program, chain)):
        chain.fleet[slot] = old


@helper
def _adapt(problem: Problem, program: Program, chain: Chain, pace: float) -> int:
    """Raise the price of what is broken and ease the rest. Return how much is broken."""
    execute(program, problem.ships, chain.fleet)
    prices, tallies, count = chain.prices, len(chain.sums), 0
    tolerated = problem.leniency / (len(prices) + 3)
    for each in range(len(prices)):
        if each < tallies:
            broken = not problem.low[each] <= chain.sums[each] <= problem.high[each]
        else:
            broken = not program.registers[program.results[each - tallies]]
        price = prices[each] + pace * (broken - tolerated)
        prices[each] = min(max(price, problem.cheapest[each]), _DEAREST)
        count += broken
    return count
