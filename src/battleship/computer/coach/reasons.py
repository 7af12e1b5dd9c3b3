"""Why an action is good or poor, in one plain line."""

from battleship import text
from battleship.board.squares import beside
from battleship.computer.choice.worth import Option, Valuer
from battleship.computer.endgame.outlook import Outlook
from battleship.mechanics import BOMB, INTEL, Action
from battleship.text import Text, number, sentences, t, tn

_NOTHING = 0.02
_RISKY = 0.1


def reason(option: Option, valuer: Valuer, outlook: Outlook | None = None) -> Text:
    action = option.action
    sure = outlook.sure_turns(action) if outlook and action in outlook.turns else None
    if sure == 1:
        # Translators: in the coach's and the review's sentences, "it" is a move.
        return t("It wins on this turn.")
    ending = tn(
        "It wins for certain in {count} turn.", "It wins for certain in {count} turns.", sure or 0
    )
    return sentences(_merit(option, valuer), ending if sure else None)


def percent(chance: float) -> Text:
    """Only a certainty is 100%, and only an impossibility 0%."""
    return text.percent(min(max(chance, 0.01), 0.99) if 0 < chance < 1 else chance)


def _merit(option: Option, valuer: Valuer) -> Text:
    action = option.action
    if valuer.view.abilities[action.name].effect.damages:
        return sentences(_attack(action, option, valuer), _danger(option))
    if option.bits < _NOTHING:
        return t("It can tell next to nothing new about where the ships are.")
    share = percent(1 - 2**-option.bits)
    if action.name == INTEL:
        return t(
            "Yes is {chance} likely, and the answer rules out about {share} of the fleets still "
            "possible.",
            chance=percent(option.chance),
            share=share,
        )
    return t("What it finds rules out about {share} of the fleets still possible.", share=share)


def _attack(attack: Action, option: Option, valuer: Valuer) -> Text:
    if option.admiral and valuer.admiral.first:
        chance = percent(option.admiral)
        return t("The Admiral is the best hope now: {chance} chance to strike it.", chance=chance)
    if not option.hits and option.admiral:
        return t("On the evidence, no ship is left to hit there, though the Admiral could be.")
    if not option.hits:
        return t("On the evidence, no ship is left to hit there.")
    if valuer.view.abilities[attack.name].effect.sinks:
        return tn(
            "{chance} chance of a hit, sinking about {count} square at a stroke.",
            "{chance} chance of a hit, sinking about {count} squares at a stroke.",
            max(1, round(option.hits / option.chance)),
            chance=percent(option.chance),
        )
    if attack.origin is not None:
        return t("{chance} chance that it runs into a ship.", chance=percent(option.chance))
    if attack.name != BOMB or attack.squares.bit_count() > 1:
        # Translators: {hits} always has a decimal, as in 1.5; the plural follows {count}.
        return tn(
            "About {hits} new hits to expect from its {count} square.",
            "About {hits} new hits to expect from its {count} squares.",
            attack.squares.bit_count(),
            hits=number(option.hits, 1),
        )
    return _bomb(attack, option, valuer)


def _danger(option: Option) -> Text | None:
    if option.mine < _RISKY:
        return None
    return t("The chance of striking a mine is {chance}.", chance=percent(option.mine))


def _bomb(attack: Action, option: Option, valuer: Valuer) -> Text:
    waters, chance = valuer.view.enemy, percent(option.chance)
    if option.chance == 1:
        return t("A certain hit.")
    if option.chance > 0.3 and attack.squares & beside(waters.hits & ~waters.shown):
        return t("{chance} chance of a hit, next to an earlier hit.", chance=chance)
    if option.chance >= 0.9 * valuer.belief.chances.max():
        return t("{chance} chance of a hit, about the best on the board.", chance=chance)
    return t("{chance} chance of a hit.", chance=chance)
