from tests import needs
from tests.browser.others.game import play
from tests.browser.others.webdriver import firefox


def test_a_game_is_played_in_firefox(server, tmp_path):
    program = needs.program(
        "firefox-esr",
        "firefox",
        folders=["/Applications/Firefox.app/Contents/MacOS", "/Program Files/Mozilla Firefox"],
        hint="Install Firefox (on Debian: apt install firefox-esr) to test the page in it.",
    )
    with firefox(program, tmp_path) as window:
        play(window, server)
