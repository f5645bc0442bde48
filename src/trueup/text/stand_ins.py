"""Choosing the pack's font that best keeps the look and the widths of a design's font."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from statistics import fmean, median
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.color import BLACK
from trueup.core.scene import Text, TextStyle
from trueup.text.font_catalog import font_catalog
from trueup.text.font_pack import browser_fonts, find_family
from trueup.text.fonts import Font, candidates, is_in_pack, known_family
from trueup.text.shaper import Contours, contours_of, shape, width_of

_MOST_SAMPLES = 40
"""Texts of one font or style that are measured. They are taken evenly from all that there are."""
_FIRST_CHOICE = 0.015
"""How much nearer to a font's widths a family must come to beat the one before it in its list."""
_SAME_WIDTHS = 0.003
"""The mean share by which words differ from their widths in the very font that a browser drew them in."""
_FEWEST_LETTERS, _MOST_LETTERS = 3, 8
"""Outlines of a font that are compared with the pack's."""
_STENCIL = 40
"""Pixels across, at which two letters are laid over each other."""
_ROUNDING = 0.6
"""Pixels by which a design tool's width of a text may be off."""
_WIDEST_FIT = 0.08
"""The most letter spacing, in ems, that is added to or taken from what a file states."""
_TIGHTEST, _FAINTEST_SPACING = -0.1, 0.003
"""In ems, for letter spacing that a file does not state."""


class WidthSample(NamedTuple):
    text: str
    style: TextStyle
    width: float
    """How wide the design has it. 0 if that is not known."""


class StandIns:
    """The choices for one design: one family for each of its families, and one letter spacing for each style."""

    def __init__(self, *, spacing_is_stated: bool = False) -> None:
        """A PDF only places its letters, so their spacing is all found from widths. Figma's is only adjusted."""
        self._spacing_is_stated = spacing_is_stated
        self._choices: dict[str, tuple[Font, Font]] = {}
        """By family: the font of it that was judged, and what stands in for that font."""
        self._spacings: dict[TextStyle, float] = {}

    def learn(
        self,
        samples: Iterable[WidthSample],
        hints: Mapping[str, str] | None = None,
        letters: Mapping[Font, Mapping[str, Contours]] | None = None,
    ) -> None:
        """Choose for the families and styles that are new.

        `hints` calls a family "sans", "serif" or "mono". `letters` are the outlines that the file holds.
        """
        families: dict[str, list[WidthSample]] = defaultdict(list)
        styles: dict[TextStyle, list[WidthSample]] = defaultdict(list)
        for sample in samples:
            families[sample.style.family].append(sample)
            styles[self._spaced_alike(sample.style)].append(sample)
        for name, found in families.items():
            if name not in self._choices:
                self._choices[name] = _choice(name, _measured(found), (hints or {}).get(name, "sans"), letters or {})
        for style, found in styles.items():
            if style not in self._spacings:
                fitted = [sample._replace(style=self._in_stand_in(sample.style)) for sample in _measured(found)]
                self._spacings[style] = (_adjustment if self._spacing_is_stated else _found_spacing)(fitted)

    def restyle(self, style: TextStyle) -> TextStyle:
        """A style that was learnt, in its stand-in and spaced to keep its widths."""
        extra = self._spacings[self._spaced_alike(style)]
        spacing = round(style.letter_spacing + extra, 2) if extra else style.letter_spacing
        return replace(self._in_stand_in(style), letter_spacing=spacing)

    def warnings(self, families: Iterable[str]) -> list[str]:
        absent = (name for name in dict.fromkeys(families) if not is_in_pack(name))
        return [substitution(name, self._choices[name][1].family) for name in absent]

    def _in_stand_in(self, style: TextStyle) -> TextStyle:
        judged, chosen = self._choices[style.family]
        weight = max(100, min(900, style.weight + chosen.weight - judged.weight))
        italic = style.italic or (chosen.italic and not judged.italic)
        return replace(style, family=chosen.family, weight=weight, italic=italic)

    def _spaced_alike(self, style: TextStyle) -> TextStyle:
        """Texts that share a font and size get one adjustment, so that those which shared a style still do."""
        return (
            TextStyle(style.size, BLACK, style.family, style.weight, style.italic) if self._spacing_is_stated else style
        )


