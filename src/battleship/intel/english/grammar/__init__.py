"""The English grammar, from the smallest phrases to the largest. Importing a module adds its rules.

parser/patterns.py gives the notation, and parser/costs.py the scale of costs.
"""

from importlib import import_module

from battleship.intel.english.grammar.base import grammar

for _module in (
    *("numbers", "lines", "ways", "regions", "places", "locations"),
    *("qualities", "deeds", "relations", "predicates", "nouns", "quantifiers", "groups", "lists"),
    *("leads", "clauses", "sites", "measures", "sentences", "pieces"),
):
    import_module(f"{__name__}.{_module}")

grammar.compile()
grammar.end_before(
    ("clause", "statement", "clauses", "question"),
    '<clause_joint> | <closer> | <again> | <echo> | with | ")" | $',
)

__all__ = ["grammar"]
