"""How far a recording has scrolled, from how its rows move between frames."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.scene import Picture

T = TypeVar("T")

_COLUMNS = 48
_STILL = 1.5
"""Compression moves a cell's grey by less than this."""
_BETWEEN_BARS = (0.2, 0.85)
"""Shares of a screen's height. Sticky headers and banners lie outside them."""
_STAYS = 0.25
"""If edges of this share of those that moved stay put above or below them, one thing moved and not the page."""
_ALL_MOVED, _PART_MOVED = 0.8, 0.2
"""The likeness that a shift reaches when all moved by it, and when only a part did."""

Rows = NDArray[np.float32]


def offsets(frames: Iterable[tuple[T, Picture]]) -> Iterator[tuple[T, int]]:
    """Each frame, given with its grey pixels, with how many pixels it lies below the first."""
    offset, step, before = 0, 0, None
    for frame, grey in frames:
        # The right edge is left out for its scroll bar.
        kept = grey[:, : grey.shape[1] * 49 // 50]
        rows = np.asarray(cv2.resize(kept, (_COLUMNS, len(kept)), interpolation=cv2.INTER_AREA), np.float32)
        if before is not None and before.shape == rows.shape:
            step = shift(before, rows, step)
            offset += step
        before = rows
        yield frame, offset


def shift(before: Rows, after: Rows, last: int = 0) -> int:
    """How far the content moved up. What stays put, such as a sticky header or a sidebar, has no say.

    A thing with an animation of its own gives a second answer. The page's is the one nearer to its `last` shift.
    """
    moved = np.abs(before - after) > 4 * _STILL
    rows, columns = np.flatnonzero(moved.mean(axis=1) > 0.03), moved.mean(axis=0) > 0.005
    if len(rows) < 8 or not columns.any():
        return 0
    edges = np.square(np.diff(before[:, columns], axis=0)).sum(axis=1)
    top, bottom = (round(share * len(before)) for share in _BETWEEN_BARS)
    if (
        edges[top : max(0, rows[0] - 1)].sum() + edges[rows[-1] + 1 : bottom].sum()
        > _STAYS * edges[rows[0] : rows[-1]].sum()
    ):
        return 0
    before, after = (frame[rows[0] : rows[-1] + 1, columns].astype(float) for frame in (before, after))
    # Edges, not greys, so that empty stretches do not match one another.
    before, after = np.diff(before, axis=0), np.diff(after, axis=0)
    height = len(before)
    shifts = np.arange(-height + 1, height)
    spectra = np.fft.rfft(before, 2 * height, axis=0) * np.fft.rfft(after, 2 * height, axis=0).conj()
    products = np.fft.irfft(spectra.sum(axis=1))[shifts]
    energy = [np.concatenate([[0], (frame**2).sum(axis=1).cumsum()]) for frame in (before, after)]
    down, up = shifts.clip(0), (-shifts).clip(0)
    shared = energy[0][height - up] - energy[0][down] + energy[1][height - down] - energy[1][up]
    # A sliver of overlap can match by chance, so a match counts for more the more of the frames it explains.
    likeness = 2 * products / (shared + 0.04 * (energy[0][-1] + energy[1][-1]) + 1)
    best = int(likeness.argmax())
    if last and likeness[best] < _ALL_MOVED:
        peaks = 1 + np.flatnonzero(
            (likeness[1:-1] >= np.maximum(likeness[:-2], likeness[2:])) & (likeness[1:-1] > _PART_MOVED)
        )
        if near := [int(one) for one in shifts[peaks] if abs(one - last) <= abs(last) / 2]:
            return min(near, key=lambda one: abs(one - last))
    return int(shifts[best]) if likeness[best] > 0.55 else 0
