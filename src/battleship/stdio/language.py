"""The language of this process. It is English until the command line says otherwise."""

import sys

from battleship.stdio.encoding import can_show
from battleship.text import ENGLISH, Language, Words, render, tc
from battleship.text.typed import one_line

_chosen = _shown = ENGLISH


def speak(language: Language) -> None:
    global _chosen, _shown
    _chosen = _shown = language
    # In its own words, that is the name of the language.
    if not can_show(tc("language", "English").render(language)):
        _shown = ENGLISH
        # Not a message, since it is only ever shown in English.
        warn(
            f"This console ({sys.stdout.encoding}) cannot show the language {language.code}, so "
            "it gets English. Set it to UTF-8, or set PYTHONUTF8=1."
        )


def chosen_language() -> Language:
    """For files, which hold any character."""
    return _chosen


def shown_language() -> Language:
    """For the console: the chosen one, unless its letters cannot be shown there."""
    return _shown


def in_words(words: Words) -> str:
    return render(words, _shown)


def warn(words: Words) -> None:
    """Apart from the output, which may be going into a file."""
    print(*map(one_line, in_words(words).split("\n")), sep="\n", file=sys.stderr)
