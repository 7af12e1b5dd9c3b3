import tomllib

import pytest
import tomli_w
from hypothesis import given
from hypothesis import strategies as st

from battleship import Refusal
from battleship.rules import toml_text
from battleship.rules.toml_mending import MAX_DEPTH
from battleship.rules.toml_text import read_toml


@pytest.mark.parametrize(
    ("toml", "spellings"),
    [
        ("a = true", ["a = yes", "a = True", "a=ON # so", "a: Yes", "a == TRUE;", "a\xa0=\xa0yes"]),
        (
            "a = {b = false}",
            ["a = { b = no }", "a = {\n  b: Off,  # so\n}", "; so\n// so\na.b = no"],
        ),
        (
            "a = 'b c'",
            [f"a = {q[0]}b c{q[1]}" for q in ("“”", "„“", "‘’", "`´", "「」", '"”', "'\"")],
        ),
        ("a = 'b c'", ["a = « b c »", "a = b c", "a = b c  // so", '"a" = "b c",', "“a” = b c"]),
        ("""a = 'The "big" one'""", ['a = "The "big" one"', 'a = “The "big" one”']),
        ('a = "Nelson\'s, too"', ["a = 'Nelson's, too'", "a = Nelson's, too"]),
        ("a = 'The “big” one'\nb = true", ['a = "The “big” one"\n\nb = True']),
        ("a = 'b = True'\nb = true", ['a = "b = True"\nb = True']),
        ("name = 'No'", ["name = No"]),
        ("a = '#23964a'", ["a = #23964a"]),
        ("a = 8", ["a = 08", "a = ８"]),
        ("a = [5, 4, 3]", ["a = 5, 4, 3", "a = 5,4,3", "a = [5 4 3]", "a = [5; 4; 3]"]),
        ("a = ['.X', 'XX']", ["a = [.X, XX]", "a = [“.X”, “XX”]", 'a = [\n".X"\n"XX"\n]']),
        ("[a.'big cross']", ["[a.big cross]", "[ a . “big cross” ]", "a.big cross = {}"]),
        ("'frégate' = 3", ["frégate = 3"]),
        ("", [" \n", "# nothing yet", "\ufeff"]),
    ],
)
def test_what_is_plainly_meant_is_read(toml, spellings):
    assert {text: read_toml(text) for text in spellings} == dict.fromkeys(
        spellings, tomllib.loads(toml)
    )


def test_every_form_of_valid_toml_keeps_its_meaning():
    text = """a = \"\"\"\n“b” = True \\\"\"\" ""\"\"\"\nb = '''\n[c'''  # it's "so"
    c = [ [1, 0x1f, 1_000, -2.5e3, inf], # so\n {d.'e.f' = "#,]"}, ]
    e = [1979-05-27 07:32:00Z, 07:32:00, 1979-05-27]
    "" = 'C:\\games // 2'\n[[f.g]]\n[[f.g]]\n1.2 = false"""
    assert read_toml(text) == tomllib.loads(text)


TEXT = st.text("a .,#=\"'“”\\\n[]{}/;:", max_size=6)
VALUES = st.recursive(
    st.booleans() | st.integers() | st.floats(allow_nan=False) | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=8,
)


@given(st.dictionaries(TEXT, VALUES), st.booleans())
def test_written_toml_is_read_back(tables, multiline):
    assert read_toml(tomli_w.dumps(tables, multiline_strings=multiline)) == tables


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('a = "The “big” one"\nb = True\nc d', "Line 3, “c d”, is not valid TOML"),
        ("a = {\nb = 1,\n}\nc = '''\n'''\na = 2", "Line 6, “a = 2”, gives twice"),
        ("[a]\n\n[a]", "Line 3.*twice"),
        ("a = 1\nb =\nc = 2", "Line 2.*lacks a value"),
        ('a = "one\nb = "two"', 'Line 1.*opens a "'),
        ("a = [1, 2\nb = 3", r"Line 1.*opens a \["),
        ("a = [1, 2\n\n[b]\nc = 3", r"Line 1.*opens a \["),
        ("[a\nb = 1", "Line 1.*not valid TOML"),
        ('\na = "C:\\games"', "Line 2.*not valid TOML"),
        (b"%PDF-1.4\n\xe2\xe3" + b" " * 70_000, "This is a PDF"),
        (b"PK\x03\x04", "a document"),
        (b"\x89PNG\r\n", "a picture"),
        ("a = 'é".encode()[:-1], "cut short"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_the_line_at_fault_is_the_one_blamed(text, cause):
    with pytest.raises(Refusal, match=cause):
        read_toml(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("a" + ".a" * 16_000 + "=1", "the limit is 16 levels"),
        ("[a" + ".'a'" * 16_000 + "]", "the limit is 16 levels"),
        ("a=" + "{a=" * 16_000, "the limit is 16 levels"),
        ("[a.a.a.a.a.a]\na.a.a.a.a.a = [[[[[]]]]]", "Line 2.*the limit is 16 levels"),
        ("extends=0x" + "f" * 9000, "too large a number"),
        ("a=[" + "9" * 9000 + "]", "too large a number"),
    ],
    ids=lambda value: value[:20],
)
def test_costly_text_is_refused_before_it_is_parsed(text, cause, monkeypatch):
    monkeypatch.setattr(toml_text.tomllib, "loads", lambda _: pytest.fail("It was parsed."))
    with pytest.raises(Refusal, match=cause):
        read_toml(text)


def test_nesting_up_to_the_limit_is_read():
    assert read_toml(".".join("a" * MAX_DEPTH) + "=1")
