"""A PDF page's characters as spans, with their links and underlines."""

import ctypes
import math
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import pypdfium2.raw as raw

from trueup.core.geometry import Box
from trueup.core.scene import TextStyle
from trueup.designs.marks import MarkLayer
from trueup.designs.pdf.sheet import PageObject, PdfSheet, matrix_of, paint, placed
from trueup.text.fonts import named_style
from trueup.text.spans import Span

NAMELESS = "\0"
"""Starts the stand-in name of a font that has none."""
# Font descriptor flags, from ISO 32000-1, table 123.
_FIXED_PITCH, _SERIF, _ITALIC, _FORCE_BOLD = 1, 2, 64, 1 << 18
_RESPELLED = {
    "\x02": "-",  # PDFium's mark for a hyphen at the end of a line.
    "\xad": "-",
    "\uf0b7": "•",  # Word's bullets, in Symbol and Wingdings.
    "\uf0a7": "▪",
    **{chr(code): unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)},
}


@dataclass
class Words:
    spans: list[Span] = field(default_factory=list)
    live: set[int] = field(default_factory=set)
    """The objects that the spans stand for."""
    drawn: dict[int, str] = field(default_factory=dict)
    """Text that has to stay a drawing, by object: it is turned, or its font does not say what it reads."""
    hints: dict[str, str] = field(default_factory=dict)


def read_words(sheet: PdfSheet) -> Words:
    words = Words()
    styles: dict[int, TextStyle | None] = {}
    fonts: dict[int, TextStyle] = {}
    characters = list(_characters(sheet))
    for index, character, *_ in characters:
        if index not in styles:
            styles[index] = _style(sheet.objects[index], fonts, words.hints)
        if not character.isprintable():
            styles[index] = None
    last = None
    for index, character, left, right, baseline, spaced in characters:
        if (style := styles[index]) is None:
            words.drawn[index] = words.drawn.get(index, "") + " " * spaced + character * character.isprintable()
        elif last is None or spaced or not _adjoins(last, left, baseline):
            words.spans.append(last := Span(character, left, right, baseline, style))
        elif style is last.style or style == last.style:
            last.text += character
            last.right = max(right, last.right)
        else:
            words.spans.append(last := Span(character, left, right, baseline, style, spaced=False))
    words.live = {index for index, style in styles.items() if style}
    for box, address in _links(sheet):
        for span in words.spans:
            if box.y < span.baseline - 0.3 * span.style.size < box.bottom and span.box.share_inside(box) > 0.5:
                span.link = address
    return words


def _adjoins(span: Span, left: float, baseline: float) -> bool:
    size = span.style.size
    return abs(baseline - span.baseline) < 0.6 * size and -size < left - span.right < 0.5 * size


def take_underlines(spans: Sequence[Span], marks: Sequence[MarkLayer]) -> list[MarkLayer]:
    """Underline the spans that a thin rule runs under from end to end, and give those rules."""
    taken = []
    for mark in marks:
        rule = mark.box
        if mark.surface is None or rule.height > 4 or rule.width < 4 * rule.height:
            continue
        over = [
            span
            for span in spans
            if 0 <= rule.center[1] - span.baseline < 0.25 * span.style.size and rule.x < span.box.center[0] < rule.right
        ]
        if over:
            text, size = Box.around(span.box for span in over), over[0].style.size
            solid = sum(span.right - span.left for span in over) > 0.7 * text.width
            if solid and max(abs(text.x - rule.x), abs(text.right - rule.right)) < 0.4 * size:
                taken.append(mark)
                for span in over:
                    span.style = replace(span.style, underline=True)
    return taken


