import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO

import pytest
from PIL import Image

from battleship import Refusal, Rules
from battleship.paper import file_stem, save_sheet, sheet, unprintable
from battleship.rules import PRESETS
from battleship.rules.explain import explain
from tests.house_rules import house_rules
from tests.needs import program

POINTS = {"a4": (595, 842), "letter": (612, 792)}
SHIPS = ["авианосец", "croiseur léger", "łódź podwodna", "w" * 37]
LARGEST = {
    "name": "Größte Schlacht: Морской бой <b>&amp;",
    "description": "W" * 300,
    "board": {"width": 26, "height": 26},
    "fleet": {
        "ships": {f"{SHIPS[n % 4]} {n}": 26 if n < 2 else 1 + n % 7 for n in range(20)},
        "admiral": True,
        "admiral_lead": 9,
    },
    "weapons": {
        f"{'щ' * 20} {letter}": {"pattern": ["X" * 26] * (1 + 2 * n), "uses": 52 + n}
        for n, letter in enumerate("abcdefghijk")
    },
    "scans": {"sonar": {"pattern": ["X.X"], "uses": 2000}},
    "intel": {"uses": 60},
}
MIXED = {
    "board": {"map": ["......", "..##..", "......", "......", "......"]},
    "fleet": {
        "ships": {"carrier": {"pattern": ["XXX", ".X."]}, "destroyer": {"length": 2, "count": 2}},
        "mines": 1,
        "decoys": 1,
    },
    "turn": {"shots": 2, "hits": "named", "ammo": 10},
    "points": {"start": 6, "per_turn": 1},
    "weapons": {"torpedo": {"travels": True, "needs": "destroyer", "cost": 4}},
    "scans": {"radar": {"reports": "distance"}},
    "second": {"weapons": {"torpedo": {"cost": 2}}, "fleet": {"mines": 3}},
}


def poppler(tool, pdf, *options):
    command = [program(tool, hint="Install poppler-utils."), *options, "-"]
    command += ["-"] * (tool == "pdftotext")
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout


def words(pdf):
    return " ".join(poppler("pdftotext", pdf, "-raw").decode().split())


def pages(pdf):
    """For each page, its size and the box of each word."""
    for page in poppler("pdftotext", pdf, "-bbox").decode().split("<page ")[1:]:
        size, *boxes = (
            [float(number) for number in re.findall(r'="(-?[\d.]+)"', line)]
            for line in page.splitlines()
            if '="' in line
        )
        yield size, boxes


def assert_tidy(pdf):
    """No word is in the margin or on top of another."""
    for (width, height), boxes in pages(pdf):
        assert boxes
        for index, (left, top, right, bottom) in enumerate(boxes):
            assert 28 < left < right < width - 28
            assert 28 < top < bottom < height - 28
            for other in boxes[:index]:
                across = min(right, other[2]) - max(left, other[0])
                down = min(bottom, other[3]) - max(top, other[1])
                assert across < 1 or down < 2


@pytest.mark.parametrize("paper", POINTS)
@pytest.mark.parametrize("preset", PRESETS)
def test_a_preset_takes_one_page_and_states_its_rules(preset, paper):
    rules = Rules.preset(preset)
    pdf = sheet(rules, paper)
    [(size, _)] = pages(pdf)
    assert tuple(map(round, size)) == POINTS[paper]
    said = words(pdf)
    for expected in (rules.name, "Enemy waters", "Your waters", *rules.fleet.names):
        assert expected in said
    for clause in explain(rules):
        assert str(clause.text) in said
    assert ("Your recon and Intel" in said) == ("intel" in rules.abilities)
    assert ("At most 6 ships and 20 squares" in said) == rules.fleet.designed
    assert_tidy(pdf)


@pytest.mark.parametrize(
    ("preset", "told", "untold"),
    [
        ("classic", ["“sunk” and its name"], ["A weapon covers", "Admiral", "truthfully"]),
        ("russian", ["they add “sunk”."], ["its name"]),
        ("salvo", ["Call every square before any is answered"], []),
        ("admiral", ["must lie wholly on the grid", "your Admiral struck, say so"], []),
        (
            "tactical",
            ["lists that ship's squares", "just one of: Bomb, Homing", "only the number"],
            ["“sunk”"],
        ),
    ],
)
def test_two_people_need_nothing_but_the_sheet(preset, told, untold):
    said = words(sheet(Rules.preset(preset)))
    always = [
        "Ships are straight, lie across or down, never overlap",
        "Toss a coin for who starts",
        "“hit” or “miss” for each square",
        "say so: you have lost",
    ]
    assert [each for each in always + told if each not in said] == []
    assert [each for each in untold if each in said] == []


def test_every_mechanic_is_counted_and_answered_on_each_side_s_own_sheet():
    pdf = sheet(Rules.from_dict(MIXED))
    first, second = words(pdf).split("The second player's sheet.")
    for said in (first, second):
        for expected in (
            "The shaded squares are land",
            "A straight one lies across or down",
            "The first player starts",
            "With each hit they name the ship",
            "For a Mine or Decoy they say which it is",
            "or says “nothing”",
            "It is 0 on a ship square not yet hit",
            "carrier destroyer destroyer",
            "Enemy's turns 1 2 3",
            "points, from 6 1 2 3",
            "only while you have a destroyer afloat",
            "the other plays on alone",
        ):
            assert expected in said
    assert "Torpedo (T) 4 points a use 2 points a use" in first
    assert "Torpedo (T) 2 points a use 4 points a use" in second
    assert "Mine: hidden at ______ Decoy" in first
    assert "Mine: hidden at ______ ______ ______ Decoy" in second
    assert_tidy(pdf)


