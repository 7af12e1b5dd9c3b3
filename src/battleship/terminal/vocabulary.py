"""The words that a player types. Each is taken in English and in the reader's language."""

from collections.abc import Iterable

from battleship.stdio import in_words
from battleship.text import Message, named, tc
from battleship.text.typed_names import unaccented

# Translators: this and the other "command" messages are typed in the terminal. Keep each short,
# in lower case, and unlike the rest. This one starts the game with the fleet shown.
READY = tc("command", "ready")
# Translators: offers another fleet.
SHUFFLE = tc("command", "shuffle")
# Translators: forgets the ships typed so far.
CLEAR = tc("command", "clear")
HINT = tc("command", "hint")
# Translators: lists the actions so far.
LOG = tc("command", "log")
BOARD = tc("command", "board")
RULES = tc("command", "rules")
# Translators: the text of a chat message follows it.
SAY = tc("command", "say")
# Translators: ends the game with no winner.
CALL_OFF = tc("command", "call off")
HELP = tc("command", "help")
QUIT = tc("command", "quit")
# Translators: the one key that answers yes at a prompt such as [Y/n]. Keep y if yours has none.
_Y = tc("answer key", "y")
# Translators: the one key that answers no.
_N = tc("answer key", "n")

_ALSO = {"?": HELP, "call it off": CALL_OFF, "call-off": CALL_OFF, "exit": QUIT}


def command(typed: str, known: Iterable[Message]) -> Message | None:
    known = list(known)
    spellings = {spelling: word for spelling, word in _ALSO.items() if word in known}
    spellings |= {word.english: word for word in known}
    spellings |= {unaccented(in_words(word)): word for word in known}
    return spellings.get(unaccented(typed))


def answer(typed: str) -> bool | None:
    answers = dict.fromkeys(("y", "yes", "да"), True) | dict.fromkeys(("n", "no", "нет"), False)
    for word, meant in ((_Y, True), (named("yes"), True), (_N, False), (named("no"), False)):
        answers[unaccented(in_words(word))] = meant
    return answers.get(unaccented(typed))


def answer_keys(default: bool) -> str:
    """The capital is what Enter alone says."""
    yes, no = in_words(_Y), in_words(_N)
    return f"[{yes.upper()}/{no}]" if default else f"[{yes}/{no.upper()}]"
