"""Lines in scripts that the built-in recogniser lacks: finding them, reading them, and owning up to the rest.

That recogniser knows Latin (less the letters of Vietnamese), Chinese and Japanese. It passes over other letters,
or takes them for Latin ones and is unsure. Only a picture with such lines pays for Tesseract.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np
import regex

from trueup.core.scene import Picture
from trueup.vision.ink import OcrGlyph
from trueup.vision.text.ocr import OcrLine, in_threads, read_places, read_text, strokes_across
from trueup.vision.text.tesseract import (
    SCRIPTS,
    TesseractWord,
    install_command,
    installed_models,
    missing_scripts,
    read_words,
)

_UNSURE = 0.8
"""Of either recogniser. Words that it knows score 0.9 and more, and letters that it lacks about 0.6."""
_SURE = 0.97
"""Above this the built-in recogniser is believed over Tesseract, which is weak on Latin names and on figures."""
_GUESS = 0.3
"""Below this, Tesseract has been shown an icon or another script."""
_GLYPH_REACH = 0.5
"""In heights of a line's box. Ink farther than this from every letter that was read was passed over."""
_LOST_INK, _NO_LOST_INK = 1.0, 0.15
"""In the same heights. An icon in a line leaves about 0.6, and a short word 1 or more."""
_SHORTEST_LINE = 1.5
"""In the same heights. Anything narrower that was not read is taken for an icon."""
_FEWEST_STROKES = 5
"""And so is anything with fewer strokes, such as three dots."""
_TRIAL_LINES, _SIBLING_LINES = 3, 10
"""How many lines are read to choose a script, and then to choose among its languages."""
_SIBLING_LEAD = 0.01
"""How much surer than the model of a script's commonest language another must be."""
_NOTABLE, _MOSTLY = 0.03, 0.25
"""Shares of a picture's text. Logos and handwriting leave less than the first unread; past the second, what was
half read is no text either."""

_LETTERS = {script: regex.compile(rf"\p{{{script}}}") for script in SCRIPTS if script not in ("Korean", "Vietnamese")}
_LETTERS |= {"Korean": regex.compile("[\uac00-\ud7af]"), "Vietnamese": regex.compile("[\u1ea0-\u1ef9ĩũơưƠƯ]")}
_VIETNAMESE = re.compile("[ơưƠƯồ]|[đĐ][àáâãêôăùúìíòó]|(?:[àìòùâêôă]|iê|uâ|uô)(?:ng|nh)\\b")
"""What is left of Vietnamese without the letters that the recogniser lacks, and is seldom in another language."""
_FIGURE = re.compile(r"[0-9](?:[0-9.,:]*[0-9])?")
_ODD = re.compile(r"[!#-&*+/-9<->@-~]|^\W*[АВЕКМНОРСТХ][аеіорсух]{3,}\W*$")
"""Words that Tesseract may be wrongly sure of: with figures, signs or Latin letters, or with only their likenesses."""
_LATIN = re.compile("[ -~©®™€£¥–—•·]+")
_CYRILLIC_WORDS = {"a": "а", "c": "с", "o": "о", "y": "у", "B": "В", "C": "С", "O": "О", "i": "і"}
"""Words of one letter that look Latin."""


class Transcript(NamedTuple):
    lines: list[OcrLine]
    unread: float = 0
    """The share of the picture's text that could not be read."""
    warnings: tuple[str, ...] = ()

    @property
    def is_lost(self) -> bool:
        """Whether so much is unread that the odd word among it would be a guess."""
        return self.unread > _MOSTLY


def transcribe(picture: Picture, digest: str) -> Transcript:
    lines = read_text(picture, digest)
    lost = {line: _lost_ink(picture, line) for line in lines}
    doubtful = [
        line
        for line in lines
        if (line.confidence < _UNSURE or lost[line] > _LOST_INK or _is_greek(line)) and _is_wordlike(picture, line)
    ]
    is_foreign = sum(map(_length, doubtful)) > _MOSTLY * sum(map(_length, lines))
    open_lines = [
        line
        for line in lines
        if line.confidence < _SURE
        or lost[line] > _NO_LOST_INK
        or (is_foreign and not line.text.isascii())
        or _is_greek(line)
    ]
    read: dict[OcrLine, OcrLine] = {}
    named = ["Greek"] if any(map(_is_greek, lines)) else []
    if sum(len(_VIETNAMESE.findall(line.text)) for line in lines) > 1:
        named.append("Vietnamese")
        if "Vietnamese" in missing_scripts():
            doubtful = open_lines = lines
        else:
            read = _read_in(picture, digest, lines, "Vietnamese")
    untried = [script for script in SCRIPTS if script not in (*missing_scripts(), "Vietnamese")]
    while script := _likeliest(picture, digest, [line for line in doubtful if line not in read], untried):
        read |= _read_in(picture, digest, [line for line in open_lines if line not in read], script)
        untried.remove(script)
    unread = [line for line in doubtful if line not in read]
    share = sum(map(_length, unread)) / max(1, sum(map(_length, lines)))
    if share > _MOSTLY:
        lines = [line for line in lines if line in read or line not in open_lines]
    lines = [read.get(line, line) for line in lines]
    return Transcript(lines, share, (_warning(unread, share, named),)) if share > _NOTABLE else Transcript(lines)


