"""A word's ink cut into letters, each described by numbers that do not depend on its size or place."""

from typing import NamedTuple

import cv2
import numpy as np

from trueup.vision.ink import Array

_LARGEST = 24
"""Larger text is reduced to this many pixels, at which a patch takes about one sample a pixel."""
_PATCH = (14, 12)
"""Rows and columns of the samples that are taken of a letter."""
_REACH = 2.1
"""How far a patch reaches from the centre of the ink, in standard deviations. A solid bar ends at 1.73."""
_NARROWEST = 0.35
"""A patch's least width, as a share of its height, so that a bare stem is not stretched into a block."""
_SHEAR = 0.2
"""How far italics lean, on average."""
_WIDTHS = {".,:;'’‘!|": 0.24, "ijlI": 0.26, 'frt-()/"“”*': 0.37, "mwMW@%—": 0.86, "ABCDGHKNOQRUVXY&": 0.68}
_USUAL_WIDTH = 0.56
"""In ems. They only guide the cuts where letters touch."""
_WIDTH_COST, _MASS_COST = 1.2, 1.5
"""What it costs a letter to be off by a usual letter's width or ink, against 1 for cutting through a stroke."""

_WIDTH_OF = {char: width for chars, width in _WIDTHS.items() for char in chars}
_ROWS = np.linspace(-_REACH, _REACH, _PATCH[0], dtype=np.float32)[None, :, None]
_COLUMNS = np.linspace(-_REACH, _REACH, _PATCH[1], dtype=np.float32)[None, None, :]


class LetterShapes(NamedTuple):
    """One row for each character of a word."""

    features: Array
    heights: Array
    """The logarithm of the ink's vertical spread, in pixels."""


def letter_shapes(cover: Array, text: str, size: float, is_slanted: bool) -> LetterShapes | None:
    """`size` is the font size, roughly. None if the ink is too narrow to hold the text."""
    zoom = 1.0
    if size > _LARGEST and min(cover.shape) * _LARGEST / size >= 2:
        zoom = _LARGEST / size
        cover = cv2.resize(np.pad(cover, int(1 / zoom) + 1), None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    cover = np.minimum(cover, 1.15, dtype=np.float32)
    if is_slanted:
        cover = _sheared(cover, _SHEAR)
    inked = np.flatnonzero(cover.max(axis=0) > 0.1)
    if not len(inked) or inked[-1] - inked[0] + 1 < len(text):
        return None
    cover = np.ascontiguousarray(cover[:, inked[0] : inked[-1] + 1])
    cuts = _cuts(cover, text, size * zoom)

    ys, xs = (np.arange(length, dtype=np.float32) for length in cover.shape)
    columns = cover.sum(axis=0)
    sums = np.add.reduceat(np.stack([columns, columns * xs, columns * xs**2, ys @ cover, ys**2 @ cover]), cuts[:-1], 1)
    mass = sums[0] + 1e-3
    x, y = sums[1] / mass, sums[3] / mass
    down = np.sqrt(np.maximum(sums[4] / mass - y**2 - 1 / 12, 0.1))
    across = np.sqrt(np.maximum(sums[2] / mass - x**2, 0) + (_NARROWEST * down) ** 2)

    shape = (len(text), *_PATCH)
    at_x = x[:, None, None] + across[:, None, None] * _COLUMNS
    at_y = y[:, None, None] + down[:, None, None] * _ROWS
    maps = [np.broadcast_to(at, shape).reshape(-1, _PATCH[1]).astype(np.float32) for at in (at_x, at_y)]
    patches = cv2.remap(cover, maps[0], maps[1], cv2.INTER_LINEAR).reshape(shape)
    inside = np.minimum(at_x - cuts[:-1, None, None] + 1, cuts[1:, None, None] - at_x).clip(0, 1)
    flat = (patches * inside).reshape(len(text), -1)
    flat /= np.sqrt((flat**2).mean(axis=1, keepdims=True)) * 2 + 1e-3
    # The factors only keep these two from being smoothed away with the pixels' noise.
    features = np.column_stack([flat, 10 * np.log(across / down), 3 * np.log(mass / (across * down))])
    return LetterShapes(features.astype(np.float32), np.log(down / zoom))


def slant_of(cover: Array) -> float:
    """From -1 to 1, and above 0 when the strokes lean as italics do."""
    leaning, upright = (float((np.diff(_sheared(cover, shear).sum(axis=0)) ** 2).sum()) for shear in (_SHEAR, 0))
    return (leaning - upright) / (leaning + upright + 1e-6)


def _sheared(cover: Array, shear: float) -> Array:
    height, width = cover.shape
    matrix = np.array([[1, shear, 0.25], [0, 1, 0]], np.float32)
    return cv2.warpAffine(cover, matrix, (width + int(shear * height) + 2, height))


def _cuts(cover: Array, text: str, size: float) -> Array:
    """The column at which each character starts, and the end: the cheapest way through, by dynamic programming."""
    width = cover.shape[1]
    if len(text) == 1:
        return np.array([0, width])
    widths = np.array([_WIDTH_OF.get(char, _USUAL_WIDTH) for char in text], np.float32)
    masses = widths * np.array([1 if char.isalnum() else 0.4 for char in text], np.float32)
    through = np.zeros(width + 1, np.float32)
    through[1:-1] = (np.minimum(cover[:, 1:], cover[:, :-1]) ** 2).sum(axis=0) / (0.08 * size)
    # In usual letters, the width and the ink between any two columns.
    places = np.arange(width + 1, dtype=np.float32) * (widths.sum() / _USUAL_WIDTH / width)
    ink = np.concatenate([[0], cover.sum(axis=0).cumsum()]).astype(np.float32)
    ink *= masses.sum() / _USUAL_WIDTH / (ink[-1] + 1e-3)
    longest = min(width, int(2.2 * width * widths.max() / widths.sum()) + 2)
    starts = np.arange(width + 1)[:, None] - np.arange(1, longest + 1)
    barred = np.where(starts < 0, np.float32(1e6), through[:, None])
    starts = starts.clip(0)
    wide, heavy = places[:, None] - places[starts], ink[:, None] - ink[starts]
    totals = np.full(width + 1, 1e6, np.float32)
    totals[0] = 0
    choices = []
    for wanted, weight in zip(widths / _USUAL_WIDTH, masses / _USUAL_WIDTH, strict=True):
        costs = (
            totals[starts] + barred + _WIDTH_COST * (wide - wanted) ** 2 + _MASS_COST / weight * (heavy - weight) ** 2
        )
        choices.append(costs.argmin(axis=1))
        totals = costs.min(axis=1)
    cuts = [width]
    for choice in reversed(choices):
        cuts.append(int(starts[cuts[-1], choice[cuts[-1]]]))
    return np.array(cuts[::-1])
