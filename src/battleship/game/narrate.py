"""Reports and endings in plain words, for every front end."""

from battleship.board.notation import write_squares
from battleship.board.squares import names, square_name
from battleship.game.actions import Concede
from battleship.game.ledger import MAX_ACTIONS, Ending
from battleship.game.reports import (
    AskReport,
    AttackReport,
    IntelReport,
    ReplyReport,
    Report,
    ScanReport,
    Sunk,
)
from battleship.game.view import View
from battleship.phrases import counted, listed
from battleship.rules import BOMB, Reports, Rules, Scanner


def narrate(report: Report, rules: Rules, who: str) -> str:
    """One line of the log. It is in the past tense, so `who` may be a name or “You”."""
    match report:
        case AttackReport():
            return f"{who} {_attack(report)}"
        case ScanReport(action=scan):
            return (
                f"{who} used {scan.name} on {write_squares(scan.squares)}: {_found(report, rules)}."
            )
        case IntelReport():
            return f"{who} asked: {report.reading} {'Yes' if report.answer else 'No'}."
        case AskReport():
            return f"{who} asked directly: “{report.action.text}”"
        case ReplyReport(action=reply) if reply.answer is None:
            return f"{who} objected to the question."
        case ReplyReport(action=reply):
            return f"{who} answered {reply} (not checked by the referee)."
    if report.action == Concede("call-off"):
        return "The game was called off."
    return f"{who} {'resigned' if report.action == Concede('resign') else 'ran out of time'}."


def verdict(view: View, players: tuple[str, str]) -> str:
    """Why a finished game ended. `players` are the two names, either of which may be “You”."""
    if view.ending is Ending.CALLED_OFF:
        return "The game was called off."
    if view.winner is None:
        return f"A draw: {MAX_ACTIONS:,} actions passed with no winner."
    winner, loser = players[view.winner], players[1 - view.winner]
    loser = "you" if loser == "You" else loser
    match view.ending:
        case Ending.ADMIRAL:
            return f"{winner} won by striking the Admiral."
        case Ending.RESIGN:
            return f"{winner} won: {loser} resigned."
        case Ending.TIMEOUT:
            return f"{winner} won: {loser} ran out of time."
    return f"{winner} won by sinking the whole fleet."


def _attack(report: AttackReport) -> str:
    attack = report.action
    if attack.name == BOMB.name:
        deed = f"bombed {listed(names(attack.squares))}"
    else:
        deed = f"fired {attack.name} at {write_squares(attack.squares)}"
    single = attack.squares.bit_count() == 1
    results = []
    if report.hits:
        results.append("hit" if single else f"hit {listed(names(report.hits))}")
    results += map(_sunk, report.sunk)
    if report.admiral is not None:
        results.append(
            "struck the Admiral" + ("" if single else f" on {square_name(report.admiral)}")
        )
    return f"{deed}: {'; '.join(results) or ('miss' if single else 'all missed')}."


def _sunk(sinking: Sunk) -> str:
    ship = f"the {sinking.name}" if sinking.name else "a ship"
    return f"sank {ship} at {write_squares(sinking.squares)}" if sinking.squares else f"sank {ship}"


def _found(report: ScanReport, rules: Rules) -> str:
    if not report.found:
        return "no ships"
    scanner = rules.abilities[report.action.name]
    assert isinstance(scanner, Scanner)
    if scanner.reports is Reports.ANY:
        return "something is there"
    return counted(report.found, "ship" if scanner.reports is Reports.SHIPS else "ship square")
