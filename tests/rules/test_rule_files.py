import pickle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battleship import Refusal, Rules
from battleship.rules import PRESETS
from battleship.rules.explain import explain

CLEAN = """name = "Navires à vapeur"
extends = "tactical"

[fleet]
ships = { cruiser = 3, "patrol boat" = 2 }
admiral = true

[turn]
sinking = "named"

[weapons.cross]
pattern = [".X.", "XXX", ".X."]
colour = "green"

[weapons.carpet]
uses = 0

[scans.sonar]
pattern = ["XXX", "XXX", "XXX"]
reports = "squares"
uses = 3
"""

AS_TYPED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "cr": CLEAN.replace("\n", "\r").encode(),
    "notepad": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 unmarked": CLEAN.encode("utf-16-be"),
    "capitals": CLEAN.upper().replace("NAVIRES À VAPEUR", "Navires à vapeur").encode(),
    "small x": CLEAN.replace("X", "x").encode(),
    "spaces": CLEAN.replace("\n", " \t\n\n  ").replace('"named"', '" named "').encode(),
    "pasted from a chat": f"```toml\n{CLEAN}```".encode(),
    "color": CLEAN.replace("colour", "color").encode(),
    "curly quotes": CLEAN.replace('"green"', "“green”").encode(),
}


def test_a_file_builds_on_its_preset():
    rules = Rules.from_toml(CLEAN)
    assert rules.uses == {
        "bomb": None,
        "homing": 1,
        "cross": None,
        "recon": None,
        "sonar": 3,
        "intel": None,
    }
    assert (rules.fleet.names, rules.fleet.max_squares) == (("cruiser", "patrol boat"), 5)


def test_a_name_keeps_the_joiners_that_spell_it_and_no_other_hidden_character():
    name = "ناو\u200cها 🏴\u200d☠️"
    assert Rules.from_dict({"name": f"\u202e{name}\u200d\x1b"}).name == name


def test_without_extends_the_rest_is_classic():
    rules, classic = Rules.from_toml("[board]\nwidth = 12"), Rules.load("classic")
    assert (rules.fleet, rules.sinking, rules.uses) == (classic.fleet, "named", {"bomb": None})
    assert Rules.from_toml("[fleet]\nmax_ships = 2").fleet.designed
    assert "intel" in Rules.from_toml("[intel]").uses


@pytest.mark.parametrize("variant", AS_TYPED)
def test_a_typed_file_reads_as_the_clean_one(variant, tmp_path):
    (path := tmp_path / "rules.toml").write_bytes(AS_TYPED[variant])
    assert Rules.load(path) == Rules.from_toml(CLEAN)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[board]\nwidht = 5", r"board\.widht.*Did you mean “width”"),
        ("[board]\nwidth = 27", r"board\.width.*2 to 26"),
        ("[board]\nwidth = true", r"board\.width.*whole number"),
        ("[board]\nwidth = 8\nWidth = 9", r"board\.width.*twice"),
        ("salvo = true", r"belongs under \[turn\]"),
        ("[turn]\nsinking silent", "Line 2.*not valid TOML"),
        ("extends = '../rules.toml'", "extends.*name of a preset"),
        ("extends = 'tactical'\n[turn]\nsalvo = true", r"turn\.salvo.*secret"),
        ("[turn]\nsalvo = true\nsinking = 'silent'", r"turn\.salvo.*silent"),
        ("[fleet]\nships = [2]\nmax_ships = 3", "Keep one kind"),
        ("[fleet]\nmin_ships = 4\nmax_ships = 3", r"fleet\.min_ships"),
        (f"[fleet]\nships = {[1] * 21}", "1 to 20 ships"),
        (f"[fleet]\nships = {[5] * 12}\ntouching = 'never'", "No way was found"),
        ("[weapons.b2]", "reads as a square"),
        ("[scans.Help]", "built-in word"),
        ("[weapons.ray]\n[scans.ray]", "same name"),
        ("[weapons.ray]\npattern = ['XXXXXXXXXXX']", "larger than the 10×10 board"),
        ("[weapons.ray]\npattern = ['X', 'XX']", "differ in length"),
        ("[weapons.ray]\ncolour = 'gren'", "Did you mean “green”"),
        ("[weapons.ray]\ncolour = 'red'\ncolor = 'blue'", "twice"),
        ("".join(f"[weapons.ray{c}]\n" for c in "abcdefghijklm"), "the limit is 12"),
        pytest.param("#" * 65537, "64 KiB", id="huge"),
        pytest.param("a = " + "[" * 20_000, "nested too deeply", id="deep"),
        ("\nname = 'é'".encode("latin-1"), "Line 2 is not UTF-8"),
    ],
)
def test_bad_rules_name_the_key_and_the_cause(text, cause):
    with pytest.raises(Refusal, match=cause) as refused:
        Rules.from_toml(text)
    assert refused.value.code == "bad-rules"
    assert pickle.loads(pickle.dumps(refused.value)).to_dict() == refused.value.to_dict()


def test_a_refusal_keeps_no_deep_traceback():
    with pytest.raises(Refusal) as refused:
        Rules.from_toml("a = " + "[" * 20_000)
    assert refused.value.__context__ is None


def test_a_missing_file_or_a_folder_is_a_refusal(tmp_path):
    with pytest.raises(Refusal, match="Did you mean “tactical”"):
        Rules.load("tacticle")
    with pytest.raises(Refusal, match="Cannot read"):
        Rules.load(tmp_path)


KEYS = ["board", "width", "fleet", "ships", "max_ships", "turn", "weapons", "scans", "intel"]
KEYS += ["extends", "name", "uses", "pattern", "colour", "sinking", "x"]
KEYS += ["map", "shapes", "mines", "length", "count", "shots", "hits", "ammo", "points", "start"]
KEYS += ["cost", "needs", "travels", "reports", "overhang", "first", "second"]
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 30) | st.floats() | st.text("X.a ", max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(KEYS), inner),
)


@given(st.dictionaries(st.sampled_from(KEYS), VALUES, max_size=2))
def test_any_tables_are_rules_or_a_refusal(tables):
    try:
        rules = Rules.from_dict(tables)
    except Refusal as refusal:
        assert refusal.code == "bad-rules"
    else:
        assert Rules.from_toml(rules.to_toml()) == rules


@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_explains_all_that_it_offers(preset):
    rules = Rules.load(preset.upper())
    topics = {str(clause.topic).lower() for clause in explain(rules)}
    assert rules.description
    assert topics >= set(rules.uses)
    assert ("admiral" in topics) == rules.fleet.admiral


def test_uneven_rules_are_equal_under_whichever_side_the_difference_is_put():
    sonar = {"scans": {"sonar": {"pattern": ["XX"]}}, "points": {"start": 1}}
    under_first = {"first": {"fleet": {"mines": 1}, **sonar}, "second": {"scans": {"sonar": {}}}}
    under_second = {
        "fleet": {"mines": 1},
        "first": sonar,
        "second": {"fleet": {"mines": 0}, "scans": {"sonar": {}}},
    }
    rules = Rules.from_dict(under_first)
    assert rules == Rules.from_dict(under_second) == Rules.from_toml(rules.to_toml())
    assert rules.side(1).points is None
    assert rules.side(1).abilities["sonar"].aim.shape is None
