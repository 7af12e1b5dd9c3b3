"""`--help` in the reader's language.

Typer takes only plain strings, so the commands hold their help in English, where
`scripts/catalogue.py` finds it.
"""

import inspect
import re
from collections.abc import Iterator, Sequence
from io import StringIO
from typing import Any

from rich.console import Console, RenderableType
from rich.padding import Padding
from rich.table import Column, Table

from battleship.cli import language
from battleship.stdio import in_words
from battleship.stdio.prose import Prose
from battleship.text import Message, Text, Words, sentences, t

CONTEXT = "help"
_NOTES = {"default": t("[default: {value}]"), "env var": t("[env var: {value}]")}


def english(command: Any) -> Iterator[str]:
    """The help of a command, of its parameters and of the commands under it."""
    yield from _paragraphs(command)
    yield from filter(None, (each.help for each in command.params))
    for inner in getattr(command, "commands", {}).values():
        yield from english(inner)


def usage(context: Any) -> Text:
    pieces = [context.command_path, *context.command.collect_usage_pieces(context)]
    return t("Usage: {command}", command=" ".join(pieces))


def page(context: Any, width: int) -> str:
    command = context.command
    rows: dict[str, list[tuple[str, Words]]] = {"argument": [], "option": []}
    for each in command.params:
        if record := each.get_help_record(context):
            notes = _notes(record[1].removeprefix(each.help or ""))
            name = record[0].partition(" <list")[0]  # Typer adds the Python type.
            rows[each.param_type_name].append((name, sentences(_worded(each.help), *notes)))
    options = [*rows["option"], *language.help_rows(), ("--help", t("Show this help."))]
    inner = getattr(command, "commands", {}).items()
    console = Console(file=(written := StringIO()), width=width, color_system=None)
    parts: list[RenderableType] = [Prose(in_words(usage(context)))]
    parts += [Padding(Prose(in_words(_worded(p))), (1, 0, 0, 2)) for p in _paragraphs(command)]
    parts += _section(t("Arguments:"), rows["argument"])
    parts += _section(t("Options:"), options)
    parts += _section(t("Commands:"), [(name, _worded(_paragraphs(c)[0])) for name, c in inner])
    for part in parts:
        console.print(Padding(part, 0))
    return "\n".join(line.rstrip() for line in written.getvalue().splitlines())


def _paragraphs(command: Any) -> list[str]:
    return [" ".join(each.split()) for each in inspect.cleandoc(command.help).split("\n\n")]


def _worded(help_text: str | None) -> Words:
    return Message(help_text, context=CONTEXT) if help_text else ""


def _notes(added: str) -> Iterator[Words]:
    """What Typer puts after the help, as in `[default: 200; x>=1]`."""
    for note in re.findall(r"[^\[\]; ][^\[\];]*", added):
        kind, _, value = note.partition(": ")
        if kind in _NOTES:
            yield _NOTES[kind].given(value=value)
        else:
            yield t("[required]") if note == "required" else f"[{note}]"


def _section(heading: Text, rows: Sequence[tuple[str, Words]]) -> list[RenderableType]:
    table = Table.grid(Column(no_wrap=True), Column(overflow="fold"), padding=(0, 2))
    for name, words in rows:
        table.add_row(Prose(name), Prose(in_words(words)))
    return ["", Prose(in_words(heading)), Padding(table, (0, 0, 0, 2))] if rows else []
