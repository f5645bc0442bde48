"""The flat colour or gradient that explains some pixels, and painting it back."""

import math

import numpy as np

from trueup.core.color import Color
from trueup.core.scene import Gradient
from trueup.vision.ink import Array, median_color

_BINS = 48  # along a gradient
_SAMPLES = 120  # each way
_FLAT = 0.9  # of the pixels have one colour
_MOSTLY_FLAT, _PARTLY_FLAT = 0.6, 0.4
_GRADIENT_FIT, _SHADED_FIT = 0.93, 0.55  # of the pixels lie on the gradient
_MOST_STOPS = 6
_LEAST_SLOPE = 3  # times the tolerance, from end to end
_SHADED_SLOPE = 16  # levels from end to end, to be told from the shadows on it
_SMALLEST_SHADED = 150  # px
_DEEPEST_SHADE = 45  # levels
_LIGHT_GROUND = 170  # levels: shadows hardly show on anything darker
_END_REACH = 0.08  # of its length: a stop this near to an end is moved there


def fit_fill(pixels: Array, mask: Array, tolerance: float) -> Color | Gradient | None:
    height, width = mask.shape
    step_y, step_x = max(1, height // _SAMPLES), max(1, width // _SAMPLES)
    ys, xs = np.nonzero(mask[::step_y, ::step_x])
    if not len(ys):
        return None
    ys, xs = ys * step_y, xs * step_x
    colors = pixels[ys, xs].astype(np.float32)
    flat = median_color(colors)
    level = float((np.abs(colors - flat).max(axis=1) <= tolerance).mean())
    if level > _FLAT:
        return Color.from_rgb(flat)
    x, y = xs + 0.5 - width / 2, ys + 0.5 - height / 2
    slopes = np.linalg.lstsq(np.stack([x, y, np.ones_like(x)], axis=1), colors, rcond=None)[0][:2]
    across, down = np.linalg.svd(slopes)[0][:, 0]
    angle = round(math.degrees(math.atan2(across, -down))) % 180
    shapes = (Gradient((), 180), Gradient((), 90), Gradient((), angle), Gradient((), radial=True))
    for shape in shapes:
        along = _along(shape, x, y, width, height)
        gradient = Gradient(_stops(along, colors, 1 + tolerance), shape.angle, shape.radial)
        error = np.abs(_ramp(gradient, along) - colors).max(axis=1)
        # Ground that is level but for a rim has a neighbour's shadow on it.
        is_shaded = level > _MOSTLY_FLAT and not shape.radial and len(gradient.stops) > 3
        if (
            2 <= len(gradient.stops) <= _MOST_STOPS
            and (error <= tolerance + 1.5).mean() > _GRADIENT_FIT
            and not is_shaded
        ):
            spread = np.ptp([color.rgb for _, color in gradient.stops], axis=0).max()
            return gradient if spread > 1 + _LEAST_SLOPE * tolerance and level < 0.8 else Color.from_rgb(flat)
    for shape in shapes[:3] if min(height, width) > _SMALLEST_SHADED and level < _PARTLY_FLAT else ():
        if shaded := _shaded_gradient(shape, _along(shape, x, y, width, height), colors, tolerance):
            return shaded
    return _shaded_ground(colors, tolerance) or (Color.from_rgb(flat) if level > _PARTLY_FLAT else None)


def _shaded_gradient(shape: Gradient, along: Array, colors: Array, tolerance: float) -> Gradient | None:
    """A gradient with shadows on it, from the lightest pixels at each place along it."""
    bins = (along * 2 * _BINS).astype(int).clip(0, 2 * _BINS)
    lightest = np.zeros(2 * _BINS + 1)
    np.maximum.at(lightest, bins, colors.sum(axis=1))
    lit = colors.sum(axis=1) >= lightest[bins] - 3 * (tolerance + 1)
    stops = _stops(along[lit], colors[lit], 2 + tolerance)
    gradient = Gradient(stops, shape.angle)
    error = np.abs(_ramp(gradient, along) - colors).max(axis=1)
    is_sloped = np.ptp([color.rgb for _, color in stops], axis=0).max() > _SHADED_SLOPE
    fits = (error <= tolerance + 2).mean() > _SHADED_FIT and np.percentile(error, 97) < _DEEPEST_SHADE
    return gradient if 2 <= len(stops) < _MOST_STOPS and is_sloped and fits else None


def _shaded_ground(colors: Array, tolerance: float) -> Color | None:
    """Shadows may cover most of a ground, but they only darken it, and by little."""
    lightness = colors.sum(axis=1)
    lit = median_color(colors[lightness >= np.percentile(lightness, 88)])
    away = np.abs(colors - lit).max(axis=1)
    is_shaded = (
        lit.max() > _LIGHT_GROUND
        and (away <= tolerance).mean() > 0.1
        and np.percentile(away, 90) < 8 + 0.12 * lit.max()
    )
    return Color.from_rgb(lit) if is_shaded else None


def paint_fill(fill: Color | Gradient, width: int, height: int) -> Array:
    """Pixels that broadcast to (height, width, 3)."""
    if isinstance(fill, Color):
        return np.array(fill.rgb, np.uint8).reshape(1, 1, 3)
    x = np.arange(width, dtype=np.float32)[None, :] + 0.5 - width / 2
    y = np.arange(height, dtype=np.float32)[:, None] + 0.5 - height / 2
    if not fill.radial and fill.angle in (90, 180):
        x, y = (x, y[:1]) if fill.angle == 90 else (x[:, :1], y)
    table = _ramp(fill, np.linspace(0, 1, 1024)).round().astype(np.uint8)
    return np.asarray(table[(_along(fill, x, y, width, height).clip(0, 1) * 1023).astype(np.uint16)])


def _along(gradient: Gradient, x: Array, y: Array, width: int, height: int) -> Array:
    """CSS's place on the gradient line, for points measured from the box's centre."""
    if gradient.radial:
        return np.asarray(np.hypot(x / width, y / height) * math.sqrt(2))
    sine, cosine = math.sin(math.radians(gradient.angle)), math.cos(math.radians(gradient.angle))
    return np.asarray((x * sine - y * cosine) / (abs(width * sine) + abs(height * cosine)) + 0.5)


def _ramp(gradient: Gradient, along: Array) -> Array:
    offsets = [offset for offset, _ in gradient.stops]
    return np.stack([np.interp(along, offsets, [color[c] for _, color in gradient.stops]) for c in range(3)], axis=-1)


def _stops(along: Array, colors: Array, tolerance: float) -> tuple[tuple[float, Color], ...]:
    bins = (along * _BINS).astype(int).clip(0, _BINS - 1)
    counts = np.bincount(bins, minlength=_BINS)
    used = counts > 0
    offsets, *channels = (np.bincount(bins, values, _BINS)[used] / counts[used] for values in (along, *colors.T))
    means = np.stack(channels, axis=1)
    kept = sorted({0, len(offsets) - 1})
    while len(kept) < 8:
        drawn = np.stack([np.interp(offsets, offsets[kept], channel[kept]) for channel in channels], axis=1)
        error = np.abs(drawn - means).max(axis=1)
        if error.max() <= tolerance:
            break
        kept = sorted([*kept, int(error.argmax())])
    stops = [(float(offsets[at]), means[at]) for at in kept]
    if len(stops) > 1:
        for end, inner, offset in ((0, 1, 0.0), (-1, -2, 1.0)):
            (at, color), (other_at, other) = stops[end], stops[inner]
            if abs(at - offset) < _END_REACH:
                stops[end] = offset, color + (other - color) * (offset - at) / (other_at - at)
    return tuple((round(offset, 2), Color.from_rgb(color)) for offset, color in stops)
