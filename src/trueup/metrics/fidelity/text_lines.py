"""Finding lines of text in a picture by their texture, in any script and without reading them."""

from collections.abc import Sequence

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Picture

_EDGE = 28
"""Grey levels from one pixel to the next at a stroke's edge. The ringing of JPEG stays under it."""
_RULE = 57
"""Pixels. A straight edge this long belongs to a box or a rule."""
_HEIGHTS = (7, 110)
_WORD_GAP = 0.9
"""In line heights: pieces of one row that are closer than this are one line."""
_OTHER_HEIGHT = 2
_FEWEST_STROKES = 1.3
"""Strokes that the busiest rows cross, in each line height of width. Text has 2 to 4, and a row of icons about 1."""
_MOST_INK = 0.5
"""Black type inks under this share of its box, and a row of round buttons more."""
_PLAIN_GROUND = 0.4
"""The least share of a line's box that has the one shade of its ground. A photo has less."""


def text_lines(grey: Picture, known: Sequence[Box] = ()) -> list[Box]:
    """From top to bottom. Only text on a plain ground is found, and none in the `known` boxes."""
    edges = (cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)) > _EDGE).view(np.uint8)
    for box in known:
        edges[box.grown(1).slices()] = 0
    # Many rows have no edge left. One of them parts two upright rules as well as a hundred do, so the rest are skipped.
    rows = np.flatnonzero(cv2.dilate(edges.max(axis=1)[:, None], np.ones((3, 1), np.uint8)))
    if not len(rows):
        return []
    busy = edges[rows]
    for shape in ((1, _RULE), (_RULE, 1)):
        busy -= np.asarray(cv2.morphologyEx(busy, cv2.MORPH_OPEN, np.ones(shape, np.uint8)), np.uint8)
    edges[rows] = cv2.morphologyEx(busy, cv2.MORPH_CLOSE, np.ones((1, 5), np.uint8))
    outlines = cv2.findContours(edges, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    pieces = [box for box in (Box(*cv2.boundingRect(one)) for one in outlines) if 4 <= box.height <= _HEIGHTS[1]]
    lines = [box for box in _rows(pieces) if box.height >= _HEIGHTS[0] and is_text(grey, box)]
    return sorted(lines, key=lambda box: (box.center[1], box.x))


def _rows(pieces: list[Box]) -> list[Box]:
    done: list[Box] = []
    growing: list[Box] = []
    for piece in sorted(pieces, key=lambda box: (box.x, -box.area)):
        for at, row in enumerate(growing):
            shared = min(row.bottom, piece.bottom) - max(row.y, piece.y)
            if shared > 0.5 * min(row.height, piece.height) and _continues(row, piece):
                growing[at] = Box.around((row, piece))
                break
        else:
            done += [row for row in growing if piece.x - row.right > 2 * row.height]
            growing = [*(row for row in growing if piece.x - row.right <= 2 * row.height), piece]
    return done + growing


def _continues(row: Box, piece: Box) -> bool:
    short, tall = sorted((row.height, piece.height))
    # Of a much taller and a much shorter thing, one is an accent or a stop if they are close, and else a button's end.
    is_letter = tall < _OTHER_HEIGHT * short or row.width > row.height > piece.height
    return piece.x - row.right < (_WORD_GAP * tall if is_letter else 3 + short / 3)


def is_text(grey: Picture, box: Box) -> bool:
    patch = grey[box.grown(1).slices()].astype(np.int16)
    depth = np.abs(patch - np.median(np.concatenate((patch[0], patch[-1]))))
    deepest = depth.max()
    if np.count_nonzero(depth < 0.15 * deepest) / depth.size < _PLAIN_GROUND:
        return False
    ink = depth > 0.45 * deepest
    if np.count_nonzero(ink) / ink.size > _MOST_INK:
        return False
    crossings, fewest = (ink[:, 1:] > ink[:, :-1]).sum(axis=1), max(2, _FEWEST_STROKES * box.width / box.height)
    return bool(crossings.max() >= fewest and np.quantile(crossings, 0.8) >= fewest)
