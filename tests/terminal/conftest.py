import pytest

from tests.terminal.driver import Terminal


@pytest.fixture
def terminal(tmp_path):
    """Start `battleship` in a real pseudo-terminal of 80×24."""
    opened = []

    def start(*arguments, **environment):
        opened.append(Terminal(tmp_path, arguments, environment))
        return opened[-1]

    yield start
    for each in opened:
        each.close()
