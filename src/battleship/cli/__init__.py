"""The `battleship` command. These modules only parse arguments; the work is imported when run."""

import io
import sys
from typing import Annotated

import typer

from battleship import __version__
from battleship.cli.arena import arena
from battleship.cli.lab import lab
from battleship.cli.play import daily, play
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
from battleship.server.hosting.options import Options
from battleship.text import t
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(serve)
app.command()(play)
app.command()(daily)
app.command()(rules)
app.command()(replay)
app.command()(verify)
app.command()(sheet)
app.command()(lab)
app.command()(arena)
app.command()(prune)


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
        raise typer.BadParameter(
            str(t("Put the options after the command: battleship serve --lan"))
        )


def main() -> None:
    # A pipe or an old console may lack “ or ×; that must not end a game.
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        app()
    except Refusal as refusal:
        print(*map(one_line, refusal.message.split("\n")), sep="\n", file=sys.stderr)
        sys.exit(1)
