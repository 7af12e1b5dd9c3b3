"""From a view to its weighed actions."""

from random import Random

import numpy as np

from battleship.computer.belief.fleets import Belief
from battleship.computer.belief.sampling import sample
from battleship.computer.choice.search import Search
from battleship.computer.choice.worth import Valuer
from battleship.computer.learning.memory import Memory
from battleship.computer.learning.opponent import habits_of
from battleship.computer.levels import EFFORTS, Effort
from battleship.game import Game, View
from battleship.mechanics import BOMB, Ability
from battleship.rules import Rules


def analyse(
    view: View,
    effort: Effort,
    seed: int,
    without: frozenset[str] = frozenset(),
    memory: Memory | None = None,
) -> Search | None:
    """None when the sampler came nowhere near a fleet with anything left to hit."""
    rng = np.random.default_rng(seed)
    usable = [a for name, a in view.abilities.items() if name != BOMB and name not in without]
    usable = [ability for ability in usable if _in_reach(ability, view)]
    sweeps = effort.sweeps if usable else effort.plain_sweeps
    learnt = habits_of(memory, view.enemy.fleet_rules, view.rules.board) if memory else None
    draws = sample(
        view.enemy,
        rng,
        sweeps=sweeps,
        work=effort.work,
        chains=effort.chains,
        learnt=learnt,
        favourites=effort.favourites,
    )
    belief = Belief(view, draws)
    if not belief.chances.any():
        return None
    if not draws.exact:
        # It has been told more than it can piece together. Attacks loosen that; looks add to it.
        usable = [ability for ability in usable if ability.effect.damages]
    return Search(Valuer(belief, usable), effort.breadth, rng)


def _in_reach(ability: Ability, view: View) -> bool:
    """Whether it can be used now, or wants only points."""
    wants_points = ability.cost > (view.own.points or 0) and view.own.uses[ability.name] != 0
    return wants_points or view.can_use(ability.name)


def rehearse() -> None:
    """Weigh a position that calls every kernel."""
    rules = Rules.from_dict(
        {"weapons": {"line": {"pattern": ["XX"]}}, "scans": {"area": {}}, "intel": {}}
    )
    fleet = rules.random_fleet(Random(0))
    search = analyse(Game(rules, fleet, fleet).view(0), EFFORTS["medium"], 0)
    assert search, "every fleet fits an empty board"
    search.options(bombs=1)
    search.varied_questions()
