"""The whole rules for two people with no referee: how to set up, what to say, and how it ends."""

from collections.abc import Iterator

from battleship.rules import Rules, Sinking
from battleship.rules.explain import explain
from battleship.text import Text, Words, listed, sentences, t


def instructions(rules: Rules) -> Iterator[tuple[Words, Words]]:
    """Each topic and its words: the rules as every screen tells them, among what paper adds."""
    aim, fleet, *rest = explain(rules)
    yield from (aim, fleet)
    yield t("Set up"), _set_up(rules)
    yield from rest
    yield t("Attacks"), _attacks(rules)
    if rules.scans or rules.intel:
        yield t("Answers"), _answers(rules)
    yield t("Marks"), _marks(rules)
    yield t("The end"), _end(rules)


def _set_up(rules: Rules) -> Text:
    return sentences(
        t("Keep your sheet hidden, and draw your fleet in Your waters."),
        t("Ships are straight, lie across or down, never overlap and never move."),
        t("The Admiral is not a ship, and may stand beside one.") if rules.fleet.admiral else None,
        t("Toss a coin for who starts, then take turns."),
    )


def _attacks(rules: Rules) -> Text:
    sinkers = [weapon.name for weapon in rules.weapons if weapon.sinks]
    sinking = {
        Sinking.SILENT: None,
        Sinking.ANNOUNCED: t("When all of a ship is hit, they add “sunk”."),
        Sinking.NAMED: t("When all of a ship is hit, they add “sunk” and its name.")
        if rules.fleet.names
        else t("When all of a ship is hit, they add “sunk” and its length."),
        Sinking.SHOWN: t("When all of a ship is hit, they add “sunk” and name its squares."),
    }
    return sentences(
        t("Call your action and its squares, as in “bomb B2”."),
        t("Call every square of a volley before any is answered.") if rules.salvo else None,
        t("The defender says “hit” or “miss” for each square."),
        sinking[rules.sinking],
        t(
            "If {weapon} hits, they name all that ship's squares, which now count as hit.",
            weapon=listed(sinkers, "or"),
        )
        if sinkers
        else None,
        t("Never bomb a square twice."),
        t(
            "Any other weapon must lie wholly on the grid and cover a new square; "
            "old squares are answered as before."
        )
        if rules.weapons
        else None,
    )


def _answers(rules: Rules) -> Text:
    return sentences(
        t("Scans and questions do no damage."),
        t("Call a rectangle by opposite corners.")
        if any(scan.shape is None for scan in rules.scans)
        else None,
        t("Answer truthfully, with only the number, or yes or no."),
        t("Sunk ships count unless a question says otherwise; settle its meaning first.")
        if rules.intel
        else None,
    )


def _marks(rules: Rules) -> Text:
    return sentences(
        t("Mark your attacks in Enemy waters and theirs in Your waters: × a hit, • a miss."),
        t("Outline a special attack, or write its letter, and tick off the use, hit or miss.")
        if rules.weapons
        else None,
    )


def _end(rules: Rules) -> Text:
    return sentences(
        t("When your last ship square is hit, or your Admiral struck, say so: you have lost.")
        if rules.fleet.admiral
        else t("When your last ship square is hit, say so: you have lost."),
        t("Then show both sheets."),
    )
