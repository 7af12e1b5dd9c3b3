"""Spending points: each is worth what it would gain in the best use that it could be saved for."""

from collections.abc import Sequence
from dataclasses import replace

from battleship.computer.choice.worth import Option, Valuer

_OCCASIONS = 0.4
"""The share of turns on which any one ability could be put to good use."""
_IMPATIENCE = 0.85
"""A gain now is surer than one saved for."""


class Purse:
    """`plain` is the best bomb, and `options` the best uses of all else, affordable or not."""

    def __init__(self, valuer: Valuer, plain: Option, options: Sequence[Option]) -> None:
        self._abilities, reserves = valuer.view.abilities, valuer.reserves
        priced = [a for a in valuer.abilities if 0 < a.cost <= reserves.budget]
        gains = {ability.name: reserves.of(ability) for ability in priced}
        for option in options:
            if (name := option.action.name) in gains:
                gains[name] = max(gains[name], option.worth + option.reserve - plain.worth)
        # The budget goes to the best bargains first. The one at which it runs out sets the price.
        budget, self._turns_a_point = reserves.budget, 0.0
        for ability in sorted(priced, key=lambda ability: -gains[ability.name] / ability.cost):
            uses = valuer.view.own.uses[ability.name]
            occasions = max(1.0, _OCCASIONS * reserves.turns)
            budget -= ability.cost * (occasions if uses is None else min(uses, occasions))
            if budget < 0:
                self._turns_a_point = _IMPATIENCE * gains[ability.name] / ability.cost
                break

    def charge(self, option: Option) -> Option:
        """The same, less what its points are worth, where that is more than it has paid already."""
        more = self._abilities[option.action.name].cost * self._turns_a_point - option.reserve
        if more <= 0:
            return option
        return replace(option, worth=option.worth - more, reserve=option.reserve + more)
