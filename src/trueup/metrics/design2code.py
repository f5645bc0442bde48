"""The four text scores of Design2Code (Si et al., 2024), from the text blocks of two pages.

Every step keeps the published script's behaviour, oddities included: the point is to give the same numbers.
"""

import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import linear_sum_assignment

from trueup.core.geometry import Box
from trueup.metrics.delta_e import delta_e

if sys.version_info < (3, 14):
    from cydifflib import SequenceMatcher  # difflib, compiled. It has no wheels for later Pythons.
else:
    from difflib import SequenceMatcher

COLUMNS = ("block_match", "text", "position", "color")
_LEAST_GAIN = 0.05
_LEAST_RATIO = 0.5
_CONTEXT_BONUS = 0.1

Matrix = NDArray[np.float64]


@dataclass(frozen=True)
class TextBlock:
    text: str
    box: Box
    """As shares of the page's width and height."""
    color: tuple[float, ...]

    def joined(self, other: "TextBlock") -> "TextBlock":
        color = tuple((a + b) // 2 for a, b in zip(self.color, other.color, strict=True))
        return TextBlock(f"{self.text} {other.text}", Box.around((self.box, other.box)), color)


def design2code_scores(candidate: Sequence[TextBlock], reference: Sequence[TextBlock]) -> dict[str, float]:
    if not candidate or not reference:
        return dict.fromkeys(COLUMNS, 0.0)
    ratios = _Ratios()
    ours, theirs = _fused(candidate), _fused(reference)
    while True:
        before = len(ours) + len(theirs)
        ours = _merged(ours, theirs, ratios, is_candidate=True)
        theirs = _merged(theirs, ours, ratios, is_candidate=False)
        if len(ours) + len(theirs) == before:
            break
    costs = ratios.costs(ours, theirs)
    chosen = zip(*linear_sum_assignment(_with_context(costs)), strict=True)
    pairs = [(ours[i], theirs[j], -costs[i, j]) for i, j in chosen if -costs[i, j] >= _LEAST_RATIO]
    if not pairs:
        return dict.fromkeys(COLUMNS, 0.0)
    distances = (max(abs(p - q) for p, q in zip(a.box.center, b.box.center, strict=True)) for a, b, _ in pairs)
    steps = delta_e([a.color for a, _, _ in pairs], [b.color for _, b, _ in pairs])
    return {
        "block_match": min(
            1.0, sum(a.box.area + b.box.area for a, b, _ in pairs) / sum(b.box.area for b in ours + theirs)
        ),
        "text": fmean(ratio for _, _, ratio in pairs),
        "position": 1 - fmean(distances),
        "color": float(np.maximum(0, 1 - steps / 100).mean()),
    }


def _fused(blocks: Sequence[TextBlock]) -> list[TextBlock]:
    """The pieces of text in one element all get its box, and become one block."""
    by_box: dict[Box, TextBlock] = {}
    for block in blocks:
        if same := by_box.get(block.box):
            color = tuple((a + b) / 2 for a, b in zip(same.color, block.color, strict=True))
            block = TextBlock(f"{same.text} {block.text}", block.box, color)
        by_box[block.box] = block
    return list(by_box.values())


class _Ratios:
    """difflib's ratio, which is not symmetric, worked out once for each pair of texts."""

    def __init__(self) -> None:
        self._by_reference: dict[str, tuple[SequenceMatcher, dict[str, float]]] = {}

    def costs(self, candidate: Sequence[TextBlock], reference: Sequence[TextBlock]) -> Matrix:
        columns = []
        for block in reference:
            if block.text not in self._by_reference:
                self._by_reference[block.text] = SequenceMatcher(None, "", block.text), {}
            matcher, known = self._by_reference[block.text]
            for text in (other.text for other in candidate if other.text not in known):
                matcher.set_seq1(text)
                known[text] = -matcher.ratio()
            columns.append([known[other.text] for other in candidate])
        return np.array(columns).T


def _merged(
    blocks: list[TextBlock], others: list[TextBlock], ratios: _Ratios, *, is_candidate: bool
) -> list[TextBlock]:
    """Join each pair of neighbours that matches the other page better as one."""
    if len(blocks) < 2:
        return blocks

    def rows(side: Sequence[TextBlock]) -> Matrix:
        return ratios.costs(side, others) if is_candidate else ratios.costs(others, side).T

    def assigned(matrix: Matrix) -> Counter[float]:
        matrix = matrix if is_candidate else matrix.T
        return Counter(matrix[linear_sum_assignment(matrix)].tolist())

    joins = [blocks[at].joined(blocks[at + 1]) for at in range(len(blocks) - 1)]
    single, joined = rows(blocks), rows(joins)
    base = assigned(single)
    gains = [_gain(base, assigned(np.vstack((single[:at], joined[at], single[at + 2 :])))) for at in range(len(joins))]
    accepted: set[int] = set()
    for at in sorted(range(len(joins)), key=lambda at: -gains[at]):
        if gains[at] > _LEAST_GAIN and not accepted & {at - 1, at + 1}:
            accepted.add(at)
    return [joins[at] if at in accepted else block for at, block in enumerate(blocks) if at - 1 not in accepted]


def _gain(old: Counter[float], new: Counter[float]) -> float:
    gone, come = list((old - new).elements()) or [0.0], list((new - old).elements()) or [0.0]
    gain = fmean(gone) - fmean(come)
    return gain if gain <= 0 or min(gone) > min(come) else 0.0


def _with_context(costs: Matrix) -> Matrix:
    """Favour a good match whose neighbours in both lists also match."""
    rows, columns = costs.shape
    padded = np.pad(costs, 1)  # No cost is above 0, so the padding never beats a real neighbour.
    around = [padded[i : i + rows, j : j + columns] for i in range(3) for j in range(3) if (i, j) != (1, 1)]
    best_two = np.sort(around, axis=0)[:2].sum(axis=0)
    return np.where(costs < -_LEAST_RATIO, costs + _CONTEXT_BONUS * best_two, costs)
