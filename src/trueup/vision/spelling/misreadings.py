"""Settling doubtful letters: each candidate is drawn in the word's font, and the one most like the ink wins.

A lexicon offers candidates and sets the margin that each must win by, but the pixels decide: a designer's own typo
stays, and no figure is ever changed to another.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.core.transforms import edges_of
from trueup.text.fonts import Font
from trueup.vision.fonts.font_match import FontMatch, InkSample
from trueup.vision.fonts.word_images import EM, draw
from trueup.vision.ink import CASELESS, UNSPACED, InkLine, InkWord, middle, stretches, style_of
from trueup.vision.spelling.candidates import (
    keeps_figures,
    lost_spaces,
    second_choices,
    slips,
    typographic_variants,
    usual_spelling,
)
from trueup.vision.spelling.lexicon import Lexicon
from trueup.vision.text.ocr import OcrLine, read_places

_EXACT, _NEAR = 0.05, 0.1
"""A line's usual error in the very font that drew it, and in one near enough to tell quotes and dashes apart."""
_SUSPECT, _VERY_SUSPECT = 0.01, 0.05
"""How far above twice its line's usual error a word is tried with slips, and is read a second time."""
_TO_LIKELY, _TO_NEIGHBOUR, _TO_NAME, _TO_VARIANT, _TO_OTHER, _TO_SLIP = 1.05, 0.92, 0.8, 0.85, 0.75, 0.6
"""The share of a word's error that a candidate must come under. From an unlikely word to a likely one: if the
recogniser offered it; if only the lexicon did; and the same for a capitalised word, which may be a name. Then to other
quotes or dashes; to anything else that the recogniser offered; and to a slip that nothing but the pixels suggests."""
_TO_UNLIKELY = 0.25
"""From a likely word to an unlikely one, or to two. A font that is slightly off can halve an error by chance."""
_LONG_WORD, _TO_LONG_SLIP = 16, 0.8
"""One letter is less of a long word's error."""
_UNLIKELY = 1.15
"""Among candidates that pass, the error of an unlikely word counts this much more."""
_DOUBTED = 0.9
"""A word with a letter of lower odds is read a second time."""
_STAND_IN = 0.2
"""A word that draws worse than this is in another font, whose spaces may be narrower. It cannot refute a space."""
_CLEAR_MARKS, _WIDEST_MARK = 24, 0.3
"""From this size on, in pixels, a stop stands clear of its word. It is at most this many ems wide."""
_BEYOND_RECOGNISER = re.compile("[\u0370-\u1fff]")
_LONGEST = 40
_MOST_CHANGES = 3
_MOST_SECOND_READINGS = 30


@dataclass
class _Trial:
    word: InkWord
    sample: InkSample
    font: Font
    size: float
    spacing: float
    is_alone: bool
    """Its size was then fitted to the spelling that is in doubt, so each candidate is stretched to fit."""
    error: float = 0
    usual: float = 0
    """The error of the better words around it."""
    again: OcrLine | None = None
    """What it says when it is read alone."""

    def match(self, text: str) -> FontMatch:
        return self.sample.match(self.font, self.spacing, text=text, size=0 if self.is_alone else self.size)

    def excess(self) -> float:
        return self.error - 2 * self.usual


def proofread(picture: Picture, digest: str, lines: Sequence[InkLine], language: str) -> None:
    """Changes the words in place. Their styles must have been fitted."""
    trials = {line: _trials(line) for line in lines}
    lexicon = Lexicon((word.text for line in lines for word in line.words), language)
    _read_again(picture, digest, trials, lexicon)
    for trial in (trial for own in trials.values() for trial in own):
        _settle(trial, lexicon)


def _trials(line: InkLine) -> list[_Trial]:
    trials = []
    for word in line.words:
        word.text = usual_spelling(word.text)
        if (
            word.advance
            and len(word.text) <= _LONGEST
            and not (UNSPACED.search(word.text) or CASELESS.search(word.text))
        ):
            style = style_of(word)
            font, spacing = Font(style.family, style.weight, style.italic), round(style.letter_spacing / style.size, 3)
            trial = _Trial(word, InkSample(word, line.size), font, style.size, spacing, len(line.words) < 3)
            trial.error = trial.match(word.text).error
            trials.append(trial)
    for trial in trials:
        others = [(other.error, len(other.word.text)) for other in trials if other is not trial]
        trial.usual = middle(others) if len(others) > 1 else min(trial.error, _EXACT * 0.7)
    return trials


