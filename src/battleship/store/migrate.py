"""Bringing a database up to today's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Engine, inspect

from battleship.text import t
from battleship.text.refusal import Refusal

_SCRIPTS = Path(__file__).with_name("migrations")
# One transaction, taken in turn: neither a crash nor two servers starting at once can split it.
_TAKE_TURN = {
    "sqlite": "BEGIN IMMEDIATE",
    "postgresql": "SET LOCAL lock_timeout = 0; SELECT pg_advisory_xact_lock(20261225)",
}


def upgrade(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(_SCRIPTS).replace("%", "%%"))
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    with engine.connect() as connection:
        current = MigrationContext.configure(connection).get_current_revision()
    if current == known[0]:
        return
    with engine.begin() as connection:
        connection.exec_driver_sql(_TAKE_TURN[engine.name])
        current = MigrationContext.configure(connection).get_current_revision()
        if current is None and inspect(connection).has_table("games"):
            raise Refusal("bad-database", t("The database holds another program's tables."))
        if current is not None and current not in known:
            message = t(
                "The database was made by a newer version. Upgrade this program to open it."
            )
            raise Refusal("bad-database", message)
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
