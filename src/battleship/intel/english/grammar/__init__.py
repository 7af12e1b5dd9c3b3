"""The English grammar. Importing each module adds its rules."""

from battleship.intel.english.grammar import claims, measures, relations, sentences, squares
from battleship.intel.english.grammar.base import grammar

__all__ = ["claims", "grammar", "measures", "relations", "sentences", "squares"]

grammar.compile()
