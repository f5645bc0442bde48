"""What a Sketch layer states of its layout: for its children, and for its own place."""

from typing import Literal

from trueup.core.geometry import Box
from trueup.core.scene import Anchor, AutoLayout, Justify, LayerPlacement, Sizing
from trueup.designs.layers.guards import Json, number

_ALIGN: dict[int, Literal["start", "center", "end"]] = {0: "start", 1: "center", 2: "end"}
_JUSTIFY: dict[int, Justify] = {1: "center", 2: "end", 3: "space-between", 4: "space-around", 5: "space-evenly"}
_SIZINGS: dict[int, Sizing] = {1: "hug", 2: "fill"}
_RELATIVE = 3
_START, _SIZE, _END = 1, 2, 4
"""The bits of one axis's pins."""


def layout_of(given: Json) -> AutoLayout | None:
    stack = given.get("groupLayout") or {}
    if stack.get("_class") != "MSImmutableFlexGroupLayout":
        return None
    top, right, bottom, left = (number(given.get(f"{side}Padding")) for side in ("top", "right", "bottom", "left"))
    gap, wraps = number(stack.get("allGuttersGap")), bool(stack.get("wrappingEnabled"))
    return AutoLayout(
        "column" if stack.get("flexDirection") == 1 else "row",
        gap,
        (top, right, bottom, left),
        _JUSTIFY.get(stack.get("justifyContent", 0), "start"),
        _ALIGN.get(stack.get("alignItems", 0), "start"),
        wraps,
        number(stack.get("crossAxisGutterGap"), gap) if wraps else 0,
    )


def placement_of(given: Json, box: Box, *, in_stack: bool) -> LayerPlacement:
    """`box` is in the layer's own space."""
    item = given.get("flexItem") or {}
    flows = in_stack and not item.get("ignoreLayout")
    text = given.get("textBehaviour", 0) if given["_class"] == "text" else None
    return LayerPlacement(
        box,
        _SIZINGS.get(given.get("horizontalSizing", 0), "hug" if text == 0 else "fixed"),
        _SIZINGS.get(given.get("verticalSizing", 0), "hug" if text in (0, 1) else "fixed"),
        flows=flows,
        scrolling="fixed" if given.get("isFixedToViewport") else "scrolls",
        anchors=(_anchor(given, "horizontal"), _anchor(given, "vertical")),
        align=_ALIGN.get(item.get("alignSelf", -1)) if flows else None,
    )


def _anchor(given: Json, axis: str) -> Anchor:
    if f"{axis}Pins" in given:
        pins = int(given[f"{axis}Pins"]) | (0 if given.get(f"{axis}Sizing") == _RELATIVE else _SIZE)
    else:
        # Before 2025, a bit was set for what is free: right, width, left, bottom, height and top, from the lowest.
        held = ~int(given.get("resizingConstraint", 63)) >> (0 if axis == "horizontal" else 3)
        pins = (_END if held & 1 else 0) | (held & _SIZE) | (_START if held & 4 else 0)
    if pins & _START:
        return "stretch" if pins & _END else "start"
    return "end" if pins & _END else "center" if pins & _SIZE else "scale"
