"""Each rule of the game in one file, with its keys, refusals, effect, facts and sentence.

`base/` is what they are made of; docs/architecture.md says how to add one.
"""

from battleship.mechanics.attacks.hits import Hits
from battleship.mechanics.attacks.missile import Missiles
from battleship.mechanics.attacks.sinking import Sinkings
from battleship.mechanics.attacks.torpedo import Torpedoes
from battleship.mechanics.attacks.volley import Volleys
from battleship.mechanics.attacks.weapons import Weapons
from battleship.mechanics.base.ability import BOMB, INTEL, Ability, Aim, Cost, Effect
from battleship.mechanics.base.fleet_rules import FleetRules, Piece, ShipKind
from battleship.mechanics.base.keys import Key
from battleship.mechanics.base.mechanic import Clause, Drawing, Mechanic, SideRules, Turn, TurnRule
from battleship.mechanics.base.reports import Action, Ending, Mark, Report
from battleship.mechanics.base.side import Side, Waters
from battleship.mechanics.facts import Sinking, Sunk
from battleship.mechanics.fleet.admiral import Admiral
from battleship.mechanics.fleet.decoys import Decoys
from battleship.mechanics.fleet.land import Land
from battleship.mechanics.fleet.mines import Mines
from battleship.mechanics.fleet.ships import Ships
from battleship.mechanics.looks.intel import Intel, Questions
from battleship.mechanics.looks.radar import Radar
from battleship.mechanics.looks.scans import Scans
from battleship.mechanics.patterns import Patterns
from battleship.mechanics.turns.ammo import Ammo
from battleship.mechanics.turns.extra_turn import ExtraTurn
from battleship.mechanics.turns.needs import Needs
from battleship.mechanics.turns.points import Points
from battleship.mechanics.turns.return_fire import ReturnFire
from battleship.mechanics.turns.uses import Uses

MECHANICS: list[Mechanic] = [
    *(Land(), Ships(), Admiral(), Mines(), Decoys()),
    *(Volleys(), Patterns(), Torpedoes()),
    *(Weapons(), Missiles(), Scans(), Radar(), Questions()),
    *(ExtraTurn(), Sinkings(), Hits(), Ammo(), ReturnFire()),
    *(Points(), Uses(), Needs()),
]
"""What is hidden, aims, effects, what is told, and costs. Each builds on those before it."""

__all__ = [
    "BOMB",
    "INTEL",
    "MECHANICS",
    "Ability",
    "Action",
    "Aim",
    "Clause",
    "Cost",
    "Drawing",
    "Effect",
    "Ending",
    "FleetRules",
    "Intel",
    "Key",
    "Mark",
    "Mechanic",
    "Piece",
    "Report",
    "ShipKind",
    "Side",
    "SideRules",
    "Sinking",
    "Sunk",
    "Turn",
    "TurnRule",
    "Waters",
]
