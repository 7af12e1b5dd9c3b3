"""A person at the page, using one kind of input and nothing else."""

import re

from playwright.sync_api import expect

from tests.browser.devices import DESKTOP, PHONE, SMALL_PHONE

ENEMY, OWN = "Enemy waters", "Your waters"

_STOPPABLE_CLOCK = """() => {
    const real = performance.now.bind(performance);
    let [ahead, stopped] = [0, null];
    performance.now = () => stopped ?? real() + ahead;
    Object.defineProperty(Event.prototype, "timeStamp", {get: () => performance.now()});
    window.stopClock = () => { stopped = performance.now(); };
    window.startClock = () => { [ahead, stopped] = [ahead + 2000, null]; };
}"""


class Mouse:
    device = DESKTOP

    def __init__(self, page):
        self.page = page

    def button(self, name):
        """By the start of its name, which may go on to give the uses left."""
        return self.page.get_by_role("button", name=re.compile(rf"^{re.escape(name)}\b"))

    def square(self, name, grid=ENEMY):
        waters = self.page.get_by_role("grid", name=grid)
        return waters.get_by_role("gridcell", name=re.compile(rf"^{name}\b"))

    def use(self, control):
        control.click()

    def press(self, name):
        self.use(self.button(name))

    def answer(self, name):
        """Press a button of the uppermost dialog."""
        self.use(self.page.get_by_role("dialog").last.get_by_role("button", name=name, exact=True))

    def pick(self, square, grid=ENEMY):
        self.use(self.square(square, grid))

    def choose(self, action):
        self.press(action)

    def turn(self):
        self.press("Turn")

    def bomb(self, square):
        self.pick(square)

    def fire(self, weapon, square, turns=0):
        self.choose(weapon)
        self.pick(square)
        for _ in range(turns):
            self.turn()
        self.commit("Fire")

    def commit(self, name):
        self.press(name)

    def drag(self, start, end, grid=ENEMY):
        self.square(start, grid).drag_to(self.square(end, grid))

    def recon(self, corner, opposite):
        self.choose("Recon")
        self.drag(corner, opposite)
        self.commit("Scan")

    def type_question(self, text):
        self.choose("Intel")
        self.page.get_by_label("Your yes/no question").fill(text)

    def intel(self, text):
        self.type_question(text)
        expect(self.page.locator("#reading")).to_contain_text("Read as")
        self.press("Ask")

    def selected(self, grid=ENEMY):
        cells = self.page.get_by_role("grid", name=grid).get_by_role("gridcell", selected=True)
        return [name.split(",")[0] for name in cells.evaluate_all("c => c.map(e => e.ariaLabel)")]

    def sees(self, headline):
        expect(self.page.get_by_role("heading", level=1)).to_have_text(headline)

    def hears(self, text):
        expect(self.page.locator("#announcer")).to_contain_text(text)

    @property
    def log(self):
        return self.page.locator("#panel-Log li")


class Touch(Mouse):
    device = PHONE

    def use(self, control):
        control.tap()

    def bomb(self, square):
        self.pick(square)
        self.pick(square)

    def drag(self, start, end, grid=ENEMY):
        self.swipe([self.middle(start, grid)], [self.middle(end, grid)])

    def middle(self, square, grid=ENEMY):
        box = self.square(square, grid).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def swipe(self, starts, ends, steps=6):
        """Playwright can only tap, so fingers are moved through Chromium's own protocol."""
        chromium = self.page.context.new_cdp_session(self.page)
        # Resting at the end keeps it from being a fling, which would swallow the next tap.
        for step in [*range(steps + 1), *[steps] * 8]:
            points = [
                {"x": x + (to_x - x) * step / steps, "y": y + (to_y - y) * step / steps}
                for (x, y), (to_x, to_y) in zip(starts, ends, strict=True)
            ]
            kind = "touchMove" if step else "touchStart"
            chromium.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        chromium.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


class Keyboard(Mouse):
    """It never sets the focus: what Tab, the arrows and the shortcuts cannot reach is lost."""

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def tab_to(self, control):
        control.wait_for()
        target = control.element_handle()
        for _ in range(80):
            if target.evaluate("element => element.contains(document.activeElement)"):
                return
            self.keys("Tab")
        raise AssertionError(f"Tab does not reach {control}")

    def use(self, control):
        self.tab_to(control)
        self.keys("Enter")

    def move_to(self, square, grid=ENEMY):
        self.tab_to(self.page.get_by_role("grid", name=grid))
        right, down = ord(square[0]) - ord("A"), int(square[1:]) - 1
        self.keys("Control+Home", *["ArrowRight"] * right, *["ArrowDown"] * down)
        expect(self.square(square, grid)).to_be_focused()

    def pick(self, square, grid=ENEMY):
        self.move_to(square, grid)
        self.keys("Enter")

    def choose(self, action):
        self.keys(self.button(action).get_attribute("aria-keyshortcuts").lower())

    def turn(self):
        self.keys("t")

    def commit(self, name):
        self.keys("f")

    def drag(self, start, end, grid=ENEMY):
        self.pick(start, grid)
        self.pick(end, grid)

    def type_question(self, text):
        self.choose("Intel")
        self.page.keyboard.type(text)


class Twice:
    """Makes every press twice, as a hasty hand does. Mix it into a kind of input.

    The page's clock stands still between the two, so that a slow machine cannot part them.
    """

    def __init__(self, page):
        super().__init__(page)
        page.evaluate(_STOPPABLE_CLOCK)

    def use(self, control):
        press = self.aim_at(control)
        self.page.evaluate("stopClock()")
        press()
        self.page.wait_for_timeout(200)
        press()
        self.page.evaluate("startClock()")


class HastyTouch(Twice, Touch):
    device = SMALL_PHONE

    def aim_at(self, control):
        control.tap(trial=True)
        box = control.bounding_box()
        middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return lambda: self.page.touchscreen.tap(*middle)

    def bomb(self, square):
        """The first tap aims, and its echo fires."""
        self.pick(square)


class HastyKeyboard(Twice, Keyboard):
    def aim_at(self, control):
        self.tab_to(control)
        self.keys("Control")
        return lambda: self.keys("Enter")

    def pick(self, square, grid=ENEMY):
        self.move_to(square, grid)
        self.use(self.square(square, grid))
