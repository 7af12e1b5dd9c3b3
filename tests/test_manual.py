import re
from pathlib import Path

import pytest

from battleship import Rules

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_example_rules_do_what_the_manual_says():
    assert Rules.load(ROOT / "examples" / "last-chance.toml").fleet.admiral_lead == 4
    assert {*Rules.load(ROOT / "examples" / "intel-only.toml").uses} == {
        "bomb",
        "carpet",
        "homing",
        "intel",
    }
