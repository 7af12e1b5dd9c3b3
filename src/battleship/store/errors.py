"""The database's failures, in words for a player."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

from battleship.text import t
from battleship.text.refusal import Refusal

log = logging.getLogger(__name__)

_FULL = t("The server's disk is full, so that was not saved. Free some space, and retry.")
_UNWRITABLE = t(
    "The server cannot write to its disk, which may be full. Free some space, and retry."
)
_LOCKED = t("Another program has locked the database. Nothing was saved; retry.")
_READ_ONLY = t("The database is read-only. Nothing was saved.")
_FORBIDDEN = t("The server's account may not do that in the database.")
_CAUSES = {
    **dict.fromkeys(("SQLITE_FULL", "53100"), ("disk-full", _FULL)),
    **dict.fromkeys(("SQLITE_BUSY", "SQLITE_LOCKED", "55P03"), ("database-locked", _LOCKED)),
    **dict.fromkeys(("SQLITE_READONLY", "25006"), ("database-unavailable", _READ_ONLY)),
    "SQLITE_IOERR": ("disk-full", _UNWRITABLE),
    "42501": ("database-unavailable", _FORBIDDEN),
}
_OTHER = (
    "database-unavailable",
    t("The database cannot be reached just now. Try again in a moment."),
)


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
