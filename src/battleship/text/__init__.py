"""What a player reads, as whole messages with named arguments; and reading what a player types."""

from battleship.text.figures import number, percent
from battleship.text.language import ENGLISH, Language
from battleship.text.messages import Message, Text, Words, render, t, tc, tn
from battleship.text.names import as_label, lettered, named, of_rules, shown_action
from battleship.text.phrases import did_you_mean, lines, listed, quote, sentences

__all__ = [
    "ENGLISH",
    "Language",
    "Message",
    "Text",
    "Words",
    "as_label",
    "did_you_mean",
    "lettered",
    "lines",
    "listed",
    "named",
    "number",
    "of_rules",
    "percent",
    "quote",
    "render",
    "sentences",
    "shown_action",
    "t",
    "tc",
    "tn",
]
