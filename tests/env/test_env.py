import importlib
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from battleship import Refusal, Rules
from battleship.env import env
from battleship.rules import PRESETS
from tests.house_rules import house_rules

CLASSIC = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"


def started(rules, first, second):
    game = env(rules, render_mode="ansi")
    game.reset(options={"fleets": {"player_0": first, "player_1": second}})
    return game


def numbers(game):
    return {game.notation(n): n for n in range(game.action_space("player_0").n)}


def take(game, *actions):
    known = numbers(game)
    for action in actions:
        game.step(known[action])


@pytest.mark.filterwarnings("ignore:.*(probably should be|all zeros)")
@pytest.mark.parametrize("name", [*PRESETS, *range(12)])
def test_pettingzoos_own_tests_pass(name):
    rules = name if name in PRESETS else house_rules(name)
    api_test(env(rules=rules), num_cycles=60)
    seed_test(lambda: env(rules=rules), num_cycles=30)


@pytest.mark.parametrize("seed", range(25))
def test_the_mask_is_just_what_the_referee_allows(seed):
    rules = house_rules(seed)
    game, rng = env(rules), np.random.default_rng(seed)
    game.reset(seed=seed)
    known = numbers(game)
    assert {text.split()[0] for text in known} >= {name.split()[0] for name in rules.uses} - {
        "intel"
    }
    for turn, agent in enumerate(game.agent_iter(13)):
        observation, _, over, _, _ = game.last()
        if over:
            break
        assert game.observation_space(agent).contains(observation)
        mask, view = observation["action_mask"], game.view(agent)
        if view.bombs > 1:
            break
        for text, number in known.items() if turn % 4 == 0 else ():
            try:
                allowed = bool(view.read(text))
            except Refusal:
                allowed = False
            assert mask[number] == allowed, text
        game.step(rng.choice(np.flatnonzero(mask)))


def test_fleets_that_have_given_the_same_reports_look_the_same():
    games = [started("tactical", "J10", hidden) for hidden in ("B2, H8", "B2-B9, D4-J4")]
    for game in games:
        take(game, "bomb B2", "bomb A1", "recon A1-C3", "bomb A2")
    one, other = (game.observe("player_0") for game in games)
    assert all(np.array_equal(one[key], other[key]) for key in one)
    parts = games[0].split(one["observation"])
    assert np.argwhere(parts["planes"][0]).tolist() == [[1, 1]]
    assert np.argwhere(parts["planes"][10]).tolist() == [[0, 0], [1, 0]]
    assert parts["answers"][parts["answers"] > 0].tolist() == pytest.approx([2 / 7])


def test_a_question_and_a_winning_missile():
    game = started("tactical", "J10", "A1-C1")
    question = next(text for text in numbers(game) if text.startswith("intel"))
    take(game, "bomb A1", "bomb A1", question, "bomb A2", "homing A1")
    assert game.rewards == {"player_0": 1, "player_1": -1}
    assert game.split(game.observe("player_0")["observation"])["answers"].max() == 0.5
    assert " 1 X X X ." in game.render()
    for _ in game.agent_iter():
        game.step(None)
    assert game.agents == []


def test_a_salvo_is_aimed_a_square_at_a_time_and_tells_nothing_until_it_is_fired():
    game = started("salvo", CLASSIC, CLASSIC)
    before = game.observe("player_1")["observation"]
    take(game, "bomb A9", "bomb B9", "bomb J1", "bomb J2")
    observation = game.observe("player_0")
    assert (game.agent_selection, observation["action_mask"].sum()) == ("player_0", 96)
    assert not game.split(observation["observation"])["planes"][0].any()
    assert np.array_equal(game.observe("player_1")["observation"], before)
    take(game, "bomb J3")
    assert (game.agent_selection, game.view("player_1").bombs) == ("player_1", 4)


@pytest.mark.parametrize("action", [0, -1, 100, None, 1.5, "A1"])
def test_an_action_outside_the_mask_changes_nothing(action):
    game = started("classic", CLASSIC, CLASSIC)
    take(game, "bomb A1", "bomb A1")
    before = game.view("player_0")
    with pytest.raises(Refusal):
        game.step(action)
    assert (game.view("player_0"), game.agent_selection) == (before, "player_0")


def test_seeds_decide_the_fleets():
    game, fleets = env(Rules.load("classic")), []
    for seed in (1, 2, 1):
        game.reset(seed=seed)
        fleets.append(game.view("player_0").fleet)
    assert fleets[0] == fleets[2] != fleets[1]


def test_rules_may_be_tables_and_fleets_a_pair():
    game = env({"fleet": {"ships": [2]}})
    game.reset(options={"fleets": ["A1-A2", "B1-B2"]})
    assert str(game.view("player_1").fleet) == "B1-B2"
    with pytest.raises(Refusal, match="Give loaded rules"):
        env(None)


def test_without_the_extra_the_import_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "battleship.env")
    monkeypatch.setitem(sys.modules, "pettingzoo.utils.wrappers", None)
    with pytest.raises(ImportError, match=r'pip install "\.\[env\]"'):
        importlib.import_module("battleship.env")
