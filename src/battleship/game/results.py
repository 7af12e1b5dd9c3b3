"""A report's result as a record writes it, and whether a typed one says the same."""

import re
from collections import Counter

from battleship.board import Squares
from battleship.board.notation import looks_like_squares, plain, read_squares, write_squares
from battleship.board.squares import names, rectangle, set_of, square_name
from battleship.game.reports import AttackReport, IntelReport, Report, ScanReport, Sunk


def write_result(report: Report) -> str:
    """`hit E4 E5; miss E3; sunk cruiser`, `2`, `yes`; empty for an action with no result."""
    match report:
        case AttackReport():
            single = report.action.squares.bit_count() == 1
            facts = [
                word if single else " ".join([word, *names(squares)])
                for word, squares in (("hit", report.hits), ("miss", report.misses))
                if squares
            ]
            if report.admiral is not None:
                facts.append(f"admiral {square_name(report.admiral)}")
            return "; ".join([*facts, *map(_write_sunk, report.sunk)])
        case ScanReport(found=bool(answer)) | IntelReport(answer=answer):
            return "yes" if answer else "no"
        case ScanReport():
            return str(report.found)
    return ""


def agrees(typed: str, report: Report) -> bool:
    """Whether `typed` states the whole result, in any order, case and spacing."""
    aimed = report.action.squares if isinstance(report, AttackReport) else 0
    return _facts(typed, aimed) == _facts(write_result(report), aimed)


def _write_sunk(sinking: Sunk) -> str:
    where = sinking.squares and f"at {write_squares(sinking.squares)}"
    return " ".join(filter(None, ("sunk", sinking.name, where or None)))


def _facts(text: str, aimed: Squares) -> Counter[tuple[str, Squares]]:
    facts: Counter[tuple[str, Squares]] = Counter()
    for part in re.split(r";|,(?=\s*(?:hit|miss|sunk|admiral)\b)", plain(text)):
        if fact := " ".join(part.split()).rstrip("."):
            facts[_fact(fact, aimed)] += 1
    return facts


def _fact(text: str, aimed: Squares) -> tuple[str, Squares]:
    word, _, rest = text.partition(" ")
    if word in ("hit", "miss", "admiral") and (not rest or looks_like_squares(rest)):
        return word, set_of(read_squares(rest)) if rest else aimed
    ship, _, where = text.rpartition(" at ")
    if word == "sunk" and looks_like_squares(where):
        ends = read_squares(where)
        return ship, rectangle(min(ends), max(ends))
    return text, 0