def _warning(unread: Sequence[OcrLine], share: float, named: Sequence[str]) -> str:
    lines = "1 line" if len(unread) == 1 else f"{len(unread)} lines"
    told = f"About {share:.0%} of the text could not be read: {lines}, the first at {unread[0].edges[:2]}."
    if known := [script for script in named if script in missing_scripts()]:
        return f"{told} It is {' and '.join(known)}, whose model is not installed. Run: {install_command(known)}"
    if missing := [script for script in missing_scripts() if script != "Vietnamese"]:
        return f"{told} No model is installed for {', '.join(missing)}. Run: {install_command(missing)}"
    return f"{told} It may be lettering, or in a script other than Latin, Chinese, Japanese, {', '.join(SCRIPTS)}."


def _length(line: OcrLine) -> float:
    left, top, right, bottom = line.edges
    return (right - left) / (bottom - top)


def _is_wordlike(picture: Picture, line: OcrLine) -> bool:
    left, top, right, bottom = line.edges
    return _length(line) > _SHORTEST_LINE and strokes_across(picture[top:bottom, left:right]) >= _FEWEST_STROKES


def _is_greek(line: OcrLine) -> bool:
    """The recogniser has the bare letters, for formulas, and makes words of them only by half."""
    return bool(regex.search(r"(?:[α-ω]\p{L}?){3}", line.text))


