"""What the page is tried on, and the checks that hold for every screen."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}

HOME_NETWORK_NAME = "laptop.test"
"""Chromium maps it to loopback, yet treats it as any plain HTTP site: not a secure context."""


_RUN_AXE = """async rules => {
    const options = {resultTypes: ["violations"], ...(rules && {runOnly: rules})};
    const {violations} = await axe.run(document.querySelector("dialog[open]") ?? document, options);
    return violations.flatMap(({id, nodes}) => nodes.map(n => [id, n.html, n.failureSummary]));
}"""


def assert_accessible(page):
    """Axe finds nothing on the screen as it stands. The dark theme changes only the colours."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    for theme, rules in (("dark", ["color-contrast", "link-in-text-block"]), ("light", None)):
        page.emulate_media(color_scheme=theme)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        violations = page.evaluate(_RUN_AXE, rules)
        assert not violations, f"{theme}: {violations}"


def assert_no_sideways_scroll(page):
    width = page.evaluate("document.documentElement.scrollWidth")
    assert width <= page.viewport_size["width"], f"the page is {width} px wide"
