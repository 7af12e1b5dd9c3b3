"""Commands that speak the reader's language, in their help and of mistakes on the line."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import typer
from typer.core import TyperCommand, TyperGroup

from battleship.cli.language import take_language
from battleship.stdio import warn
from battleship.text import Words, did_you_mean, lines, sentences, t

# Typer exports no name for the parent of all such errors.
_MISTAKE: Any = typer.BadParameter.__base__
_INVALID = "Invalid value for '(?P<name>.+?)': "
_TYPER_SAYS = {
    r"No such command '(?P<name>.*?)'\.": t("There is no command {name}."),
    r"No such option:? '?(?P<name>[^\s']+)": t("There is no option {name}."),
    r"Missing (?:argument|option) '(?P<name>.+?)'": t("The command needs {name}."),
    r"Option '(?P<name>.+?)' requires an argument": t("{name} needs a value."),
    r"Option '(?P<name>.+?)' does not take a value": t("{name} takes no value."),
    r"Got unexpected extra argument\S* \((?P<text>.*)\)": t("This is more than it takes: {text}"),
    _INVALID + ".*valid integer": t("{name} takes a whole number."),
    _INVALID + ".*valid (?:number|float)": t("{name} takes a number."),
    _INVALID + r".*less than or equal to (?P<most>\S+)": t("{name} can be at most {most}."),
    _INVALID + r".*greater than or equal to (?P<least>\S+)": t("{name} must be at least {least}."),
    _INVALID + r".*is not one of (?P<all>.*)\.": t("{name} takes one of these: {all}."),
}


class Misuse(typer.BadParameter):
    """Options that are each well formed, but cannot be obeyed."""

    def __init__(self, words: Words) -> None:
        super().__init__(str(words))
        self.words = words


class Command(TyperCommand):
    def get_help(self, ctx: Any) -> str:
        return _help(ctx)


class Group(TyperGroup):
    def get_help(self, ctx: Any) -> str:
        return _help(ctx)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _telling_mistakes(ctx):
            return super().parse_args(ctx, take_language(args))

    def invoke(self, ctx: Any) -> Any:
        with _telling_mistakes(ctx):
            return super().invoke(ctx)


def _help(context: Any) -> str:
    from battleship.cli.help import page  # Rich is slow to import.

    return page(context, context.make_formatter().width)


@contextmanager
def _telling_mistakes(outer: Any) -> Iterator[None]:
    try:
        yield
    except _MISTAKE as mistake:
        context = mistake.ctx or outer
        advice = t("For help: {command}", command=f"{context.command_path} --help")
        warn(lines([_worded(mistake, context), advice]))
        raise typer.Exit(mistake.exit_code) from None


def _worded(mistake: Any, context: Any) -> Words:
    """Typer's English is kept where it is not known here."""
    if isinstance(mistake, Misuse):
        return mistake.words
    said = str(mistake.format_message())
    for pattern, message in _TYPER_SAYS.items():
        if found := re.match(pattern, said):
            flags = [flag for each in context.command.params for flag in each.opts]
            known = [*flags, "--language", *getattr(context.command, "commands", ())]
            hint = did_you_mean(found["name"], known) if said.startswith("No such") else None
            return sentences(message.given(**found.groupdict()), hint)
    return said
