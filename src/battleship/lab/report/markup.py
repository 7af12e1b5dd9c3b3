"""HTML and SVG built as trees, so that text can only ever be text."""

from html import escape
from typing import NamedTuple

from battleship.text import Words, render


class Tag(NamedTuple):
    name: str
    content: "tuple[Tag | Words, ...]"
    attributes: dict[str, object]


def tag(name: str, /, *content: Tag | Words, **attributes: object) -> Tag:
    """`class_` is written `class`, and `aria_label` is written `aria-label`."""
    return Tag(name, content, {k.rstrip("_").replace("_", "-"): v for k, v in attributes.items()})


def written(part: Tag | Words) -> str:
    if not isinstance(part, Tag):
        return escape(render(part), quote=False)
    attributes = "".join(f' {k}="{escape(render(v))}"' for k, v in part.attributes.items())
    return f"<{part.name}{attributes}>{''.join(map(written, part.content))}</{part.name}>"
