"""The few most promising ways to use each ability."""

from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from battleship.board import Board, Shape, Squares
from battleship.board.squares import rectangle, square_at
from battleship.computer.belief import as_aims
from battleship.computer.catalogue import overlaps
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import LENGTH
from battleship.computer.questions import area_question, relevance, stock_questions
from battleship.computer.worth import P, Option, Scales
from battleship.game import Intel, Scan
from battleship.rules import BOMB, INTEL, Reports, Scanner, Weapon

_MOST_LOOKUPS = 4_000_000
_LEAST_BITS = 0.05
P.update(small=0.0, parity=0.0)


class Search:
    """`breadth` is how many rectangles are climbed, and scales how many aims are tried."""

    def __init__(
        self, scales: Scales, usable: frozenset[str], breadth: int, rng: np.random.Generator
    ) -> None:
        self.scales, self.belief, self.view = scales, scales.belief, scales.view
        self._usable, self._breadth, self._rng = usable, breadth, rng

    def best(self) -> Option:
        """As the first of `options`, but it skips whatever cannot beat the best so far."""
        best = max(self._attacks(1), key=_worth)
        for scanner in self._scanners():
            if best.worth < self._most_bits(scanner) / self.scales.rate:
                best = max([best, *self.scans(scanner)], key=_worth)
        if best.worth < 1 / self.scales.rate:
            best = max([best, *self.questions()], key=_worth)
        return best

    def options(self, bombs: int) -> list[Option]:
        """The best first."""
        scans = [option for scanner in self._scanners() for option in self.scans(scanner)]
        return sorted([*self._attacks(bombs), *scans, *self.questions()], key=_worth, reverse=True)

    def scans(self, scanner: Scanner) -> list[Option]:
        if scanner.shape is None:
            areas = self._rectangles(scanner.reports, self.view.rules.board.squares, 1)
            options = [self.scales.look(Scan(scanner.name, area), bits) for area, bits in areas]
        else:
            chances = self.belief.chances
            sets = self._shortlist(scanner.shape, chances * (1 - chances), 30 * self._breadth)
            options = self.scales.scans(scanner, sets)
        return [option for option in options if option.bits > _LEAST_BITS]

    def questions(self, *, stock: bool = False) -> list[Option]:
        """Whether any unhit square is in an area; failing that, or with `stock`, others too."""
        rules = self.view.rules
        if INTEL not in self._usable or rules.intel is None:
            return []
        options = []
        if rules.intel.places:
            areas = self._rectangles(Reports.ANY, self.view.targets(BOMB), 2)
            for area, bits in areas[: 3 if stock else 1]:
                options.append(self.scales.look(Intel(area_question(area, rules.board)), bits))
        if stock or not rules.intel.places:
            questions = stock_questions(self.view.intel_context)
            told = relevance(self.belief, self.belief.answers(questions)).tolist()
            options += map(self.scales.look, map(Intel, questions), told)
        return [option for option in options if option.bits > _LEAST_BITS]

    def _scanners(self) -> list[Scanner]:
        return [scanner for scanner in self.view.rules.scans if scanner.name in self._usable]

    def _most_bits(self, scanner: Scanner) -> float:
        fleet = self.view.rules.fleet
        most = {Reports.ANY: 1, Reports.SHIPS: fleet.max_ships, Reports.SQUARES: fleet.max_squares}
        return min(float(np.log2(most[scanner.reports] + 1)), self.belief.doubt + 1)

    def _attacks(self, bombs: int) -> Iterator[Option]:
        yield from self._salvos() if self.view.bombs > 1 else self._bombs(bombs)
        for weapon in self.view.rules.weapons:
            if weapon.name in self._usable:
                yield from self.attacks(weapon)

    def attacks(self, weapon: Weapon) -> list[Option]:
        belief = self.belief
        promise = np.maximum(self.scales.bombs(), 0)
        if weapon.sinks and not self.scales.admiral_first:
            promise += belief.spread(belief.shares * belief.unhit)
        sets = self._shortlist(weapon.shape, promise, 4 * self._breadth)
        targets = self.view.targets(weapon)
        sets = [squares for squares in sets if squares & targets]
        options = self.scales.attacks(weapon, sets) if sets else []
        return [option for option in options if option.hits > 0 or option.admiral > 0]

    def _bombs(self, count: int) -> list[Option]:
        worth = self.scales.bombs()
        # Ties, as on an empty board, fall differently in every game.
        worth += 1e-6 * self._rng.random(len(worth))
        squares = np.argsort(-worth)[:count].tolist()
        return [self.scales.bomb(square) for square in squares if worth[square] > -0.5]

    def _salvos(self) -> list[Option]:
        """Each bomb goes where it adds most, given that the others will find what they cover."""
        belief, aimed = self.belief, 0
        shares, worth = belief.shares, self.scales.bombs()
        taken = ~belief.unbombed
        for _ in range(self.view.bombs):
            kept = belief.spread(shares) / np.maximum(belief.chances, 1e-9)
            gain = worth if self.scales.admiral_first else np.minimum(kept, 1) * worth
            square = int(np.argmax(np.where(taken, -np.inf, gain + 1e-6 * worth)))
            taken[square], aimed = True, aimed | 1 << square
            covered = overlaps(belief.ships, [1 << square])[0] > 0
            shares = np.where(covered, shares * belief.chances[square] ** 0.5, shares)
        return self.scales.attacks(BOMB, [aimed])

    def _shortlist(self, shape: Shape, promise: Array, count: int) -> list[Squares]:
        sets, aims = _placements(shape, self.belief.board)
        count = max(4, min(count, _MOST_LOOKUPS // (shape.size * len(self.belief.fleets))))
        return [sets[index] for index in np.argsort(-promise[aims].sum(axis=1))[:count].tolist()]

    def _rectangles(
        self, reports: Reports, counted: Squares, least_area: int
    ) -> list[tuple[Squares, float]]:
        board = self.belief.board
        corners = self._rng.random((self._breadth, 2, 2)) * (board.width, board.height)
        starts = np.sort(corners.astype(np.int64), axis=1).reshape(-1, 4)
        boxes, bits = self.belief.rectangles(reports, counted, least_area, starts)
        found = dict(zip(map(tuple, boxes.tolist()), bits.tolist(), strict=True))
        best = sorted(found, key=found.__getitem__, reverse=True)[:3]
        return [(rectangle(square_at(*box[:2]), square_at(*box[2:])), found[box]) for box in best]


def _worth(option: Option) -> float:
    return option.worth


@lru_cache(maxsize=32)
def _placements(shape: Shape, board: Board) -> tuple[tuple[Squares, ...], Array]:
    sets = shape.placements(board)
    return sets, as_aims(sets)
