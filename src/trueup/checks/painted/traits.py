"""The traits that each element inherits from its ancestors, computed in one pass."""

import re
from collections.abc import Iterator
from math import hypot
from typing import NamedTuple

from trueup.checks.painted.memo import once_per_capture
from trueup.core.capture import Capture, Element

_POPUP_ROLES = {"dialog", "alertdialog", "menu", "listbox", "tooltip"}
_POPUP_NAMES = re.compile(r"(?i)modal|dialog|pop-?(up|over)|drop-?down|tooltip|toast|drawer|offcanvas|cookie|consent")


class Traits(NamedTuple):
    block: int = 0
    """The element that lays out its lines."""
    fixed: int | None = None
    """The element that pins it to the screen."""
    sticky: int | None = None
    """The element that holds it at an edge while the rest scrolls."""
    popup: int | None = None
    """The dialog, menu or tooltip that it is in. Those lie over the page on purpose."""
    turned: bool = False
    """Rotated, skewed or vertical, so that its boxes are larger than what they hold."""
    scale: float = 1
    scrolled: bool = False
    """Inside a scroller, which can bring it into view."""
    face_down: bool = False
    disabled: bool = False
    decorative: bool = False
    """Marked `aria-hidden`."""


@once_per_capture
def traits(capture: Capture) -> list[Traits]:
    """Each element's inherited traits, by element index."""
    labels = _labels_of_disabled(capture)
    opened = _opened(capture)
    found: list[Traits] = []
    for element in capture.elements:
        above = Traits() if element.parent is None else found[element.parent]
        style, attributes = element.style, element.attributes
        found.append(
            Traits(
                block=above.block if style["display"] in ("inline", "contents") else element.index,
                fixed=element.index if style["position"] == "fixed" else above.fixed,
                sticky=element.index if style["position"] == "sticky" else above.sticky,
                popup=element.index if above.popup is None and _is_popup(element, opened) else above.popup,
                turned=above.turned or _is_turned(element),
                scale=above.scale * _scale(element),
                scrolled=above.scrolled or _is_scroller(element),
                face_down=above.face_down or style["backface-visibility"] == "hidden",
                disabled=above.disabled or _is_disabled(element) or element.index in labels,
                decorative=above.decorative or attributes.get("aria-hidden") == "true",
            )
        )
    return found


def lineage(capture: Capture, element: Element) -> Iterator[Element]:
    """The element, then its ancestors."""
    yield element
    yield from capture.ancestors(element)


def names_of(element: Element) -> str:
    """An element's id, classes and role description, as one string."""
    return " ".join(element.attributes.get(name, "") for name in ("id", "class", "aria-roledescription"))


def is_out_of_flow(element: Element) -> bool:
    return element.style["position"] in ("absolute", "fixed")


def _opened(capture: Capture) -> set[int | str | None]:
    """The parents of expanded controls, and the ids of what those control."""
    found: set[int | str | None] = set()
    for element in capture.elements:
        if element.attributes.get("aria-expanded") == "true":
            found.update((element.parent, *element.attributes.get("aria-controls", "").split()))
        elif element.tag == "details" and "open" in element.attributes:
            found.add(element.index)
    return found


def _is_popup(element: Element, opened: set[int | str | None]) -> bool:
    if element.tag == "dialog" or "popover" in element.attributes or element.attributes.get("role") in _POPUP_ROLES:
        return True
    if not is_out_of_flow(element):
        return False
    return bool(opened & {element.parent, element.attributes.get("id", "")} or _POPUP_NAMES.search(names_of(element)))


def _is_turned(element: Element) -> bool:
    style = element.style
    if style["writing-mode"] != "horizontal-tb" or style["rotate"] not in ("none", "0deg"):
        return True
    if element.tag == "textPath" or "rotate" in element.attributes.get("transform", ""):
        return True
    matrix = re.match(r"matrix(?:3d)?\([^,]+, ([^,]+),", style["transform"])
    return matrix is not None and abs(float(matrix[1])) > 0.02


def _is_scroller(element: Element) -> bool:
    scrolls = {element.style["overflow-x"], element.style["overflow-y"]} & {"auto", "scroll"}
    return bool(scrolls) and element.shown and element.tag not in ("html", "body")


def _scale(element: Element) -> float:
    """How much its own transform, scale and zoom stretch it from top to bottom."""
    style = element.style
    factor = float(style["zoom"])
    if style["scale"] != "none":
        factor *= abs(float(style["scale"].split()[:2][-1]))
    if style["transform"].startswith("matrix("):
        factor *= hypot(*map(float, style["transform"][7:-1].split(",")[2:4]))
    elif style["transform"].startswith("matrix3d("):
        factor *= hypot(*map(float, style["transform"][9:-1].split(",")[4:7]))
    return factor


def _is_disabled(element: Element) -> bool:
    attributes = element.attributes
    if "disabled" in attributes or "inert" in attributes or attributes.get("aria-disabled") == "true":
        return True
    return any(name in ("disabled", "is-disabled") for name in attributes.get("class", "").split())


def _labels_of_disabled(capture: Capture) -> set[int]:
    controls = [element for element in capture.elements if _is_disabled(element)]
    if not controls:
        return set()
    ids = {control.attributes["id"] for control in controls if "id" in control.attributes}
    named = {name for control in controls for name in control.attributes.get("aria-labelledby", "").split()}
    around = {one.index for control in controls for one in capture.ancestors(control) if one.tag == "label"}
    return around | {
        element.index
        for element in capture.elements
        if element.attributes.get("id") in named or element.attributes.get("for") in ids
    }
