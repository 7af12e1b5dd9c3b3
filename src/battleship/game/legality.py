"""Which action a text means, and whether it is allowed. Refusals come in the order of the rules."""

from battleship import intel
from battleship.board.notation import looks_like_squares
from battleship.game.exchanges import ASK, CALL_OFF, CONCESSIONS, REPLIES
from battleship.game.notation import MAX_TEXT, WORDS, split
from battleship.game.public_state import MAX_OBJECTIONS, PublicState
from battleship.mechanics import INTEL, Action
from battleship.mechanics.looks.intel import setting
from battleship.text import Text, did_you_mean, listed, named, quote, sentences, t
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line


def read(state: PublicState, action: Action | str, player: int, stored: bool = False) -> Action:
    """The action that `player` would take, or its Refusal.

    A `stored` ask is not put to the grammar again, which may since have learnt to read it.
    """
    if player not in (0, 1):
        raise Refusal("not-your-turn", t("The players are 0 and 1."))
    if state.ending:
        raise Refusal("game-over", t("The game is over."))
    # An Action goes by its notation too, so that what is played is what a record will hold.
    text, rules = str(action), state.rules.sides[player]
    name, rest = split(text[:MAX_TEXT], rules.names)
    if name in CONCESSIONS and _nothing(rest):
        return Action(name)
    if stored and text.strip().lower() == CALL_OFF:
        return Action(CALL_OFF)
    if player != state.turn:
        raise Refusal("not-your-turn", t("It is not your turn."))
    if state.question is not None:
        if name in REPLIES and _nothing(rest):
            return Action(name)
        raise Refusal("unknown-action", t("A question awaits your reply: yes, no or object."))
    ability = rules.abilities.get(INTEL if name == ASK else name or "")
    if ability is None:
        raise _unknown(list(rules.names), name, text)
    own, enemy = state.sides[player], state.sides[1 - player]
    if ability.costs and (refusal := ability.refusal(own)):
        raise refusal
    if len(text) > MAX_TEXT:
        code = "not-understood" if ability.name == INTEL else "bad-shape"
        raise Refusal(code, t("That is too long."))
    if name == ASK:
        return _ask(state, one_line(rest), player, stored)
    try:
        aimed = ability.aim.read(ability.name, rest, own, enemy)
    except Refusal as refusal:
        # A suggestion is a whole input, and those for an unclear square are only its squares.
        offers = (
            f"{ability.name} {each}" if isinstance(each, str) and looks_like_squares(each) else each
            for each in refusal.offers
        )
        raise Refusal(refusal.code, refusal.words, offers) from None
    ability.effect.check(aimed, enemy)
    return aimed


def context(state: PublicState, player: int) -> intel.Context:
    known = setting(state.rules.sides[player], state.rules.sides[1 - player])
    return intel.Context(known, any_hit=state.sides[1 - player].last_hit is not None)


def _ask(state: PublicState, text: str, player: int, stored: bool) -> Action:
    if state.objections >= MAX_OBJECTIONS:
        raise Refusal("none-left", t("That was the third objection this turn. Do something else."))
    if not stored:
        intel.may_ask(text, context(state, player))
    elif not 0 < len(text) <= intel.MAX_LENGTH:
        raise Refusal(
            "not-understood", t("A question has 1 to {most} characters.", most=intel.MAX_LENGTH)
        )
    return Action(ASK, spelling=text)


def _nothing(text: str) -> bool:
    return not text.strip(".! ")


def _unknown(offered: list[str], name: str | None, text: str) -> Refusal:
    problem: Text
    if name in REPLIES:
        problem = t("There is no question to reply to.")
    elif name in (INTEL, ASK):
        problem = t("These rules have no Intel.")
    elif name in WORDS:
        problem = t("Type “{word}” alone.", word=named(name or ""))
    elif words := text.split():
        hint = did_you_mean(words[0].lower(), [*offered, "resign"])
        if not hint and INTEL in offered and len(words) > 2:
            hint = t("To put a question, start with “{word}”.", word=named(INTEL))
        problem = sentences(
            t("{word} is not an action under these rules.", word=quote(words[0])), hint
        )
    else:
        problem = t("No action was given.")
    choices = t("You can use {actions}.", actions=listed(map(named, offered), "or"))
    return Refusal("unknown-action", sentences(problem, choices))
