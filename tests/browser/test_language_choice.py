"""The page follows the browser's language, and changes it on any screen without losing anything."""

from playwright.sync_api import expect

from tests.browser.devices import SMALL_PHONE, assert_accessible
from tests.browser.tables import begin, cut_off


def choose(page, opener, language):
    page.get_by_role("button", name=opener, exact=True).last.click()
    page.get_by_role("button", name=language).click()


def test_an_invitation_follows_the_browser_and_can_be_changed(visit, server):
    host = server.create("tactical", name="Ana")
    page = visit(f"#/join/{host.id}/{host.made['invite']}", SMALL_PHONE, locale="ru-RU")
    expect(page.get_by_role("heading", name="Ana приглашает вас сыграть")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "ru")
    assert "Ракета" in page.locator("main").text_content()
    assert_accessible(page)

    choose(page, "Язык", "English")
    expect(page.get_by_role("heading", name="Ana invites you to a game")).to_be_visible()
    page.reload()
    expect(page.get_by_role("heading", name="Ana invites you to a game")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert not [url for url in fetched if "messages.json" in url]


def test_a_battle_changes_its_language_and_its_letters_in_place(visit, server):
    ana, ben = begin(server)
    ana.play("carpet B2-F2")
    page = visit(f"#/seat/{ben.id}/{ben.token}", SMALL_PHONE)
    expect(page.locator("main")).to_contain_text("Ana fired carpet at B2-F2")
    page.evaluate("window.unreloaded = true")

    page.get_by_role("button", name="Settings").click()
    choose(page, "Language", "Русский")
    expect(page.locator("main")).to_contain_text("Ana наносит удар (ковёр) по B2-F2")
    page.get_by_role("button", name="Настройки").click()
    page.get_by_role("button", name="Язык", exact=True).last.click()
    page.get_by_label("Обозначать столбцы").click()
    expect(page.locator("main")).to_contain_text("Ana наносит удар (ковёр) по Б2-Е2")

    square = page.get_by_role("grid", name="Поле противника").get_by_label("В9,")
    square.click()
    expect(page.locator("main")).to_contain_text("Вы стреляете по В9: попадание.")
    assert ana.view()["reports"][-1]["action"] == "bomb C9"
    assert page.evaluate("window.unreloaded")


def test_a_language_that_cannot_be_fetched_changes_nothing(visit):
    page = visit()
    cut_off(page, "**/messages.json*")
    choose(page, "Language", "Русский")
    expect(page.get_by_text("The server cannot be reached.")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
