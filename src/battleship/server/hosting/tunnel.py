"""A quick tunnel: opening it, watching over it, and telling the host how it stands."""

import threading
import time
from typing import NamedTuple

from battleship.server.hosting import cloudflared, console, data_folder
from battleship.server.wire import TunnelState
from battleship.text import Text, Words, sentences, t
from battleship.text.refusal import Refusal

START_SECONDS = 60
_STARTING_POLL_SECONDS, _OPEN_POLL_SECONDS = 0.2, 1.0


class Standing(NamedTuple):
    state: TunnelState
    address: str | None = None
    problem: Words | None = None
    install: str | None = None


def notice() -> Text | None:
    """What a host is told before their first tunnel."""
    if data_folder.tunnel_explained() or not cloudflared.find():
        return None
    return t(
        "This uses a free service of the company Cloudflare, under its terms. All that is played "
        "and said passes through Cloudflare, which can read it. Anyone who learns the address can "
        "open this Battleship server and start games on it, but can reach nothing else on this "
        "machine, nor your games without their links. The address lasts until you stop "
        "sharing it, or stop Battleship."
    )


class Tunnel:
    def __init__(self) -> None:
        self.standing = Standing("closed")
        self._closing = threading.Event()
        self._watcher: threading.Thread | None = None

    def open(self, port: int) -> None:
        """Begin to, unless it is open or opening. `standing` tells what comes of it."""
        if self.standing.state not in ("closed", "failed"):
            return
        if (program := cloudflared.find()) is None:
            self.standing = Standing(
                "failed", problem=cloudflared.missing(), install=cloudflared.install_line()
            )
            return
        data_folder.note_tunnel_explained()
        self.standing = Standing("opening")
        console.say(t("Asking Cloudflare for an address…"))
        self._closing.clear()
        self._watcher = threading.Thread(target=self._run, args=(program, port), daemon=True)
        self._watcher.start()

    def close(self) -> None:
        """It blocks until the program has ended."""
        self._closing.set()
        if self._watcher:
            self._watcher.join()
        self.standing = Standing("closed")

    def _run(self, program: str, port: int) -> None:
        try:
            running = cloudflared.Cloudflared(program, port)
        except (OSError, Refusal) as error:
            self._fail(_never_opened(), str(error))
            return
        try:
            problem = self._watch(running)
            # What it logs once it is told to stop is no cause.
            cause = running.last_line if running.running else None
        finally:
            running.end()
        if problem:
            self._fail(problem, running.last_line if cause is None else cause)

    def _watch(self, running: cloudflared.Cloudflared) -> Text | None:
        """Until it is closed, or else fails with the problem that is returned."""
        began, known = time.monotonic(), None
        while not self._closing.wait(_OPEN_POLL_SECONDS if known else _STARTING_POLL_SECONDS):
            address = running.address()
            if known and not running.running:
                return t(
                    "The internet address has stopped working. Opening it again gives a new one."
                )
            if address:
                if self.standing != (now := Standing("open", known := address)):
                    self.standing = now
                    console.show_tunnel(address)
            elif not known:
                if not running.running or time.monotonic() - began > START_SECONDS:
                    return _never_opened()
            elif self.standing.state == "open":
                problem = t(
                    "The connection to Cloudflare is lost. If it comes back, the same address "
                    "will work again."
                )
                self.standing = Standing("lost", known, problem)
                console.say(problem)
        return None

    def _fail(self, problem: Words, cause: str) -> None:
        if cause:
            # Translators: {line} is the last line of that program's log, in English.
            problem = sentences(problem, t("cloudflared said: {line}", line=cause))
        console.say(problem)
        self.standing = Standing("failed", problem=problem)


def _never_opened() -> Text:
    return t("Cloudflare gave no address. Check the internet connection, and try again.")
