"""Size, letter spacing, colour and pen positions, measured against drawings of each word's font."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import TextStyle
from trueup.text.fonts import Font
from trueup.vision.fonts.font_choice import EXACT, choose_fonts
from trueup.vision.fonts.font_match import FontMatch, InkSample, spacing_of, telling
from trueup.vision.fonts.misreadings import Reread, proofread, take_second_readings
from trueup.vision.fonts.word_images import EM, advance, draw
from trueup.vision.ink import UNSPACED, Array, InkLine, InkWord, apart, middle
from trueup.vision.text.rough_styles import color_groups
from trueup.vision.text.text_nodes import style_of

_GAIN_AT_FULL_COLOR = 1.15
"""Browsers draw small text a little darker than its outlines are."""


@dataclass(eq=False)
class _Stretch:
    """Neighbouring words in one font."""

    samples: list[InkSample]
    font: Font
    size: float = 0
    spacing: float = 0
    """In ems."""
    error: float = 0
    matches: list[FontMatch] = field(default_factory=list)

    @property
    def letters(self) -> int:
        return sum(sample.letters for sample in self.samples)

    def measure(self) -> None:
        self.spacing = spacing_of(self.samples, self.font)
        self.spacing = round(self.spacing, 2) if abs(self.spacing) > 0.025 else 0
        self.matches = [sample.match(self.font, self.spacing) for sample in self.samples]
        weights = [sample.letters + 0.1 for sample in self.samples]
        self.size = middle(zip((match.size for match in self.matches), weights, strict=True))
        self.error = middle(zip((match.error for match in self.matches), weights, strict=True))

    def width_in_ems(self) -> tuple[float, float, float]:
        """A width in pixels, what it is in ems with no spacing, and how many letter spacings it takes in."""
        words = [(sample.word.text, match) for sample, match in zip(self.samples, self.matches, strict=True)]
        usual = middle((match.size_by_width, len(text) ** 2) for text, match in words)
        alike = [(text, match.size_by_width) for text, match in words if abs(match.size_by_width / usual - 1) < 0.04]
        pixels = sum(size * advance(self.font, text, self.spacing) for text, size in alike)
        ems, count = sum(advance(self.font, text) for text, _ in alike), sum(len(text) for text, _ in alike)
        # From the first word to the last is more exact, unless the spaces are stretched.
        (first, start), (last, end) = words[0], words[-1]
        before = "".join(a.word.text + " " * b.word.spaced for a, b in pairwise(self.samples))
        shift = draw(self.font, last).from_pen[0] - draw(self.font, first).from_pen[0]
        span, span_ems = end.x - start.x, advance(self.font, before) + shift / EM
        span_count = len(before) + (len(last) - len(first)) / 2
        expected = span_ems * self.size + span_count * (pixels - ems * self.size) / count
        if span > 0.6 * pixels and abs(span - expected) < (0.01 if self.error < 2 * EXACT else 0.05) * span:
            return span, span_ems, span_count
        return pixels, ems, count


def set_fitted_styles(lines: Sequence[InkLine], scale: float, reread: Reread) -> dict[InkLine, float]:
    """Replaces the rough styles. Gives each line's error, which is high for what only looked like text."""
    samples = {line: [InkSample(word, line.size) for word in line.words] for line in lines}
    fonts, main_family = choose_fonts(samples, scale)
    take_second_readings(samples, fonts, reread)
    stretches = {line: list(_stretches(own, fonts)) for line, own in samples.items()}
    _vote_sizes([stretch for own in stretches.values() for stretch in own], scale)
    errors = {}
    pitches = _ideograph_sizes(lines, scale)
    for line, own in stretches.items():
        feet = [foot for stretch in own for foot in _place(stretch)]
        if own and not UNSPACED.search(line.text):
            line.baseline = round(middle(feet))
            line.size = max(own, key=lambda stretch: stretch.letters).size
            errors[line] = middle((stretch.error, stretch.letters + 0.1) for stretch in own)
        _style_the_rest(line, main_family, pitches.get(line))
    _vote_colors(lines)
    return errors


