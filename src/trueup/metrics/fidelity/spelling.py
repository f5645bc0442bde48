"""Whether paired words say the same. Of a picture, OCR is believed only where the pixels bear it out."""

import re
import unicodedata
from collections.abc import Sequence

from rapidfuzz.distance import Indel

from trueup.core.geometry import Box
from trueup.metrics.fidelity.glyphs import outline_distance
from trueup.metrics.fidelity.ink import measure
from trueup.metrics.fidelity.letters import Proofreader
from trueup.metrics.fidelity.parts import Fault, Token, around, quoted, said
from trueup.metrics.fidelity.sheet import Side, ink_box
from trueup.metrics.fidelity.verification import Verifier
from trueup.metrics.fidelity.word_pairs import Pair

_BLURRED_LIKENESS = 0.7
"""In a soft design OCR gets letters wrong, and the pixels are too blurred to correct it."""
_CONFUSED = str.maketrans("I1|i!0OCSUVWXZPK", "llllloocsuvwxzpk")
"""Letters that look the same in many typefaces, so that OCR cannot be held to them."""
_MISREAD = frozenset("Il1itf0Oocearnm")
"""Letters that OCR puts for others. If another that it read fits badly, the font has changed between its versions."""
_SAME_OUTLINE = 0.2
"""Outlines this close may well be one word in two fonts."""
_OTHER_LETTER = 0.75
"""How alike a word counts that the pixels show to have another letter than the page's."""


def charge_spelling(pairs: Sequence[Pair], design: Side, page: Side, verifier: Verifier | None) -> list[float]:
    """Returns how alike each pair's spelling is."""
    likenesses, proofreader = [], Proofreader(design, page)
    for ours, theirs in pairs:
        likeness, fault = 1.0, None
        expected, actual = ("".join(token.text for token in side) for side in (ours, theirs))
        if verifier is None:
            likeness, fault = _misspelled(ours, theirs) if expected != actual else (1, None)
        elif not ours[0].confirmed:
            likeness, fault = _judge_reading((ours, theirs), design, page, verifier, proofreader)
        if fault:
            for token in ours:
                token.lose(fault, 1 - likeness**2)
        likenesses.append(likeness)
    return likenesses


def _judge_reading(
    pair: Pair, design: Side, page: Side, verifier: Verifier, proofreader: Proofreader
) -> tuple[float, Fault | None]:
    ours, theirs = pair
    expected, actual = ("".join(token.text for token in side) for side in pair)
    is_refuted = len(theirs) == 1 and verifier.shows_other_letter(theirs[0], around(ours))
    wrong = proofreader.wrong_letters(theirs[0], around(ours)) if len(theirs) == 1 else range(0)
    if expected == actual:
        # The page may have been written from this very reading. Only among words that match can one stand out.
        is_sure = is_refuted and len(actual) > 2 and _is_among_confirmed(theirs[0], page)
        if is_sure or any(actual[at] in _MISREAD for at in wrong):
            message = f"says {quoted(said(theirs))}; the design's pixels show another letter in it"
            return _OTHER_LETTER, _fault(message, ours, theirs, None, severe=is_sure)
        return 1, None
    # The pixels bear the reading out if they differ from the page where it does.
    edits = (edit.dest_pos for edit in Indel.editops(expected, actual))
    if is_refuted or any(abs(at - edit) <= 1 for edit in edits for at in wrong):
        return _misspelled(ours, theirs)
    if _skeleton(expected) == _skeleton(actual):
        return 1, None
    is_blurred = page.blur > 0 and Indel.normalized_similarity(expected, actual) >= _BLURRED_LIKENESS
    is_figure = all(any(map(str.isdigit, text)) for text in (expected, actual))
    if is_blurred or (not is_figure and _has_same_outline(pair, design, page)):
        message = f"says {quoted(said(theirs))}; the design may have {quoted(said(ours))}, but its pixels cannot tell"
        doubt = _fault(message, ours, theirs, said(ours), severe=False)
        doubt.is_doubt = True
        return 1, doubt
    return _misspelled(ours, theirs)


def _has_same_outline(pair: Pair, design: Side, page: Side) -> bool:
    """Where OCR read only one end of the page's word, the rest is looked for beside it."""
    expected, actual = ("".join(token.text for token in side) for side in pair)
    box, other = ink_box(design, pair[0]), ink_box(page, pair[1])
    boxes = [box]
    if actual.startswith(expected):
        boxes.append(Box(box.x, box.y, other.width, box.height))
    if actual.endswith(expected):
        boxes.append(Box(box.right - other.width, box.y, other.width, box.height))
    inks, ink = (measure(design.picture, one) for one in boxes), measure(page.picture, other)
    return ink is not None and any(one and outline_distance(one, ink) < _SAME_OUTLINE for one in inks)


def _is_among_confirmed(token: Token, page: Side) -> bool:
    beside = [one for one in page.tokens[max(0, token.index - 2) : token.index + 3] if one is not token]
    beside = [one for one in beside if one.block is token.block]
    return bool(beside) and all(one.partner and one.partner.offset is not None for one in beside)


def _misspelled(ours: Sequence[Token], theirs: Sequence[Token]) -> tuple[float, Fault]:
    expected, actual = ("".join(token.text for token in side) for side in (ours, theirs))
    folded = Indel.normalized_similarity(expected.casefold(), actual.casefold())
    message = f"says {quoted(said(theirs))}; the design has {quoted(said(ours))}"
    fault = _fault(message, ours, theirs, said(ours), severe=_meaning(expected) != _meaning(actual))
    if expected != actual and expected == actual.upper():
        fault.fix = "text-transform: uppercase"
    return 0.7 * folded + 0.3 * Indel.normalized_similarity(expected, actual), fault


def _fault(
    message: str, ours: Sequence[Token], theirs: Sequence[Token], expected: str | None, *, severe: bool
) -> Fault:
    boxes = around(theirs), around(ours)
    return Fault("wrong-text", message, theirs[0].selector, *boxes, expected, said(theirs), severe=severe)


def _meaning(text: str) -> str:
    """Without case, emoji, and the punctuation that is no part of a figure."""
    text = "".join(letter for letter in text if unicodedata.category(letter) != "So")
    return re.sub(r"""(?!(?<=\d)[.,:]\d|-\d)[.,:;!?'"()\[\]…·•*_-]""", "", text).casefold()


def _skeleton(text: str) -> str:
    """What is left of a word without what OCR loses or confuses. In a figure only the marks around it are left out."""
    if not any(map(str.isalpha, text)):
        return text.strip(".,:;'\"") or text
    bare = "".join(one for one in unicodedata.normalize("NFD", text) if unicodedata.category(one)[0] not in "MP")
    return bare.translate(_CONFUSED).replace("rn", "m")
