"""Every way to read a lattice of words, found within a counted amount of work.

It is a memoised top-down parser that works out meanings as it goes, so nonsense is dropped early
and equal meanings are merged. Lark's Earley parser can do neither, nor be stopped by a count.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any, NamedTuple

from battleship.intel.english.parser.costs import CEILING, MARGIN
from battleship.intel.english.parser.lattice import Edges
from battleship.intel.english.parser.patterns import ANYTHING, Grammar, Rule, State
from battleship.text.refusal import Refusal

_MAX_DEPTH = 160
_MAX_RIVALS = 12
_ACTION_STEPS = 4
_COST = attrgetter("cost")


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


@dataclass(slots=True)
class Phrase:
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
        words, known, grammar, ceiling = self._words, self._known, self.grammar, self.ceiling
        followers = grammar.followers.get(category)
        found: dict[int, list[Phrase]] = {}
        paths: list[_Path] = [(grammar.starts[category], start, 0, ())]
        while paths:
            state, at, cost, parts = paths.pop()
            here, steps = words[at], 1
            if state.ends and at > start and not (followers and here.isdisjoint(followers)):
                rivals = found.setdefault(at, [])
                for rule in state.ends:
                    # A longer phrase has a larger meaning, which is slower to build and compare.
                    steps += _ACTION_STEPS + (at - start) // 2 + len(rivals) // 2
                    self._make(rivals, rule, start, at, cost + rule.cost, parts)
            by_word, by_phrase = state.moves.get(here) or grammar.moves(state, here)
            for word, then in by_word:
                for end, more, _ in self.edges[at][word]:
                    if cost + more <= ceiling and not words[end].isdisjoint(then.goes_on):
                        paths.append((then, end, cost + more, parts))
            for (inner, name, features), then in by_phrase:
                if (phrases := known.get((inner, at))) is None:
                    phrases = self.phrases(inner, at, depth)
                steps += 1 + len(phrases) // 4
                for each in reversed(phrases):
                    fits = cost + each.cost <= ceiling and (not features or _has(each, features))
                    if fits and not words[each.end].isdisjoint(then.goes_on):
                        paths.append((then, each.end, cost + each.cost, (*parts, (name, each))))
            self.budget.spend(steps)
        return _best(found.values()) if found else []

    def _make(
        self, rivals: list[Phrase], rule: Rule, start: int, end: int, cost: int, parts: _Parts
    ) -> None:
        """Add what the rule makes of its parts to the other phrases over the same words."""
        refusal, meanings = None, []
        for name, part in parts:
            refusal = refusal or part.refusal
            if name != "_":
                meanings.append((name, part.meaning) if rule.by_name else part.meaning)
        try:
            if rule.by_name:
                made = rule.action(*[self.setting] * rule.takes_setting, **dict(meanings))
            else:
                made = rule.action(*meanings)
        except Nonsense as nonsense:
            self.dropped.append(Dropped(start, end, rule, str(nonsense)))
            return
        if isinstance(made, Doubt):
            refusal, made = refusal or made.refusal, [*made.guesses]
        for meaning in made if isinstance(made, list) else (made,):
            _keep(rivals, Phrase(start, end, meaning, cost, refusal, rule, parts))


def _has(phrase: Phrase, features: Iterable[tuple[str, bool]]) -> bool:
    return all(bool(getattr(phrase.meaning, name)) is wanted for name, wanted in features)


def _keep(rivals: list[Phrase], new: Phrase) -> None:
    """Add a phrase, unless its twin is as cheap. Meanings are far quicker to compare than hash."""
    code = new.refusal and new.refusal.code
    for at, old in enumerate(rivals):
        if old.meaning == new.meaning and (old.refusal and old.refusal.code) == code:
            rivals[at] = old if old.cost <= new.cost else new
            return
    rivals.append(new)


def _best(spans: Iterable[list[Phrase]]) -> list[Phrase]:
    """Of the phrases over each span, all the cheapest and a few that are nearly as cheap."""
    kept = []
    for rivals in spans:
        if len(rivals) > 1:
            rivals.sort(key=_COST)
            near = [rivals[0].cost + MARGIN * (at < _MAX_RIVALS) for at in range(len(rivals))]
            rivals = [each for each, most in zip(rivals, near, strict=True) if each.cost <= most]
        kept += rivals
    return sorted(kept, key=_COST)
