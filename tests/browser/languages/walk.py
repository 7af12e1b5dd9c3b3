"""A walk through the page's screens on a small phone, in any language."""

import re
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from playwright.sync_api import expect

from battleship import daily
from battleship.board.squares import names
from battleship.text import as_label, named, t
from tests.browser.tables import ENEMY_NAVY, ISLANDS, NAVY, await_turn, begin, seats_held

_SURVEY = f"() => {{ {Path(__file__).with_name('survey.js').read_text('utf-8')} return survey() }}"
SLOW_MS = 200_000
QUESTION, NONSENSE, GREETING = "is any ship vertical?", "how many ships?", "ahoy"
TYPED = ["Ana", "Ben", "Islands", "hook", "boat", QUESTION, NONSENSE, GREETING]
"""What the players on the walk write themselves, which stays as they wrote it."""


@dataclass
class Screen:
    name: str
    prose: str
    shown: list[str]
    spoken: list[str]
    """Accessible names, announcements, the title, and whatever else is out of sight."""
    clipped: list[str]
    split: list[str]
    """Words that are broken over two lines with no hyphen."""


class Reader:
    """Finds each control by its English name, put into the page's language."""

    def __init__(self, page, server, language, look):
        self.page, self.server, self.language, self.look = page, server, language, look

    def go(self, path):
        self.page.goto(f"{self.page.url.partition('#')[0]}#/{path}")

    def sit(self, seat):
        self.go(f"seat/{seat.id}/{seat.token}")

    def tap(self, selector):
        self.page.locator(selector).locator("visible=true").first.tap()

    def control(self, english):
        name = t(english).render(self.language)
        within = self.page.locator("dialog[open]")
        within = within.last if within.count() else self.page
        roles = [within.get_by_role(role, name=name, exact=True) for role in ("button", "link")]
        return roles[0].or_(roles[1]).first

    def press(self, english):
        self.control(english).tap()

    def choose(self, ability):
        label = as_label(named(ability)).render(self.language)
        self.page.locator(".action", has_text=re.compile(f"^{re.escape(label)}\\d*$")).tap()

    def aim(self, *squares):
        for square in squares:
            self.tap(f".far [data-square={square}]")

    def see(self, name, selector):
        self.page.locator(selector).locator("visible=true").first.wait_for(timeout=SLOW_MS)
        self.page.evaluate("document.fonts.ready")
        self.look(Screen(name, **self.page.evaluate(_SURVEY)))

    def visit_dialog(self, name, *presses, showing=".dialog-body > *"):
        for english in presses:
            self.press(english)
        self.see(name, f"dialog[open] {showing}")
        self.press("Close")

    def await_log(self, seat):
        expect(self.page.locator("#panel-Log li")).to_have_count(seat.view()["number"])


def start(reader):
    reader.see("start", ".tools")
    reader.visit_dialog("settings", "Settings")
    reader.visit_dialog("languages", "Language", showing=".languages")
    reader.visit_dialog("how to play", "How to play")
    reader.visit_dialog("play a friend", "Play a friend")
    reader.visit_dialog("pass and play", "Pass and play")
    reader.press("Teach me")
    reader.see("first game", ".lesson")
    reader.go("nowhere")
    reader.see("no such page", ".page.narrow")
    reader.go("review")
    reader.see("open a record", ".record-drop")
    reader.go("")
    reader.press("Pass and play")
    reader.tap("dialog .primary")
    reader.see("hand-over", ".cover")


def invitation(reader):
    host = reader.server.create("total-war", name="Ben", clock=300)
    reader.go(f"join/{host.id}/{host.made['invite']}")
    reader.see("invitation", ".terms")
    reader.press("Join")
    reader.see("deployment", ".dock li")
    reader.visit_dialog("favourites", "Favourites", showing="input")
    reader.page.locator(".deploy textarea").fill("A1-B2")
    reader.press("Place")
    reader.see("a fleet refused", ".deploy .problem:not(:empty)")
    reader.press("Shuffle")
    expect(reader.page.locator(".deploy .problem:not(:empty)")).to_have_count(0)
    reader.press("Ready")
    reader.see("waiting", ".lobby")
    host.deploy(f"{NAVY}, admiral J1")
    reader.see("a battle with a clock", ".battle")
    reader.sit(reader.server.create("classic", name="Ana"))
    reader.see("invite a friend", "svg.qr")
    reader.press("Deploy my fleet meanwhile")
    reader.see("deployment of named ships", ".dock li")
    reader.go("")
    reader.see("my games", ".my-games li")


