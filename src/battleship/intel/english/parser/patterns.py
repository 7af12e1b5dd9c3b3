"""The notation that the grammar is written in, compiled to one network for each category.

is there          these words, in this order
in/on/at          any one of these
(a b | c)  [d]    a choice; something optional
SHIP              a named set of phrases, which passes no value
<place>           a phrase of that category; its meaning is the argument `place`
<other:place>     the same, as the argument `other`
"("               a bracket that was typed
,  ?  ^  $        a comma; a sentence's end; where a list may begin; the text's end
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial, reduce
from operator import and_
from typing import Any, TypeVar

from battleship.intel.english.parser.costs import PLAIN

ANYTHING = "*"
"""A word that is found at every position."""

_MOVES_KEPT = 300
_ITEM = re.compile(r'"[()]"|[()\[\]|]|[^\s()\[\]|]+')
_Action = TypeVar("_Action", bound=Callable[..., Any])


@dataclass(frozen=True, eq=False)
class Rule:
    category: str
    pattern: str
    cost: int
    action: Callable[..., Any]
    """It gives one meaning, a list of rivals or a `Doubt`, or raises `Nonsense`."""
    by_name: bool = False
    """Whether the action takes the inner meanings by their names, or else in their order."""
    takes_setting: bool = False


@dataclass(eq=False, slots=True)
class State:
    """A point in a pattern: what may come next, and the rules that may end here."""

    words: dict[str, tuple["State", ...]] = field(default_factory=dict)
    phrases: tuple[tuple[str, str, "State"], ...] = ()
    ends: tuple[Rule, ...] = ()
    first: frozenset[str] | None = None
    goes_on: frozenset[str] = frozenset()
    """The words that may come next; `ANYTHING` if a rule may end here."""
    moves: dict[frozenset[str], "Moves"] = field(default_factory=dict)
    """Those that each set of words allows, kept since the same sets come up again and again."""


Moves = tuple[list[tuple[str, State]], list[tuple[str, str, State]]]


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

    def rule(
        self, category: str, *patterns: str, cost: int = PLAIN
    ) -> Callable[[_Action], _Action]:
        """Phrases whose meaning a function works out. It may also ask for the `setting`."""

        def register(action: _Action) -> _Action:
            takes = "setting" in action.__code__.co_varnames[: action.__code__.co_argcount]
            self.rules += [Rule(category, each, cost, action, True, takes) for each in patterns]
            return action

        return register

    def means(self, category: str, meanings: Mapping[str, object], cost: int = PLAIN) -> None:
        """Phrases that each have a fixed meaning, joined by `&` to those of any inside them."""
        for pattern, meaning in meanings.items():
            self.rules.append(Rule(category, pattern, cost, partial(_joined, meaning)))

    def joins(self, category: str, *patterns: str, cost: int = PLAIN) -> None:
        """Phrases that mean what the phrase inside them means, or all of those joined by `&`."""
        self.rules += [Rule(category, each, cost, _joined) for each in patterns]

    def compile(self) -> None:
        found: defaultdict[str, list[State]] = defaultdict(list)
        for rule in self.rules:
            found[rule.category].append(self._network(rule.pattern, State(ends=(rule,))))
        self.starts |= {category: _merged(states) for category, states in found.items()}

    def end_before(self, categories: Iterable[str], pattern: str) -> None:
        """Say what can follow these categories, which spares the parser building them elsewhere."""
        following = self.first(self._network(pattern, State()))
        self.followers |= dict.fromkeys(categories, following)

    def first(self, state: State) -> frozenset[str]:
        """The words that may come next."""
        if state.first is None:
            inner = (self.first(self.starts[category]) for category, _, _ in state.phrases)
            state.first = frozenset(state.words).union(*inner)
        return state.first

    def moves(self, state: State, words: frozenset[str]) -> Moves:
        """The words and phrases that may be taken from a state, when these words come next."""
        by_word = [(word, then) for word in sorted(words) for then in state.words.get(word, ())]
        by_phrase = [move for move in state.phrases if words & self.first(self.starts[move[0]])]
        for then in [move[-1] for move in by_word] + [move[-1] for move in by_phrase]:
            then.goes_on = frozenset({ANYTHING}) if then.ends else self.first(then)
        if len(state.moves) < _MOVES_KEPT:
            state.moves[words] = by_word, by_phrase
        return by_word, by_phrase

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
                state = _merged([self._single(each, state) for each in item.split("/")])
        return _merged([*options, state, *[then] * (item == "[")])

    def _single(self, item: str, then: State) -> State:
        if item.startswith("<"):
            name, _, category = item[1:-1].partition(":")
            return State(phrases=((category or name, name, then),))
        if item.isupper():
            return self._network(self.classes[item], then)
        self.words.add(word := item.strip('"'))
        return State({word: (then,)})


def _merged(states: list[State]) -> State:
    if len(states) == 1:
        return states[0]
    merged = State()
    for state in states:
        for word, following in state.words.items():
            merged.words[word] = _distinct(merged.words.get(word, ()) + following)
        merged.phrases = _distinct(merged.phrases + state.phrases)
        merged.ends = _distinct(merged.ends + state.ends)
    return merged


def _distinct(items: tuple[Any, ...]) -> tuple[Any, ...]:
    return tuple(dict.fromkeys(items))


def _joined(*meanings: Any) -> Any:
    return meanings[0] if len(meanings) == 1 else reduce(and_, meanings)
