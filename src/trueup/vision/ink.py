"""Text as it lies in a picture. Everything here is in picture pixels."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from trueup.core.geometry import Box
from trueup.core.scene import TextStyle

Array = NDArray[Any]

UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff]")
"""Scripts with no spaces, which are taken a character at a time."""
CASELESS = re.compile("[\u0590-\u06ff\u0900-\u097f\u0e00-\u0e7f\uac00-\ud7af]")
"""Hebrew, Arabic, Devanagari, Thai and Korean, which have words but none of the proportions of Latin letters."""


class OcrGlyph(NamedTuple):
    char: str
    x: float
    """Roughly its middle, in picture pixels."""
    confidence: float
    space: float
    """The odds that a space comes before it."""
    rival: str = ""
    """What else it may be, if the recogniser had a second choice."""
    skipped: str = ""
    """A letter that the recogniser half saw just before it."""


@dataclass(eq=False)
class InkWord:
    text: str
    left: int
    top: int
    cover: Array = field(repr=False)
    """How much of each pixel is ink, from 0 to about 1, with a clear pixel all round."""
    color: Array
    ground: Array
    confidence: float
    spaced: bool = True
    """Whether a space comes before it."""
    padding: int = 0
    """How many more spaces than one."""
    underline: Box | None = None
    strike: Box | None = None
    """A line through it, which is no part of its `cover`."""
    style: TextStyle | None = None
    """In picture pixels, once it is known."""
    advance: tuple[float, float] | None = None
    """Where the pen starts and ends, once a font is fitted."""
    glyphs: tuple[OcrGlyph, ...] = field(default=(), repr=False)
    """As they were first read."""

    @property
    def box(self) -> Box:
        return Box(self.left + 1, self.top + 1, self.cover.shape[1] - 2, self.cover.shape[0] - 2)


@dataclass(eq=False)
class InkLine:
    words: list[InkWord]
    baseline: float
    size: float
    letter_gap: float = 0
    """The usual clear space between two letters of a word."""

    @property
    def box(self) -> Box:
        return Box.around(word.box for word in self.words)

    @property
    def text(self) -> str:
        return "".join(" " * word.spaced + word.text for word in self.words).strip()


def style_of(word: InkWord) -> TextStyle:
    assert word.style is not None
    return word.style


def running_median(values: Array, size: int, edge: Literal["reflect", "symmetric"]) -> Array:
    """Along the first axis. Of an even number it is the upper of the two middle values.

    SciPy has this too, but takes a quarter of a second to load.
    """
    padding = [(size // 2, (size - 1) // 2), *[(0, 0)] * (values.ndim - 1)]
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(values, padding, edge), size, axis=0)
    return np.partition(windows, size // 2)[..., size // 2]


def stretches(flags: Array) -> Array:
    """The start and end of each run of true values, shaped (runs, 2)."""
    padded = np.zeros(len(flags) + 2, bool)
    padded[1:-1] = flags
    return np.flatnonzero(padded[1:] != padded[:-1]).reshape(-1, 2)


def middle(pairs: Iterable[tuple[float, float]], share: float = 0.5) -> float:
    """The weighted median, or another quantile, of one or more pairs of a value and its weight."""
    ordered = sorted(pairs)
    weights = np.cumsum([weight for _, weight in ordered])
    return float(ordered[int(np.searchsorted(weights, share * weights[-1]))][0])


def median_color(pixels: Array) -> Array:
    flat = pixels.reshape(-1, 3)
    flat = flat[:: max(1, len(flat) // 2000) | 1]
    return np.asarray(np.sort(flat, axis=0)[len(flat) // 2], np.float32)


def apart(one: Array, other: Array) -> float:
    """The largest difference in any channel of two colours."""
    return float(np.abs(np.asarray(one, np.float32) - other).max())


def square(side: float) -> Array:
    """A kernel with an odd side, so that it has a middle."""
    return np.ones((int(side) | 1,) * 2, np.uint8)
