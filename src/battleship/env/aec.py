"""The game as a PettingZoo AEC environment."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from pettingzoo import AECEnv

from battleship.board import Squares
from battleship.board.squares import column_name, each, square_at
from battleship.env.actions import Actions
from battleship.env.observation import Observer
from battleship.env.planes import Vector
from battleship.game import Game, View
from battleship.mechanics import BOMB, Side
from battleship.rules import Rules
from battleship.text import listed, t
from battleship.text.refusal import Refusal

_RENDER_MODES = ["ansi", "human"]
_METADATA = {"name": "battleship_v0", "render_modes": _RENDER_MODES, "is_parallelizable": False}


class BattleshipEnv(AECEnv[str, dict[str, Any], Any]):
    """`player_0` moves first. The winner gets 1 and the loser -1, at the end.

    A volley is taken one square at a step, and fired when it is full. An action outside the mask is
    a Refusal, and changes nothing.
    """

    metadata = _METADATA

    def __init__(self, rules: Rules, render_mode: str | None = None) -> None:
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(str(t("The render modes are {all}.", all=listed(_RENDER_MODES))))
        self.rules, self.render_mode = rules, render_mode
        self.possible_agents = ["player_0", "player_1"]
        self._actions = Actions(rules)
        self._observer = Observer(rules, self._actions)
        self.planes = tuple(self._observer.planes)
        """The name of each plane of an observation."""
        self._rng = Random()
        count = len(self._actions.notations)
        self.action_spaces = {agent: Discrete(count) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict(
                observation=Box(0, 1, (self._observer.size,), np.float32),
                action_mask=Box(0, 1, (count,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def notation(self, action: int) -> str:
        """What an action's number stands for."""
        return self._actions.notations[action]

    def split(self, observation: Vector) -> dict[str, Vector]:
        """The parts of an observation vector, each in its own shape."""
        return self._observer.split(observation)

    def view(self, agent: str) -> View:
        return self._game.view(self.possible_agents.index(agent))

    def reset(self, seed: int | None = None, options: Mapping[str, Any] | None = None) -> None:
        """Fleets are random, unless `options["fleets"]` gives some by agent, or both in order."""
        if seed is not None:
            self._rng = Random(int(seed))
        given = (options or {}).get("fleets", {})
        if isinstance(given, list | tuple) and len(given) == len(self.possible_agents):
            given = dict(zip(self.possible_agents, given, strict=True))
        if not isinstance(given, Mapping) or given.keys() - set(self.possible_agents):
            like = {"player_0": "A1-E1, B5"}
            raise Refusal("bad-fleet", t("Give fleets by agent, as in {like}.", like=like))
        sides = zip(self.possible_agents, map(self.rules.side, (0, 1)), strict=True)
        fleets = [given.get(agent) or side.random_fleet(self._rng) for agent, side in sides]
        self._game = Game(self.rules, *fleets)
        self._chosen: Squares = 0
        self.agents = list(self.possible_agents)
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.view(agent)
        chosen = self._chosen if view.you == view.turn else 0
        return {
            "observation": self._observer.encode(view, chosen),
            "action_mask": self._actions.mask(view, chosen),
        }

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._take(action)
        game = self._game
        self.agent_selection = self.possible_agents[game.turn]
        if game.over:
            for player, agent in enumerate(self.agents):
                self.terminations[agent] = True
                self.rewards[agent] = (game.winner == player) - (game.winner == 1 - player)
                self.infos[agent] = {"ending": str(game.ending)}
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Both waters as a watcher sees them: X a hit, o a miss, ? a shot untold, # land."""
        sides = self._game.view(None).sides
        picture = "\n\n".join(map(self._picture, self.possible_agents, sides))
        if self.render_mode != "human":
            return picture
        print(picture, end="\n\n")
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def _take(self, number: int | None) -> None:
        view, last = self.view(self.agent_selection), len(self._actions.notations) - 1
        if number is None or not self.action_space(self.agent_selection).contains(number):
            raise Refusal("unknown-action", t("An action is a whole number from 0 to {n}.", n=last))
        action = self._actions.notations[number]
        if not self._actions.mask(view, self._chosen)[number]:
            why = t("Action {n}, {action}, is not in the action mask.", n=number, action=action)
            raise Refusal("masked", why)
        # The bombs are numbered first, a square each.
        if number < len(squares := list(each(self.rules.board.squares))):
            self._chosen |= 1 << squares[number]
            if self._chosen.bit_count() < view.bombs:
                return
            action, self._chosen = str(view.abilities[BOMB].at(self._chosen)), 0
        self._game.play(action)

    def _picture(self, agent: str, side: Side) -> str:
        columns = range(self.rules.board.width)
        untold = side.bombed & ~sum(side.found.values())
        marks = {"X": side.hits, "o": side.misses, "?": untold, "#": side.board.land, ".": -1}
        lines = [
            str(t("{agent}'s waters", agent=agent)),
            "   " + " ".join(map(column_name, columns)),
        ]
        for row in range(self.rules.board.height):
            bits = [1 << square_at(column, row) for column in columns]
            drawn = (next(mark for mark in marks if marks[mark] & bit) for bit in bits)
            lines.append(f"{row + 1:2} {' '.join(drawn)}")
        return "\n".join(lines)
