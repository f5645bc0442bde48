"""A design's pixels at one to a CSS pixel, and the runs of one colour in a line of them."""

from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Scene

Pixels = NDArray[np.int16]
SAME = 20
"""Levels of a channel within which two colours of a chart are one. JPEG noise stays under it."""
INK = 48
"""A mark differs from the backdrop by more than this. Grid lines and the tint under a line differ by less."""
_EDGE = 9
"""Neighbouring pixels that differ by more than this lie on an edge. A gradient's differ by less."""


@dataclass(frozen=True)
class ColorRun:
    start: float
    end: float
    color: Color

    @property
    def length(self) -> float:
        return self.end - self.start

    @property
    def middle(self) -> float:
        return (self.start + self.end) / 2


def pixels_of(scene: Scene) -> Pixels:
    size = round(scene.width), round(scene.height)
    picture = scene.picture if scene.scale == 1 else cv2.resize(scene.picture, size, interpolation=cv2.INTER_AREA)
    return np.asarray(picture, np.int16)


def color_of(pixels: Pixels) -> Color:
    return Color.from_rgb(np.median(pixels.reshape(-1, 3), axis=0))


def backdrop_of(pixels: Pixels, box: Box) -> Color:
    area = pixels[box.slices()]
    return color_of(np.concatenate([area[0], area[-1], area[:, 0], area[:, -1]]))


def distance(pixels: Pixels, color: Color) -> Pixels:
    return np.asarray(np.abs(pixels - np.array(color.rgb, np.int16)).max(axis=-1))


def apart(one: Color, other: Color) -> int:
    return max(abs(a - b) for a, b in zip(one.rgb, other.rgb, strict=True))


def color_runs(line: Pixels, offset: float = 0, shortest: int = 2) -> list[ColorRun]:
    """The blended pixels between two runs are shared out between them, and a hairline across one is passed over."""
    edges = [0, *(np.flatnonzero(np.abs(np.diff(line, axis=0)).max(axis=1) > _EDGE) + 1).tolist(), len(line)]
    runs: list[ColorRun] = []
    for start, end in pairwise(edges):
        if end - start < shortest:
            continue
        run = ColorRun(offset + start, offset + end, color_of(line[start:end]))
        if runs and apart(runs[-1].color, run.color) <= _EDGE and run.start - runs[-1].end < shortest:
            run = ColorRun(runs[-1].start, run.end, runs.pop().color)
        elif runs and run.start - runs[-1].end <= 2 * shortest:
            meeting = (runs[-1].end + run.start) / 2
            runs[-1], run = ColorRun(runs[-1].start, meeting, runs[-1].color), ColorRun(meeting, run.end, run.color)
        runs.append(run)
    return runs
