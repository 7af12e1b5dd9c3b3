"""Regular expressions that mean the same on every Python that the package allows."""

import re
from pathlib import Path

import pytest

import battleship

_REPEATED_GROUP = re.compile(r"(?:(?<!\\)\)|\{[A-Z_]+\})(?:[*+?]|\{+\d*,?\d*\}+)\+")
"""A group, or a constant that may be one, and then a possessive quantifier."""


@pytest.mark.parametrize("source", ["(?:ab)*+", "{SQUARE}++", "(a|bc){{1,9}}+", "(ab){2}+"])
def test_a_possessive_group_is_noticed(source):
    assert _REPEATED_GROUP.search(source)


def test_no_group_is_repeated_possessively():
    """Before 3.11.5, as on Debian 12, such a group keeps part of a repeat that failed."""
    found = [
        f"{path.name}: {line}"
        for path in Path(battleship.__file__).parent.rglob("*.py")
        for line in path.read_text(encoding="utf-8").splitlines()
        if not line.lstrip().startswith("#") and _REPEATED_GROUP.search(line)
    ]
    assert found == [], "Write (?>(?:…)*) for (?:…)*+"
