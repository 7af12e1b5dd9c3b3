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


def referee_allows(view, text):
    """A volley is aimed a square at a step, so one square of it is tried with others."""
    if text.startswith("bomb ") and view.bombs > 1:
        return text.removeprefix("bomb ") in view.unbombed
    try:
        return str(view.read(text)) == text
    except Refusal:
        return False


@pytest.mark.parametrize("seed", range(60))
def test_the_mask_is_just_what_the_referee_allows_through_a_whole_game(seed):
    rules = house_rules(seed)
    game, rng = env(rules), np.random.default_rng(seed)
    game.reset(seed=seed)
    known = numbers(game)
    assert {text.split()[0] for text in known} >= {name.split()[0] for name in rules.uses}
    kinds = np.array([text.split()[0] for text in known])
    for step, agent in enumerate(game.agent_iter()):
        observation, _, over, _, _ = game.last()
        assert game.observation_space(agent).contains(observation)
        if over:
            break
        mask, view = observation["action_mask"], game.view(agent)
        aiming = game.split(observation["observation"])["planes"][game.planes.index("aimed")].any()
        for text, number in known.items() if step % 12 == 0 and not aiming else ():
            assert mask[number] == referee_allows(view, text), text
        kind = rng.choice(["bomb", *sorted(set(kinds[mask == 1]))])
        game.step(rng.choice(np.flatnonzero(mask & (kinds == kind))))
    assert sum(game.rewards.values()) == 0


def planes(game, agent):
    found = game.split(game.observe(agent)["observation"])["planes"]
    return dict(zip(game.planes, found, strict=True))


def test_land_mines_purses_and_turns_left_are_observed():
    rules = {
        "board": {"map": ["...#", "....", "...."]},
        "fleet": {"ships": {"sloop": 2}, "mines": 1},
        "turn": {"hits": "named", "ammo": 4},
        "points": {"start": 3, "per_turn": 1},
        "scans": {"radar": {"reports": "distance", "cost": 2}},
    }
    game = started(rules, "A1-B1, mine C3", "A3-B3, mine A1")
    assert not game.observe("player_0")["action_mask"][numbers(game)["bomb D1"]]
    take(game, "radar D3", "bomb B1", "bomb A1")
    mine, theirs = planes(game, "player_0"), planes(game, "player_1")
    marked = {name: np.argwhere(mine[name]).tolist() for name in game.planes[11:]}
    assert marked == {
        "land": [[0, 3]],
        "enemy mines": [[0, 0]],
        "own mines": [[2, 2]],
        "hits on sloop": [],
    }
    assert np.argwhere(theirs["hits on sloop"]).tolist() == [[0, 1]]
    parts = game.split(game.observe("player_0")["observation"])
    assert parts["means"][0].tolist() == pytest.approx([3 / 5, 2 / 4, 1, 1 / 2])
    assert parts["answers"].max() == 3 / 4


def test_a_counted_volley_shows_its_share_of_hits_and_not_where_they_fell():
    rules = {"turn": {"shots": 4, "hits": "count"}, "fleet": {"ships": [2]}}
    games = [started(rules, "J1-J2", hidden) for hidden in ("A1-A2", "D1-D2")]
    for game in games:
        take(game, "bomb A1", "bomb B1", "bomb C1", "bomb D1")
    one, other = (game.observe("player_0")["observation"] for game in games)
    assert np.array_equal(one, other)
    assert planes(games[0], "player_0")["enemy counts"][0, :5].tolist() == [0.25] * 4 + [0]
    assert " 1 ? ? ? ? ." in games[0].render()


def test_uneven_sides_share_one_numbering():
    rules = {"second": {"weapons": {"torpedo": {"travels": True}}, "fleet": {"ships": [2]}}}
    game = started(rules, CLASSIC, "A1-B1")
    torpedo = numbers(game)["torpedo J1-A1"]
    assert not game.observe("player_0")["action_mask"][torpedo]
    take(game, "bomb J10", "torpedo J1-A1")
    assert np.argwhere(planes(game, "player_1")["enemy hits"]).tolist() == [[0, 4]]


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
