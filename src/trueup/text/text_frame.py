"""A design tool's text layer: runs in a box, and the Scene's paragraphs that its lines make."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby, pairwise
from statistics import median
from typing import Literal, NamedTuple

from trueup.core.geometry import Box
from trueup.core.scene import Align, Line, Run, Text, TextStyle, Word
from trueup.text.shaper import Contours, metrics

LINE_BREAK = "\u2028"
"""Ends a line but not its paragraph."""
UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
_WORD = re.compile(rf"[{UNSPACED}]|[^\s{UNSPACED}]+")


class Glyph(NamedTuple):
    contours: Contours
    x: float
    y: float
    advance: float
    character: int
    """Its place in the frame's whole text."""


@dataclass(frozen=True)
class TextFrame:
    runs: tuple[Run, ...]
    align: Align = "left"
    drop: float = 0
    """The share of the spare height that lies above the text."""
    hugs: bool = False
    """The frame is as wide as its text, which never wraps."""
    paragraph_gap: float = 0
    most_lines: int | None = None
    indent: float = 0
    """Of each paragraph's first line."""
    leading: Literal["around", "whole-pixels", "above"] = "around"
    """Where a line's spare height goes: evenly, evenly with rounded metrics, or all above the letters."""
    measured: bool = True
    """The design tool sized the frame for this very text, and not for its component's."""
    lines: tuple[tuple[Glyph, ...], ...] = ()
    """Given by a file that stores its text's layout, and otherwise filled in by `line_breaks.typeset`."""
    shown: int | None = None
    """How many characters come before the ellipsis, if `most_lines` cuts the text short."""

    @cached_property
    def content(self) -> str:
        return "".join(run.text for run in self.runs)

    @cached_property
    def run_indices(self) -> list[int]:
        """For each character, the run that it is in."""
        return [index for index, run in enumerate(self.runs) for _ in run.text]


def plain_breaks(text: str) -> str:
    """Text of the same length with every kind of line ending as one of our two."""
    text = re.sub("[\r\u2029]", "\n", text.replace("\r\n", " \n"))
    return re.sub("[\x00-\x08\x0b\x0c\x0e-\x1f\x85]", LINE_BREAK, text)


def written_run(typed: str, style: TextStyle, line_height: float | None) -> Run:
    """A run of what a designer typed, in its style's case."""
    text = typed
    if style.case == "title":
        text = re.sub(r"(?<!\S)\w", lambda first: first[0].upper(), typed)
    elif style.case in ("upper", "lower"):
        text = typed.upper() if style.case == "upper" else typed.lower()
    return Run(text, style, line_height=line_height, typed=typed if text != typed and len(text) == len(typed) else "")


def frame_paragraphs(frame: TextFrame, scale: float, x: float, y: float) -> Iterator[Text]:
    """The text enlarged and then moved, and cut wherever there is a gap between lines."""
    whole = frame.content.rstrip()
    content = whole[: frame.shown].rstrip()
    gap = r"\s*\n\s*" if frame.paragraph_gap > 0 else rf"\s*[\n{LINE_BREAK}]\s*[\n{LINE_BREAK}]\s*"
    edges = [len(content) - len(content.lstrip())]
    edges += [edge for match in re.finditer(gap, content) for edge in match.span()] + [len(content)]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        runs, run_at = _runs(frame, start, end, scale)
        within = ([glyph for glyph in line if start <= glyph.character < end] for line in frame.lines)
        lines = [line for glyphs in within if glyphs and (line := _line(glyphs, frame, run_at, scale, x, y)).words]
        if lines:
            steps = [(b.baseline or 0) - (a.baseline or 0) for a, b in pairwise(lines)]
            line_height = round(median(steps) if steps else runs[0].line_height or 0, 2) or None
            overflow = _runs(frame, end, len(whole), scale)[0] if end == len(content) else ()
            yield Text(runs, tuple(lines), line_height, frame.align, overflow)


def _runs(frame: TextFrame, start: int, end: int, scale: float) -> tuple[tuple[Run, ...], dict[int, int]]:
    """The runs of some characters, and for each character its run among them."""
    typed = "".join(run.typed or run.text for run in frame.runs).replace(LINE_BREAK, "\n")
    runs: list[Run] = []
    run_at: dict[int, int] = {}
    for style, group in groupby(range(start, end), key=lambda at: frame.runs[frame.run_indices[at]].style):
        places = list(group)
        part, height = slice(places[0], places[-1] + 1), frame.runs[frame.run_indices[places[0]]].line_height
        text = frame.content[part].replace(LINE_BREAK, "\n")
        sized = replace(style, size=round(style.size * scale, 2), letter_spacing=round(style.letter_spacing * scale, 2))
        run_at |= dict.fromkeys(places, len(runs))
        runs.append(Run(text, sized, None, height and height * scale, "" if typed[part] == text else typed[part]))
    return tuple(runs), run_at


def _line(glyphs: list[Glyph], frame: TextFrame, run_at: dict[int, int], scale: float, x: float, y: float) -> Line:
    content, baseline = frame.content, median(glyph.y for glyph in glyphs)
    at: dict[int, list[Glyph]] = {}
    for glyph in glyphs:
        at.setdefault(glyph.character, []).append(glyph)
    starts = {line_start for line in frame.lines if (line_start := line[0].character) > max(at)}
    words = []
    for match in _WORD.finditer(content, min(at), min(max(run_at) + 1, *starts, len(content))):
        if own := [glyph for place in range(*match.span()) for glyph in at.get(place, ())]:
            font = metrics(frame.runs[frame.run_indices[match.start()]].style)
            left, right = min(glyph.x for glyph in own), max(glyph.x + glyph.advance for glyph in own)
            box = Box.from_edges(left, baseline - round(font.ascent), right, baseline + round(font.descent))
            words.append(Word(match[0], box.scaled(scale).moved(x, y).rounded(2), run_at[match.start()]))
    return Line(tuple(words), round(baseline * scale + y, 2))
