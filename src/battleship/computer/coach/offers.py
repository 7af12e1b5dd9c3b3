"""Why an action was poor: what the better one offered that it did not."""

from battleship.computer.choice.worth import Option, Valuer
from battleship.computer.coach.reasons import percent
from battleship.computer.endgame.outlook import Outlook
from battleship.text import Message, Text, named, number, sentences, t, tn

_MORE = 0.05
"""Less of a difference than this, in hits, bits or chance, is not the reason."""


def offer(
    best: Option, name: Text, played: Option, valuer: Valuer, outlook: Outlook | None
) -> Text:
    """`name` is the best action, as a player would put it."""
    if outlook:
        return _quicker(best, played, outlook).given(better=name)
    if played.reserve > 1 and played.reserve > best.reserve:
        if valuer.view.abilities[played.action.name].cost:
            saving = t("“{better}” would have saved the points for something better.")
        else:
            # Translators: {better} is a move or a question, and {name} a weapon or a scan.
            saving = t("“{better}” would have done for now, keeping “{name}” for a better moment.")
        return saving.given(better=name, name=named(played.action.name))
    fired, should_fire = (
        valuer.view.abilities[o.action.name].effect.damages for o in (played, best)
    )
    first = t("It paid to narrow the search first.") if fired and not should_fire else None
    return sentences(first, _more(best, played, valuer).given(better=name))


def _quicker(best: Option, played: Option, outlook: Outlook) -> Message:
    sure = outlook.sure_turns(best.action)
    if sure == 1:
        return t("“{better}” would have won on this turn.")
    if sure:
        return tn(
            "“{better}” would have won for certain in {count} turn.",
            "“{better}” would have won for certain in {count} turns.",
            sure,
        )
    # Translators: both have a decimal, as in 2.5. {yours} is the figure for the move played.
    return t("“{better}” would have won in about {turns} turns, against {yours}.").given(
        turns=number(outlook.turns[best.action], 1), yours=number(outlook.turns[played.action], 1)
    )


def _more(best: Option, played: Option, valuer: Valuer) -> Message:
    if valuer.admiral.first and best.admiral > played.admiral:
        # Translators: {better} is a move. {yours} is the chance that the move played had.
        told = t("“{better}” had a {chance} chance to strike the Admiral, against {yours}.")
        return told.given(chance=percent(best.admiral), yours=percent(played.admiral))
    if played.mine > best.mine + 4 * _MORE:
        told = t("“{better}” had only a {chance} chance of striking a mine, against {yours}.")
        return told.given(chance=percent(best.mine), yours=percent(played.mine))
    if best.hits > 1 and not valuer.view.abilities[played.action.name].effect.damages:
        told = t("“{better}” offered about {hits} new hits, where looking makes none.")
        return told.given(hits=number(best.hits, 1))
    if best.hits > played.hits + _MORE and best.hits > best.chance + _MORE:
        # Translators: both have a decimal, as in 1.5. {yours} is the figure for the move played.
        told = t("“{better}” offered about {hits} new hits, against {yours}.")
        return told.given(hits=number(best.hits, 1), yours=number(played.hits, 1))
    if best.hits > played.hits + _MORE:
        told = t("“{better}” had a {chance} chance of a hit, against {yours}.")
        return told.given(chance=percent(best.hits), yours=percent(played.hits))
    if best.bits > played.bits + _MORE:
        told = t(
            "“{better}” would have ruled out about {share} of the fleets still possible, against "
            "{yours}."
        )
        return told.given(share=percent(1 - 2**-best.bits), yours=percent(1 - 2**-played.bits))
    if valuer.reserves.claimed.any() and played.hits:
        return t("“{better}” would have left that ship to a weapon that sinks it at a stroke.")
    return t("“{better}” would have done more to corner the ships that are left.")
