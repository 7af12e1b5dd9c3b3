"""Printing. What people typed is never read as markup, and never reaches the terminal as a code."""

import sys
from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from battleship.text import Words, render
from battleship.text.typed import one_line

console = Console(markup=False, emoji=False, highlight=False)


def in_words(words: Words) -> str:
    """The one place where the terminal chooses a language."""
    return render(words)


def say(words: Words = "", style: str = "") -> None:
    for line in in_words(words).split("\n"):
        console.print(Text(one_line(line), style))


def say_unbroken(words: Words) -> None:
    """For a path, a hash or a fleet, which must stay on one line to be copied."""
    console.print(Text(one_line(in_words(words))), soft_wrap=True)


def warn(words: Words) -> None:
    """Apart from the output, which may be going into a file."""
    print(one_line(in_words(words)), file=sys.stderr)


def tabulate(rows: Iterable[tuple[Words, Words]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*(Text(in_words(cell)) for cell in row))
    console.print(table)
