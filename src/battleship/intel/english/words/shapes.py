"""A word and its neighbours, for what must be noticed even in a text that has no reading.

row >3 _     three words, the second at the position asked about and the third any word
a/b  !a/b    one of these; none of them
a&!b         both tests of one word
=is          typed so, where a plain `is` also fits "was"
A B | C      either shape

Words in capitals are those of `Word.tags`, or named sets.
"""

from collections.abc import Sequence
from functools import cache

from battleship.intel.english.words.tokens import NO_WORD, Word

_Test = tuple[int, frozenset[str], bool]
"""How far from the position a word is, some tags, and whether it must lack them all."""

_SETS = {
    "LINE": "row rows column columns line lines",
    "VERB": "is do have can",
    "JOINT": "and or to",
    "SIZE": "square long length ship ships sized x by 's holer squared celled tiled spaced pegger "
    "hit hits plus longer shorter more less times",
    "AT": "at on in square coordinate position about to",
    "OUTERMOST": "last top bottom leftmost rightmost topmost centre",
}


def fits(words: Sequence[Word], at: int, shape: str) -> bool:
    for tests in _options(shape):
        for step, tags, lacks in tests:
            word = words[at + step] if 0 <= at + step < len(words) else NO_WORD
            if word.tags.isdisjoint(tags) is not lacks:
                break
        else:
            return True
    return False


def holds(words: Sequence[Word], *shapes: str) -> bool:
    """Whether each of the shapes is found somewhere."""
    return all(any(fits(words, at, shape) for at in range(len(words))) for shape in shapes)


@cache
def _options(shape: str) -> list[list[_Test]]:
    return [_tests(each.split()) for each in shape.split(" | ")]


def _tests(items: list[str]) -> list[_Test]:
    origin = next((at for at, item in enumerate(items) if item[0] == ">"), 0)
    return [
        (at - origin, _tags(test.removeprefix("!")), test[0] == "!")
        for at, item in enumerate(items)
        for test in item.removeprefix(">").split("&")
        if test != "_"
    ]


def _tags(choice: str) -> frozenset[str]:
    return frozenset(tag for each in choice.split("/") for tag in _SETS.get(each, each).split())
