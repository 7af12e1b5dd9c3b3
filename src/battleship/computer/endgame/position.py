"""The listed fleets, cut down to what still matters of them."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from battleship.board import Square, Squares
from battleship.board.squares import set_of
from battleship.computer.belief.fleets import Belief
from battleship.computer.belief.ship_table import flags, overlaps
from battleship.computer.choice.worth import Valuer
from battleship.computer.endgame.listing import Listing
from battleship.computer.kernels.endgame.bits import WORD
from battleship.computer.kernels.jit import Array
from battleship.computer.kernels.ships import LENGTH, occupy
from battleship.mechanics import BOMB, Sinking
from battleship.mechanics.attacks.hits import Named

_FEW = 200
"""Up to this many fleets are kept apart even if only a scan of their wrecks could tell which."""


class Position:
    """Holds the `most` likeliest fleets. Its ships are those of `used`, of which 0 is none."""

    def __init__(self, valuer: Valuer, listing: Listing, most: int) -> None:
        self.valuer, self.view, belief = valuer, valuer.view, valuer.belief
        looks = [ability for ability in valuer.abilities if not ability.effect.damages]
        self.looks = [] if fooled(valuer) else looks
        missile = any(weapon.effect.sinks for weapon in valuer.weapons)
        # A missile can be aimed at an old hit, and so can find a wreck.
        targets = belief.targets | (self.view.enemy.hits & ~self.view.enemy.shown) * missile
        matters = (overlaps(belief.ships, [targets])[0] > 0) & (belief.ships[LENGTH] > 0)
        listing = listing.merged(self._keys(matters, missile, len(listing.weights)))
        self.listing = listing = listing.likeliest(most)
        self.whole = float(listing.weights.sum())
        """The chance that the fleet is among those held."""

        present = np.bincount(listing.fleets.ravel(), minlength=len(matters)) > 0
        self.used = np.append(0, np.flatnonzero(present & matters)).astype(np.int32)
        numbers = np.zeros(len(matters), np.int32)
        numbers[self.used] = np.arange(len(self.used))
        fleets = np.sort(numbers[listing.fleets], axis=1)
        self.fleets: Array = np.ascontiguousarray(fleets[:, fleets.any(axis=0)])
        covers = self._covers(self.used) & flags(targets, belief.board)[:, None]
        self.squares = np.flatnonzero(covers.any(axis=1))
        """The squares that matter, in the order of their bits."""
        self.covers: Array = covers[self.squares]
        self.live: Squares = set_of(map(Square, self.squares.tolist()))

    @cached_property
    def chances(self) -> Array:
        """For each of `squares`, the chance of a new hit."""
        weights = np.repeat(self.listing.weights, self.fleets.shape[1])
        shares = np.bincount(self.fleets.ravel(), weights, len(self.used))
        unbombed = self.valuer.belief.unbombed[self.squares]
        chances: Array = (self.covers * shares).sum(axis=1) * unbombed
        return chances

    @property
    def certain(self) -> bool:
        """Whether the fleets agree on the squares still to be hit."""
        return bool(((self.chances == 0) | (self.chances > self.whole - 1e-9)).all())

    @cached_property
    def belief(self) -> Belief:
        """One that has the listed fleets for its samples, to say what a look would find in each."""
        draws = self.valuer.belief.draws
        return Belief(self.view, replace(draws, fleets=self.listing.fleets))

    def words(self, sets: Sequence[Squares]) -> Array:
        """Each set as the kernels take it."""
        board = self.valuer.belief.board
        return pack(np.array([flags(squares, board)[self.squares] for squares in sets]))

    def _keys(self, matters: Array, missile: bool, fleets: int) -> Array:
        """A number for each ship, so that fleets which would play alike have the same sum."""
        belief, dice = self.valuer.belief, np.random.default_rng(0)
        keys: Array = dice.integers(1, 2**56, len(matters))
        if self.looks and fleets <= _FEW:
            return keys
        named = isinstance(getattr(self.view.abilities[BOMB].effect, "disclosure", None), Named)
        if self.view.enemy.sinking is Sinking.SILENT and not (missile or named):
            by_square = dice.integers(1, 2**52, len(belief.unbombed)) * belief.unbombed
            keys[matters] = by_square @ self._covers(np.flatnonzero(matters).astype(np.int32))
        keys[~matters] = 0
        return keys

    def _covers(self, ships: Array) -> Array:
        """Whether each ship (across) is on each square (down)."""
        belief = self.valuer.belief
        occupants = np.zeros((len(belief.unbombed), len(ships)), np.int32)
        occupy(belief.ships, ships.reshape(-1, 1), occupants)
        covers: Array = occupants > 0
        return covers


def fooled(valuer: Valuer) -> bool:
    """Whether a decoy could mislead a look. The search has no decoys, so it leaves looks out."""
    return bool(valuer.belief.decoys.size) and len(valuer.weapons) < len(valuer.abilities)


def pack(rows: Array) -> Array:
    """Rows of flags as rows of two words."""
    places = np.arange(rows.shape[1])
    words: Array = rows @ ((1 << places % WORD)[:, None] * (places[:, None] // WORD == [0, 1]))
    return words
