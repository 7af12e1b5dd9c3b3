"""`battleship sheet`."""

import sys
from pathlib import Path
from typing import Annotated

import typer


def sheet(
    rules: Annotated[str | None, typer.Argument(help="A preset's name or a rule file.")] = None,
    paper: Annotated[str, typer.Option(metavar="a4|letter", help="The paper's size.")] = "a4",
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "--out", "-o", metavar="FILE", help="By default, the rules' name with .pdf."
        ),
    ] = None,
) -> None:
    """Write a PDF for playing any rules with a pencil. Print one for each player."""
    from battleship.paper import save_sheet, unprintable
    from battleship.rules import Rules
    from battleship.text import t

    loaded = Rules.load() if rules is None else Rules.load(rules)
    written = save_sheet(loaded, paper, output)
    if loaded.even:
        print(t("Wrote {path}. Print one for each player.", path=written))
    else:
        print(t("Wrote {path}. It has a sheet for each player: print it once.", path=written))
    if missing := unprintable(loaded):
        lack = t(
            "The sheet's font lacks these characters: {characters}", characters=" ".join(missing)
        )
        print(lack, file=sys.stderr)
