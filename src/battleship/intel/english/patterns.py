"""The notation that the grammar is written in, compiled to one network for each category.

is there          these words, in this order
in/on/at          any one of these
(a b | c)  [d]    a choice; something optional
SHIP              a named set of phrases, which passes no value
<place>           a phrase of that category; its value is the argument `place`
<other:place>     the same, as the argument `other`
"("               a bracket that was typed
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

_ITEM = re.compile(r'"[()]"|[()\[\]|]|[^\s()\[\]|]+')
_Action = TypeVar("_Action", bound=Callable[..., Any])


class Rule(NamedTuple):
    """`action` gives the phrase's meaning: one value, a list of rivals, or None for nonsense."""

    category: str
    pattern: str
    action: Callable[..., Any]
    cost: int
    """Of two ways to read the same words, the cheaper is taken."""
    scoped: bool
    """Whether the action takes the argument `scope`."""


@dataclass(eq=False, slots=True)
class State:
    """A point in a pattern: what may come next, and the rules that may end here."""

    words: dict[str, tuple["State", ...]] = field(default_factory=dict)
    phrases: tuple[tuple[str, str, "State"], ...] = ()
    ends: tuple[Rule, ...] = ()
    first: frozenset[str] | None = None


class Grammar:
    def __init__(self, classes: Mapping[str, str], leaves: Iterable[str]) -> None:
        """The `leaves` are categories that the reader of words fills in, such as numbers."""
        self.classes = classes
        self.rules: list[Rule] = []
        self.words: set[str] = set()
        self.followers: dict[str, frozenset[str]] = {}
        """For some categories, the only words that can come after them."""
        self.starts = {leaf: State(first=frozenset({f"<{leaf}>"})) for leaf in leaves}

    def rule(self, category: str, *patterns: str, cost: int = 0) -> Callable[[_Action], _Action]:
        def register(action: _Action) -> _Action:
            code = action.__code__
            scoped = "scope" in code.co_varnames[: code.co_argcount]
            self.rules += [Rule(category, each, action, cost, scoped) for each in patterns]
            return action

        return register

    def means(self, category: str, meanings: Mapping[str, object], cost: int = 0) -> None:
        """Phrases that each have a fixed meaning."""
        for pattern, meaning in meanings.items():
            self.rule(category, pattern, cost=cost)(_constant(meaning))

    def passes(self, category: str, *patterns: str, cost: int = 0) -> None:
        """Phrases that mean whatever the one phrase inside them means."""
        self.rule(category, *patterns, cost=cost)(_only)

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
            merged.words[word] = merged.words.get(word, ()) + following
        merged.phrases += state.phrases
        merged.ends += state.ends
    return merged


def _constant(meaning: object) -> Callable[..., object]:
    return lambda **_: meaning


def _only(**inner: object) -> object:
    (meaning,) = inner.values()
    return meaning
