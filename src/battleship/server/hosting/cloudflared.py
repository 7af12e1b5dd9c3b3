"""Cloudflare's program for quick tunnels: how it is installed, run, and asked how it stands."""

import platform
import re
import shutil
import subprocess
import sys
import threading

from battleship.server.hosting import tether
from battleship.server.hosting.ports import LOOPBACK, ask, listen
from battleship.text import Text, t
from battleship.text.typed import one_line

_HOSTNAME = re.compile(r"[a-z0-9][a-z0-9.-]*(:\d+)?", re.IGNORECASE)
_RELEASES = "https://github.com/cloudflare/cloudflared/releases/latest/download"
_PROCESSORS = {"aarch64": "arm64", "armv6l": "arm", "armv7l": "arm", "i686": "386"}
_ANSWER_SECONDS = 2
_LONGEST_LINE = 300


def find() -> str | None:
    return shutil.which("cloudflared")


def missing() -> Text:
    """What stands before the `install_line`."""
    if platform.system() == "Windows":
        return t(
            "This needs Cloudflare's free program cloudflared. "
            "Install it with this command, then start Battleship again in a new terminal:"
        )
    return t(
        "This needs Cloudflare's free program cloudflared. "
        "Install it with this command, then try again:"
    )


def install_line() -> str:
    match platform.system():
        case "Windows":
            return "winget install --id Cloudflare.cloudflared"
        case "Darwin":
            return "brew install cloudflared"
        case "Linux":
            build = f"cloudflared-linux-{_PROCESSORS.get(platform.machine(), 'amd64')}"
            place = "/usr/local/bin/cloudflared"
            return f"sudo curl -fLo {place} {_RELEASES}/{build} && sudo chmod +x {place}"
    return "pkg install cloudflared"


class Cloudflared:
    """One run of it, which ends with this process at the latest. Every method blocks."""

    def __init__(self, program: str, port: int) -> None:
        with listen(LOOPBACK, 0) as free:
            self._metrics: int = free.getsockname()[1]
        command = [program, "tunnel", "--no-autoupdate", "--url", f"http://{LOOPBACK}:{port}"]
        command += ["--metrics", f"{LOOPBACK}:{self._metrics}"]
        self._process = subprocess.Popen(
            [sys.executable, "-I", tether.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            # Ctrl+C is for the server alone, or the tunnel would seem to have failed.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.last_line = ""
        """Of its log, which is read only to tell the host why it failed."""
        self._reader = threading.Thread(target=self._read_log, daemon=True)
        self._reader.start()

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def address(self) -> str | None:
        """None unless it is connected."""
        if ask(self._metrics, "GET", "/ready", seconds=_ANSWER_SECONDS).status != 200:
            return None
        said = ask(self._metrics, "GET", "/quicktunnel", seconds=_ANSWER_SECONDS).said
        name = str(said.get("hostname") or "")
        return f"https://{name.lower()}/" if _HOSTNAME.fullmatch(name) else None

    def end(self) -> None:
        assert self._process.stdin
        self._process.stdin.close()
        self._process.wait()
        self._reader.join(_ANSWER_SECONDS)

    def _read_log(self) -> None:
        assert self._process.stdout
        with self._process.stdout as log:
            for line in log:
                text = one_line(line[:_LONGEST_LINE].decode(errors="replace"))
                self.last_line = text or self.last_line
