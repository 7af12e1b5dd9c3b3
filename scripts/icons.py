"""Draw the home screen's icons: python -m scripts.icons"""

import shutil

from playwright.sync_api import sync_playwright

from battleship.server.http.static_files import WEB

NAVY, PAPER, BRASS = "#17395c", "#f2ead8", "#e3bd6d"
STAR = "M0-13L3-3 13 0 3 3 0 13-3 3-13 0-3-3z"
SHADED = "M0 0V-13L3-3zH13L3 3zV13L-3 3zH-13L-3-3z"
ROSE = f"""<circle r="9.4" fill="none" stroke="{BRASS}" stroke-width=".5"/>
    <path d="{STAR}" fill="{BRASS}" transform="rotate(45) scale(.62)"/>
    <path d="{STAR}" fill="{PAPER}" stroke="{NAVY}" paint-order="stroke"/>
    <path d="{SHADED}" fill="{NAVY}" opacity=".25"/>"""


def tile(corner, scale):
    ground = f'<rect x="-16" y="-16" width="32" height="32" rx="{corner}" fill="{NAVY}"/>'
    return f'{ground}<g transform="scale({scale})">{ROSE}</g>'


ICONS = {
    "icon-192": (192, tile(7, 1)),
    "icon-512": (512, tile(7, 1)),
    # Android may cut away all but the middle 80%, and iOS rounds the corners itself.
    "maskable-512": (512, tile(0, 0.85)),
    "apple-touch-icon": (180, tile(0, 1)),
    # Android's status bar uses only the outline.
    "badge": (96, f'<path d="{STAR}" fill="#fff" transform="scale(1.2)"/>'),
}


def main():
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (side, drawing) in ICONS.items():
            page.set_content(f'<svg viewBox="-16 -16 32 32" width="{side}">{drawing}</svg>')
            page.locator("svg").screenshot(path=WEB / "app" / f"{name}.png", omit_background=True)


if __name__ == "__main__":
    main()
