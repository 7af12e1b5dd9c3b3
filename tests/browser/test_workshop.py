"""The rule editor, used as a person would."""

import re
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from battleship import Rules
from battleship.rules import PRESETS
from tests.browser.devices import (
    HOME_NETWORK_NAME,
    SMALL_PHONE,
    assert_accessible,
    assert_no_sideways_scroll,
)
from tests.browser.files import downloaded
from tests.browser.workshop import box, card, press, rules_in, upload, words
from tests.house_rules import house_rules


def test_every_preset_and_any_file_pass_through_unchanged(visit):
    page = visit("#/rules")
    for key in PRESETS:
        preset = Rules.preset(key)
        page.get_by_label("Start from").select_option(label=preset.name)
        expect(box(page, "Name of these rules")).to_have_value(f"My {preset.name}")
        expected = preset.to_dict() | {"name": f"My {preset.name}", "description": ""}
        assert rules_in(page) == Rules.from_dict(expected)
    for seed in range(8):
        rules = Rules.from_dict(house_rules(seed).to_dict() | {"name": f"Бой {seed}"})
        upload(page, rules.to_toml().replace("\n", "\r\n").encode("utf-16"))
        expect(box(page, "Name of these rules")).to_have_value(rules.name)
        assert rules_in(page) == rules