def _lost_ink(picture: Picture, line: OcrLine) -> float:
    """How much of a line's width has strokes and no letter, in heights."""
    left, top, right, bottom = line.edges
    height = bottom - top
    grey = cv2.cvtColor(picture[top + height // 4 : bottom - height // 4, left:right], cv2.COLOR_RGB2GRAY)
    contrast = np.ptp(grey, axis=0)
    columns = left + np.flatnonzero(contrast > max(16, 0.4 * contrast.max()))
    read = np.array([-np.inf, *(glyph.x for glyph in line.glyphs)])
    return float((np.abs(columns[:, None] - read).min(axis=1) > _GLYPH_REACH * height).sum() / height)


def _models(script: str) -> list[str]:
    return [model for model in SCRIPTS[script] if model in installed_models()]


def _native_width(words: Sequence[TesseractWord], script: str) -> float:
    own = (word for word in words if word.confidence > _UNSURE and _LETTERS[script].search(word.text))
    return sum(word.right - word.left for word in own)


def _likeliest(picture: Picture, digest: str, lines: Sequence[OcrLine], scripts: Sequence[str]) -> str | None:
    """The script whose model reads most of the longest lines, if it reads the better part of any."""
    if not lines or not scripts:
        return None
    places = [line.edges for line in sorted(lines, key=_length)[-_TRIAL_LINES:]]
    trials = in_threads(lambda script: read_words(picture, digest, places, _models(script)[0]), scripts)
    shares = {
        script: [_native_width(words, script) / (place[2] - place[0]) for words, place in zip(own, places, strict=True)]
        for script, own in zip(scripts, trials, strict=True)
    }
    best = max(shares, key=lambda script: sum(shares[script]))
    return best if max(shares[best]) > 0.5 else None


def _read_in(picture: Picture, digest: str, lines: Sequence[OcrLine], script: str) -> dict[OcrLine, OcrLine]:
    """New readings of those lines that have words in this script."""
    longest = [line.edges for line in sorted(lines, key=_length)[-_SIBLING_LINES:]]

    def sureness(model: str) -> float:
        words = [word for own in read_words(picture, digest, longest, model) for word in own]
        lead = _SIBLING_LEAD if model == SCRIPTS[script][0] else 0
        return lead + sum(word.confidence for word in words) / max(1, len(words))

    models = _models(script)
    model = models[int(np.argmax(in_threads(sureness, models))) if len(models) > 1 else 0]
    found = zip(lines, read_words(picture, digest, [line.edges for line in lines], model), strict=True)
    return {
        line: OcrLine(line.edges, tuple(_glyphs(picture, digest, line, words, script)))
        for line, words in found
        if _is_native(line, words, script)
    }


def _is_native(line: OcrLine, words: Sequence[TesseractWord], script: str) -> bool:
    if _native_width(words, script):
        return True
    is_guessed = any(word.confidence > _GUESS and _LETTERS[script].search(word.text) for word in words)
    return is_guessed and _length(line) > _SHORTEST_LINE and (line.confidence < _UNSURE or script == "Vietnamese")


def _glyphs(
    picture: Picture, digest: str, line: OcrLine, words: Sequence[TesseractWord], script: str
) -> Iterator[OcrGlyph]:
    """Tesseract's words, with the figures and the Latin names among them as the built-in recogniser reads them."""
    left, top, right, bottom = line.edges
    cuts = [left, *(round(min(max((a.right + b.left) / 2, left), right)) for a, b in pairwise(words)), right]
    is_own = [bool(_LETTERS[script].search(word.text)) for word in words]
    odd = {at for at, word in enumerate(words) if word.confidence <= _UNSURE or _ODD.search(word.text)}
    first = [OcrLine(line.edges, tuple(one for one in line.glyphs if a <= one.x < b)) for a, b in pairwise(cuts)]
    odd |= {at for at, own in enumerate(first) if own.confidence > _SURE and re.search("[A-Za-z]{4}", own.text)}
    places = {
        at: (cuts[at], top, cuts[at + 1], bottom)
        for at in range(len(words))
        if cuts[at + 1] > cuts[at] and odd & {at - 1, at, at + 1}
    }
    again = {}
    for at, alone in zip(places, read_places(picture, digest, list(places.values())), strict=True):
        again[at] = max(alone, first[at]._replace(edges=alone.edges), key=lambda one: (len(one.glyphs), one.confidence))
    latin = {
        at
        for at, other in again.items()
        if _LATIN.fullmatch(other.text) and other.confidence > _SURE and _lost_ink(picture, other) < _NO_LOST_INK
    }
    # Short Cyrillic and Greek words can look wholly Latin, so a word in the script yields only to a name.
    names = {at for at in latin if script != "Vietnamese" and re.search("[A-Za-z]{3}", again[at].text)}
    taken = {at for at in names if names & odd & {at - 1, at, at + 1}}
    taken |= {at for at in latin & odd if not is_own[at] or words[at].confidence < _GUESS}
    taken |= {at for at, other in again.items() if other.text in ("©", "®", "™")}
    for at, word in enumerate(words):
        # A figure keeps Tesseract's marks, since those are in reading order.
        is_figure = at in again and _FIGURE.search(word.text) and _FIGURE.fullmatch(again[at].text.strip(".,:"))
        if at in taken and not is_figure:
            yield from _as_word(again[at], script)
            continue
        text = _with_figures(word.text, again[at]) if at in again else word.text
        # Its letters are spread evenly: only where a word starts and ends matters from here on.
        step = (word.right - word.left) / len(text)
        confidence = max(word.confidence, _UNSURE) if is_own[at] and len(text) > 2 else word.confidence
        # Where the recognisers differ in one letter, drawing can settle it later.
        rivals = [glyph.char for glyph in first[at].glyphs]
        for index, char in enumerate(text):
            rival = rivals[index] if script == "Vietnamese" and len(rivals) == len(text) else char
            yield OcrGlyph(char, word.left + (index + 0.5) * step, confidence, float(not index), rival.strip(char))


def _as_word(reading: OcrLine, script: str) -> Iterator[OcrGlyph]:
    first, *others = reading.glyphs
    is_alone = script == "Cyrillic" and (not others or others[0].space > 0.5)
    yield first._replace(char=_CYRILLIC_WORDS.get(first.char, first.char) if is_alone else first.char, space=1)
    yield from others


def _with_figures(text: str, reading: OcrLine) -> str:
    """Tesseract takes the comma in a price for a stop. The other recogniser is believed where it is sure."""
    figures = _FIGURE.findall(reading.text)
    is_sure = all(glyph.confidence > _UNSURE for glyph in reading.glyphs if glyph.char.isdigit())
    if not is_sure or len(figures) != len(_FIGURE.findall(text)):
        return text
    return _FIGURE.sub(lambda _: figures.pop(0), text)
