"""How `frozen/` was made: `python -m tests.release.freeze SUBJECT...`, with 1.0 installed."""

import json
import sys
from importlib import import_module
from tempfile import TemporaryDirectory

from tests.release.support import FOLDER
from tests.serving import Server

if __name__ == "__main__":
    with TemporaryDirectory() as folder, Server(folder) as server:
        for subject in sys.argv[1:]:
            entries = import_module(f"tests.release.test_{subject}").freeze(server).items()
            lines = [json.dumps(e, ensure_ascii=False, separators=(",", ":")) for e in entries]
            (FOLDER / f"{subject}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")
