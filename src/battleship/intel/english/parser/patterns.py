"""The notation that the grammar is written in, compiled to one network for each category.

is there          these words, in this order
in/on/at          any one of these
(a b | c)  [d]    a choice; something optional
SHIP              a named set of phrases, which passes no value
<place>           a phrase of that category; its meaning is the argument `place`
<bare_place>      likewise `place`, the last word of the category
<other:place>     as the argument `other`; as `_` it is dropped
<place+rim-bare>  only one whose meaning has a `rim`, and is not `bare`; `+real` bars a 0
"("               a bracket that was typed
,  ?  ^  $        a comma; a sentence's end; where a list may begin; the text's end
TERSE: …          the pattern's cost, if it is not plain: see costs.py
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial, reduce
from inspect import isfunction
from operator import and_
from typing import Any, NamedTuple, TypeVar

from battleship.intel.english.parser import costs

ANYTHING = "*"
"""A word that is found at every position."""

_ANYTHING = frozenset({ANYTHING})
_MOVES_KEPT = 300
_USUAL_WORDS = 10
_COST = re.compile(r"([A-Z]+): ")
_ITEM = re.compile(r'"[()]"|[()\[\]|]|[^\s()\[\]|]+')
_Action = TypeVar("_Action", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False, slots=True)
class Rule:
    category: str
    pattern: str
    cost: int
    action: Callable[..., Any]
    """It gives one meaning, a list of rivals or a `Doubt`, or raises `Nonsense`."""
    by_name: bool
    """Whether the action takes the inner meanings by their names, or else in their order."""
    takes_setting: bool


class Slot(NamedTuple):
    """Where a pattern takes a phrase."""

    category: str
    name: str
    features: tuple[tuple[str, bool], ...]


@dataclass(eq=False, slots=True)
class State:
    """A point in some patterns: what may come next, and the rules that may end here."""

    onward: dict[str | Slot, tuple["State", ...]] = field(default_factory=dict)
    ends: tuple[Rule, ...] = ()
    first: frozenset[str] | None = None
    slots: dict[Slot, frozenset[str]] = field(default_factory=dict)
    """The words that each may begin with."""
    goes_on: frozenset[str] = frozenset()
    """The words that may come next; `ANYTHING` if a rule may end here."""
    moves: dict[object, "Moves"] = field(default_factory=dict)
    """Those that each set of words allows, kept since the same sets come up again and again."""


Moves = tuple[list[tuple[str, State]], list[tuple[Slot, State]]]


class Grammar:
    def __init__(self, classes: Mapping[str, str], leaves: Iterable[str]) -> None:
        """The `leaves` are categories that the lattice fills in, such as numbers."""
        self.classes = classes
        self.rules: list[Rule] = []
        self.words: set[str] = set()
        self.followers: dict[str, frozenset[str]] = {}
        """For some categories, the only words that can come after them."""
        self.leaves = frozenset(leaves)
        self.starts = {leaf: State(first=frozenset({f"<{leaf}>"})) for leaf in self.leaves}

    def rule(self, category: str, *patterns: str) -> Callable[[_Action], _Action]:
        """Phrases whose meaning a function works out. It may also ask for the `setting`."""

        def register(action: _Action) -> _Action:
            self.means(**{category: dict.fromkeys(patterns, action)})
            return action

        return register

    def means(self, **categories: Mapping[str, object]) -> None:
        """Each pattern's function, or a fixed meaning that `&` joins to those of its phrases."""
        for category, meanings in categories.items():
            for pattern, meaning in meanings.items():
                action = meaning if isfunction(meaning) else partial(_joined, meaning)
                self._add(category, pattern, action, by_name=isfunction(meaning))

    def joins(self, category: str, *patterns: str) -> None:
        """Phrases that mean what the phrase inside them means, or all of those joined by `&`."""
        for pattern in patterns:
            self._add(category, pattern, _joined, by_name=False)

    def _add(self, category: str, pattern: str, action: Callable[..., Any], by_name: bool) -> None:
        cost = costs.PLAIN
        if named := _COST.match(pattern):
            cost, pattern = getattr(costs, named[1]), pattern[named.end() :]
        takes_setting = by_name and action.__code__.co_varnames[:1] == ("setting",)
        self.rules.append(Rule(category, pattern, cost, action, by_name, takes_setting))

    def compile(self) -> None:
        found: defaultdict[str, list[State]] = defaultdict(list)
        for rule in self.rules:
            found[rule.category].append(self._network(rule.pattern, State(ends=(rule,))))
        self.starts |= {category: _merged(*states) for category, states in found.items()}
        _merged.cache_clear()

    def end_before(self, categories: Iterable[str], pattern: str) -> None:
        """Say what can follow these categories, which spares the parser building them elsewhere."""
        self.followers |= dict.fromkeys(categories, self.first(self._network(pattern, State())))

    def first(self, state: State) -> frozenset[str]:
        """The words that may come next."""
        if state.first is None:
            slots = (step for step in state.onward if isinstance(step, Slot))
            state.slots = {slot: self.first(self.starts[slot.category]) for slot in slots}
            words = frozenset(step for step in state.onward if isinstance(step, str))
            state.first = words.union(*state.slots.values())
        return state.first

    def moves(self, state: State, words: frozenset[str]) -> Moves:
        """The words and phrases that may be taken from a state, when these words come next."""
        usable = words & self.first(state)
        slots = (slot for slot, first in state.slots.items() if not usable.isdisjoint(first))
        steps: tuple[str | Slot, ...] = (*sorted(usable & state.onward.keys()), *slots)
        moves = state.moves.get(steps) or self._taking(state, steps)
        if len(words) < _USUAL_WORDS and len(state.moves) < _MOVES_KEPT:
            # Many sets share one answer. Each object that is kept slows the garbage collector.
            state.moves[words] = state.moves[steps] = moves
        return moves

    def _taking(self, state: State, steps: Iterable[str | Slot]) -> Moves:
        moves: tuple[list[Any], list[Any]] = [], []
        for step in steps:
            then = _merged(*state.onward[step])  # Patterns that begin alike are followed as one.
            then.goes_on = _ANYTHING if then.ends else self.first(then)
            moves[isinstance(step, Slot)].append((step, then))
        return moves

    def _network(self, pattern: str, then: State) -> State:
        return self._choice(["(", *_ITEM.findall(pattern)], then)

    def _choice(self, items: list[str], then: State) -> State:
        """Built from the right, since each state must know the next. It uses up `items`."""
        options, state = [], then
        while (item := items.pop()) not in ("(", "["):
            if item == "|":
                options.append(state)
                state = then
            elif item in (")", "]"):
                state = self._choice(items, state)
            else:
                state = _merged(*(self._single(each, state) for each in item.split("/")))
        return _merged(*options, state, *[then] * (item == "["))

    def _single(self, item: str, then: State) -> State:
        if item.startswith("<"):
            named, *features = re.split(r"(?=[-+])", item[1:-1])
            name, _, category = named.partition(":")
            wanted = tuple((each[1:], each[0] == "+") for each in features)
            return State({Slot(category or name, name.split("_")[-1] or name, wanted): (then,)})
        if item.isupper():
            return self._network(self.classes[item], then)
        self.words.add(word := item.strip('"'))
        return State({word: (then,)})


@cache
def _merged(*states: State) -> State:
    if len(states) == 1:
        return states[0]
    merged = State(ends=tuple(dict.fromkeys(rule for state in states for rule in state.ends)))
    for state in states:
        for step, following in state.onward.items():
            earlier = merged.onward.get(step)
            merged.onward[step] = (*dict.fromkeys(earlier + following),) if earlier else following
    return merged


def _joined(*meanings: Any) -> Any:
    return reduce(and_, meanings)
