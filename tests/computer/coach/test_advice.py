import json
import pickle
import re
from random import Random

import pytest

from battleship import Game, Refusal, Rules
from battleship.computer import coach
from battleship.computer.coach import advice, review
from battleship.text import languages
from tests.computer.support import besiege, never_fit
from tests.house_rules import house_rules, random_action, random_game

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


@pytest.mark.parametrize(
    ("rules", "before", "action", "offered"),
    [
        (CLASSIC, ["B3", "C3"], "G6", r"had a \d\d% chance of a hit, against \d+%"),
        (TACTICAL, [], "A1", r"would have ruled out about \d\d% of the fleets .*, against \d+%"),
    ],
)
def test_a_poor_action_is_told_what_the_better_one_offered(rules, before, action, offered):
    rating = coach.rate(besiege(rules, FLEET, before).view(0), action)
    assert re.search(f"“{rating['best']['label']}” {offered}", rating["reason"])


def test_questions_are_open_ones_that_may_be_asked():
    view = besiege(TACTICAL, FLEET, ["B3"]).view(0)
    questions = coach.questions(view)
    assert len({question["reading"] for question in questions}) == 4
    for question in questions:
        assert 0.25 < question["yes"] < 0.75
        view.read(question["action"])
    assert coach.questions(besiege(CLASSIC, FLEET).view(0)) == []


def test_a_front_end_gets_words_that_cross_a_process_and_are_in_no_language_yet():
    game = Game(TACTICAL, FLEET, FLEET)
    for action in ("J10", "intel is any ship vertical?", "homing J8", "recon A1-B2"):
        game.play(action)
    view = game.view(0)
    hints, questions = advice.hints(view), advice.questions(view)
    game.play("resign", 1)
    found = review.findings(game)
    words = [each[key] for each in hints for key in ("label", "reason")]
    words += [each["reading"] for each in questions] + [each["text"] for each in found["moments"]]
    words += [step["rating"]["reason"] for step in found["steps"] if step["rating"]]
    assert len(words) > 15
    for each in pickle.loads(pickle.dumps(words)):
        assert not re.search("[a-z]", each.render(languages.load(languages.PSEUDO)))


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
    given = coach.advise(view)
    assert given["hints"][0]["action"] in ("bomb A5", "bomb D5")
    assert given["chances"]["J1"] == 0 < given["chances"]["F6"] < 1


@pytest.mark.parametrize("seed", range(12))
def test_any_game_can_be_coached_and_reviewed(seed):
    rules, rng = house_rules(seed), Random(seed)
    game = random_game(rules, rng)
    while not game.over:
        view = game.view(game.turn)
        if len(game.reports) % 7 == 0:
            given = json.loads(json.dumps(coach.advise(view), allow_nan=False))
            assert bool(given["hints"]) == (view.question is None)
            for hint in given["hints"] + (given["questions"] if given["hints"] else []):
                view.read(hint["action"])
        game.play(random_action(view, rng))
    assert coach.advise(game.view(0))["hints"] == []
    looked_back = json.loads(json.dumps(review.review(game), allow_nan=False))
    assert [step["action"] for step in looked_back["steps"]] == [
        str(r.action) for r in game.reports
    ]
    if game.ending in ("fleet", "admiral"):
        assert looked_back["steps"][-1]["progress"][game.winner] == 1
