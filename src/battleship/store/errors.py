"""The database's failures, in words for a player."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

from battleship.text.refusal import Refusal

log = logging.getLogger(__name__)

_FULL = "disk-full", "The server's disk is full, so that was not saved. Free some space, and retry."
_LOCKED = "database-locked", "Another program has locked the database. Nothing was saved; retry."
_READ_ONLY = "database-unavailable", "The database is read-only. Nothing was saved."
_CAUSES = {
    "SQLITE_FULL": _FULL,
    "53100": _FULL,
    "SQLITE_BUSY": _LOCKED,
    "SQLITE_LOCKED": _LOCKED,
    "55P03": _LOCKED,
    "SQLITE_IOERR": (
        "disk-full",
        "The server cannot write to its disk, which may be full. Free some space, and retry.",
    ),
    "SQLITE_READONLY": _READ_ONLY,
    "25006": _READ_ONLY,
    "42501": ("database-unavailable", "The server's account may not do that in the database."),
}
_OTHER = "database-unavailable", "The database cannot be reached just now. Try again in a moment."


class Unavailable(Refusal):
    """The database failed. What was stored before is untouched."""


@contextmanager
def explained() -> Iterator[None]:
    """Turn a failure into `Unavailable`. The driver's own words are for the log alone."""
    try:
        yield
    except (exc.DBAPIError, exc.TimeoutError) as error:
        cause = getattr(error, "orig", error)
        log.warning("The database failed: %s", first_line(cause))
        sqlite_name = "_".join(getattr(cause, "sqlite_errorname", "").split("_")[:2])
        raise Unavailable(*_CAUSES.get(getattr(cause, "sqlstate", sqlite_name), _OTHER)) from None


def first_line(error: object) -> str:
    """The later lines of PostgreSQL's messages may quote a row, and so a fleet."""
    return str(error).partition("\n")[0]
