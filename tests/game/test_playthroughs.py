"""The referee against two independent ones: recorded games, and OpenSpiel's counts of games."""

import json
from pathlib import Path

import pytest

from battleship import Game, Refusal, Rules
from benchmarks.finished_games import EXPECTED, count

LINES = Path(__file__).with_name("playthroughs.jsonl").read_text(encoding="utf-8").splitlines()


def unordered(value):
    if isinstance(value, dict):
        return {key: unordered(item) for key, item in value.items()}
    if isinstance(value, list):
        return sorted(json.dumps(unordered(item), sort_keys=True) for item in value)
    return value


@pytest.mark.parametrize("case", [json.loads(line) for line in LINES])
def test_a_recorded_game_replays_exactly(case):
    read = Rules.load if isinstance(case["rules"], str) else Rules.from_dict
    game = Game(read(case["rules"]), *case["fleets"])
    for step in case["steps"]:
        if "refused" in step:
            with pytest.raises(Refusal) as refused:
                game.play(step["play"])
            assert refused.value.code == step["refused"], step
        else:
            report = game.play(step["play"]).to_dict()
            del report["action"]
            assert unordered(report) == unordered(step["report"]), step
    assert (game.over, game.winner) == (True, case["winner"])


@pytest.mark.parametrize("case", [case for case, games in EXPECTED.items() if games < 20_000])
def test_the_number_of_distinct_finished_games(case):
    assert count(*case) == EXPECTED[case]
