"""Placed words, the rows that they form, and the TEXT node that rows become."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from statistics import median
from typing import Literal

import cv2

from trueup.core.geometry import Box
from trueup.core.scene import Interaction, Kind, Line, Node, Picture, Run, Text, TextStyle, Word
from trueup.text.fonts import candidates, closest_family, extent, is_in_pack, substitution, width_of

Align = Literal["left", "center", "right", "justify"]

_SAMPLES = 12
_FAINTEST_INK = 6


@dataclass(slots=True)
class Span:
    """A word, or the part of one that is in one style."""

    text: str
    left: float
    right: float
    baseline: float
    style: TextStyle
    spaced: bool = True
    """Whether a space comes before it."""
    link: str = ""

    @property
    def box(self) -> Box:
        return Box(self.left, self.baseline - 0.75 * self.style.size, self.right - self.left, 0.95 * self.style.size)


@dataclass(eq=False)
class Row:
    """Spans that follow one another on a baseline, with no wide gap."""

    spans: list[Span]
    box: Box = field(init=False)
    size: float = field(init=False)
    baseline: float = field(init=False)

    def __post_init__(self) -> None:
        main = max(self.spans, key=lambda span: (span.style.size * min(4, len(span.text)), len(span.text)))
        self.size, self.baseline = main.style.size, main.baseline
        left, right = self.spans[0].left, max(span.right for span in self.spans)
        self.box = Box(left, main.box.y, right - left, main.box.height)

    @property
    def text(self) -> str:
        return _joined(self.spans)

    @property
    def bold(self) -> bool:
        return all(span.style.weight >= 600 for span in self.spans)


def visible(spans: Iterable[Span], picture: Picture, textless: Picture, scale: float) -> list[Span]:
    """The spans that change pixels: not those that are covered, clipped away or white on white."""
    ink = cv2.absdiff(picture, textless)
    return [span for span in spans if ink[span.box.slices(scale)].max(initial=0) > _FAINTEST_INK]


class StandIns:
    """Restyles text in the pack's families, spaced to keep its widths. One file keeps one choice a font."""

    def __init__(self) -> None:
        self._families: dict[str, str] = {}
        self._spacings: dict[TextStyle, float] = {}

    def restyle(self, rows: Sequence[Row], hints: Mapping[str, str] | None = None) -> list[str]:
        """Change the rows' spans in place, and name each substitution."""
        stretches: dict[TextStyle, list[list[Span]]] = defaultdict(list)
        for row in rows:
            for style, spans in groupby(row.spans, key=lambda span: span.style):
                stretches[style].append(list(spans))
        warnings = {}
        for style, found in sorted(stretches.items(), key=lambda item: -len(item[1])):
            samples = [(_joined(spans), style, spans[-1].right - spans[0].left) for spans in found]
            samples = [sample for sample in samples if sample[2] > 0]
            samples = samples[:: len(samples) // _SAMPLES + 1]
            if style.family not in self._families:
                looks = candidates(style.family, (hints or {}).get(style.family, "sans"))
                self._families[style.family] = closest_family(looks, samples)
            fitted = replace(style, family=self._families[style.family])
            if style not in self._spacings:
                self._spacings[style] = _spacing(fitted, samples)
            fitted = replace(fitted, letter_spacing=self._spacings[style])
            for span in (span for spans in found for span in spans):
                span.style = fitted
            if not is_in_pack(style.family):
                warnings[style.family] = substitution(style.family, fitted.family)
        return list(warnings.values())


def _spacing(style: TextStyle, samples: Sequence[tuple[str, TextStyle, float]]) -> float:
    # Each sample counts by its length, since a lone character says little.
    needs = [need for text, _, width in samples for need in [(width - width_of(text, style)) / len(text)] * len(text)]
    extra = median(needs) if needs else 0
    if abs(extra) < 0.003 * style.size:
        return style.letter_spacing
    return round(style.letter_spacing + min(style.size, max(-0.1 * style.size, extra)), 2)


def text_node(rows: Sequence[Row], role: str = "", align: Align | None = None) -> Node:
    """One paragraph, from rows in the pack's families. A row's first span says whether a space precedes it."""
    pitches = [below.baseline - above.baseline for above, below in pairwise(rows)]
    line_height = round(median(pitches) if pitches else 1.2 * rows[0].size, 2)
    if len(rows) == 1:
        _keep_width(rows[0])
    runs: list[Run] = []
    lines = []
    for row in rows:
        ascent, descent = (part * row.size for part in extent(row.spans[0].style.family))
        height = min(ascent + descent, max(line_height, row.size))
        top = row.baseline - (ascent - descent + height) / 2
        words: list[Word] = []
        for span in row.spans:
            space = " " if runs and span.spaced else ""
            if runs and runs[-1].style == span.style:
                runs[-1] = Run(runs[-1].text + space + span.text, span.style)
            elif runs and span.style.underline:
                runs[-1:] = Run(runs[-1].text + space, runs[-1].style), Run(span.text, span.style)
            else:
                runs.append(Run(space + span.text, span.style))
            if words and not span.spaced:
                last = words[-1]
                words[-1] = Word(last.text + span.text, last.box._replace(width=span.right - last.box.x), last.run)
            else:
                words.append(Word(span.text, Box(span.left, top, span.right - span.left, height), len(runs) - 1))
        lines.append(Line(tuple(words), row.baseline))
    text = Text(tuple(runs), tuple(lines), line_height, align or alignment(rows))
    links = {span.link for row in rows for span in row.spans}
    interactions = tuple(Interaction("url", link) for link in links if link and len(links) == 1)
    return Node(Kind.TEXT, Box.around(line.box for line in lines), role=role, text=text, interactions=interactions)


def alignment(rows: Sequence[Row]) -> Align:
    def agree(edges: Sequence[float]) -> bool:
        return max(edges) - min(edges) < 0.25 * rows[0].size

    if len(rows) > 3 and agree([row.box.x for row in rows[1:]]) and agree([row.box.right for row in rows[:-1]]):
        return "justify"
    if agree([row.box.x for row in rows]):
        return "left"
    if agree([row.box.center[0] for row in rows]):
        return "center"
    return "right" if len(rows) > 2 and agree([row.box.right for row in rows]) else "left"


def _keep_width(row: Row) -> None:
    """Space a lone row on its own if the spacing that its style has elsewhere would be far off."""
    if len(row.text) < 8:
        return
    parts = [list(spans) for _, spans in groupby(row.spans, key=lambda span: span.style)]
    drawn = sum(
        width_of((" " if index and spans[0].spaced else "") + _joined(spans), spans[0].style)
        for index, spans in enumerate(parts)
    )
    if abs(drawn - row.box.width) > max(3, 0.03 * row.box.width):
        extra = max(-0.05 * row.size, (row.box.width - drawn) / len(row.text))
        for span in row.spans:
            span.style = replace(span.style, letter_spacing=round(span.style.letter_spacing + extra, 2))


def _joined(spans: Sequence[Span]) -> str:
    return spans[0].text + "".join(" " * span.spaced + span.text for span in spans[1:])
