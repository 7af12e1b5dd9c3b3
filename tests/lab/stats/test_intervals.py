from collections import Counter
from dataclasses import astuple
from random import Random

import pytest

from battleship.lab.stats.intervals import Sample, rate, shared_bins


@pytest.mark.parametrize(
    ("count", "games", "low", "high"),
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (29, 29, 0.883, 1)],
)
def test_rates_have_wilsons_interval(count, games, low, high):
    assert astuple(rate(count, games))[:3] == pytest.approx((count / games, low, high), abs=1e-4)


@pytest.mark.parametrize(("games", "student"), [(2, 12.706), (6, 2.571), (30, 2.045), (120, 1.98)])
def test_means_have_students_interval(games, student):
    figure = Sample(Counter({99: games // 2, 101: games // 2})).mean()
    assert figure.mean == 100
    assert (figure.high - 100) * (games - 1) ** 0.5 == pytest.approx(student, abs=0.002)


def test_intervals_hold_the_truth_about_95_times_in_100():
    rng, held = Random(1), Counter()
    for _ in range(1000):
        sample = Sample(Counter(rng.randint(1, 199) for _ in range(60)))
        short = rate(sum(n for turns, n in sample.counts.items() if turns <= 20), 60)
        truths = (sample.mean(), 100), (sample.quantile(0.5), 100), (short, 20 / 199)
        held.update(i for i, (f, truth) in enumerate(truths) if f.low <= truth <= f.high)
    assert all(930 <= held[i] <= 985 for i in range(3)), held


def test_too_few_games_claim_nothing():
    assert (rate(0, 0).low, rate(0, 0).high, str(rate(0, 0))) == (0, 1, "–")
    assert astuple(Sample(Counter([40])).mean())[:3] == (40, 0, 2000)
    assert not rate(9, 10).exceeds(rate(0, 0))


def test_a_difference_is_claimed_only_when_it_is_clear():
    assert rate(56, 70).exceeds(rate(48, 80))
    assert not rate(48, 80).exceeds(rate(56, 70))
    assert not rate(53, 100).exceeds(rate(47, 100))


@pytest.mark.parametrize("turns", [[7], [1, 2000], [59, 60, 61, 119]])
def test_bins_hold_every_game(turns):
    sample = Sample(Counter(turns))
    bins = shared_bins([sample], most=30)
    assert sum(sample.binned(bins)) == len(turns)
    assert len(bins) <= 31


def test_a_tiny_sample_claims_little():
    sample = Sample()
    sample.add(68)
    assert str(sample.mean()) == "68.0 (too few games)"
    sample.add(73)
    assert sample.quantile(0.5).mean == 70.5
