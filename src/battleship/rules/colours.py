"""The colours in which a weapon's attacks can be outlined."""

import re

COLOURS = {
    "pink": "#e0409a",
    "blue": "#2467e0",
    "violet": "#8a4be0",
    "orange": "#e07410",
    "green": "#23964a",
    "red": "#d9332b",
    "teal": "#0e9494",
    "brown": "#96602f",
    "gold": "#b88a00",
    "grey": "#787f87",
    "lime": "#69a110",
    "cyan": "#109fc7",
    "purple": "#9a2fb5",
    "magenta": "#cf27cf",
    "yellow": "#c4a600",
    "indigo": "#5650d1",
    "navy": "#2f4b99",
    "crimson": "#c21f45",
    "maroon": "#99333f",
    "olive": "#7d8021",
    "turquoise": "#12a693",
    "silver": "#939aa3",
    "black": "#33383d",
    "white": "#b5b9bd",
}
"""Each name's ink, toned so that it shows on pale paper and on charcoal alike."""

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
