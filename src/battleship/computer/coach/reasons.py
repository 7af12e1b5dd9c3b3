"""Why an action is good or poor, in one plain line."""

from battleship.board.squares import beside
from battleship.computer.choice.worth import Option, Scales
from battleship.game import Attack, Intel
from battleship.rules import BOMB, Weapon
from battleship.text import Text, t, tn

_NOTHING = 0.02


def reason(option: Option, scales: Scales) -> Text:
    action = option.action
    if isinstance(action, Attack):
        return _attack(action, option, scales)
    if option.bits < _NOTHING:
        return t("It can tell next to nothing new about where the ships are.")
    share = percent(1 - 2**-option.bits)
    if isinstance(action, Intel):
        return t(
            "Yes is {chance} likely, and the answer rules out about {share} of the fleets still "
            "possible.",
            chance=percent(option.chance),
            share=share,
        )
    return t("What it finds rules out about {share} of the fleets still possible.", share=share)


def percent(chance: float) -> str:
    """Only a certainty is 100%, and only an impossibility 0%."""
    return f"{min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance:.0%}"


def _attack(attack: Attack, option: Option, scales: Scales) -> Text:
    weapon = scales.view.rules.abilities[attack.name]
    assert isinstance(weapon, Weapon)
    if option.admiral and scales.admiral.first:
        chance = percent(option.admiral)
        return t("The Admiral is the best hope now: {chance} chance to strike it.", chance=chance)
    if not option.hits and option.admiral:
        return t("On the evidence, no ship is left to hit there, though the Admiral could be.")
    if not option.hits:
        return t("On the evidence, no ship is left to hit there.")
    if weapon.sinks:
        return tn(
            "{chance} chance of a hit, sinking about {count} square at a stroke.",
            "{chance} chance of a hit, sinking about {count} squares at a stroke.",
            max(1, round(option.hits / option.chance)),
            chance=percent(option.chance),
        )
    if attack.name != BOMB.name or attack.squares.bit_count() > 1:
        return tn(
            "About {hits} new hits to expect from its {count} square.",
            "About {hits} new hits to expect from its {count} squares.",
            attack.squares.bit_count(),
            hits=round(option.hits, 1),
        )
    return _bomb(attack, option, scales)


def _bomb(attack: Attack, option: Option, scales: Scales) -> Text:
    waters, chance = scales.view.enemy, percent(option.chance)
    if option.chance == 1:
        return t("A certain hit.")
    if option.chance > 0.3 and attack.squares & beside(waters.hits & ~waters.shown):
        return t("{chance} chance of a hit, next to an earlier hit.", chance=chance)
    if option.chance >= 0.9 * scales.belief.chances.max():
        return t("{chance} chance of a hit, about the best on the board.", chance=chance)
    return t("{chance} chance of a hit.", chance=chance)
