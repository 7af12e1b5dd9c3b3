"""A ledger rebuilt from the JSON of a view, for clients of a server."""

from collections.abc import Iterable, Mapping
from typing import Any

from battleship.board import Squares
from battleship.board.notation import read_squares
from battleship.board.squares import set_of
from battleship.game import legality
from battleship.game.actions import Ask, Attack, Intel, Reply, Scan
from battleship.game.ledger import Ending, Ledger
from battleship.game.reports import (
    AskReport,
    AttackReport,
    IntelReport,
    ReplyReport,
    Report,
    ScanReport,
    Sunk,
    label,
)
from battleship.rules import Rules


def retell(view: Mapping[str, Any]) -> Ledger:
    ledger = Ledger(Rules.from_dict(view["rules"], search=False))
    for number, told in enumerate(view["reports"], 1):
        fleet_sunk = number == len(view["reports"]) and view["ending"] == Ending.FLEET
        ledger.enter(_report(told, ledger), fleet_sunk=fleet_sunk)
    return ledger


def _report(told: Mapping[str, Any], ledger: Ledger) -> Report:
    player = told["player"]
    action = legality.read(ledger, told["action"], player, stored=True)
    match action:
        case Attack():
            sunk = tuple(_sunk(sinking, ledger.rules) for sinking in told["sunk"])
            admiral = read_squares(told["admiral"])[0] if "admiral" in told else None
            hits, misses = _squares(told["hits"]), _squares(told["misses"])
            return AttackReport(player, action, hits, misses, sunk, admiral)
        case Scan():
            return ScanReport(player, action, told["count" if "count" in told else "answer"])
        case Intel():
            waters = ledger.sides[1 - player]
            answer, reading = told["answer"], told["reading"]
            return IntelReport(player, action, answer, reading, waters.hits, waters.last_hit)
        case Ask():
            return AskReport(player, action)
        case Reply():
            return ReplyReport(player, action)
    return Report(player, action)


def _sunk(told: Mapping[str, Any], rules: Rules) -> Sunk:
    name, squares = told.get("name"), _squares(told.get("squares", ()))
    lengths = {label(length): length for length in range(1, rules.fleet.max_length + 1)}
    lengths |= zip(rules.fleet.names, rules.fleet.lengths, strict=False)
    return Sunk(name, lengths[name] if name else squares.bit_count() or None, squares)


def _squares(names: Iterable[str]) -> Squares:
    return set_of(read_squares(name)[0] for name in names)
