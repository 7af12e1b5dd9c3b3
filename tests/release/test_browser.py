"""A browser that used the release: today's page opens all that it stored, and its links."""

import re
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from battleship import Rules
from tests import needs
from tests.browser.files import choose_file, downloaded
from tests.browser.players import Mouse
from tests.release.support import FOLDER, RULE_SETS, frozen, load

FAVOURITES = {"classic": "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9", "tactical": "A1-G1, A3-B3, J5"}


def open_file(page, name):
    choose_file(page, "Open a file", "mine.toml", Path(RULE_SETS[name]).read_bytes())
    expect(page.get_by_label("Name of these rules")).to_have_value(load(name).name)


def rules_in(page):
    return Rules.from_toml(Path(downloaded(page, "Download").path()).read_bytes())


def play_in_the_release(server, page):
    player, games = Mouse(page), {}
    for rules, fleet in FAVOURITES.items():
        rival = server.create(rules, name=f"{rules} rival")
        page.goto(f"{server.url}#/join/{rival.id}/{rival.made['invite']}")
        page.get_by_label("Your name (optional)").fill("Ada")
        player.press("Join")
        page.wait_for_timeout(2000)
        page.get_by_label("Or type a fleet").fill(fleet)
        player.press("Place")
        page.wait_for_timeout(500)
        player.press("Favourites")
        page.get_by_label("Name this fleet").fill(f"Best {rules}")
        player.press("Save")
        player.press("Close")
        player.press("Ready")
        page.wait_for_timeout(2000)
        rival.deploy(fleet)
        player.square("E5").click(button="right")
        games[rules] = rival.id
    player.press("Got it")
    page.goto(server.url)
    page.get_by_role("radio", name="Expert").check()
    player.press("Pass and play")
    page.get_by_label("Second player (optional)").fill("Ben")
    page.get_by_role("radio", name="Leave it on the table").check()
    player.press("Start")
    player.button("I am Ada").wait_for()
    games["local"] = page.url.rpartition("/")[2]
    player.press("Settings")
    page.get_by_role("radio", name="Charcoal").check()
    page.get_by_label("Play sounds").uncheck()
    player.press("Close")
    return games


def invent_in_the_release(server, page):
    player, links = Mouse(page), {}
    page.goto(f"{server.url}#/rules")
    for name in ("wide-navies", "small-arms"):
        open_file(page, name)
        player.press("Share")
        links[name] = urlsplit(page.get_by_label("Link to these rules").input_value()).fragment
        player.press("Close")
        player.press("Save")
        page.wait_for_url(re.compile("saved"))
    player.press("Print")
    page.get_by_role("radio", name="Letter").check()
    player.press("Close")
    open_file(page, "last-chance")
    return links


def freeze(server):
    with sync_playwright() as playwright:
        chromium = needs.program("chromium", hint="Install it.")
        browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        page = browser.new_page(locale="en-GB")
        games, links = play_in_the_release(server, page), invent_in_the_release(server, page)
        storage = page.evaluate("({...localStorage})")
    with closing(sqlite3.connect(server.folder / "games.sqlite3")) as database:
        (FOLDER / "browser.sql").write_text("\n".join(database.iterdump()) + "\n", encoding="utf-8")
    return {"games": games, "links": links, **dict(sorted(storage.items()))}


@pytest.fixture
def come_back(visit, server):
    stored = [{"name": k, "value": v} for k, v in frozen("browser").items() if "." in k]
    origins = [{"origin": server.url.rstrip("/"), "localStorage": stored}]
    return lambda url="": visit(url, storage_state={"origins": origins}, locale="en-GB")


def test_choices_and_seats_are_kept(come_back, server):
    page, games = come_back(), frozen("browser")["games"]
    player = Mouse(page)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(player.button("Mute")).to_have_attribute("aria-pressed", "true")
    for choice in ("Small arms", "Expert"):
        expect(page.get_by_role("radio", name=choice)).to_be_checked()
    for rivals in ("classic rival", "tactical rival", "Ada and Ben"):
        expect(page.get_by_role("link", name=rivals)).to_be_visible()
    player.press("Pass and play")
    expect(page.get_by_label("First player (optional)")).to_have_value("Ada")
    expect(page.get_by_label("Second player (optional)")).to_have_value("Ben")
    expect(page.get_by_role("radio", name="Leave it on the table")).to_be_checked()
    player.press("Close")
    player.press("Paper sheet")
    expect(page.get_by_role("radio", name="Letter")).to_be_checked()
    player.press("Close")

    page.goto(f"{server.url}#/game/{games['tactical']}")
    expect(player.square("E5")).to_have_accessible_name("E5, pencilled as a ship")
    expect(page.get_by_text("A turn is one action. Bomb a square")).to_have_count(0)
    page.goto(f"{server.url}#/game/{games['local']}")
    expect(player.button("I am Ada")).to_be_visible()


@pytest.mark.parametrize("rules", FAVOURITES)
def test_favourite_fleets_are_kept(come_back, server, rules):
    seat = server.join(server.create(rules))
    page = come_back(f"#/seat/{seat.id}/{seat.token}")
    Mouse(page).press("Favourites")
    page.get_by_role("button").filter(has_text=f"Best {rules}").click()
    expect(page.get_by_label("Or type a fleet")).to_have_value(FAVOURITES[rules])


def test_unsaved_saved_and_shared_rules_open_whole(come_back, server):
    page = come_back("#/rules")
    links = frozen("browser")["links"]
    addresses = [("last-chance", "/rules"), ("wide-navies", "/rules/saved/Wide%20navies")]
    for name, address in [*addresses, ("small-arms", links["small-arms"])]:
        page.goto(f"{server.url}#{address}")
        expect(page.get_by_label("Name of these rules")).to_have_value(load(name).name)
        assert rules_in(page) == load(name)
