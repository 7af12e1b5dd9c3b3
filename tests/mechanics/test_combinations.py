"""Rule files that are refused, forgiven or remarked on."""

import re

import pytest

from battleship import Rules
from battleship.rules.explain import explain
from tests.mechanics.support import refusal

WEIGHTED = "[fleet.ships]\nark = { length = 3, shots = 2 }\nboat = 2\n"
MAP = '[board]\nmap = ["......", ".##...", "......", "......", "......", "......"]\n'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MAP + "width = 9", r"board\.width.*map"),
        ('[board]\nmap = ["..", "."]', r"board\.map.*differ in length"),
        ('[board]\nmap = ["#.#.#", ".#.#.", "#.#.#", ".#.#.", "#.#.#"]', "No way was found"),
        (f"[board]\nmap = {['.' * 27] * 2}", r"board\.map.*2 to 26"),
        ('[fleet.ships]\nark = { pattern = ["X.X"] }', "must join"),
        ('[fleet.ships]\nark = { pattern = ["XX"], length = 2 }', "either a length or a pattern"),
        ("[fleet.ships]\nark = { lenght = 2 }", "Did you mean “length”"),
        ("[fleet.ships]\nark = { length = 1, count = 20 }\nboat = 1", "1 to 20 ships"),
        ("[fleet.ships]\nArk = 1\nark = 2", "given twice"),
        ('[fleet]\nshapes = [["XX", "X."]]', "Keep one kind"),
        ('[fleet]\nmax_length = 2\nshapes = [["XX", "X."]]', r"fleet\.shapes.*3 squares"),
        ("[fleet]\nmines = 21", r"fleet\.mines.*0 to 20"),
        ("[board]\nwidth = 5\nheight = 4\n[fleet]\nmines = 2\ndecoys = 2", "No way was found"),
        (
            "[board]\nwidth = 2\nheight = 2\n[fleet]\nmin_ships = 5",
            r"^fleet\.min_ships: The 2×2 board",
        ),
        ("[turn]\nshots = 21", r"turn\.shots.*1 to 20"),
        ("[turn]\nshots = 3\nsalvo = true", r"turn\.shots.*salvo"),
        (WEIGHTED + '[turn]\nsalvo = true\nsinking = "announced"', r"turn\.salvo.*secret"),
        ("[fleet]\nships = [{ length = 2, shots = 2 }, 2]\n[turn]\nsalvo = true", "secret"),
        ('[turn]\nhits = "named"\nsinking = "announced"', r"turn\.hits"),
        ('[fleet]\nships = [2]\n[turn]\nhits = "named"', r"turn\.hits"),
        ('[turn]\nhits = "count"\n[intel]', r"turn\.hits.*intel"),
        ('[turn]\nhits = "count"\n[weapons.dart]\nsinks = true', r"turn\.hits.*dart"),
        (
            '[turn]\nhits = "count"\n[second.weapons.eel]\ntravels = true',
            r"second\.turn\.hits.*eel",
        ),
        ("[turn]\nammo = 0", r"turn\.ammo"),
        ("[weapons.dart]\ncost = 2", r"weapons\.dart\.cost.*\[points\]"),
        ('[weapons.dart]\nneeds = "submarin"', "Did you mean “submarine”"),
        ('[turn]\nsinking = "announced"\n[intel]\nneeds = "cruiser"', r"intel\.needs.*secret"),
        ('[weapons.eel]\ntravels = true\npattern = ["XX"]', "has no pattern"),
        ("[weapons.eel]\ntravels = true\noverhang = true", "Only a pattern"),
        ('[scans.radar]\nreports = "distance"\npattern = ["XX"]', "has no pattern"),
        ("[first.board]\nwidth = 8", "same for both sides"),
        ('[second.turn]\nsinking = "silent"', "same for both sides"),
        ("[second.first]", r"second\.first: Unknown key"),
        ("[turn]\nsalvo = true\n[second.fleet]\nmax_ships = 3", r"second\.turn\.salvo.*secret"),
        ("[first.fleet]\nships = [11]", r"first\.fleet\.ships.*does not fit"),
    ],
)
def test_a_bad_combination_is_refused_with_its_key_and_reason(text, cause):
    refused = refusal(Rules.from_toml, text)
    assert refused.code == "bad-rules"
    assert re.search(cause, refused.message), refused.message


@pytest.mark.parametrize("key", ["shields", "moves", "max_turns", "range", "islands", "speed"])
def test_a_key_that_does_not_exist_gets_no_far_fetched_suggestion(key):
    for table in ("fleet", "turn", "board", "weapons.dart"):
        assert "Did you mean" not in refusal(Rules.from_toml, f"[{table}]\n{key} = 1").message


def test_values_are_read_as_people_type_them():
    typed = '[board]\nwidth = "12"\nheight = 9.0\n[fleet]\nadmiral = "Yes"\n"max ships" = " 3 "'
    clean = "[board]\nwidth = 12\nheight = 9\n[fleet]\nadmiral = true\nmax_ships = 3"
    assert Rules.from_toml(typed) == Rules.from_toml(clean)


def test_a_ship_s_name_keeps_its_capitals_and_accents():
    ships = {"HMS Victory": 3, "İzmir": 2, "जहाज़": 2, "fre\u0301gate": 2}
    rules = Rules.from_dict({"fleet": {"ships": ships}})
    assert rules.fleet.names == ("HMS Victory", "İzmir", "जहाज़", "frégate")


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ("[fleet]\nmax_length = 30", ["fleet.max_length"]),
        ("[second.fleet]\nmax_squares = 200", ["second.fleet.max_squares"]),
        ('extends = "tactical"\n[board]\nwidth = 6\nheight = 6', []),
        ('[weapons."Big Bertha"]', ["weapons.big bertha"]),
        ("# nothing", [""]),
    ],
)
def test_no_value_that_was_given_changes_without_a_warning(text, warned):
    assert [warning.key for warning in Rules.from_toml(text).warnings] == warned


def test_an_inherited_pattern_gives_way_to_a_run():
    rules = Rules.from_toml('extends = "tactical"\n[weapons.carpet]\ntravels = true')
    assert rules.abilities["carpet"].aim.style == "run"


def test_the_rules_draw_what_words_cannot_give_and_say_whose_they_are():
    text = MAP + '[second.weapons.hook]\npattern = ["XX", "X."]'
    drawn = {str(c.topic): c.drawings[0].rows for c in explain(Rules.from_toml(text)) if c.drawings}
    assert drawn == {
        "Land": tuple(re.findall(r'"(.*?)"', MAP)),
        "Second player: Hook": ("XX", "X."),
    }
