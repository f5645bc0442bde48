"""A layer's paint in CSS's terms, where CSS has any for it."""

import math
from collections.abc import Sequence
from dataclasses import replace

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Gradient, Run, Shadow
from trueup.designs.layers.model import NO_SIDES, Layer, Paint, Ramp, Warn, bare
from trueup.designs.layers.outlines import Matrix, Sides


def flat_color(paints: Sequence[Paint]) -> Color | None:
    """Plain colours on top of each other as one, or None if anything else shows."""
    result: Color | None = Color(0, 0, 0, 0)
    for paint in paints:
        if not isinstance(paint, Color):
            result = None
        elif paint.alpha == 1:
            result = paint
        elif result is not None and paint.alpha > 0:
            alpha = paint.alpha + result.alpha * (1 - paint.alpha)
            result = mix(result, paint, paint.alpha / alpha)._replace(alpha=round(alpha, 3))
    return result


def mix(first: Color, second: Color, share: float) -> Color:
    red, green, blue, alpha = (a + (b - a) * share for a, b in zip(first, second, strict=True))
    return Color.from_rgb((red, green, blue), round(alpha, 3))


def color_at(ramp: Ramp, offset: float) -> Color:
    before = [stop for stop in ramp.stops if stop[0] <= offset]
    after = ramp.stops[len(before) :]
    if not before or not after:
        return (after[0] if after else before[-1])[1]
    return mix(before[-1][1], after[0][1], (offset - before[-1][0]) / (after[0][0] - before[-1][0]))


def text_color(paints: Sequence[Paint], name: str, warn: Warn) -> Color:
    """Live text has one colour, so a gradient gives its middle and a picture gives grey."""
    if color := flat_color(paints):
        return color
    warn(f'The text "{name}" is filled with a gradient or picture, and is drawn in one colour.')
    top = bare(paints[-1])
    return color_at(top, 0.5) if isinstance(top, Ramp) else top if isinstance(top, Color) else Color(128, 128, 128)


def linear_gradient(ramp: Ramp, matrix: Matrix, box: Box) -> Gradient | None:
    """The CSS gradient that paints a box as the ramp does. CSS runs one from corner to corner."""
    back = (matrix @ ramp.matrix).inverse()
    angle = math.atan2(back.a, -back.c)
    length = (abs(box.width * math.sin(angle)) + abs(box.height * math.cos(angle))) * math.hypot(back.a, back.c)
    if ramp.kind != "linear" or length < 1e-9:
        return None
    first = back.point(*box.center)[0] - length / 2
    inner = [(round((offset - first) / length, 4), color) for offset, color in ramp.stops]
    stops = [stop for stop in inner if 0 <= stop[0] <= 1]
    if not stops or stops[0][0] > 0:
        stops.insert(0, (0, color_at(ramp, first)))
    if stops[-1][0] < 1:
        stops.append((1, color_at(ramp, first + length)))
    return Gradient(tuple(stops), round(math.degrees(angle) % 360, 2))


def is_shape(layer: Layer, matrix: Matrix) -> bool:
    if layer.shape == "ellipse":
        return matrix.square and abs(layer.width - layer.height) < 0.5
    return layer.shape == "box" and matrix.square


def radius(layer: Layer, matrix: Matrix) -> Sides:
    if layer.shape == "ellipse":
        return (round(layer.width * matrix.scale / 2, 2),) * 4
    center = matrix.point(*layer.box.center)
    radii = [0.0] * 4
    for (x, y), radius in zip(((0, 0), (1, 0), (1, 1), (0, 1)), layer.corners, strict=True):
        across, down = matrix.point(x * layer.width, y * layer.height)
        radii[((0, 1), (3, 2))[down > center[1]][across > center[0]]] = round(radius * matrix.scale, 2)
    return radii[0], radii[1], radii[2], radii[3]


def grown(radii: Sides, by: float) -> Sides:
    a, b, c, d = (radius + by if radius else 0 for radius in radii)
    return a, b, c, d


def fill(layer: Layer, matrix: Matrix, box: Box) -> Color | Gradient | None:
    if layer.fills and isinstance(top := layer.fills[-1], Ramp):
        alone = len(layer.fills) == 1 or all(color.alpha == 1 for _, color in top.stops)
        return linear_gradient(top, matrix, box) if alone else None
    return flat_color(layer.fills)


def border(layer: Layer, matrix: Matrix) -> tuple[Border | None, float]:
    """The border, and how far it makes the box grow."""
    color = flat_color([_hairline_color(s.paint) if s.width <= 1 else s.paint for s in layer.strokes])
    if not layer.strokes or color is None or len({(s.width, s.outside, s.sides) for s in layer.strokes}) > 1:
        return None, 0
    stroke = layer.strokes[0]
    if stroke.sides and (stroke.outside or not matrix.upright):
        return None, 0
    top, right, bottom, left = (round(side * matrix.scale, 2) for side in stroke.sides or (stroke.width,) * 4)
    line = Border(color, (top, right, bottom, left))
    if stroke.dashes:
        line = replace(line, style="dotted" if stroke.dashes[0] <= stroke.width else "dashed")
    return (line, top * stroke.outside) if line.widths != NO_SIDES else (None, 0)


def _hairline_color(paint: Paint) -> Paint:
    """A gradient or a blend hardly shows in so thin a line, and is not worth a drawing the size of its box."""
    plain = bare(paint)
    return color_at(plain, 0.5) if isinstance(plain, Ramp) else plain


def shadows(layer: Layer, matrix: Matrix) -> tuple[Shadow, ...]:
    """Topmost first, as in CSS."""
    turn, scale = matrix._replace(x=0, y=0), matrix.scale
    return tuple(
        Shadow(s.color, *turn.point(s.x, s.y), s.blur * scale, s.spread * scale, s.inset)
        for s in reversed(layer.shadows)
    )


def paint_token(paints: Sequence[Paint]) -> str | None:
    """For paints that were converted for a box of 1 by 1."""
    if paints and (color := flat_color(paints)):
        return color.hex
    if not paints or not isinstance(ramp := paints[-1], Ramp):
        return None
    gradient = linear_gradient(ramp, Matrix(), Box(0, 0, 1, 1))
    stops = ", ".join(f"{color.hex} {offset * 100:.4g}%" for offset, color in (gradient or ramp).stops)
    if gradient:
        return f"linear-gradient({gradient.angle:g}deg, {stops})"
    return f"conic-gradient(from 90deg, {stops})" if ramp.kind == "angular" else f"radial-gradient({stops})"


def shadow_token(shadows: Sequence[Shadow]) -> str | None:
    each = [f"{'inset ' * s.inset}{s.x:g}px {s.y:g}px {s.blur:g}px {s.spread:g}px {s.color.hex}" for s in shadows]
    return ", ".join(reversed(each)) or None


def font_token(run: Run) -> str:
    """A value for CSS's `font`."""
    family = "".join(character for character in run.style.family if character.isalnum() or character in " -")
    height = f"/{run.line_height:.4g}px" if run.line_height else ""
    return f'{"italic " * run.style.italic}{run.style.weight} {run.style.size:.4g}px{height} "{family}"'
