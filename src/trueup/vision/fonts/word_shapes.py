"""What the letters of each word say about its font, gathered into blocks of lines that must share a family."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

import numpy as np

from trueup.core.geometry import Box
from trueup.core.height_index import HeightIndex
from trueup.vision.fonts.font_index import LetterEvidence, font_index, letter_evidence
from trueup.vision.fonts.font_match import InkSample
from trueup.vision.fonts.letter_shapes import letter_shapes, slant_of
from trueup.vision.ink import Array, InkLine, apart, style_of

_LEADING = (0.8, 2.1)
"""The steps between the lines of a paragraph, in font sizes."""
_SIZE_RATIO = 1.14
"""How far the rough sizes of a paragraph's lines can differ."""
_ALIGNED = 0.25
"""In font sizes: how near the edges or centres of two such lines are."""
_SAME_INK = 45
"""Levels by which their colours can differ."""
_UPRIGHT = -0.16
"""A word whose `slant_of` is below this is surely upright. Four fifths of upright words are, and few italic ones."""
_NOT_LEANING = 1.0
"""What each letter of such a word costs a leaning face besides."""
_OBLIQUE = 0.15
"""What a letter pays for being an upright face's, slanted."""


class WordShapes(NamedTuple):
    sample: InkSample
    evidence: LetterEvidence
    """For each face, slanted or not, whichever suits it."""
    plain: Array
    oblique: Array
    """The word's cost in each face as it is, and slanted."""


@dataclass(eq=False)
class InkBlock:
    """Lines that stand as a paragraph does, with those of their words that can be drawn."""

    lines: dict[InkLine, list[WordShapes]]

    @cached_property
    def letters(self) -> int:
        return sum(len(word.evidence.shapes) for words in self.lines.values() for word in words)

    @cached_property
    def costs(self) -> Array:
        """For each family of the index, the mean cost of a letter."""
        index = font_index()
        lines = (LetterEvidence.joined(word.evidence for word in words) for words in self.lines.values() if words)
        total = sum((index.by_family(line.costs()) for line in lines), np.zeros(len(index.faces)))
        return total / max(1, self.letters)

    @property
    def size(self) -> float:
        return max(self.lines, key=lambda line: len(line.text)).size

    @property
    def text(self) -> str:
        return " ".join(word.sample.word.text for words in self.lines.values() for word in words)


def blocks_of(lines: Sequence[InkLine]) -> list[InkBlock]:
    """`lines` run from the top down, and have their rough styles."""
    samples = [[one for word in line.words if (one := InkSample(word, line.size)).is_drawable] for line in lines]
    boxes = {line: line.box for line in lines}

    def follows(above: InkLine, line: InkLine) -> bool:
        if not _LEADING[0] < (line.baseline - above.baseline) / line.size < _LEADING[1]:
            return False
        a, b = boxes[above], boxes[line]
        off = min(abs(a.x - b.x), abs(a.center[0] - b.center[0]), abs(a.right - b.right))
        if off > _ALIGNED * line.size + 1 or not 1 / _SIZE_RATIO < line.size / above.size < _SIZE_RATIO:
            return False
        inks = ({style_of(word).color.rgb for word in each.words} for each in (above, line))
        first, second = map(list, inks)
        return any(apart(np.array(one), np.array(other)) < _SAME_INK for one in first for other in second)

    blocks: list[InkBlock] = []
    placed = HeightIndex[tuple[Box, int]]((), itemgetter(0))
    for line, words in zip(lines, word_shapes(samples), strict=True):
        baseline = Box(0, line.baseline, 0, 0)
        near = sorted({at for _, at in placed.near(baseline, _LEADING[1] * line.size)}, reverse=True)
        at = next((at for at in near if follows(next(reversed(blocks[at].lines)), line)), len(blocks))
        if at == len(blocks):
            blocks.append(InkBlock({}))
        blocks[at].lines[line] = words
        placed.add((baseline, at))
    return blocks


def word_shapes(lines: Sequence[Sequence[InkSample]]) -> list[list[WordShapes]]:
    samples = [sample for line in lines for sample in line]
    leaning = [sample for sample in samples if slant_of(sample.cover) > _UPRIGHT]
    stood_up = dict(zip(leaning, _evidence(leaning, is_slanted=True), strict=True))
    as_seen = dict(zip(samples, _evidence(samples, is_slanted=False), strict=True))
    return [[_combined(sample, as_seen[sample], stood_up.get(sample)) for sample in line] for line in lines]


def _evidence(samples: Sequence[InkSample], *, is_slanted: bool) -> list[LetterEvidence]:
    return letter_evidence(
        [(s.word.text, letter_shapes(s.word.cover, s.word.text, s.size, is_slanted)) for s in samples]
    )


def _combined(sample: InkSample, as_seen: LetterEvidence, stood_up: LetterEvidence | None) -> WordShapes:
    """The index holds a leaning face stood upright, so such a face is judged on the word stood upright."""
    if stood_up is None or len(stood_up.shapes) != len(as_seen.shapes):
        stood_up = as_seen._replace(shapes=as_seen.shapes + _NOT_LEANING)
    leans = font_index().slanted
    plain, oblique = as_seen.shapes.sum(axis=0), stood_up.shapes.sum(axis=0)
    plain, oblique = np.where(leans, oblique, plain), oblique + _OBLIQUE * len(as_seen.shapes)
    best = (np.where(leans | (oblique < plain), *pair) for pair in zip(stood_up, as_seen, strict=True))
    return WordShapes(sample, LetterEvidence(*best), plain, oblique)
