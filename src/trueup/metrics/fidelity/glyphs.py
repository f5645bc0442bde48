"""Testing a word of the page against the design's pixels, with no reading: stroke by stroke, or by its outline."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.scene import Picture
from trueup.metrics.fidelity.ink import Floats, Ink

SAME_STROKES = 0.2
"""The largest misfit of the same glyphs, as a share of their ink. JPEG leaves less, and another digit more."""
_OTHER_STROKES = 0.36
"""A misfit that no smoothing or compression explains."""
_BLUR = 0.9
"""Pixels. It evens out text smoothing and ringing, and keeps the gaps that tell a 6 from an 8."""
_FAINTEST_GAIN = 0.12
_STRIP_ROWS = 14
_STRIP_SPREADS = 5.6
"""A strip is this many standard deviations of its ink tall, which holds ascenders and descenders."""
_WARP_COST = 0.08


@dataclass(frozen=True)
class StrokeFit:
    """How well the design's pixels are explained by the page's own rendering of a word."""

    misfits: Floats
    """The worst of each column, as a share of the ink's contrast."""

    @property
    def worst(self) -> float:
        return float(self.misfits.max())

    @property
    def is_same(self) -> bool:
        return self.worst <= SAME_STROKES

    @property
    def has_other_letter(self) -> bool:
        """Whether most of it fits closely and one place does not, which no other font or weight would give."""
        return self.worst > _OTHER_STROKES and float(np.quantile(self.misfits, 0.6)) < 0.25 * self.worst


def fit_strokes(ours: Picture, theirs: Picture, behind: Picture, blur: float = _BLUR) -> StrokeFit | None:
    """Fit grey patches of one size: the design's, the page's, and the page's without its text.

    Colour, a shift or stretch of under a pixel, and heavier smoothing are fitted away by least squares.
    """
    if ours.shape != theirs.shape or min(ours.shape) < 3:
        return None

    def blurred(patch: Picture | Floats) -> Floats:
        smooth = cv2.GaussianBlur(patch.astype(np.float32), (0, 0), max(blur, _BLUR), borderType=cv2.BORDER_REPLICATE)
        return np.asarray(smooth, np.float32)

    target, ink = blurred(ours), blurred(theirs.astype(np.float32) - behind)
    depth = np.abs(ink)
    contrast = float(depth.max())
    if contrast < 3:
        return None
    across, down = cv2.Sobel(ink, -1, 1, 0, ksize=1), cv2.Sobel(ink, -1, 0, 1, ksize=1)
    slope = np.linspace(-1, 1, ink.shape[1], dtype=np.float32)
    terms = [ink, across, down, across * slope, cv2.Laplacian(ink, -1), np.ones_like(ink)]
    if np.ptp(behind) > 3:
        terms.append(blurred(behind))
    # Rows beyond the ink belong to other lines and to borders, which may lie otherwise.
    inked = np.flatnonzero(depth.max(axis=1) > 0.1 * contrast)
    rows = slice(inked[0], inked[-1] + 1)
    basis = np.stack([term[rows].ravel() for term in terms]).astype(np.float64)
    wanted = target[rows].ravel()
    weights = np.linalg.solve(basis @ basis.T + 1e-3 * np.eye(len(terms)), basis @ wanted)
    if weights[0] < _FAINTEST_GAIN:
        return None
    residue = np.abs(wanted - weights @ basis).reshape(-1, ink.shape[1])
    return StrokeFit((residue.max(axis=0) / (weights[0] * contrast)).astype(np.float32))


@dataclass(frozen=True)
class Strip:
    """A line's ink at a standard height and strength, so that lines in different fonts can be laid on each other."""

    columns: Floats
    xs: Floats
    """Where each column is in the picture."""

    @classmethod
    def of(cls, ink: Ink) -> "Strip":
        zoom = _STRIP_ROWS / (_STRIP_SPREADS * max(ink.spread, 1))
        by_row = ink.coverage.sum(axis=1)
        middle = float(by_row @ np.arange(len(by_row))) / float(by_row.sum())
        width = round(ink.coverage.shape[1] * zoom) + 4
        padded = cv2.GaussianBlur(np.pad(ink.coverage, 8), (0, 0), 0.7 / zoom)
        move = np.array([[zoom, 0, 2 - 8 * zoom], [0, zoom, (_STRIP_ROWS - 1) / 2 - (middle + 8) * zoom]])
        columns = cv2.warpAffine(padded, move, (width, _STRIP_ROWS)).T
        strength = float(np.sqrt(np.square(columns).sum(axis=1).mean()))
        xs = int(ink.left) + 0.5 + (np.arange(width) - 2) / zoom
        return cls((columns / max(strength, 1e-6)).astype(np.float32), xs.astype(np.float32))


def align(query: Floats, columns: Floats, starts: Floats, ends: Floats) -> tuple[NDArray[np.intp], Floats] | None:
    """Dynamic time warping of one strip into a stretch of another: each column's place there, and its distance.

    `starts` and `ends` are the costs of beginning and of ending at each column.
    """
    distances = np.square(query).sum(axis=1)[:, None] + np.square(columns).sum(axis=1) - 2 * query @ columns.T
    totals = np.full((len(query) + 1, len(columns) + 2), np.inf, np.float32)
    totals[1, 2:] = distances[0] + starts
    steps = np.zeros(distances.shape, np.intp)
    for at in range(1, len(query)):
        even, skip = totals[at, 1:-1], totals[at, :-2] + _WARP_COST
        hold = totals[at - 1, 1:-1] + distances[at - 1] + _WARP_COST
        options = np.stack((even, skip, hold))
        steps[at] = options.argmin(axis=0)
        totals[at + 1, 2:] = distances[at] + options.min(axis=0)
    final = totals[-1, 2:] + ends
    if not np.isfinite(final.min()):
        return None
    path, at, to = np.zeros(len(query), np.intp), len(query) - 1, int(final.argmin())
    while at >= 0:
        path[at], step = to, steps[at, to]
        if step == 2:
            path[at - 1] = to
        at, to = at - (2 if step == 2 else 1), to - (2 if step == 1 else 1)
    return path, distances[np.arange(len(query)), path]


def outline_distance(ours: Ink, theirs: Ink) -> float:
    """How unlike two words look, whatever their fonts and sizes: the distance at their least alike letter."""
    query, columns = Strip.of(theirs).columns, Strip.of(ours).columns
    starts = np.where(np.arange(len(columns)) < 3, 0, np.inf).astype(np.float32)
    found = align(query, columns, starts, starts[::-1])
    return worst_letter(found[1]) if found else np.inf


def worst_letter(distances: Floats) -> float:
    width = min(len(distances), _STRIP_ROWS // 2)
    return float(np.convolve(distances, np.ones(width) / width, "valid").max())
