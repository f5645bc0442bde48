"""95% intervals for a mean over tasks, and Bradley-Terry strengths. All results are deterministic."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

Interval = tuple[float, float]
Floats = NDArray[np.float64]

FEWEST_TASKS = 4
"""On fewer, even a lead on every task could be chance."""

_DRAWS = 4000
_CELLS_AT_ONCE = 200_000
_PRIOR = 0.5
"""The weight of an unseen task at each end of the scale. For pass-or-fail scores this gives Jeffreys's interval."""
_TAILS = (0.025, 0.975)
_RATING_DRAWS = 1000


def mean_interval(values: Iterable[float], low: float = 0, high: float = 1) -> Interval:
    """A 95% interval for a mean, by the Bayesian bootstrap (Rubin 1981) with half a task at each end of the scale.

    Resampling alone never draws a score that it has not seen. So over few tasks, or with rare failures, the plain
    bootstrap covers the true mean far less often than it claims.
    """
    seen = np.sort(np.fromiter(values, float))
    random = np.random.default_rng(0)
    ends = random.gamma(_PRIOR, size=(_DRAWS, 2))
    totals, weights = ends @ np.array([low, high], float), ends.sum(axis=1)
    step = _CELLS_AT_ONCE // _DRAWS
    for start in range(0, len(seen), step):
        part = seen[start : start + step]
        drawn = random.standard_exponential((_DRAWS, len(part)))
        totals += (drawn * part).sum(axis=1)
        weights += drawn.sum(axis=1)
    lower, upper = np.quantile(totals / weights, _TAILS)
    mean = float(seen.mean())
    return round(min(float(lower), mean), 6), round(max(float(upper), mean), 6)


def difference_interval(differences: Iterable[float]) -> Interval:
    """A 95% interval for the mean of paired differences.

    The scale ends at the largest difference either way, so that a small but steady lead can be told from noise.
    """
    seen = list(differences)
    largest = max(map(abs, seen))
    return mean_interval(seen, -largest, largest)


def strengths(wins: Floats) -> Floats:
    """Log strengths that average 0, from `wins[..., i, j]`: how often i beat j, a tie being half for each.

    Everyone also ties once with an average opponent. That keeps an unbeaten agent's strength finite.
    """
    games = wins + np.swapaxes(wins, -1, -2)
    logs = np.zeros(wins.shape[:-1])
    for _ in range(100):
        chance = 1 / (1 + np.exp(logs[..., None, :] - logs[..., :, None]))
        prior = 1 / (1 + np.exp(-logs))
        slope = (wins - games * chance).sum(axis=-1) + 0.5 - prior
        spread = games * chance * (1 - chance)
        curvature = np.eye(wins.shape[-1]) * (spread.sum(axis=-1) + prior * (1 - prior))[..., None] - spread
        step = np.linalg.solve(curvature, slope[..., None])[..., 0]
        logs += step / np.maximum(1, np.abs(step).max(axis=-1, keepdims=True))
        if np.abs(step).max() < 1e-9:
            break
    centred: Floats = logs - logs.mean(axis=-1, keepdims=True)
    return centred


def strength_intervals(wins_by_task: Floats) -> Floats:
    """Each agent's lower and upper log strength. Tasks are reweighted whole, since their comparisons hang together.

    As in `mean_interval`, each pair that met gets half an unseen task won by either side.
    """
    random = np.random.default_rng(0)
    weights = random.standard_exponential((_RATING_DRAWS, len(wins_by_task)))
    games = wins_by_task + np.swapaxes(wins_by_task, 1, 2)
    usual = games.sum(axis=0) / np.maximum(1, (games > 0).sum(axis=0))
    unseen = random.gamma(_PRIOR, size=(_RATING_DRAWS, *usual.shape)) * usual
    return np.quantile(strengths(np.tensordot(weights, wins_by_task, 1) + unseen), _TAILS, axis=0).T
