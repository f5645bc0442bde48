"""Telling a font that has no name by the shapes that it draws. Figma writes all text so, and Chrome variable fonts."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np

from trueup.core.scene import Picture
from trueup.designs.pdf.words import NAMELESS
from trueup.text.spans import Span
from trueup.vision.fonts.font_choice import nearest_font_to
from trueup.vision.fonts.font_match import InkSample
from trueup.vision.ink import InkWord

_MOST_FONTS = 12
_WORDS_A_FONT = 3


def name_fonts(spans: Sequence[Span], picture: Picture, textless: Picture, scale: float) -> list[str]:
    """Give the spans of each such font the pack's nearest, in place, and say which were chosen."""
    chosen = []
    for rank, (group, words) in enumerate(sorted(_faces(spans), key=lambda face: -len(face[1]))):
        telling = sorted(words, key=lambda span: -span.style.size * min(8, sum(map(str.isalnum, span.text))))
        samples = [_sample(span, picture, textless, scale) for span in telling[:_WORDS_A_FONT]]
        usable = [sample for sample in samples if sample and sample.is_drawable and sample.letters]
        if usable and rank < _MOST_FONTS:
            font = nearest_font_to(usable)
            chosen.append(font.family)
            for span in group:
                span.style = replace(span.style, **font._asdict())
    # What is left, such as punctuation, shows too little of its shape, and follows its neighbour.
    for other, span in (*pairwise(spans), *pairwise(reversed(spans))):
        if span.style.family.startswith(NAMELESS) and not other.style.family.startswith(NAMELESS):
            span.style = replace(
                other.style, size=span.style.size, color=span.style.color, underline=span.style.underline
            )
    for span in (span for span in spans if span.style.family.startswith(NAMELESS)):
        span.style = replace(span.style, family="")
    names = ", ".join(sorted(set(chosen)))
    return [f"The file does not name all its fonts. By their shapes, these stand in: {names}."] if chosen else []


def _faces(spans: Sequence[Span]) -> list[tuple[list[Span], list[Span]]]:
    """Each face's spans, and its whole words. A face is often stored as several fonts, which then meet inside words."""
    nameless = [span for span in spans if span.style.family.startswith(NAMELESS)]
    if not nameless:
        return []
    from scipy.cluster.hierarchy import DisjointSet

    faces = DisjointSet(span.style.family for span in nameless)
    words: list[Span] = []
    for span in nameless:
        last = words[-1] if words and not span.spaced else None
        if last and _is_one_word(last, span):
            faces.merge(last.style.family, span.style.family)
            last.text, last.right = last.text + span.text, span.right
        else:
            words.append(replace(span))
    return [
        ([one for one in nameless if one.style.family in fonts], [one for one in words if one.style.family in fonts])
        for fonts in faces.subsets()
    ]


def _is_one_word(first: Span, second: Span) -> bool:
    """Letters only, since a comma after a bold word may well be in another face."""
    adjoins = first.style.size == second.style.size and abs(second.left - first.right) < 0.3 * first.style.size
    return adjoins and first.text[-1].isalpha() and second.text[0].isalpha()


def _sample(span: Span, picture: Picture, textless: Picture, scale: float) -> InkSample | None:
    size = span.style.size
    area = span.box._replace(y=span.baseline - 0.85 * size, height=1.12 * size).slices(scale)
    if not picture[area].size:
        return None
    ink = cv2.absdiff(picture[area], textless[area]).max(axis=2)
    left, top, width, height = cv2.boundingRect((ink > ink.max() // 8).astype(np.uint8))
    if min(width, height) < 3:
        return None
    cover = np.pad(ink[top : top + height, left : left + width] / np.float32(ink.max()), 1)
    return InkSample(InkWord(span.text, 0, 0, cover, np.zeros(3), np.zeros(3), 1), size * scale)
