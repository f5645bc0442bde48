"""Stretches of a line that are in one face and size, and what their ink measures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise
from typing import NamedTuple

import numpy as np

from trueup.text.font_pack import family_on_hand, font_cache
from trueup.text.fonts import Font
from trueup.vision.fonts.font_choice import EXACT
from trueup.vision.fonts.font_index import font_index
from trueup.vision.fonts.font_match import FontMatch, InkSample, spacing_of
from trueup.vision.fonts.word_images import EM, advance, draw
from trueup.vision.fonts.word_shapes import InkBlock, WordShapes
from trueup.vision.ink import Array, InkLine, middle, style_of

_CHANGE = 1.3
"""The price of a change of face inside a line, in the index's costs. A bold word of five letters gains 3 to 6."""
_CHANGE_WITH_COLOR = 0.8
"""The same, where the colour changes too."""
_SLIGHT_CHANGE = 3
"""Added for a change to the next weight, which designers seldom make and noise often suggests."""
_CODE = 0.35
"""Added to each letter that is set as code."""
_ITALIC = 0.1
"""Added to each italic letter, since most are upright."""
_OTHER_ITALIC = 0.1
"""The index has two italics a family. Each letter pays this for every 100 of weight between it and one of them."""
_RESIZED, _RESIZED_A_LETTER = 0.09, 0.25
"""The change of size, as a share, that starts a run. The second is divided among the shorter side's letters."""
_SMALLEST = 0.25
"""Letters smaller than this share of their line's size are specks that were read as letters."""
_STRETCHED = (0.015, 0.05)
"""The share by which a run can be wider than its words suggest: in the very font, and in another."""
_UNSPACED = 0.025
"""Letter spacing below this many ems is left out while the words are measured."""
_ALIKE_WORDS = 0.04
"""Words whose widths suggest sizes further than this from the usual one were misread."""


class RunWidth(NamedTuple):
    pixels: float
    ems: float
    """In the run's font, with no spacing."""
    gaps: float
    """How many letter spacings it takes in."""


@dataclass(eq=False)
class InkRun:
    line: InkLine
    words: list[WordShapes]
    costs: dict[Font, float]
    """What its letters cost in each face of its family."""

    @cached_property
    def samples(self) -> list[InkSample]:
        return [word.sample for word in self.words]

    @cached_property
    def font(self) -> Font:
        return min(self.costs, key=self.costs.__getitem__)

    @property
    def letters(self) -> int:
        return sum(sample.letters for sample in self.samples)

    @property
    def text(self) -> str:
        return " ".join(sample.word.text for sample in self.samples)

    @cached_property
    def size(self) -> float:
        """By the height of its letters, in pixels."""
        sizes = np.concatenate([_sizes(word, self.font) for word in self.words])
        if len(sizes) and (size := float(np.exp(np.median(sizes)))) > _SMALLEST * self.line.size:
            return size
        if len(sizes):
            return self.line.size
        return self._median([match.size for match in self._matches]) if self.letters else self.line.size

    @cached_property
    def error(self) -> float:
        return self._median([match.error for match in self._matches])

    @cached_property
    def width(self) -> RunWidth:
        font = self.font
        words = [(sample.word.text, match) for sample, match in zip(self.samples, self._matches, strict=True)]
        usual = middle((match.size_by_width, len(text) ** 2) for text, match in words)
        alike = [(text, m.size_by_width) for text, m in words if abs(m.size_by_width / usual - 1) < _ALIKE_WORDS]
        pixels = sum(size * advance(font, text, self._spacing) for text, size in alike)
        ems, gaps = sum(advance(font, text) for text, _ in alike), sum(len(text) for text, _ in alike)
        # From the first word to the last is more exact, unless the spaces are stretched.
        (first, start), (last, end) = words[0], words[-1]
        before = "".join(a.word.text + " " * b.word.spaced for a, b in pairwise(self.samples))
        shift = draw(font, last).from_pen[0] - draw(font, first).from_pen[0]
        span = RunWidth(end.x - start.x, advance(font, before) + shift / EM, len(before) + (len(last) - len(first)) / 2)
        expected = span.ems * self.size + span.gaps * (pixels - ems * self.size) / gaps
        slack = _STRETCHED[0] if self.error < 2 * EXACT else _STRETCHED[1]
        is_even = span.pixels > 0.6 * pixels and abs(span.pixels - expected) < slack * span.pixels
        return span if is_even else RunWidth(pixels, ems, gaps)

    @cached_property
    def _spacing(self) -> float:
        spacing = spacing_of(self.samples, self.font)
        return round(spacing, 2) if abs(spacing) > _UNSPACED else 0

    @cached_property
    def _matches(self) -> list[FontMatch]:
        return [sample.match(self.font, self._spacing) for sample in self.samples]

    def _median(self, values: Sequence[float]) -> float:
        return middle(zip(values, (sample.letters + 0.1 for sample in self.samples), strict=True))


