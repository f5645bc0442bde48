"""Faults in what the text says: words that are misspelled, missing or extra."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from rapidfuzz.distance import Indel

from trueup.core.geometry import Box
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.ink import Sighting, sight
from trueup.metrics.fidelity.parts import Fault, Token, quoted
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.fidelity.spans import PairedSpan, find_words, ink_box
from trueup.metrics.fidelity.word_pairs import Pair

_MOST_UNWRITTEN = 0.3
"""The share of the design's words that may be credited by pixels alone, with no word of the page there.

List markers and generated content are such text. With no cap, so would be a font whose one glyph is the design.
"""
_BLURRED_LIKENESS = 0.7
"""In a soft design OCR gets letters wrong, and the pixels are too blurred to correct it."""
_CONFUSED = str.maketrans("I1|0", "lllO")
"""Letters that look the same in many typefaces, so that OCR cannot be held to them."""


def charge_spelling(pairs: Sequence[Pair], spans: Sequence[PairedSpan], design: Side, page: Side) -> list[float]:
    """Returns how alike each pair's spelling is."""
    span_of = {token: span for span in spans for token in span.ours}
    likenesses = []
    for ours, theirs in pairs:
        expected, actual = ("".join(token.text for token in side) for side in (ours, theirs))
        likeness, span = 1.0, span_of[ours[0]]
        if expected != actual and (design.exact or not _is_misread((ours, theirs), span, design, page)):
            folded = Indel.normalized_similarity(expected.casefold(), actual.casefold())
            likeness = 0.7 * folded + 0.3 * Indel.normalized_similarity(expected, actual)
            expected, actual = _said(ours), _said(theirs)
            message = f"says {quoted(actual)}; the design has {quoted(expected)}"
            fault = Fault("wrong-text", message, theirs[0].selector, _around(theirs), _around(ours), expected, actual)
            for token in ours:
                token.lose(fault, 1 - likeness**2)
        likenesses.append(likeness)
    return likenesses


def _is_misread(pair: Pair, span: PairedSpan, design: Side, page: Side) -> bool:
    expected, actual = ("".join(token.text for token in side) for side in pair)
    if span.same_glyphs or (not actual.isdigit() and expected.translate(_CONFUSED) == actual.translate(_CONFUSED)):
        return True
    if page.blur and Indel.normalized_similarity(expected, actual) >= _BLURRED_LIKENESS:
        return True
    found = find_words(ink_box(design, pair[0]), ink_box(page, pair[1]), design, page, span.offset)
    return found is not None and found.has_same_glyphs


def settle_by_pixels(design: Side, page: Side, drift: Drift) -> None:
    """Clear the loose words that the other side shows all the same, which OCR or the DOM did not report."""
    written = [token.box for token in page.tokens if token.partner is None]
    allowance = _MOST_UNWRITTEN * sum(token.weight for token in design.tokens)
    for token in (token for token in design.tokens if token.is_loose):
        box = ink_box(design, [token])
        for offset in drift.near(box, 2):
            found = sight(design.grey, box, page.grey, offset, 3)
            if found and _shows(found, page) and _is_live(page, there := box.moved(*found.offset)):
                if not any(there.intersection(word).area for word in written):
                    allowance -= token.weight
                    if allowance < 0:
                        break
                token.settled = True
                break
    back = drift.reversed()
    for token in (token for token in page.tokens if token.is_loose):
        box = ink_box(page, [token])
        sightings = (sight(page.grey, box, design.grey, offset, 3) for offset in back.near(box, 2))
        token.settled = any(found and _shows(found, page) for found in sightings)


def _shows(found: Sighting, page: Side) -> bool:
    return found.has_same_glyphs or (page.blur > 0 and found.correlation > _BLURRED_LIKENESS)


def _is_live(page: Side, box: Box) -> bool:
    shown, behind = page.picture[box.slices()], page.textless[box.slices()]
    return bool(cv2.norm(shown, behind, cv2.NORM_INF) > 0.4 * np.ptp(shown[..., 1]) + 3)


def charge_loose_words(design: Side, page: Side, drift: Drift) -> None:
    extras = list(_loose_stretches(page.tokens))
    for tokens in _loose_stretches(design.tokens):
        box, expected = _around(tokens), _said(tokens)
        there = box.moved(*drift.at(box))
        instead = next((extra for extra in extras if _overlap(_around(extra), there) > 0.5), None)
        if instead:
            extras.remove(instead)
            message = f"says {quoted(_said(instead))}; the design has {quoted(expected)}"
            fault = Fault("wrong-text", message, instead[0].selector, _around(instead), box, expected, _said(instead))
        else:
            message = f"{quoted(expected)}{_landmark(design, box)} at ({box.x:.0f}, {box.y:.0f})"
            fault = Fault("missing", message, None, there, box, expected)
        fault.pushes = True
        for token in (*tokens, *(instead or ())):
            token.lose(fault, 1)
    back = drift.reversed()
    for tokens in extras:
        box, actual = _around(tokens), _said(tokens)
        message = f"{quoted(actual)} is not in the design"
        fault = Fault("extra", message, tokens[0].selector, box, box.moved(*back.at(box)), actual=actual, pushes=True)
        for token in tokens:
            token.lose(fault, 1)


def _loose_stretches(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    stretch: list[Token] = []
    for token in (token for token in tokens if token.is_loose):
        if stretch and (token.block is not stretch[-1].block or token.index > stretch[-1].index + 1):
            yield stretch
            stretch = []
        stretch.append(token)
    if stretch:
        yield stretch


def _landmark(design: Side, box: Box) -> str:
    """Words that say where something belongs, by the nearest text above it that the page has."""
    above = [
        token
        for token in design.tokens
        if token.partner
        and 0 <= box.y - token.box.bottom + 2 < 200
        and token.box.x < box.right
        and box.x < token.box.right
    ]
    nearest = max(above, key=lambda token: token.box.bottom, default=None)
    line = [token.partner for token in design.tokens if nearest and token.line == nearest.line and token.partner]
    return f", under {quoted(_said(list(dict.fromkeys(line))), 32)}" if line else ""


def _overlap(first: Box, second: Box) -> float:
    return max(first.share_inside(second), second.share_inside(first))


def _around(tokens: Sequence[Token]) -> Box:
    return Box.around(token.box for token in tokens)


def _said(tokens: Sequence[Token]) -> str:
    """The words as written: characters of a script without spaces get none."""
    text = ""
    for token in tokens:
        text += ("" if not text or min(text[-1], token.text[0]) >= "\u2e80" else " ") + token.text
    return text
