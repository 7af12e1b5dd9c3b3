"""The files that a run writes."""

import csv
import errno
import io
import json
import os
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import accumulate
from pathlib import Path

from battleship.lab.run.one_game import Outcome
from battleship.lab.run.schedule import Trial
from battleship.lab.stats.study import Study
from battleship.text import Text, Words, quote, sentences, t
from battleship.text.refusal import Refusal

Output = tuple[Path | None, Callable[[], str]]
"""Where to write, if anywhere, and how to make the text."""

_FORMULA = ("=", "+", "-", "@", "\t", "\r")


def check(outputs: Iterable[Output], inputs: Iterable[str] = ()) -> None:
    """Refuse now what could not be written after an hour's run. It leaves no trace."""
    taken = {os.path.realpath(path) for path in inputs if os.path.lexists(path)}
    for path in (path for path, _ in outputs if path):
        if (real := os.path.realpath(path)) in taken:
            raise Refusal("bad-path", _unwritable(path, t("this run already uses that file")))
        taken.add(real)
        try:
            if not path.exists():
                Path(real).touch(exist_ok=False)
                Path(real).unlink()
            elif path.is_file() or path.is_dir():
                path.open("a").close()
        except OSError as error:
            raise Refusal("bad-path", _unwritable(path, _cause(error))) from None


def write(outputs: Iterable[Output]) -> None:
    """One file that fails does not cost the others."""
    failures = []
    for path, make in outputs:
        try:
            if path:
                path.write_text(make(), encoding="utf-8", errors="replace", newline="")
        except OSError as error:
            failures.append(_unwritable(path, _cause(error)))
    if failures:
        raise Refusal("bad-path", sentences(*failures))


class Records:
    """A folder with a numbered file for each game. The numbers go on from any that it has."""

    def __init__(self, folder: Path, trials: Sequence[Trial]) -> None:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            found = [re.fullmatch(r"game-(\d+)\.txt", path.name) for path in folder.iterdir()]
        except OSError as error:
            raise Refusal("bad-path", _unwritable(folder, _cause(error))) from None
        start = 1 + max((int(name[1]) for name in found if name), default=0)
        starts = accumulate((trial.planned for trial in trials), initial=start)
        self._folder, self._starts = folder, dict(zip(trials, starts, strict=False))
        check([(self._path(start), str)])

    def keep(self, trial: Trial, number: int, outcome: Outcome) -> None:
        if outcome.record:
            write([(self._path(self._starts[trial] + number), lambda: outcome.record)])

    def _path(self, number: int) -> Path:
        return self._folder / f"game-{number:05}.txt"


def as_json(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"


def as_csv(studies: Sequence[Study]) -> str:
    """A row for each rule set, with three columns for each figure."""
    rows = []
    for study in studies:
        told = study.to_dict()
        row = {key: told[key] for key in ("rules", "name", "games", "seed", "level")}
        figures = {"_".join(each.path): each.figure.to_dict() for each in study.measures()}
        for name, figure in ({"admiral_endings": told["admiral_endings"]} | figures).items():
            row |= {f"{name}_{part}": number for part, number in figure.items()}
        rows.append({key: _inert(value) for key, value in row.items()})
    sheet = io.StringIO()
    writer = csv.DictWriter(sheet, list(dict.fromkeys(key for row in rows for key in row)))
    writer.writeheader()
    writer.writerows(rows)
    # Without a byte-order mark, Excel takes anything but ASCII for the local code page.
    return "\ufeff" * (not sheet.getvalue().isascii()) + sheet.getvalue()


def _inert(cell: object) -> object:
    """A spreadsheet shows what follows an apostrophe as text, never as a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA) else cell


def _cause(error: OSError) -> Words:
    return t("no such folder") if error.errno == errno.ENOENT else str(error.strerror).lower()


def _unwritable(path: Path | None, why: Words) -> Text:
    return t("Cannot write {file}: {why}.", file=quote(str(path), 300), why=why)
