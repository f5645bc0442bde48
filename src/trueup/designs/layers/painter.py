"""Painting layers. A frame's picture and the assets cut from it are this one painter on two kinds of sheet."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack, nullcontext
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Protocol

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Shadow
from trueup.designs.layers.extents import extent, shape_extent
from trueup.designs.layers.model import NO_SIDES, Layer, Paint, Region, Stroke
from trueup.designs.layers.outlines import Matrix, Outline
from trueup.text.text_frame import Glyph, TextFrame

_WIDEST_BLUR = 250
_WIDEST_SPREAD = 32
"""Spreading the shadow of a free shape costs this much for every pixel."""


@dataclass(frozen=True)
class Effects:
    """What is done to a layer as a whole, in this order."""

    shadows: tuple[Shadow, ...] = ()
    blur: float = 0
    opacity: float = 1
    blend: str = "normal"


class Sheet(Protocol):
    def fill(self, outline: Outline, paint: Paint, blur: float = 0) -> None: ...

    def stroke(self, outline: Outline, stroke: Stroke) -> None:
        """Centred on the outline."""

    def letters(self, glyphs: Sequence[Glyph], size: float, color: Color) -> None: ...

    def moved(self, matrix: Matrix) -> AbstractContextManager[None]: ...

    def inside(self, outline: Outline) -> AbstractContextManager[None]: ...

    def outside(self, outline: Outline, reach: Box) -> AbstractContextManager[None]: ...

    def masked(self, paint_mask: Callable[[], None], reach: Box, luminance: bool) -> AbstractContextManager[None]: ...

    def composited(self, effects: Effects, reach: Box) -> AbstractContextManager[None]: ...


@dataclass(frozen=True)
class Painter:
    sheet: Sheet
    view: Box
    """The part of the frame that the sheet shows."""
    live_text: bool = True
    """Whether to paint the text that a page can hold as text."""

    def paint(self, layer: Layer, parent: Matrix) -> None:
        """`parent` takes the space that the layer lies in to the frame's."""
        with self.sheet.moved(parent):
            self._layer(layer, parent)

    def _layer(self, layer: Layer, parent: Matrix) -> None:
        matrix, sheet = parent @ layer.matrix, self.sheet
        if not matrix.box(extent(layer)).intersection(self.view).area or layer.opacity == 0:
            return
        if layer.text and matrix.upright and not self.live_text:
            return
        cast = tuple(_bounded(shadow) for shadow in layer.shadows if not shadow.inset)
        boxy = bool(layer.fills) and layer.shape != "path"
        effects = Effects(() if boxy else cast, min(layer.blur, _WIDEST_BLUR), layer.opacity, layer.blend)
        reach = extent(layer).grown(max((shadow.blur / 2 for shadow in cast), default=0) + 1)
        with sheet.moved(layer.matrix), sheet.composited(effects, reach) if effects != Effects() else nullcontext():
            for shadow in layer.shadows:
                if boxy and not shadow.inset:
                    self._box_shadow(layer, shadow)
            if layer.fills or layer.regions:
                for region in layer.regions if layer.shape == "path" else [Region(layer.outline())]:
                    for paint in layer.fills if region.fills is None else region.fills:
                        sheet.fill(region.outline, paint)
            for shadow in layer.shadows:
                if shadow.inset and layer.fills:
                    self._inner_shadow(layer, shadow)
            if layer.children:
                self._children(layer, matrix)
            for stroke in layer.strokes:
                self._stroke(layer, stroke)
            if layer.text:
                self._text(layer.text)

    def _children(self, layer: Layer, matrix: Matrix) -> None:
        mask = layer.mask
        with ExitStack() as stack:
            if layer.clips:
                stack.enter_context(self.sheet.inside(layer.outline()))
            if mask and layer.mask_by == "outline" and not mask.children and not mask.text:
                stack.enter_context(self.sheet.inside(mask.outline().transformed(mask.matrix)))
            elif mask:
                whole, reach = replace(self, live_text=True), mask.matrix.box(extent(mask))
                luminance = layer.mask_by == "luminance"
                stack.enter_context(self.sheet.masked(lambda: whole._layer(mask, matrix), reach, luminance))
            for child in layer.children:
                self._layer(child, matrix)

    def _stroke(self, layer: Layer, stroke: Stroke) -> None:
        sheet = self.sheet
        if layer.shape == "box" and not stroke.dashes:
            return sheet.fill(_ring(layer, stroke), stroke.paint)
        if layer.shape != "path":
            return sheet.stroke(layer.outline(stroke.width * (stroke.outside - 0.5)), stroke)
        outline = layer.outline()
        with ExitStack() as stack:
            if stroke.outside != 0.5 and outline.bounds.area:
                side = sheet.outside(outline, shape_extent(layer)) if stroke.outside else sheet.inside(outline)
                stack.enter_context(side)
                stroke = replace(stroke, width=2 * stroke.width)
            return sheet.fill(stroke.area, stroke.paint) if stroke.area else sheet.stroke(outline, stroke)

    def _box_shadow(self, layer: Layer, shadow: Shadow) -> None:
        """As in CSS, it does not show through its box."""
        rim = max((stroke.width * stroke.outside for stroke in layer.strokes), default=0)
        outline = layer.outline(rim + shadow.spread).transformed(Matrix(x=shadow.x, y=shadow.y))
        covered = any(isinstance(paint, Color) and paint.alpha == 1 for paint in layer.fills)
        with nullcontext() if covered else self.sheet.outside(layer.outline(), outline.bounds.grown(2 * shadow.blur)):
            self.sheet.fill(outline, shadow.color, min(shadow.blur / 2, _WIDEST_BLUR))

    def _inner_shadow(self, layer: Layer, shadow: Shadow) -> None:
        reach = layer.box.grown(1.5 * shadow.blur + abs(shadow.x) + abs(shadow.y) + abs(shadow.spread) + 1)
        hole = layer.outline(-shadow.spread).transformed(Matrix(x=shadow.x, y=shadow.y))
        around = Outline(Outline.rounded(reach, NO_SIDES).commands + hole.commands, even_odd=True)
        with self.sheet.inside(layer.outline()):
            self.sheet.fill(around, shadow.color, min(shadow.blur / 2, _WIDEST_BLUR))

    def _text(self, text: TextFrame) -> None:
        indices = text.run_indices
        for line in text.lines:
            for index, group in groupby(line, key=lambda glyph: indices[glyph.character]):
                style, glyphs = text.runs[index].style, list(group)
                self.sheet.letters([glyph for glyph in glyphs if glyph.contours], style.size, style.color)
                for wanted, drop in ((style.underline, 0.1), (style.strikethrough, -0.32)):
                    if wanted:
                        left, right = min(glyph.x for glyph in glyphs), max(g.x + g.advance for g in glyphs)
                        rule = Box(left, glyphs[0].y + drop * style.size, right - left, max(1, style.size / 16))
                        self.sheet.fill(Outline.rounded(rule, NO_SIDES), style.color)


def _bounded(shadow: Shadow) -> Shadow:
    spread = max(-_WIDEST_SPREAD, min(_WIDEST_SPREAD, shadow.spread))
    return replace(shadow, blur=min(shadow.blur, 2 * _WIDEST_BLUR), spread=spread)


def _ring(layer: Layer, stroke: Stroke) -> Outline:
    """The area of a box's border."""
    top, right, bottom, left = widths = stroke.sides or (stroke.width,) * 4

    def edge(out: float) -> Outline:
        box = Box.from_edges(-left * out, -top * out, layer.width + right * out, layer.height + bottom * out)
        a, b, c, d = (max(0.0, radius + max(widths) * out) if radius else 0.0 for radius in layer.corners)
        return Outline.rounded(box, (a, b, c, d))

    return Outline(edge(stroke.outside).commands + edge(stroke.outside - 1).commands, even_odd=True)
