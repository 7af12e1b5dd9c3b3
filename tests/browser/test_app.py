"""On a home screen, and from a background tab."""

import struct
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.devices import HOME_NETWORK_NAME
from tests.browser.players import Mouse
from tests.browser.tables import begin
from tests.serving import eventually

SETTING = "Notify me of my turn"
LOOK = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange", {bubbles: true}));
}"""
NOTE_SHOWING = """() => {
    const {prototype} = ServiceWorkerRegistration, show = prototype.showNotification;
    prototype.showNotification = async function (...given) {
        await show.apply(this, given);
        window.hasShown = true;
    };
}"""
SHOWN = """async () => {
    const notifier = await navigator.serviceWorker.getRegistration("app/");
    return (await notifier.getNotifications()).map(({title, body, data}) => [title, body, data]);
}"""


def test_the_page_can_be_installed(full_browser, server):
    page = full_browser.pages[0]
    page.goto(server.url)
    chromium = page.context.new_cdp_session(page)
    assert chromium.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    manifest = chromium.send("Page.getAppManifest")
    assert manifest["manifest"]["startUrl"] == server.url
    icons = server.http.get(manifest["url"]).json()["icons"]
    apple = page.locator("[rel=apple-touch-icon]").evaluate("link => link.href")
    for icon in [*icons, {"src": apple, "sizes": "180x180"}]:
        png = server.http.get(urljoin(manifest["url"], icon["src"])).content
        assert "{}x{}".format(*struct.unpack(">II", png[16:24])) == icon["sizes"]


def test_a_turn_is_notified_once_asked_for_and_only_out_of_sight(full_browser, server):
    ana, ben = begin(server)
    player = Mouse(page := full_browser.pages[0])
    page.goto(f"{server.url}#/seat/{ana.id}/{ana.token}")
    player.sees("Your turn")  # The link leads on to the game, which would close a dialog.
    player.press("Settings")
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    full_browser.grant_permissions([])
    page.get_by_label(SETTING).click()
    expect(page.get_by_role("dialog")).to_contain_text("has blocked notifications")
    expect(page.get_by_label(SETTING)).not_to_be_checked()
    full_browser.grant_permissions(["notifications"])
    page.get_by_label(SETTING).click()
    expect(page.get_by_label(SETTING)).to_be_checked()
    player.answer("Close")

    page.evaluate(NOTE_SHOWING)
    for hidden, square in ((False, "J10"), (True, "A1")):
        assert page.evaluate(SHOWN) == []
        player.bomb(square)
        player.sees("Ben’s turn")
        page.evaluate(LOOK, hidden)
        ben.play(square)
        player.sees("Your turn")
    # Listing notifications makes Chromium tidy its own list, so none is asked for mid-showing.
    eventually(lambda: page.evaluate("window.hasShown"), "the page to show one")
    ((title, body, address),) = eventually(lambda: page.evaluate(SHOWN), "a notification")
    assert (title, address) == ("Your turn", page.url)
    assert body == ana.view()["log"][-1]["text"]
    page.evaluate(LOOK, False)
    eventually(lambda: not page.evaluate(SHOWN), "its withdrawal")
    page.reload()
    assert page.evaluate("navigator.serviceWorker.controller") is None


def test_plain_http_offers_no_notifications(visit, server):
    player = Mouse(visit(f"http://{HOME_NETWORK_NAME}:{server.port}/"))
    player.press("Settings")
    expect(player.page.get_by_label("Play sounds")).to_be_visible()
    expect(player.page.get_by_label(SETTING)).to_have_count(0)
