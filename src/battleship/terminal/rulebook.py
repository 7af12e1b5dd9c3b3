"""Rule sets listed, explained and checked."""

import sys
from collections.abc import Sequence

from battleship.rules import PRESETS, Rules
from battleship.stdio import in_words, warn
from battleship.terminal.output import say, say_unbroken, tabulate
from battleship.terminal.screen import show_rules
from battleship.text import Words, lines, of_rules, t
from battleship.text.refusal import Refusal


def list_presets() -> None:
    tabulate((preset, of_rules(Rules.preset(preset).description)) for preset in PRESETS)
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
            valid = t("{source}: “{name}” is valid.", source=source, name=of_rules(rules.name))
            say_unbroken(valid)
    if faults:
        raise Refusal("bad-rules", lines(faults))


def load(source: str) -> Rules:
    """The rules, once anything that was read otherwise than it was given has been told."""
    rules = Rules.load(source)
    for problem in rules.warnings:
        warn(t("{source}: Warning: {problem}", source=source, problem=problem.words))
    return rules
