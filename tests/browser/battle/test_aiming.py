"""Nothing is spent by accident, and what is typed is read back first."""

import re

from playwright.sync_api import expect

from battleship.text import Message, languages
from tests.browser.players import Keyboard, Touch
from tests.browser.tables import Opponent, await_turn, begin, sit


def test_on_touch_a_tap_only_aims(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana, Touch)
    player.pick("A5")
    player.pick("B2")
    assert player.selected() == ["B2"]
    player.press("Fire")
    assert [report["action"] for report in await_turn(ben)["reports"]] == ["bomb B2"]


def test_a_limited_weapon_is_never_spent_by_accident(visit, server):
    ana, seat = begin(server, "total-war", "A1-F1, admiral J10", "B2-E2, admiral J10")
    player = sit(visit, ana)
    player.choose("Carpet")
    player.square("A5").dblclick()
    assert player.selected() == ["A5", "B5", "C5", "D5", "E5"]
    player.pick("D5")
    assert player.selected() == ["B5", "C5", "D5", "E5", "F5"]
    player.page.keyboard.press("Escape")
    assert player.selected() == []

    player.fire("Pair", "A7")
    ben = Opponent(seat, player)
    assert ben.answer()["action"] == "pair A7-B7"
    player.square("A9").dblclick()
    assert ben.answer()["action"] == "bomb A9"
    view = ana.view()
    assert view["number"] == 4
    assert view["sides"][0]["uses"] == view["sides"][1]["uses"] | {"pair": 3}


def test_a_click_out_of_turn_aims_but_never_fires_at_a_friend(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ben)
    player.pick("E5")
    ana.play("A10")
    player.sees("Your turn")
    assert player.selected() == ["E5"]
    assert ben.view()["number"] == 1


def test_a_refused_question_offers_others_and_costs_nothing(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    page = player.page
    player.type_question("is there a ship on B4?")
    offers = page.get_by_role("group", name="Did you mean").get_by_role("button")
    expect(offers.first).to_be_visible()
    expect(player.button("Ask")).to_be_disabled()
    expect(player.button("Put it to")).to_be_hidden()
    offers.first.click()
    reading = page.locator("#reading em").inner_text()
    assert ana.view()["number"] == 0
    player.press("Ask")
    assert await_turn(ben)["reports"][0]["reading"] == reading


def test_the_picker_builds_a_question_by_taps(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana, Touch)
    player.choose("Intel")
    player.page.get_by_text("Build a question by tapping").tap()
    for choice in ("At least one ship", "Row", "3"):
        player.page.get_by_role("button", name=choice, exact=True).tap()
    player.press("Ask")
    assert await_turn(ben)["reports"][0]["answer"] is False
    expect(player.square("F3")).to_have_accessible_name("F3, proved empty")


def test_in_another_language_intel_opens_with_the_picker_and_other_text_goes_to_the_friend(
    visit, server
):
    def shown(english, context=None):
        return Message(english, context=context or "").render(languages.load(languages.PSEUDO))

    def tap(english, context=None):
        page.get_by_role("button", name=shown(english, context)).first.tap()

    ana, ben = begin(server)
    page = visit(f"?lang={languages.PSEUDO}#/seat/{ana.id}/{ana.token}", Touch.device)
    tap("intel", "name")
    tap("Type a question")
    page.get_by_label(shown("Your yes/no question")).fill("У тебя есть корабль в 3 ряду?")
    tap("Build a question by tapping")
    tap("at least one ship", "intel subject")
    tap("vertical", "ship property")
    expect(page.locator("#reading")).to_contain_text(shown("at least one ship", "intel subject"))
    page.get_by_role("button", name=shown("Ask"), exact=True).tap()
    assert await_turn(ben)["log"][0]["text"] == "Ana asked: Is at least one ship vertical? Yes."

    ben.play("J1")
    tap("intel", "name")
    tap("Type a question")
    expect(page.locator("#reading")).to_have_text(
        shown("Intel reads typed questions in English only.")
    )
    page.locator(".offers").get_by_role("button", name="Ben").tap()
    assert await_turn(ben)["question"] == "У тебя есть корабль в 3 ряду?"


def test_the_typed_notation_plays_every_kind_of_action(visit, server):
    ana, seat = begin(server)
    player = sit(visit, ana, Keyboard)
    ben = Opponent(seat, player)
    box = player.page.get_by_label("Type a move")
    player.keys("/")
    player.page.keyboard.type("k11\n")
    player.hears("off the board")
    box.fill("Recon a1 to e4")
    player.keys("Enter")
    assert ben.answer()["action"] == "recon A1-E4"

    player.page.keyboard.type("intel any rowboats")
    player.hears("Press Enter to ask it")
    player.keys("Enter")
    assert ben.answer()["answer"] is True
    player.page.keyboard.type("resign\n")
    player.use(player.page.get_by_role("dialog").get_by_role("button", name="Resign"))
    player.sees("Defeat")
    expect(player.log.first).to_have_text(re.compile("You resigned"))
