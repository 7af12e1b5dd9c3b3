"""Gather every message of the Python source and the page into the catalogue's template.

python -m scripts.catalogue         the template alone
python -m scripts.catalogue de it   also brings de.po up to date with it, and starts it.po
python -m scripts.catalogue all     likewise, for every language
"""

import sys
import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.pofile import PoFileError, write_po
from typer.main import get_command

from battleship.cli import app
from battleship.cli import help as command_help
from battleship.game.notation import WORDS
from battleship.mechanics import BOMB
from battleship.rules.head_start import BIG_BOMB
from battleship.rules.ruleset import UNNAMED
from battleship.text.catalogue import FOLDER, TEMPLATE, entries, fault, forms, read
from battleship.text.languages import available
from battleship.text.names import NAME, RULES
from scripts.message_calls import calls_in

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "battleship"

_RULE_FILES = [
    (PACKAGE, "rules/presets/*.toml"),
    (PACKAGE, "daily/*.toml"),
    (ROOT, "examples/*.toml"),
]
_HEADER = r"""msgid ""
msgstr ""
"Language: {code}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plurals}\n"

"""
_PIECES = ("admiral", "mine", "decoy")
_NAMED = {"ships": "A ship", "weapons": "A weapon", "scans": "A scan"}


def gather() -> Catalog:
    """Each message is marked with the files that use it; line numbers would only churn."""
    catalogue = Catalog()
    for path in sorted(each.relative_to(PACKAGE).as_posix() for each in _sources()):
        for call in calls_in(PACKAGE / path):
            notes = [call.note] if call.note else []
            where = [(path, 0)]
            catalogue.add(call.english, locations=where, auto_comments=notes, context=call.context)
    catalogue.add(UNNAMED, locations=[("rules/ruleset.py", 0)], context=RULES)
    note = "A weapon, in lower case."
    catalogue.add(
        BIG_BOMB, locations=[("rules/head_start.py", 0)], auto_comments=[note], context=NAME
    )
    for word in (BOMB, *WORDS, *_PIECES):
        note = "A word that a player types, and so may then type in your language."
        catalogue.add(word, locations=[("game/notation.py", 0)], auto_comments=[note], context=NAME)
    for text in command_help.english(get_command(app)):
        note = "A command's --help. Leave flags, and values that are to be typed, as they are."
        where = [("cli/help.py", 0)]
        catalogue.add(text, locations=where, auto_comments=[note], context=command_help.CONTEXT)
    for folder, pattern in _RULE_FILES:
        for path in sorted(folder.glob(pattern)):
            where = [(path.relative_to(folder).as_posix(), 0)]
            for context, text, notes in _shown(tomllib.loads(path.read_text(encoding="utf-8"))):
                catalogue.add(text, locations=where, auto_comments=notes, context=context)
    return catalogue


def _sources() -> list[Path]:
    found = (*PACKAGE.rglob("*.py"), *PACKAGE.rglob("*.js"))
    return [path for path in found if "vendor" not in path.relative_to(PACKAGE).parts]


def _shown(table: dict[str, object]) -> Iterator[tuple[str, str, list[str]]]:
    """What players read of a rule file, with its context and a note for translators."""
    for key, value in table.items():
        if key in ("name", "description") and isinstance(value, str):
            yield RULES, value, []
        elif key in _NAMED and isinstance(value, dict):
            yield from ((NAME, name, [f"{_NAMED[key]}, in lower case."]) for name in value)
        elif isinstance(value, dict):
            yield from _shown(value)


def template() -> bytes:
    body = BytesIO()
    write_po(body, gather(), width=0, omit_header=True, include_lineno=False)
    return body.getvalue()


def brought_up_to_date(code: str) -> Catalog:
    """A translation goes with its English: reword that, and it is to be translated afresh."""
    path = FOLDER / f"{code}.po"
    old = read(path) if path.exists() else Catalog(code.replace("-", "_"))
    new = Catalog(old.locale)
    new.mime_headers = old.mime_headers
    for entry in entries(read(TEMPLATE)):
        blank = ("",) * new.num_plurals if entry.pluralizable else ""
        had = old.get(entry.id, entry.context)
        kept = had if had and forms(had.id) == forms(entry.id) else None
        new.add(
            entry.id,
            kept.string if kept else blank,
            flags=kept.flags if kept else (),
            auto_comments=entry.auto_comments,
            user_comments=kept.user_comments if kept else (),
            context=entry.context,
        )
    return new


def written(catalogue: Catalog) -> bytes:
    """With only the headers that are read. Dates and names are for the history to keep."""
    body = BytesIO()
    write_po(body, catalogue, width=0, omit_header=True)
    header = _HEADER.format(code=catalogue.locale_identifier, plurals=catalogue.plural_forms)
    return header.encode() + body.getvalue()


def faults(catalogue: Catalog) -> list[str]:
    found = ((entry, fault(entry, catalogue)) for entry in entries(catalogue))
    return [f"“{forms(entry.id)[0]}” {reason}" for entry, reason in found if reason]


def main(codes: list[str]) -> None:
    TEMPLATE.write_bytes(template())
    for code in available()[1:] if codes == ["all"] else codes:
        try:
            catalogue = brought_up_to_date(code)
        except (ValueError, PoFileError) as error:
            sys.exit(f"{code}.po: {error}")
        (FOLDER / f"{code}.po").write_bytes(written(catalogue))
        found = faults(catalogue)
        print(f"{code}.po: {len(found)} to do", *found[:20], sep="\n  ")


if __name__ == "__main__":
    main(sys.argv[1:])
