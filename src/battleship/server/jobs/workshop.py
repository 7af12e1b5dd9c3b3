"""The rule editor's jobs."""

import base64
import zlib
from random import Random

from battleship.match.guide import guide, layout
from battleship.rules import Rules
from battleship.rules.library import EXAMPLES, example
from battleship.rules.toml_text import MAX_BYTES, read_toml
from battleship.server import wire
from battleship.text import Language, of_rules, t
from battleship.text.refusal import Refusal


def examples() -> wire.Examples:
    """The known variants that are offered under “Start from”."""
    found = zip(EXAMPLES, map(example, EXAMPLES), strict=True)
    return {
        "examples": [
            {
                "key": key,
                "name": each.name,
                "description": of_rules(each.description),
                "rules": each.to_dict(),
            }
            for key, each in found
        ]
    }


def describe(rules: Rules) -> wire.Checked:
    from battleship import paper  # Loaded on first use, to keep the server's start quick.

    toml, first = rules.to_toml(), rules.side(0)
    return {
        "problems": [],
        "cautions": cautions(rules),
        "rules": rules.to_dict(),
        "sides": [rules.side(player).to_dict() for player in (0, 1)],
        "guide": guide(rules),
        "sample": layout(first.random_fleet(Random(0)), first.fleet),
        "toml": toml,
        "code": base64.urlsafe_b64encode(zlib.compress(toml.encode(), 9)).decode().rstrip("="),
        "stem": paper.file_stem(rules),
        "unprintable": paper.unprintable(rules),
    }


def cautions(rules: Rules) -> list[wire.Problem]:
    return [{"key": key, "reason": reason} for key, reason in rules.warnings]


def open_file(file: bytes) -> Rules:
    """An empty file is Classic to the referee, but nobody opens one to get that."""
    if tables := read_toml(file):
        return Rules.from_dict(tables)
    raise Refusal("bad-rules", t("This file is empty: it has no rules in it."))


def open_link(code: str) -> Rules:
    """A link's code is a whole rule file, deflated, so that any server can open it for ever."""
    damaged = Refusal("bad-link", t("This link is cut short or damaged. Ask for it again."))
    inflater = zlib.decompressobj()
    try:
        toml = inflater.decompress(base64.urlsafe_b64decode(code + "=="), MAX_BYTES)
    except (ValueError, zlib.error):
        raise damaged from None
    if not inflater.eof:
        raise damaged
    return Rules.from_toml(toml)


def print_sheet(rules: Rules, size: str, language: Language) -> tuple[str, bytes]:
    """The PDF, after the stem of a name for it."""
    from battleship import paper

    return paper.file_stem(rules), paper.sheet(rules, size, language)
