"""Plant one wrong CSS declaration on one element, like the slips that people make when they build from a design."""

import random
from collections.abc import Callable
from dataclasses import dataclass, replace

from trueup.browser import css_values
from trueup.browser.source import PageSource
from trueup.core.capture import Capture, Element
from trueup.core.scene import Kind

_COLORS = ("#dc2626", "#16a34a", "#7c3aed", "#d97706", "#0891b2")


@dataclass(frozen=True)
class CssFault:
    kind: str
    element: Element
    declaration: str

    @property
    def css(self) -> str:
        return f"{self.element.selector} {{ {self.declaration} !important }}"


def with_markup(source: PageSource, markup: str) -> PageSource:
    """A local page with more markup at its end. Its files are not touched."""
    html = source.html()
    return replace(source, overlay={**source.overlay, source.entry: (html + markup).encode()})


def with_css(source: PageSource, css: str) -> PageSource:
    """A local page with more CSS. It goes in a layer, where important rules beat the page's own important rules."""
    return with_markup(source, f"<style>@layer {{ {css} }}</style>")


def _is_block(element: Element) -> bool:
    return element.style["display"] in ("block", "list-item", "flex", "grid")


def _color(element: Element, dice: random.Random) -> str:
    return f"color: {dice.choice(_COLORS)}"


def _background(element: Element, dice: random.Random) -> str:
    return f"background: {dice.choice(_COLORS)}"


def _size(element: Element, dice: random.Random) -> str:
    return f"font-size: {round(css_values.pixels(element.style['font-size']) * dice.choice((0.75, 1.25, 1.5)))}px"


def _weight(element: Element, dice: random.Random) -> str:
    return f"font-weight: {400 if float(element.style['font-weight']) >= 600 else 700}"


def _spacing(element: Element, dice: random.Random) -> str | None:
    name, side = dice.choice((("margin", 0), ("margin", 0), ("padding", 0), ("margin", 2), ("margin", 3)))
    value = css_values.sides(element.style[name])[side] + dice.choice((16, 24, 40))
    return f"{name}-{('top', 'right', 'bottom', 'left')[side]}: {value:g}px" if _is_block(element) else None


def _alignment(element: Element, dice: random.Random) -> str | None:
    others = ("left", "right") if "center" in element.style["text-align"] else ("center", "right")
    return f"text-align: {dice.choice(others)}" if element.style["display"] in ("block", "list-item") else None


def _removal(element: Element, dice: random.Random) -> str:
    return "display: none"


KINDS: dict[str, Callable[[Element, random.Random], str | None]] = {
    "color": _color,
    "background": _background,
    "size": _size,
    "weight": _weight,
    "spacing": _spacing,
    "alignment": _alignment,
    "removal": _removal,
}


def pick_fault(capture: Capture, kind: str, dice: random.Random) -> CssFault | None:
    """A fault on an element that shows text of its own, or for "background" a box; None if there is none."""
    if kind == "background":
        shown = {node.selector for node in capture.scene.nodes(Kind.SURFACE) if node.fill and node.box.area > 600}
    else:
        runs = (run for node in capture.scene.nodes(Kind.TEXT) if node.text for run in node.text.runs)
        shown = {run.selector for run in runs if sum(map(str.isalnum, run.text)) >= 4}
    elements = [one for one in capture.elements if one.selector in shown and ">>>" not in one.selector]
    dice.shuffle(elements)
    for element in elements:
        if element.tag not in ("html", "body") and (declaration := KINDS[kind](element, dice)):
            return CssFault(kind, element, declaration)
    return None
