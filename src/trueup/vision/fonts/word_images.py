"""Words drawn in the pack's fonts, unhinted as the rig's browser draws them, and measured against ink."""

from typing import Any, NamedTuple

import cv2
import numpy as np
import uharfbuzz

from trueup.text import fonts
from trueup.text.font_pack import family_on_hand, font_cache
from trueup.text.fonts import Font
from trueup.vision.ink import Array

EM = 48
_BASELINE, _HEIGHT, _MARGIN = 54, 74, 16


class Moments(NamedTuple):
    """Where ink has its centre, and its variance each way."""

    mass: float
    x: float
    y: float
    across: float
    down: float


class Drawing(NamedTuple):
    """A word at `EM` pixels to the em."""

    sums: Array
    moments: Moments
    advance: float

    @property
    def from_pen(self) -> tuple[float, float]:
        """The centre of its ink, from where the pen starts on the baseline."""
        return self.moments.x - _MARGIN, self.moments.y - _BASELINE


def moments_of(cover: Array) -> Moments:
    found = cv2.moments(cover)
    mass = max(found["m00"], 1e-6)
    # Spreading ink over whole pixels adds a twelfth to each variance.
    across, down = (max(found[name] / mass - 1 / 12, 0.02) for name in ("mu20", "mu02"))
    return Moments(mass, found["m10"] / mass + 0.5, found["m01"] / mass + 0.5, across, down)


def nearest_font(family: str, weight: int, italic: bool) -> Font:
    """The font that a browser would use, so that equal fonts share their drawings."""
    face = family_on_hand(family).face(weight, italic)
    weight = min(max(weight, face.weights[0]), face.weights[1])
    return Font(family, weight, italic)


@font_cache(1500)
def draw(font: Font, text: str, spacing: float = 0) -> Drawing:
    """`spacing` is in ems."""
    sheet = rasterize(font, text, EM, spacing, (_MARGIN, _BASELINE), _HEIGHT)
    return Drawing(cv2.integral(sheet, sdepth=cv2.CV_32F), moments_of(sheet), advance(font, text, spacing) * EM)


def advance(font: Font, text: str, spacing: float = 0) -> float:
    """In ems."""
    return _shaped(font, text, bool(spacing))[1] + spacing * len(text)


def rasterize(font: Font, text: str, size: float, spacing: float, pen: tuple[float, float], height: int) -> Array:
    """Coverage from 0 to 255, with the pen starting at a point, and as much room after the text as before it."""
    width = max(1, int(advance(font, text, spacing) * size + 2 * pen[0]) + 1)
    shaper, raster, unit = fonts.pack_shaper(font), uharfbuzz.RasterDraw(), size / fonts.EM
    raster.extents = uharfbuzz.RasterExtents(0, 0, width, height, 0)
    for at, (glyph, x, y) in enumerate(_shaped(font, text, bool(spacing))[0]):
        raster.transform = (unit, 0, 0, -unit, pen[0] + (x + at * spacing) * size, pen[1] - y * size)
        raster.draw_glyph(shaper, glyph)
    image = raster.render()
    return np.frombuffer(image.buffer, np.uint8).reshape(height, -1)[:, :width]


def sampled(drawing: Drawing, shape: tuple[int, ...], x: float, y: float, across: float, down: float) -> Array:
    """The drawing scaled by these factors and centred on a point, as the share of each pixel that it covers."""
    own = drawing.moments
    matrix = np.array([[1 / across, 0, own.x - x / across], [0, 1 / down, own.y - y / down]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = (shape[1] + 1, shape[0] + 1)
    sums: Array = cv2.warpAffine(drawing.sums, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    rows = sums[1:] - sums[:-1]
    return np.asarray((rows[:, 1:] - rows[:, :-1]) * np.float32(across * down / 255))


@font_cache(20_000)
def _shaped(font: Font, text: str, is_spaced: bool) -> tuple[list[tuple[int, float, float]], float]:
    """Each glyph with its place, and where the pen ends, in ems. Letter spacing turns ligatures off."""
    buffer: Any = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(char) for char in text])
    buffer.guess_segment_properties()
    uharfbuzz.shape(fonts.pack_shaper(font), buffer, {"liga": False, "clig": False} if is_spaced else {})
    glyphs, pen = [], 0
    for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions or (), strict=True):
        glyphs.append((glyph.codepoint, (pen + place.x_offset) / fonts.EM, place.y_offset / fonts.EM))
        pen += place.x_advance
    return glyphs, pen / fonts.EM
