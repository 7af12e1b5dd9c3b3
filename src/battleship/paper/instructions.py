"""The whole rules for two people with no referee: how to set up, what to say, and how it ends."""

from collections.abc import Callable, Iterator

from battleship.mechanics import BOMB, INTEL, Ability, Clause, Piece, Sinking
from battleship.mechanics.base.mechanic import TURNS
from battleship.paper.calls import call_and_answer
from battleship.rules import Rules
from battleship.rules.explain import explain, side_topic, title
from battleship.text import Text, Words, listed, named, sentences, t


def instructions(rules: Rules) -> Iterator[Clause]:
    """The rules as every screen tells them, each with what paper adds."""
    additions: dict[Words, Text] = {TURNS: sentences(*_turns(rules))}
    for player, side in enumerate(rules.sides):
        for name, ability in side.abilities.items():
            said = sentences(*call_and_answer(ability, side))
            additions[title(name)] = additions[side_topic(title(name), player)] = said
    for clause in explain(rules):
        if clause.topic == TURNS:
            yield Clause(t("Set up"), sentences(*_set_up(rules)))
        yield clause._replace(text=sentences(clause.text, additions.get(clause.topic)))
    yield Clause(t("Attacks"), sentences(*_attacks(rules)))
    if any(side.looks for side in rules.sides):
        yield Clause(t("Answers"), sentences(*_answers(rules)))
    yield Clause(t("Marks"), sentences(*_marks(rules)))
    yield Clause(t("The end"), sentences(*_end(rules)))


def _abilities(rules: Rules, test: Callable[[Ability], object]) -> list[str]:
    """The names of those of either side that pass a test."""
    abilities = (each for side in rules.sides for each in side.abilities.values())
    return list(dict.fromkeys(each.name for each in abilities if test(each)))


def _pieces(rules: Rules, test: Callable[[Piece], object] = bool) -> Text | None:
    """Those of either side that pass a test, as “Mine or Decoy”."""
    pieces = (each for side in rules.sides for each in side.fleet.pieces)
    names = dict.fromkeys(each.name for each in pieces if test(each))
    return listed(names, "or") if names else None


def _set_up(rules: Rules) -> Iterator[Text]:
    if rules.even:
        yield t("Two play, each with a hidden sheet. Toss a coin for who starts.")
    else:
        yield t("Toss a coin for the sheets, and keep yours hidden. The first player starts.")
    if any(side.fleet.names for side in rules.sides):
        yield t("Outline and label each ship in Your waters.")
    else:
        yield t("Outline each ship in Your waters.")
    if any(side.fleet.bent for side in rules.sides):
        yield t("Ships never overlap and never move. A straight one lies across or down.")
    else:
        yield t("Ships are straight, lie across or down, never overlap and never move.")
    if rules.board.land:
        yield t("The shaded squares are land; anything may lie beside it.")
    if pieces := _pieces(rules):
        placed = t("Mark any {piece} of yours on an empty square of water, even beside a ship.")
        yield placed.given(piece=pieces)


def _turns(rules: Rules) -> Iterator[Text]:
    sides = rules.side(0), rules.side(1)
    if len(actions := _abilities(rules, bool)) > 1:
        yield t(
            "Take turns, using just one of: {actions}.", actions=listed(map(title, actions), "or")
        )
    else:
        yield t("Take turns to bomb.")
    yield t("A call that breaks a rule is made again.")
    costly = _pieces(rules, lambda piece: piece.costs_turn)
    if rules.again_on_hit:
        yield t("An attack earns one extra turn at most, which may earn another.")
        if costly:
            yield t("One that strikes a {piece} earns none.", piece=costly)
    if costly:
        yield t("If both players owe a turn, the two cancel.")
    if any(side.ammo for side in sides):
        yield t("Extra turns count, and lost ones do not.") if costly else t("Every turn counts.")
        yield t("When one player has no turns left, the other plays on alone.")
    if any(side.points for side in sides):
        yield t("Points only buy actions, and you must hold the whole cost; the rest are free.")
        if costly:
            yield t("A lost turn gains no points.")


