"""The colours in which a weapon's attacks can be outlined."""

import re

from battleship.text import Words, tc

_PALETTE = {
    "pink": ("#e0409a", tc("colour", "pink")),
    "blue": ("#2467e0", tc("colour", "blue")),
    "violet": ("#8a4be0", tc("colour", "violet")),
    "orange": ("#e07410", tc("colour", "orange")),
    "green": ("#23964a", tc("colour", "green")),
    "red": ("#d9332b", tc("colour", "red")),
    "teal": ("#0e9494", tc("colour", "teal")),
    "brown": ("#96602f", tc("colour", "brown")),
    "gold": ("#b88a00", tc("colour", "gold")),
    "grey": ("#787f87", tc("colour", "grey")),
    "lime": ("#69a110", tc("colour", "lime")),
    "cyan": ("#109fc7", tc("colour", "cyan")),
    "purple": ("#9a2fb5", tc("colour", "purple")),
    "magenta": ("#cf27cf", tc("colour", "magenta")),
    "yellow": ("#c4a600", tc("colour", "yellow")),
    "indigo": ("#5650d1", tc("colour", "indigo")),
    "navy": ("#2f4b99", tc("colour", "navy")),
    "crimson": ("#c21f45", tc("colour", "crimson")),
    "maroon": ("#99333f", tc("colour", "maroon")),
    "olive": ("#7d8021", tc("colour", "olive")),
    "turquoise": ("#12a693", tc("colour", "turquoise")),
    "silver": ("#939aa3", tc("colour", "silver")),
    "black": ("#33383d", tc("colour", "black")),
    "white": ("#b5b9bd", tc("colour", "white")),
}
"""Each name's ink, toned so that it shows on pale paper and on charcoal alike."""
COLOURS = {name: ink for name, (ink, _) in _PALETTE.items()}

_HEX = re.compile(r"#[0-9a-f]{6}")


def read_colour(text: str) -> str | None:
    """A colour's name or `#rrggbb`, in its one spelling; None for anything else."""
    colour = text.strip().lower().replace("gray", "grey")
    if re.fullmatch(r"#[0-9a-f]{3}", colour):
        colour = "#" + "".join(digit * 2 for digit in colour[1:])
    return colour if colour in COLOURS or _HEX.fullmatch(colour) else None


def ink(colour: str) -> str:
    """`#rrggbb` for a colour that `read_colour` gave."""
    return COLOURS.get(colour, colour)


def colour_name(colour: str) -> Words | None:
    """None for a colour given by its digits."""
    return _PALETTE[colour][1] if colour in _PALETTE else None
