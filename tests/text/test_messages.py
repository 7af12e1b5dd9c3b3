import ast
import pickle
from pathlib import Path

from battleship import Refusal
from battleship.text import Language, listed, quote, sentences, t, tn
from battleship.text.language import key_of
from scripts import catalogue
from scripts.message_calls import calls_in

SHOUTING = Language(
    "xx",
    {
        "Found {things}.": ("<Found {things}.>",),
        "{count} ship": ("<{count} ships>",),
        "a mine": ("<a mine>",),
        "Go on.": ("<Go on.>",),
        "Not {what}.": ("<Not {what}.>",),
        key_of("{first} and {second}", "list"): ("{first} & {second}",),
    },
    plural=lambda count: 0,
)


def test_a_message_is_put_into_words_only_when_it_is_shown():
    ships = listed([tn("{count} ship", "{count} ships", 1), t("a mine"), "A1"])
    words = sentences(t("Found {things}.", things=ships), None, t("Go on."))
    assert str(words) == "Found 1 ship, a mine and A1. Go on."
    assert words.render(SHOUTING) == "<Found <1 ships>, <a mine> & A1.> <Go on.>"


def test_what_a_player_typed_is_never_taken_for_a_placeholder():
    typed = "{first} {0} {"
    assert str(listed([quote(typed), typed])) == f"“{typed}” and {typed}"


def test_a_refusal_keeps_its_message_across_processes():
    refusal = pickle.loads(pickle.dumps(Refusal("bad-shape", t("Not {what}.", what="that"))))
    assert (refusal.message, refusal.words.render(SHOUTING)) == ("Not that.", "<Not that.>")


def test_the_catalogue_is_up_to_date():
    assert catalogue.TEMPLATE.read_bytes() == catalogue.template(), "python -m scripts.catalogue"


def test_no_message_is_built_from_pieces():
    """The catalogue can hold only what is written out whole."""
    built = [
        f"{path}:{call.lineno}"
        for path in Path(catalogue.PACKAGE).rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(call, ast.Call) and isinstance(call.func, ast.Name)
        if (call.func.id in ("t", "tn", "tc") and not isinstance(call.args[0], ast.Constant))
        or (call.func.id == "Refusal" and isinstance(call.args[-1], ast.Constant | ast.JoinedStr))
    ]
    assert built == []


def test_a_message_inside_another_is_gathered_too(tmp_path):
    (tmp_path / "a.py").write_text(
        '# Translators: a note\nt("A {b}", b=f(tc("c", "B") for _ in x))'
    )
    (tmp_path / "a.js").write_text('/** `t("no")` */\nt("A {b}", {b: `${tn("B", \'"Bs"\', 2)}`});')
    python, page = (calls_in(tmp_path / name) for name in ("a.py", "a.js"))
    assert python == [(2, "A {b}", None, "a note"), (2, "B", "c", "a note")]
    assert [call.english for call in page] == ["A {b}", ("B", '"Bs"')]
