"""A whole game, in the few commands that every browser's driver knows."""

from tests.browser.tables import NAVY, await_turn, begin
from tests.serving import eventually

_WATCH = """window.problems = [];
    addEventListener("error", (event) => problems.push(event.message));
    addEventListener("unhandledrejection", (event) => problems.push(`${event.reason}`));
    addEventListener("securitypolicyviolation", (event) => problems.push(event.blockedURI));"""
_SQUARE = """const {width, height} = document.querySelector(arguments[0]).getBoundingClientRect();
    return [width, height]"""
_OVERFLOW = "const root = document.documentElement; return root.scrollWidth - root.clientWidth"


def play(window, server, look=lambda screen: None):
    """`look` is called with the name of each screen, while it is shown."""

    def see(screen, selector, text=""):
        window.find(selector, text)
        look(screen)
        assert window.run(_OVERFLOW) <= 0, f"{screen} scrolls sideways"
        assert window.run("return window.problems") == [], screen

    def aim(*squares):
        for square in squares:
            window.click(f".far [data-square={square}]")

    def answer(square):
        report = await_turn(ben)["reports"][-1]
        ben.play(square)
        window.find(".status[data-due]")
        window.find("#panel-Log li", square)
        return report

    window.command("Navigate", url=server.url)
    window.run(_WATCH)
    see("start", ".choice", "Admiral")
    window.click("button", "Play the computer")
    see("deployment", ".deploy .ship")
    window.click("button", "Ready")
    window.find(".far .board-water")
    width, height = window.run(_SQUARE, ".far [data-square=E5]")
    assert 25 < width < 75 and abs(width - height) < 1

    ana, ben = begin(server, fleet=NAVY, enemy="B2-E2")
    window.run("location.hash = arguments[0]", f"#/seat/{ana.id}/{ana.token}")
    window.find(".status", "Ben is away")
    window.click("[aria-label=Rules]")
    see("rules", "dialog[open]", "Carpet")
    window.click("dialog [aria-label=Close]")
    window.click(".action", "Recon")
    aim("A1", "C3")
    window.click(".trigger button", "Scan")
    assert answer("G9")["count"] == 1
    window.click(".action", "Intel")
    window.type(".intel input", "is any ship vertical?")
    see("question", "#reading", "Read as")
    window.click(".intel button", "Ask")
    assert answer("H9")["answer"] is False
    aim("E2")
    assert answer("A1")["hits"] == ["E2"]
    window.click(".action", "Carpet")
    aim("C2")
    see("battle", ".far .aimed")
    window.click(".trigger button", "Fire")
    eventually(lambda: ana.view()["over"], "the carpet to sink the last ship")
    see("ending", ".proof[data-sound=true]")
    window.click("a", "Review")
    see("review", ".review .findings table")
    window.run("location.hash = '#/rules'")
    see("workshop", ".workshop .sample .ship")