def _stretches(samples: Sequence[InkSample], fonts: dict[InkSample, Font]) -> Iterator[_Stretch]:
    groups: list[_Stretch] = []
    last_size = 0.0
    for before, sample in pairwise([None, *samples]):
        if sample not in fonts:
            continue
        match = sample.match(fonts[sample])
        is_clear = sample.letters > 2 and match.error < 2 * EXACT
        size = float(np.sqrt(match.size * match.size_by_width)) if is_clear else 0
        is_resized = size and last_size and abs(size / last_size - 1) > 0.07
        if before not in fonts or fonts[sample] != groups[-1].font or is_resized:
            groups.append(_Stretch([], fonts[sample]))
            last_size = 0
        groups[-1].samples.append(sample)
        last_size = size or last_size
    for stretch in groups:
        stretch.measure()
        yield stretch


def _vote_sizes(stretches: Sequence[_Stretch], scale: float) -> None:
    """Long stretches found the page's sizes, and shorter ones take one of those wherever it fits."""
    known: list[_Stretch] = []
    usual_errors = {
        family: middle((each.error, each.letters + 0.1) for each in stretches if each.font.family == family)
        for family in {stretch.font.family for stretch in stretches}
    }
    for stretch in sorted(stretches, key=lambda stretch: -stretch.letters / (stretch.error + EXACT)):
        pixels, ems, count = stretch.width_in_ems()
        is_exact = stretch.error < 2 * EXACT and usual_errors[stretch.font.family] < 0.8 * EXACT
        slack = (0.5 + 0.003 * pixels) if is_exact else (1 + 0.018 * pixels)
        height_slack = (0.03 if is_exact else 0.07) + 0.12 / (1 + stretch.letters)
        fitting = [
            (off / slack + abs(other.size / stretch.size - 1) / height_slack + (other.font != stretch.font) / 2, at)
            for at, other in enumerate(known)
            if other.font.family == stretch.font.family or not other.spacing
            if abs(other.size / stretch.size - 1) < height_slack
            if (off := abs(other.size * (ems + count * other.spacing) - pixels)) < slack or not stretch.letters
        ]
        if fitting:
            other = known[min(fitting)[1]]
            stretch.size, stretch.spacing = other.size, other.spacing
            continue
        stretch.spacing = 0
        by_width = pixels / ems
        if stretch.letters < 3:
            stretch.size = round(stretch.size / scale) * scale
        elif abs(by_width / stretch.size - 1) < (0.02 + 0.05 / stretch.letters if is_exact else 0.045):
            stretch.size = _tidy(by_width / scale, 0.35 * slack / pixels) * scale
        else:
            stretch.size = _tidy(stretch.size / scale, 0.012 if is_exact else 0.04) * scale
            stretch.spacing = round((pixels / stretch.size - ems) / max(1, count), 4)
        if stretch.letters >= 3:
            known.append(stretch)


def _tidy(size: float, tolerance: float) -> float:
    """The roundest size within a share of this one."""
    rounded = (round(size / step) * step for step in (1, 0.8, 0.5, 0.1))
    return max(1.0, round(next((tidy for tidy in rounded if abs(tidy - size) <= tolerance * size), size), 2))


def _place(stretch: _Stretch) -> Iterator[tuple[float, float]]:
    """Styles and places each word, and gives the baseline that it suggests, with a weight."""
    font, size, spacing = stretch.font, stretch.size, round(stretch.spacing, 3)
    few = telling(stretch.samples, 5)
    usual = middle((sample.match(font, spacing, size=size).error, sample.letters + 0.1) for sample in few)
    for sample in stretch.samples:
        word = sample.word
        word.text, match = proofread(sample, font, size, spacing, usual)
        drawing = draw(font, word.text, spacing)
        x, y = (value * size / EM for value in drawing.from_pen)
        start = match.x - x
        word.advance = start, start + drawing.advance * size / EM
        if match.error < 4 * EXACT and size * font.weight < 24 * 400:
            word.color = (
                word.ground + (word.color - word.ground) * min(2, max(1, match.gain / _GAIN_AT_FULL_COLOR))
            ).clip(0, 255)
        color, underline = Color.from_rgb(word.color), bool(word.underline)
        word.style = TextStyle(size, color, font.family, font.weight, font.italic, stretch.spacing * size, underline)
        yield match.y - y, sample.letters + 0.1


