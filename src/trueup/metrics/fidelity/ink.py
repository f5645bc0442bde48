"""Measuring text from its pixels. Both sides are measured the same way, so that the errors cancel."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.metrics.fidelity.parts import Offset

Floats = NDArray[np.float32]
_LUMA = np.array([0.299, 0.587, 0.114], np.float32)
_RINGING = 24
"""The most steps by which JPEG disturbs the ground beside a word."""
_SAME_GLYPHS = 0.27
"""After a blur, other text smoothing changes no pixel by this share of the contrast, while another letter does."""


@dataclass(frozen=True)
class Ink:
    left: float
    right: float
    middle: float
    """The height of its centre of mass."""
    spread: float
    """Its standard deviation in height, which grows with the font size."""
    mass: float
    """Its area in pixels, which grows with the weight."""
    color: Floats
    background: Floats
    coverage: Floats
    """Each pixel's share of ink, cropped to the ink."""
    is_noisy: bool
    """Whether the ground around it is uneven, as in a JPEG. Its hue and size are then known only within a range."""


@dataclass(frozen=True)
class Sighting:
    """The place in another picture that looks most like a patch."""

    offset: Offset
    correlation: float
    ours: Picture
    theirs: Picture

    @cached_property
    def has_same_glyphs(self) -> bool:
        if np.array_equal(self.ours, self.theirs):
            return True
        ours, theirs = (cv2.GaussianBlur(patch.astype(np.float32), (5, 5), 1) for patch in (self.ours, self.theirs))
        contrast = float(np.ptp(self.ours))
        return self.correlation > 0.75 and cv2.norm(ours, theirs, cv2.NORM_INF) <= _SAME_GLYPHS * contrast

    @property
    def gain(self) -> float:
        """How strongly the patch shows there: 1 in full, 0 not at all."""
        return self.correlation * float(self.theirs.std()) / max(1.0, float(self.ours.std()))


def sight(ours: Picture, box: Box, theirs: Picture, offset: Offset, reach: int) -> Sighting | None:
    """Look for a box of one grey picture in another, within `reach` of where `offset` puts it."""
    rows, columns = box.slices()
    patch = ours[rows, columns]
    height, width = patch.shape
    top, left = (max(0, at.start + round(by) - reach) for at, by in ((rows, offset[1]), (columns, offset[0])))
    area = theirs[top : top + height + 2 * reach, left : left + width + 2 * reach]
    if not patch.size or area.shape[0] < height or area.shape[1] < width or np.ptp(area) < 4 or np.ptp(patch) < 4:
        return None
    y, x = rows.start + round(offset[1]) - top, columns.start + round(offset[0]) - left
    if min(x, y) >= 0 and np.array_equal(area[y : y + height, x : x + width], patch):
        correlation = 1.0
    else:
        _, correlation, _, (x, y) = cv2.minMaxLoc(cv2.matchTemplate(area, patch, cv2.TM_CCOEFF_NORMED))
    found = area[y : y + height, x : x + width]
    return Sighting((left + x - columns.start, top + y - rows.start), correlation, patch, found)


def _median(pixels: Floats) -> Floats:
    return np.asarray(np.sort(pixels, axis=0)[len(pixels) // 2])


def _bare_rim(patch: Floats) -> Floats:
    """The pixels around a word, less those of rules or an underline where these make up most of them."""
    rim = np.concatenate((patch[0], patch[-1], patch[:, 0], patch[:, -1]))
    inside = patch[1:-1, 1:-1].reshape(-1, 3)
    inside = inside[:: 1 + len(inside) // 400]
    around, within = _median(rim), _median(inside)
    if np.abs(within - around).max() < 48 or patch.shape[1] < 1.5 * patch.shape[0]:
        return rim

    def like(pixels: Floats, color: Floats) -> NDArray[np.bool_]:
        return np.asarray(np.abs(pixels - color).max(axis=1) < 24)

    bare = like(rim, within)
    return rim[bare] if bare.mean() > 0.1 and like(inside, within).sum() > 2 * like(inside, around).sum() else rim


def measure(picture: Picture, box: Box) -> Ink | None:
    rows, columns = box.slices()
    patch = picture[rows, columns].astype(np.float32)
    if min(patch.shape[:2]) < 3:
        return None
    rim = _bare_rim(patch)
    background = _median(rim)
    patch -= background
    total = patch.sum(axis=(0, 1))
    length = float(np.linalg.norm(total))
    if length < 10:
        return None
    # JPEG keeps brightness sharp and smears hue, so brightness gives the shape wherever it can.
    brightness = float(total @ _LUMA)
    axis = _LUMA * np.sign(brightness) if abs(brightness) > 0.2 * length else total / length
    depth = patch @ axis
    darkest = max(3, depth.size // 60)
    peak = float(np.partition(depth.ravel(), -darkest)[-darkest:].mean())
    if peak < 4:
        return None
    floor = max(0.08, min(0.6, float(np.sort(np.abs((rim - background) @ axis))[len(rim) * 3 // 4]) * 2 / peak))
    coverage = np.where(depth > floor * peak, np.minimum(1, depth / peak), 0).astype(np.float32)
    _keep_one_line(coverage)
    mass = float(coverage.sum())
    if mass < 1:
        return None
    by_row, running = coverage.sum(axis=1), np.concatenate(([0], np.cumsum(coverage.sum(axis=0))))
    heights = np.arange(len(by_row)) + 0.5
    middle = float(by_row @ heights) / mass
    spread = float(np.sqrt(by_row @ (heights - middle) ** 2 / mass))
    left, right = np.interp((0.7, max(0.7, mass - 0.7)), running, np.arange(len(running)))
    inked = np.flatnonzero(by_row > 0.05 * by_row.max())
    cropped = coverage[inked[0] : inked[-1] + 1, int(left) : int(right) + 1]
    color = background + total * (peak / float(total @ axis))
    ripples = np.abs(rim - background).max(axis=1)
    is_noisy = bool(((ripples >= 1) & (ripples <= _RINGING)).mean() > 0.3)
    ends = columns.start + left, columns.start + right
    return Ink(*ends, rows.start + middle, spread, mass, color, background, cropped, is_noisy)


def _keep_one_line(coverage: Floats) -> None:
    """Clear underlines and borders, and what reaches in from the lines above and below."""
    height, width = coverage.shape
    if width > 1.5 * height:
        coverage[(coverage > 0.3).mean(axis=1) > 0.88] = 0
    by_row = coverage.sum(axis=1)
    centre = int(np.argmax(by_row * np.hanning(height + 2)[1:-1]))
    empty = np.flatnonzero(by_row < 0.01 * by_row[centre])
    coverage[: empty[empty < centre].max(initial=0)] = 0
    coverage[empty[empty > centre].min(initial=height) :] = 0


def glyph_likeness(ours: Ink, theirs: Ink) -> float:
    """The correlation of two inks when brought to one size: above 0.85 for one typeface."""
    height, width = ours.coverage.shape
    size = (max(2, round(width * 10 / height)), 10)
    a, b = (cv2.blur(cv2.resize(ink.coverage, size, interpolation=cv2.INTER_AREA), (3, 2)) for ink in (ours, theirs))
    return float(cv2.matchTemplate(a, b, cv2.TM_CCOEFF_NORMED)[0, 0])
