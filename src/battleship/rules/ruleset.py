"""A validated rule set."""

import json
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from random import Random
from typing import Any, TypeVar

import tomli_w

from battleship.board import Board, Fleet, Shape
from battleship.mechanics import Ability, FleetRules, SideRules, Sinking
from battleship.mechanics.base.keys import Table, folded, limit
from battleship.mechanics.base.problems import BadRules, Problem, bad_rules
from battleship.mechanics.turns.points import Purse, purse
from battleship.rules import preset_files, schema
from battleship.rules.compose import compose, problems, tidy
from battleship.rules.random_fleet import random_fleet
from battleship.rules.toml_text import MAX_BYTES, read_toml
from battleship.rules.write import written, written_apart
from battleship.text import quote, sentences, t
from battleship.text.refusal import Refusal
from battleship.text.typed import read_file

_Part = TypeVar("_Part")

UNNAMED = "House rules"


@dataclass(frozen=True)
class Rules:
    """One game's rules. Make them with `load`, `from_toml` or `from_dict`, which validate."""

    name: str
    description: str
    _json: str
    """The tables as they are written, by which rule sets are compared."""
    sides: tuple[SideRules, SideRules] = field(compare=False)
    warnings: tuple[Problem, ...] = field(default=(), compare=False)
    """What was read otherwise than it was given."""

    @classmethod
    def load(cls, source: str | os.PathLike[str] = preset_files.DEFAULT_PRESET) -> "Rules":
        """A preset's name, or a TOML file's path."""
        if isinstance(source, str):
            if source.strip().lower() in preset_files.PRESETS:
                return cls.preset(source)
            if not os.path.lexists(source):
                missing = t("There is no preset or file called {name}.", name=quote(source, 200))
                raise bad_rules("", sentences(missing, preset_files.nearest(source.lower())))
        return cls.from_toml(read_file(source, code="bad-rules", limit=MAX_BYTES))

    @staticmethod
    @lru_cache(maxsize=32)
    def preset(name: str) -> "Rules":
        """A preset by name. Unlike `load`, it never reads a path."""
        return Rules.from_dict(preset_files.preset(name))

    @staticmethod
    def require(given: object) -> "Rules":
        if not isinstance(given, Rules):
            raise bad_rules("", t('Give loaded rules, such as Rules.load("tactical").'))
        return given

    @classmethod
    def from_toml(cls, text: str | bytes, *, search: bool = True) -> "Rules":
        return cls.from_dict(read_toml(text), search=search)

    @classmethod
    def from_dict(cls, given: Mapping[str, Any], *, search: bool = True) -> "Rules":
        """The tables of a rule file. Stored games pass `search=False`: their fleet once fitted."""
        if not isinstance(given, Mapping):
            raise bad_rules("", t("Rules are a preset's name or a table of keys."))
        own = schema.read(given)
        file = schema.merge(preset_files.inherited(own.pop("extends", None)), own)
        common = schema.complete(file)
        notices = tidy(common)
        first, second = (_side(common, file, side, notices) for side in schema.SIDES)
        if json.dumps(tables := written(first)) == json.dumps(written(second)):
            sides = compose(first, first)
        else:
            sides, tables = compose(first, second), written_apart(first, second)
        if faults := list(_problems(sides, file, search)):
            raise BadRules(faults)
        warnings = (*_own_notices(notices, own), *_warnings(given))
        return cls(
            file["name"] or UNNAMED, file["description"], json.dumps(tables), sides, warnings
        )

    def to_dict(self) -> dict[str, Any]:
        """Every rule spelt out, JSON-ready, and needing no preset."""
        heading = {"name": self.name, "description": self.description}
        tables: Table = json.loads(self._json)
        return {key: value for key, value in heading.items() if value} | tables

    def to_toml(self) -> str:
        return tomli_w.dumps(self.to_dict(), indent=2)

    def __repr__(self) -> str:
        return f"<Rules {self.name!r}>"

    @property
    def even(self) -> bool:
        return self.sides[0] is self.sides[1]

    def side(self, player: int) -> "Rules":
        """One player's rules: the fleet that they hide, and what they attack with."""
        if player not in (0, 1):
            raise Refusal("not-your-turn", t("The players are 0 and 1."))
        return self if self.even else self._each_side[player]

    @property
    def board(self) -> Board:
        return self.sides[0].board

    @property
    def sinking(self) -> Sinking:
        return self.sides[0].sinking

    @property
    def again_on_hit(self) -> bool:
        return bool(self.sides[0].tables["turn"]["again_on_hit"])

    @property
    def return_fire(self) -> bool:
        """False where the second player never moves."""
        return bool(self.sides[0].tables["turn"]["return_fire"])

    @cached_property
    def counted(self) -> bool:
        """Whether an attack tells only how many hits it made."""
        return bool(self.sides[0].tables["turn"]["hits"] == "count")

    @cached_property
    def fleet(self) -> FleetRules:
        return self._shared(lambda side: side.fleet)

    @cached_property
    def abilities(self) -> Mapping[str, Ability]:
        """By name: the bomb, the other weapons, the scans, then Intel."""
        return self._shared(lambda side: side.abilities)

    @property
    def ammo(self) -> int | None:
        return self._shared(lambda side: limit(side.tables["turn"]["ammo"]))

    @property
    def points(self) -> Purse | None:
        return self._shared(purse)

    @cached_property
    def uses(self) -> Mapping[str, int | None]:
        """What each player starts with; None is unlimited. Where the sides differ, ask a `side`."""
        first, second = self.sides
        both = {**first.abilities, **second.abilities, **first.abilities}
        return {name: ability.uses for name, ability in both.items()}

    def check_fleet(self, fleet: Fleet | str) -> Fleet:
        """The fleet with its ships named, or a `bad-fleet` Refusal that says what is wrong."""
        given = self.fleet.parse(fleet) if isinstance(fleet, str) else fleet
        return self.fleet.check(given, self.board)

    def random_fleet(
        self, rng: Random | None = None, lengths: Sequence[int | Shape] | None = None
    ) -> Fleet:
        """A legal fleet, of the given `lengths` or shapes if any.

        Every layout is equally likely, except where ships barely fit and have to be packed.
        """
        return random_fleet(self.fleet, self.board, rng or Random(), lengths)

    @cached_property
    def _each_side(self) -> tuple["Rules", ...]:
        return tuple(
            Rules(
                self.name,
                self.description,
                json.dumps(written(s.tables)),
                compose(s.tables, s.tables),
            )
            for s in self.sides
        )

    def _shared(self, part: Callable[[SideRules], _Part]) -> _Part:
        first, second = map(part, self.sides)
        if first is not second and first != second:
            raise bad_rules(
                "", t("The sides differ. Ask one of them: rules.side(0) or rules.side(1).")
            )
        return first


