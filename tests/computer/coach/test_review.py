from pathlib import Path
from random import Random

from battleship import Computer, Game, Record, Rules
from battleship.computer import coach
from battleship.computer.belief import evidence
from battleship.computer.coach import review
from tests.computer.support import besiege, small_rules

CLASSIC = Rules.load("classic")
FLEET = "A1-E1, A3-D3, A5-C5, A7-C7, A9-B9"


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


def test_an_endgame_is_graded_by_its_solution():
    game = Record.parse((Path(__file__).parent / "big_navies.txt").read_text(encoding="utf-8")).game
    ratings = {step["number"]: step["rating"] for step in review.review(game)["steps"]}
    assert [(ratings[n]["grade"], ratings[n]["loss"]) for n in (65, 67, 77)] == [("best", 0)] * 3
    assert ratings[65]["reason"].endswith("It wins for certain in 3 turns.")
    again = Game(game.rules, *game.fleets)
    for number, report in enumerate(game.reports, 1):
        if number in (69, 71, 73, 75):
            rating, (hint,) = ratings[number], coach.hints(again.view(0), 1)
            assert (rating["grade"], rating["loss"]) == ("mistake", 1)
            assert rating["reason"] == f"“{rating['best']['label']}” would have won on this turn."
            assert hint["reason"] == rating["best"]["reason"] == "It wins on this turn."
            left = game.fleets[1].squares & ~again.view(0).enemy.hits
            for action in (hint["action"], rating["best"]["action"]):
                assert left & again.read(action).squares == left
        again.replay(str(report.action), report.player)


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


def test_a_review_that_runs_out_of_work_has_rated_both_players_from_end_to_end(monkeypatch):
    monkeypatch.setattr(review, "_MOST_WORK", 30_000_000)
    easy, game = Computer("easy", 1), Game(CLASSIC, FLEET, FLEET)
    while not game.over:
        game.play(easy.choose(game.view(game.turn)))
    steps = review.review(game)["steps"]
    rated = [step for step in steps if step["rating"]]
    assert 6 <= len(rated) < len(steps) / 3
    assert {step["player"] for step in rated} == {0, 1}
    assert rated[0]["number"] < len(steps) / 2 < rated[-1]["number"] == len(steps)


def test_the_work_of_a_position_stops_growing_with_its_questions():
    rules = small_rules(26, 26, {"min_ships": 20, "max_ships": 20}, intel={})
    question = "intel {{ships(touches(above(in(rows {}))))>={}}}".format
    game = besiege(rules, rules.random_fleet(Random(1)), [question(n, 1) for n in range(2, 27)])
    before = evidence.Evidence(game.view(0).enemy).questions.work
    game = besiege(rules, game.fleets[1], [question(n, k) for n in range(2, 27) for k in (1, 2, 3)])
    assert evidence.Evidence(game.view(0).enemy).questions.work == before
