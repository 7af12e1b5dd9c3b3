"""Gather every message of the Python source and the page into the catalogue's template.

python -m scripts.catalogue
"""

import tomllib
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

from battleship.game.notation import WORDS
from battleship.mechanics import BOMB
from battleship.text.catalogue import TEMPLATE
from battleship.text.names import NAME, RULES

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "battleship"

_SOURCES = [("web/vendor/**", "ignore"), ("**.py", "python"), ("**.js", "javascript")]
_CALLS = {"t": None, "tn": (1, 2), "tc": ((1, "c"), 2), "rich": None}
_RULE_FILES = [
    (PACKAGE, "rules/presets/*.toml"),
    (PACKAGE, "daily/*.toml"),
    (ROOT, "examples/*.toml"),
]
_NAMED = {"ships": "A ship", "weapons": "A weapon", "scans": "A scan"}


def gather() -> Catalog:
    """Each message is marked with the files that use it; line numbers would only churn."""
    catalogue = Catalog()
    found = extract_from_dir(PACKAGE, _SOURCES, keywords=_CALLS, comment_tags=("Translators:",))
    for path, _, message, comments, context in sorted(found, key=lambda each: each[:2]):
        where = [(Path(path).as_posix(), 0)]
        catalogue.add(message, locations=where, auto_comments=comments, context=context)
    for word in (BOMB, *WORDS):
        note = "An action, as a player types it."
        catalogue.add(word, locations=[("game/notation.py", 0)], auto_comments=[note], context=NAME)
    for folder, pattern in _RULE_FILES:
        for path in sorted(folder.glob(pattern)):
            where = [(path.relative_to(folder).as_posix(), 0)]
            for context, text, notes in _shown(tomllib.loads(path.read_text(encoding="utf-8"))):
                catalogue.add(text, locations=where, auto_comments=notes, context=context)
    return catalogue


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
    written = BytesIO()
    write_po(written, gather(), width=0, omit_header=True, include_lineno=False)
    return written.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