def stand_in_families(texts: Iterable[Text]) -> dict[str, str]:
    """For each family that a Scene's texts name, the pack's family to set it in."""
    samples: dict[str, list[WidthSample]] = defaultdict(list)
    for text in texts:
        for run in (*text.runs, *text.overflow):
            samples[run.style.family] += []
        for word in (word for line in text.lines for word in line.words):
            style = text.runs[word.run].style
            samples[style.family].append(WidthSample(word.text, style, word.box.width))
    return {name: _as_drawn(name, _measured(found)) for name, found in samples.items()}


def _as_drawn(name: str, samples: Sequence[WidthSample]) -> str:
    """A page can name a family that it never loads. Its words then have the widths of the browser's fallback."""
    chosen = _choice(name, samples, "sans", {})[1].family
    if not samples or _misfit(chosen, samples) < _SAME_WIDTHS:
        return chosen
    fallback = min(browser_fonts(), key=lambda family: _misfit(family, samples))
    return fallback if _misfit(fallback, samples) < _SAME_WIDTHS else chosen


def substitution(name: str, family: str) -> str:
    named = f'The font "{name}"' if name else "A font with no name"
    if entry := font_catalog().get(name):
        return f"{named} is not installed, so {family} stands in for it. To get it, {entry.how_to_get}."
    return f"{named} is not in the font pack, so {family} stands in for it."


def _measured(samples: Sequence[WidthSample]) -> list[WidthSample]:
    known = [sample for sample in samples if sample.width > 0 and sample.text]
    return known[:: len(known) // _MOST_SAMPLES + 1]


def _choice(
    name: str, samples: Sequence[WidthSample], hint: str, letters: Mapping[Font, Mapping[str, Contours]]
) -> tuple[Font, Font]:
    if usual := find_family(known_family(name) or name):
        return Font(name), Font(usual.name)
    drawn = max((font for font in letters if font.family == name), key=lambda font: len(letters[font]), default=None)
    if drawn and len(letters[drawn]) >= _FEWEST_LETTERS:
        return drawn, _most_alike(drawn, dict(list(letters[drawn].items())[:_MOST_LETTERS]))
    return Font(name), Font(_nearest_in_width(candidates(name, hint), samples))


def _misfit(family: str, samples: Sequence[WidthSample]) -> float:
    return fmean(abs(width_of(text, replace(style, family=family)) / width - 1) for text, style, width in samples)


def _nearest_in_width(families: Sequence[str], samples: Sequence[WidthSample]) -> str:
    if not samples or len(families) == 1:
        return families[0]
    return min(families, key=lambda family: _misfit(family, samples) + _FIRST_CHOICE * families.index(family))


def _most_alike(font: Font, letters: Mapping[str, Contours]) -> Font:
    """The font whose letters cover these best."""
    wanted = np.stack([_stencil(contours) for contours in letters.values()])

    def overlap(option: Font) -> float:
        style = TextStyle(1, BLACK, *option)
        drawn = np.stack([_stencil(contours_of(shape(letter, style)[0])) for letter in letters])
        return float((wanted & drawn).sum() / max(1, (wanted | drawn).sum()))

    weights = sorted({font.weight, max(font.weight, 700), 900})
    options = [Font(name, weight, italic) for name in browser_fonts() for weight in weights for italic in (False, True)]
    return max(options, key=overlap)


def _stencil(contours: Contours) -> NDArray[np.uint8]:
    """A letter, roughly: its control points stand for its curves."""
    loops: list[list[tuple[float, float]]] = []
    for letter, points in contours:
        if letter == "M" or not loops:
            loops.append([])
        loops[-1].extend(points)
    stencil = np.zeros((_STENCIL, _STENCIL), np.uint8)
    polygons = [(np.array(points) + 200).clip(0, 1200) * (16 * _STENCIL / 1200) for points in loops if points]
    if polygons:
        cv2.fillPoly(stencil, [polygon.astype(np.int32) for polygon in polygons], 1, shift=4)
    return stencil


def _adjustment(samples: Sequence[WidthSample]) -> float:
    shortfall = sum(width - width_of(text, style) for text, style, width in samples)
    if abs(shortfall) <= _ROUNDING * len(samples):
        return 0
    most = _WIDEST_FIT * samples[0].style.size
    return max(-most, min(most, shortfall / sum(len(sample.text) for sample in samples)))


def _found_spacing(samples: Sequence[WidthSample]) -> float:
    # Each sample counts by its length, since a lone character says little.
    needs = [one for text, style, width in samples for one in [(width - width_of(text, style)) / len(text)] * len(text)]
    if not needs:
        return 0
    extra, size = median(needs), samples[0].style.size
    return 0 if abs(extra) < _FAINTEST_SPACING * size else min(size, max(_TIGHTEST * size, extra))
