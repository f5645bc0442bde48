"""What a Figma node states of its layout, as the REST API spells it: for its children, and for its own place."""

import re
from typing import Literal

from trueup.core.geometry import Box
from trueup.core.scene import Anchor, AutoLayout, GridArea, LayerPlacement, Sizing
from trueup.designs.layers.guards import Json, number, words

_DIRECTIONS: dict[str, Literal["row", "column", "grid"]] = {"HORIZONTAL": "row", "VERTICAL": "column", "GRID": "grid"}
_JUSTIFY: dict[str, Literal["center", "end", "space-between"]] = {
    "CENTER": "center",
    "MAX": "end",
    "SPACE_BETWEEN": "space-between",
    "SPACE_EVENLY": "space-between",  # What a `.fig` file calls the same setting.
}
_ALIGN: dict[str, Literal["start", "center", "end"]] = {"MIN": "start", "CENTER": "center", "MAX": "end"}
_SIZINGS: dict[str, Sizing] = {"FIXED": "fixed", "HUG": "hug", "FILL": "fill"}
_ANCHORS: dict[str, Anchor] = {
    "RIGHT": "end",
    "BOTTOM": "end",
    "CENTER": "center",
    "LEFT_RIGHT": "stretch",
    "TOP_BOTTOM": "stretch",
    "SCALE": "scale",
}
_SIZE = r"(?:[\d.]{1,20}(?:px|fr|%)?|auto|(?:min|max)-content)"
_TRACK = rf"(?:minmax\({_SIZE}, ?{_SIZE}\)|fit-content\({_SIZE}\)|{_SIZE})"
_TRACKS = re.compile(rf"(?:(?:repeat\(\d{{1,4}}, ?{_TRACK}\)|{_TRACK})(?: |$))+")
"""A template goes into a style sheet, so nothing but tracks may pass."""


def layout_of(node: Json) -> AutoLayout | None:
    if not (direction := _DIRECTIONS.get(node.get("layoutMode", ""))):
        return None
    top, right, bottom, left = (number(node.get(f"padding{side}")) for side in ("Top", "Right", "Bottom", "Left"))
    if direction == "grid":
        return AutoLayout(
            direction,
            number(node.get("gridColumnGap")),
            (top, right, bottom, left),
            row_gap=number(node.get("gridRowGap")),
            columns=_template(node, "Column"),
            rows=_template(node, "Row"),
        )
    gap, wraps, across = (
        number(node.get("itemSpacing")),
        node.get("layoutWrap") == "WRAP",
        node.get("counterAxisAlignItems", ""),
    )
    return AutoLayout(
        direction,
        gap,
        (top, right, bottom, left),
        _JUSTIFY.get(node.get("primaryAxisAlignItems", ""), "start"),
        "baseline" if across == "BASELINE" else _ALIGN.get(across, "start"),
        wraps,
        number(node.get("counterAxisSpacing"), gap) if wraps else 0,
    )


def placement_of(node: Json, parent: Json, box: Box) -> LayerPlacement:
    """`box` is in the node's own space."""
    outer, constraints = _DIRECTIONS.get(parent.get("layoutMode", "")), node.get("constraints") or {}
    flows = outer is not None and node.get("layoutPositioning") != "ABSOLUTE"
    area = None
    if flows and outer == "grid":
        row, column = (int(number(node.get(f"grid{axis}AnchorIndex"))) for axis in ("Row", "Column"))
        rows, columns = (max(1, int(number(node.get(f"grid{axis}Span")))) for axis in ("Row", "Column"))
        area = GridArea(row, column, rows, columns)
    scrolling = node.get("scrollBehavior", "")
    return LayerPlacement(
        box,
        _sizing(node, outer if flows else None, "row"),
        _sizing(node, outer if flows else None, "column"),
        number(node.get("minWidth")) or None,
        number(node.get("maxWidth")) or None,
        number(node.get("minHeight")) or None,
        number(node.get("maxHeight")) or None,
        flows,
        "sticky" if scrolling == "STICKY_SCROLLS" else "fixed" if scrolling.startswith("FIXED") else "scrolls",
        (
            _ANCHORS.get(constraints.get("horizontal", ""), "start"),
            _ANCHORS.get(constraints.get("vertical", ""), "start"),
        ),
        _ALIGN.get(node.get("gridChildHorizontalAlign" if area else "layoutAlign", "")) if flows else None,
        area,
    )


def _sizing(node: Json, outer: str | None, axis: Literal["row", "column"]) -> Sizing:
    """Older replies and `.fig` files lack `layoutSizing`, which is a shorthand for the other fields here."""
    if stated := _SIZINGS.get(node.get("layoutSizingHorizontal" if axis == "row" else "layoutSizingVertical", "")):
        return stated
    if outer and (node.get("layoutGrow") if axis == _along(outer) else node.get("layoutAlign") == "STRETCH"):
        return "fill"
    if own := _DIRECTIONS.get(node.get("layoutMode", "")):
        mode = node.get("primaryAxisSizingMode" if axis == _along(own) else "counterAxisSizingMode")
        return "fixed" if mode == "FIXED" else "hug"
    resize = (node.get("style") or {}).get("textAutoResize")
    return "hug" if resize == "WIDTH_AND_HEIGHT" or (resize == "HEIGHT" and axis == "column") else "fixed"


def _along(direction: str) -> str:
    return "row" if direction == "grid" else direction


def _template(node: Json, axis: str) -> str:
    stated = " ".join(words(node.get(f"grid{axis}sSizing")).split())
    count = max(1, int(number(node.get(f"grid{axis}Count"))))
    return stated if _TRACKS.fullmatch(stated) else f"repeat({count}, minmax(0, 1fr))"