def _side(common: Table, file: Table, side: str, notices: list[Problem]) -> Table:
    """The common tables, with what differs for one side merged over them."""
    if not file.get(side):
        return common
    tables = schema.complete(schema.merge(common, file[side]))
    for kind in schema.NAMED:
        # The common abilities come first, as they will when these rules are written and read again.
        tables[kind] = {
            name: tables[kind][name] for name in written(common).get(kind, ())
        } | tables[kind]
    try:
        notices += (_within(side, notice) for notice in tidy(tables))
    except BadRules as faults:
        raise BadRules(_within(side, problem) for problem in faults.problems) from None
    return tables


def _problems(sides: tuple[SideRules, SideRules], file: Table, search: bool) -> Iterator[Problem]:
    """A fault of one side alone is put under its name."""
    first, second = sides
    found = problems(first, second, search=search)
    others = found if first is second else problems(second, first, search=search)
    for side, own, other in zip(schema.SIDES, (found, others), (others, found), strict=True):
        yield from (
            each if each in other or side not in file else _within(side, each) for each in own
        )


def _within(side: str, problem: Problem) -> Problem:
    return problem._replace(key=f"{side}.{problem.key}")


def _own_notices(notices: list[Problem], own: Table) -> Iterator[Problem]:
    """What was only inherited may change without a word."""
    for notice in notices:
        table = own
        for part in notice.key.split("."):
            table = table.get(part, {})
        if table:
            yield notice


def _warnings(given: Mapping[str, Any]) -> Iterator[Problem]:
    if not given:
        yield Problem("", t("The file is empty, so these are the classic rules."))
    for kind in schema.NAMED:
        for typed in map(str, given.get(kind, ())):
            if typed != typed.lower():
                reason = t(
                    "An action's name has no capitals, so it is {name}.", name=quote(folded(typed))
                )
                yield Problem(f"{kind}.{folded(typed)}", reason)
