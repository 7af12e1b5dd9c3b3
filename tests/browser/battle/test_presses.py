"""In battle a stray press spends nothing, and what is typed or pressed is read as it was meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.players import OWN, Keyboard, Mouse, Touch
from tests.browser.tables import ENEMY_NAVY, NAVY, Opponent, await_turn, begin, sit
from tests.serving import Seat

A_PAUSE_MS = 600
"""Longer than the guard against double presses lasts."""


def question_box(player):
    return player.page.get_by_label("Your yes/no question")


@pytest.mark.parametrize("uses", ["unlimited", 1])
def test_after_a_question_enter_and_typing_stay_in_its_box(visit, server, uses):
    ana, seat = begin(server, {"extends": "tactical", "intel": {"uses": uses}})
    player = sit(visit, ana, Keyboard)
    ben = Opponent(seat, player)
    player.type_question("any rowboats")
    expect(player.page.locator("#reading")).to_contain_text("Read as")
    player.keys("Enter", "Enter")
    assert ben.answer()["answer"] is True

    player.page.wait_for_timeout(A_PAUSE_MS)
    player.keys("Enter")
    player.page.keyboard.type("are there any ships in row 2")
    expect(question_box(player)).to_have_value("are there any ships in row 2")
    assert ana.view()["number"] == 2
    Mouse(player.page).bomb("B2")
    assert ben.answer()["action"] == "bomb B2"
    expect(question_box(player)).to_be_hidden()


@pytest.mark.parametrize("button", ["Ask", "Got it", "Yes"])
def test_no_button_leaves_the_focus_where_a_key_would_bomb(visit, server, button):
    ana, ben = begin(server)
    if button == "Yes":
        ana.play("A10")
        ben.play("ask are you having fun?")
    player = sit(visit, ana)
    if button == "Ask":
        player.intel("any rowboats")
        Opponent(ben, player).answer()
    else:
        player.press(button)
    expect(player.page.get_by_role("heading", name="Enemy waters")).to_be_focused()
    number = ana.view()["number"]

    player.page.wait_for_timeout(A_PAUSE_MS)
    Keyboard(player.page).keys("Enter", "Space", "ArrowRight", "Enter")
    assert [each["action"] for each in await_turn(ben)["reports"][number:]] == ["bomb B1"]


def test_a_space_extends_a_suggested_question(visit, server):
    ana, _ = begin(server)
    player = sit(visit, ana)
    player.choose("Intel")
    suggestion = player.page.get_by_role("group", name="Good questions").get_by_role("button").first
    words = suggestion.inner_text()
    suggestion.click()
    expect(player.page.locator("#reading")).to_contain_text("Read as")
    player.page.keyboard.type(" or")
    expect(question_box(player)).to_have_value(f"{words} or")
    assert ana.view()["number"] == 0


def test_a_scan_s_first_corner_tapped_twice_still_waits_for_the_second(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana, Touch)
    player.choose("Recon")
    player.pick("B2")
    player.pick("B2")
    player.page.wait_for_timeout(A_PAUSE_MS)
    player.pick("B2")
    expect(player.page.locator(".prompt")).to_have_text("From B2: now the opposite corner.")
    player.pick("C3")
    player.press("Scan")
    assert await_turn(ben)["reports"][0]["action"] == "recon B2-C3"


def test_a_double_tap_only_aims_a_limited_weapon(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana, Touch)
    player.choose("Homing")
    x, y = player.middle("E5")
    for _ in range(2):
        player.page.touchscreen.tap(x, y)
    player.page.wait_for_timeout(A_PAUSE_MS)
    assert player.selected() == ["E5"]
    assert ana.view()["number"] == 0
    player.pick("E5")
    assert await_turn(ben)["reports"][0]["action"] == "homing E5"


def test_shortcuts_work_on_a_russian_layout(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    chromium = player.page.context.new_cdp_session(player.page)

    def press(key, code):
        for kind in ("rawKeyDown", "keyUp"):
            chromium.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code})

    press("\N{CYRILLIC SMALL LETTER ES}", "KeyC")
    player.pick("E5")
    press("\N{CYRILLIC SMALL LETTER IE}", "KeyT")
    press("\N{CYRILLIC SMALL LETTER A}", "KeyF")
    assert await_turn(ben)["reports"][0]["action"] == "carpet E3-E7"
    press(".", "Slash")
    expect(player.page.get_by_label("Type a move")).to_be_focused()


def test_a_typed_move_is_read_back_before_it_is_played(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    box = player.page.get_by_label("Type a move")
    for typed, square in (("10J", "J10"), ("fire c-5", "C5"), ("Ж7", "G7")):
        box.fill(typed)
        expect(box).to_have_accessible_description(f"Read as: bomb {square}")
    box.press("Enter")
    assert await_turn(ben)["reports"][0]["action"] == "bomb G7"


def test_any_unread_question_can_be_put_to_a_friend_until_the_third_objection(visit, server):
    ana, ben = begin(server)
    player = sit(visit, ana)
    for text in ("is your navy pretty?", "how many ships are there", "do you like me?"):
        player.type_question(text)
        player.press("Put it to Ben")
        assert await_turn(ben)["question"] == text
        expect(question_box(player)).to_be_hidden()
        ben.play("object")
        player.sees("Your turn")
    player.type_question("is your navy pretty?")
    expect(player.page.get_by_text("Ben has objected three times")).to_be_visible()
    expect(player.button("Put it to")).to_have_count(0)


def test_on_the_table_one_who_must_answer_can_peek(visit, server):
    first = server.create("tactical", "local")
    second = Seat(server, first.id, first.made["second_token"])
    first.deploy(NAVY)
    asker = second if second.deploy(ENEMY_NAVY)["you"] == 0 else first
    asker.play("ask is your navy pretty?")
    player = Touch(visit(f"#/seat/{first.id}/{first.token}/{second.token}/table", Touch.device))
    ships = player.page.locator(".ship")
    player.button("Object").wait_for()
    expect(ships).to_have_count(0)

    player.press("Peek at my fleet")
    square, words = ("A1", "ship of 6") if asker is second else ("B2", "ship of 4")
    expect(player.square(square, OWN)).to_have_accessible_name(f"{square}, {words} across")
    player.press("Yes")
    expect(player.button("Object")).to_have_count(0)
    assert ships.count() == 0
