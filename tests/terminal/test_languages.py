"""Playing in another language."""

import re
from pathlib import Path
from random import Random

import pytest
from rich.cells import cell_len

from battleship import Game, Record, Rules
from battleship.mechanics import BOMB
from battleship.rules import PRESETS
from battleship.terminal import replay, screen, vocabulary
from battleship.terminal.output import console, say
from battleship.text import Message, named, t
from battleship.text.languages import PSEUDO, available, load
from battleship.text.typed_names import unaccented
from tests.command import run
from tests.disguises import english_in, ideographic

RECORD = Path(__file__).parent.parent / "game" / "record-v1.txt"
WORDS = [each for each in vars(vocabulary).values() if isinstance(each, Message)]
COMMANDS = [word for word in WORDS if word.context == "command"]


def test_a_whole_game_leaves_no_english(tmp_path):
    language = load(PSEUDO)
    first = (vocabulary.HELP, vocabulary.SHUFFLE, "Z99", vocabulary.CLEAR, vocabulary.READY)
    then = (vocabulary.HELP, vocabulary.RULES, vocabulary.HINT, "recon A1-B2", "carpet A1-E1", "?!")
    asked = ("any ships in row 2?", "3", named("yes"), "carpet A2-E2", vocabulary.LOG)
    squares = [f"{column}{row}" for column in "ABCDEFGHIJ" for row in range(1, 11)]
    words = (*first, *then, *asked, *squares)
    typed = [each if isinstance(each, str) else each.render(language) for each in words]
    game = "play", "total-war", "--level", "beginner", "--seed", 3
    played = run(tmp_path, *game, typed=typed, LANGUAGE=PSEUDO)
    (record,) = (tmp_path / "data" / "terminal").glob("*.txt")
    actions = [report.action.name for report in Record.load(record).game.reports]
    assert {"recon", "carpet", "intel", BOMB} <= set(actions) and Record.load(record).game.over
    shown = played.stdout + played.stderr + run(tmp_path, "record", LANGUAGE=PSEUDO).stdout
    echoed = "|".join(f"> {re.escape(line)}$" for line in typed)
    assert english_in(re.sub(f"(?m){echoed}", "", shown.replace(str(record), ""))) == set()


@pytest.mark.parametrize("preset", PRESETS)
def test_nor_do_the_rules_and_supplies_of_any_preset(preset, speak, capsys):
    speak(load(PSEUDO))
    rules = Rules.preset(preset)
    game = Game(rules, *(rules.side(player).random_fleet(Random(1)) for player in (0, 1)))
    screen.show_rules(rules)
    screen.show_fleet(rules, 0, game.fleets[0])
    screen.show_supplies(game.view(0), (None, "7"))
    assert english_in(capsys.readouterr().out) == set()


def test_nor_does_a_replay(speak, capsys):
    speak(load(PSEUDO))
    record = Record.load(RECORD)
    replay.replay(record, step=False)
    replay.verify(record, [])
    put = " ".join(r.action.spelling for r in record.game.reports if r.action.name == "ask")
    assert english_in(capsys.readouterr().out) <= english_in(f"{' '.join(record.names)} {put}")


def test_a_cyrillic_grid_is_shown_and_typed_and_the_record_stays_latin(tmp_path):
    typed = ["А1-В1, К10", "ready", "б2", "J9", "resign", named("yes").render(load("ru"))]
    game = "play", "--level", "beginner", "--seed", 3, "--language", "ru", "--cyrillic"
    shown = run(tmp_path, *game, typed=typed).stdout
    assert "А  Б  В  Г  Д  Е  Ж  З  И  К" in shown and "A  B" not in shown
    assert ": А1-В1, К10" in shown and "Б2" in shown and "К9" in shown
    (path,) = (tmp_path / "data" / "terminal").glob("*.txt")
    record = Record.load(path)
    assert "A1-C1, J10" in map(str, record.game.fleets)
    assert {"bomb B2", "bomb J9"} <= {str(report.action) for report in record.game.reports}


@pytest.mark.parametrize("code", available())
def test_each_typed_word_means_one_thing(code, speak):
    speak(language := load(code))
    for word in COMMANDS:
        for typed in (word.english, word.render(language), unaccented(word.render(language))):
            assert vocabulary.command(typed, COMMANDS) == word
    actions = [named(name).render(language) for name in ("yes", "no", "object", "resign", "intel")]
    assert not [name for name in actions if vocabulary.command(name, COMMANDS)]
    keys = vocabulary.answer_keys(True)[1:-1].split("/")
    for pair in (actions[:2], keys, ("yes", "no")):
        assert list(map(vocabulary.answer, pair)) == [True, False]


def test_boards_stay_aligned_under_chinese_titles(speak, capsys):
    speak(ideographic())
    game = Game(Rules.load(), "A1", "B2")
    screen.show_boards(game.view(0), (None, "7"))
    _, titles, letters, *_ = capsys.readouterr().out.splitlines()
    own = t("Your waters").render(ideographic())
    assert cell_len(titles[: titles.rindex(own)]) == letters.rindex("A") - 3


def test_chinese_fills_its_lines_and_no_stop_starts_one(speak, capsys):
    half = console.width // 2
    say(f"A1 {'海' * (2 * half - 2)}。海")
    assert capsys.readouterr().out.split("\n")[:3] == [
        f"A1 {'海' * (half - 2)}",
        "海" * (half - 1),
        "海。海",
    ]
