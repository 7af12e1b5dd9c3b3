"""The edge: the one place where what the server has to say is put into a language."""

import json
from operator import methodcaller

import orjson

from battleship.rules import BadRules
from battleship.text import ENGLISH, Language, Text
from battleship.text.refusal import Refusal


def to_json(content: object, language: Language = ENGLISH, *, ascii_only: bool = False) -> str:
    render = methodcaller("render", language)
    if not ascii_only:
        try:
            return orjson.dumps(content, render, orjson.OPT_PASSTHROUGH_DATACLASS).decode()
        except orjson.JSONEncodeError:
            pass  # It is ten times as quick, but takes no huge integer, named tuple or NumPy float.
    return json.dumps(content, ensure_ascii=ascii_only, separators=(",", ":"), default=render)


def refused(refusal: Refusal) -> dict[str, object]:
    """As `Refusal.to_dict`, but not yet in English."""
    told = refusal.to_dict() | {"message": refusal.words}
    if any(isinstance(offer, Text) for offer in refusal.offers):
        told["labels"] = refusal.offers
    if isinstance(refusal, BadRules):
        told["problems"] = [problem._asdict() for problem in refusal.problems]
    return told
