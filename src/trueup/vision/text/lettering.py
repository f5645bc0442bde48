"""Telling what only reads as text: an icon, a logo's letter, or writing that is part of a photo."""

from collections.abc import Mapping, Sequence

import numpy as np

from trueup.core.scene import Kind, Node, Picture
from trueup.vision.ink import UNSPACED, InkLine, InkWord, apart, middle

_WORST_FIT = 0.3
"""No font draws an icon, or a logo's lettering, with less error than this."""
_NO_FIT, _SIGN_LETTERS = 0.6, 8
"""Writing on a thing in a photo is bent or tilted, and fits worse than the first. Only so short a word is doubted."""
_SAME_INK = 45
_SURE = 0.9
_LOGO_HEIGHT, _OTHER_INK, _OTHER_SHARE = 20, 60, 0.08
"""A letter this tall, with this share of its box so many levels off its own ink and ground, has a second colour."""


def drawn_lines(
    picture: Picture, lines: Sequence[InkLine], errors: Mapping[InkLine, float], pieces: Sequence[Node]
) -> list[InkLine]:
    """The lines that are artwork. `errors` tells how badly its font draws each."""
    photos = [piece.box for piece in pieces if piece.kind is Kind.IMAGE]
    typeset = [line for line in lines if errors.get(line, 0) <= _WORST_FIT]
    ideographs = sum(bool(UNSPACED.match(word.text)) for line in lines for word in line.words)

    def is_drawn(line: InkLine) -> bool:
        text, error = line.text, errors.get(line, 0)
        if len(text) <= 2 or (len(text) == 3 and not any(map(str.isalnum, text))):
            if text.isalpha() and (_is_magnifier(line, lines) or _has_two_inks(picture, line.words[0])):
                return True
            return error > (0.6 if text.isalpha() else 1) * _WORST_FIT
        has_doubtful = any(UNSPACED.match(word.text) and word.confidence < _SURE for word in line.words)
        if has_doubtful and ideographs == 1 and len(text) <= _SIGN_LETTERS:
            return True  # A stylised letter of a logo reads as the page's only ideograph.
        if error <= _WORST_FIT or not any(line.box.share_inside(photo) > 0.9 for photo in photos):
            return False
        is_sign = error > _NO_FIT and len(text) <= _SIGN_LETTERS and not any(_match(line, one) for one in typeset)
        return is_sign or line.size < 11 or middle((word.confidence, len(word.text)) for word in line.words) < _SURE

    return list(filter(is_drawn, lines))


def _match(one: InkLine, other: InkLine) -> bool:
    return one.size == other.size and apart(one.words[0].color, other.words[0].color) < _SAME_INK


def _is_magnifier(line: InkLine, lines: Sequence[InkLine]) -> bool:
    """A square Q by itself. Among other lone capitals of its size it is an initial, or part of an index."""
    capitals = (one for one in lines if len(one.text) == 1 and one.text.isupper() and one.text != "Q")
    is_square = abs(line.box.width - line.box.height) <= 0.05 * line.box.height
    return line.text == "Q" and is_square and all(one.size != line.size for one in capitals)


def _has_two_inks(picture: Picture, word: InkWord) -> bool:
    if word.box.height < _LOGO_HEIGHT:
        return False
    away, ink = picture[word.box.slices()].reshape(-1, 3) - word.ground, word.color - word.ground
    along = (away @ ink / max(1.0, float(ink @ ink))).clip(0, 1.2)
    return bool((np.abs(away - np.outer(along, ink)).max(axis=1) > _OTHER_INK).mean() > _OTHER_SHARE)
