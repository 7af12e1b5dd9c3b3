import re
from pathlib import Path

from battleship.intel.english.trace import trace
from tests.intel.support import context_of

GUIDE = (Path(__file__).parents[3] / "docs" / "intel.md").read_text(encoding="utf-8")


def test_the_guide_s_trace():
    text, shown = re.search(
        r'trace_intel.py "(.+)"\n(.+?)\n```', GUIDE.replace("\r", ""), re.DOTALL
    ).groups()
    assert trace(text, context_of("T")) == shown


def test_a_refusal_shows_what_was_understood_and_why_the_rest_was_not():
    shown = trace("is the vertical ship horizontal", context_of("T"))
    assert "predicate “horizontal”" in shown
    assert "no ship is both" in shown
    assert "offer: " in shown
