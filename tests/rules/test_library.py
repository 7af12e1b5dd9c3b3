from pathlib import Path

from battleship.rules import PRESETS, library

SOURCE = Path(library.__file__).parent


def test_tactical_and_admiral_lead_and_every_other_preset_has_a_heading():
    assert sorted(PRESETS) == sorted(path.stem for path in (SOURCE / "presets").iterdir())
    assert PRESETS[:2] == ("tactical", "admiral")
    assert [key for key in PRESETS if not library.preset_group(key)] == ["tactical", "admiral"]


def test_every_example_is_offered_under_a_name_of_its_own():
    files = (Path(__file__).parents[2] / "examples").glob("*.toml")
    assert set(library.EXAMPLES) == {path.stem for path in files}
    examples = [library.example(key) for key in library.EXAMPLES]
    assert len({rules.name for rules in examples if rules.description}) == len(examples)