def test_a_counted_volley_is_answered_with_a_number_and_has_a_box():
    said = words(sheet(Rules.from_dict({"extends": "salvo", "turn": {"hits": "count"}})))
    assert "says only how many new squares were hits" in said
    assert "Hits, by attack 1 2 3" in said
    assert "“hit” or “miss”" not in said


def test_land_is_shaded_on_both_grids():
    def shade(row):
        rules = Rules.from_dict({"board": {"map": [row, *["." * 10] * 9]}})
        picture = poppler("pdftoppm", sheet(rules), "-gray", "-r", "25.4", "-H", "100")
        return sum(Image.open(BytesIO(picture)).histogram()[:225])

    square_millimetres = shade("######....") - shade("#.........")
    assert square_millimetres > 2 * 5 * 50


@pytest.mark.parametrize("paper", POINTS)
def test_the_longest_rules_run_on_over_pages(paper):
    second = {
        "weapons": {name: {"uses": 1, "sinks": True} for name in LARGEST["weapons"]},
        "fleet": {"ships": {f"{'w' * 37} {n}": {"pattern": ["X", "X", "X"]} for n in range(20)}},
    }
    pdf = sheet(Rules.from_dict(LARGEST | {"points": {"start": 1000}, "second": second}), paper)
    assert words(pdf).count("Then show both sheets.") == 2
    assert_tidy(pdf)


@pytest.mark.parametrize("paper", POINTS)
def test_the_largest_rules_fit_and_their_names_stay_text(paper):
    rules = Rules.from_dict(LARGEST)
    pdf = sheet(rules, paper)
    said = words(pdf)
    for name in (rules.name, *rules.fleet.names[:3], "X Y Z", "trail by 9 hits"):
        assert name in said
    assert not unprintable(rules)
    assert_tidy(pdf)


@pytest.mark.parametrize("size", [(2, 26), (26, 2), (15, 26), (16, 16)])
def test_boards_of_any_shape(size):
    board = dict(zip(("width", "height"), size, strict=True))
    fleet = {"max_ships": 20, "max_squares": 45}
    assert_tidy(sheet(Rules.from_dict({"extends": "total-war", "board": board, "fleet": fleet})))


def test_a_fleet_too_tall_for_one_column():
    ships = {f"{'ᙱ' * 17} {'ᙱ' * 19} {n}": 3 for n in range(20)}
    fleet = {"ships": ships, "admiral": True, "admiral_lead": 3}
    assert_tidy(sheet(Rules.from_dict({"fleet": fleet}), "letter"))


@pytest.mark.parametrize("seed", range(16))
def test_generated_rules(seed):
    rules = house_rules(seed)
    pdf = sheet(rules)
    said = words(pdf)
    assert [clause for clause in explain(rules) if str(clause.text) not in said] == []
    assert_tidy(pdf)


def test_each_use_has_a_box_whose_letter_no_other_weapon_has():
    weapons = {"mine": {"uses": 3}, "missile": {"uses": 2}}
    said = words(sheet(Rules.from_dict({"weapons": weapons})))
    assert "Mine (M) M M M M M M Missile (I) I I I I The rules" in said


@pytest.mark.parametrize("colour", ["#ffffff", "#ffff00"])
def test_a_pale_weapon_shows_in_greyscale(colour):
    def ink(uses):
        rules = Rules.from_dict({"weapons": {"fog": {"colour": colour, "uses": uses}}})
        picture = Image.open(BytesIO(poppler("pdftoppm", sheet(rules), "-gray", "-r", "100")))
        return sum(picture.histogram()[:180])

    assert ink(8) - ink(1) > 14 * 50


def test_characters_without_a_glyph_are_reported_and_marked():
    rules = Rules.from_dict({"name": "Cafe\u0301 🚢"})
    assert unprintable(rules) == "🚢"
    assert "Café �" in words(sheet(rules))


def test_sheets_made_at_once_are_the_same_as_those_made_alone():
    sets = [Rules.from_dict({"name": name}) for name in ("Один", "Deux été", "Τρία")] * 2
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(sheet, sets)) == [sheet(rules) for rules in sets]


def test_unknown_paper():
    with pytest.raises(Refusal, match="Did you mean “letter”"):
        sheet(Rules.load(), "leter")


@pytest.mark.parametrize(
    ("name", "stem"),
    [("../Big navies!", "big-navies"), ("Бой", "бой"), ("?", "house-rules"), ("NUL", "nul-rules")],
)
def test_file_names(name, stem):
    assert file_stem(Rules.from_dict({"name": name})) == stem


def test_saving_replaces_no_other_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "classic.pdf").write_text("mine")
    saved = [save_sheet(Rules.preset("classic"), "a4", None).name for _ in range(2)]
    assert saved == ["classic-2.pdf"] * 2
    assert (tmp_path / "classic.pdf").read_text() == "mine"
    with pytest.raises(Refusal, match=r"Cannot write .*nowhere"):
        save_sheet(Rules.preset("classic"), "a4", tmp_path / "nowhere" / "sheet.pdf")


def test_the_command(tmp_path):
    (tmp_path / "mine.toml").write_text('name = "Наш бой"\nextends = "salvo"', encoding="utf-16")
    command = [sys.executable, "-m", "battleship", "sheet", "mine.toml", "--paper", "Letter"]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert "Наш бой" in words((tmp_path / "наш-бой.pdf").read_bytes())
