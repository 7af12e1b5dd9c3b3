import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from battleship import Refusal
from battleship.match import Event
from battleship.store import Store
from battleship.store.schema import metadata


def test_the_revisions_build_the_schema_that_the_code_uses(store):
    with store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ("UPDATE alembic_version SET version_num = '999'", "newer version"),
        ("DROP TABLE alembic_version", "another program's tables"),
    ],
)
def test_a_database_that_is_not_this_versions_is_left_alone(store, database, change, cause):
    with store.engine.begin() as connection:
        connection.exec_driver_sql(change)
    with pytest.raises(Refusal, match=cause):
        Store(database)


def test_version_1_is_taken_to_have_run_until_its_last_event(store, database):
    store.append([[Event("a", number, 50.0 + number, "said", 0, {}) for number in range(3)]])
    with store.engine.begin() as connection:
        for table in ("entries", "belongings", "profiles", "uptime"):
            connection.exec_driver_sql(f"DROP TABLE {table}")
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '1'")
    with Store(database) as upgraded:
        assert len(upgraded.read("a")) == 3
        assert upgraded.note_uptime(90.0, 95.0, since=0) == {0: 52, 90: 95}
