"""The English grammar. Importing each module adds its rules."""

from battleship.intel.english.grammar import (
    claims,
    comparisons,
    courtesies,
    deeds,
    measures,
    relations,
    sentences,
    sites,
    squares,
)
from battleship.intel.english.grammar.base import grammar

__all__ = [
    "claims",
    "comparisons",
    "courtesies",
    "deeds",
    "grammar",
    "measures",
    "relations",
    "sentences",
    "sites",
    "squares",
]

grammar.compile()
grammar.end_before(
    ("clause", "statement", "clauses"), '<clause_joint> | <contact> | <closer> | ")"'
)
grammar.end_before(("question", "fragment"), '<contact> | <closer> | ")"')
grammar.end_before(("asked",), "<closer>")
grammar.end_before(("sentence",), "")
