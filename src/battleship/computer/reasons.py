"""Why an action is good or poor, in one plain line."""

from battleship.board.squares import beside
from battleship.computer.worth import Option, Scales
from battleship.game import Attack, Intel
from battleship.phrases import counted
from battleship.rules import BOMB, Weapon

_NOTHING = 0.02


def reason(option: Option, scales: Scales) -> str:
    action = option.action
    if isinstance(action, Attack):
        return _attack(action, option, scales)
    if option.bits < _NOTHING:
        return "It can tell next to nothing new about where the ships are."
    narrowing = f"rules out about {percent(1 - 2**-option.bits)} of the fleets still possible"
    if isinstance(action, Intel):
        return f"Yes is {percent(option.chance)} likely, and the answer {narrowing}."
    return f"What it finds {narrowing}."


def percent(chance: float) -> str:
    """Only a certainty is 100%, and only an impossibility 0%."""
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


def _attack(attack: Attack, option: Option, scales: Scales) -> str:
    weapon = scales.view.rules.abilities[attack.name]
    assert isinstance(weapon, Weapon)
    if option.admiral and scales.admiral.first:
        return f"The Admiral is the best hope now: {percent(option.admiral)} chance to strike it."
    if not option.hits:
        admiral = ", though the Admiral could be" if option.admiral else ""
        return f"On the evidence, no ship is left to hit there{admiral}."
    if weapon.sinks:
        squares = counted(max(1, round(option.hits / option.chance)), "square")
        return f"{percent(option.chance)} chance of a hit, sinking about {squares} at a stroke."
    if attack.name != BOMB.name or attack.squares.bit_count() > 1:
        covered = counted(attack.squares.bit_count(), "square")
        return f"About {option.hits:.1f} new hits to expect from its {covered}."
    if option.chance == 1:
        return "A certain hit."
    waters = scales.view.enemy
    follows = option.chance > 0.3 and attack.squares & beside(waters.hits & ~waters.shown)
    where = ", next to an earlier hit" if follows else ""
    if not follows and option.chance >= 0.9 * scales.belief.chances.max():
        where = ", about the best on the board"
    return f"{percent(option.chance)} chance of a hit{where}."
