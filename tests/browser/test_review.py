"""The review of a finished game."""

import re
from pathlib import Path

from playwright.sync_api import expect

from battleship import Game, Rules
from battleship.game import Record
from tests.browser.devices import SMALL_PHONE, assert_accessible, assert_no_sideways_scroll
from tests.browser.files import choose_file, downloaded

COMPILING_MS = 200_000
BUSY = {"refusal": {"code": "busy", "message": "Not now."}}
ACTIONS = [
    *("recon A1-E5", "bomb J10", "recon F1-J5", "block A1-B2"),
    *("homing C3", "bomb C1", "bomb J1", "bomb A10", "carpet F7-J7"),
]


def record():
    game = Game(Rules.preset("total-war"), "A1-D1, H8, admiral E5", "C2-C5, J9, admiral H7")
    for action in ACTIONS:
        game.play(action)
    return str(Record(game, ("<b>Ana", "Бо")))


def square(page, owner, name):
    return page.get_by_role("grid", name=f"{owner} waters").get_by_role("gridcell", name=f"{name},")


def test_a_record_can_be_stepped_through_before_its_ratings_come(visit):
    page = visit("#/review")
    held = []
    page.route("**/review/ratings", lambda route: held.append(route))
    choose_file(page, "Choose a file", "game.txt", record().encode("utf-16"))
    now = page.get_by_role("region", name="Replay")
    expect(square(page, "<b>Ana’s", "A1")).to_have_accessible_name("A1, ship of 4 across")
    expect(square(page, "Бо’s", "H7")).to_have_accessible_name("H7, Admiral")
    for _ in range(5):
        page.keyboard.press("ArrowRight")
    expect(now).to_contain_text("<b>Ana fired homing at C3")
    expect(now).to_contain_text("Not rated yet.")
    expect(square(page, "Бо’s", "C5")).to_have_accessible_name(re.compile("hit, sunk"))
    expect(page.locator(".chart")).to_contain_text("<b>Ana 80%Бо 40%")
    page.get_by_role("button", name="Previous action").click()
    expect(square(page, "Бо’s", "C5")).not_to_have_accessible_name(re.compile("hit"))

    held.pop().continue_()
    expect(page.locator(".moment")).to_have_count(3, timeout=COMPILING_MS)
    expect(now).to_contain_text(re.compile("Action 4 of 9.*(Best|Good|Inaccurate|Mistake|Blunder)"))
    expect(page.get_by_role("row", name="Luck")).to_contain_text("turns")
    moment = page.locator(".moment").last
    moment.click()
    expect(now).to_contain_text(re.search(r"Action \d+", moment.inner_text())[0])
    assert_accessible(page)

    page.get_by_role("button", name="Бо bombed A10").click()
    expect(now).to_contain_text("Best then:")
    page.get_by_role("button", name="Play", exact=True).click()
    expect(now).to_contain_text("<b>Ana won by striking the Admiral.")


def test_a_reload_keeps_the_record_and_the_place_and_ratings_are_asked_for_again(visit):
    page = visit("#/review")
    choose_file(page, "Choose a file", "game.txt", record().encode())
    page.get_by_role("button", name="Бо bombed A10").click()
    page.route("**/review/ratings", lambda route: route.fulfill(json=BUSY), times=2)
    page.reload()
    expect(page.get_by_role("region", name="Replay")).to_contain_text("Action 8 of 9")
    expect(page.get_by_role("row", name="Accuracy")).to_be_visible(timeout=COMPILING_MS)
    kept = downloaded(page, "Download the record")
    assert (kept.suggested_filename, Path(kept.path()).read_text("utf-8")) == ("game.txt", record())
    page.get_by_role("link", name="Open another").click()
    choose_file(page, "Choose a file", "again.txt", record().encode())
    expect(page.get_by_text("Before the first action")).to_be_visible()


