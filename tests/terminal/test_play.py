"""Playing the computer, at a terminal and through a pipe."""

import json
import shutil
from pathlib import Path

import pytest

from battleship import Record
from tests.command import run

EASY = ("--level", "easy", "--seed", "3")
FLEET = "A1-E1, A2-A5, J10, admiral C7"
SQUARES = [f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)]


def in_battle(terminal, **environment):
    player = terminal("play", "total-war", *EASY, **environment)
    player.sees(prompt="Fleet>")
    player.enters(FLEET, f"Your fleet: {FLEET}", "Fleet>")
    player.enters("ready", "Enemy waters")
    return player


def saved(folder):
    (path,) = (folder / "data" / "terminal").glob("*.json")
    return path


def saved_game(folder):
    return Record.parse(json.loads(saved(folder).read_text())["record"]).game


def test_a_turn_fits_the_screen_with_weapon_colours_and_recon_areas(terminal):
    player = in_battle(terminal)
    player.enters("recon A1-J4", "You used recon on A1-J4")
    player.enters("pair E5 F6", "You fired pair at E5-F6")
    assert "Enemy waters" in player.text and "pair (3)" in player.text
    assert (player.square("E5")[0].data, player.square("E5")[0].fg) == ("{", "e0409a")
    assert (player.square("B2")[1].bg, player.square("B6")[1].bg) == ("b5d3f2", "default")


def test_without_colour_every_mark_still_shows(terminal):
    player = in_battle(terminal, NO_COLOR="1")
    player.enters("recon A1-J10", "You used recon")
    player.enters("carpet A9-E9", "You fired carpet")
    assert player.square("B2")[1].data == "~"
    assert [character.data for character in player.square("A9")[::2]] == ["[", "]"]
    cells = [cell for line in player.screen.buffer.values() for cell in line.values()]
    assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


def test_completion_history_and_the_reading_to_confirm(terminal, tmp_path):
    player = in_battle(terminal)
    player.types("int\t")
    player.sees(prompt="Your turn> intel")
    player.enters("any ships touching", "Read as: ", "Ask it? [Y/n]")
    player.enters("n", "Nothing was spent.")
    before = len(saved_game(tmp_path).reports)
    player.types("\x1b[A")
    player.sees(prompt="Your turn> intel any ships touching")
    player.enters("", prompt="Ask it? [Y/n]")
    player.enters("", "You asked: ")
    assert len(saved_game(tmp_path).reports) == before + 2


def test_intel_alone_builds_a_question_from_menus(terminal, tmp_path):
    player = in_battle(terminal)
    menu = "Choose, or Enter to stop>"
    player.enters("intel", "2. At least one ship", prompt=menu)
    player.enters("2", "2. Column", prompt=menu)
    player.enters("2", "Which column?", prompt=menu)
    player.enters("c", "have a square in column C?", prompt="Ask it? [Y/n]")
    player.enters("", "You asked: ")
    played = [str(report.action) for report in saved_game(tmp_path).reports]
    assert "intel {ships(in(columns C))>=1}" in played


@pytest.mark.parametrize("leaving", ["ctrl-c", "closed"])
def test_leaving_loses_nothing(terminal, leaving):
    player = in_battle(terminal)
    player.enters("block B2-C3", "You fired block")
    boards = player.text[player.text.rindex("Enemy waters") :].split("\n")[:12]
    if leaving == "closed":
        player.close()
    else:
        player.types("\x03")
        player.sees("battleship play --resume")
        assert player.exit_code() == 0
    terminal("play", "--resume").sees("\n".join(boards), "Your turn>")


def test_a_whole_game_through_a_pipe_leaves_a_record_that_verifies(tmp_path):
    typed = ["nonsense", "shuffle", "ready", "help", "hint", "K11", "is it B4?", "log", *SQUARES]
    done = run(tmp_path, "play", *EASY, typed=typed)
    assert done.returncode == 0 and "\x1b" not in done.stdout
    assert "K11 is off the board" in done.stdout and "won by sinking" in done.stdout
    *lines, last = done.stdout.splitlines()
    assert max(map(len, lines)) <= 80
    shown = next(line for line in lines if line.startswith("Enemy hash")).split()[-1]
    assert run(tmp_path, "verify", last.removeprefix("Record: "), "--hash", shown).returncode == 0
    assert "no game to resume" in run(tmp_path, "play", "--resume").stderr


