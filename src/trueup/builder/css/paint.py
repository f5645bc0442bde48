"""Fills, borders, shadows and type as CSS declarations."""

from dataclasses import replace

from trueup.builder.markup import SIDES, Style, px
from trueup.core.color import Color
from trueup.core.scene import Gradient, Node, Shadow, TextStyle
from trueup.text.shaper import family_of

PLAIN_TYPE = {"text-transform": "none", "font-variant-caps": "normal", "font-feature-settings": "normal"}
"""What `type_style` leaves unsaid."""
_CASES = {
    "upper": {"text-transform": "uppercase"},
    "lower": {"text-transform": "lowercase"},
    "title": {"text-transform": "capitalize"},
    "small-caps": {"font-variant-caps": "small-caps"},
    "all-small-caps": {"font-variant-caps": "all-small-caps"},
}


def is_colorful(color: Color) -> bool:
    return max(color.rgb) - min(color.rgb) > 70


def themed(light: Color, dark: Color | None) -> str:
    return light.hex if dark is None or dark == light else f"light-dark({light.hex}, {dark.hex})"


def border_widths(node: Node | None) -> tuple[int, int, int, int]:
    if node is None or node.border is None:
        return 0, 0, 0, 0
    top, right, bottom, left = (max(1, round(width)) if width else 0 for width in node.border.widths)
    return top, right, bottom, left


def surface_style(node: Node, dark: Node | None = None) -> Style:
    style: Style = {}
    if isinstance(node.fill, Gradient):
        style["background-image"] = _gradient(node.fill, dark.fill if dark else None)
    elif node.fill:
        style["background-color"] = themed(node.fill, _flat(dark.fill) if dark else None)
    if node.border:
        widths = zip(SIDES, border_widths(node), strict=True)
        style |= {f"border-{side}-width": px(width) for side, width in widths if width}
        style["border-color"] = themed(node.border.color, dark.border.color if dark and dark.border else None)
        if node.border.style != "solid":
            style["border-style"] = node.border.style
    if any(round(corner) for corner in node.radius):
        pill = min(node.radius) >= min(node.box.width, node.box.height) / 2 - 0.75 and node.box.height < 200
        corners = [px(round(corner)) for corner in node.radius]
        style["border-radius"] = "999px" if pill else " ".join(corners[: 1 if len(set(corners)) == 1 else 4])
    if node.shadows:
        style["box-shadow"] = ", ".join(map(_shadow, node.shadows))
    return style


def faded(node: Node) -> Node:
    """A surface's opacity moved into its colours, so that what lies on it does not fade with it."""

    def fade(color: Color) -> Color:
        return color._replace(alpha=color.alpha * node.opacity)

    fill = node.fill
    if isinstance(fill, Gradient):
        fill = replace(fill, stops=tuple((at, fade(color)) for at, color in fill.stops))
    elif fill:
        fill = fade(fill)
    return replace(node, fill=fill, border=node.border and replace(node.border, color=fade(node.border.color)))


def type_style(style: TextStyle, inks: dict[Color, Color]) -> Style:
    family = family_of(style)
    features = ", ".join(f'"{tag}" {value}' for tag, value in style.features)
    lines = " ".join(["underline"] * style.underline + ["line-through"] * style.strikethrough)
    return {
        "font-family": f'"{family.name}", {family.generic}',
        "font-size": px(style.size),
        "font-weight": str(style.weight),
        "font-style": "italic" if style.italic else "normal",
        "letter-spacing": px(style.letter_spacing),
        "text-decoration-line": lines or "none",
        "color": themed(style.color, inks.get(style.color)),
        **_CASES.get(style.case, {}),
        **({"font-feature-settings": features} if features else {}),
    }


def _flat(fill: Color | Gradient | None) -> Color | None:
    return fill.stops[0][1] if isinstance(fill, Gradient) else fill


def _gradient(gradient: Gradient, dark: Color | Gradient | None) -> str:
    def in_the_dark(at: float) -> Color | None:
        return min(dark.stops, key=lambda stop: abs(stop[0] - at))[1] if isinstance(dark, Gradient) else dark

    stops = ", ".join(f"{themed(color, in_the_dark(at))} {round(at * 100, 1):g}%" for at, color in gradient.stops)
    return (
        f"radial-gradient({stops})" if gradient.radial else f"linear-gradient({round(gradient.angle, 1):g}deg, {stops})"
    )


def _shadow(shadow: Shadow) -> str:
    lengths = " ".join(px(round(length)) for length in (shadow.x, shadow.y, shadow.blur, shadow.spread))
    return f"{'inset ' * shadow.inset}{lengths} {shadow.color.hex}"
