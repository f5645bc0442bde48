"""From a photo or a scan to flat, upright paper with strokes on it."""

import math
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.scene import Picture

Mask = NDArray[Any]
"""One 8-bit channel."""

WIDTH = 1000
"""Paper is brought to this many pixels across, so lengths in this package are thousandths of it."""
_LONGEST = 4000
_RED = 36
"""How much more red than green or blue a red pen leaves, beyond the paper's own tint."""
_COMMENTS = 0.4
"""Red strokes are comments while they are less than this share of the ink."""


@dataclass(frozen=True)
class Paper:
    grey: Mask
    darkness: Mask
    """How much darker each pixel is than what lies around it."""
    ink: Mask
    photographed: bool
    askew: bool
    """Whether it is a sheet that was seen from an angle."""
    commented: bool = False
    """Whether comments in red ink were taken off it."""


def find_paper(picture: Picture) -> Paper | None:
    """None unless the picture, or a sheet in it, is light and has next to no colour."""
    height, width = picture.shape[:2]
    if min(height, width) < 200 or not 0.2 < height / width < _LONGEST / WIDTH:
        return None
    step = max(1, min(height, width) // 250)
    sample = np.ascontiguousarray(picture[::step, ::step])
    photographed = _is_photo(sample)
    corners = _sheet(sample) if photographed else None
    if corners is not None:
        sample = _rectified(sample, corners, 250)
    if not _is_plain(_evenly_lit(sample) if photographed else sample, photographed):
        return None
    sheet = _resized(picture, min(width, 2 * WIDTH))
    if corners is not None:
        sheet = _rectified(sheet, corners * step * sheet.shape[1] / width, WIDTH)
    grey, commented = _without_comments(_resized(sheet, WIDTH))
    grey = _upright(_evenly_lit(grey)) if photographed else _upright(_unmounted(grey))
    darkness = cv2.morphologyEx(cv2.GaussianBlur(grey, (3, 3), 0.7), cv2.MORPH_BLACKHAT, square(13))
    ink = (darkness > 26).astype(np.uint8)
    # Paper grain and smudges never get as dark as a stroke does somewhere along its length.
    count, labels = cv2.connectedComponents(ink)
    firm = np.bincount(labels[darkness > 34], minlength=count) > 5
    askew = corners is not None and np.abs(corners - np.roll(corners, 1, axis=0)).min(axis=1).max() > 3
    ink = (firm[labels.astype(int)] * ink).astype(np.uint8)
    return Paper(grey, darkness, ink, photographed, bool(askew), commented)


def square(side: int) -> Mask:
    return np.ones((side, side), np.uint8)


def _without_comments(sheet: Picture) -> tuple[Mask, bool]:
    """The sheet in grey, less what a red pen has added to a drawing in another."""
    grey = cv2.cvtColor(sheet, cv2.COLOR_RGB2GRAY)
    red, green, blue = cv2.split(sheet)
    redness = cv2.subtract(red, cv2.max(green, blue))
    is_red = redness > np.median(redness[::8, ::8]) + _RED
    if not is_red.any():
        return grey, False
    blank = cv2.morphologyEx(grey, cv2.MORPH_CLOSE, square(13))
    ink = cv2.subtract(blank, grey) > _RED
    if not 0 < (is_red & ink).sum() < _COMMENTS * ink.sum():
        return grey, False
    is_other_pen = red < np.percentile(red[is_red], 5)
    return np.where((cv2.dilate(is_red.astype(np.uint8), square(7)) > 0) & ~is_other_pen, blank, grey), True


def _resized(grey: Mask, width: int) -> Mask:
    size = width, min(2 * _LONGEST, max(1, round(len(grey) * width / grey.shape[1])))
    return cv2.resize(grey, size, interpolation=cv2.INTER_AREA if width < grey.shape[1] else cv2.INTER_CUBIC)


def _is_photo(sample: Picture) -> bool:
    """What a program draws has a few exact colours over most of it. Paper under a lamp has not."""
    counts = np.bincount(cv2.cvtColor(sample, cv2.COLOR_RGB2GRAY).ravel(), minlength=256)
    return bool(counts.max() < 0.25 * counts.sum())


def _is_plain(sample: Picture, photographed: bool) -> bool:
    red, green, blue = cv2.split(sample)
    lightest, darkest = cv2.max(cv2.max(red, green), blue), cv2.min(cv2.min(red, green), blue)
    coloured = (lightest - darkest > (40 if photographed else 16)).astype(np.uint8)
    # Strokes may be of any pen, but an area of colour belongs to a finished design.
    return bool(cv2.erode(coloured, square(3)).mean() < 0.002 and (darkest > 170).mean() > 0.6)


def _sheet(sample: Picture) -> Mask | None:
    """The corners of a light sheet on a darker ground, clockwise from the top left."""
    light = cv2.GaussianBlur(cv2.morphologyEx(sample.min(axis=2), cv2.MORPH_CLOSE, square(7)), (5, 5), 0)
    bright = cv2.threshold(light, 0, 1, cv2.THRESH_OTSU)[1]
    outlines = cv2.findContours(bright, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]
    if not outlines:
        return None
    outline = max(outlines, key=cv2.contourArea)
    hull = cv2.convexHull(outline)
    corners = cv2.approxPolyDP(hull, 0.03 * cv2.arcLength(hull, True), True).reshape(-1, 2).astype(np.float32)
    if len(corners) != 4 or not 0.2 * light.size < cv2.contourArea(outline) < 0.97 * light.size:
        return None
    # Light that fades across a sheet also splits into bright and dark, but with no edge between.
    rim = cv2.morphologyEx(cv2.drawContours(np.zeros_like(light), [outline], 0, 1, -1), cv2.MORPH_GRADIENT, square(2))
    if np.median(cv2.morphologyEx(light, cv2.MORPH_GRADIENT, square(7))[rim > 0]) < 20:
        return None
    offsets = corners - corners.mean(axis=0)
    clockwise = corners[np.argsort(np.arctan2(offsets[:, 1], offsets[:, 0]))]
    return np.roll(clockwise, -int(clockwise.sum(axis=1).argmin()), axis=0)


def _rectified(pixels: Mask, corners: Mask, width: int) -> Mask:
    top, right, bottom, left = (math.dist(corners[i], corners[(i + 1) % 4]) for i in range(4))
    height = min(_LONGEST, max(50, round(width * (left + right) / (top + bottom))))
    edge = 0.015 * max(width, height)  # The sheet's own edge and shadow fall outside.
    flat = np.array([(-edge, -edge), (width + edge, -edge), (width + edge, height + edge), (-edge, height + edge)])
    matrix = cv2.getPerspectiveTransform(corners.astype(np.float32), flat.astype(np.float32))
    return cv2.warpPerspective(pixels, matrix, (width, height), borderMode=cv2.BORDER_REPLICATE)


def _evenly_lit(pixels: Mask) -> Mask:
    height, width = pixels.shape[:2]
    small = cv2.resize(pixels, (125, max(1, 125 * height // width)), interpolation=cv2.INTER_AREA)
    light = cv2.blur(cv2.morphologyEx(small, cv2.MORPH_CLOSE, square(15)), (5, 5))
    return cv2.divide(pixels, cv2.resize(light, (width, height)), scale=255)


def _unmounted(grey: Mask) -> Mask:
    """The screen alone, where a wireframe tool has set it on a backdrop."""
    backdrop = int(grey[2, 2])
    differs = cv2.absdiff(grey, np.full_like(grey, backdrop)) > 5
    rows, columns = np.flatnonzero(differs.mean(axis=1) > 0.5), np.flatnonzero(differs.mean(axis=0) > 0.5)
    if backdrop > 250 or len(rows) < 0.6 * len(grey) or len(columns) < 0.6 * WIDTH:
        return grey
    inset = WIDTH // 60  # Past the screen's shadow.
    return _resized(grey[rows[0] + inset : rows[-1] - inset // 2, columns[0] + inset : columns[-1] - inset], WIDTH)


def _upright(grey: Mask) -> Mask:
    """Turned to where the strokes pile up most sharply in rows and columns."""
    ys, xs = np.nonzero(cv2.morphologyEx(grey, cv2.MORPH_BLACKHAT, square(9))[::2, ::2] > 40)
    if len(xs) < 100:
        return grey
    step = len(xs) // 6000 + 1
    xs, ys = xs[::step], ys[::step]

    def sharpness(degrees: float) -> float:
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        places = (ys * cos - xs * sin, xs * cos + ys * sin)
        return sum(float((np.bincount(((p - p.min()) / 2).astype(int)) ** 2.0).sum()) for p in places)

    angle = max((half / 2 for half in range(-40, 41)), key=sharpness)
    if sharpness(angle) < 1.1 * sharpness(0):
        return grey
    pad = round(abs(math.sin(math.radians(angle))) * max(grey.shape) / 2)
    grey = cv2.copyMakeBorder(grey, pad, pad, pad, pad, cv2.BORDER_CONSTANT, value=255)
    turn = cv2.getRotationMatrix2D((grey.shape[1] / 2, len(grey) / 2), angle, 1)
    turned = cv2.warpAffine(grey, turn, (grey.shape[1], len(grey)), borderValue=255)
    x, y, width, height = cv2.boundingRect((turned < 180).astype(np.uint8))
    return _resized(turned[max(0, y - 30) : y + height + 30, max(0, x - 30) : x + width + 30], WIDTH)
