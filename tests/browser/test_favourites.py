"""Saved fleets are never lost unasked, and never shown to the other player."""

import re

from playwright.sync_api import expect

from tests.browser.players import Mouse
from tests.browser.tables import sit
from tests.serving import FLEET, OTHER_FLEET


def save(player, name, fleet):
    typed = player.page.get_by_label("Or type a fleet")
    typed.fill(fleet)
    player.press("Place")
    player.hears(f"Your fleet: {fleet}")
    player.press("Favourites")
    player.page.get_by_label("Name this fleet").fill(name)
    player.press("Save")


def listed(player):
    return player.page.locator(".favourites li")


def test_replacing_or_deleting_a_favourite_asks_first(visit, server):
    player = sit(visit, server.create("tactical", "computer"))
    save(player, "Best", "A1")
    for fleet, answer, kept in [
        ("B2", "Cancel", ["BestA1"]),
        ("C3", "Keep both", ["Best (2)C3", "BestA1"]),
        ("D4", "Replace", ["BestD4", "Best (2)C3"]),
    ]:
        player.press("Close")
        save(player, "Best", fleet)
        player.answer(answer)
        expect(listed(player)).to_have_text(kept)
    for answer, count in [("Cancel", 2), ("Delete", 1)]:
        player.answer("Delete Best")
        player.answer(answer)
        expect(listed(player)).to_have_count(count)


def test_a_classic_favourite_is_offered_under_admiral_but_not_where_it_cannot_lie(visit, server):
    player = sit(visit, server.create("classic", "computer"))
    save(player, "Old hand", FLEET)

    def open_under(rules):
        seat = server.create(rules, "computer")
        player.page.goto(f"{server.url}#/seat/{seat.id}/{seat.token}")
        player.press("Favourites")

    open_under("russian")
    expect(listed(player)).to_have_text("None saved yet for these rules.")
    open_under("admiral")
    player.page.get_by_role("button").filter(has_text="Old hand").click()
    expect(player.page.get_by_label("Or type a fleet")).to_have_value(
        re.compile(rf"^{FLEET}, admiral \w+$")
    )


def test_in_pass_and_play_each_sees_only_their_own(visit):
    player = Mouse(visit())
    for game in range(2):
        player.page.get_by_role("link", name="start screen").click()
        player.press("Pass and play")
        player.press("Start")
        for fleet in (FLEET, OTHER_FLEET):
            player.press("I am")
            if game == 0:
                save(player, "Secret", fleet)
            else:
                player.press("Favourites")
            expect(listed(player)).to_have_text([f"Secret{fleet}"])
            player.press("Close")
            player.press("Ready")
