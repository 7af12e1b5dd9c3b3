"""Building a question from numbered menus, for those who would rather not type English."""

from battleship import intel
from battleship.intel.picking import HOLE
from battleship.stdio import in_words
from battleship.terminal.output import say
from battleship.terminal.prompt import Prompt
from battleship.text import t


def pick_question(context: intel.Context, prompt: Prompt) -> str | None:
    """Its formal notation; None if the player stops."""
    picker = intel.picker(context)
    notation, steps = HOLE, [picker["start"]]
    while steps:
        step = picker["steps"][steps.pop(0)]
        # A choice that is itself a row, a column or an amount is typed as it is.
        labels = [in_words(choice["label"]) for choice in step["choices"]]
        bare = all(len(label) == 1 or label.isdigit() for label in labels)
        keys = labels if bare else [str(n) for n, _ in enumerate(labels, 1)]
        say(step["prompt"], "bold")
        say("  ".join(keys) if bare else "\n".join(map("{:>3}. {}".format, keys, labels)))
        choices = dict(zip(keys, step["choices"], strict=True))
        typed = None
        while typed not in choices:
            typed = (prompt.read(t("Choose, or Enter to stop")) or "").strip().upper()
            if not typed:
                return None
        notation = notation.replace(HOLE, choices[typed]["text"], 1)
        steps[:0] = choices[typed]["steps"]
    return notation
