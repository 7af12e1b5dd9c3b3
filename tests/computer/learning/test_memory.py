import json
import pickle
from random import Random

import pytest

from battleship import Computer, Game, Refusal, Rules
from battleship.board.squares import square_name
from battleship.computer import Memory
from battleship.computer.learning.memory import GAMES_KEPT
from tests.house_rules import house_rules, random_action, random_game

TACTICAL = Rules.load("tactical")


def played(*actions):
    game = Game(TACTICAL, "C3-D3", "J10, A1-A3")
    for action in actions:
        game.play(action)
    return game


def test_it_keeps_their_fleet_and_where_they_searched_but_not_their_follow_ups():
    mine = ["F1", "F2", "F3", "F4", "F5", "F6"]
    theirs = ["H8", "recon A1-E10", "C3", "C4", "recon A9-A10", "D3"]
    game = played(*(action for both in zip(mine, theirs, strict=True) for action in both))
    [meeting] = Memory().after(game.view(0)).games
    assert meeting.fleet.squares == game.fleets[1].squares
    assert [*map(square_name, meeting.looks)] == ["H8", "C3", "A9", "A10"]


def test_it_survives_json_and_pickling_under_any_rules_and_stays_small():
    computer = Computer("tough")
    for seed in range(GAMES_KEPT + 8):
        rng = Random(seed)
        game = random_game(house_rules(seed), rng)
        while not game.over:
            game.play(random_action(game.view(game.turn), rng))
        computer.learn(game.view(seed % 2))
        stored = json.dumps(computer.memory.to_dict())
        assert Memory.from_dict(json.loads(stored)) == computer.memory
    assert pickle.loads(pickle.dumps(computer.memory)) == computer.memory
    assert len(computer.memory) == GAMES_KEPT
    assert len(stored) < 10_000
    computer.forget()
    assert not computer.memory


def test_only_a_players_view_of_a_finished_game_teaches():
    for view, code in [
        (played("F1").view(0), "not-over"),
        (played("resign").view(None), "bad-view"),
    ]:
        with pytest.raises(Refusal) as refused:
            Computer().learn(view)
        assert refused.value.code == code


@pytest.mark.parametrize(
    "damage", [{"board": [3, 3]}, {"board": [99, 1]}, {"fleet": "?"}, {"looks": 7}, {"land": "A1"}]
)
def test_damaged_json_is_refused(damage):
    [game] = Memory.of([played("resign").view(0)]).to_dict()["games"]
    with pytest.raises(Refusal, match="not the JSON of a memory"):
        Memory.from_dict({"games": [game | damage]})
