"""The best play on a tiny board, by putting every action to the referee for every fleet."""

from collections import defaultdict
from itertools import combinations, combinations_with_replacement
from math import inf

from battleship.board.squares import each, rectangle, set_of
from battleship.mechanics.turns.points import purse
from tests.computer.support import all_fleets, expert_weight, fitting


class BruteForce:
    def __init__(self, game):
        self.view, self.rules, self._known = game.view(0), game.rules, {}
        self._fleets = fitting(game, all_fleets(game.rules))
        self._weights = [expert_weight(fleet, game.rules) for fleet in self._fleets]

    def turns(self):
        """For each legal action, the turns to come on average if the best play follows it."""
        group, sides = tuple(range(len(self._fleets))), (self.view.own, self.view.enemy)
        return {
            action: self._after(group, action, *sides) / sum(self._weights)
            for action in self._actions(*sides)
        }

    def _actions(self, own, enemy):
        board = self.rules.board
        for name, ability in self.view.abilities.items():
            if ability.refusal(own):
                continue
            if name == "bomb":
                squares = each(board.water & ~enemy.bombed)
                volleys = combinations(squares, ability.aim.size(own, enemy))
                yield from (ability.at(set_of(volley)) for volley in volleys)
            elif ability.aim.style == "rectangle":
                corners = combinations_with_replacement(each(board.squares), 2)
                yield from map(ability.at, sorted({rectangle(*pair) for pair in corners}))
            else:
                targets = ability.effect.targets(enemy)
                yield from (aim for aim in ability.options(board) if aim.squares & targets)

    def _best(self, group, own, enemy):
        key = group, enemy.bombed, enemy.shown, own.points, tuple(own.uses.values())
        if key not in self._known:
            self._known[key] = inf  # A look that tells nothing comes straight back here.
            actions = self._actions(own, enemy)
            self._known[key] = min(self._after(group, action, own, enemy) for action in actions)
        return self._known[key]

    def _after(self, group, action, own, enemy):
        ability, told, total = self.view.abilities[action.name], defaultdict(list), 0
        for fleet in group:
            told[ability.outcome(action, self._fleets[fleet], own, enemy)].append(fleet)
        for report, fleets in told.items():
            mine, theirs = own.copy(), enemy.copy()
            again = report.enter(mine, theirs) and self.rules.again_on_hit
            for cost in ability.costs:
                cost.pay(action.name, mine)
            if income := purse(self.rules.sides[0]):
                mine.points += income.per_turn + income.per_hit * (theirs.damage - enemy.damage)
            afloat = tuple(f for f in fleets if self._fleets[f].squares & ~theirs.bombed)
            total += sum(self._weights[f] for f in fleets if not (again and f in afloat))
            total += self._best(afloat, mine, theirs) if afloat else 0
        return total
