"""A picture with its text taken out."""

from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.vision.ink import Array, InkLine, apart

_LOSSY_REACH = 3  # px round the ink that compression has tinted
_LARGE_TYPE = 40  # px: from here on, a letter's soft edge is two pixels wide
_LOSSY_GROUND = 12  # levels by which a flat ground varies near compressed text
_FLAT_SHARE = 0.6  # of the pixels round a word have one colour, if it is on a flat ground
_FAINTEST_INK = 0.08  # of a pixel
_SAME_GROUND = 20  # levels


def erase_text(picture: Picture, lines: Sequence[InkLine], lossy: bool) -> Picture:
    textless = picture.copy()
    for line in lines:
        reach = _LOSSY_REACH if lossy else 2 if line.size > _LARGE_TYPE else 1
        rows, columns = line.box.grown(reach + 4 + round(0.3 * line.size)).slices()
        patch = textless[rows, columns]
        mask = cv2.dilate(_ink_mask(line, rows.start, columns.start, patch.shape), np.ones((2 * reach + 1,) * 2, "u1"))
        rim = cv2.dilate(mask, np.ones((3, 3), np.uint8)) > mask
        cuts = [int(a.box.right + b.box.x) // 2 - columns.start for a, b in pairwise(line.words)]
        for word, (left, right) in zip(line.words, pairwise([0, *cuts, patch.shape[1]]), strict=True):
            part = patch[:, left:right]
            away = np.abs(part[rim[:, left:right]] - word.ground)
            if away.size and (away.max(axis=1) <= (_LOSSY_GROUND if lossy else 0)).mean() > _FLAT_SHARE:
                part[mask[:, left:right] > 0] = word.ground
                mask[:, left:right] = 0
        if mask.any():
            # Soft edges and text shadows would be smeared inwards, so a little more is taken where the ground varies.
            patch[:] = cv2.inpaint(patch, cv2.dilate(mask, np.ones((3, 3), np.uint8)), 2, cv2.INPAINT_NS)
    return textless


def _ink_mask(line: InkLine, top: int, left: int, shape: tuple[int, ...]) -> Array:
    mask = np.zeros(shape[:2], np.uint8)
    for word in line.words:
        mask[word.box.moved(-left, -top).slices()] |= word.cover[1:-1, 1:-1] > _FAINTEST_INK
        for rule in filter(None, (word.underline, word.strike)):
            mask[rule.moved(-left, -top).slices()] = 1
    for a, b in pairwise(line.words):
        if a.underline and b.underline and apart(a.ground, b.ground) < _SAME_GROUND:
            mask[Box.around((a.underline, b.underline)).moved(-left, -top).slices()] = 1
    return mask
