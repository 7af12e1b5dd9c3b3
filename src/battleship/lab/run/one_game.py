"""One simulated game: what is sent to a worker, how it is played, and what comes back."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import NamedTuple

from battleship.board import Fleet
from battleship.game import Action, AttackReport, Game, IntelReport, Report, ScanReport
from battleship.lab.run.designs import Design
from battleship.lab.run.players import Entrant, Player, describe
from battleship.rules import INTEL, Rules
from battleship.text import Text, Words, quote, t
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line

FORFEIT = "forfeit"


@dataclass(frozen=True)
class Plan:
    """All that decides a game, so that it comes out the same wherever it is played."""

    rules: Rules
    entrants: tuple[Entrant, Entrant]
    seed: str
    besieged: Design | None = None
    """If given, the second player only hides this fleet, and never gets a turn."""


class Forfeit(NamedTuple):
    seat: int
    kind: str
    """One of few values, by which like forfeits are counted together."""
    reason: Words


@dataclass(frozen=True)
class Outcome:
    winner: int | None
    ending: str
    turns: tuple[int, int] = (0, 0)
    behind: int | None = None
    """Who was behind at half time; None if they were level."""
    actions: Counter[str] = field(default_factory=Counter)
    forfeit: Forfeit | None = None

    @classmethod
    def forfeited(cls, forfeit: Forfeit) -> "Outcome":
        return cls(1 - forfeit.seat, FORFEIT, forfeit=forfeit)


class _Siege(Game):
    def play(self, action: Action | str, player: int | None = None) -> Report:
        report = super().play(action, player)
        self._ledger.turn = 0
        return report


class _Foul(Exception):
    """The referee refused what a player gave it."""


def play(plan: Plan, calling: Callable[[int], None] = lambda seat: None) -> Outcome:
    """Play it to the end. `calling` is told the seat whenever a player's code is about to run."""
    rng = Random(plan.seed)
    players, fleets, seat = [], [], 0
    try:
        for seat, entrant in enumerate(plan.entrants):
            calling(seat)
            players.append(entrant.make(rng.getrandbits(32)))
            fleets.append(_deploy(players[seat], plan.rules))
        if plan.besieged:
            fleets[1] = plan.besieged.place(plan.rules, rng) or fleets[1]
        game = (_Siege if plan.besieged else Game)(plan.rules, *fleets)
        while not game.over:
            calling(seat := game.turn)
            _move(players[seat], game)
    except _Foul as foul:
        return Outcome.forfeited(Forfeit(seat, *foul.args))
    # A worker ignores Ctrl-C, so even a KeyboardInterrupt is the player's own doing.
    except BaseException as error:
        return Outcome.forfeited(Forfeit(seat, type(error).__name__, _raised(error)))
    return summarise(game)


def summarise(game: Game) -> Outcome:
    turns, actions = [0, 0], Counter[str]()
    for report in game.reports:
        if isinstance(report, AttackReport | ScanReport | IntelReport):
            turns[report.player] += 1
            actions[INTEL if isinstance(report, IntelReport) else report.action.name] += 1
    return Outcome(game.winner, str(game.ending), (turns[0], turns[1]), _behind(game), actions)


def _behind(game: Game) -> int | None:
    """Who had lost the larger share of their own fleet's squares when half the game was played.

    A count of hits would put every large navy behind. Half time is the end of a round, or the
    second player would seem behind for being a turn short.
    """
    lost = [0, 0]
    for report in game.reports[: len(game.reports) // 4 * 2]:
        if isinstance(report, AttackReport):
            lost[1 - report.player] |= report.hits | sum(ship.squares for ship in report.sunk)
    sizes = [fleet.squares.bit_count() for fleet in game.fleets]
    first, second = lost[0].bit_count() * sizes[1], lost[1].bit_count() * sizes[0]
    return None if first == second else int(second > first)


def _deploy(player: Player, rules: Rules) -> Fleet:
    # By its notation, so that a Fleet built by hand with a bent ship is found out.
    typed = str(player.deploy(rules))
    try:
        return rules.check_fleet(typed)
    except Refusal as refusal:
        told = {"fleet": quote(typed, 60), "code": refusal.code, "why": refusal.words}
        reason = t("deployed {fleet}, which is illegal ({code}): {why}", **told)
        raise _Foul(refusal.code, reason) from None


def _move(player: Player, game: Game) -> None:
    view = game.view(game.turn)
    # `ask` is for people. Objecting for the player keeps it from being used to trip a bot.
    typed = str(player.choose(view)) if view.question is None else "object"
    try:
        game.play(typed)
    except Refusal as refusal:
        told = {"action": quote(typed, 60), "code": refusal.code, "why": refusal.words}
        reason = t("played {action}, which is illegal ({code}): {why}", **told)
        raise _Foul(refusal.code, reason) from None


def _raised(error: BaseException) -> Text:
    frame = extract_tb(error.__traceback__)[-1]
    place = {"file": one_line(Path(frame.filename).name), "line": frame.lineno}
    return t("raised {error} ({file}, line {line})", error=describe(error), **place)
