"""Taking the ripples of JPEG and WebP out of a picture, so that no later stage finds content in them."""

from collections.abc import Sequence

import cv2
import numpy as np

from trueup.core.scene import Picture
from trueup.vision.ink import Array, InkLine, square

_CALM = (2, 3, 3)  # the range of Y, Cr and Cb over a window in which there is no ripple
_CALM_WINDOW = 4  # px
_BLOCK_WINDOW = 13  # px: an edge disturbs the 8 px block that it lies in
_BLEED_WINDOW = 5  # px: colour is stored at half the resolution, and bleeds this far across an edge
_FLOOR = 3  # levels that are noise anywhere; the faintest hairlines in real designs have 6
_RIPPLE_SHARE = 0.12  # of an edge's contrast, at quality 70
_STRONGEST_RIPPLE = 22  # levels
_BLEED_SHARE = 0.48  # of an edge's contrast in colour: at a half, a pixel belongs to the other side
_REACH = 12  # px from a calm pixel
_INK = 24  # levels from the ground
_RIPPLED = 0.008  # of the pixels round a word; real JPEG designs have 0.02 and more, and PNG designs have none
_WORDS = 40  # that are looked at


def is_lossy(picture: Picture, lines: Sequence[InkLine]) -> bool:
    """Whether the picture went through JPEG or the like, which leaves a faint ripple round most words."""
    shares = []
    for line in lines[:: max(1, len(lines) // _WORDS)]:
        word = max(line.words, key=lambda word: len(word.text))
        area = picture[word.box.grown(4).slices()]
        clear = cv2.dilate((np.abs(area - word.ground).max(axis=2) > _INK).view(np.uint8), square(3)) == 0
        if clear.any():
            shares.append((cv2.absdiff(area, cv2.medianBlur(area, 3)).max(axis=2)[clear] > 1).mean())
    return bool(shares) and float(np.percentile(shares, 25)) > _RIPPLED


def without_ripples(textless: Picture, picture: Picture) -> Picture:
    """Calm colours spread over every pixel that differs from them by no more than the edges nearby explain.

    The edges are those of `picture`, as text leaves its ripples behind when it is erased.
    """
    height, width = picture.shape[:2]
    colors = cv2.cvtColor(textless, cv2.COLOR_RGB2YCrCb)
    calm = cv2.inRange(_range(colors, _CALM_WINDOW), np.zeros(3, int), np.array(_CALM)) > 0
    slack = _slack(cv2.cvtColor(picture, cv2.COLOR_RGB2YCrCb)).reshape(-1, 3)
    clean, seen, done = textless.reshape(-1, 3).copy(), colors.reshape(-1, 3), calm.ravel().copy()
    front = np.flatnonzero(calm & (cv2.erode(calm.view(np.uint8), square(3)) == 0))
    sources = front
    for _ in range(_REACH):
        reached, origins = [], []
        rows, columns = np.divmod(front, width)
        steps = ((1, columns < width - 1), (-1, columns > 0), (width, rows < height - 1), (-width, rows > 0))
        for step, is_inside in steps:
            places = np.where(is_inside, front + step, front)
            is_open = ~done[places]
            places, origin = places[is_open], sources[is_open]
            is_alike = (np.abs(seen[places].astype(np.int16) - seen[origin]) <= slack[places]).all(axis=1)
            places, origin = places[is_alike], origin[is_alike]
            done[places], clean[places] = True, clean[origin]
            reached.append(places)
            origins.append(origin)
        front, sources = np.concatenate(reached), np.concatenate(origins)
    return clean.reshape(picture.shape)


def _range(colors: Array, window: int) -> Array:
    return cv2.morphologyEx(colors, cv2.MORPH_GRADIENT, np.ones((window, window), np.uint8))


def _slack(colors: Array) -> Array:
    """How far compression may have moved each channel of each pixel."""
    ripple = np.minimum(cv2.convertScaleAbs(_range(colors, _BLOCK_WINDOW), alpha=_RIPPLE_SHARE), _STRONGEST_RIPPLE)
    bleed = cv2.multiply(_range(colors, _BLEED_WINDOW), np.array([0, _BLEED_SHARE, _BLEED_SHARE, 0]))
    return cv2.add(cv2.max(ripple, bleed), np.array([_FLOOR, 2 * _FLOOR, 2 * _FLOOR, 0], float))
