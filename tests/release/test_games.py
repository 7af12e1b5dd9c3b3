"""A recorded game under each rule set: its reports, refusals, views, record and log."""

import re
from random import Random

import pytest

from battleship import Game, Record, Refusal, View
from tests.release.support import RULE_SETS, assert_kept, frozen, load

NAMES, SALTS = ("Ana", "Zoë"), ("5a17", "9e99e4")
MISTAKES = ["dance", "bomb Z26", "homing A1", "carpet A1-B2", "pair A1-A3", "block A1-B2", "yes"]
QUESTIONS = ["do any ships touch?", "is there a ship in row 2?", "do you have more than 2 ships?"]
ASKED = ["ask are you -> #bluffing?", "object", "ask are you bluffing?", "no"]


def settled(told, rules):
    """Without what was free to improve: Intel's English, and the sizes left after “sunk”."""
    if isinstance(told, list):
        return [settled(each, rules) for each in told]
    if not isinstance(told, dict):
        return told
    unnamed = rules.to_dict()["turn"]["sinking"] == "announced"
    free = {"reading", "afloat"} if unnamed else {"reading"}
    return {key: settled(value, rules) for key, value in told.items() if key not in free}


def attempt(game, typed, player):
    try:
        return game.play(typed, player).to_dict()
    except Refusal as refusal:
        return refusal.code


def seen(view):
    """Its JSON, and its members. The rules and the reports are frozen apart."""
    members = {
        name: getattr(view, name)
        for name in ("you", "turn", "over", "winner", "ending", "bombs", "question")
    }
    members["unbombed"] = " ".join(view.unbombed)
    options = {name: view.options(name) for name in view.rules.uses}
    members["options"] = {name: [len(each), *map(str, each[-1:])] for name, each in options.items()}
    told = view.to_dict() | {"members": members, "rules": {}, "reports": len(view.reports)}
    return settled(told, view.rules)


def written(game):
    return re.sub(r"(: intel [^#\n]*)#.*", r"\1", str(Record(game, NAMES, SALTS)))


def replayed(name, fleets, moves):
    game = Game(load(name), *fleets)
    answers, halfway = [], None
    for number, (player, typed) in enumerate(moves):
        if number == len(moves) // 2:
            halfway = game.copy()
        answers.append(attempt(game, typed, player))
    return game, {
        "answers": answers,
        "views": [seen(halfway.view(0)), seen(halfway.view(None)), seen(game.view(1))],
        "record": written(game),
    }


def logged(server, name, fleets, moves):
    """The same game on a server: the log and the verdict, as the first player reads them."""
    while True:
        first = server.create(load(name).to_dict(), name=NAMES[0])
        second = server.join(first, name=NAMES[1])
        first.deploy(fleets[0])
        if second.deploy(fleets[1])["you"] == 1:
            break
    for number, (player, typed) in enumerate(moves):
        (first, second)[player].play(typed, number)
    view = first.view()
    lines = zip(view["log"], view["reports"], strict=True)
    return [line["text"] for line, report in lines if "reading" not in report] + [view["verdict"]]


def accepted(case):
    steps = zip(case["moves"], case["answers"], strict=True)
    return [move for move, answer in steps if isinstance(answer, dict)]


def invent(name):
    """Fleets, and moves that try every action and some mistakes. Peeking keeps the game short."""
    rules, rng = load(name), Random(name)
    fleets = [str(rules.random_fleet(rng)) for _ in range(2)]
    game, moves = Game(rules, *fleets), []

    def play(typed, player=None):
        moves.append([game.turn if player is None else player, typed])
        attempt(game, typed, player)

    def aims(view, ability):
        if ability == "intel":
            return [f"intel {each}" for each in QUESTIONS]
        if ability == "bomb":
            return ["bomb " + " ".join(rng.sample(view.unbombed, view.bombs)) for _ in range(60)]
        return list(map(str, view.options(ability))) or [f"{ability} A1-C3", f"{ability} B2 to E4"]

    def damage(typed):
        told = attempt(game.copy(), typed, None)
        if isinstance(told, str):
            return 0
        return len(told.get("hits", ())) + ("admiral" in told) * (9 if len(moves) > 30 else -9)

    play("A1", 1)
    if "intel" in rules.uses:
        for typed in ["intel is there a ship on B2?", "intel where are your ships?", *ASKED]:
            play(typed)
    for ability in [*rules.uses] * 3 + ["bomb"] * 200:
        if game.over:
            break
        tried = aims(game.view(game.turn), ability)
        rng.shuffle(tried)
        play(max(tried[: 60 if rng.random() < 0.8 - 0.4 * game.turn else 2], key=damage))
        if rng.random() < 0.3:
            play(rng.choice([*MISTAKES, moves[-2][1]]))
    play("resign")
    return {"fleets": fleets, "moves": moves}


def freeze(server):
    cases = {name: invent(name) for name in RULE_SETS}
    for name, case in cases.items():
        case |= replayed(name, case["fleets"], case["moves"])[1]
        case["log"] = logged(server, name, case["fleets"], accepted(case))
    return cases


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_game_gives_the_same_reports_refusals_views_and_record(name):
    case = frozen("games")[name]
    game, today = replayed(name, case["fleets"], case["moves"])
    assert settled(today["answers"], load(name)) == settled(case["answers"], load(name))
    assert_kept(today["views"], case["views"], "views")
    assert today["record"] == case["record"]
    assert Record.parse(case["record"]).game.view(0) == game.view(0)


@pytest.mark.parametrize("name", RULE_SETS)
def test_a_view_as_the_release_wrote_it_is_read_back(name):
    case = frozen("games")[name]
    reports = [answer for answer in case["answers"] if isinstance(answer, dict)]
    for release in case["views"]:
        told = {"rules": frozen("rules")[name]["tables"], "reports": reports[: release["reports"]]}
        assert_kept(seen(View.from_dict(release | told)), release, "view")


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_log_reads_the_same(server, name):
    case = frozen("games")[name]
    assert logged(server, name, case["fleets"], accepted(case)) == case["log"]
