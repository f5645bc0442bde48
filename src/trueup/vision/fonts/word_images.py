"""Words drawn in the pack's fonts, unhinted as the rig's browser draws them, and measured against ink."""

from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from trueup.text.font_pack import font_pack
from trueup.text.fonts import Font
from trueup.vision.ink import Array

EM = 48
_OVERSAMPLING = 3
"""Pillow always hints, so glyphs are drawn this much larger, where hinting moves them very little."""
_RULER_SIZE = 2048
_BASELINE, _HEIGHT, _MARGIN = 50, 68, 16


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
    face = font_pack()[family].face(weight, italic)
    weight = min(max(weight, face.weights[0]), face.weights[1])
    return Font(family, weight, italic)


@lru_cache(maxsize=3000)
def draw(font: Font, text: str, spacing: float = 0) -> Drawing:
    """`spacing` is in ems."""
    setter = _setter(font)
    pens = setter.pens(text, spacing)
    sheet = np.zeros((_HEIGHT, int(max(pens)) + 2 * _MARGIN + EM), np.uint8)
    for char, pen in zip(text, pens, strict=False):
        fine = max(0, round((pen + _MARGIN) * _OVERSAMPLING))
        shape, left = setter.glyph(char, fine % _OVERSAMPLING)
        start = max(0, fine // _OVERSAMPLING + left)
        place = sheet[:, start : start + shape.shape[1]]
        np.maximum(place, shape[:, : place.shape[1]], out=place)
    return Drawing(cv2.integral(sheet, sdepth=cv2.CV_32F), moments_of(sheet), pens[-1])


def advance(font: Font, text: str, spacing: float = 0) -> float:
    """In ems."""
    return _setter(font).pens(text, spacing)[-1] / EM


def sampled(drawing: Drawing, shape: tuple[int, ...], x: float, y: float, across: float, down: float) -> Array:
    """The drawing scaled by these factors and centred on a point, as the share of each pixel that it covers."""
    own = drawing.moments
    matrix = np.array([[1 / across, 0, own.x - x / across], [0, 1 / down, own.y - y / down]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    size = (shape[1] + 1, shape[0] + 1)
    sums: Array = cv2.warpAffine(drawing.sums, matrix, size, flags=flags, borderMode=cv2.BORDER_REPLICATE)
    rows = sums[1:] - sums[:-1]
    return np.asarray((rows[:, 1:] - rows[:, :-1]) * np.float32(across * down / 255))


class _Setter:
    def __init__(self, font: Font) -> None:
        self.brush, self.ruler = _load(font, EM * _OVERSAMPLING), _load(font, _RULER_SIZE)
        self.is_slanted = font.italic and not font_pack()[font.family].face(font.weight, True).italic
        self.lengths: dict[str, float] = {}
        self.shapes: dict[str, tuple[Array, int]] = {}
        self.glyphs: dict[tuple[str, int], tuple[Array, int]] = {}

    def pens(self, text: str, spacing: float) -> list[float]:
        """Where each character starts, and where the last one ends."""
        pens = [0.0]
        for at in range(len(text)):
            # Letter spacing turns ligatures off, and a pair that is one has no kerning to speak of.
            pair = text[at] if spacing and text[at : at + 2] in ("fi", "fl", "ff") else text[at : at + 2]
            pens.append(pens[-1] + self._length(pair) - self._length(pair[1:]) + spacing * EM)
        return pens

    def glyph(self, char: str, phase: int) -> tuple[Array, int]:
        """Its pixels when the pen is `phase` fine pixels into a pixel, and their offset from that pixel."""
        if (char, phase) not in self.glyphs:
            shape, left = self._shape(char)
            padded = cv2.copyMakeBorder(shape, 0, 0, phase, _OVERSAMPLING - phase, cv2.BORDER_CONSTANT)
            size = (padded.shape[1] // _OVERSAMPLING, _HEIGHT)
            self.glyphs[char, phase] = cv2.resize(padded, size, interpolation=cv2.INTER_AREA), left
        return self.glyphs[char, phase]

    def _shape(self, char: str) -> tuple[Array, int]:
        if char not in self.shapes:
            width = int(self._length(char)) + 2 * _MARGIN
            image = Image.new("L", (width * _OVERSAMPLING, _HEIGHT * _OVERSAMPLING))
            pen = (_MARGIN * _OVERSAMPLING, _BASELINE * _OVERSAMPLING)
            ImageDraw.Draw(image).text(pen, char, 255, self.brush, anchor="ls")
            if self.is_slanted:
                image = image.transform(image.size, Image.Transform.AFFINE, (1, 0.25, -0.25 * pen[1], 0, 1, 0))
            left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
            left, right = left // _OVERSAMPLING, -(-right // _OVERSAMPLING)
            shape: Array = np.asarray(image)[:, left * _OVERSAMPLING : right * _OVERSAMPLING].copy()
            # Hinting still stretches a glyph by a per cent or two, which would pass for another size.
            high, low = (
                pen[1] + y * self.brush.size / _RULER_SIZE for y in self.ruler.getbbox(char, anchor="ls")[1::2]
            )
            if max(abs(high - top), abs(low - bottom)) < 2.5 and char.isalnum():
                factor = (low - high) / (bottom - top)
                matrix = np.array([[1, 0, 0], [0, factor, high - 0.5 - factor * (top - 0.5)]])
                shape = cv2.warpAffine(shape, matrix, shape.shape[::-1])
            self.shapes[char] = shape, left - _MARGIN
        return self.shapes[char]

    def _length(self, text: str) -> float:
        if text not in self.lengths:
            self.lengths[text] = self.ruler.getlength(text) * EM / _RULER_SIZE
        return self.lengths[text]


_setter = lru_cache(maxsize=120)(_Setter)


def _load(font: Font, size: int) -> ImageFont.FreeTypeFont:
    loaded = ImageFont.truetype(font_pack()[font.family].face(font.weight, font.italic).path, size)
    if axes := _axes(loaded):
        loaded.set_variation_by_axes([font.weight if name == "weight" else default for name, default in axes.items()])
    return loaded


def _axes(font: ImageFont.FreeTypeFont) -> dict[str, float]:
    try:
        return {(axis["name"] or b"").decode().lower(): axis["default"] or 0 for axis in font.get_variation_axes()}
    except OSError:
        return {}
