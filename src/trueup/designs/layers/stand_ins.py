"""Choosing, for each font of a design, the pack's font that best keeps its look and its widths."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.designs.layers.glyphs import shape, width_of
from trueup.designs.layers.model import Layer, StyledSpan
from trueup.designs.layers.outlines import Outline
from trueup.text.font_pack import font_pack
from trueup.text.fonts import Font, candidates, is_in_pack, known_family, substitution

_LETTERS_COMPARED = 8
_STENCIL = 40
_WIDEST_FIT = 0.08
"""The most letter spacing, in ems, that is added or taken to keep a font's widths."""


class _Sample(NamedTuple):
    span: StyledSpan
    width: float
    """How wide the design tool drew it."""


class LayerStandIns:
    def __init__(self, layers: Iterable[Layer]) -> None:
        samples: dict[Font, list[_Sample]] = defaultdict(list)
        letters: dict[Font, dict[str, Outline]] = defaultdict(dict)
        for layer in layers:
            if text := layer.text:
                for span in text.spans:
                    samples.setdefault(span.font, [])
                for sample in _samples(layer):
                    samples[sample.span.font].append(sample)
                content, spans = text.content, text.span_indices
                for glyph in (glyph for line in text.lines for glyph in line):
                    if content[glyph.character].isalnum() and glyph.outline.commands:
                        letters[text.spans[spans[glyph.character]].font][content[glyph.character]] = glyph.outline
        self._fonts: dict[Font, Font] = {}
        for _, group in groupby(sorted(samples), key=lambda font: font.family):
            fonts = list(group)
            main = max(fonts, key=lambda font: (len(letters[font]), len(samples[font])))
            chosen = _choose(main, samples[main], letters[main])
            for font in fonts:
                weight = max(100, min(900, font.weight + chosen.weight - main.weight))
                italic = font.italic or (chosen.italic and not main.italic)
                self._fonts[font] = Font(chosen.family, weight, italic)
        self._spacing = {
            (font, size): _spacing([sample for sample in found if sample.span.size == size], self._fonts[font])
            for font, found in samples.items()
            for size in {sample.span.size for sample in found}
        }

    def restyle(self, span: StyledSpan) -> StyledSpan:
        spacing = span.letter_spacing + self._spacing.get((span.font, span.size), 0)
        return replace(span, font=self._fonts[span.font], letter_spacing=spacing)

    def warning(self, font: Font) -> str | None:
        return None if is_in_pack(font.family) else substitution(font.family, self._fonts[font].family)


def _samples(layer: Layer) -> Iterator[_Sample]:
    assert layer.text
    content, spans, indices = layer.text.content, layer.text.spans, layer.text.span_indices
    if layer.text.align == "justify":
        return
    for line in layer.text.lines:
        for index, group in groupby(line, key=lambda glyph: indices[glyph.character]):
            glyphs = [glyph for glyph in group if not content[glyph.character].isspace()]
            if glyphs and (text := content[glyphs[0].character : glyphs[-1].character + 1]):
                yield _Sample(replace(spans[index], text=text), glyphs[-1].x + glyphs[-1].advance - glyphs[0].x)
    fitted = layer.text.hugs and layer.text.measured and not layer.text.lines
    if fitted and len(spans) == 1 and content.isprintable() and len(content) > 2:
        yield _Sample(spans[0], layer.width - 0.5)  # Tools round a text layer's width up.


def _choose(font: Font, samples: list[_Sample], letters: dict[str, Outline]) -> Font:
    if same := known_family(font.family):
        return font._replace(family=same)
    if len(letters) >= 3:
        return _most_alike(font, dict(list(letters.items())[:_LETTERS_COMPARED]))
    options = [font._replace(family=family) for family in candidates(font.family)]
    return min(options, key=lambda option: sum(abs(_shortfall(sample, option)) for sample in samples[:30]))


def _most_alike(font: Font, letters: dict[str, Outline]) -> Font:
    """For a file that holds the outlines of its letters: the font whose letters cover them best."""
    wanted = np.stack([_stencil(outline) for outline in letters.values()])

    def overlap(option: Font) -> float:
        drawn = np.stack([_stencil(shape(letter, option, 14)[0].outline) for letter in letters])
        return float((wanted & drawn).sum() / max(1, (wanted | drawn).sum()))

    weights = sorted({font.weight, max(font.weight, 700), 900})
    options = [Font(name, weight, italic) for name in font_pack() for weight in weights for italic in (False, True)]
    return max(options, key=overlap)


def _stencil(outline: Outline) -> NDArray[np.uint8]:
    """A letter, roughly: its control points stand for its curves."""
    contours: list[list[tuple[float, float]]] = []
    for letter, points in outline.commands:
        if letter == "M" or not contours:
            contours.append([])
        contours[-1].extend(points)
    stencil = np.zeros((_STENCIL, _STENCIL), np.uint8)
    polygons = [(np.array(points) + 200).clip(0, 1200) * (16 * _STENCIL / 1200) for points in contours if points]
    if polygons:
        cv2.fillPoly(stencil, [polygon.astype(np.int32) for polygon in polygons], 1, shift=4)
    return stencil


def _shortfall(sample: _Sample, font: Font) -> float:
    return sample.width - width_of(sample.span.text, font, sample.span.size, sample.span.letter_spacing)


def _spacing(samples: list[_Sample], font: Font) -> float:
    """One value for all the text of a font and size, so that texts that shared a style still do."""
    shortfall = sum(_shortfall(sample, font) for sample in samples)
    if abs(shortfall) <= 0.6 * len(samples):
        return 0
    most = _WIDEST_FIT * samples[0].span.size
    return round(max(-most, min(most, shortfall / sum(len(sample.span.text) for sample in samples))), 2)
