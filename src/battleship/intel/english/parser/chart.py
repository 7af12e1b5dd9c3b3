"""Every way to read a lattice of words, found within a counted amount of work.

It is a memoised top-down parser that works out meanings as it goes, so nonsense is dropped early
and equal meanings are merged. Lark's Earley parser can do neither, nor be stopped by a count.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from battleship.intel.english.parser.costs import CEILING, MARGIN
from battleship.intel.english.parser.lattice import Edges
from battleship.intel.english.parser.patterns import ANYTHING, Grammar, Rule, State
from battleship.text.refusal import Refusal

_MAX_DEPTH = 160
_MAX_RIVALS = 12
_ACTION_STEPS = 4


class Nonsense(Exception):
    """The words fit a pattern, and mean nothing. The message says why, for the tracer."""


def need(condition: object, reason: str) -> None:
    if not condition:
        raise Nonsense(reason)


@dataclass(frozen=True)
class Doubt:
    """Words that must be refused, and the guesses at their meaning from which offers are made."""

    refusal: Refusal
    guesses: Sequence[Any]


class Phrase(NamedTuple):
    start: int
    end: int
    meaning: Any
    cost: int = 0
    refusal: Refusal | None = None
    """Set if any part of it was a `Doubt`."""
    rule: Rule | None = None
    parts: tuple[tuple[str, "Phrase"], ...] = ()
    """The phrases inside it, each with the name that the pattern gives it."""

    def rules(self) -> Iterator[Rule]:
        if self.rule:
            yield self.rule
        for _, part in self.parts:
            yield from part.rules()


class Dropped(NamedTuple):
    start: int
    end: int
    rule: Rule
    reason: str


class OutOfWork(Exception):
    """The budget is spent."""


@dataclass
class Budget:
    """Work is counted, not timed, so that a text is read alike on every machine."""

    steps: int

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise OutOfWork


_Parts = tuple[tuple[str, Phrase], ...]
_Path = tuple[State, int, int, _Parts]
"""A state, a position, the cost so far, and the phrases met on the way."""


class Chart:
    def __init__(
        self,
        grammar: Grammar,
        edges: Sequence[Edges],
        setting: object,
        budget: Budget,
        ceiling: int = CEILING,
    ) -> None:
        self.grammar = grammar
        self.edges = edges
        self.setting = setting
        self.budget = budget
        self.ceiling = ceiling
        self.dropped: list[Dropped] = []
        self._words = [frozenset((*here, ANYTHING)) for here in edges]
        self._known: dict[tuple[str, int], list[Phrase]] = {}

    def phrases(self, category: str, start: int, depth: int = 0) -> list[Phrase]:
        """Every phrase of a category that begins at this position, the cheapest first."""
        found = self._known.get((category, start))
        if found is None:
            if depth > _MAX_DEPTH:
                raise OutOfWork
            if category in self.grammar.leaves:
                leaves = self.edges[start].get(f"<{category}>", ())
                found = [Phrase(start, end, value, cost) for end, cost, value in leaves]
            else:
                found = self._search(category, start, depth + 1)
            self._known[category, start] = found
        return found

    def _search(self, category: str, start: int, depth: int) -> list[Phrase]:
        words, known, grammar = self._words, self._known, self.grammar
        followers = grammar.followers.get(category)
        cheapest: dict[object, Phrase] = {}
        paths: list[_Path] = [(grammar.starts[category], start, 0, ())]
        while paths:
            state, at, cost, parts = paths.pop()
            here, steps = words[at], 1
            if state.ends and at > start and not (followers and here.isdisjoint(followers)):
                for rule in state.ends:
                    # A longer phrase has a larger meaning, which is slower to build and compare.
                    steps += _ACTION_STEPS + (at - start) // 3
                    for phrase in self._made(rule, start, at, cost + rule.cost, parts):
                        key = at, phrase.meaning, phrase.refusal and phrase.refusal.code
                        if cheapest.setdefault(key, phrase).cost > phrase.cost:
                            cheapest[key] = phrase
            by_word, by_phrase = state.moves.get(here) or grammar.moves(state, here)
            for word, following in by_word:
                for end, more, _ in self.edges[at][word]:
                    if cost + more <= self.ceiling and not words[end].isdisjoint(following.goes_on):
                        paths.append((following, end, cost + more, parts))
            for inner, name, following in by_phrase:
                phrases = known.get((inner, at))
                if phrases is None:
                    phrases = self.phrases(inner, at, depth)
                steps += 1 + len(phrases) // 4
                for each in reversed(phrases):
                    if cost + each.cost <= self.ceiling and not words[each.end].isdisjoint(
                        following.goes_on
                    ):
                        paths.append(
                            (following, each.end, cost + each.cost, (*parts, (name, each)))
                        )
            self.budget.steps -= steps
            if self.budget.steps < 0:
                raise OutOfWork
        return _best(cheapest.values()) if len(cheapest) > 1 else [*cheapest.values()]

    def _made(self, rule: Rule, start: int, end: int, cost: int, named: _Parts) -> list[Phrase]:
        try:
            if not rule.by_name:
                made = rule.action(*[part.meaning for _, part in named])
            elif rule.takes_setting:
                made = rule.action(self.setting, **{name: part.meaning for name, part in named})
            else:
                made = rule.action(**{name: part.meaning for name, part in named})
        except Nonsense as nonsense:
            self.dropped.append(Dropped(start, end, rule, str(nonsense)))
            return []
        refusal = None
        for _, part in named:
            refusal = refusal or part.refusal
        if isinstance(made, Doubt):
            refusal, made = refusal or made.refusal, [*made.guesses]
        if isinstance(made, list):
            return [Phrase(start, end, each, cost, refusal, rule, named) for each in made]
        return [Phrase(start, end, made, cost, refusal, rule, named)]


def _best(phrases: Iterable[Phrase]) -> list[Phrase]:
    rivals: dict[int, list[Phrase]] = {}
    kept = []
    for phrase in sorted(phrases, key=lambda each: each.cost):
        same = rivals.setdefault(phrase.end, [])
        tied = not same or phrase.cost == same[0].cost
        if tied or (phrase.cost <= same[0].cost + MARGIN and len(same) < _MAX_RIVALS):
            same.append(phrase)
            kept.append(phrase)
    return kept
