"""The duration and easing that best explain how far a transition had come in each frame."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

_EASINGS = {
    "ease": (0.25, 0.1, 0.25, 1),
    "ease-out": (0, 0, 0.58, 1),
    "ease-in-out": (0.42, 0, 0.58, 1),
    "ease-in": (0.42, 0, 1, 1),
    "linear": (0, 0, 1, 1),
}
"""CSS's named curves, by their control points."""
_STEP_MS = 50
"""Designers choose durations in such steps."""
_UNSEEN_SECONDS = 0.1
"""An eased transition may run for this long before a frame shows it."""


class Timing(NamedTuple):
    start: float
    """In seconds of the recording."""
    milliseconds: int
    easing: str


def fit_timing(times: Sequence[float], progress: Sequence[float]) -> Timing:
    """`times` run from the last frame before the transition to the first after it, and `progress` from 0 to 1."""
    moments, along = np.array(times), np.linspace(0, 1, 101)
    starts = np.arange(times[0] - _UNSEEN_SECONDS, times[1] + 0.001, 0.002)
    longest = round(1000 * (times[-1] - times[0] + 2 * _UNSEEN_SECONDS))
    fits = []
    for easing, (x1, y1, x2, y2) in _EASINGS.items():
        x, y = (3 * (1 - along) * along * ((1 - along) * a + along * b) + along**3 for a, b in ((x1, x2), (y1, y2)))
        for milliseconds in range(_STEP_MS, longest + _STEP_MS, _STEP_MS):
            errors = np.square(np.interp((moments - starts[:, None]) * 1000 / milliseconds, x, y) - progress).sum(
                axis=1
            )
            fits.append((float(errors.min()), Timing(float(starts[errors.argmin()]), milliseconds, easing)))
    return min(fits, key=lambda fit: fit[0])[1]
