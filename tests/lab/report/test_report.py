import csv
import io
from collections import Counter
from dataclasses import replace
from xml.etree.ElementTree import fromstring

import pytest
from rich.console import Console

from battleship import Rules
from battleship.lab import stylesheet
from battleship.lab.report import files, findings, page, terminal
from battleship.lab.run.one_game import Outcome
from battleship.lab.stats.study import Settings, Study, studies
from battleship.text.languages import PSEUDO, load
from tests.disguises import english_in
from tests.lab.support import COIN, SMALL, studied

NAMES = ['=1+1 <script>"x"</script>', "[red]Ёж[/bold] :ship: {0}"]


@pytest.fixture(scope="module")
def compared():
    rules = replace(SMALL, name=NAMES[0]), replace(COIN, name=NAMES[1])
    return studied(*rules, games=12, worth=True, fleets=True)


def test_the_fragment_suits_a_strict_content_policy_and_names_stay_text(compared):
    tree = fromstring(page.fragment(compared))
    assert not {each.tag for each in tree.iter()} & {"script", "style", "link", "img"}
    assert not {key for each in tree.iter() for key in each.attrib} & {"style", "id", "href"}
    assert set(NAMES) <= {each.text for each in tree.iter("h3")}
    assert len(list(tree.iter("svg"))) == 12
    for name in {name for each in tree.iter() for name in each.get("class", "").split()}:
        assert f".{name}" in stylesheet()


def test_the_page_stands_alone(compared):
    whole = page.whole(compared)
    assert page.fragment(compared) in whole
    assert stylesheet() in whole
    assert not [word for word in ("<script", "<link", "src=", "url(", "http") if word in whole]


def test_names_stay_text_in_a_spreadsheet(compared):
    text = files.as_csv(compared)
    assert text.startswith("\ufeff")
    first, second = csv.DictReader(io.StringIO(text[1:]))
    assert (first["name"], first["rules"], second["name"]) == (*[f"'{NAMES[0]}"] * 2, NAMES[1])
    assert float(first["turns_high"]) == compared[0].to_dict()["turns"]["high"]
    assert second["worth_net_mean"] == ""


def test_names_stay_text_in_a_terminal_and_many_rule_sets_fit_it(compared):
    console = Console(file=io.StringIO(), width=80)
    console.print(terminal.lab_results(compared * 4, 80))
    text = console.file.getvalue()
    assert all(name in text for name in NAMES)
    assert text.count(str(compared[0].figure("turns"))) >= 4


def test_no_english_is_left_in_the_report_or_the_terminal(speak):
    compared = studied(*[replace(SMALL, name="Tactical")] * 2, games=12, worth=True, fleets=True)
    figures = files.as_csv(compared)
    speak(language := load(PSEUDO))
    tree, console = fromstring(page.fragment(compared, language)), Console(file=io.StringIO())
    console.print(terminal.lab_so_far(compared), terminal.lab_results(compared, 80))
    labels = (each.get("aria-label", "") for each in tree.iter())
    own_names = english_in(" ".join(SMALL.abilities)) - {"bomb"}
    assert english_in(" ".join([*tree.itertext(), *labels, console.file.getvalue()])) <= own_names
    assert files.as_csv(compared) == figures


def test_a_russian_report_says_so_and_has_decimal_commas(compared):
    whole, mean = page.whole(compared, load("ru")), f"{compared[0].figure('turns').mean:.1f}"
    assert '<html lang="ru">' in whole
    assert f"<strong>{mean.replace('.', ',')}</strong>" in whole


def test_a_report_before_any_game_says_so():
    empty = studies([("a", SMALL), ("b", SMALL)], Settings(50, 1, worth=True))
    text = page.fragment(empty)
    assert "Too few games" in text
    assert "0 of 50 games" in text
    assert "Small (2)" in text


def test_the_report_counts_the_games_chosen_and_explains_its_seed_and_whiskers(compared):
    text = page.fragment(compared)
    assert "12 games of each rule set" in text
    assert "the same seed plays the same games again" in text
    assert "(its whisker) draws the range in brackets" in text


def invented(label, games, first_wins, turns=40, admiral=0):
    study = Study(label, label, Rules.load("admiral"), Settings(games, 1))
    for number in range(games):
        ending = "admiral" if number < admiral else "fleet"
        winner, each = int(number >= first_wins), turns // 2 + number % 3
        study.mirror.add(number, Outcome(winner, ending, (each, each), 0, Counter(bomb=turns)))
    return study


def found(study):
    return list(map(str, findings.findings(study)))


def test_findings_claim_only_what_the_intervals_bear_out():
    few, many = invented("A", 20, 12, admiral=10), invented("B", 500, 300, admiral=40)
    assert "Going first shows no clear edge: the first player wins 60% of games." in found(few)
    assert "Going first is an advantage: the first player wins 60% of games." in found(many)
    assert "decides many games" in " ".join(found(few))
    assert "rare upset: it ends 8% of them, and 100%" in " ".join(found(many))
    assert "no clear difference" in str(findings.comparisons([few, many])[0])
    assert list(map(str, findings.comparisons([few, invented("C", 20, 12, turns=60)]))) == [
        "C gives longer games than A: 61.9 turns against 41.9."
    ]
