"""Spans: a few paired words that share a line and a style on both sides, measured together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.metrics.fidelity.ink import Ink, Sighting, measure, sight
from trueup.metrics.fidelity.parts import Offset, Token
from trueup.metrics.fidelity.sheet import Side, ink_box
from trueup.metrics.fidelity.word_pairs import Pair

_MOST_WORDS = 5


@dataclass(eq=False)
class PairedSpan:
    ours: list[Token]
    theirs: list[Token]
    box: Box
    """In the design."""
    left: float
    """How far its left end has moved to the right, as `right` is for its right end."""
    right: float
    down: float
    same_glyphs: bool = False
    inks: tuple[Ink, Ink] | None = None
    """None when the pixels are identical, or cannot be measured."""

    @property
    def weight(self) -> float:
        return sum(token.weight for token in self.ours)

    @property
    def offset(self) -> Offset:
        return self.left, self.down


def measure_spans(pairs: Sequence[Pair], design: Side, page: Side) -> list[PairedSpan]:
    spans: list[PairedSpan] = []
    for ours, theirs in _grouped(pairs):
        spans.append(_measured(ours, theirs, design, page, spans[-1].offset if spans else (0, 0)))
    return spans


def _grouped(pairs: Sequence[Pair]) -> Iterator[Pair]:
    ours: list[Token] = []
    theirs: list[Token] = []
    for left, right in pairs:
        if ours and not (_adjoins(ours[-1], left[0]) and _follows(theirs[-1], right[0]) and len(ours) < _MOST_WORDS):
            yield ours, theirs
            ours, theirs = [], []
        ours += left
        theirs += right
    if ours:
        yield ours, theirs


def _adjoins(last: Token, token: Token) -> bool:
    """In the design, where confirmed words have no order of their own and may run from right to left."""
    gap = max(token.box.x - last.box.right, last.box.x - token.box.right)
    is_level = abs(token.box.center[1] - last.box.center[1]) < 0.4 * token.style.size
    return is_level and gap < token.style.size and (token.selector, token.offset) == (last.selector, last.offset)


def _follows(last: Token, token: Token) -> bool:
    is_justified = token.selector is not None and token.block.text is not None and token.block.text.align == "justify"
    return (
        (token.index, token.line, token.selector) == (last.index + 1, last.line, last.selector)
        and token.box.x - last.box.right < token.style.size
        and not is_justified
    )


def _measured(ours: list[Token], theirs: list[Token], design: Side, page: Side, last: Offset) -> PairedSpan:
    box, other = ink_box(design, ours), ink_box(page, theirs)
    if (back := ours[0].offset) is not None:
        box = other.moved(*back)
        span = PairedSpan(ours, theirs, box, -back[0], -back[0], -back[1], same_glyphs=True)
        a, b = design.picture[box.slices()], page.picture[other.slices()]
        if not (np.array_equal(a, b) or _has_same_ink(box, other, design, page)):
            first, second = measure(design.picture, box), measure(page.picture, other)
            span.inks = (first, second) if first and second else None
        return span
    span = PairedSpan(ours, theirs, box, other.x - box.x, other.right - box.right, other.center[1] - box.center[1])
    if found := find_words(box, other, design, page, last):
        span.same_glyphs = found.has_same_glyphs
        span.left, span.down = found.offset
        span.right, other = span.left, box.moved(*found.offset)
        a, b = design.picture[box.slices()], page.picture[other.slices()]
        if span.same_glyphs and a.shape == b.shape and cv2.norm(a, b, cv2.NORM_INF) <= 3:
            return span
        if span.same_glyphs and not design.exact and _has_same_ink(box, other, design, page):
            return span
    first, second = measure(design.picture, box), measure(page.picture, other)
    if first and second:
        span.inks = first, second
        if not span.same_glyphs:
            span.left, span.right = second.left - first.left, second.right - first.right
            span.down = second.middle - first.middle
    return span


def _has_same_ink(box: Box, other: Box, design: Side, page: Side) -> bool:
    """Compression moves colour between pixels but keeps its sum, which another colour or weight would change."""
    ours, theirs, behind = (
        np.array(cv2.mean(picture[area.grown(2).slices()])[:3])
        for picture, area in ((design.picture, box), (page.picture, other), (page.textless, other))
    )
    return bool(np.abs(ours - theirs).max() <= 1.5 + 0.06 * np.abs(theirs - behind).max())


def find_words(box: Box, other: Box, design: Side, page: Side, last: Offset) -> Sighting | None:
    """Where the page draws these words in the very same shapes, if it does.

    OCR may have boxed more or less than the page's words, so all that either side claims is compared.
    """
    dx, dy = other.center[0] - box.center[0], other.center[1] - box.center[1]
    reach = 2 + round(box.height / 4)
    alike = abs(other.width - box.width) < 4 + 0.4 * box.height
    # The last span's offset is most often exactly right, which spares a search.
    guesses = [
        (x, y)
        for x, y in dict.fromkeys((last, (0, 0)))
        if abs(y - dy) < reach and abs(x - dx) < reach - 1 + abs(other.width - box.width) / 2
    ]
    for x, y in guesses or [(dx, dy)] * alike:
        both = Box.from_edges(min(box.x, other.x - x + 2), box.y, max(box.right, other.right - x - 2), box.bottom)
        found = sight(design.grey, both, page.grey, (x, y), reach)
        if found and (found.has_same_glyphs or (alike and found.correlation > 0.93)):
            return found
    return None
