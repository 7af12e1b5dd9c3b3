"""The few most promising ways to use each ability."""

from functools import lru_cache

import numpy as np

from battleship.board import Board, Shape, Squares
from battleship.board.squares import rectangle, square_at
from battleship.computer.belief.fleets import as_aims
from battleship.computer.belief.ship_table import overlaps
from battleship.computer.choice.questions import area_question, stock_questions
from battleship.computer.choice.worth import Option, Scales
from battleship.computer.kernels.jit import Array
from battleship.game import Intel, Scan
from battleship.rules import BOMB, INTEL, Reports, Scanner, Weapon

_MOST_LOOKUPS = 4_000_000
_LEAST_BITS = 0.05
_ALIKE = 0.85


class Search:
    """`breadth` is how many rectangles are climbed, and scales how many aims are tried."""

    def __init__(self, scales: Scales, breadth: int, rng: np.random.Generator) -> None:
        self.scales, self.belief, self.view = scales, scales.belief, scales.view
        self.usable, self.weapons, self.scanners = scales.usable, scales.weapons, scales.scanners
        self._breadth, self._rng = breadth, rng

    def best(self) -> Option:
        """As the first of `options`, but it skips whatever cannot beat the best so far."""
        best = max(self._all_attacks(1), key=_worth)
        for scanner in self.scanners:
            best = max([best, *self.scans(scanner)], key=_worth)
        if best.worth < 1 / self.scales.rate:
            best = max([best, *self.questions()], key=_worth)
        return best

    def options(self, bombs: int) -> list[Option]:
        """The best first, with that many plain bombs among them."""
        looks = [option for scanner in self.scanners for option in self.scans(scanner)]
        looks += self.questions()
        return sorted([*self._all_attacks(bombs), *looks], key=_worth, reverse=True)

    def bombs(self, count: int) -> list[Option]:
        """The best few bombs, or the one best salvo."""
        # Ties, as on an empty board, fall differently in every game.
        worth = self.scales.bombs + 1e-6 * self._rng.random(len(self.scales.bombs))
        if self.view.bombs > 1:
            return self.scales.attacks(BOMB, [self._salvo(worth)])
        best, *others = np.argsort(-worth)[:count].tolist()
        return [self.scales.bomb(each) for each in [best, *(s for s in others if worth[s] > 0)]]

    def attacks(self, weapon: Weapon) -> list[Option]:
        belief, promise = self.belief, np.maximum(self.scales.bombs, 0)
        if weapon.sinks and not self.scales.admiral.first:
            promise += belief.spread(belief.shares * belief.unhit)
        targets = self.view.targets(weapon)
        sets = self._shortlist(weapon.shape, promise, 3 * self._breadth)
        sets = [squares for squares in sets if squares & targets]
        options = self.scales.attacks(weapon, sets, keep=3) if sets else []
        return [option for option in options if option.chance > 0 or option.admiral > 0]

    def scans(self, scanner: Scanner) -> list[Option]:
        if scanner.shape is None:
            areas = self._rectangles(scanner.reports, self.view.rules.board.squares, 1)
            options = [self.scales.look(Scan(scanner.name, area), bits) for area, bits in areas]
        else:
            chances = self.belief.chances
            sets = self._shortlist(scanner.shape, chances * (1 - chances), 20 * self._breadth)
            options = self.scales.scans(scanner, sets)
        return _telling(options)

    def questions(self) -> list[Option]:
        """Whether an area holds an unhit square or, where places are barred, a stock question."""
        if INTEL not in self.usable:
            return []
        context = self.view.intel_context
        if not context.setting.places:
            return _telling(self.scales.questions(stock_questions(context)))
        return _telling(
            [
                self.scales.look(Intel(area_question(area, self.view)), bits, chance)
                for area, bits in self._rectangles(Reports.ANY, self.view.targets(BOMB), 2)[:1]
                for chance in [self.belief.chance_within(area)]
            ]
        )

    def varied_questions(self) -> list[Option]:
        """Good questions of all sorts, the best first, no two of which ask much the same."""
        if INTEL not in self.usable:
            return []
        stock = self.scales.questions(stock_questions(self.view.intel_context))
        options = sorted(_telling([*self.questions(), *stock]), key=_worth, reverse=True)[:16]
        asked = [each.action.question for each in options if isinstance(each.action, Intel)]
        answers, kept = self.belief.answers(asked), list[int]()
        for index, row in enumerate(answers):
            if all(1 - _ALIKE < np.mean(row == answers[other]) < _ALIKE for other in kept):
                kept.append(index)
        return [options[index] for index in kept]

    def _all_attacks(self, bombs: int) -> list[Option]:
        specials = [option for weapon in self.weapons for option in self.attacks(weapon)]
        return self.bombs(bombs) + specials

    def _salvo(self, worth: Array) -> Squares:
        """Each bomb goes where it adds most, given that the others will find what they cover."""
        belief, aimed = self.belief, 0
        shares, taken = belief.shares, ~belief.unbombed
        for _ in range(self.view.bombs):
            unclaimed = np.minimum(belief.spread(shares) / np.maximum(belief.chances, 1e-9), 1)
            gain = worth if self.scales.admiral.first else (unclaimed + 1e-3) * worth
            square = int(np.argmax(np.where(taken, -np.inf, gain)))
            taken[square], aimed = True, aimed | 1 << square
            covered = overlaps(belief.ships, [1 << square])[0] > 0
            shares = np.where(covered, shares * belief.chances[square] ** 0.5, shares)
        return aimed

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
        best = sorted(found, key=found.__getitem__, reverse=True)[:2]
        return [(rectangle(square_at(*box[:2]), square_at(*box[2:])), found[box]) for box in best]


def _worth(option: Option) -> float:
    return option.worth


def _telling(options: list[Option]) -> list[Option]:
    return [option for option in options if option.bits > _LEAST_BITS]


@lru_cache(maxsize=32)
def _placements(shape: Shape, board: Board) -> tuple[tuple[Squares, ...], Array]:
    sets = shape.placements(board)
    return sets, as_aims(sets)
