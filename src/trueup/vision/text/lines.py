"""Lines as a reader sees them: whole, parted at wide gaps, and with no icons taken for letters."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.vision.ink import CASELESS, UNSPACED, InkLine, InkWord, apart
from trueup.vision.text.ocr import OcrLine
from trueup.vision.text.words import ink_lines, size_of

_BULLETS = set("•·●○◦▪■□◆◇▶►▸▼▾▲★☆✓✔√")
_ICON_LIKE = set("三二一十目田口品回日曰囗器人")
_CYRILLIC_OR_GREEK = re.compile("[\u0386-\u04ff]")
_SIGNS = set("©®™€£¥$&@#%+-–—=/|«»‹›<>→←…")


def find_lines(picture: Picture, readings: Sequence[OcrLine]) -> list[InkLine]:
    found = without_repeats([line for reading in readings for line in ink_lines(picture, reading)])
    ideographs = sum(bool(UNSPACED.match(word.text)) for line in found for word in line.words if len(line.words) > 1)
    parts = [part for line in _whole(found) for part in _parted(line)]
    lines = [part for line in parts if _drop_icons(line, ideographs >= 4) for part in _parted(line)]
    return sorted(lines, key=lambda line: (line.baseline, line.box.x))


def with_strays(lines: list[InkLine], strays: list[InkLine]) -> list[InkLine]:
    return [part for line in _whole([*lines, *strays]) for part in _parted(line)]


def without_repeats(lines: list[InkLine]) -> list[InkLine]:
    """Two readings can overlap. The longer one keeps the words that both have."""
    kept: list[InkLine] = []
    spans = np.zeros((len(lines), 2))
    for line in sorted(lines, key=lambda line: -len(line.text)):
        box = line.box
        level = np.flatnonzero((spans[:, 0] < box.bottom) & (spans[:, 1] > box.y))
        taken = [word.box for at in level for word in kept[at].words if word.box.intersection(box).area]
        line.words = [word for word in line.words if sum(map(word.box.share_inside, taken)) < 0.5]
        if line.words:
            spans[len(kept)] = box.y, box.bottom
            kept.append(line)
    return kept


def _widest_space(line: InkLine) -> float:
    return 0.75 * line.size + 2.2 * line.letter_gap


def _whole(lines: list[InkLine]) -> list[InkLine]:
    return _joined([_closed_up(line) for line in _joined(lines)])


def _joined(lines: list[InkLine]) -> list[InkLine]:
    whole: list[InkLine] = []
    baselines, sizes = np.zeros((2, len(lines)))
    for line in sorted(lines, key=lambda line: line.words[0].left):
        level = np.abs(baselines - line.baseline) <= 0.12 * sizes
        for at in np.flatnonzero(level[: len(whole)]).tolist():
            before = whole[at]
            gap = line.words[0].box.x - before.words[-1].box.right
            longer = max(before, line, key=lambda each: len(each.text))
            if -2 <= gap < _widest_space(longer) and 0.75 < line.size / before.size < 1.33:
                line.words[0].spaced = bool(gap > longer.letter_gap + 0.2 * longer.size)
                if not line.words[0].spaced and (before.words[-1].text + line.words[0].text).isascii():
                    before.words[-1] = _as_one(before.words[-1], line.words.pop(0))
                before.words += line.words
                before.baseline, before.size, before.letter_gap = longer.baseline, longer.size, longer.letter_gap
                break
        else:
            at = len(whole)
            whole.append(line)
        baselines[at], sizes[at] = whole[at].baseline, whole[at].size
    return whole


def _closed_up(line: InkLine) -> InkLine:
    """Widely spaced letters, which OCR takes for words of one letter, as whole words."""
    letters = "".join(word.text for word in line.words)
    gaps = [b.box.x - a.box.right for a, b in pairwise(line.words)]
    singles = sum(len(word.text) == 1 and word.text.isalnum() for word in line.words)
    is_index = sum(ord(b) - ord(a) == 1 for a, b in pairwise(letters)) > 0.4 * len(letters)
    if singles < 2 or len(letters) < 3 or singles < 0.6 * len(line.words) or is_index or not letters.isascii():
        return line
    usual = float(np.percentile(gaps, 35))
    if usual > 0.9 * line.size or (len(letters) < 4 and not letters.isupper()) or "|" in letters:
        return line
    words = [line.words[0]]
    for word, gap in zip(line.words[1:], gaps, strict=True):
        if gap < usual + 0.22 * line.size:
            words[-1] = _as_one(words[-1], word)
        else:
            words.append(word)
    return InkLine(words, line.baseline, line.size, usual)


def _as_one(first: InkWord, second: InkWord) -> InkWord:
    both = Box.around((first.box, second.box)).grown(1)
    cover = np.zeros((int(both.height), int(both.width)), np.float32)
    for word in (first, second):
        cover[word.box.grown(1).moved(-both.x, -both.y).slices()] += word.cover
    return replace(
        first,
        text=first.text + second.text,
        left=int(both.x),
        top=int(both.y),
        cover=cover,
        glyphs=first.glyphs + second.glyphs,
    )


def _parted(line: InkLine) -> Iterator[InkLine]:
    gaps = [b.box.x - a.box.right for a, b in pairwise(line.words)]
    spaces = [gap for gap, word in zip(gaps, line.words[1:], strict=True) if word.spaced]
    usual = float(np.percentile(spaces, 25)) if spaces else 0
    is_prose = len(spaces) >= 4 and sum(word.text[0].islower() for word in line.words) > len(line.words) / 2

    def is_cut(before: InkWord, after: InkWord, gap: float) -> bool:
        if is_prose or before.text[-1] in "，。、：；！？）":
            return gap > max(1.3 * line.size, _widest_space(line), 2 * usual)
        if gap > 0.5 * line.size and apart(before.ground, after.ground) > 40:
            return True
        return gap > _widest_space(line) or (gap > max(0.68 * line.size, 2 * usual) and before.text[-1] not in ".:,!?")

    cuts = [at for at, gap in enumerate(gaps, 1) if is_cut(line.words[at - 1], line.words[at], gap)]
    if not cuts:
        yield line
        return
    for start, end in pairwise([0, *cuts, len(line.words)]):
        words = line.words[start:end]
        baseline = _baseline(words, line)
        size = size_of(words, baseline)
        is_same = abs(size - line.size) < 0.08 * line.size or not any(word.text.isalnum() for word in words)
        yield InkLine(words, baseline, line.size if is_same else size, line.letter_gap)


def _baseline(words: Sequence[InkWord], line: InkLine) -> float:
    """Things that stand side by side need not share a baseline."""
    feet = [
        word.top + 1 + int(np.flatnonzero(word.cover.max(axis=1) > 0.55)[-1])
        for word in words
        if word.text.isalnum() and word.text.isascii() and not set(word.text) & set("gjpqyQJ")
    ]
    foot = float(np.median(feet)) if feet else line.baseline
    return round(foot) if abs(foot - line.baseline) > 0.06 * line.size else line.baseline


def _drop_icons(line: InkLine, has_ideographs: bool) -> bool:
    """Whether any text is left."""
    sure = [word for word in line.words if len(word.text) > 2 and word.confidence > 0.8]
    size = size_of(sure, line.baseline) if sure else line.size

    def is_icon(word: InkWord, is_first: bool) -> bool:
        text, box = word.text, word.box
        if UNSPACED.match(text):
            alone = len(line.words) == 1 or (is_first and line.words[1].spaced)
            return not has_ideographs or (alone and (word.confidence < 0.9 or text in _ICON_LIKE))
        if len(text) > 2:
            return word.confidence < 0.55
        if CASELESS.search(text) or (_CYRILLIC_OR_GREEK.match(text) and len(_CYRILLIC_OR_GREEK.findall(line.text)) > 2):
            return word.confidence < 0.6
        if text in ("v", "V", "x", "X", "Q") and is_first and (len(line.words) == 1 or not line.text.isascii()):
            return text.islower() or box.width > 1.1 * box.height or len(line.words) > 1
        if set(text) <= _BULLETS or (is_first and text in ".o-" and box.bottom < line.baseline - 0.05 * size > box.y):
            return text != "-" or box.width < 1.5 * box.height
        if not text.isascii() and not set(text) <= _SIGNS and not has_ideographs and not (sure and text.isalpha()):
            return True
        if is_first and sure and len(text) == 1 and text.isalpha() and text not in "AI":
            after = line.words[1]
            if after.box.x - box.right > 0.42 * size + line.letter_gap or (text.islower() and after.text.istitle()):
                return True
        if sure and len(text) == 2 and text.isalpha() and word.confidence > 0.9:
            return False
        if sure and text in ("I", "l", "If", "lf", "It", "lt", "In", "ln", "Is", "ls"):
            return box.bottom > line.baseline + 1 + 0.05 * size
        if not sure:
            is_sign = len(line.words) == 1 and not any(char.isalnum() for char in text)
            return is_sign or word.confidence < (0.9 if len(line.words) == 1 else 0.6)
        is_large = box.width > (0.25 + 0.7 * len(text)) * size and not set(text) & set("MW@—→←…%")
        hangs = text.isalnum() and box.bottom > line.baseline + 0.08 * size + 0.5 and not set(text) & set("gjpqyQJ")
        return word.confidence < 0.6 or is_large or (hangs and box.height > 0.8 * size)

    while line.words and is_icon(line.words[0], True):
        del line.words[0]
    while len(line.words) > 1 and line.words[-1].spaced and is_icon(line.words[-1], False):
        del line.words[-1]
    if (
        not line.words
        or np.average([w.confidence for w in line.words], weights=[len(w.text) for w in line.words]) < 0.6
    ):
        return False
    if sure:
        line.size = size
    return line.box.height >= 4
