"""The fonts stage: each word's family, weight, size, spacing, colour and pen positions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import TextStyle
from trueup.text.font_pack import family_for
from trueup.vision.fonts.caseless import set_caseless_sizes
from trueup.vision.fonts.font_choice import EXACT, choose_families
from trueup.vision.fonts.ink_colors import vote_colors
from trueup.vision.fonts.ink_runs import InkRun, runs_of
from trueup.vision.fonts.type_system import TypeStyle, choose_styles
from trueup.vision.fonts.word_images import EM, draw
from trueup.vision.fonts.word_shapes import blocks_of
from trueup.vision.ink import UNSPACED, InkLine, middle, style_of

_GAIN_AT_FULL_COLOR = 1.15
"""Browsers draw small text a little darker than its outlines are."""
_THIN = 24 * 400
"""Below this product of size and weight, a stroke is too thin to reach its colour."""


class FontFit(NamedTuple):
    errors: dict[InkLine, float]
    """High for what only looked like text."""
    warnings: list[str]


def set_fitted_styles(lines: Sequence[InkLine], scale: float) -> FontFit:
    """Replaces the rough styles with those of one type system."""
    blocks = blocks_of(lines)
    choice = choose_families(blocks)
    runs = [runs_of(block, choice.families[block], choice.code) for block in blocks]
    every = [run for own in runs for run in own]
    styles = choose_styles(runs, scale)
    errors = {}
    pitches = _ideograph_sizes(lines, scale)
    for line in lines:
        own = [run for run in every if run.line is line]
        feet = [foot for run in own for foot in _place(run, styles[run])]
        if own and not UNSPACED.search(line.text):
            line.baseline = round(middle(feet))
            line.size = styles[max(own, key=lambda run: run.letters)].size
            errors[line] = middle((run.error, run.letters + 0.1) for run in own)
        _style_the_rest(line, choice.main, pitches.get(line))
    set_caseless_sizes(lines, scale)
    vote_colors(lines)
    return FontFit(errors, choice.warnings)


def _place(run: InkRun, style: TypeStyle) -> Iterator[tuple[float, float]]:
    """Styles and places each word, and gives the baseline that it suggests, with a weight."""
    font, size, spacing = style
    for sample in run.samples:
        word = sample.word
        match = sample.match(font, spacing, size=size)
        drawing = draw(font, word.text, spacing)
        x, y = (value * size / EM for value in drawing.from_pen)
        start = match.x - x
        word.advance = start, start + drawing.advance * size / EM
        if match.error < 4 * EXACT and size * font.weight < _THIN:
            word.color = (
                word.ground + (word.color - word.ground) * min(2, max(1, match.gain / _GAIN_AT_FULL_COLOR))
            ).clip(0, 255)
        color, underline = Color.from_rgb(word.color), bool(word.underline)
        word.style = TextStyle(size, color, font.family, font.weight, font.italic, spacing * size, underline)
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
            family = family_for(line.text, model.family if model and not ideographs else main_family)
            word.style = TextStyle(size, rough.color, family, weight or rough.weight, underline=rough.underline)
        if word in ideographs and len(word.text) == 1:
            word.advance = word.box.center[0] - size / 2, word.box.center[0] + size / 2
