"""A design that was enlarged from a small export is soft. The page is blurred to match, and not charged for it."""

import cv2
import numpy as np

from trueup.core.scene import Picture

_SHARP = 0.62
"""A screenshot always has some edges that make at least this share of their rise in one pixel."""
_STEEPEST = 0.98
"""The quantile of the edges that stands for the steepest."""
_STRONG_EDGE = 60
_ROWS = 1500


def softness(picture: Picture) -> float:
    """The Gaussian blur, in pixels, that would make a sharp picture's edges like these; 0 if they are sharp."""
    grey = cv2.cvtColor(picture[:_ROWS], cv2.COLOR_RGB2GRAY)
    step, rise = (cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((rows, 1), np.uint8)) for rows in (2, 9))
    edges = np.flatnonzero(rise > _STRONG_EDGE)
    if len(edges) < 200:
        return 0.0
    steepness = step.take(edges) / rise.take(edges)
    if np.count_nonzero(steepness > _SHARP) > (1 - _STEEPEST) * len(edges) + 2:
        return 0.0  # The quantile lies among these, and counting is much quicker than sorting.
    steepest = float(np.quantile(steepness, _STEEPEST))
    return 0.0 if steepest > _SHARP else min(3.0, 0.42 / max(steepest, 0.1))


def softened(picture: Picture, blur: float) -> Picture:
    return np.asarray(cv2.GaussianBlur(picture, (0, 0), blur), np.uint8) if blur else picture
