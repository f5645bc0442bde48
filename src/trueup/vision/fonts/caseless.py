"""Sizes of text in Arabic, Hebrew, Devanagari, Thai and Korean, whose letters the font index does not have."""

import re
from collections.abc import Sequence
from dataclasses import replace

from trueup.text.font_pack import has_letters
from trueup.text.shaper import family_of, width_of
from trueup.vision.ink import CASELESS, InkLine, middle, style_of

_SIDE_BEARINGS = 0.08
"""In ems: how much wider a word's advance is than its ink."""
_DEVANAGARI = re.compile("[\u0900-\u097f]")
"""Its words have none: the headline runs their whole width."""
_HANGUL = 0.92
"""In ems: a syllable's advance in Noto Sans CJK, which draws Korean here."""
_HEIGHT_SLACK = 1.2
"""How far a size by width may be from the size by height, which varies with a line's letters by a tenth."""
_SAME_SIZE = 1.08
"""Lines whose sizes are within this ratio, and of one weight, share a size."""


def set_caseless_sizes(lines: Sequence[InkLine], scale: float) -> None:
    """Each line gets the size at which it is as wide as its ink, and like lines share one.

    Figures and Latin names in such a line take its font.
    """
    sizes = {line: _size_by_width(line) for line in lines if CASELESS.search(line.text)}
    models = {line: style_of(next(word for word in line.words if CASELESS.search(word.text))) for line in sizes}
    while sizes:
        longest = max(sizes, key=lambda line: len(line.text))
        alike = [
            line
            for line, size in sizes.items()
            if 1 / _SAME_SIZE < size / sizes[longest] < _SAME_SIZE and models[line].weight == models[longest].weight
        ]
        shared = max(1, round(middle((sizes.pop(line), len(line.text)) for line in alike) / scale)) * scale
        for line in alike:
            line.size = shared
            for word in line.words:
                word.style = replace(
                    models[line], size=shared, color=style_of(word).color, underline=bool(word.underline)
                )


def _size_by_width(line: InkLine) -> float:
    pixels = ems = 0.0
    for word in (word for word in line.words if all(CASELESS.match(char) for char in word.text)):
        style = replace(style_of(word), size=1, letter_spacing=0)
        if word.text[0] >= "\uac00":
            ems += _HANGUL * len(word.text) - _SIDE_BEARINGS
        elif has_letters(family_of(style), word.text):
            ems += width_of(word.text, style) - (0 if _DEVANAGARI.match(word.text) else _SIDE_BEARINGS)
        else:
            continue
        pixels += word.box.width
    return min(max(pixels / ems, line.size / _HEIGHT_SLACK), line.size * _HEIGHT_SLACK) if ems > 0 else line.size
