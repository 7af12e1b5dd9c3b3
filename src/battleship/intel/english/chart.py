"""Every way to read a row of words, found within a counted amount of work.

It is a memoised top-down parser that works out meanings as it goes, so nonsense is dropped early
and equal meanings are merged. Lark's Earley parser can do neither, nor be stopped by a count, and
on this grammar it misses the time limits: see `benchmarks/intel.py --lark`.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from battleship.intel.english.patterns import Grammar, Rule, State
from battleship.refusal import Refusal

_MAX_DEPTH = 100
_ACTION_STEPS = 6

_Arguments = tuple[tuple[str, Any], ...]


class Span(NamedTuple):
    """A phrase. Its meaning is a Refusal if it, or any part of it, is understood but not allowed."""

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
        cheapest: dict[tuple[int, Any], int] = {}
        paths: list[tuple[State, int, _Arguments, int]] = [(starts[category], start, (), 0)]
        while paths:
            state, at, arguments, cost = paths.pop()
            steps = 1 + len(state.phrases) // 4
            self.reached = max(self.reached, at)
            for rule in state.ends:
                # A longer phrase has a larger meaning, which is slower to build and to compare.
                steps += _ACTION_STEPS + (at - start) // 2
                for meaning in self._apply(rule, arguments):
                    total = cost + rule.cost
                    if cheapest.setdefault((at, meaning), total) > total:
                        cheapest[at, meaning] = total
            here = words[at]
            for word in here:
                for following in state.words.get(word, ()):
                    paths.append((following, at + 1, arguments, cost))
            for inner, name, following in state.phrases:
                if here.isdisjoint(first(starts[inner])):
                    continue
                spans = self.spans(inner, at, depth)
                steps += 1 + len(spans) // 4
                for end, meaning, more in spans:
                    if following.ends or not words[end].isdisjoint(first(following)):
                        paths.append((following, end, (*arguments, (name, meaning)), cost + more))
            self.budget.spend(steps)
        return [Span(end, meaning, cost) for (end, meaning), cost in cheapest.items()]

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
