"""Walk through the page in a language, and keep a picture and the words of each screen.

python -m scripts.screens de pictures
python -m scripts.screens ru pictures --dark --only battle workshop
"""

import argparse
import re
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from battleship.text import languages
from tests.browser.conftest import FLAGS, chromium
from tests.browser.devices import SMALL_PHONE
from tests.browser.languages.walk import PARTS, Reader
from tests.serving import Server

SQUARE = re.compile(r"^\w\d\d?, ")
TALLEST = 1600
UNSTUCK = """.masthead, .launch, .standing, .board-columns, [role=tablist] {
    position: static !important }"""


def read_arguments():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("language", choices=[*languages.available(), languages.PSEUDO])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--only", nargs="+", choices=[part.__name__ for part in PARTS])
    return parser.parse_args()


def photograph(page, stem):
    """A dialog as it is seen, or else the whole page: in parts, if it is long."""
    if page.locator("dialog[open]").count():
        page.screenshot(path=f"{stem}.png")
        return
    width, height = page.evaluate("[innerWidth, document.documentElement.scrollHeight]")
    for part, top in enumerate(range(0, height, TALLEST)):
        clip = {"x": 0, "y": top, "width": width, "height": TALLEST}
        path = f"{stem}{f'-{part + 1}' if part else ''}.png"
        page.screenshot(path=path, full_page=True, clip=clip, style=UNSTUCK)


def keep(page, screen, stem, told):
    """A picture; and its words, of which `told` has those that an earlier screen had."""
    print(stem.name, *(f"\n  clipped: {text}" for text in screen.clipped))
    if screen.split:
        print("  split:", *dict.fromkeys(screen.split))
    photograph(page, stem)
    unseen = [SQUARE.sub("", text) for text in screen.spoken]
    lines = [line for line in screen.prose.splitlines() if re.search(r"[^\W\d]{2}|\w\w\w", line)]
    with (stem.parent / "screens.txt").open("a", encoding="utf-8") as file:
        print(f"\n== {stem.name}", file=file)
        for mark, texts in (("", lines), ("(not drawn) ", unseen)):
            for text in texts:
                if text not in told:
                    print(mark + text, file=file)
                told.add(text)


def main():
    wanted = read_arguments()
    wanted.folder.mkdir(parents=True, exist_ok=True)
    (wanted.folder / "screens.txt").unlink(missing_ok=True)
    theme, told = "dark" if wanted.dark else "light", set()
    with tempfile.TemporaryDirectory() as data, Server(data) as server, sync_playwright() as tool:
        program = chromium("chromium-headless-shell")
        browser = tool.chromium.launch(executable_path=program, args=FLAGS)
        for part in PARTS:
            if not wanted.only or part.__name__ in wanted.only:
                page = browser.new_page(
                    **SMALL_PHONE, color_scheme=theme, reduced_motion="reduce", bypass_csp=True
                )
                page.set_default_timeout(90_000)
                walk(part, page, server, wanted, told)
                page.close()


def walk(part, page, server, wanted, told):
    seen = []

    def look(screen):
        seen.append(screen)
        name = re.sub(r"\W+", "-", f"{part.__name__} {len(seen):02} {screen.name}")
        keep(page, screen, wanted.folder / name, told)

    page.goto(f"{server.url}?lang={wanted.language}")
    part(Reader(page, server, languages.load(wanted.language), look))


if __name__ == "__main__":
    main()
