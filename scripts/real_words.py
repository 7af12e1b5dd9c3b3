"""Rebuild the list of English words that Intel must never take for typos.

    apt-get install scowl
    python scripts/real_words.py

Run it whenever the grammar learns a word. It keeps only words that are close to a known one.
"""

import argparse
import textwrap
from importlib.resources import files
from pathlib import Path

from battleship.intel.english.reader import LEXICON

SIZES = (10, 20, 35, 40, 50)
"""SCOWL's levels, from the commonest words to those of an ordinary spell checker."""

CREDIT = """\
Words from SCOWL (Spell Checker Oriented Word Lists), http://wordlist.aspell.net/, reduced by
scripts/real_words.py. SCOWL's notices are in real_words.copyright, beside this file."""


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--lists", type=Path, default=Path("/usr/share/dict/scowl"))
    lists = parser.parse_args().lists
    english = {
        word
        for spelling in ("english", "american", "british")
        for size in SIZES
        for word in (lists / f"{spelling}-words.{size}").read_text(encoding="utf-8").split()
    }
    kept = sorted(word for word in english - LEXICON.known if LEXICON.speller.nearest(word))
    header = f"{CREDIT}\nvocabulary {LEXICON.speller.fingerprint}"
    text = f"{textwrap.indent(header, '# ')}\n{textwrap.fill(' '.join(kept), 100)}\n"
    Path(str(files("battleship.intel.english.words"))).joinpath("real_words.txt").write_text(
        text, "utf-8"
    )
    print(f"{len(kept)} of {len(english)} words kept")


if __name__ == "__main__":
    main()
