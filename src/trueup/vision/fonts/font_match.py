"""How well a font explains the ink of some words."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from trueup.text.fonts import Font
from trueup.vision.fonts.word_images import EM, draw, moments_of, sampled
from trueup.vision.ink import Array, InkWord, middle

_DRAWABLE = re.compile("[ -\u024f\u0370-\u052f\u1e00-\u1eff\u2010-\u2026\u2039\u203a\u20ac\u2122]+")
_LARGEST = 30
"""Larger text is reduced to this many pixels before it is compared."""
_LONGEST_STEP = (0.7, 0.7, 0.03, 0.06)


class FontMatch(NamedTuple):
    error: float
    """From 0, for the same shapes, to 1."""
    size: float
    """By the height of the ink."""
    size_by_width: float
    gain: float
    """How much stronger the true colour is than the word's strongest pixels."""
    x: float
    y: float
    """Where in the picture the centre of the drawing's ink falls."""


class InkSample:
    """A word's ink, ready to be compared."""

    def __init__(self, word: InkWord, size: float) -> None:
        self.word = word
        self.size = size
        self.zoom = 1 / math.ceil(size / _LARGEST)
        step = round(1 / self.zoom)
        height, width = word.cover.shape
        self.cover: Array = np.pad(word.cover, ((step, step - height % -step), (step, step - width % -step)))
        if step > 1:
            self.cover = cv2.resize(self.cover, None, fx=self.zoom, fy=self.zoom, interpolation=cv2.INTER_AREA)
        self.moments = moments_of(self.cover)
        self.energy = float(np.vdot(self.cover, self.cover)) + 1e-6
        self.origin = word.left - step, word.top - step
        self.rows = np.arange(self.cover.shape[0], dtype=np.float32)[:, None] + np.float32(0.5 - self.moments.y)
        self.columns = np.arange(self.cover.shape[1], dtype=np.float32) + np.float32(0.5 - self.moments.x)
        self.is_drawable = bool(_DRAWABLE.fullmatch(word.text))
        self.letters = sum(char.isalnum() for char in word.text)
        """How much it can tell about a font."""

    def match(self, font: Font, spacing: float = 0, *, text: str = "", size: float = 0) -> FontMatch:
        """With no size, the drawing is stretched each way to fit."""
        drawing = draw(font, text or self.word.text, spacing)
        x, y = self.moments.x, self.moments.y
        across = size * self.zoom / EM or math.sqrt(self.moments.across / drawing.moments.across)
        down = size * self.zoom / EM or math.sqrt(self.moments.down / drawing.moments.down)
        # Centres of mass agree only to half a pixel, so the fit is finished by steps of Gauss-Newton.
        for _ in range(3):
            drawn = sampled(drawing, self.cover.shape, x, y, across, down)
            error, gain, step = self._step(drawn, may_stretch=not size)
            x, y = x + step[0], y + step[1]
            across, down = across * (1 + step[2]), down * (1 + step[3])
            if error > 0.3 or abs(step[0]) + abs(step[1]) + abs(step[2]) * self.cover.shape[1] / 3 < 0.2:
                break
        if size:
            error += max(0.0, 1 - float(drawn.sum()) * 255 / (drawing.moments.mass * across * down))
        centre = self.origin[0] + x / self.zoom, self.origin[1] + y / self.zoom
        return FontMatch(error, down * EM / self.zoom, across * EM / self.zoom, gain, *centre)

    def _step(self, drawn: Array, may_stretch: bool) -> tuple[float, float, list[float]]:
        """The error and gain after a small move and stretch, and that move and stretch."""
        terms = np.zeros((5 if may_stretch else 3, *drawn.shape), np.float32)
        terms[0] = drawn
        np.subtract(drawn[:, :-2], drawn[:, 2:], out=terms[1, :, 1:-1])
        np.subtract(drawn[:-2], drawn[2:], out=terms[2, 1:-1])
        if may_stretch:
            np.multiply(terms[1], self.columns, out=terms[3])
            np.multiply(terms[2], self.rows, out=terms[4])
        flat = terms.reshape(len(terms), -1)
        common = flat @ self.cover.ravel()
        solved = cv2.solve(flat @ flat.T, common[:, None], flags=cv2.DECOMP_CHOLESKY)[1].ravel()
        gain, *moves = solved.tolist()
        if gain < 0.05:
            return 1, 1, [0, 0, 0, 0]
        # A difference across two pixels is twice the slope, less what it misses of a thin stroke.
        step = [
            min(most, max(-most, 1.7 * move / gain)) for move, most in zip([*moves, 0, 0], _LONGEST_STEP, strict=False)
        ]
        return max(0.0, 1 - float(solved @ common) / self.energy), gain, step


def spacing_of(samples: Sequence[InkSample], font: Font, size: float = 0) -> float:
    """The letter spacing, in ems, at which the words are as wide as their ink. With no size, their height gives it."""
    votes = []
    for sample in samples:
        plain = draw(font, sample.word.text).moments
        if (count := len(sample.word.text)) > 1:
            factor = size * sample.zoom / EM if size else math.sqrt(sample.moments.down / plain.down)
            missing = math.sqrt(sample.moments.across) / factor - math.sqrt(plain.across)
            votes.append((missing / math.sqrt((count**2 - 1) / 12) / EM, float(count**2)))
    return min(1.5, max(-0.12, middle(votes))) if votes else 0


def misfit(samples: Sequence[InkSample], font: Font) -> float:
    """The mean error of a font on some words, at whatever letter spacing suits it. Needing any counts against it."""
    spacing = spacing_of(samples, font)
    drawn_at = round(spacing * 50) / 50 if abs(spacing) > 0.025 else 0
    errors = [word_misfit(sample.match(font, drawn_at)) for sample in samples]
    return float(np.average(errors, weights=[s.letters + 0.5 for s in samples])) * (1 + 4 * min(abs(spacing), 0.08))


def word_misfit(match: FontMatch) -> float:
    """The strongest pixels cannot be stronger than the colour, and are seldom much weaker. That tells weights apart."""
    strength = match.gain / math.sqrt(max(0.2, 1 - match.error))
    return 0.006 + match.error + 2 * max(0.0, 1 - strength) ** 2 + 0.25 * max(0.0, strength - 1.25) ** 2


def telling(samples: Sequence[InkSample], count: int) -> list[InkSample]:
    """The few words that say the most about a font."""
    distinct = {sample.word.text: sample for sample in samples if sample.is_drawable}.values()
    return sorted(distinct, key=lambda s: -min(s.letters, 16 - s.letters // 2, 8) * s.word.confidence**4)[:count]
