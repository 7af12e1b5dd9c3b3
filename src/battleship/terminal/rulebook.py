"""Rule sets listed, explained and checked."""

import sys
from collections.abc import Sequence

from battleship.rules import PRESETS, Rules
from battleship.terminal.output import in_words, say, say_unbroken, tabulate, warn
from battleship.terminal.screen import show_rules
from battleship.text import Words, lines, t
from battleship.text.refusal import Refusal


def list_presets() -> None:
    tabulate((preset, Rules.preset(preset).description) for preset in PRESETS)
    say()
    say(t("For one in full: battleship rules explain NAME"))


def explain(sources: Sequence[str]) -> None:
    for number, rules in enumerate([load(source) for source in sources]):
        if number:
            say()
        show_rules(rules)


def write(source: str) -> None:
    """TOML is UTF-8, whatever the terminal's encoding."""
    sys.stdout.buffer.write(load(source).to_toml().encode())


def check(sources: Sequence[str]) -> None:
    """Every source is checked; then one Refusal lists all the faults."""
    faults: list[Words] = []
    for source in sources:
        try:
            rules = load(source)
        except Refusal as refusal:
            faults += [f"{source}: {line}" for line in in_words(refusal.words).split("\n")]
        else:
            say_unbroken(t("{source}: “{name}” is valid.", source=source, name=rules.name))
    if faults:
        raise Refusal("bad-rules", lines(faults))


def load(source: str) -> Rules:
    """The rules, once anything that was read otherwise than it was given has been told."""
    rules = Rules.load(source)
    for problem in rules.warnings:
        warn(t("{source}: Warning: {problem}", source=source, problem=problem.words))
    return rules
