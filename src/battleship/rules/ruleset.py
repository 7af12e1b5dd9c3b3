"""A validated rule set."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from battleship.board import Board, Fleet
from battleship.phrases import did_you_mean, listed, quote
from battleship.rules import build, schema, tables, write
from battleship.rules.errors import BadRules, bad_rules
from battleship.rules.fleet_rules import FleetRules
from battleship.rules.parts import BOMB, INTEL, IntelRules, Scanner, Sinking, Uses, Weapon
from battleship.rules.random_fleet import known_layout, random_fleet
from battleship.rules.toml_text import MAX_BYTES, read_toml
from battleship.text.typed import read_file


@dataclass(frozen=True)
class Rules:
    """One game's rules. Make them with `load`, `from_toml` or `from_dict`, which validate."""

    name: str
    description: str
    board: Board
    fleet: FleetRules
    sinking: Sinking
    salvo: bool
    again_on_hit: bool
    weapons: tuple[Weapon, ...]
    """The special ones: the plain bomb is in every game."""
    scans: tuple[Scanner, ...]
    intel: IntelRules | None

    @classmethod
    def load(cls, source: str | os.PathLike[str] = tables.DEFAULT_PRESET) -> "Rules":
        """A preset's name, or a TOML file's path."""
        if isinstance(source, str):
            if source.strip().lower() in tables.PRESETS:
                return cls.preset(source)
            if not os.path.lexists(source):
                hint = did_you_mean(source.lower(), tables.PRESETS)
                raise bad_rules(
                    "",
                    f"There is no preset or file called {quote(source, 200)}."
                    + (hint or f" The presets are {listed(tables.PRESETS)}."),
                )
        return cls.from_toml(read_file(source, code="bad-rules", limit=MAX_BYTES))

    @staticmethod
    @lru_cache(maxsize=32)
    def preset(name: str) -> "Rules":
        """A preset by name. Unlike `load`, it never reads a path."""
        return Rules.from_dict(tables.preset(name))

    @staticmethod
    def require(given: object) -> "Rules":
        if not isinstance(given, Rules):
            raise bad_rules("", 'Give loaded rules, such as Rules.load("tactical").')
        return given

    @classmethod
    def from_toml(cls, text: str | bytes, *, search: bool = True) -> "Rules":
        return cls.from_dict(read_toml(text), search=search)

    @classmethod
    def from_dict(cls, given: Mapping[str, Any], *, search: bool = True) -> "Rules":
        """The tables of a rule file. Stored games pass `search=False`: their fleet once fitted."""
        if not isinstance(given, Mapping):
            raise bad_rules("", "Rules are a preset's name or a table of keys.")
        file = schema.validate(tables.resolve(given))
        board = Board(file.board.width, file.board.height)
        rules = cls(
            name=file.name or "House rules",
            description=file.description,
            board=board,
            fleet=build.fleet_rules(file.fleet, board),
            sinking=file.turn.sinking,
            salvo=file.turn.salvo,
            again_on_hit=file.turn.again_on_hit,
            weapons=build.weapons(file),
            scans=build.scanners(file),
            intel=None if file.intel.uses == 0 else IntelRules(file.intel.uses, file.intel.places),
        )
        if problems := [
            *build.fleet_problems(file, rules.fleet, board),
            *build.ability_problems((*rules.weapons, *rules.scans), board),
        ]:
            raise BadRules(problems)
        if search and known_layout(rules.fleet, board) is None:
            raise bad_rules(
                "fleet" if rules.fleet.designed else "fleet.ships",
                f"No way was found to fit this fleet on the {board} board. "
                "Use fewer or shorter ships, or a larger board.",
            )
        return rules

    def to_dict(self) -> dict[str, Any]:
        """Every rule spelt out, JSON-ready, and needing no preset."""
        return write.as_tables(self)

    def to_toml(self) -> str:
        return write.as_toml(self.to_dict())

    def __repr__(self) -> str:
        return f"<Rules {self.name!r}>"

    @cached_property
    def abilities(self) -> Mapping[str, Weapon | Scanner]:
        """All that is aimed at squares, by name: the bomb, the other weapons, then the scans."""
        aimed: tuple[Weapon | Scanner, ...] = (BOMB, *self.weapons, *self.scans)
        return {ability.name: ability for ability in aimed}

    @cached_property
    def uses(self) -> Mapping[str, Uses]:
        """What each player starts with: the abilities, and Intel where it is on."""
        intel = {INTEL: self.intel.uses} if self.intel else {}
        return {name: ability.uses for name, ability in self.abilities.items()} | intel

    def check_fleet(self, fleet: Fleet | str) -> Fleet:
        """The fleet with its ships named, or a `bad-fleet` Refusal that says what is wrong."""
        return self.fleet.check(Fleet.parse(fleet) if isinstance(fleet, str) else fleet, self.board)

    def random_fleet(
        self, rng: Random | None = None, lengths: Sequence[int] | None = None
    ) -> Fleet:
        """A legal fleet, of the given `lengths` if any.

        Every layout is equally likely, except where ships barely fit and have to be packed.
        """
        return random_fleet(self.fleet, self.board, rng or Random(), lengths)
