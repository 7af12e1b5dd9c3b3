"""A rule file's tables, read key by key as the mechanics declare them, and merged."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from typing import Any

from battleship.mechanics import MECHANICS
from battleship.mechanics.base.keys import Key, Reader, Table, choice, folded, text
from battleship.mechanics.base.problems import BadRules, Problem
from battleship.text import Text, did_you_mean, listed, sentences, t

SIDES = ("first", "second")
NAMED = ("weapons", "scans")
"""The tables that hold a table for each ability."""

_ALWAYS = ("board", "fleet", "turn")
_HEADING = {"name": text(80), "description": text(300), "extends": lambda value: value}


def keys_of(table: str) -> list[Key]:
    return [key for mechanic in MECHANICS for key in mechanic.keys if key.table == table]


def table_names() -> list[str]:
    declared = (key.table for mechanic in MECHANICS for key in mechanic.keys)
    return list(dict.fromkeys((*_ALWAYS, *NAMED, "intel", *declared)))


def read(given: Mapping[Any, Any]) -> Table:
    """What one file gives, in one spelling; or BadRules with every key that is wrong."""
    reading = _Reading()
    tables = reading.file(given, ())
    if reading.problems:
        raise BadRules(reading.problems)
    return tables


def merge(base: Table, over: Table) -> Table:
    """Tables merge key by key, as `extends` does."""
    merged = dict(base)
    for name, value in over.items():
        if name in SIDES:
            value = merge(base.get(name, {}), value)
        elif name in NAMED:
            old = base.get(name, {})
            value = old | {n: _merge_keys(name, old.get(n, {}), new) for n, new in value.items()}
        elif name not in _HEADING:
            value = _merge_keys(name, base.get(name, {}), value)
        merged[name] = value
    return merged


def complete(tables: Table) -> Table:
    """A copy of the common tables, with the default of every key that they leave out."""
    filled: Table = {}
    for name in table_names():
        defaults = {key.name: key.default for key in reversed(keys_of(name))}
        if name in NAMED:
            filled[name] = {n: defaults | table for n, table in tables.get(name, {}).items()}
        elif name in tables or name in _ALWAYS:
            filled[name] = defaults | tables.get(name, {})
    return deepcopy(filled)


def _merge_keys(table: str, base: Table, over: Table) -> Table:
    dropped = {
        rival
        for key in keys_of(table)
        if over.get(key.name) and (callable(key.read) or over[key.name] in key.read)
        for rival in key.drops
    }
    return {name: value for name, value in base.items() if name not in dropped} | over


class _Reading:
    def __init__(self) -> None:
        self.problems: list[Problem] = []

    def file(self, given: object, side: tuple[str, ...]) -> Table:
        """The whole file, or with `side`, what differs for that player."""
        tables: Table = {}
        for name, value in self._entries(given, side):
            path = (*side, name)
            if name in _HEADING and not side:
                tables[name] = self._value(_HEADING[name], value, path)
            elif name in SIDES and not side:
                tables[name] = self.file(value, path)
            elif name in NAMED:
                each = self._entries(value, path)
                tables[name] = {n: self._table(name, table, (*path, n)) for n, table in each}
            elif name in table_names():
                tables[name] = self._table(name, value, path)
            else:
                known = [*([] if side else (*_HEADING, *SIDES)), *table_names()]
                self._fault(path, _unknown(name, known))
        return tables

    def _table(self, kind: str, given: object, path: tuple[str, ...]) -> Table:
        table: Table = {}
        for name, value in self._entries(given, path, kind):
            declared = [key for key in keys_of(kind) if key.name == name]
            if not declared:
                known = list(dict.fromkeys(key.name for key in keys_of(kind)))
                self._fault((*path, name), _unknown(name, known))
            elif declared[0].common and path[0] in SIDES:
                reason = t("Is the same for both sides. It belongs under [{table}].", table=kind)
                self._fault((*path, name), reason)
            else:
                table[name] = self._value(_reader(declared), value, (*path, name))
        return table

    def _entries(
        self, given: object, path: tuple[str, ...], kind: str = ""
    ) -> Iterator[tuple[str, Any]]:
        if not isinstance(given, Mapping):
            self._fault(path, t("Must be a table, headed [{table}].", table=_dotted(path)))
            return
        seen = set()
        for typed, value in given.items():
            name = folded(str(typed))
            if kind or not path or path[-1] not in NAMED:
                name = name.replace(" ", "_").replace("-", "_")
            name = "colour" if (kind, name) == ("weapons", "color") else name
            if name in seen:
                self._fault((*path, name), t("Is given twice. Keep one."))
            seen.add(name)
            if kind and str(typed).isupper() and isinstance(value, Mapping):
                # In a file typed in capitals, those of a ship's name mean nothing.
                value = {str(key).lower(): each for key, each in value.items()}
            yield name, value

    def _value(self, reader: Reader, value: object, path: tuple[str, ...]) -> Any:
        try:
            return reader(value)
        except BadRules as fault:
            self._fault(path, fault.problems[0].reason)
            return None

    def _fault(self, path: tuple[str, ...], reason: Text | str) -> None:
        self.problems.append(Problem(_dotted(path), reason))


def _reader(declared: list[Key]) -> Reader:
    if callable(declared[0].read):
        return declared[0].read
    return choice(word for key in declared if not callable(key.read) for word in key.read)


def _dotted(path: tuple[str, ...]) -> str:
    return ".".join(part[:40] for part in path)


def _unknown(name: str, known: list[str]) -> Text:
    if homes := [
        f"[{table}]" for table in table_names() if any(k.name == name for k in keys_of(table))
    ]:
        return t("Unknown key here. It belongs under {tables}.", tables=listed(homes, "or"))
    if name in (*_HEADING, *SIDES, *table_names()):
        return t("Unknown key here. It belongs at the top of the file, above every [table].")
    hint = did_you_mean(name, known) or t("The keys here are {keys}.", keys=listed(known))
    return sentences(t("Unknown key."), hint)
