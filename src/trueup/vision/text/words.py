"""From what OCR read to words whose boxes are tight to their ink."""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.vision.ink import CASELESS, UNSPACED, Array, InkLine, InkWord, OcrGlyph, median_color, middle, stretches
from trueup.vision.text.ocr import OcrLine

_INKED = 0.3
_ASCENDER, _X_HEIGHT, _IDEOGRAPH = 0.73, 0.53, 0.92
"""Usual heights, as shares of the font size."""
_SHORT = set("acemnorsuvwxzgpqyавгдежзиклмнопрстухцчшщъыьэюяαγεηικμνοπρσςτυχω")
_TALL = set("bdfhklбйёфіїάέήίόύώβδζθλξ")
_FULL_WIDTH_MARKS = "，。、：；！？）」』"
_PROPORTIONS = {
    "\u0590": (0.57, 0.345),
    "\u0600": (0.74, 0.174),
    "\u0900": (0.69, 0.398),
    "\u0e00": (0.63, 0.313),
    "\uac00": (0.76, 0.404),
}
"""For each caseless script, by its first character: how high the middle nine tenths of its ink are, and how far the
middle of its ink is above the baseline. Both are shares of the font size."""
_STRIKE, _BESIDE_STRIKE = 0.35, 0.15
"""The palest pixel of a row, right across a word, is darker than the first in a line through it. A little above
and below, it is paler than the second."""


def ink_lines(picture: Picture, reading: OcrLine) -> Iterator[InkLine]:
    _, top, _, bottom = reading.edges
    for glyphs in _split(reading.glyphs, lambda a, b: b.x - a.x > 1.7 * (bottom - top)):
        if line := _Strip(picture, glyphs, top, bottom).line():
            yield line


def _split(glyphs: Sequence[OcrGlyph], is_cut: Callable[[OcrGlyph, OcrGlyph], bool]) -> list[Sequence[OcrGlyph]]:
    cuts = [at for at, (a, b) in enumerate(pairwise(glyphs), 1) if is_cut(a, b)]
    return [glyphs[start:end] for start, end in pairwise([0, *cuts, len(glyphs)]) if end > start]


