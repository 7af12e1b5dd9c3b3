"""What the parser reads: at each position, every word that may be taken next, and at what cost."""

from collections import defaultdict
from typing import Any, NamedTuple

END = "$"
"""The word that follows the last."""


class Edge(NamedTuple):
    end: int
    cost: int = 0
    value: Any = None
    """The meaning of a leaf, such as a number."""


Edges = dict[str, list[Edge]]


class Lattice:
    def __init__(self, length: int) -> None:
        self._words: list[Edges] = [defaultdict(list) for _ in range(length + 2)]
        self._skips: list[list[Edge]] = [[] for _ in self._words]
        self.add(length, END, Edge(length + 1))

    def add(self, start: int, word: str, edge: Edge) -> None:
        """A leaf of the category `number` is added as the word `<number>`."""
        self._words[start][word].append(edge)

    def skip(self, start: int, edge: Edge) -> None:
        """Let the words from `start` to the edge's end be passed over."""
        self._skips[start].append(edge)

    def edges(self, dearest: int) -> list[Edges]:
        """Each word's edges, led back over all that may be skipped before it for so much."""
        found: list[Edges] = [{} for _ in self._words]
        for at in reversed(range(len(found))):
            here = found[at] = {word: [*edges] for word, edges in self._words[at].items()}
            for skip in self._skips[at]:
                for word, edges in found[skip.end].items():
                    for end, cost, value in edges:
                        if cost + skip.cost <= dearest:
                            _keep(here.setdefault(word, []), Edge(end, cost + skip.cost, value))
        return found


def _keep(edges: list[Edge], new: Edge) -> None:
    """Add an edge, unless its twin is as cheap."""
    for at, old in enumerate(edges):
        if (old.end, old.value) == (new.end, new.value):
            edges[at] = old if old.cost <= new.cost else new
            return
    edges.append(new)
