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
from battleship.game.record import Record
from battleship.lab.run.designs import Design
from battleship.lab.run.players import Entrant, Player, describe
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
    besieged: Design | Fleet | None = None
    """If given, the second player only hides this fleet, and never gets a turn."""
    swapped: bool = False
    """Whether `entrants` are the other way round from the trial's."""
    names: tuple[str, str] | None = None
    """The players' names by seat, if a record is wanted."""
    sequels: tuple["Plan", ...] = ()
    """The rest of a match, in which the same players go on and may learn from each game."""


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
    record: str = ""
    sequels: tuple["Outcome", ...] = ()

    @classmethod
    def forfeited(cls, forfeit: Forfeit) -> "Outcome":
        return cls(1 - forfeit.seat, FORFEIT, forfeit=forfeit)


class _Foul(Exception):
    """The referee refused what a player gave it."""


def play(plan: Plan, calling: Callable[[int], None] = lambda side: None) -> Outcome:
    """Play it to the end, and its sequels.

    `calling` is told the place in `plan.entrants` of each player whose code is about to run.
    """
    table = _Table(plan, calling)
    first, *later = map(table.play, (plan, *plan.sequels))
    return replace(first, sequels=tuple(later))


class _Table:
    """The players of one game or match, who are kept from each game to the next."""

    def __init__(self, plan: Plan, calling: Callable[[int], None]) -> None:
        self._opening, self._calling = plan, calling
        self._players: dict[int, Player] = {}
        self._seat = 0

    def play(self, plan: Plan) -> Outcome:
        game = None
        try:
            game = self._deploy(plan)
            while not game.over:
                _move(self._players[self._call(plan, game.turn)], game)
            for seat in (0, 1) if self._opening.sequels else ():
                if learn := getattr(self._players[self._call(plan, seat)], "learn", None):
                    learn(game.view(seat))
        except _Foul as foul:
            outcome = Outcome.forfeited(Forfeit(self._seat, *foul.args))
        # A worker ignores Ctrl-C, so even a KeyboardInterrupt is the player's own doing.
        except BaseException as error:
            outcome = Outcome.forfeited(Forfeit(self._seat, type(error).__name__, _raised(error)))
        else:
            outcome = summarise(game)
        if game and plan.names:
            return replace(outcome, record=str(Record(game, plan.names)))
        return outcome

    def _deploy(self, plan: Plan) -> Game:
        rng, fleets = Random(plan.seed), []
        for seat, entrant in enumerate(plan.entrants):
            side, rules = self._call(plan, seat), plan.rules.side(seat)
            self._players[side] = entrant.make(rng.getrandbits(32), self._players.get(side))
            if isinstance(plan.besieged, Fleet):
                fleets.append(plan.besieged if seat else rules.random_fleet(rng))
            else:
                fleets.append(_deploy(self._players[side], rules))
        if isinstance(plan.besieged, Design):
            fleets[1] = plan.besieged.place(plan.rules.side(1), rng) or fleets[1]
        return Game(siege(plan.rules) if plan.besieged else plan.rules, *fleets)

    def _call(self, plan: Plan, seat: int) -> int:
        """Note whose code runs next. Return the seat that they had in the opening game."""
        self._seat, side = seat, seat ^ plan.swapped ^ self._opening.swapped
        self._calling(side)
        return side


@lru_cache(maxsize=8)
def siege(rules: Rules) -> Rules:
    """The first side has all the turns that it needs, and the second has none."""
    tables = rules.to_dict()
    for part in (tables, tables.get("first", {}), tables.get("second", {})):
        part.get("turn", {}).pop("ammo", None)
    tables.setdefault("turn", {})["return_fire"] = False
    return Rules.from_dict(tables, search=False)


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
