"""The `battleship` command. These modules only parse arguments; the work is imported when run."""

import sys
from typing import Annotated

import typer

from battleship import __version__
from battleship.cli.arena import arena
from battleship.cli.lab import lab
from battleship.cli.play import daily, play, record
from battleship.cli.prune import prune
from battleship.cli.records import replay, verify
from battleship.cli.rules import rules
from battleship.cli.serve import (
    Lan,
    LanAddress,
    Lobby,
    NoBrowser,
    Online,
    PublicUrl,
    open_page,
    serve,
)
from battleship.cli.sheet import sheet
from battleship.cli.usage import Command, Group, Misuse
from battleship.server.hosting.options import Options
from battleship.stdio import warn
from battleship.stdio.encoding import tolerate_any_text
from battleship.text import t
from battleship.text.refusal import Refusal

app = typer.Typer(
    cls=Group, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
for _command in (serve, play, daily, record, rules, replay, verify, sheet, lab, arena, prune):
    app.command(cls=Command)(_command)


@app.callback(invoke_without_command=True)
def battleship(
    context: typer.Context,
    lan: Lan = False,
    lan_address: LanAddress = None,
    online: Online = False,
    public_url: PublicUrl = None,
    lobby: Lobby = False,
    no_browser: NoBrowser = False,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """Tactical Battleship. With no command, it opens the game in your browser."""
    if version:
        print(f"battleship {__version__}")
        raise typer.Exit
    lan = lan or lan_address is not None
    options = Options(lan, lan_address, online, public_url, lobby, not no_browser)
    if context.invoked_subcommand is None:
        open_page(options)
    elif options != Options():
        raise Misuse(t("Put the options after the command: battleship serve --lan"))


def main() -> None:
    tolerate_any_text()
    try:
        app()
    except Refusal as refusal:
        warn(refusal.words)
        sys.exit(1)
