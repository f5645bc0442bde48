"""Giving an element what its block was marked with, and making one element of a box and its only text."""

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import FIELD_TAGS, Tag

FLOW_PROPERTIES = (
    "display",
    "flex-direction",
    "align-items",
    "justify-content",
    "row-gap",
    "column-gap",
    "grid-template-columns",
)


def collapsed(element: Tag) -> Tag:
    """A box around nothing but one text is one element."""
    only = element.elements[0] if len(element.children) == 1 else None
    if only is None or not (only.is_text or only.tag in FIELD_TAGS) or element.tag in ("body", "dialog"):
        return element
    placed = any(
        name.startswith(("margin", "padding", "border", "background")) or name.endswith("width") for name in only.style
    )
    cell = element.role in ("cell", "column-head")
    if only.tag in FIELD_TAGS and only.is_text and element.role == "field":
        only.style = {name: value for name, value in only.style.items() if not name.startswith("margin")}
        only.variants, placed = {}, False
    if placed or (only.tag != "p" and (element.tag != "div" or cell)) or (only.attributes and element.attributes):
        return element
    if element.style.get("flex-direction") == "column" and element.style.get("justify-content") == "center":
        element.style["align-content"] = "center"
    element.style = {name: value for name, value in element.style.items() if name not in FLOW_PROPERTIES} | only.style
    for name, style in only.variants.items():
        element.when(name).update(style)
    element.children, element.attributes = only.children, element.attributes | only.attributes
    if element.tag == "div":
        element.tag = only.tag
        element.role = only.role if only.tag != "p" else element.role
    return element


def finished(element: Tag, block: Block) -> Tag:
    element.attributes = block.attributes | element.attributes
    for name, style in block.variants.items():
        (element.when(name) if name else element.style).update(style)
    return element
