"""Deleting old games, which nothing else ever does."""

import time
from pathlib import Path
from typing import NamedTuple

from battleship.match import Event, Match, Phase
from battleship.server.hosting.data_folder import default_database
from battleship.store import Profiles, Store
from battleship.store.engine import locate
from battleship.text import t
from battleship.text.refusal import Refusal

_DAY = 24 * 60 * 60


class Pruned(NamedTuple):
    games: int
    """How many were deleted; or would be, in a trial."""
    unfinished: int
    """How many as old were kept because they are not over."""


def prune(database: str | None, days: float, *, unfinished: bool, delete: bool) -> Pruned:
    """The games in which nothing has happened for `days`. It is safe while servers are running."""
    database = default_database() if database is None else database
    url = locate(database)
    if url.get_backend_name() == "sqlite" and not Path(str(url.database)).exists():
        raise Refusal("bad-database", t("There is no database at {path}.", path=url.database))
    since, games, kept = time.time() - days * _DAY, 0, 0
    with Store(database) as store:
        for game in store.idle(since):
            events = store.read(game)
            if not events or events[-1].at >= since:
                continue
            if not unfinished and Match(events).phase is not Phase.OVER:
                kept += 1
            elif not delete or _remove(store, events):
                games += 1
    return Pruned(games, kept)


def _remove(store: Store, events: list[Event]) -> bool:
    """Its result goes first into the records that have yet to take it, and stays there."""
    game, profiles = events[0].game, Profiles(store)
    if (waiting := profiles.unsettled(game)) and (match := Match(events)).phase is Phase.OVER:
        profiles.settle([entry.ended(match) for entry in waiting])
    if removed := store.remove(game, len(events)):
        profiles.withdraw(game)
    return removed
