"""Which action a text means, and whether it is allowed. Refusals come in the order of the rules."""

from battleship import intel
from battleship.board import Squares
from battleship.board.squares import names
from battleship.game.actions import REPLIES, Action, Ask, Attack, Concede, Intel, Reply, Scan
from battleship.game.ledger import MAX_OBJECTIONS, Ledger
from battleship.game.notation import MAX_TEXT, WORDS, aim, aim_bombs, split
from battleship.phrases import did_you_mean, listed, quote
from battleship.rules import BOMB, INTEL, Weapon
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line


def read(ledger: Ledger, action: Action | str, player: int, *, stored: bool = False) -> Action:
    """The action that `player` would take, or its Refusal.

    A `stored` ask is not put to the grammar again, which may since have learnt to read it.
    """
    if player not in (0, 1):
        raise Refusal("not-your-turn", "The players are 0 and 1.")
    if ledger.ending:
        raise Refusal("game-over", "The game is over.")
    # An Action goes by its notation too, so that what is played is what a record will hold.
    text = str(action)
    if stored and text.strip().lower() == "call-off":
        return Concede("call-off")
    name, rest = split(text[:MAX_TEXT], tuple(ledger.rules.abilities))
    if name in ("resign", "timeout") and _nothing(rest):
        return Concede("resign" if name == "resign" else "timeout")
    if player != ledger.turn:
        raise Refusal("not-your-turn", "It is not your turn.")
    if ledger.question is not None:
        if name in REPLIES and _nothing(rest):
            return Reply(REPLIES[name])
        raise Refusal("unknown-action", "A question awaits your reply: yes, no or object.")
    spends = INTEL if name == "ask" else name
    uses = ledger.sides[player].uses
    if name is None or spends is None or spends not in uses:
        raise _unknown(ledger, name, text)
    if uses[spends] == 0:
        raise Refusal("none-left", f"You have no {spends} left. Choose another action.")
    if len(text) > MAX_TEXT:
        raise Refusal("not-understood" if spends == INTEL else "bad-shape", "That is too long.")
    if name == BOMB.name:
        return _bomb(ledger, rest, player)
    if name == INTEL:
        return Intel(intel.read(rest, context(ledger, player)))
    if name == "ask":
        return _ask(ledger, one_line(rest), player, stored)
    return _ability(ledger, name, rest, player)


def context(ledger: Ledger, player: int) -> intel.Context:
    return intel.Context(ledger.rules, any_hit=ledger.sides[1 - player].last_hit is not None)


def targets(ledger: Ledger, weapon: Weapon, player: int) -> Squares:
    """The squares of which an attack with this weapon must cover at least one."""
    waters = ledger.sides[1 - player]
    spent = waters.misses | waters.shown if weapon.sinks else waters.bombed
    return ledger.rules.board.squares & ~spent


def _bomb(ledger: Ledger, text: str, player: int) -> Attack:
    attack = aim_bombs(ledger.rules.board, ledger.bombs(player), text)
    if again := attack.squares & ledger.sides[1 - player].bombed:
        verb = "has" if again.bit_count() == 1 else "have"
        raise Refusal(
            "already-bombed", f"{listed(names(again))} {verb} been bombed already. Aim elsewhere."
        )
    return attack


def _ability(ledger: Ledger, name: str, text: str, player: int) -> Attack | Scan:
    ability, squares = ledger.rules.abilities[name], aim(ledger.rules, name, text)
    if not isinstance(ability, Weapon):
        return Scan(name, squares)
    if not squares & targets(ledger, ability, player):
        old_hit = ", or a hit on a ship not yet shown" if ability.sinks else ""
        raise Refusal("already-bombed", f"The {name} must cover a square not yet bombed{old_hit}.")
    return Attack(name, squares)


def _ask(ledger: Ledger, text: str, player: int, stored: bool) -> Ask:
    if ledger.objections >= MAX_OBJECTIONS:
        raise Refusal("none-left", "That was the third objection this turn. Do something else.")
    if not stored:
        intel.may_ask(text, context(ledger, player))
    elif not 0 < len(text) <= intel.MAX_LENGTH:
        raise Refusal("not-understood", f"A question has 1 to {intel.MAX_LENGTH} characters.")
    return Ask(text)


def _nothing(text: str) -> bool:
    return not text.strip(".! ")


def _unknown(ledger: Ledger, name: str | None, text: str) -> Refusal:
    offered = list(ledger.rules.uses)
    if name in REPLIES:
        problem = "There is no question to reply to."
    elif name in (INTEL, "ask"):
        problem = "These rules have no Intel."
    elif name in WORDS:
        problem = f"Type “{name}” alone."
    elif words := text.split():
        hint = did_you_mean(words[0].lower(), [*offered, "resign"])
        if not hint and INTEL in offered and len(words) > 2:
            hint = " To put a question, start with “intel”."
        problem = f"{quote(words[0])} is not an action under these rules.{hint}"
    else:
        problem = "No action was given."
    return Refusal("unknown-action", f"{problem} You can use {listed(offered, 'or')}.")
