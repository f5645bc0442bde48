"""The viewport through which a person sees the page, which is less than a full-page screenshot shows."""

from typing import Literal

from trueup.core.capture import Capture, Element
from trueup.core.geometry import Box


def first_screen(capture: Capture) -> Box:
    """The window in which the page was captured, which for an app shell is as tall as its content."""
    return Box(0, 0, capture.viewport.width, capture.window_height or capture.viewport.height)


def fills_the_screen(capture: Capture, element: Element) -> bool:
    """Whether a fixed element covers nearly all of the screen, however far the page is scrolled."""
    return (
        element.style["position"] == "fixed" and element.shown and first_screen(capture).share_inside(element.box) > 0.9
    )


def can_scroll(capture: Capture, axis: Literal["x", "y"]) -> bool:
    """Whether the viewport's overflow allows scrolling on this axis.

    It is taken from the root, or else from the body.
    """
    roots = [one.style[f"overflow-{axis}"] for one in capture.elements[:2] if one.tag in ("html", "body")]
    return next((value for value in roots if value != "visible"), "auto") not in ("hidden", "clip")


def is_right_to_left(capture: Capture) -> bool:
    """Whether the page runs from right to left, and so overflows to the left."""
    return any(one.style["direction"] == "rtl" for one in capture.elements[:2])
