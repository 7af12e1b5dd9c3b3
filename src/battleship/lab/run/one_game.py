"""One simulated game: what is sent to a worker, how it is played, and what comes back."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from random import Random
from traceback import extract_tb
from typing import NamedTuple

from battleship.board import Fleet
from battleship.game import Game
from battleship.lab.run.designs import Design
from battleship.lab.run.players import Entrant, Player, describe
from battleship.mechanics import Side, TurnRule
from battleship.rules import Rules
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
    struck: Counter[str] = field(default_factory=Counter)
    """The mines and other pieces, by their `key`."""
    forfeit: Forfeit | None = None

    @classmethod
    def forfeited(cls, forfeit: Forfeit) -> "Outcome":
        return cls(1 - forfeit.seat, FORFEIT, forfeit=forfeit)


class _Passes(TurnRule):
    def begin(self, own: Side) -> None:
        own.ammo = 0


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
            fleets.append(_deploy(players[seat], plan.rules.side(seat)))
        if plan.besieged:
            fleets[1] = plan.besieged.place(plan.rules.side(1), rng) or fleets[1]
        game = Game(siege(plan.rules) if plan.besieged else plan.rules, *fleets)
        while not game.over:
            calling(seat := game.turn)
            _move(players[seat], game)
    except _Foul as foul:
        return Outcome.forfeited(Forfeit(seat, *foul.args))
    # A worker ignores Ctrl-C, so even a KeyboardInterrupt is the player's own doing.
    except BaseException as error:
        return Outcome.forfeited(Forfeit(seat, type(error).__name__, _raised(error)))
    return summarise(game)


@lru_cache(maxsize=8)
def siege(rules: Rules) -> Rules:
    """The first side has all the turns that it needs, and the second has none."""
    tables = rules.to_dict()
    for part in (tables, tables.get("first", {}), tables.get("second", {})):
        part.get("turn", {}).pop("ammo", None)
    endless = Rules.from_dict(tables, search=False)
    return replace(endless, sides=(endless.sides[0], endless.sides[1].under(_Passes())))


def summarise(game: Game) -> Outcome:
    taken = [r for r in game.reports if r.action.name in game.rules.sides[r.player].abilities]
    turns, actions = Counter(r.player for r in taken), Counter(r.action.name for r in taken)
    struck = Counter[str]()
    for side in game.view(None).sides:
        for piece in side.fleet_rules.pieces:
            struck[piece.key] += side.found.get(piece.word, 0).bit_count()
    ending, behind = str(game.ending), _behind(game)
    return Outcome(game.winner, ending, (turns[0], turns[1]), behind, actions, struck)


def _behind(game: Game) -> int | None:
    """Who had lost the larger share of their own fleet's squares when half the game was played.

    A count of hits would put every large navy behind. Half time is the end of a round, or the
    second player would seem behind for being a turn short.
    """
    half = Game(game.rules, *game.fleets)
    for report in game.reports[: len(game.reports) // 4 * 2]:
        half.play(report.action)
    sides = zip(half.view(None).sides, game.fleets, strict=True)
    first, second = (side.damage / fleet.squares.bit_count() for side, fleet in sides)
    return None if first == second else int(second > first)


def _deploy(player: Player, rules: Rules) -> Fleet:
    # By its notation, so that a Fleet built by hand with a bent ship is found out.
    typed = str(player.deploy(rules))
    try:
        return rules.check_fleet(typed)
    except Refusal as refusal:
        reason = t("deployed {fleet}, which is illegal ({code}): {why}", fleet=quote(typed, 60))
        raise _Foul(refusal.code, reason.given(code=refusal.code, why=refusal.words)) from None


def _move(player: Player, game: Game) -> None:
    view = game.view(game.turn)
    # `ask` is for people. Objecting for the player keeps it from being used to trip a bot.
    typed = str(player.choose(view)) if view.question is None else "object"
    try:
        game.play(typed)
    except Refusal as refusal:
        reason = t("played {action}, which is illegal ({code}): {why}", action=quote(typed, 60))
        raise _Foul(refusal.code, reason.given(code=refusal.code, why=refusal.words)) from None


def _raised(error: BaseException) -> Text:
    frame = extract_tb(error.__traceback__)[-1]
    place = {"file": one_line(Path(frame.filename).name), "line": frame.lineno}
    return t("raised {error} ({file}, line {line})", error=describe(error), **place)
