"""HTML and SVG built as trees, so that text can only ever be text."""

from xml.etree.ElementTree import Element, tostring


def tag(name: str, /, *content: Element | str, **attributes: object) -> Element:
    """`class_` is written `class`, and `aria_label` is written `aria-label`."""
    named = {key.rstrip("_").replace("_", "-"): str(value) for key, value in attributes.items()}
    element = Element(name, named)
    for part in content:
        if not isinstance(part, str):
            element.append(part)
        elif len(element):
            element[-1].tail = (element[-1].tail or "") + part
        else:
            element.text = (element.text or "") + part
    return element


def written(element: Element) -> str:
    return tostring(element, encoding="unicode", short_empty_elements=False)
