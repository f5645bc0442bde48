"""The SVG shapes that CSS can paint, from what the browser says of them."""

import math
from typing import Any

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Gradient, Kind, Node
from trueup.core.transforms import stroked


def color(css: str, opacity: float) -> Color | None:
    parsed = Color.parse(css)
    return parsed and parsed._replace(alpha=round(parsed.alpha * opacity, 3))


def surface(mark: dict[str, Any], clip: Box) -> Node | None:
    """None for a shape that has to stay a drawing."""
    (fill_paint, fill_opacity), (stroke_paint, stroke_opacity) = mark["fill"], mark["stroke"]
    if not mark["plain"] or mark["tag"] not in ("rect", "circle", "ellipse", "line"):
        return None
    box, pen = Box.from_edges(*mark["box"]), mark["pen"] if stroke_paint else 0
    stroke = color(stroke_paint, stroke_opacity * mark["opacity"]) if isinstance(stroke_paint, str) else None
    if pen and not stroke:
        return None
    if mark["tag"] == "line":
        if box.width > 0.01 and box.height > 0.01:
            return None
        return Node(Kind.SURFACE, stroked(box, pen).intersection(clip), fill=stroke)
    fill: Color | Gradient | None = None
    if isinstance(fill_paint, dict):
        fill = _gradient(fill_paint, box, fill_opacity * mark["opacity"])
    elif fill_paint:
        fill = color(fill_paint, fill_opacity * mark["opacity"])
    across, down = mark["radii"]
    radius = min(across, box.width / 2, box.height / 2) + pen / 2 if across else 0
    box = box.grown(pen / 2)
    is_cut = box.share_inside(clip.grown(1)) < 0.999 and bool(radius or pen or isinstance(fill, Gradient))
    if (fill_paint and not fill) or abs(across - down) > 0.5 or is_cut:
        return None
    border = Border(stroke, (pen,) * 4) if stroke and pen else None
    return Node(Kind.SURFACE, box.intersection(clip), name=mark["name"], fill=fill, border=border, radius=(radius,) * 4)


def _gradient(paint: dict[str, Any], box: Box, opacity: float) -> Gradient | None:
    """SVG runs a gradient between two points. CSS runs it at an angle through the middle, from corner to corner."""
    (x, y), (end_x, end_y) = paint["from"], paint["to"]
    across, down = (box.width, box.height) if paint["relative"] else (1, 1)
    length = (end_x - x) ** 2 + (end_y - y) ** 2
    if not length or not box.area:
        return None
    # How fast the offset grows for each pixel to the right and down.
    dx, dy = (end_x - x) / length / across, (end_y - y) / length / down
    middle = (box.width / 2 - x * across) * dx + (box.height / 2 - y * down) * dy
    span = abs(box.width * dx) + abs(box.height * dy)
    stops = [(0.5 + (offset - middle) / span, color(css, alpha * opacity)) for offset, css, alpha in paint["stops"]]
    usable = tuple((round(min(1, max(0, at)), 4), shade) for at, shade in stops if shade and -0.02 < at < 1.02)
    return (
        Gradient(usable, round(math.degrees(math.atan2(dx, -dy)) % 360, 2)) if len(usable) == len(stops) > 1 else None
    )
