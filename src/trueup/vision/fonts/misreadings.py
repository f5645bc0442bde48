"""Slips of OCR that drawing can tell: look-alike letters, punctuation and spaces."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

import numpy as np

from trueup.core.transforms import Edges
from trueup.text.fonts import Font
from trueup.vision.fonts.font_choice import EXACT
from trueup.vision.fonts.font_match import FontMatch, InkSample, misfit
from trueup.vision.ink import InkLine
from trueup.vision.text.ocr import OcrLine

_TYPOGRAPHIC = {"'": "’‘", '"': "“”", "-": "–—", "–": "-—", "—": "–", "’": "'", "“": '"', "”": '"', "·": "•", "•": "·"}
_LOOK_ALIKES = {
    "l": "I1i|/",
    "I": "l1|",
    "1": "lI/",
    "|": "Il",
    "i": "l",
    "0": "Oo",
    "O": "0o",
    "o": "O0",
    ".": ",",
    ",": ".",
    ":": ";",
    ";": ":",
    ">": "›»",
    "<": "‹«",
    "»": "›",
    "«": "‹",
    **{char: char.swapcase() for char in "cpsuvwxzCPSUVWXZ"},
}
_L_FOR_I = re.compile(r"^l(?=$|['’](?:m|ve|ll|d)\b|[nfts]$)|(?<=[A-Z]{2})l(?![a-z])|(?<=^[AU])l$|l(?=[A-Z]{2})")
_I_FOR_L = re.compile(r"(?<=[a-z]{2})I(?=[a-z]*$)(?![dnt])")


Reread = Callable[[Sequence[Edges]], list[OcrLine]]
_MOST_SECOND_READINGS = 50


def take_second_readings(
    samples: Mapping[InkLine, Sequence[InkSample]], fonts: Mapping[InkSample, Font], reread: Reread
) -> None:
    """A word that draws much worse than its neighbours is read again alone, and keeps whichever draws better."""
    suspects = []
    for line, own in samples.items():
        errors = {sample: misfit([sample], fonts[sample]) for sample in own if sample in fonts}
        usual = min(0.15, float(np.percentile(list(errors.values()), 30))) if len(errors) > 2 else EXACT
        for sample, error in errors.items():
            if error > 2 * usual + 0.05 and (len(errors) > 2 or sample.word.confidence < 0.99 or error > 0.25):
                box = sample.word.box
                top, bottom = line.baseline - line.size, line.baseline + 0.35 * line.size
                edges = (box.x - 0.2 * line.size, top, box.right + 0.2 * line.size, bottom)
                suspects.append((usual - error, error, sample, tuple(max(0, round(edge)) for edge in edges)))
    suspects = sorted(suspects, key=lambda suspect: suspect[0])[:_MOST_SECOND_READINGS]
    readings = reread([(a, b, c, d) for *_, (a, b, c, d) in suspects])
    for (_, error, sample, _), reading in zip(suspects, readings, strict=True):
        first = sample.word.text
        second = reading.text
        if second and second != first:
            sample.word.text = second
            if misfit([sample], fonts[sample]) > 0.75 * error:
                sample.word.text = first


def proofread(sample: InkSample, font: Font, size: float, spacing: float, usual_error: float) -> tuple[str, FontMatch]:
    """The spelling that draws most like the ink. Only the very font can overrule OCR."""
    text = _I_FOR_L.sub("l", _L_FOR_I.sub("I", sample.word.text))
    best = sample.match(font, spacing, text=text, size=size)
    if usual_error > 3 * EXACT or len(text) > 40 or (text == "I" and best.error < 0.3):
        return text, best
    for _ in range(4):
        is_suspect = best.error > 2 * usual_error + 0.01
        spellings = dict.fromkeys(_spellings(text, is_suspect, usual_error < 1.5 * EXACT))
        tried = [(sample.match(font, spacing, text=other, size=size), other) for other in spellings if other]
        if not tried or min(tried)[0].error > ((0.6 if len(text) < 16 else 0.8) if is_suspect else 0.85) * best.error:
            break
        if is_suspect and min(tried)[0].error > 0.1 + 3 * usual_error:
            break
        best, text = min(tried)
    return text, best


def _spellings(text: str, is_suspect: bool, is_exact: bool) -> Iterator[str]:
    for at, char in enumerate(text):
        for other in _TYPOGRAPHIC.get(char, "") + (_LOOK_ALIKES.get(char, "") if is_suspect and is_exact else ""):
            yield text[:at] + other + text[at + 1 :]
    if not (is_suspect and is_exact):
        return
    yield from (text + mark for mark in ".,:")
    yield from (text.upper(), text.rstrip(".,:;'"), text.lstrip(".,'"), re.sub(r"\.{2,}", "...", text))
    yield re.sub(r"\.{2,}", "…", text)
    for at, char in enumerate(text):
        if text[:at] in ("I", "you", "we", "it", "It") or (at == len(text) - 1 and char in "st"):
            yield from (text[:at] + mark + text[at:] for mark in "'’")
        if char in "lift.":
            yield text[:at] + char + text[at:]
        if at and (char == text[at - 1]):
            yield text[:at] + text[at + 1 :]
        if at:
            yield text[:at] + " " + text[at:]
