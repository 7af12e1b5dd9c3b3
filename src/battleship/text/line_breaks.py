"""Lines of Chinese, which has no spaces to break them at."""

import re
from collections.abc import Callable

_WIDE = r"\u2e80-\u9fff\uf900-\ufaff\uff00-\uff60"
_OPENS, _CLOSES = r"(\[“‘（《〈「『【", r")\]”’）》〉」』】，。、；：？！…%,.;:?!"
_UNSPACED = re.compile(f"[{_WIDE}]")
_UNBREAKABLE = re.compile(rf"[{_OPENS}]*(?:[^ {_WIDE}{_OPENS}]+|.)[{_CLOSES}]* *")


def is_unspaced(text: str) -> bool:
    return bool(_UNSPACED.search(text))


def unbreakable(text: str) -> list[str]:
    """Its words and ideographs, each with the marks that must not be parted from it."""
    return _UNBREAKABLE.findall(text)


def broken(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """A word that is wider than a line gets one to itself."""
    lines, used = [""], 0.0
    for part in unbreakable(text):
        if used and used + measure(part.rstrip(" ")) > width:
            lines, used = [*lines, ""], 0
        lines[-1] += part
        used += measure(part)
    return [line.rstrip(" ") for line in lines]
