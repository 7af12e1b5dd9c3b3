"""Rule sets listed, explained and checked."""

import sys
from collections.abc import Sequence

from battleship.rules import PRESETS, Rules
from battleship.terminal.output import say, say_unbroken, tabulate
from battleship.terminal.screen import show_rules
from battleship.text.refusal import Refusal


def list_presets() -> None:
    tabulate((preset, Rules.preset(preset).description) for preset in PRESETS)
    say("\nFor one in full: battleship rules explain NAME")


def explain(sources: Sequence[str]) -> None:
    for number, rules in enumerate([Rules.load(source) for source in sources]):
        if number:
            say()
        show_rules(rules)


def write(source: str) -> None:
    """TOML is UTF-8, whatever the terminal's encoding."""
    sys.stdout.buffer.write(Rules.load(source).to_toml().encode())


def check(sources: Sequence[str]) -> None:
    """Every source is checked; then one Refusal lists all the faults."""
    faults = []
    for source in sources:
        try:
            say_unbroken(f"{source}: “{Rules.load(source).name}” is valid.")
        except Refusal as refusal:
            faults += [f"{source}: {line}" for line in refusal.message.split("\n")]
    if faults:
        raise Refusal("bad-rules", "\n".join(faults))
