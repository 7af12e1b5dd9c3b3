"""What the terminal shows when the server starts."""

import io
import sys
import webbrowser
from collections.abc import Sequence
from contextlib import suppress

from battleship.stdio import in_words
from battleship.text import Words, listed, t


def say(words: Words) -> None:
    """Print, even to a console that has been closed."""
    with suppress(OSError):
        print(in_words(words), flush=True)


def show_network(addresses: Sequence[str]) -> None:
    """The addresses for other devices, and the first as a QR code."""
    if addresses:
        say(t("On the home network it is at {addresses}", addresses=listed(addresses, "or")))
        _show_qr(addresses[0])


def show_tunnel(address: str) -> None:
    say(t("On the internet, through Cloudflare, it is at {url}", url=address))
    say(t("A new address can take a few seconds to start working."))


def _show_qr(url: str) -> None:
    import segno

    drawn = io.StringIO()
    # Half blocks are small and plain, but only Unicode has them.
    unicode = "utf" in (getattr(sys.stdout, "encoding", None) or "").lower()
    segno.make_qr(url).terminal(drawn, border=2, compact=unicode)
    say(drawn.getvalue())


def open_browser(url: str) -> None:
    with suppress(webbrowser.Error, OSError):
        if webbrowser.open(url):
            return
    say(t("No browser could be opened. Open that address yourself."))
