"""Games begun in the terminal: a small JSON file for each until it ends, then its record."""

import json
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

from battleship.folders import data_folder
from battleship.game import Record
from battleship.text import t
from battleship.text.refusal import Refusal

VERSION = 1

_State = TypeVar("_State")


class Save:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.record_path = path.with_suffix(".txt")
        self._written = path.read_bytes() if path.exists() else None

    @classmethod
    def new(cls) -> Self:
        return cls.named(f"{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}")

    @classmethod
    def named(cls, name: str) -> Self:
        return cls(_folder() / f"{name}.json")

    @classmethod
    def unfinished(cls) -> list[Self]:
        """The one played last comes first."""
        with _disk(_folder()):
            paths = sorted(_folder().glob("*.json"), key=lambda path: path.stat().st_mtime_ns)
            return [cls(path) for path in reversed(paths)]

    def read(self) -> dict[str, Any]:
        try:
            state: dict[str, Any] = json.loads(self._written or b"")
            version = state.pop("version")
        except (ValueError, LookupError, TypeError, AttributeError):
            raise self.damaged() from None
        if version != VERSION:
            message = t("A later version saved {path}. Upgrade to resume it.", path=self.path)
            raise Refusal("bad-save", message)
        return state

    def read_as(self, kind: type[_State]) -> _State:
        """The save as a dataclass with just its keys."""
        try:
            return kind(**self.read())
        except TypeError:
            raise self.damaged() from None

    def damaged(self) -> Refusal:
        message = t("{path} is damaged. Move it away to resume another game.", path=self.path)
        return Refusal("bad-save", message)

    def write(self, state: dict[str, Any]) -> None:
        data = json.dumps({"version": VERSION, **state}, indent=1).encode()
        with _disk(self.path):
            if Save(self.path)._written != self._written:
                raise Refusal("not-saved", t("This game has gone on in another terminal."))
            _replace(self.path, data)
        self._written = data

    def finish(self, record: Record) -> Path:
        """Keep the record in place of the save."""
        with _disk(self.record_path):
            _replace(self.record_path, str(record).encode())
        self.discard()
        return self.record_path

    def put_last(self) -> None:
        """Let `--resume` try every other game before this one."""
        with _disk(self.path):
            oldest = min(path.stat().st_mtime for path in _folder().glob("*.json"))
            os.utime(self.path, (oldest - 2, oldest - 2))

    def discard(self) -> None:
        with _disk(self.path):
            self.path.unlink(missing_ok=True)


def _folder() -> Path:
    return data_folder() / "terminal"


def _replace(path: Path, data: bytes) -> None:
    """All or nothing, and for its owner's eyes: a save holds a hidden fleet or a seat's token."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".part")
    draft.touch(mode=0o600)
    with draft.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


@contextmanager
def _disk(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        message = t("Cannot use {path}: {reason}.", path=path, reason=error.strerror or str(error))
        raise Refusal("not-saved", message) from None
