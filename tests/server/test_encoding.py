"""What the quick encoder cannot take is still encoded, and in the reader's language."""

import json
from typing import NamedTuple

import pytest

from battleship.server.encoding import to_json
from battleship.text import Language, t


class Pair(NamedTuple):
    first: int
    second: int


@pytest.mark.parametrize("value", ["“é”", 0.1, (1, 2), Pair(1, 2), 10**30, {1: None}])
def test_it_writes_what_the_standard_library_would(value):
    told = to_json([t("hit"), value], Language("xx", {"hit": ("touché",)}))
    assert told == json.dumps(["touché", value], ensure_ascii=False, separators=(",", ":"))
