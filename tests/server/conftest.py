import pytest

from tests.server.wire import check_response
from tests.serving import Server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        running.http.event_hooks["response"] = [check_response]
        yield running


@pytest.fixture
def server(shared_server):
    """One server for all the tests that leave it running.

    None may make it log an error, or answer with what is not of its wire type.
    """
    before = len(shared_server.log)
    yield shared_server
    assert "Traceback" not in shared_server.log[before:], shared_server.log[before:]


@pytest.fixture
def own_server(tmp_path):
    """One that a test may stop, kill or starve."""
    with Server(tmp_path / "own") as running:
        yield running
    assert "Traceback" not in running.log, running.log
