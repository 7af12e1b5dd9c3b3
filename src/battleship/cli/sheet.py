"""`battleship sheet`."""

from pathlib import Path
from typing import Annotated

import typer

from battleship.stdio import chosen_language, in_words, warn
from battleship.text import t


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
    from battleship.paper import font_advice, save_sheet, unprintable
    from battleship.rules import Rules

    loaded, language = Rules.load() if rules is None else Rules.load(rules), chosen_language()
    wrote = t("Wrote {path}. It has a sheet for each player: print it once.")
    if loaded.even:
        wrote = t("Wrote {path}. Print one for each player.")
    print(in_words(wrote.given(path=save_sheet(loaded, paper, output, language))))
    if missing := " ".join(unprintable(loaded)):
        warn(t("The sheet's font lacks these characters: {characters}", characters=missing))
    if advice := font_advice(loaded, language):
        warn(advice)
