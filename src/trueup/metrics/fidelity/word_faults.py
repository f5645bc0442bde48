"""Faults in what the text says: words that are missing, extra or replaced."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.ink import Sighting, sight
from trueup.metrics.fidelity.parts import UNREAD, Fault, Token, around, quoted, said
from trueup.metrics.fidelity.sheet import Side, ink_box

_MOST_UNWRITTEN = 0.3
"""The share of the design's words that may be credited by pixels alone, with no word of the page there.

List markers and generated content are such text. With no cap, so would be a font whose one glyph is the design.
"""
_TOO_FAINT = 12
"""Grey levels. Text this faint does not survive compression, so a picture cannot say that it is not there."""
_BLURRED_LIKENESS = 0.7
"""In a soft design OCR gets letters wrong, and the pixels are too blurred to correct it."""


def settle_by_pixels(design: Side, page: Side, drift: Drift) -> None:
    """Clear the loose words that the other side shows all the same, which OCR or the DOM did not report."""
    written = [token.box for token in page.tokens if token.partner is None]
    allowance = _MOST_UNWRITTEN * sum(token.weight for token in design.tokens)
    for token in (token for token in design.tokens if token.is_loose):
        box = ink_box(design, [token])
        for offset in drift.near(box, 2):
            found = sight(design.grey, box, page.grey, offset, 3)
            if found and _shows(found, page) and _is_live(page, there := box.moved(*found.offset)):
                if any(there.share_inside(word) > 0.5 for word in written) and not (design.exact or page.blur):
                    break  # That word was tested more closely, and is not this one.
                if not any(there.intersection(word).area for word in written):
                    allowance -= token.weight
                    if allowance < 0:
                        break
                token.settled = True
                break
    for token in (token for token in page.tokens if token.is_loose and not design.exact):
        window = token.box.slices()
        token.settled = cv2.norm(page.grey[window], page.grey_behind[window], cv2.NORM_INF) < _TOO_FAINT
    back = drift.reversed()
    # A picture has been tested for the page's words already. A design file may hold some as outlines.
    for token in (token for token in page.tokens if token.is_loose and (design.exact or page.blur)):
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
    replaced: list[tuple[Box, Fault]] = []
    for tokens in _loose_stretches(design.tokens):
        box, expected = around(tokens), said(tokens)
        there = box.moved(*drift.at(box))
        what = "text that could not be read" if UNREAD in expected else quoted(expected)
        instead = next((extra for extra in extras if _overlap(around(extra), there) > 0.5), None)
        fault = next((fault for area, fault in replaced if _overlap(area, there) > 0.5), None)
        if instead:
            extras.remove(instead)
            actual = said(instead)
            # Of a script that it cannot read, OCR makes Latin letters.
            is_read = design.exact or (UNREAD not in expected and (actual.isascii() or not expected.isascii()))
            message = f"says {quoted(actual)}; the design has {what if is_read else 'other words there'}"
            fault = Fault("wrong-text", message, instead[0].selector, around(instead), box, actual=actual)
            fault.expected = expected if is_read else None
            replaced.append((around(instead), fault))
        elif fault is None:
            message = f"{what}{_landmark(design, box)} at ({box.x:.0f}, {box.y:.0f})"
            fault = Fault("missing", message, None, there, box, None if UNREAD in expected else expected)
        fault.pushes = True
        fault.severe |= _says_something([*tokens, *(instead or ())], design)
        for token in (*tokens, *(instead or ())):
            token.lose(fault, 1)
    back = drift.reversed()
    for tokens in extras:
        box, actual = around(tokens), said(tokens)
        message = f"{quoted(actual)} is not in the design"
        fault = Fault("extra", message, tokens[0].selector, box, box.moved(*back.at(box)), actual=actual, pushes=True)
        fault.severe = _says_something(tokens, design)
        for token in tokens:
            token.lose(fault, 1)


def _says_something(tokens: Sequence[Token], design: Side) -> bool:
    """A lone mark in a picture may be a speck or a bullet, which OCR reads or skips by chance."""
    return design.exact or any(letter.isalnum() or letter == UNREAD for token in tokens for letter in token.text)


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
    return f", under {quoted(said(list(dict.fromkeys(line))), 32)}" if line else ""


def _overlap(first: Box, second: Box) -> float:
    return max(first.share_inside(second), second.share_inside(first))
