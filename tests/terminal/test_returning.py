"""What carries from one game to the next: the daily challenge, and what the computer learns."""

import re
from datetime import date, timedelta

from battleship import Game, Record, daily
from battleship.board.squares import names
from battleship.computer import LEARNERS, LEVELS
from tests.command import run


def solution(day):
    rules, fleet = daily.rules_of(day), daily.hidden_fleet(day)
    game, order = (
        Game(rules, fleet, fleet),
        names(fleet.squares) + names(rules.board.water & ~fleet.squares),
    )
    while not game.over:
        game.play(" ".join(order.pop(0) for _ in range(game.view(0).bombs)))
    return game


def test_the_daily_challenge_goes_on_where_it_was_left_and_adds_to_a_streak(tmp_path):
    today, yesterday = date.today(), date.today() - timedelta(1)
    folder = tmp_path / "data" / "terminal"
    folder.mkdir(parents=True)
    (folder / f"daily-{yesterday}.txt").write_text(str(Record(solution(yesterday))), "utf-8")
    first, *rest = moves = [str(report.action) for report in solution(today).reports]

    begun = run(tmp_path, "daily", typed=["hint", first]).stdout
    assert "Streak: 1 day" in begun and "no hints" in begun and "Your waters" not in begun
    ended = run(tmp_path, "daily", typed=rest).stdout
    assert re.search(rf"{today}\nDaily.*\n{len(moves)} turns, .* par.\nStreak: 2 days", ended)
    assert not (tmp_path / "data" / "memory.json").exists()


def test_the_computer_says_what_it_has_learnt_and_can_forget(tmp_path):
    def play(level, *flags, typed=()):
        return run(tmp_path, "play", "classic", "--level", level, *flags, typed=typed).stdout

    assert "learnt" not in play(LEVELS[0], typed=["ready", "resign", "yes"])
    assert "learnt from your last game" in play(LEARNERS[0])
    afresh = play(LEARNERS[0], "--forget")
    assert "forgotten" in afresh and "learnt" not in afresh
