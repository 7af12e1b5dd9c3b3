"""Text for Rich, which by itself ends a line only at a space."""

from typing import Any

from rich.cells import cell_len
from rich.console import Console
from rich.containers import Lines
from rich.text import Text

from battleship.text.line_breaks import broken, is_unspaced


class Prose(Text):
    """In one style. It is never read as markup."""

    def wrap(self, console: Console, width: int, **options: Any) -> Lines:
        if not is_unspaced(self.plain):
            return super().wrap(console, width, **options)
        lines = (line for part in self.plain.split("\n") for line in broken(part, width, cell_len))
        return Text("\n".join(lines), self.style).wrap(console, width, **options)
