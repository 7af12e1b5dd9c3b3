"""Abilities that may be used only so many times in a game."""

from dataclasses import dataclass, replace

from battleship.mechanics.base.ability import Ability, Cost
from battleship.mechanics.base.keys import (
    ABILITY_TABLES,
    UNLIMITED,
    Key,
    Table,
    limit,
    whole_or_unlimited,
)
from battleship.mechanics.base.mechanic import Mechanic, SideRules
from battleship.mechanics.base.side import Side
from battleship.text import Text, named, t, tn
from battleship.text.refusal import Refusal

MAX_USES = 2000


@dataclass(frozen=True)
class Use(Cost):
    uses: int | None
    priced: bool

    def refusal(self, name: str, own: Side) -> Refusal | None:
        if own.uses[name] != 0:
            return None
        return Refusal(
            # Translators: {name} is a weapon or a scan, which cannot be declined: "No uses of
            # “carpet” are left."
            "none-left",
            t("You have no {name} left. Choose another action.", name=named(name)),
        )

    def pay(self, name: str, own: Side) -> None:
        if left := own.uses[name]:
            own.uses[name] = left - 1

    def words(self) -> Text | None:
        if self.uses is None:
            return None if self.priced else t("As often as you like.")
        return tn("{count} use a game.", "{count} uses a game.", self.uses)


class Uses(Mechanic):
    keys = tuple(
        Key(table, "uses", whole_or_unlimited(0, MAX_USES), UNLIMITED) for table in ABILITY_TABLES
    )

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        use = Use(limit(table["uses"]), priced=ability.cost > 0)
        return replace(ability, uses=use.uses, costs=(use, *ability.costs))
