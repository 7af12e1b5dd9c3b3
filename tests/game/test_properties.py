"""One suite over every preset and generated house rules."""

import json
from functools import cache
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battleship import Fleet, Game, Record, Refusal, Rules, View, intel
from battleship.board.squares import names
from battleship.game.narrate import verdict
from battleship.mechanics import MECHANICS, facts
from battleship.rules import PRESETS
from tests.house_rules import house_rules, random_action, random_game

every_rule_set = pytest.mark.parametrize("source", [*PRESETS, *range(60)])


def rules_from(source):
    return Rules.load(source) if isinstance(source, str) else house_rules(source)


@cache
def played(source):
    """A random game played to its end."""
    rules, rng = rules_from(source), Random(str(source))
    game = random_game(rules, rng)
    while not game.over:
        game.play(random_action(game.view(game.turn), rng))
    return game


def positions(finished):
    """The game before each of its actions, with that action's report."""
    game = Game(finished.rules, *finished.fleets)
    for report in finished.reports:
        yield game.copy(), report
        game.play(report.action)


def wild_action(rules, rng):
    """Text that is often illegal, in every way that there is."""
    squares = [*names(rules.board.squares), "Z26"]
    name = rng.choice([*rules.uses, *rules.uses, "", "nuke", "yes", "ask"])
    return f"{name} {' '.join(rng.choices(squares, k=rng.choice([0, 1, 1, 1, 2, 2, 3])))}"


def outcome(game, text, player):
    try:
        return str(game.read(text, player))
    except Refusal as refusal:
        return refusal.to_dict()


@every_rule_set
def test_rules_and_fleets_round_trip(source):
    game = played(source)
    rules = game.rules
    assert Rules.from_toml(rules.to_toml()) == rules
    assert Rules.from_dict(json.loads(json.dumps(rules.to_dict()))) == rules
    for player, fleet in enumerate(game.fleets):
        assert rules.side(player).check_fleet(Fleet.parse(str(fleet))) == fleet


@every_rule_set
def test_notation_round_trips(source):
    for game, report in positions(played(source)):
        assert game.read(str(report.action)) == report.action
        assert game.play(str(report.action)) == report


@every_rule_set
def test_a_record_replays_to_the_same_game(source):
    game = played(source)
    record = Record(game, ("Zoë -> #1", "first: Ира"), ("0a1b", "2c3d"))
    again = Record.parse(str(record))
    assert (again.names, again.salts) == (record.names, record.salts)
    assert again.game.view(0) == game.view(0)
    assert str(again) == str(record)


@every_rule_set
def test_a_view_round_trips_through_json(source):
    finished = played(source)
    for game in [*(game for game, _ in list(positions(finished))[:60:20]), finished]:
        for view in map(game.view, (0, None)):
            again = View.from_dict(json.loads(json.dumps(view.to_dict())))
            assert (again, again.reports, again.sides) == (view, view.reports, view.sides)


@every_rule_set
def test_a_refused_action_changes_nothing(source):
    rng, refusals = Random(1), 0
    for game, report in list(positions(played(source)))[:40]:
        before = game.view(0)
        for text, player in [(wild_action(game.rules, rng), game.turn), ("A1", 1 - game.turn)]:
            if isinstance(outcome(game, text, player), dict):
                with pytest.raises(Refusal):
                    game.play(text, player)
                refusals += 1
        assert game.view(0) == before
        assert game.play(report.action) == report
    assert refusals


def test_fleets_that_gave_the_same_reports_give_the_same_views_and_refusals():
    compared = after_a_hit = 0
    for source in [*PRESETS, *range(60)]:
        rules, rng = rules_from(source), Random(2)
        mine = rules.side(0).random_fleet(rng)
        games = [Game(rules, mine, rules.side(1).random_fleet(rng)) for _ in range(30)]
        while len(games) > 1:
            one, other = games[:2]
            assert one.view(0).to_dict() == other.view(0).to_dict()
            assert one.view(None).to_dict() == other.view(None).to_dict()
            for text in (wild_action(rules, rng) for _ in range(4)):
                assert outcome(one, text, 0) == outcome(other, text, 0)
            compared += one.fleets != other.fleets
            after_a_hit += bool(one.fleets != other.fleets and one.view(0).enemy.hits)
            action, alike = random_action(one.view(one.turn), rng), {}
            for game in games:
                report = json.dumps(game.play(action).to_dict())
                if not game.over:
                    alike.setdefault(report, []).append(game)
            games = max(alike.values(), key=len, default=[])
    assert compared > 500 and after_a_hit > 100


