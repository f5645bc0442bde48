"""Box shadows, fitted to how the ground darkens towards a surface."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Node, Picture, Shadow
from trueup.vision.ink import Array, median_color, running_median
from trueup.vision.surfaces.canvas import blurred_step
from trueup.vision.surfaces.outlines import profiles

_TRIED = np.array(
    [
        (blur, drop, spread)
        for blur, drop, spread in product(
            (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 24, 28, 32, 40, 48, 60),
            (0, 1, 2, 3, 4, 6, 8, 10, 12, 16, 20, 25, 32, 40),
            (0, -1, -3, -6, -12, 1, 2, 4),
        )
        if drop <= blur + 1 and abs(spread) <= blur / 2
    ],
    np.float32,
)
"""Blur, downward offset and spread, in CSS pixels."""
_NO_NEIGHBOUR = 1e4  # px
_REACH = 64  # CSS px from the surface
_RIPPLE = 5  # px over which a compressed profile is smoothed
_BAR = 0.6  # of the page's width: a surface this wide may show its shadow on one side only
_FAINTEST = 0.02  # alpha
_WORST_FIT = 0.15  # of the squared darkness
_SPREAD_COST = 3  # times the error, as few shadows have a spread
_BLACK = 60  # levels: a darker tint is taken for black


def _smoothed(profile: Array) -> Array:
    steady = running_median(profile, _RIPPLE, "reflect")
    padded = np.concatenate([steady[:1], steady, steady[-1:]])
    return np.asarray((padded[:-2] + steady + padded[2:]) / 3)


def find_shadow(picture: Picture, canvas: Picture, box: Box, scale: float, lossy: bool) -> Shadow | None:
    """`canvas` has the ground with no shadows on it."""
    reach = round(_REACH * scale)
    places, lost, grounds = [], [], []
    for side, under, drop in zip(
        profiles(picture, box, reach), profiles(canvas, box, reach), (-1, 0, 1, 0), strict=True
    ):
        if lossy and len(side) > 2 * _RIPPLE:
            side = _smoothed(side)
        if found := _clear_stretch((under - side).mean(axis=1)):
            count, gap = found
            places.append(np.stack([np.arange(count) + 0.5, np.full(count, drop), np.full(count, gap)], dtype="f4"))
            lost.append((under - side)[:count])
            grounds.append(under[0])
    shaded = [side for side in lost if len(np.unique(side[side[:, 1] > 0, 1])) >= 3]
    if not shaded or (len(lost) < 2 and box.width < _BAR * picture.shape[1]):
        return None
    darkness = np.concatenate(lost)
    steps, drops, gaps = np.concatenate(places, axis=1)
    blur, offset, spread = (_TRIED * scale).T[:, :, None]
    shapes = blurred_step((spread + offset * drops - steps) / (blur / 2))
    # A neighbour across a narrow gap most likely casts the same shadow back.
    shapes += blurred_step((spread - offset * drops - (gaps - steps)) / (blur / 2))
    depths = shapes @ darkness / ((shapes**2).sum(axis=1, keepdims=True) + 1e-6)
    errors = ((shapes * depths.mean(axis=1, keepdims=True) - darkness.mean(axis=1)) ** 2).sum(axis=1)
    under = np.maximum(median_color(np.array(grounds)), 1)
    alphas = (depths / under).max(axis=1)
    oddness = 1 + alphas.clip(0) + (offset / blur)[:, 0] * (1 if len(shaded) < 3 else 0.2)
    best = int(((errors + 0.1 * len(steps)) * np.where(spread[:, 0] == 0, 1, _SPREAD_COST) * oddness).argmin())
    alpha = float(alphas[best])
    if not _FAINTEST <= alpha <= 1.1 or errors[best] > _WORST_FIT * (darkness.mean(axis=1) ** 2).sum():
        return None
    tint = under - depths[best] / alpha
    color = Color.from_rgb(tint if tint.max() > _BLACK else (0, 0, 0), round(min(1, alpha), 2))
    return Shadow(color, 0, float(offset[best, 0]), float(blur[best, 0]), float(spread[best, 0]))


def _clear_stretch(dark: Array) -> tuple[int, float] | None:
    """How many steps from the surface show nothing but shadow, and how far off a shaded neighbour is."""
    if len(dark) < 3 or dark[0] < -2:
        return None
    steps = np.diff(dark, prepend=dark[0])
    ends = (steps > 3) | (dark < -2) | ((steps < -4) & (steps < 3 * np.roll(steps, 1) - 2) & (np.arange(len(dark)) > 2))
    count = int(ends.argmax()) if ends.any() else len(dark)
    if count < 3:
        return None
    lowest = int(dark[:count].argmin())
    if count < len(dark) and dark[count - 1] > dark[lowest] + 0.9:
        return count, count
    rises = dark[:count] > np.minimum.accumulate(dark[:count]) + 1.5
    count = int(rises.argmax()) if rises.any() else count
    return (count, _NO_NEIGHBOUR) if count >= 3 and dark[count - 1] <= max(1, 0.8 * dark[0]) else None


def with_shared_shadows(surfaces: Sequence[Node]) -> list[Node]:
    """A page has few shadows, so those that are much alike become the most usual of them."""

    def is_alike(one: Shadow, other: Shadow) -> bool:
        is_near = abs(one.y - other.y) <= 1 + 0.2 * one.blur and 0.6 < one.color.alpha / other.color.alpha < 1.6
        return is_near and 0.66 < one.blur / other.blur < 1.5

    def typical(own: Shadow) -> Shadow:
        alike = [shadow for shadow in shadows if is_alike(own, shadow)]
        shape = Counter((shadow.blur, shadow.y, shadow.spread) for shadow in alike).most_common(1)[0][0]
        same = [shadow for shadow in alike if (shadow.blur, shadow.y, shadow.spread) == shape]
        return sorted(same, key=lambda shadow: shadow.color.alpha)[len(same) // 2]

    shadows = [shadow for surface in surfaces for shadow in surface.shadows]
    return [replace(surface, shadows=tuple(map(typical, surface.shadows))) for surface in surfaces]