def test_every_key_can_be_changed(visit):
    page = visit("#/rules/preset/classic")
    box(page, "Name of these rules").fill("<b>Ours</b>")
    box(page, "Description (optional)").fill("For Sundays.")
    box(page, "Width").fill("12")
    box(page, "Height").press("ArrowDown")
    press(page, "Remove ship 1")
    press(page, "Add a ship")
    page.keyboard.press("Control+a")
    page.keyboard.type("Dinghy")
    box(page, "Length of ship 5").fill("1")
    for name in ("At corners", "Shown"):
        page.get_by_role("radio", name=name).check()
    for name in ("Hide an Admiral", "Salvo", "A hit earns another turn", "Allow Intel"):
        page.get_by_role("checkbox", name=name).check()
    page.get_by_role("radio", name="As a last chance").check()
    box(page, "Lead, in hits").fill("3")
    card(page, "Intel").get_by_label("Unlimited").uncheck()
    page.get_by_label("Questions may name rows").uncheck()

    weapons, scans = card(page, "Weapons"), card(page, "Scans")
    press(page, "Add a weapon")
    page.keyboard.type("Lance")
    page.keyboard.press("Tab")
    for key in ("ArrowDown", "ArrowDown", "Space", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    box(weapons, "Colour").select_option("teal")
    weapons.get_by_label("May lie diagonally").check()
    weapons.get_by_label("Sinks any ship").check()
    press(page, "Add a scan")
    scans.get_by_role("gridcell", name="C3").drag_to(scans.get_by_role("gridcell", name="C4"))
    press(scans, "Larger")
    scans.get_by_role("gridcell", name="F2").click()
    scans.get_by_label("It tells").select_option("any")
    scans.get_by_label("Unlimited").check()

    expect(words(page)).to_contain_text("Fire at 3 squares in a line, across, down or diagonally")
    assert rules_in(page) == Rules.from_toml("""
        name = "<b>Ours</b>"
        description = "For Sundays."
        board = { width = 12, height = 9 }
        turn = { sinking = "shown", salvo = true, again_on_hit = true }
        intel = { uses = 3, places = false }
        scans.sonar = { pattern = ["XXX.X", "X.X..", "X.X.."], reports = "any" }
        [fleet]
        ships = { battleship = 4, cruiser = 3, submarine = 3, "patrol boat" = 2, Dinghy = 1 }
        touching = "corners"
        admiral = true
        admiral_lead = 3
        [weapons.lance]
        pattern = ["XXX"]
        uses = 2
        colour = "teal"
        diagonal = true
        sinks = true
    """)

    page.get_by_role("checkbox", name="Salvo").uncheck()
    page.get_by_role("checkbox", name="Hide an Admiral").uncheck()
    page.get_by_role("radio", name="Designed in secret").check()
    box(page, "Most ships").fill("4")
    box(weapons, "Custom colour").fill("#123456")
    scans.get_by_label("Any rectangle").check()
    rules = rules_in(page)
    assert (rules.fleet.designed, rules.fleet.max_ships) == (True, 4)
    assert "admiral_lead" not in rules.to_dict()["fleet"]
    lance, sonar = rules.abilities["lance"], rules.abilities["sonar"]
    assert (lance.colour, sonar.aim.shape) == ("#123456", None)


def test_problems_stand_beside_their_fields(visit):
    page = visit("#/rules/preset/tactical", SMALL_PHONE)
    play = page.get_by_role("button", name="Play the computer")
    page.locator("summary", has_text="Carpet").tap()
    carpet = page.locator("details[open]").first
    for field, wrong, reason in [
        (box(page, "Width"), "", "from 2 to 26"),
        (box(page, "Fewest ships"), "7", "greatest number of ships is 6"),
        (box(carpet, "Weapon’s name"), "E5", "reads as a square"),
        (box(carpet, "Weapon’s name"), "a.uses", "starts with a letter"),
        (box(carpet, "Weapon’s name"), " Homing", "That name is taken"),
        (box(carpet, "Uses a game"), "0", "at least one use"),
    ]:
        field.fill(wrong)
        expect(field).to_have_accessible_description(re.compile(reason))
        expect(play).to_be_disabled()
        press(page, "Undo")
        expect(play).to_be_enabled()

    for side in ("Width", "Height"):
        box(page, side).fill("4")
    page.get_by_role("checkbox", name="Salvo").tap()
    expect(page.get_by_text("2 problems")).to_be_in_viewport()
    expect(carpet).to_contain_text("Is larger than the 4×4 board")
    press(page, "Show me")
    expect(page.get_by_role("checkbox", name="Salvo")).to_be_focused()
    assert_no_sideways_scroll(page)
    assert_accessible(page)

    upload(page, b"[board]\nwidht = 12")
    expect(page.get_by_role("dialog")).to_contain_text("Did you mean “width”?")
    expect(box(page, "Width")).to_have_value("4")


def test_nothing_is_lost_and_saved_rules_can_be_played(visit):
    page = visit("#/rules/preset/salvo")
    name = box(page, "Name of these rules")
    name.fill("Ours / 100% é")
    page.reload()
    expect(name).to_have_value("Ours / 100% é")
    page.goto(f"{page.url}/preset/russian")
    press(page, "Go back to them")
    press(page, "Save")
    expect(page.get_by_role("alert")).to_contain_text("Saved.")

    page.get_by_role("link", name="Tactical Battleship").click()
    expect(page.get_by_role("radio", name="Ours / 100% é")).to_be_checked()
    page.get_by_role("link", name="House rules").click()
    expect(name).to_have_value("Ours / 100% é")
    press(page, "Delete")
    press(page.get_by_role("dialog"), "Delete")
    expect(page.get_by_label("Start from")).not_to_contain_text("Ours")

    box(page, "Width").fill("7")
    press(page, "Play the computer")
    press(page, "Ready")
    expect(page.get_by_role("grid", name="Enemy waters").get_by_role("gridcell")).to_have_count(70)


def test_sharing_and_printing_on_plain_http(visit, server):
    page = visit(f"http://{HOME_NETWORK_NAME}:{server.port}/#/rules/preset/admiral")
    box(page, "Name of these rules").fill("Наш бой")
    press(page, "Print")
    page.get_by_role("radio", name="Letter").check()
    sheet = downloaded(page, "Download the PDF")
    assert sheet.suggested_filename == "наш-бой.pdf"
    assert b"612 792" in Path(sheet.path()).read_bytes()

    press(page, "Share")
    link = page.get_by_label("Link to these rules").input_value()
    assert_accessible(page)
    page.keyboard.press("Escape")
    friend = visit(f"#{urlsplit(link).fragment}")
    assert rules_in(friend) == rules_in(page)
    friend.goto(friend.url[:-20])
    expect(friend.get_by_text("This link is cut short")).to_be_visible()


def test_the_lab_reports_and_can_be_cancelled(visit):
    page = visit("#/rules", SMALL_PHONE)
    lab = card(page, "The lab")
    box(lab, "Games").select_option("1000")
    press(page, "Test these rules")
    expect(lab.get_by_role("progressbar")).to_be_visible()
    press(page, "Cancel")
    expect(lab).to_contain_text("Cancelled.")

    upload(page, b'name = "<b>Tiny"\nboard = { width = 4, height = 4 }\nfleet.ships = [2]')
    expect(words(page)).to_contain_text("4×4")
    box(lab, "Games").select_option("30")
    page.context.set_offline(True)
    press(page, "Test these rules")
    expect(lab).to_contain_text("cannot be reached")
    page.context.set_offline(False)
    page.problems[:] = [each for each in page.problems if "INTERNET_DISCONNECTED" not in each]
    expect(lab).to_contain_text("Finished.", timeout=200_000)
    expect(lab.get_by_role("heading", name="<b>Tiny").first).to_be_visible()
    assert "<!doctype html>" in Path(downloaded(page, "Download the report").path()).read_text(
        "utf-8"
    )
    page.reload()
    expect(lab).to_contain_text("Finished. The report is of the first 30 games.")
    expect(lab.get_by_role("heading", name="<b>Tiny").first).to_be_visible()
    expect(lab.get_by_text("The rules have changed since this test.")).to_be_hidden()
    box(page, "Width").fill("5")
    expect(lab.get_by_text("The rules have changed since this test.")).to_be_visible()
    assert_no_sideways_scroll(page)
    assert_accessible(page)
