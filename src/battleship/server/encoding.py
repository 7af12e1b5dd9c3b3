"""The edge: the one place where what the server has to say is put into a language."""

import json
from functools import lru_cache
from operator import methodcaller

from battleship.rules import BadRules
from battleship.text import ENGLISH, Language, Text
from battleship.text.refusal import Refusal


def to_json(content: object, language: Language = ENGLISH, *, ascii_only: bool = False) -> str:
    return _encoder(language, ascii_only).encode(content)


def merged(first: str, second: str) -> str:
    """The JSON of two objects, each with keys of its own, as one."""
    return f"{first[:-1]},{second[1:]}"


def refused(refusal: Refusal) -> dict[str, object]:
    """As `Refusal.to_dict`, but not yet in English."""
    told = refusal.to_dict() | {"message": refusal.words}
    if any(isinstance(offer, Text) for offer in refusal.offers):
        told["labels"] = refusal.offers
    if isinstance(refusal, BadRules):
        told["problems"] = [problem._asdict() for problem in refusal.problems]
    return told


@lru_cache(maxsize=64)
def _encoder(language: Language, ascii_only: bool) -> json.JSONEncoder:
    render = methodcaller("render", language)
    return json.JSONEncoder(
        ensure_ascii=ascii_only, check_circular=False, separators=(",", ":"), default=render
    )
