"""Letters to glyphs, in the fonts that the rig would draw them in."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import Any

import uharfbuzz

from trueup.browser.fontconfig import system_faces
from trueup.designs.layers.model import Glyph
from trueup.designs.layers.outlines import Command, Outline
from trueup.text.fonts import EM, Font, pack_shaper, shaper

NO_OUTLINE = Outline(())


@dataclass(frozen=True)
class Metrics:
    ascent: float
    descent: float
    gap: float


class _Face:
    """One instance of a font, measured in thousandths of its size."""

    def __init__(self, font: Any) -> None:
        self.font = font
        self._outlines: dict[int, Outline] = {}

    def has(self, character: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(character)))

    def outline(self, glyph: int) -> Outline:
        if glyph not in self._outlines:
            commands: list[Command] = []
            self.font.draw_glyph(glyph, _RECORDER, commands)
            self._outlines[glyph] = Outline(tuple(commands))
        return self._outlines[glyph]


def metrics(font: Font, size: float) -> Metrics:
    """`font` names a family of the pack, here and below."""
    extents, unit = pack_shaper(font).get_font_extents("ltr"), size / EM
    return Metrics(extents.ascender * unit, -extents.descender * unit, extents.line_gap * unit)


@lru_cache(maxsize=20_000)
def shape(text: str, font: Font, size: float, spacing: float = 0) -> tuple[Glyph, ...]:
    """The glyphs of a word or line that starts at the origin. What no font has takes room, and has no outline."""
    first = _pack_face(font)
    glyphs: list[Glyph] = []
    x, start, unit = 0.0, 0, size / EM
    for face, group in groupby(text, key=lambda c: first if c.isspace() or first.has(c) else _fallback(c) or first):
        part = "".join(group)
        buffer = uharfbuzz.Buffer()
        buffer.add_codepoints([32 if character == "\t" else ord(character) for character in part])
        buffer.guess_segment_properties()
        uharfbuzz.shape(face.font, buffer, {"liga": not spacing})
        for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            advance = place.x_advance * unit + (spacing if place.x_advance else 0)
            outline = face.outline(info.codepoint) if info.codepoint else NO_OUTLINE
            glyphs.append(
                Glyph(outline, x + place.x_offset * unit, -place.y_offset * unit, advance, start + info.cluster)
            )
            x += advance
        start += len(part)
    return tuple(glyphs)


def width_of(text: str, font: Font, size: float, spacing: float = 0) -> float:
    return sum(glyph.advance for glyph in shape(text, font, size, spacing))


@lru_cache(maxsize=256)
def _pack_face(font: Font) -> _Face:
    return _Face(pack_shaper(font))


@lru_cache(maxsize=1)
def _fallbacks() -> list[_Face]:
    system = [path for name, path in sorted(system_faces().items()) if "Bold" not in name]
    return [_pack_face(Font("Noto Sans")), *(_Face(shaper(path)) for path in system)]


def _fallback(character: str) -> _Face | None:
    return next((face for face in _fallbacks() if face.has(character)), None)


def _recorder() -> Any:
    funcs = uharfbuzz.DrawFuncs()
    funcs.set_move_to_func(lambda x, y, out: out.append(("M", ((x, y),))))
    funcs.set_line_to_func(lambda x, y, out: out.append(("L", ((x, y),))))
    funcs.set_quadratic_to_func(lambda a, b, x, y, out: out.append(("Q", ((a, b), (x, y)))))
    funcs.set_cubic_to_func(lambda a, b, c, d, x, y, out: out.append(("C", ((a, b), (c, d), (x, y)))))
    funcs.set_close_path_func(lambda out: out.append(("Z", ())))
    return funcs


_RECORDER = _recorder()
