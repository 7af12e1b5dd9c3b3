"""The few most promising ways to use each ability."""

from collections.abc import Iterator

import numpy as np

from battleship.board import Squares
from battleship.board.squares import rectangle, square_at
from battleship.computer.belief.outcomes import (
    COUNTS,
    best_rectangles,
    every_aim,
    has_kernel,
    paths,
)
from battleship.computer.belief.ship_table import overlaps
from battleship.computer.choice.questions import area_question, stock_questions
from battleship.computer.choice.worth import Option, Valuer
from battleship.computer.kernels.jit import Array
from battleship.mechanics import BOMB, INTEL, Ability, Intel
from battleship.mechanics.facts import Holds

_MOST_LOOKUPS = 4_000_000
_LEAST_BITS = 0.05
_ALIKE = 0.85


class Search:
    """`breadth` is how many rectangles are climbed, and scales how many aims are tried."""

    def __init__(self, valuer: Valuer, breadth: int, rng: np.random.Generator) -> None:
        self.valuer, self.belief, self.view = valuer, valuer.belief, valuer.view
        self.aimed = [ability for ability in valuer.abilities if ability.name != INTEL]
        self.may_ask = len(self.aimed) < len(valuer.abilities)
        self._breadth, self._rng = breadth, rng

    def best(self) -> Option:
        """As the first of `options`, but it skips questions if none could beat the rest."""
        best = max([*self.bombs(1), *self._specials()], key=_worth)
        return (
            best
            if best.worth > 1 / self.valuer.rate
            else max([best, *self.questions()], key=_worth)
        )

    def options(self, bombs: int) -> list[Option]:
        """The best first, with that many plain bombs among them."""
        options = [*self.bombs(bombs), *self._specials(), *self.questions()]
        return sorted(options, key=_worth, reverse=True)

    def bombs(self, count: int) -> list[Option]:
        """The best few bombs, or the one best salvo."""
        # Ties, as on an empty board, fall differently in every game.
        worth = self.valuer.bombs + 1e-6 * self._rng.random(len(self.valuer.bombs))
        if self.view.bombs > 1:
            return [self.valuer.weigh(self.view.abilities[BOMB].at(self._salvo(worth)))]
        best, *others = np.argsort(-worth)[:count].tolist()
        return [self.valuer.bomb(each) for each in [best, *(s for s in others if worth[s] > 0)]]

    def uses(self, ability: Ability) -> list[Option]:
        """The best few ways to aim a weapon or a scan, leaving out those that achieve nothing."""
        belief, valuer, effect = self.belief, self.valuer, ability.effect
        if ability.aim.style != "rectangle":
            actions, aims = every_aim(ability, belief.board)
            order = np.argsort(-self._promise(ability)[aims].sum(axis=1))
            order, targets = (
                order[: self._shortlist(ability, aims.shape[1])],
                self.view.targets(ability),
            )
            legal = [each for each in order.tolist() if actions[each].squares & targets]
            options = (
                valuer.aimed(ability, [actions[i] for i in legal], aims[legal]) if legal else []
            )
        elif effect.measure in COUNTS:
            areas = best_rectangles(belief, effect.measure, belief.board.squares, 1, self._boxes())
            options = [valuer.look(ability.at(area), areas[area]) for area in list(areas)[:2]]
        else:
            boxes = self._boxes().tolist()
            tried = [
                ability.at(rectangle(square_at(*box[:2]), square_at(*box[2:]))) for box in boxes
            ]
            options = valuer.aimed(ability, tried, paths(ability, tried))
        return (
            [o for o in options if o.chance or o.admiral] if effect.damages else _telling(options)
        )

    def questions(self) -> list[Option]:
        """Whether an area holds an unhit square or, where places are barred, a stock question."""
        if not self.may_ask:
            return []
        context = self.view.intel_context
        if not context.setting.places:
            return _telling(self.valuer.questions(stock_questions(context)))
        areas = best_rectangles(self.belief, "any", self.belief.targets, 2, self._boxes())
        area, bits = next(iter(areas.items()))
        chance = self.belief.chance_of([Holds(area & self.belief.targets, 1, None)])
        return _telling([self.valuer.look(Intel(area_question(area, self.view)), bits, chance)])

    def varied_questions(self) -> list[Option]:
        """Good questions of all sorts, the best first, no two of which ask much the same."""
        if not self.may_ask:
            return []
        stock = self.valuer.questions(stock_questions(self.view.intel_context))
        options = sorted(_telling([*self.questions(), *stock]), key=_worth, reverse=True)[:16]
        asked = [each.action.question for each in options if isinstance(each.action, Intel)]
        answers, kept = self.belief.answers(asked), list[int]()
        for index, row in enumerate(answers):
            if all(1 - _ALIKE < np.mean(row == answers[other]) < _ALIKE for other in kept):
                kept.append(index)
        return [options[index] for index in kept]

    def _specials(self) -> Iterator[Option]:
        return (option for ability in self.aimed for option in self.uses(ability))

    def _salvo(self, worth: Array) -> Squares:
        """Each bomb goes where it adds most, given that the others will find what they cover."""
        belief, aimed = self.belief, 0
        shares, taken = belief.shares, ~belief.unbombed
        for _ in range(self.view.bombs):
            unclaimed = np.minimum(belief.spread(shares) / np.maximum(belief.chances, 1e-9), 1)
            gain = worth if self.valuer.admiral.first else (unclaimed + 1e-3) * worth
            square = int(np.argmax(np.where(taken, -np.inf, gain)))
            taken[square], aimed = True, aimed | 1 << square
            covered = overlaps(belief.ships, [1 << square])[0] > 0
            shares = np.where(covered, shares * belief.chances[square] ** 0.5, shares)
        return aimed

    def _promise(self, ability: Ability) -> Array:
        """A rough worth of covering each square, by which aims are picked for a closer look."""
        belief = self.belief
        promise: Array = belief.chances * (1 - belief.chances)
        if ability.effect.damages:
            promise = np.maximum(self.valuer.bombs, 0)
        if ability.effect.sinks and not self.valuer.admiral.first:
            promise += belief.spread(belief.shares * belief.unhit)
        return promise

    def _shortlist(self, ability: Ability, size: int) -> int:
        """How many aims of that size it can afford to look at."""
        wanted = (3 if ability.effect.damages or not has_kernel(ability) else 20) * self._breadth
        return max(4, min(wanted, _MOST_LOOKUPS // (size * len(self.belief.fleets))))

    def _boxes(self) -> Array:
        """Random rectangles, as left, top, right and bottom."""
        board = self.belief.board
        corners = self._rng.random((self._breadth, 2, 2)) * (board.width, board.height)
        return np.sort(corners.astype(np.int64), axis=1).reshape(-1, 4)


def _worth(option: Option) -> float:
    return option.worth


def _telling(options: list[Option]) -> list[Option]:
    return [option for option in options if option.bits > _LEAST_BITS]