def runs_of(block: InkBlock, family: str, code: str | None) -> list[InkRun]:
    """The runs of each line. Only code, in the family `code`, may be in another family than its block."""
    fonts = _fonts(family)
    if code and code != family:
        fonts += [font for font in _fonts(code) if not font.italic]
    runs = []
    for line, words in block.lines.items():
        if not words:
            continue
        costs = np.array([_costs(word, fonts, family) for word in words])
        path = _cheapest_path(words, fonts, costs)
        for chosen, group in groupby(range(len(words)), key=path.__getitem__):
            for part in _of_one_size(list(group), words, fonts[chosen]):
                totals = zip(fonts, costs[part].sum(axis=0).tolist(), strict=True)
                own = {font: cost for font, cost in totals if font.family == fonts[chosen].family}
                runs.append(InkRun(line, [words[at] for at in part], own))
    return runs


@font_cache(64)
def _columns(family: str) -> dict[tuple[int, bool], int]:
    """The index's column for each weight and slant. A family that is absent is measured as its stand-in."""
    index = font_index()
    faces = index.faces.get(family_on_hand(family).name) or index.faces[family]
    return {(font.weight, font.italic): at for at, font in enumerate(index.fonts[faces], faces.start)}


def _fonts(family: str) -> list[Font]:
    upright = {weight: at for (weight, italic), at in _columns(family).items() if not italic}
    leans = font_index().slanted[list(upright.values())].mean() > 0.5
    weights = sorted(upright, key=lambda weight: abs(weight - 400))
    return [Font(family, weight, italic) for italic in ((False,) if leans else (False, True)) for weight in weights]


def _costs(word: WordShapes, fonts: Sequence[Font], family: str) -> list[float]:
    count = len(word.evidence.shapes)
    costs = []
    for font in fonts:
        columns = _columns(font.family)
        cost = (word.oblique if font.italic else word.plain)[columns[font.weight, False]]
        for (weight, italic), at in columns.items() if font.italic else ():
            if italic:
                cost = min(cost, word.plain[at] + count * _OTHER_ITALIC * abs(weight - font.weight) / 100)
        costs.append(float(cost + count * (_ITALIC * font.italic + _CODE * (font.family != family))))
    return costs


def _cheapest_path(words: Sequence[WordShapes], fonts: Sequence[Font], costs: Array) -> list[int]:
    """A font for each word, by Viterbi's method."""
    weights, kinds = np.array([font.weight for font in fonts]), [(font.family, font.italic) for font in fonts]
    is_akin = np.array([[one == other for one in kinds] for other in kinds])
    is_slight = is_akin & (np.abs(weights[:, None] - weights) == 100)
    totals, paths = costs[0], [[at] for at in range(len(fonts))]
    for (before, word), row in zip(pairwise(words), costs[1:], strict=True):
        is_recolored = style_of(before.sample.word).color != style_of(word.sample.word).color
        prices = (_CHANGE_WITH_COLOR if is_recolored else _CHANGE) * (1 - np.eye(len(fonts)))
        steps = totals[:, None] + prices + _SLIGHT_CHANGE * is_slight
        paths = [[*paths[last], at] for at, last in enumerate(steps.argmin(axis=0))]
        totals = steps.min(axis=0) + row
    return paths[int(totals.argmin())]


def _sizes(word: WordShapes, font: Font) -> Array:
    columns = _columns(font.family)
    nearest = min(columns, key=lambda face: (face[1] != font.italic, abs(face[0] - font.weight)))
    return np.asarray(word.evidence.sizes[:, columns[nearest]])


def _of_one_size(places: list[int], words: Sequence[WordShapes], font: Font) -> Iterator[list[int]]:
    """Parts a price from its "per month"."""
    start, seen = 0, np.empty(0)
    for at, place in enumerate(places):
        own = _sizes(words[place], font)
        fewer = min(len(own), len(seen))
        if fewer and abs(np.median(own) - np.median(seen)) > _RESIZED + _RESIZED_A_LETTER / fewer:
            yield places[start:at]
            start, seen = at, np.empty(0)
        seen = np.concatenate([seen, own])
    yield places[start:]
