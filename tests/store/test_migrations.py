import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from battleship import Refusal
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
