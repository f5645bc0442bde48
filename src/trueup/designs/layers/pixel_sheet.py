"""A sheet of pixels, drawn on by Skia."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from functools import lru_cache
from typing import Any

import cv2
import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.designs.layers.library import BLEND_MODES, skia
from trueup.designs.layers.model import Blended, Paint, Photo, Ramp, Stroke, bare
from trueup.designs.layers.outlines import Matrix, Outline
from trueup.designs.layers.painter import Effects
from trueup.text.shaper import Contours
from trueup.text.text_frame import Glyph

_FAINTEST = 3
_SMOOTH = skia.SamplingOptions(skia.FilterMode.kLinear)


class PixelSheet:
    def __init__(self, view: Box, scale: float, *, white: bool) -> None:
        width, height = max(1, round(view.width * scale)), max(1, round(view.height * scale))
        self._pixels = np.full((height, width, 4), 255 * white, np.uint8)
        self._canvas = skia.Canvas(self._pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)
        self._canvas.scale(width / view.width, height / view.height)
        self._canvas.translate(-view.x, -view.y)

    def picture(self) -> Picture:
        return np.asarray(cv2.cvtColor(self._pixels, cv2.COLOR_RGBA2RGB), np.uint8)

    def with_alpha(self) -> Picture:
        """Or without, where nothing is transparent."""
        if self._pixels[..., 3].min() == 255:
            return self.picture()
        return np.asarray(cv2.cvtColor(self._pixels, cv2.COLOR_mRGBA2RGBA), np.uint8)

    def inked(self) -> Box:
        """The pixels that are painted enough to be seen."""
        return Box(*cv2.boundingRect((self._pixels[..., 3] >= _FAINTEST).view(np.uint8)))

    def fill(self, outline: Outline, paint: Paint, blur: float = 0) -> None:
        photo = bare(paint)
        if isinstance(photo, Photo) and not photo.tiled:  # Not as a shader, which the binding copies by way of a PNG.
            brush = skia.Paint(Alphaf=photo.opacity, BlendMode=_mode(paint))
            with self.inside(outline), self.moved(photo.matrix):
                image = self._image(photo, Matrix())
                self._canvas.drawImageRect(image, skia.Rect.MakeWH(1, 1), _SMOOTH, brush)
            return
        brush = self._brush(paint)
        if blur > 0:
            brush.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        self._canvas.drawPath(outline.path, brush)

    def stroke(self, outline: Outline, stroke: Stroke) -> None:
        pen = self._brush(stroke.paint)
        pen.setStyle(skia.Paint.kStroke_Style)
        pen.setStrokeWidth(stroke.width)
        pen.setStrokeCap(getattr(skia.Paint, f"k{stroke.cap.title()}_Cap"))
        pen.setStrokeJoin(getattr(skia.Paint, f"k{stroke.join.title()}_Join"))
        if sum(stroke.dashes) >= 0.5:
            pen.setPathEffect(skia.DashPathEffect.Make(list(stroke.dashes * 2), 0))
        self._canvas.drawPath(outline.path, pen)

    def letters(self, glyphs: Sequence[Glyph], size: float, color: Color) -> None:
        path, unit = skia.Path(), size / 1000
        for glyph in glyphs:
            path.addPath(
                _letter(glyph.contours).path, skia.Matrix.MakeAll(unit, 0, glyph.x, 0, -unit, glyph.y, 0, 0, 1)
            )
        self._canvas.drawPath(path, self._brush(color))

    def moved(self, matrix: Matrix) -> AbstractContextManager[None]:
        count = self._canvas.save()
        self._canvas.concat(_matrix(matrix))
        return self._until(count)

    def inside(self, outline: Outline) -> AbstractContextManager[None]:
        count = self._canvas.save()
        self._canvas.clipPath(outline.path, skia.ClipOp.kIntersect, True)
        return self._until(count)

    def outside(self, outline: Outline, reach: Box) -> AbstractContextManager[None]:
        count = self._canvas.save()
        self._canvas.clipPath(outline.path, skia.ClipOp.kDifference, True)
        return self._until(count)

    @contextmanager
    def masked(self, paint_mask: Callable[[], None], reach: Box, luminance: bool) -> Iterator[None]:
        count = self._canvas.save()
        self._canvas.clipRect(skia.Rect.MakeXYWH(*reach.grown(1)))
        self._canvas.saveLayer()
        yield
        keep = skia.Paint(BlendMode=skia.BlendMode.kDstIn)
        if luminance:
            keep.setColorFilter(skia.LumaColorFilter.Make())
        self._canvas.saveLayer(None, keep)
        paint_mask()
        self._canvas.restoreToCount(count)

    def composited(self, effects: Effects, reach: Box) -> AbstractContextManager[None]:
        filters, steps = skia.ImageFilters, None
        if effects.shadows:
            parts = []
            for shadow in effects.shadows:
                spread, deviation = abs(shadow.spread), shadow.blur / 2
                grown = (filters.Dilate if shadow.spread > 0 else filters.Erode)(spread, spread) if spread else None
                parts.append(
                    filters.DropShadowOnly(shadow.x, shadow.y, deviation, deviation, _color(shadow.color), grown)
                )
            steps = filters.Merge([*parts, filters.Offset(0, 0)])
        if effects.blur > 0:
            steps = filters.Blur(effects.blur, effects.blur, skia.TileMode.kDecal, steps)
        paint = skia.Paint(Alphaf=effects.opacity, BlendMode=BLEND_MODES[effects.blend])
        if steps:
            paint.setImageFilter(steps)
        return self._until(self._canvas.saveLayer(skia.Rect.MakeXYWH(*reach), paint))

    @contextmanager
    def _until(self, count: int) -> Iterator[None]:
        yield
        self._canvas.restoreToCount(count)

    def _brush(self, paint: Paint) -> Any:
        brush, paint = skia.Paint(AntiAlias=True, BlendMode=_mode(paint)), bare(paint)
        if isinstance(paint, Color):
            brush.setColor(_color(paint))
        elif isinstance(paint, Ramp):
            brush.setShader(_gradient(paint))
        else:
            image = self._image(paint, paint.matrix)
            place = _matrix(paint.matrix @ Matrix(1 / image.width(), 0, 0, 1 / image.height()))
            edge = skia.TileMode.kRepeat if paint.tiled else skia.TileMode.kClamp
            brush.setShader(image.makeShader(edge, edge, _SMOOTH, place))
            brush.setAlphaf(paint.opacity)
        return brush

    def _image(self, photo: Photo, matrix: Matrix) -> Any:
        """In as many pixels as it covers, since Skia's own shrinking skips some."""
        total = skia.Matrix.Concat(self._canvas.getTotalMatrix(), _matrix(matrix))
        across = math.hypot(total.getScaleX(), total.getSkewY())
        return photo.bitmap.image(across, math.hypot(total.getSkewX(), total.getScaleY()))


def _mode(paint: Paint) -> Any:
    return BLEND_MODES[paint.mode if isinstance(paint, Blended) else "normal"]


def _gradient(ramp: Ramp) -> Any:
    colors, offsets = [_color(color) for _, color in ramp.stops], [offset for offset, _ in ramp.stops]
    shaders, place = skia.GradientShader, _matrix(ramp.matrix)
    if ramp.kind == "angular":
        return shaders.MakeSweep(0, 0, colors, offsets, localMatrix=place)
    if ramp.kind == "radial":
        return shaders.MakeRadial((0, 0), 1, colors, offsets, localMatrix=place)
    return shaders.MakeLinear([(0, 0), (1, 0)], colors, offsets, localMatrix=place)


def _matrix(matrix: Matrix) -> Any:
    return skia.Matrix.MakeAll(matrix.a, matrix.c, matrix.x, matrix.b, matrix.d, matrix.y, 0, 0, 1)


def _color(color: Color) -> int:
    return int(skia.Color(*color.rgb, round(color.alpha * 255)))


@lru_cache(maxsize=4096)
def _letter(contours: Contours) -> Outline:
    return Outline(contours)
