"""Printing. What people typed is never read as markup, and never reaches the terminal as a code."""

from collections.abc import Iterable

from rich.console import Console
from rich.table import Table
from rich.text import Text

from battleship.text.typed import one_line

console = Console(markup=False, emoji=False, highlight=False)


def say(text: str = "", style: str = "") -> None:
    for line in text.split("\n"):
        console.print(Text(one_line(line), style))


def say_unbroken(text: str) -> None:
    """For a path, a hash or a fleet, which must stay on one line to be copied."""
    console.print(Text(one_line(text)), soft_wrap=True)


def tabulate(rows: Iterable[tuple[str, str]]) -> None:
    table = Table.grid(padding=(0, 2))
    table.add_column(style="bold", no_wrap=True)
    table.add_column(overflow="fold")
    for row in rows:
        table.add_row(*map(Text, row))
    console.print(table)
