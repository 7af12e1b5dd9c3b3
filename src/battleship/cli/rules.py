"""`battleship rules`."""

from typing import Annotated

import typer

from battleship.cli.usage import Misuse
from battleship.text import t


def rules(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="[list|explain|check] [RULES]...", help="Presets or rule files."),
    ] = None,
    toml: Annotated[bool, typer.Option("--toml", help="Print rules as a file to edit.")] = False,
) -> None:
    """List the presets, or explain or check rule sets.

    Alone it lists the presets, and with RULES it explains them.
    """
    from battleship.terminal import rulebook

    sources = list(words or ["list"])
    task = sources.pop(0) if sources[0] in ("list", "explain", "check") else "explain"
    if task == "list" and sources:
        raise Misuse(t("{task} takes no preset or rule file.", task=task))
    if task != "list" and not sources:
        raise Misuse(t("{task} takes a preset or rule file.", task=task))
    if toml and (task != "explain" or len(sources) != 1):
        raise Misuse(t("Name one rule set, as in: {command}", command="rules tactical --toml"))
    if toml:
        rulebook.write(sources[0])
    elif task == "list":
        rulebook.list_presets()
    elif task == "check":
        rulebook.check(sources)
    else:
        rulebook.explain(sources)
