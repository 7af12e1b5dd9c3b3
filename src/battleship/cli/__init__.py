"""The `battleship` command. These modules only parse arguments; the work is imported when run."""

import sys

import typer

from battleship import __version__
from battleship.cli.sheet import sheet
from battleship.refusal import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(sheet)


def main() -> None:
    try:
        app()
    except Refusal as refusal:
        print(refusal.message, file=sys.stderr)
        sys.exit(1)