def review(visit, rules, fleets, actions):
    game = Game(Rules.from_toml(rules), *fleets)
    for action in (*actions, "resign"):
        game.play(action)
    page = visit("#/review", SMALL_PHONE)
    choose_file(page, "Choose a file", "game.txt", str(Record(game, ("Ana", "Bo"))).encode())
    page.get_by_role("button", name="End", exact=True).tap()
    return page


def test_land_pieces_runs_rings_purses_and_turns_are_shown(visit):
    rules = """
        board.map = ["#....", ".....", ".....", ".....", "....."]
        fleet = { ships.tee.pattern = ["XXX", ".X."], mines = 1, decoys = 1 }
        turn.ammo = 9
        points = { start = 6, per_turn = 1 }
        first.weapons.torpedo = { travels = true, cost = 4 }
        second.scans.radar.reports = "distance"
    """
    fleet = "C2-E2+D3, mine A5, decoy E5"
    page = review(visit, rules, [fleet] * 2, ["torpedo A3-E3", "radar B5", "bomb A5"])
    for owner, name, said in [
        ("Bo’s", "A1", "land"),
        ("Bo’s", "B3", "miss.*torpedo"),
        ("Bo’s", "D3", "hit"),
        ("Bo’s", "A5", "mine"),
        ("Bo’s", "E5", "decoy"),
        ("Ana’s", "B5", "radar.*2"),
    ]:
        expect(square(page, owner, name)).to_have_accessible_name(re.compile(said, re.IGNORECASE))
    expect(square(page, "Bo’s", "E3")).to_have_accessible_name("E3, open water")
    expect(page.get_by_text("4 points · 7 turns left")).to_be_visible()
    assert_no_sideways_scroll(page)
    page.get_by_role("button", name="Start", exact=True).tap()
    expect(page.get_by_text("6 points · 9 turns left")).to_have_count(2)


def test_a_counted_volley_shows_where_it_really_hit(visit):
    rules = 'fleet.ships = [4]\nturn = { shots = 2, hits = "count" }'
    page = review(visit, rules, ["A1-D1"] * 2, ["bomb A1 A2"])
    expect(square(page, "Bo’s", "A1")).to_have_accessible_name(re.compile(", hit.*volley 1"))
    expect(square(page, "Bo’s", "A2")).to_have_accessible_name(re.compile("miss"))
    expect(page.locator(".chart")).to_contain_text("Ana 25%Bo 0%")
    expect(page.locator(".volley").first).to_be_hidden()
    page.get_by_role("radio", name="Bo", exact=True).tap()
    expect(page.locator(".volley").first).to_be_visible()


def test_large_boards_side_by_side_on_a_phone_have_names_and_coordinates(visit):
    rules = "board = { width = 14, height = 14 }\nfleet.ships = [4]"
    page = review(visit, rules, ["A1-D1"] * 2, [])
    for side, name in zip(page.locator(".side").all(), ("Ana’s", "Bo’s"), strict=True):
        expect(side.get_by_role("heading")).to_have_text(f"{name} waters")
        assert side.locator(".board-columns").inner_text().split() == list("ACEGIKM")
        assert side.locator(".board-rows").inner_text().split() == [*"13579", "11", "13"]


def test_accuracy_is_defined_and_a_win_with_worse_choices_is_explained(visit):
    best = {"action": "bomb E5", "label": "bomb E5", "reason": "", "squares": ["E5"]}
    step = {"rating": {"grade": "mistake", "loss": 1, "reason": "Why.", "best": best}, "luck": 0}
    winner = {"accuracy": 0.5, "loss": 3, "grades": {}}
    loser = {"accuracy": 0.9, "loss": 1, "luck": 0, "grades": {}}
    ratings = {"steps": [step] * 2, "players": [winner, loser], "moments": []}
    page = visit("#/review")
    page.route("**/review/ratings", lambda route: route.fulfill(json=ratings))
    for actions, winner["luck"], cause in [
        (["bomb J9"], 5, "luck was worth more than the difference"),
        (["bomb J9"], 1, "the fleet that is harder to find"),
        (["bomb A1", "resign"], 5, "The game was not played out."),
    ]:
        game = Game(Rules.preset("tactical"), "A1-D1", "J9")
        for action in actions:
            game.play(action)
        choose_file(page, "Choose a file", "game.txt", str(Record(game, ("Ana", "Bo"))).encode())
        expect(page.get_by_text("How did Ana win with worse choices?")).to_contain_text(cause)
        expect(page.get_by_role("definition").first).to_contain_text("100%, and a blunder 0%")
        page.keyboard.press("ArrowRight")
        expect(page.get_by_role("region", name="Replay")).to_contain_text("Mistake. Why.")
        expect(square(page, "Bo’s", "E5")).to_have_accessible_name(re.compile("advised"))
        page.get_by_role("link", name="Open another").click()


