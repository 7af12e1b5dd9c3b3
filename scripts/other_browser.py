"""Play a game in Firefox or WebKitGTK, and keep a picture of each screen.

python -m scripts.other_browser firefox-esr pictures
xvfb-run python -m scripts.other_browser WebKitWebDriver pictures --size 400 800
"""

import argparse
import tempfile
from pathlib import Path

from tests.browser.others.game import play
from tests.browser.others.webdriver import firefox, webkit
from tests.serving import Server


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("program")
    parser.add_argument("pictures", type=Path)
    parser.add_argument("--size", type=int, nargs=2, default=(1280, 900))
    wanted = parser.parse_args()
    wanted.pictures.mkdir(parents=True, exist_ok=True)
    browser = webkit if "WebKit" in wanted.program else firefox
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder,
        Server(folder) as server,
        browser(wanted.program, Path(folder)) as window,
    ):

        def look(screen):
            (wanted.pictures / f"{screen}.png").write_bytes(window.screenshot())

        window.command("SetWindowRect", width=wanted.size[0], height=wanted.size[1])
        try:
            play(window, server, look)
        finally:
            look("last")


if __name__ == "__main__":
    main()
