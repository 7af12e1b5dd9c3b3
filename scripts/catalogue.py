"""Gather every message of the Python source and the page into the catalogue's template.

python -m scripts.catalogue
"""

from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).parents[1] / "src" / "battleship"
TEMPLATE = PACKAGE / "text" / "catalogues" / "messages.pot"

_SOURCES = [("web/vendor/**", "ignore"), ("**.py", "python"), ("**.js", "javascript")]
_CALLS = {"t": None, "tn": (1, 2), "tc": ((1, "c"), 2), "rich": None}


def gather() -> Catalog:
    """Each message is marked with the files that use it; line numbers would only churn."""
    catalogue = Catalog()
    found = extract_from_dir(PACKAGE, _SOURCES, keywords=_CALLS, comment_tags=("Translators:",))
    for path, _, message, comments, context in sorted(found, key=lambda each: each[:2]):
        where = [(Path(path).as_posix(), 0)]
        catalogue.add(message, locations=where, auto_comments=comments, context=context)
    return catalogue


def template() -> bytes:
    written = BytesIO()
    write_po(written, gather(), width=0, omit_header=True, include_lineno=False)
    return written.getvalue()


if __name__ == "__main__":
    TEMPLATE.write_bytes(template())
