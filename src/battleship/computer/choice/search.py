"""The few most promising ways to use each ability."""

from collections.abc import Iterable
from functools import cached_property

import numpy as np

from battleship.board.squares import rectangle, square_at
from battleship.computer.belief.outcomes import (
    COUNTS,
    best_rectangles,
    every_aim,
    has_kernel,
    paths,
)
from battleship.computer.choice.purse import Purse
from battleship.computer.choice.questions import area_question, stock_questions
from battleship.computer.choice.volleys import best_volley
from battleship.computer.choice.worth import Option, Valuer
from battleship.computer.kernels.jit import Array
from battleship.mechanics import BOMB, INTEL, Ability, Action, Intel
from battleship.mechanics.facts import Holds

_MOST_LOOKUPS = 16_000_000
_LEAST_BITS = 0.05
_ALIKE = 0.85
_RECTANGLES = 12


class Search:
    """`breadth` is how many rectangles are climbed, and scales how many aims are tried."""

    def __init__(self, valuer: Valuer, breadth: int, rng: np.random.Generator) -> None:
        self.valuer, self.belief, self.view = valuer, valuer.belief, valuer.view
        self._may_ask = any(ability.name == INTEL for ability in valuer.abilities)
        self._breadth, self._rng = breadth, rng

    def best(self) -> Option:
        """As the first of `options`, but it skips questions if none could beat the rest."""
        best = max(self.offered([*self.bombs(1), *self._specials]), key=_worth)
        if best.worth < self.valuer.bit:
            best = max([best, *self.offered(self._questions)], key=_worth)
        return best

    def options(self, bombs: int) -> list[Option]:
        """The best first, with that many plain bombs among them."""
        options = self.offered([*self.bombs(bombs), *self._specials, *self._questions])
        return sorted(options, key=_worth, reverse=True)

    def offered(self, options: Iterable[Option]) -> list[Option]:
        """Those that can be paid for now, less what their points are worth."""
        if self.view.own.points is None:
            return list(options)
        return [self._purse.charge(o) for o in options if self.view.can_use(o.action.name)]

    def weigh(self, action: Action) -> Option:
        """Any legal action, by the same measure as `options`."""
        return self.offered([self.valuer.weigh(action)])[0]

    def bombs(self, count: int) -> list[Option]:
        """The best few bombs, or the one best volley."""
        # Ties, as on an empty board, fall differently in every game.
        worth = self.valuer.bombs + 1e-6 * self._rng.random(len(self.valuer.bombs))
        if self.view.bombs > 1:
            volley = self.view.abilities[BOMB].at(best_volley(self.valuer, worth))
            return [self.valuer.weigh(volley)]
        best, *others = np.argsort(-worth)[:count].tolist()
        return [self.valuer.bomb(each) for each in [best, *(s for s in others if worth[s] > 0)]]

    def uses(self, ability: Ability) -> list[Option]:
        """The best few ways to aim a weapon or a scan, leaving out those that achieve nothing."""
        if ability.aim.style == "rectangle":
            options = self._rectangles(ability)
        else:
            options = self._shortlisted(ability)
        if ability.effect.damages:
            return [option for option in options if option.chance or option.admiral]
        return _telling(options)

    @cached_property
    def _questions(self) -> list[Option]:
        """Whether an area holds an unhit square or, where places are barred, a stock question."""
        if not self._may_ask:
            return []
        context = self.view.intel_context
        if not context.setting.places:
            return _telling(self.valuer.questions(stock_questions(context)))
        areas = best_rectangles(self.belief, "any", self.belief.targets, 2, self._boxes(), 1)
        area, bits = next(iter(areas.items()))
        chance = self.belief.chance_of([Holds(area & self.belief.targets, 1, None)])
        return _telling([self.valuer.look(Intel(area_question(area, self.view)), bits, chance)])

    def varied_questions(self) -> list[Option]:
        """Good questions of all sorts, the best first, no two of which ask much the same."""
        if not self._may_ask:
            return []
        stock = self.valuer.questions(stock_questions(self.view.intel_context))
        options = sorted(_telling([*self._questions, *stock]), key=_worth, reverse=True)[:16]
        asked = [each.action.question for each in options if isinstance(each.action, Intel)]
        answers, kept = self.belief.answers(asked), list[int]()
        for index, row in enumerate(answers):
            if all(1 - _ALIKE < np.mean(row == answers[other]) < _ALIKE for other in kept):
                kept.append(index)
        return [options[index] for index in kept]

    @cached_property
    def _specials(self) -> list[Option]:
        aimed = [ability for ability in self.valuer.abilities if ability.name != INTEL]
        return [option for ability in aimed for option in self.uses(ability)]

    @cached_property
    def _purse(self) -> Purse:
        return Purse(self.valuer, self.bombs(1)[0], [*self._specials, *self._questions])

    def _shortlisted(self, ability: Ability) -> list[Option]:
        (actions, aims), targets = every_aim(ability, self.belief.board), self.view.targets(ability)
        wanted = (3 if ability.effect.damages or not has_kernel(ability) else 20) * self._breadth
        affordable = max(4, _MOST_LOOKUPS // (aims.shape[1] * len(self.belief.fleets)))
        # Chance settles ties, as among a radar's aims, each of which covers the whole board.
        promise = self._promise(ability)[aims].sum(axis=1) + 1e-6 * self._rng.random(len(aims))
        order = np.argsort(-promise)[: min(wanted, affordable)].tolist()
        if not (legal := [each for each in order if actions[each].squares & targets]):
            return []
        return self.valuer.aimed(ability, [actions[each] for each in legal], aims[legal])

    def _rectangles(self, ability: Ability) -> list[Option]:
        belief, measure, boxes = self.belief, ability.effect.measure, self._boxes()
        if measure in COUNTS:
            # The search is exact only for straight ships with no decoys among them.
            exact = not (belief.decoys.size or belief.view.enemy.fleet_rules.bent)
            keep = 2 if exact else _RECTANGLES
            found = best_rectangles(belief, measure, belief.board.squares, 1, boxes, keep)
            if exact:
                return [self.valuer.look(ability.at(area), bits) for area, bits in found.items()]
            areas = list(found)
        else:
            areas = [rectangle(square_at(*box[:2]), square_at(*box[2:])) for box in boxes.tolist()]
        actions = [ability.at(area) for area in areas[:_RECTANGLES]]
        return self.valuer.aimed(ability, actions, paths(ability, actions, belief.board))

    def _promise(self, ability: Ability) -> Array:
        """A rough worth of covering each square, by which aims are picked for a closer look."""
        belief = self.belief
        promise: Array = belief.chances * (1 - belief.chances)
        if ability.effect.damages:
            promise = np.maximum(self.valuer.bombs, 0)
        if ability.effect.sinks and not self.valuer.admiral.first:
            promise += belief.spread(belief.shares * belief.unhit)
        return promise

    def _boxes(self) -> Array:
        """Random rectangles, as left, top, right and bottom."""
        board = self.belief.board
        corners = self._rng.random((self._breadth, 2, 2)) * (board.width, board.height)
        return np.sort(corners.astype(np.int64), axis=1).reshape(-1, 4)


def _worth(option: Option) -> float:
    return option.worth


def _telling(options: list[Option]) -> list[Option]:
    return [option for option in options if option.bits > _LEAST_BITS]
