"""Rule sets as they are written out, explained and shared."""

import re

import pytest

from battleship import Rules
from tests.release.support import RULE_SETS, frozen, load, printed

# A drawn pattern is now shown, where 1.0 only counted its squares.
REWORDED = "in its pattern"


def explained(name):
    return " ".join(printed("rules", "explain", RULE_SETS[name]).split())


def freeze(_server):
    def sentences(name):
        rows = re.split(r"\n(?=\S)", printed("rules", "explain", RULE_SETS[name]))
        cells = (
            " ".join(cell.split()) for row in rows for cell in re.split(r"  +", row, maxsplit=1)
        )
        return [each for cell in cells for each in re.split(r"(?<=\.) ", cell) if each]

    return {
        name: {"toml": load(name).to_toml(), "tables": load(name).to_dict()}
        | {"uses": dict(load(name).uses), "sentences": sentences(name)}
        for name in RULE_SETS
    }


@pytest.mark.parametrize("name", RULE_SETS)
def test_rules_are_written_out_exactly_as_before(name):
    release, rules = frozen("rules")[name], load(name)
    assert rules.to_toml() == release["toml"]
    assert rules.to_dict() == release["tables"]
    assert list(rules.uses.items()) == list(release["uses"].items())
    assert Rules.from_toml(release["toml"]) == Rules.from_dict(release["tables"]) == rules


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_explanation_still_has_every_sentence(name):
    today, release = explained(name), frozen("rules")[name]["sentences"]
    assert [each for each in release if each not in today and REWORDED not in each] == []
