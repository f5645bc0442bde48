"""Placed words, the rows that they form, and the TEXT node that rows become."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from statistics import median

import cv2

from trueup.core.geometry import Box
from trueup.core.scene import Align, Interaction, Kind, Line, Node, Picture, Run, Text, TextStyle, Word
from trueup.text.shaper import metrics, width_of
from trueup.text.stand_ins import StandIns, WidthSample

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
        return joined(self.spans)

    @property
    def bold(self) -> bool:
        return all(span.style.weight >= 600 for span in self.spans)


def visible(spans: Iterable[Span], picture: Picture, textless: Picture, scale: float) -> list[Span]:
    """The spans that change pixels: not those that are covered, clipped away or white on white."""
    ink = cv2.absdiff(picture, textless)
    return [span for span in spans if ink[span.box.slices(scale)].max(initial=0) > _FAINTEST_INK]


def restyle_rows(rows: Sequence[Row], stand_ins: StandIns, hints: Mapping[str, str] | None = None) -> list[str]:
    """Put the rows' spans in the pack's families, in place, and name each substitution."""
    stretches = [list(spans) for row in rows for _, spans in groupby(row.spans, key=lambda span: span.style)]
    samples = [WidthSample(joined(spans), spans[0].style, spans[-1].right - spans[0].left) for spans in stretches]
    stand_ins.learn(samples, hints)
    for spans, sample in zip(stretches, samples, strict=True):
        style = stand_ins.restyle(sample.style)
        for span in spans:
            span.style = style
    return stand_ins.warnings(sample.style.family for sample in samples)


def joined(spans: Sequence[Span]) -> str:
    return "".join(f" {span.text}" if index and span.spaced else span.text for index, span in enumerate(spans))


def set_width(spans: Sequence[Span]) -> float:
    """How wide a built page sets these spans on one line."""
    parts = [list(part) for _, part in groupby(spans, key=lambda span: span.style)]
    return sum(
        width_of((" " if index and part[0].spaced else "") + joined(part), part[0].style)
        for index, part in enumerate(parts)
    )


def text_node(rows: Sequence[Row], role: str = "", align: Align | None = None) -> Node:
    """One paragraph, from rows in the pack's families. A row's first span says whether a space precedes it."""
    pitches = [below.baseline - above.baseline for above, below in pairwise(rows)]
    line_height = round(median(pitches) if pitches else 1.2 * rows[0].size, 2)
    if len(rows) == 1:
        _keep_width(rows[0])
    runs: list[Run] = []
    lines = []
    for row in rows:
        ascent, descent, _ = metrics(replace(row.spans[0].style, size=row.size))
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
    drawn = set_width(row.spans)
    if abs(drawn - row.box.width) > max(3, 0.03 * row.box.width):
        extra = max(-0.05 * row.size, (row.box.width - drawn) / len(row.text))
        for span in row.spans:
            span.style = replace(span.style, letter_spacing=round(span.style.letter_spacing + extra, 2))
