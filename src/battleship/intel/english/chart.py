"""Every way to read a row of words, found within a counted amount of work.

It is a memoised top-down parser that works out meanings as it goes, so nonsense is dropped early
and equal meanings are merged. Lark's Earley parser can do neither, nor be stopped by a count.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from battleship.intel.english.patterns import Grammar, Rule, State
from battleship.text.refusal import Refusal

_MAX_DEPTH = 160
_ACTION_STEPS = 6
_MAX_COST = 10
"""Dearer readings lean on too many guesses about missing words."""
_MARGIN = 2
"""A reading is dropped when another of the same words is cheaper by more than this."""

_Arguments = tuple[tuple[str, Any], ...]


class Span(NamedTuple):
    """A phrase. Its meaning is a Refusal if any part of it is understood but not allowed."""

    end: int
    meaning: Any
    cost: int = 0


class OutOfWork(Exception):
    """The budget is spent."""


@dataclass
class Budget:
    steps: int

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfWork


class Chart:
    def __init__(
        self,
        grammar: Grammar,
        words: Sequence[frozenset[str]],
        leaves: Mapping[tuple[str, int], list[Span]],
        scope: object,
        budget: Budget,
    ) -> None:
        """Each of `words` is the set of grammar words that one typed word may stand for."""
        self.grammar = grammar
        self.words = [*words, frozenset[str]()]
        for category, start in leaves:
            self.words[start] |= {f"<{category}>"}
        self.known = dict(leaves)
        self.scope = scope
        self.budget = budget
        self.reached = 0
        """How many words from the start could be made sense of."""

    def spans(self, category: str, start: int, depth: int = 0) -> list[Span]:
        """Every phrase of a category that begins at this word."""
        found = self.known.get((category, start))
        if found is None:
            if depth > _MAX_DEPTH:
                raise OutOfWork
            found = self.known[category, start] = self._search(category, start, depth + 1)
        return found

    def _search(self, category: str, start: int, depth: int) -> list[Span]:
        words, starts, first = self.words, self.grammar.starts, self.grammar.first
        followers = self.grammar.followers.get(category)
        cheapest: dict[tuple[int, Any], int] = {}
        paths: list[tuple[State, int, _Arguments, int]] = [(starts[category], start, (), 0)]
        while paths:
            state, at, arguments, cost = paths.pop()
            steps = 1 + len(state.phrases) // 4
            self.reached = max(self.reached, at)
            here = words[at]
            may_end = followers is None or not here or not here.isdisjoint(followers)
            for rule in state.ends if may_end else ():
                # A longer phrase has a larger meaning, which is slower to build and to compare.
                steps += _ACTION_STEPS + (at - start) // 2
                for meaning in self._apply(rule, arguments):
                    total = cost + rule.cost
                    if cheapest.setdefault((at, meaning), total) > total:
                        cheapest[at, meaning] = total
            for word in sorted(here) if len(here) > 1 else here:
                for following in state.words.get(word, ()):
                    paths.append((following, at + 1, arguments, cost))
            for inner, name, following in state.phrases:
                if here.isdisjoint(first(starts[inner])):
                    continue
                spans = self.spans(inner, at, depth)
                steps += 1 + len(spans) // 4
                for end, meaning, more in spans:
                    if cost + more > _MAX_COST:
                        continue
                    if following.ends or not words[end].isdisjoint(first(following)):
                        paths.append((following, end, (*arguments, (name, meaning)), cost + more))
            self.budget.spend(steps)
        return _best(cheapest)

    def _apply(self, rule: Rule, arguments: _Arguments) -> list[Any]:
        for _, meaning in arguments:
            if isinstance(meaning, Refusal):
                return [meaning]
        named = dict(arguments)
        if rule.scoped:
            named["scope"] = self.scope
        try:
            meaning = rule.action(**named)
        except Refusal as refusal:
            return [refusal]
        if isinstance(meaning, list):
            return [each for each in meaning if each is not None]
        return [] if meaning is None else [meaning]


def _best(costs: Mapping[tuple[int, Any], int]) -> list[Span]:
    least: dict[int, int] = {}
    for (end, _), cost in costs.items():
        least[end] = min(cost, least.get(end, cost))
    spans = (Span(end, meaning, cost) for (end, meaning), cost in costs.items())
    return [span for span in spans if span.cost <= least[span.end] + _MARGIN]
