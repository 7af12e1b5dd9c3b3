"""What helps a player think: marks, the log's light, the coach, sound and motion."""

import re

from playwright.sync_api import expect

from tests.browser.tables import NAVY, Opponent, await_turn, begin, sit

COUNT_TONES = """() => {
    window.tones = 0;
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (...when) {
        window.tones++;
        start.apply(this, when);
    };
}"""
ANIMATION = "mark => getComputedStyle(mark).animationName"


def test_pencil_marks_and_crossings_out(visit, server):
    ana, ben = begin(server)
    ana.play("recon A9-C10")
    ben.play("G9")
    player = sit(visit, ana)
    expect(player.square("B10")).to_have_accessible_name(re.compile("proved empty"))
    player.square("E5").click(button="right")
    player.press("Pencil")
    player.pick("F5")
    player.pick("F5")
    player.press("Settings")
    player.page.get_by_label("Cross out squares").uncheck()
    player.page.reload()
    expect(player.square("E5")).to_have_accessible_name("E5, pencilled as a ship")
    expect(player.square("F5")).to_have_accessible_name("F5, pencilled as water")
    expect(player.square("B10")).not_to_have_accessible_name(re.compile("proved empty"))
    assert ana.view()["number"] == 2


def test_overlapping_areas_stay_readable(visit, server):
    ana, ben = begin(server)
    for area, reply in (("A1-E5", "G9"), ("A1-H8", "G8")):
        ana.play(f"recon {area}")
        ben.play(reply)
    player = sit(visit, ana)
    page = player.page
    counts = page.locator(".far .count")
    expect(counts).to_have_text(["1", "3"])
    assert counts.first.bounding_box() != counts.last.bounding_box()

    page.get_by_role("tab", name="Answers").click()
    answers = page.get_by_role("tabpanel").get_by_role("listitem")
    expect(answers).to_have_count(2)
    answers.last.hover()
    expect(page.locator(".far .light .rim")).to_have_attribute("width", "200")
    player.press("Dim old areas")
    expect(page.locator(".far .light .rim")).to_have_count(0)
    expect(page.locator(".far .count.dim")).to_have_text(["1"])
    expect(player.button("Hint")).to_have_count(0)


def test_the_coach_gives_a_heat_map_and_a_hint_on_request(visit, server):
    seat = server.create("tactical", "computer", level="easy")
    seat.deploy(NAVY)
    number = await_turn(seat)["number"]
    # Asked here first, because it may have to wait for the computer to be compiled.
    hint = seat.call("POST", "coach")["hint"]
    player = sit(visit, seat)
    player.press("Heat map")
    expect(player.square("E5")).to_have_accessible_name(re.compile(r"\d+% chance"))
    player.press("Hint")
    expect(player.page.get_by_text(hint["reason"])).to_be_visible()
    player.press("Play it")
    expect(player.button("Play it")).to_be_hidden()
    assert seat.view()["reports"][number]["action"] == hint["action"]


def test_sound_and_motion_can_be_turned_off(visit, server):
    ana, seat = begin(server)
    player = sit(visit, ana, reduced_motion="no-preference")
    page, ben = player.page, Opponent(seat, player)
    page.evaluate(COUNT_TONES)
    player.bomb("B2")
    ben.answer()
    tones = page.evaluate("tones")
    assert tones > 0
    assert page.locator(".far .glyph.hit").evaluate(ANIMATION) != "none"

    player.press("Mute")
    page.emulate_media(reduced_motion="reduce")
    player.bomb("A9")
    ben.answer()
    assert page.evaluate("tones") == tones
    assert page.locator(".far .glyph.miss").evaluate(ANIMATION) == "none"
