"""Breaking a text layer into lines, and reading its words off those lines."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from statistics import median
from typing import NamedTuple

from trueup.core.geometry import Box
from trueup.core.scene import Line, Run, Text, TextStyle, Word
from trueup.designs.layers.glyphs import metrics, shape
from trueup.designs.layers.model import Glyph, Lettering, StyledSpan
from trueup.designs.layers.outlines import Matrix

LINE_BREAK = "\u2028"
"""Ends a line but not its paragraph."""
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\s{_UNSPACED}]+")
_UNBREAKABLE = re.compile(rf"(?:[{_UNSPACED}][、。，！？]?|[^ \t{_UNSPACED}\-–—]+[\-–—]*|[\-–—]+)[ \t]*|[ \t]+")
_SLACK = 0.5
"""How far a line may overrun its layer, since two engines never measure quite alike."""
_SHIFTS = {"left": 0, "justify": 0, "center": 0.5, "right": 1}


class _Piece(NamedTuple):
    """What stays together on a line, with the spaces after it."""

    glyphs: list[Glyph]
    width: float
    inked: float
    """Its width without those spaces."""


class _Row(NamedTuple):
    pieces: list[_Piece]
    start: int
    end: int


def break_characters(text: str) -> str:
    """Text of the same length with every kind of line ending as one of our two."""
    return re.sub(
        "[\x00-\x08\x0b\x0c\x0e-\x1f\x85]", LINE_BREAK, re.sub("[\r\u2029]", "\n", text.replace("\r\n", " \n"))
    )


def cased(text: str, case: str) -> str:
    if case == "title":
        return re.sub(r"(?<!\S)\w", lambda first: first[0].upper(), text)
    return text.upper() if case == "upper" else text.lower() if case == "lower" else text


def typeset(text: Lettering, width: float, height: float) -> Lettering:
    """The text with its lines, for spans whose fonts are in the pack."""
    content, indices = text.content, text.span_indices
    rows = list(_rows(text, float("inf") if text.hugs else width + _SLACK))
    if text.most_lines and len(rows) > text.most_lines:
        last = rows[text.most_lines - 1]
        full = sum(piece.width for piece in last.pieces) + text.spans[0].size > width
        cut = _cut(text.spans, max(last.start, len(content[: last.end].rstrip()) - 2 * full))
        return typeset(replace(text, spans=cut, most_lines=None), width, height)
    lines, top = [], 0.0
    for row in rows:
        used = set(indices[row.start : row.end]) or {indices[min(row.start, len(indices) - 1)]}
        above, below = map(max, zip(*(_extent(text.spans[index], text.leading) for index in used), strict=True))
        ending = content[row.end : row.end + 1]
        lines.append(_place(row, text, width, top + above, last=ending in ("", "\n", LINE_BREAK)))
        top += above + below + (text.paragraph_gap if ending == "\n" else 0)
    drop = (height - top) * text.drop
    return replace(text, lines=tuple(tuple(g._replace(y=g.y + drop) for g in line) for line in lines if line))


def paragraphs(text: Lettering, matrix: Matrix) -> Iterator[Text]:
    """The text as a Scene holds it: cut wherever there is a gap between lines."""
    content, indices = text.content, text.span_indices
    gap = r"\s*\n\s*" if text.paragraph_gap > 0 else rf"\s*[\n{LINE_BREAK}]\s*[\n{LINE_BREAK}]\s*"
    edges = [len(content) - len(content.lstrip())]
    edges += [edge for match in re.finditer(gap, content) for edge in match.span()] + [len(content.rstrip())]
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        runs: list[Run] = []
        run_at: dict[int, int] = {}
        for style, group in groupby(range(start, end), key=lambda at: indices[at]):
            places = list(group)
            run = Run(content[places[0] : places[-1] + 1].replace(LINE_BREAK, "\n"), _style(text.spans[style], matrix))
            if runs and runs[-1].style == run.style:
                run = Run(runs.pop().text + run.text, run.style)
            run_at |= dict.fromkeys(places, len(runs))
            runs.append(run)
        within = ([glyph for glyph in line if start <= glyph.character < end] for line in text.lines)
        lines = [line for glyphs in within if glyphs and (line := _line(glyphs, text, indices, run_at, matrix)).words]
        if lines:
            steps = [(b.baseline or 0) - (a.baseline or 0) for a, b in pairwise(lines)]
            stated = (text.spans[indices[start]].line_height or 0) * matrix.a
            yield Text(tuple(runs), tuple(lines), round(median(steps) if steps else stated, 2) or None, text.align)


def _rows(text: Lettering, width: float) -> Iterator[_Row]:
    content, indices, start = text.content, text.span_indices, 0
    for paragraph in re.split(f"[\n{LINE_BREAK}]", content):
        pieces: list[_Piece] = []
        first, used = start, 0.0
        for match in _UNBREAKABLE.finditer(content, start, start + len(paragraph)):
            whole = _piece(text, content, indices, *match.span())
            parts = [(match.start(), whole)]
            if whole.inked > width * 1.1:  # A word that a stand-in makes a little too wide stays whole.
                parts = [(at, _piece(text, content, indices, at, at + 1)) for at in range(*match.span())]
            for at, piece in parts:
                if pieces and piece.inked and used + piece.inked > width:
                    yield _Row(pieces, first, at)
                    pieces, first, used = [], at, 0.0
                pieces.append(piece)
                used += piece.width
        yield _Row(pieces, first, start + len(paragraph))
        start += len(paragraph) + 1


def _piece(text: Lettering, content: str, indices: list[int], start: int, end: int) -> _Piece:
    glyphs: list[Glyph] = []
    x = 0.0
    for (index, _), group in groupby(range(start, end), key=lambda at: (indices[at], content[at] == " ")):
        places, span = list(group), text.spans[index]
        shaped = shape(content[places[0] : places[-1] + 1], span.font, span.size, span.letter_spacing)
        glyphs += (Glyph(g.outline, x + g.x, g.y, g.advance, places[0] + g.character) for g in shaped)
        x += sum(glyph.advance for glyph in shaped)
    return _Piece(glyphs, x, sum(glyph.advance for glyph in glyphs if content[glyph.character] not in " \t"))


def _extent(span: StyledSpan, leading: str) -> tuple[float, float]:
    """How far a line of this span reaches above and below its baseline."""
    font = metrics(span.font, span.size)
    if leading == "around":
        height = span.line_height or font.ascent + font.descent + font.gap
        above = (height + font.ascent - font.descent) / 2
        return above, height - above
    ascent, descent = round(font.ascent), round(font.descent)
    height = span.line_height or ascent + descent
    above = height - descent if leading == "above" else round((height + ascent - descent) / 2)
    return above, height - above


def _place(row: _Row, text: Lettering, width: float, baseline: float, *, last: bool) -> list[Glyph]:
    if not row.pieces:
        return []
    spare = width - sum(piece.width for piece in row.pieces[:-1]) - row.pieces[-1].inked
    stretch = spare / (len(row.pieces) - 1) if text.align == "justify" and not last and len(row.pieces) > 1 else 0
    directions = (unicodedata.bidirectional(character) for character in text.content[row.start : row.end])
    backwards = next((direction for direction in directions if direction in ("L", "R", "AL")), "L") != "L"
    x, glyphs = spare * _SHIFTS[text.align], list[Glyph]()
    for index, piece in enumerate(reversed(row.pieces) if backwards else row.pieces):
        x += piece.width - piece.inked if backwards and index else 0
        glyphs += (Glyph(g.outline, x + g.x, baseline + g.y, g.advance, g.character) for g in piece.glyphs)
        x += (piece.inked if backwards else piece.width) + stretch
    return glyphs


def _cut(spans: tuple[StyledSpan, ...], length: int) -> tuple[StyledSpan, ...]:
    kept: list[StyledSpan] = []
    for span in spans:
        if len(span.text) >= length:
            return (*kept, replace(span, text=span.text[:length] + "…"))
        kept.append(span)
        length -= len(span.text)
    return spans


def _style(span: StyledSpan, matrix: Matrix) -> TextStyle:
    size, spacing = round(span.size * matrix.a, 2), round(span.letter_spacing * matrix.a, 2)
    family, weight, italic = span.font
    return TextStyle(size, span.color, family, weight, italic, spacing, span.underline, span.strikethrough)


def _line(glyphs: list[Glyph], text: Lettering, indices: list[int], run_at: dict[int, int], matrix: Matrix) -> Line:
    content, baseline = text.content, median(glyph.y for glyph in glyphs)
    at: dict[int, list[Glyph]] = {}
    for glyph in glyphs:
        at.setdefault(glyph.character, []).append(glyph)
    starts = {line_start for line in text.lines if (line_start := line[0].character) > max(at)}
    words = []
    for match in _WORD.finditer(content, min(at), min(max(run_at) + 1, *starts, len(content))):
        if own := [glyph for place in range(*match.span()) for glyph in at.get(place, ())]:
            span = text.spans[indices[match.start()]]
            font = metrics(span.font, span.size)
            left, right = min(glyph.x for glyph in own), max(glyph.x + glyph.advance for glyph in own)
            box = Box.from_edges(left, baseline - round(font.ascent), right, baseline + round(font.descent))
            words.append(Word(match[0], matrix.box(box).rounded(2), run_at[match.start()]))
    return Line(tuple(words), round(matrix.point(0, baseline)[1], 2))
