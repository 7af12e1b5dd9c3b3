"""A fleet drawn as a grid of characters, with or without its headings and ruled lines."""

import re
import unicodedata
from collections import Counter, defaultdict
from string import ascii_lowercase

from battleship.board.fleet_notation.typed import TypedFleet, bad_fleet
from battleship.board.fleet_notation.written import in_line
from battleship.board.notation import RUSSIAN_COLUMNS
from battleship.board.squares import (
    MAX_SIDE,
    Squares,
    around,
    beside,
    first,
    groups,
    names,
    square_at,
)
from battleship.text import listed, t

_WATER = frozenset(".·•∙~≈-–—_0░□☐▫◻⬜🟦🌊")
_NUMBERS = [str(number) for number in range(1, MAX_SIDE + 1)]
_HEADINGS = (list(ascii_lowercase), list(RUSSIAN_COLUMNS), _NUMBERS, ["0", *_NUMBERS])
_WALL = re.compile(r"[|│┃║\t,;]")
_RULED = re.compile(r"(?=.*[-=─-╿]{3})(?=.*[+|=─-╿])[-+|=:\s─-╿]*|\s*```.*")
_LABEL = re.compile(r"\s*[|│┃║]?\s*(\d\d?(?!\d)|[a-zа-я](?![a-zа-я]))[:)]?")
_UNSEEN = str.maketrans(dict.fromkeys("\ufe0e\ufe0f\ufeff\u200b"))


def read_drawing(lines: list[str], fleet: TypedFleet) -> list[str]:
    """Add to the fleet what the lines draw, and give back those that are no part of a drawing."""
    texts = {number: _plain(line) for number, line in enumerate(lines) if line.strip(" ")}
    unruled = {n: text for n, text in texts.items() if not _RULED.fullmatch(text)}
    drawn = [n for n, text in unruled.items() if _is_row(text) and not _is_heading(text)]
    if len(drawn) < 2:
        return lines
    if any("-" in texts[number] for number in drawn):
        # Where dashes are water, `|-----|` is an empty row.
        unruled |= {n: text for n, text in texts.items() if re.fullmatch(r" *\|-+\| *", text)}
        drawn = [n for n in sorted(unruled) if n in drawn or _RULED.fullmatch(texts[n])]
    span = range(drawn[0], drawn[-1] + 1)
    marks = _marks(*_cells([unruled[number] for number in span if number in unruled]))
    only_mark = sum(squares.bit_count() > 1 for squares in marks.values()) < 2
    for mark, squares in marks.items():
        _add(fleet, mark, squares, only_mark=only_mark)
    fleet.ships.sort(key=lambda ship: first(ship[0]))
    return [text for n, text in unruled.items() if n not in span and not _is_heading(text)]


def is_drawn(line: str) -> bool:
    """Whether one line could be a part of a drawing."""
    text = _plain(line)
    if "\n" in text or (text.isalpha() and len(text) < 4):
        return False
    return bool(_RULED.fullmatch(text)) or _is_heading(text) or _is_row(text)


def _plain(line: str) -> str:
    return unicodedata.normalize("NFKC", line).lower().translate(_UNSEEN)


def _counts_up(labels: list[str]) -> bool:
    return len(labels) > 1 and any(labels == heading[: len(labels)] for heading in _HEADINGS)


def _is_heading(text: str) -> bool:
    spaced = re.findall(r"\w+", text)
    unmarked = not _WATER.intersection(text.replace("0", ""))
    return unmarked and (_counts_up(spaced) or _counts_up(list("".join(spaced))))


def _is_row(text: str) -> bool:
    """Whether it is marks, which repeat, rather than words or squares."""
    label = found[1] if (found := _LABEL.match(text)) else ""
    marks = text[found.end() if found else 0 :].replace(" ", "")
    if label.isdigit():
        marks = re.sub(rf"(?<=\D){label}\|?$", "", marks)
    letters = set(filter(str.isalpha, marks))
    if re.search("[1-9]", marks) and (letters or (label.isalpha() and len(marks) < 5)):
        return False
    if len(marks) + label.isalpha() < 2 + label.isdigit() or marks.endswith(":"):
        return False
    repeats = len(letters) < 3 or bool(re.search(r"(\w)\1\1", marks))
    watery = sum(mark in _WATER for mark in marks) > 1
    return repeats or watery or not re.search(r"[^\W\d_]{3}", text)


def _cells(texts: list[str]) -> tuple[list[list[str]], bool]:
    """Each row's marks without its label, and whether the labels are letters."""
    labels = [label[1] if (label := _LABEL.match(text)) else "" for text in texts]
    labelled = _counts_up(labels)
    if labelled:
        texts = [_LABEL.sub("", text, count=1) for text in texts]
        if all(text.rstrip(" |").endswith(n) for text, n in zip(texts, labels, strict=True)):
            texts = [text.rpartition(n)[0] for text, n in zip(texts, labels, strict=True)]
    cells = [_split(text, labelled=labelled) for text in texts]
    width = Counter(map(len, cells)).most_common(1)[0][0]
    for number, row in enumerate(cells, 1):
        if len(row) != width:
            raise bad_fleet(
                t(
                    "The drawing’s rows differ in length: row {row} has {found}, and others have "
                    "{width}. Give every square one mark, such as X for a ship and . for water.",
                    row=number,
                    found=len(row),
                    width=width,
                )
            )
    if max(width, len(cells)) > MAX_SIDE:
        raise bad_fleet(t("The drawing is larger than any board."))
    return cells, labelled and labels[0].isalpha()


def _split(text: str, *, labelled: bool) -> list[str]:
    text = re.sub(r"[\[\]\"']", "", text).strip(" ")
    cells = [cell.strip() for cell in _WALL.split(text)]
    if len(cells) > 2 and all(len(cell) < 2 for cell in cells):
        framed = text[-1] in "|│┃║"
        return cells[labelled or framed : -1 if framed else None]
    return [mark for mark in _WALL.sub("", text) if not mark.isspace()]


def _marks(cells: list[list[str]], lettered_rows: bool) -> dict[str, Squares]:
    """Where each mark but the water's stands. A square keeps its name if rows have the letters."""
    marks: dict[str, Squares] = defaultdict(int)
    for y, row in enumerate(cells):
        for x, mark in enumerate(row):
            marks[mark] |= 1 << (square_at(y, x) if lettered_rows else square_at(x, y))
    commonest = max(marks, key=lambda mark: marks[mark].bit_count())
    water = marks.keys() & {"", *_WATER} or {commonest}
    return {mark: squares for mark, squares in marks.items() if mark not in water}


def _add(fleet: TypedFleet, mark: str, squares: Squares, *, only_mark: bool) -> None:
    expected = fleet.expected
    piece = next((piece for piece in expected.pieces if piece[0] == mark), None)
    # Only a ship with a mark of its own can be followed across a corner.
    spread = around if expected.shaped and not only_mark else beside
    for blot in sorted(groups(squares, squares, spread)):
        if piece and blot.bit_count() == 1:
            fleet.place(piece, first(blot))
        elif expected.shaped or in_line(blot):
            fleet.ships.append((blot, mark if mark.isalpha() and not only_mark else None))
        else:
            raise bad_fleet(
                t(
                    "In the drawing, {squares} touch, so it does not show where one ship ends. "
                    "Draw each of those ships with a letter of its own.",
                    squares=listed(names(blot)[:12]),
                )
            )