def test_a_new_game_keeps_the_old_one_and_a_draft_survives(tmp_path):
    run(tmp_path, "play", *EASY, typed=["B5, D7"])
    run(tmp_path, "play", "classic", *EASY, typed=["ready", "resign"])
    assert "Your fleet: B5, D7" in run(tmp_path, "play", "--resume").stdout


def test_the_widest_board_fits_and_any_encoding_will_do(tmp_path):
    rules = tmp_path / "wide.toml"
    rules.write_text('name = "[red]Море\\u001b[2J"\n[board]\nwidth = 26', encoding="utf-8")
    done = run(tmp_path, "play", rules, *EASY, typed=["ready", "Z1"], PYTHONIOENCODING="ascii")
    assert "[red]????[2J" in done.stdout and "You bombed Z1" in done.stdout
    assert max(map(len, done.stdout.splitlines())) == 80


def test_a_game_that_went_on_elsewhere_is_not_overwritten(terminal, tmp_path):
    player = in_battle(terminal)
    run(tmp_path, "play", "--resume", typed=["recon A1-B2"])
    player.enters("recon C1-D2", "another terminal", prompt=None)
    assert "recon A1-B2" in [str(report.action) for report in saved_game(tmp_path).reports]


def test_a_version_1_save_resumes(tmp_path):
    (folder := tmp_path / "data" / "terminal").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("save-v1.json"), folder)
    assert "You used recon on A1-E5" in run(tmp_path, "play", "--resume").stdout


def test_a_damaged_save_or_a_bad_folder_is_named(tmp_path):
    run(tmp_path, "play", *EASY)
    (path := saved(tmp_path)).write_text("{")
    assert f"{path} is damaged" in run(tmp_path, "play", "--resume").stderr
    assert "Cannot use" in run(tmp_path, "play", *EASY, BATTLESHIP_DATA=str(path)).stderr


CLASSIC = ["A1-E1", "A3-D3", "A5-C5", "A7-C7", "A9-B9"]
GRID = ["  A B C D", "1 X X . .", "2 . . . X", "3 . . . X"]


@pytest.mark.parametrize("paste", ["\x1b[200~{}\x1b[201~", "{}"], ids=["bracketed", "bare"])
def test_a_fleet_of_several_lines_can_be_pasted(terminal, paste):
    player = terminal("play", *EASY)
    player.sees(prompt="Fleet>")
    player.enters(paste.format("\r".join(GRID)), "Your fleet: A1-B1, D2-D3\n", "Fleet>")
    player.enters("clear", "starts a new fleet", "Fleet>")
    player.enters(paste.format("Sloop: J1 V 2\rH8"), "Your fleet: J1-J2, H8\n", "Fleet>")


def test_half_a_fleet_is_never_taken_for_the_one_on_offer(tmp_path):
    typed = [*CLASSIC[:3], "ready", "oops", *CLASSIC[3:], "ready"]
    done = run(tmp_path, "play", "classic", *EASY, typed=typed)
    assert "Type the rest" in done.stdout and "“oops” is not a square" in done.stdout
    assert ", ".join(CLASSIC) in map(str, saved_game(tmp_path).fleets)


def test_resigning_and_a_cyrillic_square_are_confirmed(terminal, tmp_path):
    player = in_battle(terminal)
    player.enters("resign", prompt="Resign, and lose this game? [y/N]")
    player.enters("", "Nothing was spent.")
    player.enters("В5", "could be C5")
    player.enters("Ж5\r", "Read as: bomb G5", "Play it? [Y/n]")
    player.enters("n", "Play it? [Y/n] n\nNothing was spent.")
    player.enters("Г5", "Read as: bomb D5", "Play it? [Y/n]")
    player.enters("y", "You bombed D5")
    player.enters("resign", prompt="Resign, and lose this game? [y/N]")
    player.enters("yes", "Record: ", prompt=None)


@pytest.mark.parametrize(("side", "you"), [("first", 0), ("second", 1)])
def test_a_head_start_is_played_from_either_side_and_resumed(tmp_path, side, you):
    options = ["--head-start", "3", "--side", side]
    assert f"You are the {side} player" in run(tmp_path, "play", "classic", *EASY, *options).stdout
    run(tmp_path, "play", "--resume", typed=["ready", "A1"])
    game = saved_game(tmp_path)
    assert not game.rules.even
    assert str(game.fleets[you]) == json.loads(saved(tmp_path).read_text())["draft"]


def test_even_rules_have_no_side_to_choose(tmp_path):
    assert "Leave out --side" in run(tmp_path, "play", "--side", "second").stderr
