"""What a player reads, as whole messages with named arguments; and reading what a player types."""

from battleship.text.messages import Message, Text, Words, render, t, tc, tn
from battleship.text.phrases import did_you_mean, lines, listed, quote, sentences

__all__ = [
    "Message",
    "Text",
    "Words",
    "did_you_mean",
    "lines",
    "listed",
    "quote",
    "render",
    "sentences",
    "t",
    "tc",
    "tn",
]
