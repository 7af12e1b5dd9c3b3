"""Slips in writing a pattern, which would otherwise show only when some text reached it."""

import inspect
import re

from battleship.intel.english.grammar import grammar

SLOT = re.compile(r"<(?:(\w+):)?(\w+)")


def test_every_category_is_defined():
    wanted = {category for rule in grammar.rules for _, category in SLOT.findall(rule.pattern)}
    assert wanted - set(grammar.starts) == set()


def test_every_phrase_is_an_argument_of_its_function():
    stray = []
    for rule in (rule for rule in grammar.rules if rule.by_name):
        names = {name or category.split("_")[-1] for name, category in SLOT.findall(rule.pattern)}
        try:
            inspect.signature(rule.action).bind_partial(**dict.fromkeys(names - {"_"}))
        except TypeError as error:
            stray.append((rule.pattern, str(error)))
    assert stray == []
