"""Breaking a text frame into lines of glyphs, as a design tool does."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from trueup.core.scene import Run, TextStyle
from trueup.text.shaper import contours_of, metrics, shape
from trueup.text.text_frame import LINE_BREAK, UNSPACED, Glyph, TextFrame

_UNBREAKABLE = re.compile(rf"(?:[{UNSPACED}][、。，！？]?|[^ \t{UNSPACED}\-–—]+[\-–—]*|[\-–—]+)[ \t]*|[ \t]+")
_SLACK = 0.5
"""How far a line may overrun its frame, since two engines never measure quite alike."""
_WHOLE_WORD = 1.1
"""A word up to this share of its frame's width stays whole, since only a stand-in may have made it too wide."""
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
    indent: float


def typeset(text: TextFrame, width: float, height: float, fallbacks: tuple[Path, ...] = ()) -> TextFrame:
    """The text with its lines, for runs whose fonts are in the pack. `fallbacks` are as for `shape`."""
    content, indices, shown = text.content, text.run_indices, None
    rows = list(_rows(text, float("inf") if text.hugs else width + _SLACK, fallbacks))
    if text.most_lines and len(rows) > text.most_lines and content[rows[text.most_lines - 1].end :].strip():
        *rows, last = rows[: text.most_lines]
        rows.append(_with_ellipsis(last, text, width))
        shown = last.end
    lines, top = [], 0.0
    for row in rows:
        used = set(indices[row.start : row.end]) or {indices[min(row.start, len(indices) - 1)]}
        above, below = map(max, zip(*(_extent(text.runs[index], text.leading) for index in used), strict=True))
        ending = content[row.end : row.end + 1]
        lines.append(_place(row, text, width, top + above, last=ending in ("", "\n", LINE_BREAK)))
        top += above + below + (text.paragraph_gap if ending == "\n" else 0)
    drop = (height - top) * text.drop
    placed = tuple(tuple(glyph._replace(y=glyph.y + drop) for glyph in line) for line in lines if line)
    return replace(text, lines=placed, shown=shown)


def _rows(text: TextFrame, width: float, fallbacks: tuple[Path, ...]) -> Iterator[_Row]:
    content, start = text.content, 0
    for paragraph in re.split(f"[\n{LINE_BREAK}]", content):
        pieces: list[_Piece] = []
        indent = 0 if content[start - 1 : start] == LINE_BREAK else text.indent
        first, used = start, indent
        for match in _UNBREAKABLE.finditer(content, start, start + len(paragraph)):
            whole = _piece(text, *match.span(), fallbacks)
            parts = [(match.start(), whole)]
            if whole.inked > width * _WHOLE_WORD:
                parts = [(at, _piece(text, at, at + 1, fallbacks)) for at in range(*match.span())]
            for at, piece in parts:
                if pieces and piece.inked and used + piece.inked > width:
                    yield _Row(pieces, first, at, indent)
                    pieces, first, used, indent = [], at, 0, 0
                pieces.append(piece)
                used += piece.width
        yield _Row(pieces, first, start + len(paragraph), indent)
        start += len(paragraph) + 1


def _piece(text: TextFrame, start: int, end: int, fallbacks: tuple[Path, ...]) -> _Piece:
    content, indices = text.content, text.run_indices
    glyphs: list[Glyph] = []
    x = 0.0
    for (index, _), group in groupby(range(start, end), key=lambda at: (indices[at], content[at] == " ")):
        places = list(group)
        shaped = _glyphs(content[places[0] : places[-1] + 1], text.runs[index].style, x, places[0], fallbacks)
        glyphs += shaped
        x += sum(glyph.advance for glyph in shaped)
    return _Piece(glyphs, x, sum(glyph.advance for glyph in glyphs if content[glyph.character] not in " \t"))


def _glyphs(text: str, style: TextStyle, x: float, start: int, fallbacks: tuple[Path, ...] = ()) -> list[Glyph]:
    glyphs = []
    for glyph in shape(text, style, fallbacks):
        advance = glyph.advance * style.size + style.letter_spacing if glyph.advance else 0
        place = x + glyph.x * style.size, glyph.y * style.size
        glyphs.append(Glyph(contours_of(glyph), *place, advance, start + glyph.character))
        x += advance
    return glyphs


def _with_ellipsis(row: _Row, text: TextFrame, width: float) -> _Row:
    """The row ending in "…", less the letters that leave no room for that. The mark counts as the last letter."""
    glyphs: list[Glyph] = []
    x = 0.0
    for piece in row.pieces:
        glyphs += (glyph._replace(x=x + glyph.x) for glyph in piece.glyphs)
        x += piece.width
    if not glyphs:
        return row
    (mark,) = _glyphs("…", text.runs[text.run_indices[glyphs[-1].character]].style, 0, 0)
    room = width + _SLACK - row.indent - mark.advance
    while glyphs[1:] and (text.content[glyphs[-1].character].isspace() or glyphs[-1].x + glyphs[-1].advance > room):
        glyphs.pop()
    end = glyphs[-1].x + glyphs[-1].advance
    glyphs.append(mark._replace(x=end, character=glyphs[-1].character))
    return row._replace(pieces=[_Piece(glyphs, end + mark.advance, end + mark.advance)])


def _extent(run: Run, leading: str) -> tuple[float, float]:
    """How far a line of this run reaches above and below its baseline."""
    font = metrics(run.style)
    if leading == "around":
        height = run.line_height or font.ascent + font.descent + font.gap
        above = (height + font.ascent - font.descent) / 2
        return above, height - above
    ascent, descent = round(font.ascent), round(font.descent)
    height = run.line_height or ascent + descent
    above = height - descent if leading == "above" else round((height + ascent - descent) / 2)
    return above, height - above


def _place(row: _Row, text: TextFrame, width: float, baseline: float, *, last: bool) -> list[Glyph]:
    if not row.pieces:
        return []
    spare = width - row.indent - sum(piece.width for piece in row.pieces[:-1]) - row.pieces[-1].inked
    stretch = spare / (len(row.pieces) - 1) if text.align == "justify" and not last and len(row.pieces) > 1 else 0
    directions = (unicodedata.bidirectional(character) for character in text.content[row.start : row.end])
    backwards = next((direction for direction in directions if direction in ("L", "R", "AL")), "L") != "L"
    x, glyphs = spare * _SHIFTS[text.align] + (0 if backwards else row.indent), list[Glyph]()
    for index, piece in enumerate(reversed(row.pieces) if backwards else row.pieces):
        x += piece.width - piece.inked if backwards and index else 0
        glyphs += (glyph._replace(x=x + glyph.x, y=baseline + glyph.y) for glyph in piece.glyphs)
        x += (piece.inked if backwards else piece.width) + stretch
    return glyphs