def _read_again(picture: Picture, digest: str, trials: dict[InkLine, list[_Trial]], lexicon: Lexicon) -> None:
    """An unlikely word that was read with doubt, or any that draws much worse than its neighbours, is read alone."""
    page = Box(0, 0, picture.shape[1], picture.shape[0])
    suspects = [
        (trial, line)
        for line, own in trials.items()
        for trial in own
        if trial.excess() > _VERY_SUSPECT or (_least_odds(trial.word) < _DOUBTED and trial.word.text not in lexicon)
        if len(trial.word.text) > 1 and not _BEYOND_RECOGNISER.search(trial.word.text)
    ]
    suspects = sorted(suspects, key=lambda pair: _least_odds(pair[0].word) - pair[0].excess())[:_MOST_SECOND_READINGS]
    places = []
    for trial, line in suspects:
        box, side = trial.word.box, 0.2 * line.size
        around = Box.from_edges(
            box.x - side, line.baseline - line.size, box.right + side, line.baseline + 0.35 * line.size
        )
        places.append(edges_of(Box.around((around, box)).intersection(page)))
    for (trial, _), reading in zip(suspects, read_places(picture, digest, places), strict=True):
        trial.again = reading


def _settle(trial: _Trial, lexicon: Lexicon) -> None:
    word, first = trial.word, trial.word.text
    for _ in range(_MOST_CHANGES):
        limits: dict[str, float] = {}
        stretched = 0.0
        for text, limit in _candidates(trial, lexicon, word.text == first):
            if text.strip() and text != word.text and keeps_figures(first, text) and not _lacks_mark(trial, text):
                if word.text in lexicon and (text not in lexicon or _breaks_word(word.text, text)):
                    # A size that is slightly off is no evidence against a likely word.
                    stretched = stretched or trial.sample.match(trial.font, trial.spacing, text=word.text).error
                    limit = min(limit, _TO_UNLIKELY * min(trial.error, stretched))
                limits[text] = max(limit, limits.get(text, 0))
        better = [(error, text) for text, limit in limits.items() if (error := trial.match(text).error) < limit]
        if not better:
            break
        trial.error, word.text = min(better, key=lambda pair: pair[0] * (1 if pair[1] in lexicon else _UNLIKELY))
    if word.text != first:
        drawing, zoom = draw(trial.font, word.text, trial.spacing), trial.size / EM
        start = trial.match(word.text).x - drawing.from_pen[0] * zoom
        word.advance = start, start + drawing.advance * zoom


def _candidates(trial: _Trial, lexicon: Lexicon, is_as_read: bool) -> Iterator[tuple[str, float]]:
    """Each with the error that it must come under. Only the very font can overrule a likely word with an unlikely."""
    text, error, is_exact = trial.word.text, trial.error, trial.usual < _EXACT
    is_likely = text in lexicon
    # What is left of a line through a word would pass for a stop or a colon.
    if is_exact and trial.excess() > _SUSPECT and text != "I" and not trial.word.strike:
        # A slip is a guess, which must leave the word drawing about as well as its neighbours.
        limit = min((_TO_SLIP if len(text) < _LONG_WORD else _TO_LONG_SLIP) * error, 0.1 + 3 * trial.usual)
        yield from ((other, limit) for other in slips(text))
    if trial.usual < _NEAR:
        yield from ((other, _TO_VARIANT * error) for other in typographic_variants(text))
    if not is_as_read:
        return
    if error > _STAND_IN:
        yield from ((other, math.inf) for other in lost_spaces(text, trial.word.glyphs, lexicon))
    offered = list(second_choices(text, trial.word.glyphs))
    if trial.again:
        offered += [trial.again.text, *second_choices(trial.again.text, trial.again.glyphs)]
    for other in map(usual_spelling, offered):
        if other in lexicon and not is_likely and len(other) >= len(text) - 1:
            yield other, _TO_LIKELY * error
        elif is_exact or other in lexicon or not is_likely:
            yield other, _TO_OTHER * error
    if not is_likely and len(text) > 2:
        limit = (_TO_NAME if text.istitle() else _TO_NEIGHBOUR) * error
        for reading in dict.fromkeys((text, trial.again.text if trial.again else text)):
            yield from ((usual_spelling(other), limit) for other in lexicon.neighbours(reading))


def _breaks_word(text: str, other: str) -> bool:
    """Whether `other` has a new space or capital inside a word."""
    return any(len(re.findall(one, other)) > len(re.findall(one, text)) for one in (r"\w \w", "[a-z][A-Z]"))


def _lacks_mark(trial: _Trial, other: str) -> bool:
    """Whether `other` adds a stop to large letters whose ink does not end in one."""
    if other[:-1] != trial.word.text or other[-1] not in ".,:;" or trial.size < _CLEAR_MARKS:
        return False
    inked = stretches(trial.word.cover.max(axis=0) > 0.5)
    return not len(inked) or bool(inked[-1, 1] - inked[-1, 0] > _WIDEST_MARK * trial.size)


def _least_odds(word: InkWord) -> float:
    return min((glyph.confidence for glyph in word.glyphs), default=1)
