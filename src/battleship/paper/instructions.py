"""The whole rules for two people with no referee: how to set up, what to say, and how it ends."""

from collections.abc import Callable, Iterator

from battleship.mechanics import BOMB, INTEL, Ability, Clause, Piece, Sinking
from battleship.rules import Rules
from battleship.rules.explain import explain
from battleship.text import Text, listed, sentences, t


def instructions(rules: Rules) -> list[Clause]:
    """The rules as every screen tells them, and round them what paper adds."""
    clauses = [
        Clause(t("Set up"), sentences(*_set_up(rules))),
        *explain(rules),
        Clause(t("Attacks"), sentences(*_attacks(rules))),
    ]
    if special := list(_special_attacks(rules)):
        clauses.append(Clause(t("Weapons"), sentences(*special)))
    if any(side.looks for side in rules.sides):
        clauses.append(Clause(t("Answers"), sentences(*_answers(rules))))
    return [
        *clauses,
        Clause(t("Marks"), sentences(*_marks(rules))),
        Clause(t("The end"), sentences(*_end(rules))),
    ]


def _named(rules: Rules, test: Callable[[Ability], object]) -> Text | None:
    """Those of either side's abilities, the bomb aside, that pass a test."""
    abilities = (each for side in rules.sides for each in side.abilities.values())
    names = dict.fromkeys(each.name for each in abilities if each.name != BOMB and test(each))
    return listed(names, "or") if names else None


def _pieces(rules: Rules) -> list[Piece]:
    return list({each.word: each for side in rules.sides for each in side.fleet.pieces}.values())


def _set_up(rules: Rules) -> Iterator[Text]:
    yield t("Keep your sheet hidden, and draw your fleet in Your waters.")
    if any(side.fleet.bent for side in rules.sides):
        yield t("Ships never overlap and never move. A straight one lies across or down.")
    else:
        yield t("Ships are straight, lie across or down, never overlap and never move.")
    if rules.board.land:
        yield t("The shaded squares are land.")
    if _pieces(rules):
        yield t("Whatever else you hide is no ship: it has its own square, and may touch one.")
    if rules.even:
        yield t("Toss a coin for who starts, then take turns.")
    else:
        yield t("The first player starts, then take turns.")


def _attacks(rules: Rules) -> Iterator[Text]:
    turn = rules.sides[0].tables["turn"]
    yield t("Call your action and its squares, as in “bomb B2”.")
    if turn["salvo"] or any(side.tables["turn"]["shots"] > 1 for side in rules.sides):
        yield t("Call every square of a volley before any is answered.")
        yield t("It shrinks if too few new squares are left.")
    if rules.counted:
        yield t("The defender marks them, and says only how many were new hits.")
    else:
        yield t("The defender says “hit” or “miss” for each square.")
    if turn["hits"] == "named":
        yield t("With each hit they name the ship.")
    yield from _sinkings(rules)
    if words := [t("“{text}”", text=each.name) for each in _pieces(rules) if not each.fatal]:
        struck = t("For a {piece} they say so, and where; that square is a miss from then on.")
        yield struck.given(piece=listed(words, "or"))
    if any(piece.costs_turn for piece in _pieces(rules)):
        if rules.again_on_hit:
            yield t("An attack that costs a turn earns no extra one, even if it hit.")
        if any(rules.side(player).ammo or rules.side(player).points for player in (0, 1)):
            yield t("A lost turn is not counted as one that you took.")
    yield t("Never bomb a square twice.")


def _sinkings(rules: Rules) -> Iterator[Text]:
    named = {bool(side.fleet.names) for side in rules.sides}
    if rules.sinking is Sinking.ANNOUNCED:
        yield t("When all of a ship is hit, they add “sunk”.")
    elif rules.sinking is Sinking.SHOWN:
        yield t("When all of a ship is hit, they add “sunk” and list its squares.")
    elif rules.sinking is Sinking.NAMED and named == {True}:
        yield t("When all of a ship is hit, they add “sunk” and its name.")
    elif rules.sinking is Sinking.NAMED:
        yield t("When all of a ship is hit, they add “sunk” and its name or its length.")


def _special_attacks(rules: Rules) -> Iterator[Text]:
    if _named(rules, lambda each: each.effect.damages and each.aim.shape):
        if _named(rules, lambda each: each.aim.overhang):
            yield t(
                "A special weapon must cover a new square, and lie wholly on the grid unless its "
                "rule says not. Of two middle rows or columns, the middle is the upper or left."
            )
        else:
            yield t("A special weapon must lie wholly on the grid and cover a new square.")
        if rules.board.land:
            yield t("Land is never a new square, and gets no answer.")
        if not rules.counted:
            yield t("Old squares are answered as before.")
    if sinkers := _named(rules, lambda each: each.effect.sinks):
        shown = t("If {weapon} hits, they name all that ship's squares, which now count as hit.")
        yield shown.given(weapon=sinkers)
    if runners := _named(rules, lambda each: each.aim.style == "run"):
        yield t(
            "For {weapon}, call the square of water at the edge where it enters, and its heading; "
            "its lane must hold a new square. The defender follows it over water and earlier hits, "
            "and says where it stops and what it struck. The water that it crossed is all misses.",
            weapon=runners,
        )


def _answers(rules: Rules) -> Iterator[Text]:
    yield t("Scans and questions do no damage.")
    if _named(rules, lambda each: each.aim.style == "rectangle"):
        yield t("Call a rectangle by opposite corners.")
    yield t("Answer truthfully, with only the number, or yes or no.")
    if _named(rules, lambda each: each.effect.measure == "squares"):
        yield t("Squares already hit are still ship squares.")
    if _named(rules, lambda each: each.effect.measure == "distance"):
        yield t("The square itself is at a distance of 0.")
    if any(INTEL in side.abilities for side in rules.sides):
        yield t("Sunk ships count unless a question says otherwise; settle its meaning first.")


def _marks(rules: Rules) -> Iterator[Text]:
    yield t("Mark your attacks in Enemy waters and theirs in Your waters: × a hit, • a miss.")
    if rules.counted:
        yield t(
            "Number your attacks: write that number in their squares, and each count in its box."
        )
    if _named(rules, lambda each: each.colour):
        yield t("Outline a special attack, or write its letter.")
    if _named(rules, lambda each: each.uses):
        yield t("Tick off each use, whatever it found.")
    if any(rules.side(player).points for player in (0, 1)):
        yield t("Pay first, from the points that you hold; after each turn, write what is left.")
    if any(rules.side(player).ammo for player in (0, 1)):
        yield t("Tick off each turn taken, an extra one too.")


def _end(rules: Rules) -> Iterator[Text]:
    if fatal := [piece.name for piece in _pieces(rules) if piece.fatal]:
        lost = t(
            "When your last ship square is hit, or your {piece} struck, say so: you have lost."
        )
        yield lost.given(piece=listed(fatal, "or"))
    else:
        yield t("When your last ship square is hit, say so: you have lost.")
    yield t("Then show both sheets.")
