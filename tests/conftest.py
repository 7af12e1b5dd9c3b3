import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from battleship import stdio
from battleship.text import ENGLISH

# Commands follow the system's language, and the tests read English whoever runs them.
os.environ["LANGUAGE"] = "en"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# At Python's own settings, collecting garbage takes a seventh of the tests' processor time.
gc.set_threshold(50_000)


def pytest_collection_finish():
    gc.freeze()


def pytest_sessionfinish(session):
    """In CI a skipped test is a failure."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if os.environ.get("CI") and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture
def speak():
    """Sets the language that commands print in, for this test alone."""
    yield stdio.speak
    stdio.speak(ENGLISH)
