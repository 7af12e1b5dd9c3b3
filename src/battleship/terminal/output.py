"""Printing. What people typed is never read as markup, and never reaches the terminal as a code."""

from collections.abc import Iterable

from rich.console import Console, Group
from rich.table import Table
from rich.text import Text

from battleship.stdio import in_words
from battleship.stdio.prose import Prose
from battleship.text import Words
from battleship.text.typed import one_line

console = Console(markup=False, emoji=False, highlight=False)


def say(words: Words = "", style: str = "") -> None:
    console.print(Group(*(Prose(one_line(line), style) for line in in_words(words).split("\n"))))


def say_unbroken(words: Words) -> None:
    """For a path, a hash or a fleet, which must stay on one line to be copied."""
    console.print(Text(one_line(in_words(words))), soft_wrap=True)


def tabulate(rows: Iterable[tuple[Words, Words]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*(Prose(in_words(cell)) for cell in row))
    console.print(table)