def _attacks(rules: Rules) -> Iterator[Text]:
    yield t("A square is new until an attack covers it.")
    weapons = _abilities(rules, lambda a: a.name != BOMB and a.effect.damages and a.aim.shape)
    if weapons:
        yield t(
            "A weapon covers squares as pictured; unless its rule says otherwise, it must lie "
            "wholly on the grid and cover a new square."
        )
        if rules.board.land:
            yield t("Land is never new, and gets no answer.")
    if rules.counted:
        yield t("The defender says only how many new squares were hits, never which.")
    else:
        yield t("The defender says “hit” or “miss” for each square.")
        if weapons:
            yield t("An old hit is “hit” again, but counts once.")
    if rules.sides[0].tables["turn"]["hits"] == "named":
        yield t("With each hit they name the ship.")
    yield from _sinkings(rules)
    if pieces := _pieces(rules, lambda piece: not piece.fatal):
        struck = t("For a {piece} they say which it is, and where; from then on it is a miss.")
        yield struck.given(piece=pieces)


def _sinkings(rules: Rules) -> Iterator[Text]:
    have_names = all(side.fleet.names for side in rules.sides)
    if rules.sinking is Sinking.ANNOUNCED:
        yield t("For each ship now wholly hit, they add “sunk”.")
    elif rules.sinking is Sinking.SHOWN:
        yield t("For each ship now wholly hit, they add “sunk”, its squares and any name.")
    elif rules.sinking is Sinking.NAMED and have_names:
        yield t("For each ship now wholly hit, they add “sunk” and its name.")
    elif rules.sinking is Sinking.NAMED:
        yield t("For each ship now wholly hit, they add “sunk” and its name or its length.")


def _answers(rules: Rules) -> Iterator[Text]:
    scans = _abilities(rules, lambda each: not each.effect.damages and each.name != INTEL)
    if scans:
        yield t("A scan ({scans}) does no damage.", scans=listed(map(named, scans), "or"))
    yield t("Answer truthfully, with only the number, or yes or no, and log it.")
    if unseen := _pieces(rules, lambda piece: not piece.fools_scans):
        yield t("Answer as if any {piece} were water.", piece=unseen)
    if scans and (fooling := _pieces(rules, lambda piece: piece.fools_scans)):
        yield t("For a scan, count a {piece} not yet struck as a ship.", piece=fooling)


def _marks(rules: Rules) -> Iterator[Text]:
    if rules.counted:
        yield t(
            "Number your attacks. Write the number in its squares in Enemy waters, and the hits "
            "under that number in “Hits, by attack”. Mark their attacks in Your waters, and yours "
            "once you work them out: × a hit, • a miss."
        )
    else:
        yield t("Mark your attacks in Enemy waters and theirs in Your waters: × a hit, • a miss.")
    if _abilities(rules, lambda each: each.colour and each.aim.shape):
        yield t("Outline a weapon's squares, in any pen, or write its letter.")
    if _abilities(rules, lambda each: each.uses):
        yield t("Tick a box for each use, even if it misses.")
    if any(rules.side(player).ammo for player in (0, 1)):
        yield t("Tick off each turn.")
    if any(rules.side(player).points for player in (0, 1)):
        yield t("Under each turn's number write the points held, less the cost, plus the gain.")


def _end(rules: Rules) -> Iterator[Text]:
    if fatal := _pieces(rules, lambda piece: piece.fatal):
        lost = t(
            "When your last ship square is hit, or your {piece} struck, say so: you have lost."
        )
        yield lost.given(piece=fatal)
    else:
        yield t("When your last ship square is hit, say so: you have lost.")
    yield t("There is no last shot.")
    if all(rules.side(player).ammo for player in (0, 1)):
        yield t("If the turns run out first, compare hits.")
    yield t("Then show both sheets.")
