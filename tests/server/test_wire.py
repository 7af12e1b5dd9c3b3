"""The page's types are those of what the server sends."""

import pytest

from battleship.match.wire import Layout, View
from scripts.wire_types import TARGET, declarations
from tests.server.wire import misfits


def test_the_pages_types_are_not_stale():
    assert TARGET.read_text(encoding="utf-8") == declarations(), "python -m scripts.wire_types"


@pytest.mark.parametrize(
    ("change", "path"),
    [({"fleet": 1}, ".fleet"), ({"more": 1}, ".more"), ({"ships": [None]}, ".ships[]")],
)
def test_the_check_that_every_answer_passes_can_fail(server, change, path):
    view = server.battle()[0].view()
    assert list(misfits(view, View)) == []
    assert list(misfits(view["layout"] | change, Layout)) == [path]
