"""Finding one wrong letter in a word that another renderer drew in the page's font, as in a design tool's export."""

from collections import Counter

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.metrics.fidelity.ink import Floats, sight
from trueup.metrics.fidelity.parts import Token
from trueup.metrics.fidelity.sheet import Side, ink_box

_SAME_FONT, _SAME_STYLE = 0.6, 0.5
"""The shares of the other words in a font, and at one size of it, that must have been confirmed stroke by stroke."""
_OTHER_LETTER = 0.35
"""The worst misfit, as a share of the ink's contrast. True words have up to 0.31, and most slips 0.39 or more."""
_LOCAL = 0.25
"""The median column misfits by less than this share of the worst. Another weight or size misfits everywhere."""
_BLUR = 0.7
"""Pixels. It keeps the gap under the dot of an i."""
_LETTER, _BESIDE = 0.6, 0.2
"""In font sizes: the stretch that may slide by itself, and what is compared either side of a word."""
_ROUNDS = 4
_FAINTEST_GAIN = 0.12


class Proofreader:
    """It is made once words have been confirmed, since those show which of the page's fonts are the design's."""

    def __init__(self, design: Side, page: Side) -> None:
        self._design, self._page = design, page
        self._all = Counter(key for token in page.tokens for key in _fonts(token))
        confirmed = (token for token in page.tokens if token.partner and token.partner.offset is not None)
        self._confirmed = Counter(key for token in confirmed for key in _fonts(token))

    def wrong_letters(self, token: Token, box: Box) -> range:
        """If the design has a word's glyphs about a box but for one place, the indexes of the letters there."""
        font, sized = _fonts(token)
        if (
            self._confirmed[font] < max(1, _SAME_FONT * (self._all[font] - 1))
            or self._confirmed[sized] < _SAME_STYLE * (self._all[sized] - 1)
            or sum(map(str.isalnum, token.text)) < 3
        ):
            return range(0)
        page, size, own = self._page, token.style.size, ink_box(self._page, [token])
        own = Box(own.x - _BESIDE * size + 1, own.y, own.width + 2 * _BESIDE * size - 2, own.height)
        place = box.center[0] - own.center[0], box.center[1] - own.center[1]
        found = sight(page.grey, own, self._design.grey, place, 3 + round(size / 3))
        if found is None:
            return range(0)
        ink = found.ours.astype(np.float32) - page.grey_behind[own.slices()]
        misfits = _misfits(found.theirs.astype(np.float32), ink, size)
        if misfits is None or misfits.max() <= max(_OTHER_LETTER, float(np.median(misfits)) / _LOCAL):
            return range(0)
        at = (own.slices()[1].start + int(misfits.argmax()) - token.box.x) / token.box.width * len(token.text)
        return range(len(token.text))[max(0, min(len(token.text) - 1, int(at - 0.5))) : max(1, int(at + 1.5))]


def _fonts(token: Token) -> tuple[tuple[object, ...], tuple[object, ...]]:
    font = token.style.family, token.style.weight, token.style.italic
    return font, (*font, token.style.size)


def _misfits(target: Floats, ink: Floats, size: float) -> Floats | None:
    """The worst of each column, once each letter has slid to its place and colour and smoothing are fitted away."""
    blur = max(_BLUR, size / 22)
    target, ink = (
        np.asarray(cv2.GaussianBlur(one, (0, 0), blur, borderType=cv2.BORDER_REPLICATE), np.float32)
        for one in (target, ink)
    )
    (height, width), contrast = ink.shape, float(np.abs(ink).max())
    if contrast < 3:
        return None
    inked = np.flatnonzero(np.abs(ink).max(axis=1) > 0.1 * contrast)
    rows = slice(inked[0], inked[-1] + 1)
    count = max(2, round(width / (_LETTER * size)) + 1)
    slides = (1 - np.abs(np.linspace(0, count - 1, width) - np.arange(count)[:, None])).clip(0)
    xs, ys = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    tilt, wanted = np.linspace(-1, 1, height)[:, None], target[rows].ravel()
    for _ in range(_ROUNDS):
        moved = cv2.remap(ink, xs, ys, cv2.INTER_CUBIC)
        across, down = (cv2.Sobel(moved, -1, *way, ksize=1, scale=0.5) for way in ((1, 0), (0, 1)))
        smoothing = (cv2.Sobel(moved, -1, *way, ksize=1) for way in ((2, 0), (0, 2)))
        terms = np.stack([moved, np.ones_like(ink), *smoothing, down, down * tilt, *(slides[:, None] * across)])
        basis = terms[:, rows].reshape(len(terms), -1)
        normal = basis @ basis.T
        damping = 1e-3 * (1 + np.diag(normal) * (np.arange(len(terms)) > 3))
        weights = np.linalg.solve(normal + np.diag(damping), basis @ wanted)
        if weights[0] < _FAINTEST_GAIN:
            return None
        steps = (weights[4:] / weights[0]).clip(-1.5 * blur, 1.5 * blur)
        xs += steps[2:] @ slides
        ys += steps[0] + steps[1] * tilt
    residue = np.abs(wanted - weights @ basis).reshape(-1, width)
    return np.asarray(residue.max(axis=0) / (weights[0] * contrast), np.float32)
