"""A paragraph with all its type inline."""

import re
from collections.abc import Callable

from trueup.builder.css.inline import text_element
from trueup.builder.email.colors import EmailTheme, Paper
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.builder.markup import PHONE, Tag
from trueup.core.color import Color
from trueup.core.scene import Node

INSTALLED = {
    "Arimo": "Arial, Helvetica, sans-serif",
    "Tinos": "'Times New Roman', Times, serif",
    "Cousine": "'Courier New', Courier, monospace",
    "Gelasio": "Georgia, serif",
}
"""Families with the very widths of a font that readers have, and so need no font file."""
_FALLBACKS = {"serif": "Georgia, serif", "monospace": "'Courier New', monospace"}
_INITIAL = {"font-style": "normal", "letter-spacing": "0", "text-decoration": "none"}
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")


def text_tag(
    block: Block, paragraph: Paragraph, href: str | None, paper: Paper, theme: EmailTheme, source: Callable[[Node], str]
) -> Tag:
    """With `href`, the whole of it is a link."""
    made = text_element(Block(block.box, block.node, paragraph, tag=block.tag), paragraph, source)
    made.tag = block.tag if block.tag in _HEADINGS else "p"
    for element in made.walk():
        style = element.style
        if element.tag == "img":
            element.style = {"vertical-align": "middle"}
        if "font-family" in style:
            name, generic = re.findall(r'"(.*)", (.*)', style["font-family"])[0]
            style["font-family"] = INSTALLED.get(name) or f"'{name}', {_FALLBACKS.get(generic, 'Arial, sans-serif')}"
        if "text-decoration-line" in style or element.tag == "a":
            style["text-decoration"] = style.pop("text-decoration-line", "none")
        if element is not made:
            style.pop("line-height", None)
        if color := Color.parse(style.get("color", "")) or (paragraph.style.color if element.tag == "a" else None):
            theme.paint(element, "color", theme.ink(color, block.inks.get(color), paper))
        if element.role == "wide-break":
            element.classes.append("wide-only")
        if href is not None and element.tag == "a":
            element.tag, element.attributes = "span", {}
        element.variants.pop(PHONE, None)
    if href is not None:
        link = Tag("a", children=made.children, attributes={"href": href}, classes=list(made.classes))
        link.style = {name: made.style[name] for name in ("color", "text-decoration")}
        made.children = ["", link]
    made.style = {"margin": "0"} | {name: value for name, value in made.style.items() if value != _INITIAL.get(name)}
    return made
