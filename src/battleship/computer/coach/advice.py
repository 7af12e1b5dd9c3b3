"""Advice from one player's view, as data and `Text`s. It knows no more than that player does."""

from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from battleship.board.squares import each, square_name
from battleship.computer.choice.analysis import analyse
from battleship.computer.choice.easy import easy_action, room
from battleship.computer.choice.search import Search
from battleship.computer.choice.worth import Option
from battleship.computer.coach.rating import hint, label, rating
from battleship.computer.coach.reasons import reason
from battleship.computer.endgame.outlook import Endgame, Outlook
from battleship.computer.levels import EFFORTS
from battleship.game import View
from battleship.mechanics import BOMB, INTEL, Action
from battleship.text import t
from battleship.text.refusal import Refusal

_MOST_HINTS = 8


def advise(view: View) -> dict[str, Any]:
    return {"chances": chances(view), "hints": hints(view), "questions": questions(view)}


def chances(view: View) -> dict[str, float]:
    """Each square's chance of holding a ship, by the square's name."""
    hits = view.enemy.hits
    if view.fleets:
        found: dict[int, float] = dict.fromkeys(each(view.fleets[view.enemy.player].squares), 1.0)
    elif study := _study(_Position.of(view)):
        found = dict(enumerate(study.search.belief.cover.tolist()))
    else:
        roomy = room(view)
        left = max(1, view.enemy.fleet_rules.max_squares - hits.bit_count())
        found = dict.fromkeys(each(roomy), left / max(left, roomy.bit_count()))
    return {
        square_name(square): 1.0 if hits >> square & 1 else round(found.get(square, 0.0), 4)
        for square in each(view.rules.board.squares)
    }


def hints(view: View, count: int = 3) -> list[dict[str, Any]]:
    """The best few actions, each with its reason; none unless it is this player's move."""
    if view.over or view.question is not None or view.player != view.turn:
        return []
    study = _study(_Position.of(view))
    if study is None:
        why = t("A ship has room there.")
        return [hint(easy_action(view, Random(0)), why, view)][:count]
    search, outlook = study.search, study.outlook
    ahead = [search.weigh(action) for action in outlook.turns] if outlook else []
    shown = _varied([*ahead, *study.options])[:count]
    return [hint(option.action, reason(option, search.valuer, outlook), view) for option in shown]


def questions(view: View, count: int = 4) -> list[dict[str, Any]]:
    """The Intel questions whose answers would tell most, with the chance of a yes."""
    study = None if view.over or not view.can_use(INTEL) else _study(_Position.of(view))
    return [
        {
            "action": str(option.action),
            "reading": label(option.action, view),
            "yes": round(option.chance, 2),
        }
        for option in (study.questions if study else [])[:count]
    ]


def rate(view: View, action: Action | str) -> dict[str, Any]:
    """How an action compares with the best one, on what was known before it was played."""
    action = view.read(action)
    if action.name not in view.abilities:
        raise Refusal("no-rating", t("Only attacks, scans and Intel questions are rated."))
    if (study := _study(_Position.of(view))) is None:
        raise Refusal("no-rating", t("This position is too tangled for the coach to rate."))
    known = (option for option in study.options if option.action == action)
    played = next(known, None) or study.search.weigh(action)
    outlook = study.endgame.outlook([option.action for option in study.options], action)
    return rating(played, study.options, study.search, outlook)


@dataclass(frozen=True)
class _Position:
    """A view that can be a key."""

    key: object
    view: View = field(compare=False)

    @classmethod
    def of(cls, view: View) -> "_Position":
        return cls((view.rules, view.player, view.fleet, view.reports), view)


@dataclass(frozen=True)
class _Study:
    search: Search
    options: list[Option]
    questions: list[Option]

    @cached_property
    def endgame(self) -> Endgame:
        return Endgame(self.search.valuer, EFFORTS["expert"].lookahead)

    @cached_property
    def outlook(self) -> Outlook | None:
        return self.endgame.outlook([option.action for option in self.options])


@lru_cache(maxsize=4)
def _study(position: _Position) -> _Study | None:
    search = analyse(position.view, EFFORTS["expert"], seed=0)
    if search is None:
        return None
    return _Study(search, search.options(_MOST_HINTS), search.varied_questions())


def _varied(options: list[Option]) -> list[Option]:
    """In order, but only the best use of each special ability, whose next best is much the same."""
    firsts: dict[object, Option] = {}
    for option in options:
        firsts.setdefault(
            option.action if option.action.name == BOMB else option.action.name, option
        )
    return list(firsts.values())