def _characters(sheet: PdfSheet) -> Iterator[tuple[int, str, float, float, float, bool]]:
    """Object, character, left, right, baseline, and whether a space comes before it."""
    owners = {ctypes.addressof(item.handle.contents): index for index, item in enumerate(sheet.objects)}
    page = sheet.page.get_textpage()
    text, rect, x, y = page.raw, raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
    a, b, c, d, e, f = sheet.matrix.get()
    spaced, high, previous, baseline = False, 0, -1, 0.0
    for index in range(page.count_chars()):
        code = raw.FPDFText_GetUnicode(text, index)
        if 0xD800 <= code < 0xDC00:
            high = code
            continue
        if high and 0xDC00 <= code < 0xE000:
            code, high = 0x10000 + (high - 0xD800) * 0x400 + code - 0xDC00, 0
        character = chr(min(code, 0x10FFFF))
        if character.isspace() or character in "\u200b\ufeff":
            # PDFium makes up line breaks, also around a superscript, so those are left to the geometry.
            spaced = spaced or character not in "\r\n\u200b\ufeff"
            continue
        handle = raw.FPDFText_GetTextObject(text, index)
        if not handle or (owner := owners.get(ctypes.addressof(handle.contents))) is None:
            continue
        raw.FPDFText_GetLooseCharBox(text, index, rect)
        left, right = a * rect.left + c * rect.bottom + e, a * rect.right + c * rect.top + e
        if left > right:
            left, right = right, left
        if spaced or owner != previous:  # An object is one level line, and each call into PDFium is costly.
            raw.FPDFText_GetCharOrigin(text, index, x, y)
            left, baseline, previous = a * x.value + c * y.value + e, b * x.value + d * y.value + f, owner
            right = max(left, right)
        if math.isfinite(left + right + baseline):
            yield owner, _RESPELLED.get(character, character), left, right, baseline, spaced
        spaced = False
    page.close()


def _style(item: PageObject, fonts: dict[int, TextStyle], hints: dict[str, str]) -> TextStyle | None:
    a, b, c, d, _, _ = matrix_of(item.handle).multiply(item.outer).get()
    points = ctypes.c_float()
    raw.FPDFTextObj_GetFontSize(item.handle, points)
    size = abs(points.value * d)
    font = raw.FPDFTextObj_GetFont(item.handle)
    if not font or not 1 <= size < 5000 or a * points.value <= 0 or abs(b) > 0.02 * abs(a):
        return None
    key = ctypes.addressof(font.contents)
    if key not in fonts:
        fonts[key] = _font_style(font, hints)
    style, mode = fonts[key], raw.FPDFTextObj_GetTextRenderMode(item.handle)
    stroked = mode == raw.FPDF_TEXTRENDERMODE_STROKE
    color = paint(raw.FPDFPageObj_GetStrokeColor if stroked else raw.FPDFPageObj_GetFillColor, item.handle)
    # Programs imitate a missing bold with an outline, and a missing italic with a shear.
    weight = max(style.weight, 700) if mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE else style.weight
    return TextStyle(round(size, 1), color, style.family, weight, style.italic or abs(c) > 0.1 * abs(d))


def _font_style(font: Any, hints: dict[str, str]) -> TextStyle:
    name = ctypes.create_string_buffer(256)
    raw.FPDFFont_GetBaseFontName(font, name, len(name))
    flags = max(0, raw.FPDFFont_GetFlags(font))
    plain = TextStyle(0, weight=700 if flags & _FORCE_BOLD else 400, italic=bool(flags & _ITALIC))
    style = named_style(name.value.decode(errors="replace"), plain)
    if not style.family:
        return replace(style, family=f"{NAMELESS}{ctypes.addressof(font.contents)}")
    hints.setdefault(style.family, "mono" if flags & _FIXED_PITCH else "serif" if flags & _SERIF else "sans")
    return style


def _links(sheet: PdfSheet) -> Iterator[tuple[Box, str]]:
    position, link, rect = ctypes.c_int(0), raw.FPDF_LINK(), raw.FS_RECTF()
    while raw.FPDFLink_Enumerate(sheet.page, position, ctypes.byref(link)):
        action = raw.FPDFLink_GetAction(link)
        if action and raw.FPDFLink_GetAnnotRect(link, rect):
            buffer = ctypes.create_string_buffer(4096)
            raw.FPDFAction_GetURIPath(sheet.page.pdf, action, buffer, len(buffer))
            address = buffer.value.decode(errors="replace")
            if address.lower().startswith(("http://", "https://", "mailto:", "tel:")):
                yield placed(sheet.matrix, rect.left, rect.bottom, rect.right, rect.top), address
