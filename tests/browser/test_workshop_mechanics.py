"""Writing every mechanic in the rule editor."""

import re

from playwright.sync_api import expect

from battleship import Rules
from battleship.rules.library import EXAMPLES, example
from tests.browser.devices import SMALL_PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.workshop import box, card, press, rules_in, upload, words

FIELDS_OF_CLASSIC = 28


def add(page, mechanic):
    press(page, "Add a mechanic")
    page.get_by_role("dialog").get_by_role("button", name=re.compile(f"^{mechanic} ")).click()


def pick(page, grid, *squares):
    for square in squares:
        page.get_by_role("grid", name=grid).get_by_role("gridcell", name=f"{square},").click()


def ship(page, number):
    return page.get_by_role("group", name=f"Ship {number}", exact=True)


def test_a_bigger_board_shows_no_field_of_any_mechanic(visit):
    page = visit("#/rules/preset/classic")
    expect(page.locator(".rule-form").locator("input, select")).to_have_count(FIELDS_OF_CLASSIC)


def test_the_board_and_the_fleet(visit):
    page = visit("#/rules/preset/classic", SMALL_PHONE)
    add(page, "Land")
    pick(page, "Map", "A1", "B1", "J10", "B1", "C2")
    box(page, "Height").fill("")
    box(page, "Height").fill("4")
    add(page, "Shaped ships")
    ship(page, 3).get_by_label("Draw its shape").check()
    pick(page, "Shape of ship 3", "E5")
    expect(card(page, "Fleet")).to_contain_text("must join")
    pick(page, "Shape of ship 3", "E5", "C4")
    add(page, "Sister ships")
    ship(page, 5).get_by_label("How many").fill("2")
    add(page, "Weighted salvo")
    ship(page, 1).get_by_label("Shots in a salvo").fill("3")
    add(page, "Mines")
    expect(box(page, "Mines")).to_be_focused()
    add(page, "Decoys")
    page.reload()
    expect(words(page)).to_contain_text("Hide 1 decoy")
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    assert rules_in(page) == Rules.from_toml("""
        name = "My Classic"
        board.map = ["#.........", "..#.......", "..........", ".........."]
        turn.salvo = true
        [fleet]
        mines = 2
        decoys = 1
        [fleet.ships]
        "aircraft carrier" = { length = 5, shots = 3 }
        battleship = 4
        cruiser = { pattern = ["XXX", ".X."] }
        submarine = 3
        "patrol boat" = { length = 2, count = 2 }
    """)

    for mechanic in ("Land", "Mines", "Decoys", "Sister ships", "Weighted salvo"):
        press(page, f"Remove {mechanic}")
    page.get_by_role("checkbox", name="Salvo").uncheck()
    page.get_by_role("radio", name="Designed in secret").check()
    press(page, "Add a shape")
    rules = rules_in(page)
    assert (rules.board.land, rules.fleet.pieces) == (0, ())
    assert [shape.pattern for shape in rules.fleet.shapes] == [["XX", "X."]]


def test_turns_weapons_and_uneven_sides(visit):
    page = visit("#/rules/preset/classic")
    for mechanic in ("Volleys", "Limited turns", "Points", "Weapons on ships", "Torpedo", "Radar"):
        add(page, mechanic)
    box(card(page, "Weapons"), "Cost in points").fill("4")
    box(card(page, "Weapons"), "Lost with").select_option("submarine")
    add(page, "Named or counted hits")
    page.get_by_role("radio", name="Only a count").check()
    expect(card(page, "Turns")).to_contain_text("A count cannot go with torpedo")
    page.get_by_role("radio", name="What it hit").check()
    add(page, "Overhang")
    press(page, "Add a scan")
    box(page, "May reach past the edge").check()

    add(page, "Uneven sides")
    for topic in ("Weapons", "Limited turns"):
        box(card(page, "Uneven sides"), topic).check()
    box(page, "Second player: Turns in a game").fill("20")
    second = card(page, "Second player: Weapons")
    second.locator("summary").click()
    box(second, "Cost in points").fill("2000")
    expect(box(second, "Cost in points")).to_have_accessible_description(re.compile("0 to 1000"))
    box(second, "Cost in points").fill("2")
    expect(words(page)).to_contain_text("Second player: Torpedo")
    assert_accessible(page)
    assert rules_in(page) == Rules.from_toml("""
        name = "My Classic"
        turn = { shots = 3, ammo = 30, hits = "named" }
        points = { start = 6, per_turn = 1 }
        weapons.torpedo = { travels = true, uses = 2, cost = 4, needs = "submarine" }
        scans.radar = { reports = "distance", uses = 3 }
        [scans.sonar]
        pattern = ["XXX", "XXX", "XXX"]
        reports = "squares"
        uses = 3
        overhang = true
        [second]
        turn.ammo = 20
        weapons.torpedo.cost = 2
    """)


def test_what_only_one_side_has_is_shown_and_kept(visit):
    page = visit("#/rules")
    file = b"""
        name = "Odds"
        first = { points.start = 3, turn.shots = 2, intel.cost = 1 }
        second = { turn.ammo = 9, fleet = { max_ships = 2, mines = 1 } }
    """
    upload(page, file)
    expect(box(page, "Second player: Turns in a game")).to_have_value("9")
    expect(box(card(page, "First player: Points"), "At the start")).to_have_value("3")
    expect(box(card(page, "Second player: Fleet"), "Mines")).to_have_value("1")
    differs = box(card(page, "Uneven sides"), "Fleet")
    differs.click()
    press(page.get_by_role("dialog"), "Cancel")
    expect(differs).to_be_checked()
    assert rules_in(page) == Rules.from_toml(file)
    press(page, "Remove Uneven sides")
    assert rules_in(page) == Rules.from_toml(file).side(0)


def test_the_known_variants_are_offered_and_pass_through_unchanged(visit):
    page = visit("#/rules")
    for variant in map(example, EXAMPLES):
        page.get_by_label("Start from").select_option(label=variant.name)
        expect(box(page, "Name of these rules")).to_have_value(f"My {variant.name}")
        assert rules_in(page) == Rules.from_dict(variant.to_dict() | {"name": f"My {variant.name}"})
