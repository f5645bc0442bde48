"""Fitting a short scale of round values to the lengths that a design shows."""

from collections.abc import Callable, Iterable, Mapping

import numpy as np

_UNSEEN = 0.5
"""Pixels. A length is measured no better than this, so so small an error costs nothing."""
_TIE_BREAK = 0.2
"""What each pixel of any error costs all the same, so that exact lengths keep their exact values."""


def fit_scale(
    lengths: Mapping[int, float], candidates: Iterable[int], price: Callable[[int], float], most: int
) -> tuple[int, ...]:
    """The steps, from 0 up, that make the weighted error plus each step's `price` least. At most `most` are not 0.

    `lengths` gives each length's weight. One that lies beyond the last step is charged its distance from it.
    """
    values = np.array(list(lengths), float)
    weights = np.array(list(lengths.values()), float)
    steps = np.array([0, *sorted({step for step in candidates if 0 < step <= 1.1 * values.max(initial=0) + 4})])
    distances = np.abs(values[None, :] - steps[:, None])
    errors = weights * (np.maximum(distances - _UNSEEN, 0) + _TIE_BREAK * distances)
    prices = np.array([0.0, *map(price, steps[1:].tolist())])
    between = np.full((len(steps), len(steps)), np.inf)
    for low in range(len(steps) - 1):
        inside = (values >= steps[low]) & (values < steps[low + 1 :, None])
        between[low, low + 1 :] = (np.minimum(errors[low], errors[low + 1 :]) * inside).sum(axis=1)
    beyond = (errors * (values >= steps[:, None])).sum(axis=1)

    costs = np.where(steps == 0, 0.0, np.inf)
    paths: list[tuple[int, ...]] = [(0,)] * len(steps)
    best = float(beyond[0]), paths[0]
    for _ in range(most):
        totals = costs[:, None] + between + prices
        before, costs = totals.argmin(axis=0), totals.min(axis=0)
        paths = [(*paths[low], int(step)) for low, step in zip(before, steps, strict=True)]
        last = int((costs + beyond).argmin())
        best = min(best, (float(costs[last] + beyond[last]), paths[last]))
    return best[1]


def nearest_step(steps: Iterable[int], length: float) -> int:
    """With the sign of `length`. Of two that are as near, the smaller."""
    step = min(steps, key=lambda step: (abs(step - abs(length)), step))
    return step if length >= 0 else -step
