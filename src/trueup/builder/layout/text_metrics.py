"""Measuring text as the browser will set it, with the browser's own shaper."""

import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz as hb

from trueup.core.scene import TextStyle
from trueup.text.font_pack import Face, Family, find_family, font_pack

_FALLBACK = "Arimo"


def family_of(style: TextStyle) -> Family:
    return find_family(style.family) or font_pack()[_FALLBACK]


def face_of(style: TextStyle) -> Face:
    return family_of(style).face(style.weight, style.italic)


def is_unspaced(letter: str) -> bool:
    """Whether a letter belongs to a script that breaks lines anywhere and has no spaces between words."""
    return unicodedata.east_asian_width(letter) in "WF"


@lru_cache(maxsize=65_536)
def advance(text: str, style: TextStyle) -> float:
    """How far the pen moves over this text."""
    if not text:
        return 0.0
    font = _font(face_of(style).path, style.weight)
    buffer = hb.Buffer()
    buffer.add_codepoints([ord(letter) for letter in text])
    buffer.guess_segment_properties()
    hb.shape(font, buffer, {"liga": False, "clig": False} if style.letter_spacing else {})
    ems = sum(
        position.x_advance / font.face.upem if glyph.codepoint else 1 if is_unspaced(text[glyph.cluster]) else 0.7
        for glyph, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
    )
    return float(ems * style.size + style.letter_spacing * len(text))


def extents(style: TextStyle) -> tuple[int, int]:
    """Ascent and descent, each rounded to a pixel as the browser does."""
    font = _font(face_of(style).path, style.weight)
    found, scale = font.get_font_extents("ltr"), style.size / font.face.upem
    return int(found.ascender * scale + 0.5), int(-found.descender * scale + 0.5)


def baseline_offset(style: TextStyle, line_height: float) -> int:
    """From the top of a line to its baseline."""
    ascent, descent = extents(style)
    return ascent + int((line_height - ascent - descent) // 2)


@cache
def _face(path: Path) -> Any:
    return hb.Face(hb.Blob.from_file_path(str(path)))


@lru_cache(maxsize=512)
def _font(path: Path, weight: int) -> Any:
    font = hb.Font(_face(path))
    font.set_variations({"wght": weight})
    return font