class _Strip:
    """The pixels around one line of glyphs."""

    def __init__(self, picture: Picture, glyphs: Sequence[OcrGlyph], top: int, bottom: int) -> None:
        self.height = bottom - top
        margin = max(3, self.height // 4)
        self.x, self.y = max(0, int(glyphs[0].x - 1.1 * self.height)), max(0, top - margin)
        self.pixels = picture[self.y : bottom + margin, self.x : int(glyphs[-1].x + 1.1 * self.height)].astype("f4")
        self.glyphs = [glyph._replace(x=glyph.x - self.x) for glyph in glyphs]
        self.rows = slice(top - self.y, bottom - self.y)
        self.cover = self._cover()
        self.caseless = "".join(CASELESS.findall("".join(glyph.char for glyph in glyphs)))

    def line(self) -> InkLine | None:
        struck = self._take_strike()
        if self.caseless:
            size, foot = _measured(self.cover[self.rows, self._columns()].sum(axis=1), self.caseless)
            top, baseline = max(0, round(self.rows.start + foot - 0.85 * size)), round(self.rows.start + foot)
        else:
            top, baseline = self._band()
        own = self._own_ink(top, baseline)
        # Arabic letters are joined along the baseline.
        underlined = self._take_underline(own, baseline + bool(self.caseless), baseline - top)
        runs = stretches(own.max(axis=0))
        if not len(runs):
            return None
        tall = np.flatnonzero(own[:baseline].any(axis=1))
        em = max(6.0, (baseline - (tall[0] if len(tall) else top)) / 0.75)
        gaps = runs[1:, 0] - runs[:-1, 1]
        letter_gap = float(np.percentile(gaps, 40)) if len(gaps) >= max(3, 0.6 * len(self.glyphs)) else 0.06 * em
        if len(self.glyphs) < 6 or letter_gap > 0.7 * em:
            letter_gap = min(letter_gap, 0.15 * em)
        words = [
            word
            for glyphs, left, right, spaced in self._cuts(own, baseline, em, letter_gap)
            if (word := self._word(own, glyphs, _trim(runs, glyphs, left, right, em, letter_gap), spaced, underlined))
        ]
        if not words:
            return None
        for word in words:
            word.strike = next((box for box in struck if box.intersection(word.box).width > word.box.width / 2), None)
        return InkLine(words, self.y + baseline, size_of(words, self.y + baseline), letter_gap)

    def _columns(self) -> slice:
        return slice(max(0, int(self.glyphs[0].x - 0.3 * self.height)), int(self.glyphs[-1].x + 0.4 * self.height))

    def _take_strike(self) -> list[Box]:
        """Lifts lines through words off the cover, and gives their places. Strokes that cross them stay whole."""
        found: list[Box] = []
        first, last = self.rows.start + self.height // 3, self.rows.stop - self.height // 4
        for token in _split(self.glyphs, lambda _, b: b.space > 0.5):
            text = "".join(glyph.char for glyph in token)
            if sum(map(str.isalnum, text)) < 2 or CASELESS.search(text) or token[-1].x - token[0].x < 0.6 * self.height:
                continue
            left, right = int(token[0].x), int(token[-1].x) + 1
            palest = self.cover[:, left:right].min(axis=1)
            row = first + int(palest[first:last].argmax())
            top, bottom = next(((a, b) for a, b in stretches(palest > _BESIDE_STRIKE) if a <= row < b), (0, 0))
            if palest[row] < _STRIKE or bottom - top > 1.5 + 0.07 * self.height or top < 2:
                continue
            above, below = (
                self.cover[rows, left:right].sum()
                for rows in (np.s_[self.rows.start : top], np.s_[bottom : self.rows.stop])
            )
            if below < 0.25 * above:
                continue  # An underline.
            beside = self.cover[top - 1], self.cover[min(bottom, len(palest) - 1)]
            # Letters that merely touch are as dark above and below the row, and a line is alone between them.
            if np.mean(np.maximum(*beside)[left:right] < 0.5 * palest[row]) < 0.15:
                continue
            start, end = next((a, b) for a, b in stretches(self.cover[row] > 0.5 * _STRIKE) if a <= left < b)
            self.cover[top:bottom, start:end] = np.sqrt(beside[0] * beside[1])[start:end]
            found.append(Box(self.x + int(start), self.y + int(top), int(end - start), int(bottom - top)))
        return found

    def _cover(self) -> Array:
        """Ink from 0 to 1. Each word has its own colours, and whatever is broader than a stroke is ground."""
        tokens = _split(self.glyphs, lambda _, b: b.space > 0.5)
        bounds = [0, *(round((a[-1].x + b[0].x) / 2) for a, b in pairwise(tokens)), self.pixels.shape[1]]
        cover = np.zeros(self.pixels.shape[:2], np.float32)
        reach = max(5, int(0.5 * self.height)) | 1
        inset = self.height // 5
        for token, (left, right) in zip(tokens, pairwise(bounds), strict=True):
            columns = slice(max(0, int(token[0].x - 0.3 * self.height)), int(token[-1].x + 0.3 * self.height) + 1)
            core = self.pixels[self.rows.start + inset : self.rows.stop - inset // 2, columns]
            if not core.size:
                continue
            ground = median_color(self.pixels[self.rows, columns])
            away = (core - ground).reshape(-1, 3)
            strongest = np.argsort(np.einsum("ij,ij->i", away, away))[-max(2, len(away) // 25) :]
            ink = median_color(away[strongest])
            if ink @ ink < 100:
                continue
            start = max(0, left - reach)
            along = (self.pixels[:, start : right + reach] - ground) @ (ink / (ink @ ink))
            under = cv2.morphologyEx(along, cv2.MORPH_OPEN, np.ones((reach, reach), np.uint8))
            # Ringing and grain pull an opening down, so a ground that is nearly level is taken to be level.
            under[np.abs(under) < 0.12] = 0
            inked = along - under
            if self.height > 20 and np.count_nonzero(under[self.rows]) > 0.25 * under[self.rows].size:
                # A photo has light and dark streaks of its own, but they fall short of the ink's colour.
                inked *= cv2.dilate((along > 0.72).view(np.uint8), np.ones((3, 3), np.uint8)) / (1 - under).clip(0.4)
            cover[:, left:right] = inked[:, left - start : right - start]
        return cover.clip(0, 1.5)

    def _band(self) -> tuple[int, int]:
        """The rows from the top of the small letters to the baseline. Rules and underlines have no say in it."""
        cover = self.cover[:, self._columns()].clip(0, 1)
        busy = np.abs(np.diff(cover, axis=1)).sum(axis=1)
        busy = (busy - np.percentile(busy, 10)).clip(0)
        centre = (self.rows.start + self.rows.stop) // 2
        busy[: max(0, self.rows.start - 1)] = busy[self.rows.stop + 1 :] = 0
        runs = stretches(busy >= 0.4 * busy.max())
        runs = runs[(runs[:, 1] > centre - 0.3 * self.height) & (runs[:, 0] < centre + 0.3 * self.height)]
        if not len(runs):
            return self.rows.start, self.rows.stop
        top, bottom = int(runs[0, 0]), int(runs[-1, 1])
        letters = [glyph.char for glyph in self.glyphs if glyph.char.isalnum()]
        if sum(char in "gjpqyруγημρχ" for char in letters) > 0.2 * len(letters):
            mass = np.append(cover.sum(axis=1), 0)
            first = top + (bottom - top) // 2 + 1
            last = max(first, bottom - 2)
            drops = mass[first - 1 : last] - mass[first : last + 1]
            if drops.max() > 0.3 * mass[top:bottom].max():
                bottom = first + int(drops.argmax())
        return top, bottom

    def _own_ink(self, top: int, baseline: int) -> Array:
        """Leaves out borders, dividers and the tails of other lines."""
        inked = (self.cover > _INKED).view(np.uint8)
        rules: Array = cv2.morphologyEx(inked, cv2.MORPH_OPEN, np.ones((1, int(1.2 * self.height) | 1), np.uint8))
        rules[max(0, top - 1) : baseline + bool(self.caseless)] = 0
        if rules[:top].any():
            # Whatever joins a rule above the text is the outline of a button or a field.
            shapes = cv2.connectedComponents(inked)[1]
            outline = np.isin(shapes, np.unique(shapes[:top][rules[:top] > 0]))
            if outline[top:baseline].sum() < 0.3 * inked[top:baseline].sum():
                rules |= outline
        _, labels, stats, _ = cv2.connectedComponentsWithStats(inked & ~rules)
        tops, bottoms = stats[:, 1], stats[:, 1] + stats[:, 3]
        band = baseline - top
        at_top, at_bottom = (tops == 0) & (self.y > 0), bottoms == len(inked)
        crosses = np.minimum(bottoms, baseline) - np.maximum(tops, top)
        near = (bottoms > max(self.rows.start, top - 0.7 * band)) & (tops < baseline + 0.35 * band)
        keep = np.where(at_top | at_bottom, (crosses > 0.5 * band) & ~(at_top & at_bottom), near)
        keep &= (stats[:, 2] > 0.3 * self.height) | (stats[:, 3] < max(1.1 * self.height, 1.5 * band))
        keep[0] = False
        own: Array = keep[np.asarray(labels, np.intp)]
        own[: max(0, self.rows.start - self.height // 8)] = own[self.rows.stop + self.height // 8 + 1 :] = False
        return own

    def _take_underline(self, own: Array, baseline: int, band: int) -> Array:
        """Moves what is underline from `own` to a mask of its own."""
        rows = slice(baseline, baseline + max(4, round(0.5 * band) + 1))
        found = np.zeros_like(own)
        inked = (self.cover[rows] > _INKED).view(np.uint8)
        if not inked.size:
            return found
        # An ideograph's own foot can be a whole em long.
        shortest = (2.6 if self.caseless or any(UNSPACED.match(glyph.char) for glyph in self.glyphs) else 1.3) * band
        level = cv2.morphologyEx(inked, cv2.MORPH_OPEN, np.ones((1, max(9, int(shortest)) | 1), np.uint8))
        letters = np.flatnonzero(own[:baseline].any(axis=0))
        if not len(letters):
            return found
        for row in np.flatnonzero(level.any(axis=1)):
            bridged = cv2.morphologyEx(inked[row : row + 1], cv2.MORPH_CLOSE, np.ones((1, band | 1), np.uint8))[0]
            for start, end in stretches(bridged):
                inside = start >= letters[0] - 0.6 * band and end <= letters[-1] + 0.6 * band + 1
                if inside and level[row, start:end].any():
                    found[baseline + row, start:end] = inked[row, start:end]
        own &= ~found
        return found

    def _cuts(
        self, own: Array, baseline: int, em: float, letter_gap: float
    ) -> Iterator[tuple[Sequence[OcrGlyph], int, int, bool]]:
        """Each word's glyphs, the columns that it may take, and whether a space comes before it."""
        # The tail of a j reaches under the space before it.
        runs = stretches(own[: None if self.caseless else baseline + 1].max(axis=0))
        starts, ends = runs[:-1, 1], runs[1:, 0]
        first, left, spaced = 0, 0, True
        for at, (a, b) in enumerate(pairwise(self.glyphs), 1):
            unspaced = bool(UNSPACED.match(a.char) or UNSPACED.match(b.char))
            if not unspaced and b.space < 0.002 and (b.x - a.x < 0.9 * em or self.caseless):
                continue
            centre = (a.x + b.x) / 2
            slack = 0.25 * em if b.space > 0.5 else 0
            # A gap that starts well before a letter's middle is the one before it, as between a check box and an I.
            between = np.flatnonzero(
                (ends > a.x - slack) & (starts < b.x + slack) & (starts > max(left, a.x - 0.5 * em))
            )
            if b.char in _FULL_WIDTH_MARKS:  # Its ink is at the left of its square, and the gap after it is wide.
                between = between[ends[between] < b.x]
            gap, cut = 0, round(centre)
            if len(between):
                off = np.maximum(starts[between] - centre, centre - ends[between]).clip(0)
                # Ideographs have gaps inside them too, so there the nearest gap counts more than the widest.
                widths = np.minimum(ends[between] - starts[between], 0.2 * em if unspaced else np.inf)
                best = between[np.argmax(widths - (0.6 if unspaced else 0.25) * off)]
                gap = ends[best] - starts[best]
                if not unspaced or off.min() < 0.25 * em:
                    cut = (starts[best] + ends[best]) // 2
            if unspaced:
                is_space = gap > (0.22 if b.space > 0.5 else 0.8) * em and a.char not in _FULL_WIDTH_MARKS
            elif b.space > 0.5:
                is_space = bool(self.caseless) or letter_gap < 0.17 * em or gap > letter_gap + 0.14 * em
            elif a.char in '"“‘(' and at - 1 == first:
                is_space = False
            else:
                narrow = a.char in "1.,:;'’il|!(" or b.char in "1.,:;'’il|!)"
                is_space = (
                    gap > letter_gap + (0.45 if narrow and b.space < 0.05 else 0.2 if b.space > 0.05 else 0.3) * em
                )
            if (is_space or unspaced) and cut > left:
                yield self.glyphs[first:at], left, cut, spaced
                first, left, spaced = at, cut, bool(is_space)
        yield self.glyphs[first:], left, own.shape[1], spaced

    def _word(
        self, own: Array, glyphs: Sequence[OcrGlyph], columns: slice, spaced: bool, lined: Array
    ) -> InkWord | None:
        rows = np.flatnonzero(own[:, columns].any(axis=1))
        if not len(rows):
            return None
        top, bottom, left, right = int(rows[0]), int(rows[-1]) + 1, columns.start, columns.stop
        mask = np.zeros((bottom - top + 2, right - left + 2), np.uint8)
        mask[1:-1, 1:-1] = own[top:bottom, columns]
        cover = _window(self.cover, top - 1, left - 1, mask.shape)
        cover *= (mask > 0) | ((cv2.dilate(mask, np.ones((3, 3), np.uint8)) > 0) & (cover <= _INKED))
        pixels, inner = self.pixels[top:bottom, columns], cover[1:-1, 1:-1]
        peak = float(np.percentile(inner[inner > _INKED], 90))
        around = (slice(max(0, top - 2), bottom + 2), slice(max(0, left - 2), right + 2))
        clear = self.pixels[around][self.cover[around] < 0.05]
        ground = median_color(clear if len(clear) else self.pixels[around])
        color = median_color(pixels[inner >= peak])
        if len(clear) and np.abs(clear - ground).mean() < 12:
            color = _without_fringes(color, ground, self.pixels[around])
        underline = None
        if len(lined_rows := np.flatnonzero(lined[:, columns].mean(axis=1) > 0.35)):
            underline = Box(self.x + left, self.y + int(lined_rows[0]), right - left, int(np.ptp(lined_rows)) + 1)
        return InkWord(
            "".join(glyph.char for glyph in glyphs),
            self.x + left - 1,
            self.y + top - 1,
            cover / peak,
            color,
            ground,
            sum(glyph.confidence for glyph in glyphs) / len(glyphs),
            spaced,
            underline=underline,
            glyphs=tuple(glyphs),
        )


def _without_fringes(color: Array, ground: Array, pixels: Array) -> Array:
    """LCD smoothing tints one side of a stroke red and the other blue. Summed over a word, the tints cancel."""
    away = (pixels - ground).reshape(-1, 3)
    total = away.sum(axis=0)
    direction = total / max(1.0, float(np.linalg.norm(total)))
    tint = (away - np.outer(away @ direction, direction)) @ np.array([1, 0, -1])
    reach = float((color - ground) @ direction)
    if reach <= 0 or min(tint.max(), -tint.min()) < 0.35 * reach or (np.abs(tint) > 0.1 * reach).mean() < 0.15:
        return color
    return np.asarray((ground + reach * direction).clip(0, 255), np.float32)


def _trim(runs: Array, glyphs: Sequence[OcrGlyph], left: int, right: int, em: float, letter_gap: float) -> slice:
    """The columns of a word, without an icon or a border that stands beside it."""
    runs = runs[(runs[:, 1] > left) & (runs[:, 0] < right)].clip(left, right)
    if not len(runs):
        return slice(0, 0)

    def nearest(x: float) -> int:
        return int(np.maximum(runs[:, 0] - x, x - runs[:, 1]).argmin())

    first, last = nearest(glyphs[0].x), nearest(glyphs[-1].x)
    close = letter_gap + (0.3 if any(UNSPACED.match(g.char) or CASELESS.match(g.char) for g in glyphs) else 0.17) * em
    while first and runs[first, 0] - runs[first - 1, 1] <= close and runs[first - 1, 0] > glyphs[0].x - em:
        first -= 1
    while last + 1 < len(runs) and runs[last + 1, 0] - runs[last, 1] <= close and runs[last + 1, 1] < glyphs[-1].x + em:
        last += 1
    return slice(int(runs[first, 0]), int(runs[last, 1]))


def _window(values: Array, top: int, left: int, shape: tuple[int, ...]) -> Array:
    window = np.zeros(shape, np.float32)
    part = values[max(0, top) : top + shape[0], max(0, left) : left + shape[1]]
    y, x = max(0, -top), max(0, -left)
    window[y : y + part.shape[0], x : x + part.shape[1]] = part
    return window


def _measured(ink: Array, letters: str) -> tuple[float, float]:
    """The size and the baseline of caseless letters, from the ink in each of their rows."""
    spread, lift = _PROPORTIONS[max(first for first in _PROPORTIONS if first <= sorted(letters)[len(letters) // 2])]
    mass = np.append(0, np.cumsum(ink + 1e-6))
    high, centre, low = np.interp(np.array([0.05, 0.5, 0.95]) * mass[-1], mass, np.arange(len(mass)))
    size = max(4.0, float(low - high) / spread)
    return size, float(centre) + lift * size


def size_of(words: Sequence[InkWord], baseline: float) -> float:
    """The font size that the heights of these words suggest."""
    if caseless := [word for word in words if CASELESS.search(word.text)]:
        top = min(word.top for word in caseless)
        ink = np.zeros(max(word.top + len(word.cover) for word in caseless) - top)
        for word in caseless:
            ink[word.top - top : word.top - top + len(word.cover)] += word.cover.sum(axis=1)
        return _measured(ink, "".join(CASELESS.findall("".join(word.text for word in caseless))))[0]
    votes = []
    for word in words:
        rows = word.cover.max(axis=1).clip(0, 1)
        height = baseline - (word.top + 2 - rows[0] - rows[1])
        if UNSPACED.match(word.text):
            votes.append((max(word.box.height, word.box.width) / _IDEOGRAPH, 2.0))
        elif any(char in _TALL or char.isupper() or char.isdigit() for char in word.text):
            votes.append((height / _ASCENDER, len(word.text) * (1 if word.text.isalnum() else 0.5)))
        elif set() < set(word.text.strip(".,:")) <= _SHORT:
            votes.append((height / _X_HEIGHT, 0.3 * len(word.text)))
        else:
            votes.append((max(height / 0.7, 4), 0.05 * len(word.text)))
    return max(4.0, middle(votes))
