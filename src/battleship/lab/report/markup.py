"""HTML and SVG built as trees, so that text can only ever be text."""

from html import escape
from typing import NamedTuple

from battleship.text import Language, Words, render


class Tag(NamedTuple):
    name: str
    content: "tuple[Tag | Words, ...]"
    attributes: dict[str, object]


def tag(name: str, /, *content: Tag | Words, **attributes: object) -> Tag:
    """`class_` is written `class`, and `aria_label` is written `aria-label`."""
    return Tag(name, content, {k.rstrip("_").replace("_", "-"): v for k, v in attributes.items()})


def written(part: Tag | Words, language: Language) -> str:
    if not isinstance(part, Tag):
        return escape(render(part, language), quote=False)
    values = {key: escape(render(value, language)) for key, value in part.attributes.items()}
    attributes = "".join(f' {key}="{value}"' for key, value in values.items())
    content = "".join(written(each, language) for each in part.content)
    return f"<{part.name}{attributes}>{content}</{part.name}>"
