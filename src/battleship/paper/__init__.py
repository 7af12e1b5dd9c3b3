"""A printable sheet for playing any rules with a pencil."""

from battleship.paper.files import file_stem, save_sheet
from battleship.paper.lettering import unprintable
from battleship.paper.pages import font_advice, sheet

__all__ = ["file_stem", "font_advice", "save_sheet", "sheet", "unprintable"]