def _ideograph_sizes(lines: Sequence[InkLine], scale: float) -> dict[InkLine, float]:
    """Ideographs are one em apart. A short line takes the size of longer ones where it could have it."""
    measured = {}
    for line in lines:
        runs: list[list[Box]] = []
        for at, word in enumerate(line.words):
            if UNSPACED.match(word.text):
                if not at or word.spaced or not UNSPACED.match(line.words[at - 1].text):
                    runs.append([])
                runs[-1] += [word.box] * len(word.text)
        if runs:
            longest = max(runs, key=len)
            box = Box.around(longest)
            size = box.width / (len(longest) - 0.06)
            measured[line] = size if 0.8 < size * 0.93 / box.height < 1.25 else box.height / 0.93, len(longest)
    votes: Counter[float] = Counter()
    for size, count in measured.values():
        votes[round(size / scale) * scale] += count
    return {
        line: max(votes, key=lambda usual: votes[usual] * (abs(usual - size) <= 0.5 * scale + 0.8 / count))
        for line, (size, count) in measured.items()
    }


def _style_the_rest(line: InkLine, main_family: str, pitch: float | None) -> None:
    """Words that the pack cannot draw."""
    drawn = [word for word in line.words if word.advance]
    model = style_of(max(drawn, key=lambda word: len(word.text))) if drawn else None
    ideographs = [word for word in line.words if UNSPACED.match(word.text)]
    size = model.size if model else line.size
    if pitch:
        line.size = size = pitch
        line.baseline = round(middle((word.box.center[1], 1) for word in ideographs) + 0.38 * size)
    weight = style_of(ideographs[0]).weight if ideographs else model.weight if model else None
    for word in line.words:
        rough = style_of(word)
        if not word.advance or (ideographs and abs(rough.size / size - 1) < 0.2):
            family = model.family if model and not ideographs else main_family
            word.style = TextStyle(size, rough.color, family, weight or rough.weight, underline=rough.underline)
        if word in ideographs and len(word.text) == 1:
            word.advance = word.box.center[0] - size / 2, word.box.center[0] + size / 2


def _vote_colors(lines: Sequence[InkLine]) -> None:
    groups = [(_usual_color(words), words) for line in lines for words in color_groups(line.words)]
    inks: list[tuple[Array, list[InkWord]]] = []
    for color, words in sorted(groups, key=lambda group: -sum(float(word.cover.sum()) for word in group[1])):
        slack = 4 + apart(color, words[0].ground) * (0.04 + 0.15 / sum(len(word.text) for word in words))
        nearest = min(inks, key=lambda ink: apart(ink[0], color), default=None)
        if nearest and apart(nearest[0], color) <= slack:
            nearest[1].extend(words)
        else:
            inks.append((color, list(words)))
    for _, words in inks:
        color = _usual_color(words)
        pure = next((value for value in (0, 255) if apart(color, np.full(3, value)) <= 5), None)
        for word in words:
            word.style = replace(style_of(word), color=Color.from_rgb(color if pure is None else [pure] * 3))


def _usual_color(words: Sequence[InkWord]) -> Array:
    """Each channel leans away from the ground, since thin strokes err towards it."""
    return np.array(
        [
            middle(((word.color[at], len(word.text)) for word in words), 0.65 if is_lighter else 0.35)
            for at, is_lighter in enumerate(words[0].color > words[0].ground)
        ]
    )
