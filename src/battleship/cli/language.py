"""`--language` and `--cyrillic`, which may stand anywhere on the line.

They are taken out before the rest is parsed, so that help and mistakes are in that language too.
"""

from battleship import stdio
from battleship.stdio import system
from battleship.text import Language, Text, listed, quote, sentences, t
from battleship.text.language import OWN_LETTERS
from battleship.text.languages import available, choose, find, load, own_name
from battleship.text.refusal import Refusal

_LANGUAGE, _CYRILLIC = "--language", "--cyrillic"


def help_rows() -> list[tuple[str, Text]]:
    codes = listed(available(), "or")
    return [
        (f"{_LANGUAGE} CODE", t("{codes}. By default, the system's language.", codes=codes)),
        (_CYRILLIC, t("In Russian, letter the grid in Cyrillic.")),
    ]


def take_language(arguments: list[str]) -> list[str]:
    """Speak the language that they ask for, or else the system's, and return the rest of them."""
    rest: list[str] = []
    asked, cyrillic, remaining = None, False, iter(arguments)
    for argument in remaining:
        flag, equals, value = argument.partition("=")
        if flag == _LANGUAGE:
            asked = value if equals else next(remaining, "")
        elif argument == _CYRILLIC:
            cyrillic = True
        else:
            rest += [argument, *remaining] if argument == "--" else [argument]
    found = None if asked is None else _named(asked)
    language = found or choose(system.preferences())
    stdio.speak(language := load(language.code + OWN_LETTERS) if cyrillic else language)
    if asked is not None and not found:
        known = listed((f"{code} ({own_name(code)})" for code in available()), "or")
        wrong = t("There is no language called {typed}.", typed=quote(asked)) if asked else None
        raise Refusal("bad-language", sentences(wrong, t("--language takes {all}.", all=known)))
    if cyrillic and not language.letters:
        raise Refusal("bad-language", t("--cyrillic goes with Russian. Add: --language ru"))
    return rest


def _named(typed: str) -> Language | None:
    """By its code, a locale, or its own name."""
    codes = (code for code in available() if own_name(code).casefold() == typed.casefold())
    return find(typed) or next(map(load, codes), None)
