"""Play a whole game against the expert at a running server: python .ci/game.py URL"""

import json
import re
import ssl
import sys
import time

import httpx
from websockets.sync.client import connect

PATIENCE = 600
"""Seconds. A new install compiles its computer first, and the machine may be very busy."""


def play(url: str) -> int:
    """Load the page, take a hint, and bomb square after square; the number of actions taken."""
    trusted = ssl.create_default_context()  # SSL_CERT_FILE may name a private root.
    with httpx.Client(base_url=url, timeout=PATIENCE, verify=trusted, trust_env=False) as site:
        _load_page(site)
        wanted = {"rules": "tactical", "opponent": "computer", "level": "expert"}
        seat = site.post("api/games", json=wanted).raise_for_status().json()
        game = f"api/games/{seat['id']}"
        site.headers["Authorization"] = f"Bearer {seat['token']}"
        site.put(f"{game}/fleet", json={"fleet": "A1-E1, C3-C6, H8"}).raise_for_status()
        squares = [f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)]
        actions = iter(["intel do any ships touch?", "recon A1-E5", *squares])
        compiled = False
        with connect(f"ws{url.removeprefix('http')}{game}/live", proxy=None) as live:
            live.send(seat["token"])
            view, reports = {}, []
            while not view.get("over"):
                view |= (pushed := json.loads(live.recv(PATIENCE)))
                reports += pushed.get("reports", [])
                if not view["over"] and view["turn"] == view["you"] is not None:
                    compiled = compiled or _take_hint(site, game)
                    move = {"number": len(reports), "action": next(actions)}
                    site.post(f"{game}/actions", json=move).raise_for_status()
        assert compiled, "the game ended before its first move"
        return len(reports)


def _load_page(site: httpx.Client) -> None:
    files = re.findall(r'(?:src|href)="([^"#:]+)"', site.get("").raise_for_status().text)
    assert any(file.endswith(".js") for file in files), "the page loads no script"
    for file in files:
        assert site.get(file).raise_for_status().content, file


def _take_hint(site: httpx.Client, game: str) -> bool:
    """Until Numba has done its work a simpler player moves for the expert. A hint waits for it."""
    deadline = time.monotonic() + PATIENCE
    while (answer := site.post(f"{game}/coach")).is_error:
        assert answer.json()["code"] == "busy" and time.monotonic() < deadline, answer.text
        time.sleep(1)
    return bool(answer.json()["hint"])


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    print(f"Served the page and played {play(sys.argv[1].rstrip('/') + '/')} actions.")
