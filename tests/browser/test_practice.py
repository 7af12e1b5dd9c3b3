"""The first game, and trying a reviewed game again."""

import re

from playwright.sync_api import expect

from battleship import Game, Rules
from battleship.game import Record
from tests.browser.devices import SMALL_PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.files import choose_file
from tests.browser.players import OWN, Mouse, Touch
from tests.browser.tables import begin, cut_off, seats_held, sit


def lesson(page):
    return page.get_by_role("complementary", name="First game")


def test_the_first_game_is_won_with_one_of_each_action_and_leads_to_a_real_one(visit, server):
    player = Touch(page := visit(device=SMALL_PHONE))
    card = lesson(page)
    page.get_by_role("link", name="Teach me").tap()
    expect(card).to_contain_text("smoke at G5")
    expect(card).to_be_in_viewport(ratio=1)
    player.bomb("G5")
    expect(card).to_contain_text(re.compile("2 of 5.*A hit!.*Homing.*your hit, G5"))
    player.fire("Homing", "G5")
    expect(card).to_contain_text(re.compile("went down.*A6 and E10"))
    page.reload()
    expect(card).to_contain_text("3 of 5")
    assert_accessible(page)
    player.recon("A6", "E10")
    expect(card).to_contain_text("1 ship lies in that area.")
    player.choose("Intel")
    player.press("Is there a ship in row 8")
    expect(page.locator("#reading")).to_contain_text("Read as")
    player.press("Ask")
    expect(card).to_contain_text(re.compile("The answer is yes.*aim at C8"))
    player.fire("Carpet", "C8")
    player.sees("Victory")
    expect(card).to_contain_text("That is all of Tactical.")
    expect(page.locator("#toasts")).to_be_empty(timeout=1000)
    assert_no_sideways_scroll(page)
    player.press("Play a real game")
    player.sees("Deployment")
    assert [seat.view()["practice"] for seat in seats_held(page, server)] == ["first-game", None]


def test_the_lesson_follows_a_player_who_goes_their_own_way(visit):
    player = Mouse(page := visit("#/first-game"))
    card = lesson(page)
    player.choose("Homing")
    expect(card).to_contain_text("fire it at the smoke at G5")
    player.fire("Homing", "B8")
    expect(card).to_contain_text(re.compile("went down.*smoke at G5"))
    player.bomb("A1")
    expect(card).to_contain_text(re.compile("A miss.*Recon counts"))
    player.choose("Carpet")
    expect(card).to_contain_text("Keep that for the last blow. Recon counts")
    player.recon("A1", "B2")
    expect(card).to_contain_text("No ship lies in that area.")
    player.fire("Carpet", "G5", turns=1)
    player.sees("Victory")
    expect(card.get_by_role("listitem")).to_have_text([re.compile("^Intel: ")])


def test_the_first_game_is_offered_once_loads_only_when_chosen_and_can_be_left(visit, server):
    player = Mouse(page := visit())
    player.press("Skip")
    page.reload()
    again = page.get_by_role("link", name="First game")
    expect(again).to_be_visible()
    expect(lesson(page)).to_be_hidden()
    loaded = page.evaluate("performance.getEntriesByType('resource').map(({name}) => name)")
    assert not [name for name in loaded if "/first-game/" in name]
    again.click()
    expect(lesson(page)).to_contain_text("1 of 5")
    player.press("Skip")
    expect(player.button("Play the computer")).to_be_visible()
    assert seats_held(page, server) == []


def test_a_record_is_tried_again_as_the_side_whose_action_is_in_view(visit):
    game = Game(Rules.preset("tactical"), "A1-D1, H8", "C2-C5, J9")
    for action in ("bomb J10", "homing A1", "homing C3", "bomb H7", "bomb J9"):
        game.play(action)
    player = Mouse(page := visit("#/review"))
    cut_off(page, "**/review/ratings")
    choose_file(page, "Choose a file", "game.txt", str(Record(game, ("Ana", "Bo"))).encode())
    player.press("4 Bo bombed H7")
    expect(page.get_by_text("Practice as Bo from action 4")).to_be_visible()
    player.press("Try again from here")
    player.sees("Your turn")
    page.reload()
    expect(player.square("C5", OWN)).to_have_accessible_name(re.compile("hit"))
    expect(player.square("H7")).to_have_accessible_name("H7, unexplored")
    player.bomb("H8")
    player.sees("Victory")
    expect(page.get_by_text("does not count in your record")).to_be_visible()
    page.get_by_role("link", name="start screen").click()
    expect(page.get_by_role("region", name="My games")).to_contain_text("Practice · Tactical")


def test_a_player_tries_their_own_side_again_wherever_the_review_stands(visit, server):
    ana, ben = begin(server)
    for seat, action in [(ana, "E5"), (ben, "E6"), (ana, "E7"), (ana, "resign")]:
        seat.play(action)
    page = (player := sit(visit, ben)).page
    cut_off(page, "**/review/ratings")
    page.get_by_role("link", name="Review").click()
    expect(page.locator(".side h2")).to_have_text(["Your waters", "Ana’s waters"])
    for number in (1, 2, 2, 4, 2):
        expect(page.get_by_text(f"Practice from action {number},")).to_be_visible()
        page.keyboard.press("ArrowRight")
    player.press("Try again from here")
    expect(player.log).to_have_text(["Computer bombed E5: miss."])
