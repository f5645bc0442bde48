"""A design's text layers, put in the pack's fonts and broken into lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from trueup.browser.fontconfig import system_faces
from trueup.designs.layers.model import Layer, Warn
from trueup.text.fonts import Font
from trueup.text.line_breaks import typeset
from trueup.text.shaper import Contours
from trueup.text.stand_ins import StandIns, WidthSample
from trueup.text.text_frame import TextFrame

_ROUNDED_UP = 0.5
"""Pixels, on average, that a tool adds when it rounds a text layer's width up."""


def stand_ins_for(layers: Sequence[Layer]) -> StandIns:
    letters: dict[Font, dict[str, Contours]] = defaultdict(dict)
    for text in (layer.text for layer in layers if layer.text):
        for glyph in (glyph for line in text.lines for glyph in line):
            letter, style = text.content[glyph.character], text.runs[text.run_indices[glyph.character]].style
            if letter.isalnum() and glyph.contours:
                letters[Font(style.family, style.weight, style.italic)][letter] = glyph.contours
    stand_ins = StandIns(spacing_is_stated=True)
    samples = (sample for layer in layers if layer.text for sample in _samples(layer.text, layer.width))
    stand_ins.learn(samples, letters=letters)
    return stand_ins


def set_text(layer: Layer, stand_ins: StandIns, warn: Warn) -> None:
    if not (text := layer.text):
        return
    for warning in stand_ins.warnings(run.style.family for run in text.runs):
        warn(warning)
    text = replace(text, runs=tuple(replace(run, style=stand_ins.restyle(run.style)) for run in text.runs))
    fallbacks = tuple(path for name, path in sorted(system_faces().items()) if "Bold" not in name)
    layer.text = text = text if text.lines else typeset(text, layer.width, layer.height, fallbacks)
    blank = (text.content[glyph.character] for line in text.lines for glyph in line if not glyph.contours)
    if missing := "".join(dict.fromkeys(one for one in blank if one.isprintable() and not one.isspace())):
        warn(f'The frame\'s picture lacks "{missing[:20]}" in "{layer.name}".')


def _samples(text: TextFrame, width: float) -> Iterator[WidthSample]:
    """Every style, and each width that the design tool measured."""
    content, indices = text.content, text.run_indices
    yield from (WidthSample(run.text, run.style, 0) for run in text.runs)
    if text.align == "justify":
        return
    for line in text.lines:
        for index, group in groupby(line, key=lambda glyph: indices[glyph.character]):
            if glyphs := [glyph for glyph in group if not content[glyph.character].isspace()]:
                words = content[glyphs[0].character : glyphs[-1].character + 1]
                yield WidthSample(words, text.runs[index].style, glyphs[-1].x + glyphs[-1].advance - glyphs[0].x)
    fitted = text.hugs and text.measured and not text.lines
    if fitted and len(text.runs) == 1 and content.isprintable() and len(content) > 2:
        yield WidthSample(content, text.runs[0].style, width - text.indent - _ROUNDED_UP)
