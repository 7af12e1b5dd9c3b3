"""Abilities that are lost when the last ship of some name sinks."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from battleship.mechanics.base.ability import Ability, Cost
from battleship.mechanics.base.keys import ABILITY_TABLES, Key, Table, folded, text
from battleship.mechanics.base.mechanic import Mechanic, SideRules, Turn, TurnRule, ability_tables
from battleship.mechanics.base.problems import Problem
from battleship.mechanics.base.side import Side
from battleship.text import Text, did_you_mean, listed, named, quote, sentences, t, tn
from battleship.text.refusal import Refusal


@dataclass(frozen=True)
class Carried(Cost, TurnRule):
    ability: str
    ship: str
    count: int
    """How many ships have that name."""

    def refusal(self, name: str, own: Side) -> Refusal | None:
        if sum(ship.name == self.ship for ship in own.sunk) < self.count:
            return None
        # Translators: {name} is a weapon or a scan. {ship} is a ship's name. Its gender is unknown
        # and it cannot be declined: put your word for "ship" before it, and quote it.
        reason = t("The {name} was lost with your {ship}. Choose another action.")
        return Refusal("none-left", reason.given(name=named(name), ship=named(self.ship)))

    def after_enemy(self, turn: Turn) -> None:
        if self.refusal(self.ability, turn.enemy):
            turn.enemy.uses[self.ability] = 0

    def words(self) -> Text:
        # Translators: said of a weapon or a scan. {ship} is a name that cannot be declined: put
        # your word for "ship" before it, and quote it.
        return tn(
            "Lost when your {ship} sinks.",
            "Lost when your last {ship} sinks.",
            self.count,
            ship=named(self.ship),
        )


class Needs(Mechanic):
    keys = tuple(Key(table, "needs", text(40), "") for table in ABILITY_TABLES)

    def apply(self, own: SideRules) -> SideRules:
        for _, name, table in ability_tables(own.tables):
            if carried := _carried(name, table, own):
                own = own.under(carried)
        return own

    def equip(self, ability: Ability, table: Table, own: SideRules, enemy: SideRules) -> Ability:
        if not (carried := _carried(ability.name, table, own)):
            return ability
        return replace(ability, needs=carried.ship, costs=(carried, *ability.costs))

    def problems(self, own: SideRules, enemy: SideRules) -> Iterator[Problem]:
        ships = list(dict.fromkeys(own.fleet.names))
        for key, name, table in ability_tables(own.tables):
            if table["needs"] and not own.names_sinkings:
                reason = t(
                    "Needs ships with names, and sinkings that are named or shown: losing it would "
                    "tell the secret of which ship sank."
                )
                yield Problem(f"{key}.needs", reason)
            elif table["needs"] and not own.abilities[name].needs:
                unknown = t("No ship has the name {name}.", name=quote(table["needs"]))
                hint = did_you_mean(table["needs"], ships) or t(
                    "The ships are {ships}.", ships=listed(ships)
                )
                yield Problem(f"{key}.needs", sentences(unknown, hint))


def _carried(name: str, table: Table, own: SideRules) -> Carried | None:
    ships = [ship for ship in own.fleet.names if folded(ship) == folded(table["needs"])]
    return Carried(name, ships[0], len(ships)) if ships else None
