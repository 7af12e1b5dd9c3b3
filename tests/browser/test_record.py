"""A player's record, the link that carries it, and the daily challenge."""

import json
import re
from datetime import date

from playwright.sync_api import expect

from battleship import daily
from battleship.board.squares import names
from battleship.computer import LEARNERS
from tests.browser.devices import SMALL_PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.players import Mouse
from tests.browser.tables import seats_held

TINY = {"name": "Tiny", "board": {"width": 3, "height": 3}, "fleet": {"ships": [2]}}


def store(page, things):
    for key, value in things.items():
        page.evaluate(
            "kept => localStorage.setItem(...kept)", [f"battleship.1.{key}", json.dumps(value)]
        )


def stored(page, key):
    return page.evaluate("key => JSON.parse(localStorage.getItem(key))", f"battleship.1.{key}")


def won_game(server):
    first, second = server.battle(TINY, "A1-B1", "A1-B1")
    for seat, square in ((first, "A1"), (second, "C3"), (first, "B1")):
        seat.play(square)
    return {first.id: {"token": first.token}}


def test_one_link_joins_two_devices_and_the_cookie_outlasts_cleared_storage(visit, server):
    laptop, phone = Mouse(visit()), Mouse(visit(device=SMALL_PHONE))
    for player, width in ((laptop, 3), (phone, 4)):
        rules = [TINY | {"board": {"width": width, "height": 3}}]
        favourites = [{"name": f"Fleet {width}", "fleet": "A1-B1"}]
        store(
            player.page,
            {"seats": won_game(server), "house-rules": rules, "favourites.x": favourites},
        )
    laptop.page.get_by_role("link", name="My record").click()
    expect(laptop.page.get_by_role("region", name="Wins")).to_contain_text("1 of 1 game")
    expect(laptop.page.get_by_role("region", name="Where you hide")).to_contain_text("A1 in 100%")
    laptop.press("Use on another device")
    phone.page.goto(laptop.page.get_by_label("Secret link").input_value())
    phone.press("Bring it here")
    expect(phone.page.get_by_role("region", name="Wins")).to_contain_text("2 of 2 games")
    expect(phone.page.get_by_role("region", name="Accuracy").get_by_role("img")).to_be_visible(
        timeout=120_000
    )
    assert_no_sideways_scroll(phone.page)
    assert_accessible(phone.page)

    laptop.page.evaluate("localStorage.clear()")
    laptop.page.goto(server.url + "#/")
    games = laptop.page.get_by_role("region", name="My games").get_by_role("listitem")
    expect(games).to_have_count(2)
    for page in (laptop.page, phone.page):
        widths = {rules["name"]: rules["board"]["width"] for rules in stored(page, "house-rules")}
        assert widths == {"Tiny": 4, "Tiny (2)": 3}
        assert {each["name"] for each in stored(page, "favourites.x")} == {"Fleet 3", "Fleet 4"}

    games.first.get_by_role("button", name="Forget this game").click()
    laptop.answer("Forget")
    laptop.page.reload()
    expect(games).to_have_count(1)
    phone.page.goto(server.url + "#/")
    expect(phone.page.get_by_role("region", name="My games").get_by_role("listitem")).to_have_count(
        1
    )


def test_the_computer_says_that_it_has_learnt_and_forgets_when_told(visit, server):
    player = Mouse(visit())
    page = player.page
    store(page, {"seats": won_game(server), "level": LEARNERS[0]})
    player.press("Play the computer")
    expect(page.get_by_text("learnt from your last game")).to_be_visible()
    player.press("Ready")
    player.square("A1").wait_for()
    assert seats_held(page, server)[-1].view()["learnt"] == 1
    page.goto(server.url + "#/record")
    player.press("Make it forget")
    player.answer("Forget")
    expect(page.get_by_text("has forgotten your games")).to_be_visible()


def test_the_daily_challenge_ends_with_a_par_a_streak_and_lines_to_share(visit, server):
    player, today = Mouse(visit(device=SMALL_PHONE)), date.today()
    page = player.page
    page.get_by_role("link", name="Daily challenge").click()
    player.press("Begin")
    expect(page.get_by_text("0 turns taken")).to_be_visible()
    expect(page.get_by_role("grid")).to_have_count(1)
    expect(player.button("Hint")).to_have_count(0)
    [seat], ships = seats_held(page, server), daily.hidden_fleet(today).squares
    order = names(ships) + names(daily.rules_of(today).board.water & ~ships)
    while not (view := seat.view())["over"]:
        seat.play(" ".join(order.pop(0) for _ in range(view["sides"][0]["bombs"])))
    lines = re.compile(rf"{today}\nDaily.*\n{view['number']} turns, .* par.\nStreak: 1 day$")
    expect(page.get_by_label("Lines to share")).to_have_value(lines, timeout=120_000)
    assert_accessible(page)
    page.goto(server.url + "#/daily")
    expect(page.get_by_label("Lines to share")).to_have_value(lines)
    expect(player.button("Begin")).to_have_count(0)


def test_a_record_leaves_a_borrowed_browser_and_its_link_brings_it_back(visit, server):
    player = Mouse(visit())
    page, seats = player.page, won_game(server)
    store(page, {"seats": seats})
    page.get_by_role("link", name="My record").click()
    player.press("Use on another device")
    link = page.get_by_label("Secret link").input_value()
    player.press("Remove my record")
    player.answer("Remove")
    expect(player.button("Play the computer")).to_be_visible()
    assert (stored(page, "seats"), page.context.cookies()) == ({}, [])
    page.goto(link[:-3])
    expect(page.get_by_text("Check that the link is whole")).to_be_visible()
    page.goto(link + ".")
    player.press("Bring it here")
    expect(page.get_by_role("region", name="Wins")).to_be_visible()
    assert stored(page, "seats") == seats
