"""A player's record in the terminal."""

import pytest

from battleship import Game, Refusal, Rules
from battleship.terminal import results


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("BATTLESHIP_DATA", str(tmp_path))


def finished(*actions):
    game = Game(Rules.load("tactical"), "A1", "B2")
    for action in actions:
        game.play(action)
    return game.view(0)


def test_games_are_counted_by_opponent_and_point_to_a_level(capsys):
    results.show()
    assert "your record begins here" in capsys.readouterr().out
    for actions in (["resign"], ["B2"], ["B2"], ["C3", "C3", "D4", "D4", "E5", "E5", "B2"]):
        results.add(finished(*actions), "easy")
    results.add(finished("resign"), None)
    results.show()
    assert [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()] == [
        "Tactical",
        "Opponent Games Wins Turns",
        "Easy 4 75% 2.0",
        "A friend 1 0% –",
        "You won 3 of your last 4 games against easy. Try medium next.",
        "",
    ]


@pytest.mark.parametrize("text", ["{", '{"version": 1, "games": [{"rules": 3}]}'])
def test_a_damaged_file_is_named_and_kept(tmp_path, capsys, text):
    (file := tmp_path / "results.json").write_text(text)
    results.add(finished("B2"), "easy")
    assert "results.json cannot be read" in capsys.readouterr().err and file.read_text() == text
    with pytest.raises(Refusal, match="Move it away"):
        results.show()
