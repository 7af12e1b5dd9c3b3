"""How each action is called aloud, and what the defender says to it."""

from collections.abc import Iterator

from battleship.board import Board
from battleship.mechanics import Ability, SideRules
from battleship.text import Text, named, shown_action, t


def call_and_answer(ability: Ability, own: SideRules) -> Iterator[Text]:
    yield from _call(ability, own)
    yield from _answer(ability)
    if ability.needs:
        yield t("You can use it only while you have a {ship} afloat.", ship=named(ability.needs))


def _call(ability: Ability, own: SideRules) -> Iterator[Text]:
    aim, turn = ability.aim, own.tables["turn"]
    example = shown_action(ability.example(own.board) or "")
    match aim.style:
        case "volley" if turn["salvo"] or turn["shots"] > 1:
            yield t("Call every square before any is answered: “{example}”.", example=example)
            yield t("They are any different new squares; fire fewer only if fewer are left.")
        case "volley":
            yield t("Call a new square: “{example}”.", example=example)
        case "rectangle":
            yield t("Call its corners, or one square: “{example}”.", example=example)
        case "run":
            yield t(
                "Call an edge square that is not land, and a heading straight in: “{example}”. "
                "There must be a new square before any land. It passes earlier hits, and stops at "
                "an unhit ship square or anything else that it can strike. The defender answers "
                "for that square alone, saying which it is, or says “nothing”. Draw an arrow: the "
                "water crossed is all misses.",
                example=_launch(ability, own.board),
            )
        case "question" if own.tables["intel"]["places"]:
            yield t("“Any ship in row 2?” is allowed; naming a square in any way is not.")
        case "pattern":
            yield t("Call it as “{example}”.", example=example)
    if aim.overhang and aim.shape and not aim.shape.width % 2 == aim.shape.height % 2 == 1:
        yield t("Of two middle rows or columns, the middle is the upper or the left.")


def _launch(ability: Ability, board: Board) -> Text:
    longest = max(ability.options(board), key=lambda run: run.squares.bit_count())
    entry, _, end = longest.target.partition("-")
    return t("{name} from {entry} towards {end}", name=named(ability.name), entry=entry, end=end)


def _answer(ability: Ability) -> Iterator[Text]:
    effect = ability.effect
    if effect.sinks:
        yield t("The defender lists that ship's squares, which all count as hit.")
        if ability.aim.style != "run":
            yield t("A ship already sunk is shown too. Never aim only at misses or shown ships.")
    match effect.measure:
        case "squares":
            yield t("Squares already hit count too.")
        case "distance":
            yield t("It is 0 on a ship square not yet hit.")
        case "question":
            yield t(
                "Agree what it means before it is answered: unless you say otherwise, sunk ships "
                "count and touching is side to side. You may ask what has sunk."
            )
