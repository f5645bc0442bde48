"""Convert a capture's computed CSS values to the types of a Scene."""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from itertools import accumulate

import numpy as np
import tinycss2

from trueup.core.color import BLACK, Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Gradient, Shadow, TextStyle

_COLOR = r"rgba?\([^)]*\)"
_SIDES = ("top", "right", "bottom", "left")
_CORNERS = ("top-left", "top-right", "bottom-right", "bottom-left")
_DIRECTIONS = {
    "top": 0,
    "right top": 45,
    "right": 90,
    "right bottom": 135,
    "bottom": 180,
    "left bottom": 225,
    "left": 270,
    "left top": 315,
}


@lru_cache(maxsize=4096)
def color(value: str) -> Color:
    return Color.parse(value) or BLACK._replace(alpha=0)


def pixels(value: str, whole: float = 0) -> float:
    """A length in px, or a percentage of `whole`. Keywords such as `normal` are 0."""
    found = re.match(r"(-?[\d.]+(?:e[+-]?\d+)?)(px|%)", value)
    return float(found[1]) * (whole / 100 if found[2] == "%" else 1) if found else 0.0


@lru_cache(maxsize=4096)
def sides(shorthand: str) -> tuple[float, float, float, float]:
    """Top, right, bottom and left, from one to four lengths."""
    values = [pixels(part) for part in shorthand.split()] or [0]
    count = len(values)
    return values[0], values[1 % count], values[2 if count > 2 else 0], values[3 if count > 3 else 1 % count]


@lru_cache(maxsize=1024)
def families(stack: str) -> tuple[str, ...]:
    """The names in a `font-family` value."""
    names: list[list[str]] = [[]]
    for token in tinycss2.parse_component_value_list(stack):
        if token.type in ("ident", "string"):
            names[-1].append(token.value)
        elif token == ",":
            names.append([])
    return tuple(" ".join(parts) for parts in names if parts)


def text_style(style: Mapping[str, str], *, svg: bool = False) -> TextStyle:
    paint = color(style["fill"] if svg else style["-webkit-text-fill-color"])
    if "text" in style["background-clip"] and not paint.alpha and (behind := fill(style)):
        paint = behind if isinstance(behind, Color) else behind.stops[len(behind.stops) // 2][1]
    return TextStyle(
        size=pixels(style["font-size"]),
        color=paint,
        family=style["font-family"].split(",")[0].strip("'\" "),
        weight=round(float(style["font-weight"])),
        italic=style["font-style"] != "normal",
        letter_spacing=pixels(style["letter-spacing"]),
        underline="underline" in style["text-decoration-line"],
        strikethrough="line-through" in style["text-decoration-line"],
    )


def fill(style: Mapping[str, str], box: Box | None = None) -> Color | Gradient | None:
    """An element's background colour or gradient. Stops given as lengths need `box`, or they are spaced evenly."""
    pattern = rf"(linear|radial)-gradient\(((?:{_COLOR}|calc\([^()]*\)|[^()])*)\)"
    if found := re.match(pattern, style["background-image"]):
        is_radial, arguments = found[1] == "radial", found[2]
        stops = [
            (place, color(paint))
            for paint, places in re.findall(rf"({_COLOR})([^,]*)", arguments)
            for place in re.findall(r"calc\([^()]*\)|\S+", places) or [""]
        ]
        if len(stops) > 1:
            degrees, towards = re.match(r"(-?[\d.]+)deg", arguments), re.match(r"to ([a-z ]+)", arguments)
            angle = float(degrees[1]) if degrees else _DIRECTIONS.get(towards[1], 180) if towards else 180
            line = _gradient_line(box, angle, arguments.partition("rgb")[0] if is_radial else None) if box else 0
            offsets = _spread([_offset(place, line) for place, _ in stops])
            return Gradient(tuple(zip(offsets, (paint for _, paint in stops), strict=True)), angle, is_radial)
    plain = color(style["background-color"])
    return plain if plain.alpha else None


def _gradient_line(box: Box, angle: float, shape: str | None) -> float:
    """The length that 100% stands for. `shape` is what a radial gradient says before its first colour."""
    if shape is None:
        return abs(box.width * math.sin(math.radians(angle))) + abs(box.height * math.cos(math.radians(angle)))
    size, _, centre = shape.strip(", ").partition("at ")
    if stated := pixels(size.removeprefix("circle "), box.width):
        return stated
    across, down = (*centre.split(), "50%", "50%")[:2]
    x, y = pixels(across, box.width), pixels(down, box.height)
    pick = min if "closest" in size else max
    wide, tall = pick(abs(x), abs(box.width - x)), pick(abs(y), abs(box.height - y))
    if "side" in size:
        return pick(wide, tall) if "circle" in size else wide
    return math.hypot(wide, tall) if "circle" in size else wide * math.sqrt(2)


def _offset(place: str, line: float) -> float | None:
    terms = re.findall(r"(-?[\d.]+(?:e[+-]?\d+)?)(px|%)", place.replace("- ", "-"))
    if not terms or (not line and any(unit == "px" for _, unit in terms)):
        return None
    return sum(float(number) / (100 if unit == "%" else line) for number, unit in terms)


def _spread(offsets: list[float | None]) -> list[float]:
    """Resolve gradient stops as CSS does: none lies before an earlier one, and those with no position are spaced
    evenly.
    """
    placed = {0: 0.0, len(offsets) - 1: 1.0} | {at: one for at, one in enumerate(offsets) if one is not None}
    known = sorted(placed)
    rising = list(accumulate((placed[at] for at in known), max))
    return [float(offset) for offset in np.interp(range(len(offsets)), known, rising)]


def border(style: Mapping[str, str]) -> Border | None:
    colors = [color(style[f"border-{side}-color"]) for side in _SIDES]
    top, right, bottom, left = widths = [
        pixels(style[f"border-{side}-width"]) if paint.alpha else 0 for side, paint in zip(_SIDES, colors, strict=True)
    ]
    if not any(widths):
        return None
    line = style["border-style"]
    widest = colors[widths.index(max(widths))]
    return Border(
        widest,
        (top, right, bottom, left),
        "dashed" if "dashed" in line else "dotted" if "dotted" in line else "solid",
    )


def radius(style: Mapping[str, str], box: Box) -> tuple[float, float, float, float]:
    side = min(box.width, box.height)
    a, b, c, d = (min(side / 2, pixels(style[f"border-{corner}-radius"], side)) for corner in _CORNERS)
    return a, b, c, d


def shadows(style: Mapping[str, str]) -> tuple[Shadow, ...]:
    found = re.findall(rf"({_COLOR}) (\S+) (\S+) (\S+) ([^\s,]+)( inset)?", style["box-shadow"])
    return tuple(
        Shadow(color(paint), pixels(x), pixels(y), pixels(blur), pixels(spread), bool(inset))
        for paint, x, y, blur, spread, inset in found
        if color(paint).alpha
    )
