"""`battleship` alone, and `battleship serve`."""

from typing import Annotated

import typer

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
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open a browser.")]


def open_page(*, lan: bool, public_url: str | None, no_browser: bool) -> None:
    """What `battleship` does when it is given no command."""
    from battleship.server import launch

    launch.play(lan=lan, public_url=public_url, browser=not no_browser)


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
    public_url: PublicUrl = None,
    no_browser: NoBrowser = False,
    no_rate_limit: Annotated[
        bool, typer.Option("--no-rate-limit", help="Lift the limits on each client.")
    ] = False,
) -> None:
    """Run the server, at an address and on a database of your choice."""
    if lan and host:
        raise typer.BadParameter(
            str(t("--lan listens on every address. Give it or --host, not both."))
        )
    from battleship.server import launch

    launch.serve(
        host,
        port,
        database,
        lan=lan,
        public_url=public_url,
        browser=not no_browser,
        rate_limit=not no_rate_limit,
    )
