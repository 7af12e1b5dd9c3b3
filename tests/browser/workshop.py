"""Finding things in the rule editor."""

from pathlib import Path

from battleship import Rules
from tests.browser.files import choose_file, downloaded


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def box(scope, name):
    return scope.get_by_label(name, exact=True)


def card(page, name):
    return page.get_by_role("region", name=name, exact=True)


def words(page):
    return page.get_by_role("group", name="Rules", exact=True)


def rules_in(page):
    return Rules.from_toml(Path(downloaded(page, "Download").path()).read_bytes())


def upload(page, data):
    choose_file(page, "Open a file", "mine.toml", data)
