"""For a program, the coach's findings are plain JSON-ready data, with their words in English."""

import json
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def in_english(find: Callable[P, T]) -> Callable[P, T]:
    @wraps(find)
    def worded(*args: P.args, **kwargs: P.kwargs) -> T:
        found: T = json.loads(json.dumps(find(*args, **kwargs), default=str))
        return found

    return worded
