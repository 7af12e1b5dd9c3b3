"""The keys of a rule file, their types and their ranges."""

import re
from collections.abc import Callable, Iterable
from typing import Annotated, Any, Self, TypeAlias, get_args

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError, model_validator
from pydantic_core import ErrorDetails

from battleship.board import Touching
from battleship.board.squares import MAX_SIDE
from battleship.phrases import did_you_mean, listed, quote
from battleship.rules.colours import COLOURS, read_colour
from battleship.rules.errors import BadRules, Problem
from battleship.rules.fleet_rules import MAX_SHIPS
from battleship.rules.parts import Reports, Sinking, Uses
from battleship.rules.tables import DESIGN_KEYS, Tables
from battleship.text.typed import one_line

MAX_USES = 2000
_SHIP_NAME = re.compile(r"[^\W\d_][\w '’.-]{0,39}")


def _whole(least: int, most: int) -> Callable[[object], int]:
    def check(value: object) -> int:
        if type(value) is not int or not least <= value <= most:
            raise ValueError(f"Must be a whole number from {least} to {most}.")
        return value

    return check


def _choice(options: Iterable[str]) -> Callable[[object], str]:
    known = {str(option): option for option in options}

    def check(value: object) -> str:
        word = value.strip().lower() if isinstance(value, str) else ""
        if word not in known:
            raise ValueError(f"Must be {listed(known, 'or')}.{did_you_mean(word, known)}")
        return known[word]

    return check


def _text(longest: int) -> Callable[[object], str]:
    def check(value: object) -> str:
        if not isinstance(value, str) or len(value) > longest:
            raise ValueError(f"Must be text in quotes, of at most {longest} characters.")
        return one_line(value)

    return check


def _uses(value: object) -> Uses:
    if isinstance(value, str) and value.strip().lower() == "unlimited":
        return None
    if type(value) is not int or not 0 <= value <= MAX_USES:
        raise ValueError(f'Must be a whole number from 0 to {MAX_USES}, or "unlimited".')
    return value


def _colour(value: object) -> str:
    if isinstance(value, str) and (colour := read_colour(value)):
        return colour
    hint = did_you_mean(value.lower(), COLOURS) if isinstance(value, str) else ""
    raise ValueError(f'Must be a colour such as "green" or "#23964a".{hint}')


def _pattern(value: object) -> list[str]:
    if not isinstance(value, list) or not all(isinstance(row, str) for row in value):
        raise ValueError('Must be a list of rows, such as [".X.", "XXX", ".X."].')
    rows = [row.strip().upper() for row in value]
    if strange := set("".join(rows)) - set("X."):
        raise ValueError(f"Holds {quote(min(strange))}. Use X for a square and . for a gap.")
    if len(set(map(len, rows))) > 1:
        raise ValueError("Its rows differ in length. Fill the gaps with dots.")
    if "X" not in "".join(rows):
        raise ValueError("Needs at least one X.")
    return rows


def _ships(value: object) -> list[int] | dict[str, int]:
    if not isinstance(value, list | dict) or not 1 <= len(value) <= MAX_SHIPS:
        raise ValueError(
            f"Must give 1 to {MAX_SHIPS} ships, as [5, 4, 3] or as {{ cruiser = 3, sloop = 2 }}."
        )
    for length in value.values() if isinstance(value, dict) else value:
        if type(length) is not int or not 1 <= length <= MAX_SIDE:
            raise ValueError(f"Each length must be a whole number from 1 to {MAX_SIDE}.")
    for name in value if isinstance(value, dict) else ():
        if not _SHIP_NAME.fullmatch(name):
            raise ValueError(
                f"{quote(name)} cannot name a ship. Start with a letter, and use at most 40 "
                "letters, digits, spaces and hyphens."
            )
    return value


_Side: TypeAlias = Annotated[int, PlainValidator(_whole(2, MAX_SIDE))]
_Count: TypeAlias = Annotated[int | None, PlainValidator(_whole(1, MAX_SHIPS))]
_Size: TypeAlias = Annotated[int | None, PlainValidator(_whole(1, MAX_SIDE**2))]
_Uses: TypeAlias = Annotated[Uses, PlainValidator(_uses)]


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class BoardTable(_Table):
    width: _Side
    height: _Side


class FleetTable(_Table):
    ships: Annotated[list[int] | dict[str, int] | None, PlainValidator(_ships)] = None
    min_ships: _Count = None
    max_ships: _Count = None
    min_length: _Size = None
    max_length: _Size = None
    min_squares: _Size = None
    max_squares: _Size = None
    touching: Annotated[Touching, PlainValidator(_choice(Touching))]
    admiral: bool
    admiral_lead: Annotated[int, PlainValidator(_whole(0, MAX_SIDE**2))] = 0

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        limits = [key for key in DESIGN_KEYS if key in self.model_fields_set]
        if self.ships and limits:
            raise ValueError(
                f"Has both ships, a fixed fleet, and {limits[0]}, a designed one. Keep one kind."
            )
        return self


class TurnTable(_Table):
    sinking: Annotated[Sinking, PlainValidator(_choice(Sinking))]
    salvo: bool
    again_on_hit: bool


class WeaponTable(_Table):
    pattern: Annotated[list[str], PlainValidator(_pattern)] = ["X"]
    uses: _Uses = None
    colour: Annotated[str | None, PlainValidator(_colour)] = None
    diagonal: bool = False
    sinks: bool = False


class ScanTable(_Table):
    pattern: Annotated[list[str] | None, PlainValidator(_pattern)] = None
    reports: Annotated[Reports, PlainValidator(_choice(Reports))] = Reports.SHIPS
    uses: _Uses = None


class IntelTable(_Table):
    uses: _Uses = None
    places: bool = True


class RuleFile(_Table):
    name: Annotated[str, PlainValidator(_text(80))] = ""
    description: Annotated[str, PlainValidator(_text(300))] = ""
    board: BoardTable
    fleet: FleetTable
    turn: TurnTable
    weapons: dict[str, WeaponTable] = {}
    scans: dict[str, ScanTable] = {}
    intel: IntelTable = IntelTable.model_construct(uses=0)


def validate(tables: Tables) -> RuleFile:
    try:
        return RuleFile.model_validate(tables)
    except ValidationError as error:
        raise BadRules(map(_problem, error.errors())) from None


def _problem(error: ErrorDetails) -> Problem:
    path = [str(part)[:40] for part in error["loc"]]
    match error["type"]:
        case "value_error":
            reason = str(error["ctx"]["error"])
        case "extra_forbidden":
            reason = _unknown_key(path)
        case "bool_type":
            reason = "Must be true or false, without quotes."
        case "dict_type" | "model_type":
            reason = f"Must be a table, headed [{'.'.join(path)}]."
        case _:
            reason = f"{error['msg']}."
    return Problem(".".join(path), reason)


def _unknown_key(path: list[str]) -> str:
    *parents, key = path
    known = _keys(parents[0]) if parents else ["extends", *RuleFile.model_fields]
    homes = [f"[{table}]" for table in RuleFile.model_fields if key in _keys(table)]
    if homes:
        return f"Unknown key here. It belongs under {listed(homes, 'or')}."
    if key == "extends" or key in RuleFile.model_fields:
        return "Unknown key here. It belongs at the top of the file, above every [table]."
    return "Unknown key." + (did_you_mean(key, known) or f" The keys here are {listed(known)}.")


def _keys(table: str) -> list[str]:
    kind: Any = RuleFile.model_fields[table].annotation
    return list(getattr((get_args(kind) or [kind])[-1], "model_fields", ()))
