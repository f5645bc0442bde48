"""Which box is painted over which text, by the painting order of CSS 2.1, appendix E."""

import math
from dataclasses import dataclass

from trueup.browser.css_values import color
from trueup.checks.painted.grid import Grid
from trueup.checks.painted.memo import once_per_capture
from trueup.core.capture import Capture, Element
from trueup.core.geometry import Box

Order = tuple[tuple[float, int, float], ...]
"""A z-index, a phase and a place in the document, for each stacking context from the root down."""

_BLOCKS, _FLOATS, _INLINES, _POSITIONED = range(4)
_FIRST = (-math.inf, 0, 0)
_REPLACED = {"img", "video", "canvas", "iframe", "embed", "object"}


@dataclass(frozen=True)
class Layers:
    surfaces: list[Order]
    texts: list[Order]
    sheets: Grid[tuple[Element, Box, float]]
    """Every element that paints its whole box, with that box and how opaque it is."""

    def over(self, element: Element, box: Box) -> list[tuple[Element, Box, float]]:
        """The surfaces that are painted over this part of an element's own text."""
        order = self.texts[element.index]
        return [
            sheet
            for sheet in self.sheets.near(box)
            if self.surfaces[sheet[0].index] > order and box.intersection(sheet[1]).area > 0
        ]

    def cover(self, element: Element, box: Box, share: float = 0.5) -> Element | None:
        """The opaque element that hides at least this share of a box of text."""
        sheets = self.over(element, box)
        return next((one for one, area, alpha in sheets if alpha > 0.9 and box.share_inside(area) >= share), None)


@once_per_capture
def layers(capture: Capture) -> Layers:
    found = Layers([], [], Grid(capture.scene.box, (256, 64)))
    contexts: list[tuple[Order, Order]] = []
    for element in capture.elements:
        context, flow = ((), ()) if element.parent is None else contexts[element.parent]
        style, index = element.style, element.index
        holder = "" if element.parent is None else capture.elements[element.parent].style["display"]
        is_item = "flex" in holder or "grid" in holder
        positioned = style["position"] != "static"
        z = float(style["z-index"]) if style["z-index"] != "auto" and (positioned or is_item) else None
        if "popover" in element.attributes or (element.tag == "dialog" and style["position"] == "fixed"):
            context, z = (), math.inf
        if z is not None or _isolates(element):
            context = flow = (*context, (z or 0, _POSITIONED, index))
            surface = (*flow, _FIRST)
        elif positioned:
            flow = (*context, (0, _POSITIONED, index))
            surface = (*flow, _FIRST)
        elif style["float"] != "none" or is_item or style["display"].startswith("inline-"):
            flow = (*flow, (0, _FLOATS if style["float"] != "none" and not is_item else _INLINES, index))
            surface = (*flow, _FIRST)
        else:
            is_inline = style["display"] == "inline" or element.tag in _REPLACED
            surface = (*flow, (0, _INLINES if is_inline else _BLOCKS, index))
        contexts.append((context, flow))
        found.surfaces.append(surface)
        found.texts.append((*flow, (0, _INLINES, index + 0.5)))
        if (alpha := _opaqueness(element)) > 0.05 and element.shown:
            found.sheets.add(element.visible_box, (element, element.visible_box, alpha))
    return found


def _isolates(element: Element) -> bool:
    style = element.style
    moved = style["transform"] != "none" or style["translate"] != "none" or style["rotate"] != "none"
    return moved or style["position"] in ("fixed", "sticky") or style["opacity"] != "1"


def _opaqueness(element: Element) -> float:
    style = element.style
    # An inline box that wraps does not fill its bounding box.
    if element.tag in ("html", "body") or (style["display"] == "inline" and element.tag not in _REPLACED):
        return 0
    if "text" in style["background-clip"] or style["mix-blend-mode"] != "normal" or style["mask-image"] != "none":
        return 0
    if style["pointer-events"] == "none" and not color(style["background-color"]).alpha:
        return 0  # Grain, confetti or a glow, laid over the page.
    if element.image == "pixels" and element.image_box and element.box.share_inside(element.image_box) > 0.9:
        return element.opacity
    if "gradient(" in style["background-image"]:
        return element.opacity * max(
            color(style["background-color"]).alpha, 0.5 if "rgba" in style["background-image"] else 1
        )
    return element.opacity * color(style["background-color"]).alpha
