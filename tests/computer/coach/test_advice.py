import json
from random import Random

import pytest

from battleship import Computer, Game, Refusal, Rules
from battleship.computer import coach
from battleship.computer.coach import review
from tests.computer.support import besiege, never_fit, small_rules
from tests.house_rules import house_rules, random_action

CLASSIC, TACTICAL = Rules.load("classic"), Rules.load("tactical")
FLEET = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"


def test_chances_cover_the_board_and_add_up_to_the_fleet():
    chances = coach.chances(besiege(CLASSIC, FLEET, ["A1", "A2", "J10"]).view(0))
    assert (len(chances), chances["A1"], chances["A2"], chances["B1"]) == (100, 1, 0, 1)
    assert sum(chances.values()) == pytest.approx(17, abs=0.2)


def test_the_first_hint_follows_up_a_hit_and_says_why():
    hints = coach.hints(besiege(CLASSIC, FLEET, ["A1", "A2"]).view(0))
    assert len(hints) == 3
    assert hints[0] == {
        "action": "bomb B1",
        "label": "bomb B1",
        "squares": ["B1"],
        "reason": "A certain hit.",
    }


def test_ratings_run_from_the_best_to_a_bomb_where_no_ship_can_be():
    view = besiege(CLASSIC, FLEET, ["B3", "C3", "I10", "J9"]).view(0)
    ratings = [coach.rate(view, action) for action in (coach.hints(view)[0]["action"], "G6", "J10")]
    assert (ratings[0]["grade"], ratings[0]["score"], ratings[0]["loss"]) == ("best", 1, 0)
    assert 1 > ratings[1]["score"] > ratings[2]["score"] == 0
    assert ratings[2]["grade"] == "blunder"
    assert {rating["best"]["action"] for rating in ratings} <= {"bomb A3", "bomb D3"}


@pytest.mark.parametrize("action", ["recon A1-E5", "intel {ships(in(rows 1-2 columns A-B))>=1}"])
def test_asking_what_is_known_is_a_blunder(action):
    view = besiege(TACTICAL, "H8-J8", ["recon A1-E5"]).view(0)
    assert coach.rate(view, action)["grade"] == "blunder"


def test_a_missile_fired_blind_should_have_been_kept():
    rating = coach.rate(besiege(TACTICAL, FLEET).view(0), "homing E5")
    assert rating["grade"] in ("mistake", "blunder")
    assert "keeping" in rating["reason"]


def test_questions_are_open_ones_that_may_be_asked():
    view = besiege(TACTICAL, FLEET, ["B3"]).view(0)
    questions = coach.questions(view)
    assert len({question["reading"] for question in questions}) == 4
    for question in questions:
        assert 0.25 < question["yes"] < 0.75
        view.read(question["action"])
    assert coach.questions(besiege(CLASSIC, FLEET).view(0)) == []


def test_what_cannot_be_rated_is_refused():
    view = besiege(CLASSIC, FLEET, ["A1"]).view(0)
    for action, code in [("A1", "already-bombed"), ("resign", "no-rating")]:
        with pytest.raises(Refusal) as refused:
            coach.rate(view, action)
        assert refused.value.code == code


@pytest.mark.parametrize("near", [True, False])
def test_advice_is_given_even_when_no_sample_fits(monkeypatch, near):
    never_fit(monkeypatch, near=near)
    view = besiege(CLASSIC, FLEET, ["B5", "C5", "I1", "J2", "J9" if near else "J8"]).view(0)
    advice = coach.advise(view)
    assert advice["hints"][0]["action"] in ("bomb A5", "bomb D5")
    assert advice["chances"]["J1"] == 0 < advice["chances"]["F6"] < 1


@pytest.mark.parametrize("seed", range(12))
def test_any_game_can_be_coached_and_reviewed(seed):
    rules, rng = house_rules(seed), Random(seed)
    game = Game(rules, rules.random_fleet(rng), rules.random_fleet(rng))
    while not game.over:
        view = game.view(game.turn)
        if len(game.reports) % 7 == 0:
            advice = json.loads(json.dumps(coach.advise(view), allow_nan=False))
            assert bool(advice["hints"]) == (view.question is None)
            for hint in advice["hints"] + (advice["questions"] if advice["hints"] else []):
                view.read(hint["action"])
        game.play(random_action(view, rng))
    assert coach.advise(game.view(0))["hints"] == []
    looked_back = json.loads(json.dumps(review.review(game), allow_nan=False))
    assert [step["action"] for step in looked_back["steps"]] == [
        str(r.action) for r in game.reports
    ]
    assert looked_back["steps"][-1]["progress"][game.winner] == 1


def test_a_review_tells_luck_from_skill():
    game = Game(small_rules(10, 10, {"ships": [2]}), "E4-F4", "A1-B1")
    for action in ["A1", "E4", "J10", "E5", "B1"]:
        game.play(action)
    looked_back = review.review(game)
    fluke, sound, astray, unlucky, _ = looked_back["steps"]
    assert fluke["luck"] > 3 and fluke["rating"]["score"] < sound["rating"]["score"]
    assert astray["rating"]["grade"] == "blunder" and astray["luck"] == 0
    assert unlucky["luck"] < 0 and unlucky["rating"]["grade"] in ("best", "good")
    assert [(m["number"], m["kind"]) for m in looked_back["moments"]] == [
        (1, "luck"),
        (2, "luck"),
        (3, "skill"),
    ]
    assert astray["progress"] == [0.5, 0.5]
    first, second = looked_back["players"]
    assert first["accuracy"] < second["accuracy"]
    assert review.review(game) == looked_back


def test_a_long_game_is_reviewed_in_part(monkeypatch):
    monkeypatch.setattr(review, "_SQUARES_RATED", 1000)
    easy = Computer("easy", 1)
    game = Game(CLASSIC, FLEET, FLEET)
    while not game.over:
        game.play(easy.choose(game.view(game.turn)))
    steps = review.review(game)["steps"]
    assert len(steps) == len(game.reports) > 40
    assert 6 <= sum(step["rating"] is not None for step in steps) <= 10
    assert steps[-1]["rating"]


def test_a_game_resigned_at_once_has_nothing_to_rate():
    looked_back = review.review(besiege(CLASSIC, FLEET, ["resign"]))
    assert looked_back["steps"][0]["rating"] is None
    assert (looked_back["moments"], looked_back["players"][0]["accuracy"]) == ([], None)


def test_a_blind_missile_that_wins_is_great_luck():
    game = Game(Rules.load("tactical"), "A1", "A5-E5")
    game.play("homing C5")
    (moment,) = review.review(game)["moments"]
    assert moment["kind"] == "luck" and moment["swing"] > 10
    assert moment["text"].startswith("It won the game")
