"""What neither text nor surfaces explain. In picture pixels."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Node, Picture
from trueup.vision.ink import Array, square
from trueup.vision.surfaces.canvas import CORNERS, difference

_GRAIN_WINDOW = 61  # CSS px: wider than a word, so that text is not taken for grain
_GRAIN_SHARE = 0.1  # of a window's pixels are specks, on paper and noise textures
_FAINTEST_GRAIN, _STRONGEST_GRAIN = 3, 24  # levels
_LINE_IN_GRAIN = 30, 9  # the length in CSS px and the strength of a line that is no grain
_CURVE_SLACK = 0.04  # of a radius: how far off a fitted corner may be
_SEAM = 2  # px on either side of a surface's edge, where soft pixels differ from crisp ones
_INK_LEFT = 12  # levels: more than this under most of a word is a picture, and not what erasing it left
_SMOOTH = 5  # levels across three pixels; the steepest shadows in real designs have 4
_BARE = 3  # levels: the ground itself
_BARE_SHARE = 0.25  # of a smooth region shows the ground, if the rest of it is shade
_DEEPEST_SHADE = 70  # levels


@dataclass(frozen=True, eq=False)
class ResidualImage:
    picture: Picture
    """With no text and no ripples."""
    raw: Picture
    """With no text."""
    canvas: Picture
    """The surfaces alone."""
    away: Array
    """How far apart the two are at each pixel. What is explained is set to 0."""
    scale: float
    lossy: bool


def find_residue(
    picture: Picture, raw: Picture, canvas: Picture, surfaces: Sequence[Node], scale: float, lossy: bool
) -> ResidualImage:
    away = difference(picture, canvas)
    if lossy:
        # Colour is kept at half the resolution, so it bleeds across every edge. Lightness does not.
        lightness = cv2.absdiff(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.cvtColor(canvas, cv2.COLOR_RGB2GRAY))
        away = cv2.max(lightness, cv2.morphologyEx(away, cv2.MORPH_OPEN, square(5)))
    _forgive_grain(away, scale)
    for surface in surfaces:
        _forgive_curves(away, surface, (2.5 if lossy else 1.5) + (scale > 1))
    return ResidualImage(picture, raw, canvas, away, scale, lossy)


def forgive_seams(residue: ResidualImage, surfaces: Sequence[Node]) -> None:
    """Clears what is thin along the edges of these surfaces. A photo that crosses an edge stays in one piece."""
    if not surfaces:
        return
    seams = np.zeros(residue.away.shape, np.uint8)
    for surface in surfaces:
        box, width = surface.box, max(surface.border.widths) if surface.border else 0
        ring = seams[box.grown(_SEAM).slices()]
        inner = box.grown(-_SEAM - width).slices()
        kept = seams[inner].copy()
        ring[:] = 1
        seams[inner] = kept
    cv2.copyTo(cv2.morphologyEx(residue.away, cv2.MORPH_OPEN, square(2 * _SEAM + 1)), seams, residue.away)


def forgive_words(residue: ResidualImage, words: Sequence[Box]) -> None:
    for word in words:
        under = residue.away[word.grown(4 if residue.lossy else 2).slices()]
        if under.size and (under > _INK_LEFT).mean() < 0.5:
            under[:] = 0


def shade(residue: ResidualImage) -> Array:
    """True where the ground only darkens, with no edge on the way, as it does in a shadow that no fit explains."""
    gray = cv2.cvtColor(residue.picture, cv2.COLOR_RGB2GRAY)
    steep = cv2.morphologyEx(residue.picture, cv2.MORPH_GRADIENT, square(3))
    smooth = cv2.inRange(steep, np.zeros(3, int), np.full(3, _SMOOTH * (2 if residue.lossy else 1)))
    count, labels = cv2.connectedComponents(smooth, connectivity=4)
    some = labels[::2, ::2].ravel()
    bare = np.bincount(some[residue.away[::2, ::2].ravel() <= _BARE], minlength=count)
    is_ground = bare > _BARE_SHARE * np.bincount(some, minlength=count)
    is_ground[0] = False
    is_shade = (gray <= cv2.cvtColor(residue.canvas, cv2.COLOR_RGB2GRAY)) & (residue.away < _DEEPEST_SHADE)
    is_shade |= residue.away < _STRONGEST_GRAIN  # A fitted shadow may also be too dark.
    shaded = is_ground.take(np.asarray(labels, np.int32)) & is_shade
    # The last pixels before the edge that casts a shadow are not smooth.
    beside = cv2.dilate((shaded & (residue.away > 2 * _BARE)).view(np.uint8), square(2 * _SEAM + 1)) > 0
    return np.asarray(shaded | (beside & is_shade))


def _forgive_grain(away: Array, scale: float) -> None:
    """A faint paper or noise texture is taken for its flat colour."""
    peaks = cv2.morphologyEx(away, cv2.MORPH_TOPHAT, square(3))
    specks = cv2.inRange(peaks, np.array(_FAINTEST_GRAIN), np.array(_STRONGEST_GRAIN))
    grainy = cv2.blur(specks, (int(_GRAIN_WINDOW * scale),) * 2) > _GRAIN_SHARE * 255
    if grainy.any():
        length, strength = _LINE_IN_GRAIN
        bar = np.ones((1, int(length * scale)), np.uint8)
        lines = cv2.max(cv2.morphologyEx(away, cv2.MORPH_OPEN, bar), cv2.morphologyEx(away, cv2.MORPH_OPEN, bar.T))
        away[grainy & (away <= _STRONGEST_GRAIN) & (lines < strength)] = 0


def _forgive_curves(away: Array, surface: Node, slack: float) -> None:
    area = away[surface.box.slices()]
    border = max(surface.border.widths) if surface.border else 0
    for (down, across), radius in zip(CORNERS, surface.radius, strict=True):
        corner = area[::down, ::across][: int(radius) + 3, : int(radius) + 3]
        y, x = np.ogrid[: corner.shape[0], : corner.shape[1]]
        depth = radius - np.hypot((radius - y - 0.5).clip(0), (radius - x - 0.5).clip(0))
        reach = slack + _CURVE_SLACK * radius
        corner[(depth > -reach) & (depth < border + reach)] = 0
