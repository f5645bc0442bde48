"""Shaping and measuring text as the browser sets it, with the browser's own shaper."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz

from trueup.core.scene import TextStyle
from trueup.text.font_pack import Family, find_family, font_pack
from trueup.text.fonts import EM, Font, pack_shaper, shaper

Contours = tuple[tuple[str, tuple[tuple[float, float], ...]], ...]
"""SVG's commands M, L, Q, C and Z with their points, in thousandths of the font size, with y pointing up."""

_DEFAULT_FAMILY = "Arimo"
_WIDEST_FAMILY = "Noto Sans"
"""The pack's family with the most letters, which the browser tries first for one that a font lacks."""
_UNKNOWN_LETTER = 0.7
"""Ems that a letter takes when no font on hand has it. One of an unspaced script takes a whole em."""
_SMALL_CAPITAL = 0.7
"""Chromium draws small capitals that a font lacks as capitals of this share of the size, in whole pixels."""


class ShapedGlyph(NamedTuple):
    """Its lengths are in ems, from where the pen stands."""

    font: Any
    id: int
    """0 for a letter that no font has."""
    x: float
    y: float
    advance: float
    character: int
    """Its place in the text."""
    scale: float


class FontMetrics(NamedTuple):
    ascent: float
    descent: float
    gap: float


def family_of(style: TextStyle) -> Family:
    return find_family(style.family) or font_pack()[_DEFAULT_FAMILY]


def is_unspaced(letter: str) -> bool:
    """Whether a letter belongs to a script that breaks lines anywhere and has no spaces between words."""
    return unicodedata.east_asian_width(letter) in "WF"


def shape(text: str, style: TextStyle, fallbacks: tuple[Path, ...] = ()) -> tuple[ShapedGlyph, ...]:
    """The glyphs of a word or line. `fallbacks` are font files for the letters that the pack lacks."""
    features = (("liga", 0), ("clig", 0)) if style.letter_spacing else ()
    small = int(style.size * _SMALL_CAPITAL + 0.5) / style.size if style.case.endswith("small-caps") else 1
    return _shaped(text, _font(style), features + style.features, style.case, small, fallbacks)


def width_of(text: str, style: TextStyle) -> float:
    """How far the pen moves over this text."""
    return sum(glyph.advance for glyph in shape(text, style)) * style.size + style.letter_spacing * len(text)


def metrics(style: TextStyle) -> FontMetrics:
    found, unit = _font(style).get_font_extents("ltr"), style.size / EM
    return FontMetrics(found.ascender * unit, -found.descender * unit, found.line_gap * unit)


def extents(style: TextStyle) -> tuple[int, int]:
    """Ascent and descent, each rounded to a pixel as the browser does."""
    ascent, descent, _ = metrics(style)
    return int(ascent + 0.5), int(descent + 0.5)


def baseline_offset(style: TextStyle, line_height: float) -> int:
    """From the top of a line to its baseline."""
    ascent, descent = extents(style)
    return ascent + int((line_height - ascent - descent) // 2)


def contours_of(glyph: ShapedGlyph) -> Contours:
    return _contours(glyph.font, glyph.id, glyph.scale) if glyph.id else ()


def _font(style: TextStyle) -> Any:
    family = style.family if style.family in font_pack() else family_of(style).name
    return pack_shaper(Font(family, style.weight, style.italic))


@lru_cache(maxsize=50_000)
def _shaped(
    text: str, font: Any, features: tuple[tuple[str, int], ...], case: str, small: float, fallbacks: tuple[Path, ...]
) -> tuple[ShapedGlyph, ...]:
    wanted = {"small-caps": ("smcp",), "all-small-caps": ("smcp", "c2sc")}.get(case, ())
    drawn_small = bool(wanted) and not set(wanted) <= set(_features(font))

    def source(letter: str) -> tuple[Any, bool]:
        is_small = drawn_small and (letter.islower() or case == "all-small-caps")
        if letter.isspace() or font.get_nominal_glyph(ord(letter)):
            return font, is_small
        others = (pack_shaper(Font(_WIDEST_FAMILY)), *map(_file_font, fallbacks))
        return next((other for other in others if other.get_nominal_glyph(ord(letter))), font), is_small

    glyphs = []
    for (used, is_small), group in groupby(enumerate(text), key=lambda pair: source(pair[1])):
        letters = [(at, one) for at, letter in group for one in (letter.upper() if is_small else letter)]
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([ord(" " if letter == "\t" else letter) for _, letter in letters])
        buffer.guess_segment_properties()
        uharfbuzz.shape(used, buffer, dict(features) | dict.fromkeys(() if drawn_small else wanted, 1))
        scale = small if is_small else 1
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            at, letter = letters[info.cluster]
            x, y, advance = (length * scale / EM for length in (place.x_offset, -place.y_offset, place.x_advance))
            if not info.codepoint:
                advance = 1 if is_unspaced(letter) else _UNKNOWN_LETTER
            glyphs.append(ShapedGlyph(used, info.codepoint, x, y, advance, at, scale))
    return tuple(glyphs)


def _features(font: Any) -> list[str]:
    scripts = range(len(font.face.get_table_script_tags("GSUB")))
    return [tag for script in scripts for tag in font.face.get_language_feature_tags("GSUB", script)]


@cache
def _file_font(path: Path) -> Any:
    return shaper(path)


@lru_cache(maxsize=20_000)
def _contours(font: Any, glyph: int, scale: float) -> Contours:
    commands: list[tuple[str, tuple[float, ...]]] = []
    font.draw_glyph(glyph, _pen(), commands)
    return tuple(
        (letter, tuple((x * scale, y * scale) for x, y in zip(values[::2], values[1::2], strict=True)))
        for letter, values in commands
    )


@cache
def _pen() -> Any:
    """HarfBuzz calls it with a command's coordinates, and then the list to add it to."""
    pen = uharfbuzz.DrawFuncs()
    pen.set_move_to_func(lambda *given: given[-1].append(("M", given[:-1])))
    pen.set_line_to_func(lambda *given: given[-1].append(("L", given[:-1])))
    pen.set_quadratic_to_func(lambda *given: given[-1].append(("Q", given[:-1])))
    pen.set_cubic_to_func(lambda *given: given[-1].append(("C", given[:-1])))
    pen.set_close_path_func(lambda commands: commands.append(("Z", ())))
    return pen
