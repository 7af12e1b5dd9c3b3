"""The one scale on which readings are weighed. Costs add up, and the cheapest reading is taken.

A text is refused if two meanings share the lowest cost.
"""

IDIOM = -1
"""A set phrase, which outbids the same words taken one by one: "top left"."""
PLAIN = 0
"""Plain English."""
TERSE = 1
"""A small word is missing or idle: "carrier in row 3", "okay so …"."""
LOOSE = 2
"""A noun or a subject is left to be understood, or the order is odd: "any in row 3"."""
STRAINED = 4
"""Taken only when nothing else fits: "is it 3", for a length."""

MARGIN = 2
"""A phrase is dropped when another over the same words is cheaper by more than this."""
CEILING = 12
"""A dearer reading leans on too much that was not said."""