@every_rule_set
def test_no_ship_is_ever_proved_empty(source):
    for game, _ in list(positions(played(source)))[:80]:
        for owner in (0, 1):
            assert not game.view(None).crosses(owner) & game.fleets[owner].squares


@every_rule_set
def test_every_option_offered_is_legal(source):
    for game, _ in list(positions(played(source)))[::25]:
        view = game.view(game.turn)
        if view.question is None:
            for name in view.abilities:
                for action in view.options(name)[::7]:
                    assert game.read(action) == action


@every_rule_set
def test_the_end_shows_both_fleets_and_can_be_told(source):
    game = played(source)
    view = game.view(None)
    assert json.loads(json.dumps(view.to_dict()))["fleets"] == list(map(str, game.fleets))
    told = str(verdict(view, ("Port", "Starboard")))
    assert told.startswith("A draw" if game.winner is None else ("Port", "Starboard")[game.winner])
    assert all(str(report.narrate("Port")).startswith("Port ") for report in game.reports)


@given(st.sampled_from(["", "bomb ", "recon ", "carpet A1-", "ask ", "intel "]), st.text())
def test_any_text_is_an_action_or_a_refusal(start, text):
    game = Game(Rules.load("total-war"), "A1, admiral B2", "A1, admiral B2")
    try:
        action = game.read(start + text)
    except Refusal as refusal:
        assert refusal.code and refusal.message
    else:
        assert game.read(str(action)) == action


@pytest.mark.parametrize("seed", range(60))
def test_the_shortcut_for_a_plain_miss_changes_nothing(seed):
    tables = house_rules(seed).side(0).to_dict()
    tables["turn"] = {"sinking": tables["turn"]["sinking"]}  # Or there would seldom be a shortcut.
    rng = Random(seed)
    quick = random_game(Rules.from_dict(tables), rng)
    slow = quick.copy()
    while not quick.over:
        action = random_action(quick.view(quick.turn), rng)
        assert quick.play(action) == slow.replay(action)
        assert (quick.turn, quick.view(None).sides) == (slow.turn, slow.view(None).sides)


def holds(fact, fleet, side):
    """The meaning of each kind of fact, written out plainly."""
    decoys = fleet.decoys & ~side.bombed
    if isinstance(fact, facts.Count):
        parts = [(ship.squares & fact.squares).bit_count() for ship in fleet.ships]
        number = sum(parts if isinstance(fact, facts.Holds) else map(bool, parts))
        number += fact.decoys * (decoys & fact.squares).bit_count()
        return fact.least <= number and (fact.most is None or number <= fact.most)
    if isinstance(fact, facts.Lies):
        return any(ship.squares == fact.squares for ship in fleet.ships)
    if isinstance(fact, facts.Belongs):
        return not fact.squares & ~sum(s.squares for s in fleet.ships if s.name == fact.name)
    if isinstance(fact, facts.Sank):
        down = [s for s in fleet.ships if s.squares & ~fact.before and not s.squares & ~fact.after]
        return len(down) == len(fact.ships)
    return intel.answer(fact.question, fleet, fact.hits, fact.last_hit) == fact.truth


@every_rule_set
def test_all_that_is_known_of_a_fleet_is_true(source):
    finished = played(source)
    for game in [*(game for game, _ in list(positions(finished))[:90:3]), finished]:
        view = game.view(None)
        for owner, (side, fleet) in enumerate(zip(view.sides, game.fleets, strict=True)):
            assert [fact for fact in side.facts if not holds(fact, fleet, side)] == []
            assert not side.hits & ~fleet.squares and not side.misses & fleet.squares
            assert side.damage == (side.bombed & fleet.squares).bit_count()
            down = {ship.squares for ship in fleet.ships if not ship.squares & ~side.bombed}
            assert {wreck.squares for wreck in view.wrecks(owner)} <= down
            assert not view.fatal(owner) & ~sum(down)


def test_the_generated_rules_use_every_key():
    written = " ".join(rules_from(seed).to_toml() for seed in range(60))
    keys = {key.name for mechanic in MECHANICS for key in mechanic.keys}
    assert [key for key in keys if key not in written] == []
    assert all(f"[{side}." in written for side in ("first", "second"))
