"""What was promised stays true: the first version's database, and the documented example."""

import json
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.serving import FLEET, Seat, Server

HERE = Path(__file__).parent


def test_a_database_of_version_1_opens_and_plays_on(tmp_path):
    known = json.loads((HERE / "version_1.json").read_text(encoding="utf-8"))
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as database:
        database.executescript((HERE / "version_1.sql").read_text(encoding="utf-8"))
    with Server(tmp_path) as server:
        view = Seat(server, known["finished"], known["host"]).view()
        for report in view["reports"]:
            report.pop("reading", None)  # The English may improve.
        assert view["reports"] == known["reports"]
        assert [seat["hash"] for seat in view["seats"]] == known["hashes"]
        assert [seat["name"] for seat in view["seats"]] == ["Ada", "Zoë"]
        assert (view["winner"], view["chat"]) == (1, [{"seat": 1, "text": "Well played."}])
        assert view["rematch"]["game"] == known["rematch"]
        rematch = Seat(server, known["rematch"], known["host"])
        assert rematch.call("GET", "draft") == {"fleet": "A1-B1"}
        assert rematch.watcher().token == known["watch"]
        assert [seat["score"] for seat in rematch.watcher().view()["seats"]] == [1, 0]
        resumed = Seat(server, *known["computer"]).deploy(FLEET)
        assert (resumed["level"], resumed["phase"]) == ("hard", "battle")


def test_the_documented_example_plays_a_whole_game(server, capsys):
    text = (HERE.parents[1] / "docs" / "http.md").read_text(encoding="utf-8")
    example = re.search(r"```python\n(.*?)```", text, re.DOTALL)[1]
    assert '"http://127.0.0.1:8765/api/"' in example
    exec(
        example.replace('"http://127.0.0.1:8765/api/"', f'"{server.url}api/", trust_env=False'), {}
    )
    assert "won by sinking the whole fleet" in capsys.readouterr().out