def test_a_false_record_is_refused_with_its_line(visit):
    page = visit("#/review", SMALL_PHONE)
    false = record().replace("J10 -> miss", "J10 -> hit")
    line = next(n for n, text in enumerate(false.splitlines(), 1) if "J10 -> hit" in text)
    choose_file(page, "Choose a file", "game.txt", false.encode())
    expect(page.get_by_text(f"game.txt cannot be reviewed. Line {line}:")).to_be_visible()
    assert_accessible(page)
    cut = record().partition("carpet F7")[0].rpartition("\n")[0] + "\n"
    choose_file(page, "Choose a file", "cut.txt", cut.encode())
    expect(page.get_by_text("The record is cut short")).to_be_visible()
    choose_file(page, "Choose a file", "film.mp4", bytes(3_000_000))
    expect(page.get_by_text("The file is too large.")).to_be_visible()


def test_a_game_is_reviewed_only_by_its_players_once_it_is_over(visit, server):
    first, second = server.battle()
    first.play("E5")
    page = visit(f"#/review/{first.id}", SMALL_PHONE)
    expect(page.get_by_role("heading", name="Not your game")).to_be_visible()
    page.goto(f"{server.url}#/seat/{first.id}/{first.token}")
    expect(page.get_by_role("grid", name="Enemy waters")).to_be_visible()
    page.goto(f"{server.url}#/review/{first.id}")
    expect(page.get_by_role("heading", name="Not over yet")).to_be_visible()

    second.play("resign")
    page.get_by_role("link", name="Back to the game").tap()
    page.get_by_role("link", name="Review").tap()
    page.get_by_role("button", name="Next action").tap()
    page.reload()
    expect(page.get_by_role("region", name="Replay")).to_contain_text("You bombed E5")
    page.get_by_role("radio", name="Opponent").tap()
    expect(page.get_by_role("grid", name="Your waters")).to_be_hidden()
    expect(square(page, "Opponent’s", "E5")).to_have_accessible_name(re.compile("miss"))
    expect(page.get_by_role("row", name="Accuracy")).to_be_visible(timeout=COMPILING_MS)
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    kept = Record.load(Path(downloaded(page, "Download the record").path()))
    assert [str(report.action) for report in kept.game.reports] == ["bomb E5", "resign"]


def test_a_game_with_no_return_fire_has_one_side_in_its_review_and_in_trying_again(visit):
    rules = "board = { width = 5, height = 5 }\nfleet.ships = [4]\nturn.return_fire = false"
    page = review(visit, rules, ["A1-D1"] * 2, ["A1", "A2", "B1"])
    expect(page.locator(".side").get_by_role("heading")).to_have_text(["Enemy waters"])
    expect(page.locator(".chart .row .row")).to_have_text("Ana 50%")
    expect(page.get_by_role("row", name="Accuracy")).to_be_visible(timeout=COMPILING_MS)
    expect(page.locator(".form").get_by_role("columnheader")).to_have_text(["Ana"])
    page.get_by_role("button", name="Try again from here").tap()
    expect(page.get_by_role("heading", name="Your turn")).to_be_visible()
    expect(page.get_by_role("grid")).to_have_count(1)
    page.get_by_role("tab", name="Forces").tap()
    expect(page.get_by_role("row", name="Hits scored")).to_be_visible()
    expect(page.locator(".battle")).not_to_contain_text("Computer")
