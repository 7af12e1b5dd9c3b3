"""PettingZoo: the action numbers, the spaces, and every observation of a recorded episode."""

from collections import defaultdict
from hashlib import sha256
from random import Random

import numpy as np
import pytest

from battleship.env import env
from tests.release.support import RULE_SETS, frozen, load

MOST_STEPS = 120
# More is now proved empty: the rest of an area whose counted ship squares have all been hit.
SHARPER = {"small-arms": {"plane 5"}}


def numbers_by_name(battle):
    found = defaultdict(list)
    for number in range(battle.action_space("player_0").n):
        found[battle.notation(number).split()[0]].append(number)
    return found


def layout(battle):
    spaces = battle.observation_space("player_0")
    notations = {
        name: [
            numbers[0],
            sha256("|".join(map(battle.notation, numbers)).encode()).hexdigest()[:12],
        ]
        for name, numbers in numbers_by_name(battle).items()
    }
    parts = battle.split(np.zeros(spaces["observation"].shape, np.float32))
    return {
        "agents": battle.possible_agents,
        "actions": int(battle.action_space("player_1").n),
        "notations": notations,
        "spaces": {
            key: [*box.shape, str(box.dtype), float(box.low.min()), float(box.high.max())]
            for key, box in spaces.items()
        },
        "parts": [[name, *part.shape] for name, part in parts.items()],
    }


def start(name):
    battle = env(load(name))
    fleets = dict(zip(battle.possible_agents, frozen("games")[name]["fleets"], strict=True))
    battle.reset(options={"fleets": fleets})
    return battle


def episode(name, steps):
    """A digest of each part and plane over all the steps, so that a failure says which differs."""
    battle, digests = start(name), defaultdict(sha256)
    for step in steps:
        battle.step(step)
        for agent in battle.possible_agents:
            observed = battle.observe(agent)
            parts = battle.split(observed["observation"])
            parts |= {f"plane {place}": each for place, each in enumerate(parts.pop("planes"))}
            for key, part in (parts | {"mask": observed["action_mask"]}).items():
                digests[key].update(np.rint(part * 1000.0).astype("<i4").tobytes())
        digests["agent"].update(battle.agent_selection.encode())
    ending = {"rewards": battle.rewards, "infos": battle.infos, "done": battle.terminations}
    return {key: digest.hexdigest()[:8] for key, digest in digests.items()} | ending


def invent(name):
    battle, rng, steps = start(name), Random(name), []
    numbers = numbers_by_name(battle)
    while len(steps) < MOST_STEPS and not any(battle.terminations.values()):
        mask = battle.last()[0]["action_mask"]
        kind = rng.choice([*numbers, *["bomb"] * len(numbers)])
        if allowed := [number for number in numbers[kind] if mask[number]]:
            steps.append(rng.choice(allowed))
            battle.step(steps[-1])
    return steps


def freeze(_server):
    cases = {name: {"layout": layout(start(name)), "steps": invent(name)} for name in RULE_SETS}
    return {name: case | {"seen": episode(name, case["steps"])} for name, case in cases.items()}


@pytest.mark.parametrize("name", RULE_SETS)
def test_the_numbers_spaces_and_observations_are_the_same(name):
    release = frozen("env")[name]
    assert layout(start(name)) == release["layout"]
    today = episode(name, release["steps"])
    assert {key for key, seen in release["seen"].items() if today[key] != seen} <= SHARPER.get(
        name, set()
    )
