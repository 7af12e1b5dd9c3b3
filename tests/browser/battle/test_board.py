"""The board on its own: it draws and names whatever position it is given."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import Mouse

SHOW = """async position => {
    const {h, render} = await import("./shell/preact.js");
    const {Board} = await import("./board/board.js");
    const holder = document.createElement("div");
    document.body.replaceChildren(holder);
    render(h(Board, {label: "Enemy waters", size: {width: 10, height: 10}, position}), holder);
}"""
SQUARES_UNDER_A_HULL = """() => {
    const plates = [...document.querySelectorAll(".ship .plating")];
    const covers = (plate, {x, y, width, height}) => plate.isPointInFill(
        new DOMPoint(x + width / 2, y + height / 2)
            .matrixTransform(plate.getScreenCTM().inverse()));
    return [...document.querySelectorAll("[role=gridcell]")]
        .filter(cell => plates.some(plate => covers(plate, cell.getBoundingClientRect())))
        .map(cell => cell.dataset.square);
}"""
SHIPS = {
    "A1 B1 C1 B2": "bent ship of 4",
    "E1 F2 G3": "diagonal ship of 3",
    "J1 I2 H3 G4": "diagonal ship of 4",
    "A4 B4 A5 B5": "bent ship of 4",
    "A7 C7 B8": "bent ship of 3",
    "J5 J6 J7": "ship of 3 down",
    "D5 E5 F5 D6 F6 D7 E7 F7": "bent ship of 8",
    "A10 B10": "ship of 2 across",
}


@pytest.fixture
def show(visit):
    player = Mouse(visit())
    player.button("Play the computer").wait_for()

    def draw(**position):
        player.page.evaluate(SHOW, position)
        return player

    return draw


def test_a_hull_of_any_shape_covers_its_squares_and_no_others(show):
    player = show(ships=[{"squares": ship.split()} for ship in SHIPS])
    assert set(player.page.evaluate(SQUARES_UNDER_A_HULL)) == set(" ".join(SHIPS).split())
    for ship, words in SHIPS.items():
        square = ship.split()[-1]
        expect(player.square(square)).to_have_accessible_name(f"{square}, {words}")


def test_land_and_pieces_have_a_shape_and_a_name(show):
    pieces = [
        {"kind": kind, "square": f"{column}{row}", "struck": row == 2}
        for column, kind in zip("ABC", ("mine", "decoy", "admiral"), strict=True)
        for row in (1, 2)
    ]
    player = show(land=["E5", "F5"], pieces=pieces)
    names = ["A1, mine", "A2, mine, struck", "B1, decoy", "B2, decoy, struck", "F5, land"]
    for name in names:
        expect(player.square(name[:2])).to_have_accessible_name(name)
    shapes = {
        player.page.locator(f".glyph.{kind}").first.inner_html()
        for kind in ("mine", "decoy", "admiral", "land")
    }
    assert len(shapes) == 4