def battle(reader):
    page, fleets = reader.page, (f"{NAVY}, admiral J1", f"{ENEMY_NAVY}, admiral J1")
    ana, ben = begin(reader.server, "total-war", *fleets)
    ben.call("POST", "chat", text=GREETING)
    reader.sit(ana)
    reader.see("battle", ".tip")
    reader.visit_dialog("rules", "Rules")
    reader.visit_dialog("menu", "Game menu")
    for item in ("Keyboard shortcuts", "Proof that no ship moves", "Resign"):
        reader.visit_dialog(item.lower(), "Game menu", item)
    reader.visit_dialog("watch link", "Game menu", "Let someone watch", showing="svg.qr")

    for ability, squares, reply in (
        ("bomb", ["B2"], "A1"),
        ("recon", ["A1", "E5"], "recon A1-E5"),
        ("homing", ["C8"], "homing C9"),
        ("carpet", ["E6"], "intel any rowboats?"),
        ("block", ["A9"], "pair H9-I9"),
    ):
        reader.choose(ability)
        reader.aim(*squares)
        reader.see(f"aiming: {ability}", ".far .aimed")
        reader.tap(".trigger .primary")
        await_turn(ben)
        ben.play(reply)
        reader.await_log(ben)

    reader.choose("intel")
    page.locator(".intel .picker, .intel .ideas").wait_for()
    if not page.locator(".picker").count():
        reader.press("Build a question by tapping")
    for step in range(1, 9):
        reader.see(f"building a question, step {step}", ".picker .chip")
        chip = page.locator(".picker .chip").first.element_handle()
        chip.tap()
        chip.wait_for_element_state("hidden")
        if not page.locator(".picker").count():
            break
    reader.see("a question built", ".reading[data-kind]")
    reader.press("Choose another question")
    reader.press("Type a question")
    page.locator(".intel input").fill(NONSENSE)
    reader.see("a question refused", ".reading[data-kind=refused]")
    page.locator(".intel input").fill(QUESTION)
    reader.see("a question read", ".reading[data-kind=read]")
    reader.press("Ask")
    await_turn(ben)
    ben.play(f"ask {GREETING}")
    reader.see("asked directly", ".question")
    reader.press("Yes")
    page.locator(".command input").fill("Z99")
    reader.see("a move refused", "#command-echo:not(:empty)")
    for tab in ("Answers", "Forces", "Chat", "Log"):
        reader.tap(f"#tab-{tab}")
        reader.see(tab.lower(), f"#panel-{tab}")

    ana.play("J1")
    reader.see("victory", ".proof[data-sound]")
    ben.call("POST", "rematch")
    reader.see("a rematch offered", ".ending [role=status]:not(:empty)")
    reader.press("Review")
    reader.see("review", ".findings table")
    reader.press("Next action")
    reader.see("review of an action", ".commentary .remark")
    reader.go("record")
    reader.tap(".record summary")
    reader.see("record", ".habit")
    reader.visit_dialog("another device", "Use on another device", showing="svg.qr")
    reader.go(f"watch/{ana.id}/{ana.watcher().token}")
    reader.see("watching", ".ending")


def computer(reader):
    for rules in ("armoury", "blind-salvo", "archipelago", ISLANDS):
        name = rules if isinstance(rules, str) else "house rules"
        seat = reader.server.create(rules, "computer", level="easy")
        reader.sit(seat)
        reader.see(f"{name}: deployment", ".dock li")
        reader.press("Ready")
        reader.page.locator(".status[data-due]").wait_for()
        reader.visit_dialog(f"{name}: rules", "Rules")
        reader.press("Hint")
        reader.tap("#tab-Forces")
        reader.see(f"{name}: a hint", ".advice strong")
        reader.press("Play it")
        reader.see(f"{name}: a move made", ".latest li[data-own]")
    await_turn(seat)
    seat.play("resign")
    reader.see("defeat", ".proof[data-sound]")


def workshop(reader):
    page = reader.page
    reader.go("rules/preset/armoury")
    page.locator(".plain-words dt").first.wait_for()
    page.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
    reader.see("workshop", ".ability")
    reader.visit_dialog("mechanics", "Add a mechanic")
    page.locator(".basics .stepper input").first.fill("99")
    reader.see("a fault in the rules", ".fault")


def lab(reader):
    reader.go("rules/preset/junior")
    reader.page.locator(".lab select").first.select_option("30")
    reader.press("Test these rules")
    reader.control("Download the report").wait_for(timeout=SLOW_MS)
    reader.see("the lab's report", ".lab-report")


def daily_challenge(reader):
    reader.go("daily")
    reader.see("daily challenge", ".daily")
    reader.press("Begin")
    reader.see("daily battle", ".daily-count")
    [seat], today = seats_held(reader.page, reader.server), date.today()
    ships = daily.hidden_fleet(today).squares
    order = names(ships) + names(daily.rules_of(today).board.water & ~ships)
    while not (view := seat.view())["over"]:
        seat.play(" ".join(order.pop(0) for _ in range(view["sides"][0]["bombs"])))
    reader.see("daily score", ".daily-score textarea")


PARTS = [start, invitation, battle, computer, workshop, lab, daily_challenge]
