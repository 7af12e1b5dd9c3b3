"""`battleship` alone, and `battleship serve`."""

from typing import Annotated

import typer

from battleship.cli.usage import Misuse
from battleship.server.hosting.options import Options
from battleship.text import t

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar="BATTLESHIP_DATABASE",
        help="An SQLite file, or postgresql://USER@HOST/NAME. Default: a file in your data folder.",
    ),
]
Lan = Annotated[bool, typer.Option("--lan", help="Let other devices on the home network play.")]
PublicUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help="The address for links, behind a tunnel or a proxy."),
]
LanAddress = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="As --lan, with this address in links and QR codes."),
]
Online = Annotated[
    bool, typer.Option("--online", help="Let a distant friend play, through a Cloudflare tunnel.")
]
Lobby = Annotated[
    bool, typer.Option("--lobby", help="Let players list games for strangers to join.")
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]


def open_page(options: Options) -> None:
    """What `battleship` does when it is given no command."""
    from battleship.server import launch

    launch.play(options)


def serve(
    host: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="The address to listen on. Default: 127.0.0.1."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(
            min=0,
            max=65535,
            metavar="N",
            help="Default: the one last used, at first 8765. 0 is any.",
        ),
    ] = None,
    database: Database = None,
    lan: Lan = False,
    lan_address: LanAddress = None,
    online: Online = False,
    public_url: PublicUrl = None,
    lobby: Lobby = False,
    no_browser: NoBrowser = False,
    no_rate_limit: Annotated[
        bool, typer.Option("--no-rate-limit", help="Lift the limits on each client.")
    ] = False,
) -> None:
    """Run the server, at an address and on a database of your choice."""
    lan = lan or lan_address is not None
    if lan and host:
        raise Misuse(t("--lan listens on every address. Give it or --host, not both."))
    from battleship.server import launch

    options = Options(
        lan, lan_address, online, public_url, lobby, not no_browser, not no_rate_limit
    )
    launch.serve(host, port, database, options)
