"""Take the manual's screenshots from a real game: python -m scripts.screenshots"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from battleship import Computer, View
from tests.browser.devices import PHONE
from tests.serving import Server, eventually

IMAGES = Path(__file__).parents[1] / "docs" / "images"
FLEET = "A1-F1, B4-B7, J5-J7, C9, E6-G6, H2-I2, admiral H10"
OPENING = ("recon F1-J5", "intel any ships touching?")
TURNS, FEWEST_HITS = 10, 8
SHOTS = {
    "battle": {"viewport": {"width": 1280, "height": 720}, "device_scale_factor": 1.25},
    "phone": {**PHONE, "color_scheme": "dark"},
}


def half_played(server):
    """A seat whose turn it is, or None if the game ended too soon or has little to show."""
    seat = server.create("total-war", opponent="computer", level="medium")
    seat.deploy(FLEET)
    stand_in = Computer("hard", without=["recon"])

    def due():
        view = seat.view()
        return view if view["over"] or view["turn"] == view["you"] else None

    for turn in range(TURNS):
        if (view := eventually(due))["over"]:
            return None
        thought = str(stand_in.choose(View.from_dict(view)))
        seat.play(OPENING[turn] if turn < len(OPENING) else thought)
    view = View.from_dict(eventually(due))
    return seat if not view.over and view.enemy.hits.bit_count() >= FEWEST_HITS else None


def main():
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        while not (seat := half_played(server)):
            pass
        with sync_playwright() as playwright:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            for name, device in SHOTS.items():
                page = browser.new_page(**device, reduced_motion="reduce")
                page.goto(f"{server.url}#/seat/{seat.id}/{seat.token}")
                page.get_by_role("button", name="No more tips").click()
                page.mouse.move(0, 0)
                page.screenshot(path=IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
