"""One move of a record: who made it, the action, and the result that it claims."""

import re

from battleship.board.notation import BETWEEN, SQUARE, plain
from battleship.game.record.lines import PLAYERS, Line, Players
from battleship.game.record.results import agrees, write_result
from battleship.game.referee import Game
from battleship.mechanics import Report
from battleship.text import listed, quote, t
from battleship.text.refusal import Refusal
from battleship.text.typed import one_line

_MAX_LINE = 8000
_NUMBER = re.compile(r"(?i)(?:(?:turn|move) )?\d+ ?[.):,]+ ?|\d+ (?=\w\w)|[-*•] ")
_SHOT = rf"(?:[^\W\d]{{2}}[^\d:]{{0,40}}: ?)?{SQUARE}\W*+(?:hit|miss|sunk)"
_TWO_SHOTS = re.compile(rf"(?i)({_SHOT})[ ,;/]++({_SHOT}\W*)")
"""A round to a line, as in chess."""
_TOLD_AS_A_STORY = re.compile(
    r"(?i)^(?:(resign)(?:s|ed)|(?:fire[sd]|shoots|bombs|bombed)(?: at)?)\b"
)
_ARROW = re.compile(r"(?<![-‐‑‒–—―−=~])[-‐‑‒–—―−=~]++ ?>++|[→⇒⟶⟹➔➜➝➞➡⇨]\ufe0f?")
_ANSWER = re.compile(r"(?:(?<=[?)])|[-–—=:,(])\s*\(?(yes|no)[.!)]*$", re.IGNORECASE)
_SQUARES = re.compile(rf"{SQUARE}(?>(?:{BETWEEN}{SQUARE}(?![^\W_]))*)(?![^\W_])")
_FAR_END = re.compile(rf"(?>{_SQUARES.pattern})(?![ :]*\w)")
"""What follows the arrow in `carpet A1 → A5`, which is no result."""


def write_move(report: Report) -> str:
    told = report.to_dict()
    move = f"{PLAYERS[report.player]}: {told['action']}"
    if result := write_result(told):
        move += f" -> {result}"
    return f"{move}  # {told['reading']}" if "reading" in told else move


def replay_move(game: Game, line: Line, players: Players) -> None:
    """Play the line, and refuse it unless the result that it gives, if any, is the referee's."""
    if len(line.text) > _MAX_LINE:
        raise line.refusal(t("That is too long to be a move."))
    text = one_line(line.text)
    if text.startswith("|"):
        text = one_line(text.replace("|", " "))
    if number := _NUMBER.match(text):
        text = text[number.end() :]
    both = None if _verb(game, text) else _TWO_SHOTS.fullmatch(text)
    for move in both.groups() if both else [text]:
        _replay(game, line._replace(text=move), players)


def _replay(game: Game, line: Line, players: Players) -> None:
    with line.blamed():
        player, text = _mover(game, line.text, players)
        if not _verb(game, text):
            text = _TOLD_AS_A_STORY.sub(r"\1", text).strip()
        action, result = _action_and_result(game, text)
        told = game.replay(action, player).to_dict()
        honest = not re.search(r"\w", result) or agrees(result, told)
    if not honest:
        truth = write_result(told) or t("nothing")
        typed = quote(result.strip(" -–—=:,"), 80)
        raise line.refusal(
            t("It says {typed}, but the referee says “{truth}”.", typed=typed, truth=truth)
        )


def _mover(game: Game, text: str, players: Players) -> tuple[int | None, str]:
    """The player named before the move, if one is, and the move."""
    for gap in re.finditer(" ?: ?", text[:100]):
        if (player := players.find(text[: gap.start()])) is not None:
            return player, text[gap.end() :]
    if _verb(game, text):
        return None, text
    for gap in reversed(list(re.finditer(r", ?| (?:[-–—>] )?", text[:100]))):
        if (player := players.find(text[: gap.start()])) is not None:
            return player, text[gap.end() :]
    name, colon, move = (part.strip() for part in text.partition(":"))
    if not (colon and move and re.match(r"[^\W\d]{2}", name)) or _SQUARES.search(plain(name)):
        return None, text
    # On paper, a name's first move is all that says whose it is. Two may also share a name.
    if players.names[game.turn].casefold() not in ("", name.casefold()):
        known = [own or word for own, word in zip(players.names, PLAYERS, strict=True)]
        raise Refusal(
            "bad-record",
            t("{name} is not a player. They are {known}.", name=quote(name), known=listed(known)),
        )
    players.names[game.turn] = players.names[game.turn] or name
    return None, move


def _verb(game: Game, text: str) -> str:
    """The name of the action that the text starts with: a weapon may be called `ask-me`."""
    names = sorted((*game.rules.uses, "ask", "intel"), key=len, reverse=True)
    lower = text.lower()
    return next((n for n in names if lower.startswith(n) and not lower[len(n) :][:1].isalnum()), "")


def _action_and_result(game: Game, text: str) -> tuple[str, str]:
    verb = _verb(game, text)
    if verb == "ask":
        # It has no result, and its text is the player's own, arrows and all.
        return text, ""
    text = text.partition("#")[0].strip()
    arrows = list(_ARROW.finditer(text))
    if verb == "intel":
        if arrows and len(text[arrows[-1].end() :].split()) < 2:
            return text[: arrows[-1].start()], text[arrows[-1].end() :]
        answer = _ANSWER.search(text)
        return (text[: answer.start()], answer[1]) if answer else (text, "")
    for arrow in arrows[:2]:
        if not _FAR_END.match(plain(text[arrow.end() :])):
            return text[: arrow.start()], text[arrow.end() :]
    aimed = plain(text[len(verb) :])
    squares = _SQUARES.search(aimed)
    if not squares or squares.end() == len(aimed):
        return text, ""
    return f"{text[: len(verb)]} {aimed[: squares.end()]}".strip(), aimed[squares.end() :]
