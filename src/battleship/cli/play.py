"""`battleship play` and `battleship daily`."""

from datetime import date
from enum import StrEnum
from typing import Annotated

import typer

from battleship.cli.usage import Misuse
from battleship.stdio import warn
from battleship.text import t


class Side(StrEnum):
    FIRST = "first"
    SECOND = "second"


def play(
    rules: Annotated[
        str | None, typer.Argument(help="A preset or a rule file. [default: tactical]")
    ] = None,
    level: Annotated[
        str | None,
        typer.Option(help="beginner, easy, medium, tough, hard or expert. [default: medium]"),
    ] = None,
    seed: Annotated[
        int | None, typer.Option(help="Repeats the lot, and the computer's fleet and moves.")
    ] = None,
    head_start: Annotated[
        int | None, typer.Option(min=1, max=3, help="Steps of help for the first side.")
    ] = None,
    side: Annotated[
        Side | None,
        typer.Option(case_sensitive=False, help="Yours, under uneven rules. [default: first]"),
    ] = None,
    join: Annotated[
        str | None, typer.Option(metavar="LINK", help="Take a seat in a game on a server.")
    ] = None,
    name: Annotated[str, typer.Option(help="With --join: the name that your friend sees.")] = "",
    resume: Annotated[bool, typer.Option("--resume", help="Go on with your last game.")] = False,
    forget: Annotated[
        bool, typer.Option("--forget", help="Make the computer forget your games.")
    ] = False,
) -> None:
    """Play in this terminal, against the computer or a friend."""
    chosen = any(choice is not None for choice in (rules, level, seed, head_start, side))
    if join is not None and chosen:
        raise Misuse(t("With --join, the link decides the rules and the opponent."))
    if resume and join is None and chosen:
        warn(t("The saved game keeps its own rules and opponent."))
    if name and join is None:
        raise Misuse(t("--name goes with --join."))
    from battleship.rules import DEFAULT_PRESET
    from battleship.terminal import memory
    from battleship.terminal import play as terminal

    if forget:
        memory.forget()
    if join is not None:
        terminal.join(join, name)
    elif resume:
        terminal.resume()
    elif chosen or not forget:
        player = None if side is None else list(Side).index(side)
        terminal.play_computer(rules or DEFAULT_PRESET, level or "medium", seed, head_start, player)


def daily() -> None:
    """Play today's challenge: one hidden fleet for everyone, and no return fire."""
    from battleship.terminal import play as terminal

    terminal.play_daily(date.today())


def record() -> None:
    """Show how your games in this terminal have gone, and which level to try next."""
    from battleship.terminal import results

    results.show()
