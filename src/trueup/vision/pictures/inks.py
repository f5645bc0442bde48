"""The few flat colours of an icon, and how much of each pixel each of them covers."""

from itertools import combinations
from typing import NamedTuple

import cv2
import numpy as np

from trueup.core.scene import Picture
from trueup.vision.ink import Array, median_color, square
from trueup.vision.pictures.photos import commonest

_MOST_INKS = 6
_SOLID = 0.85  # of the strongest pixel: these give a single ink its colour
_CALM = 24  # levels across three pixels, inside an area of one colour
_STRAY, _STRAY_LOSSY = 22, 40  # levels from any blend of the inks so far
_STRAY_SHARE = 0.02  # of the inked pixels, or there is one more ink
_LIGHTNESS = np.array([0.3, 0.59, 0.11], np.float32)
_LOSSY_HUE = 0.35  # how much a difference in hue counts in a compressed picture, where colours bleed


class Inks(NamedTuple):
    colors: list[Array]
    covers: Array
    """Shaped (inks, height, width), from 0 to 1."""


def find_inks(pixels: Picture, ground: Picture, lossy: bool) -> Inks | None:
    """None if a few flat colours do not explain the pixels."""
    seen, under = pixels.reshape(-1, 3).astype(np.float32), ground.reshape(-1, 3).astype(np.float32)
    away = np.abs(seen - under).max(axis=1)
    slack = min(_STRAY_LOSSY if lossy else _STRAY, 0.4 * float(away.max()))
    inked = max(1, int(np.count_nonzero(away > slack)))
    calm = (cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, square(3)).max(axis=2) < _CALM).ravel()
    strong = away >= _SOLID * np.percentile(away[away >= slack], 90)
    colors = [commonest(seen[strong]) if (strong & calm).sum() > 0.2 * strong.sum() else _darkest(seen, away)]
    while len(colors) <= _MOST_INKS:
        covers, error = _unmixed(seen, [under, *colors], calm, lossy)
        # An area of one colour is an ink, however pale. Only an edge may be a blend.
        stray = error > np.where(calm, slack / 2, slack)
        if stray.sum() <= _STRAY_SHARE * inked + 2:
            return Inks(colors, covers[1:].reshape(-1, *pixels.shape[:2]))
        is_area = (stray & calm).sum() > 0.2 * stray.sum()
        colors.append(commonest(seen[stray & calm]) if is_area else _darkest(seen, error * stray))
    return None


def _darkest(seen: Array, strength: Array) -> Array:
    """The colour of the strongest pixels, which are the nearest that thin strokes come to their ink."""
    top = seen[strength >= _SOLID * np.percentile(strength[strength > 0.2 * strength.max()], 95)]
    return median_color(top[np.abs(top - commonest(top)).max(axis=1) <= 2 * _CALM]) if len(top) > 2 else top[0]


def _unmixed(seen: Array, colors: list[Array], calm: Array, lossy: bool) -> tuple[Array, Array]:
    """Each pixel as a blend of the two colours that suit it best, and how far off that blend is."""

    def weighed(change: Array) -> Array:
        light = (change @ _LIGHTNESS)[..., None]
        return np.asarray(light + _LOSSY_HUE * (change - light) if lossy else change)

    covers, best = np.zeros((len(colors), len(seen)), np.float32), np.full(len(seen), np.inf)
    for one, other in combinations(range(len(colors)), 2):
        span, offset = weighed(colors[other] - colors[one]), weighed(seen - colors[one])
        share = ((offset * span).sum(axis=-1) / ((span * span).sum(axis=-1) + 1e-3)).clip(0, 1)
        share = np.where(calm, share.round(), share)
        error = np.abs(offset - share[:, None] * span).max(axis=1)
        better = error < best - 1
        covers[:, better] = 0
        covers[one, better], covers[other, better], best[better] = 1 - share[better], share[better], error[better]
    return covers, best
