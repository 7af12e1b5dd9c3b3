"""The catalogues' files: gettext's `.po`, one a language, and the template that they follow."""

from collections.abc import Iterator
from functools import cache
from gettext import c2py
from pathlib import Path
from string import Formatter

from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.pofile import read_po

from battleship.text.language import Language, key_of

FOLDER = Path(__file__).with_name("catalogues")
TEMPLATE = FOLDER / "messages.pot"


def read(path: Path, context: str | None = None) -> Catalog:
    """With a `context`, only its few entries are parsed."""
    entries = path.read_text(encoding="utf-8-sig").split("\n\n")
    if context:
        entries = [entry for entry in entries if f'msgctxt "{context}"\n' in entry]
    return read_po("\n\n".join(entries).splitlines(), abort_invalid=True)


@cache
def template() -> list[Entry]:
    return list(entries(read(TEMPLATE)))


def entries(catalogue: Catalog) -> Iterator[Entry]:
    return (entry for entry in catalogue if entry.id)


def forms(text: str | list[str] | tuple[str, ...] | None) -> tuple[str, ...]:
    """An entry's English or its translation, whether or not it has a plural."""
    return (text,) if isinstance(text, str) else tuple(text or ("",))


def key(entry: Entry) -> str:
    return key_of(forms(entry.id)[0], entry.context)


def language(code: str) -> Language:
    """A faulty entry is left out, so that it shows in English and breaks nothing."""
    catalogue = read(FOLDER / f"{code}.po")
    sound = (entry for entry in entries(catalogue) if not fault(entry, catalogue))
    return Language(code, {key(e): forms(e.string) for e in sound}, c2py(catalogue.plural_expr))


def fault(entry: Entry, catalogue: Catalog) -> str | None:
    """Why a translation cannot be used, for its translator."""
    english, translated = forms(entry.id), forms(entry.string)
    if not all(translated):
        return "is not translated"
    if entry.fuzzy:
        return "is marked fuzzy"
    if len(translated) != (catalogue.num_plurals if entry.pluralizable else 1):
        return "has the wrong number of plural forms"
    wanted = set().union(*map(_arguments, english))
    for index, form in enumerate(translated):
        try:
            found = _arguments(form)
        except ValueError:
            return "has a stray brace"
        # "One ship" may do without its count, but not where the form also serves for 21.
        spared = {"count"} if entry.pluralizable and _serves_one_count(catalogue, index) else set()
        if not wanted - spared <= found <= wanted:
            return f"must have exactly these arguments: {' '.join(sorted(wanted)) or 'none'}"
    return None


def _arguments(form: str) -> set[str]:
    return {
        name + f"!{conversion}" * bool(conversion) + f":{style}" * bool(style)
        for _, name, style, conversion in Formatter().parse(form)
        if name is not None
    }


def _serves_one_count(catalogue: Catalog, form: int) -> bool:
    return _counts(catalogue.plural_expr).count(form) == 1


@cache
def _counts(expression: str) -> list[int]:
    return list(map(c2py(expression), range(200)))
