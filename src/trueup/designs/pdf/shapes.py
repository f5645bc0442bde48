"""A PDF page's paths and images as marks: rectangles and rules become boxes that CSS can paint."""

import ctypes
import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pypdfium2.raw as raw

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Kind, Node, Picture
from trueup.core.transforms import stroked
from trueup.designs.marks import MarkLayer
from trueup.designs.pdf.sheet import PageObject, PdfSheet, Point, bounds, matrix_of, paint, point_of

THICKEST_RULE = 5
_MOST_SEGMENTS = 400
_NEAR = 0.2

Outline = list[tuple[Point, bool]]
"""Points, each with whether it belongs to a curve."""


def read_marks(sheet: PdfSheet, skipped: Collection[int]) -> list[MarkLayer]:
    marks = []
    for index, item in enumerate(sheet.objects):
        if index in skipped or not item.box.area:
            continue
        surfaces = _surfaces(item) if item.kind == raw.FPDF_PAGEOBJ_PATH and item.plain else None
        if surfaces is None:
            marks.append(MarkLayer(item.box, [index], photo=item.kind == raw.FPDF_PAGEOBJ_IMAGE))
        else:
            marks.extend(MarkLayer(node.box, [index], node) for node in surfaces if node.box.area)
    return marks


def demote_patterns(sheet: PdfSheet, marks: Sequence[MarkLayer]) -> None:
    """PDFium reports a gradient or a pattern as one colour, so each filled box is drawn small and looked at.

    No object may be shown when this is called.
    """
    for mark in marks:
        node = mark.surface
        if node and node.fill and min(node.box.width, node.box.height) > 8:
            inner = node.box.grown(-min(node.box.width, node.box.height) / 4)
            sheet.show(mark.marks, True)
            patch: Picture = sheet.draw(inner, min(1, 48 / max(inner.width, inner.height)), cut_out=True)
            sheet.show(mark.marks, False)
            expected = paint(raw.FPDFPageObj_GetFillColor, sheet.objects[mark.marks[0]].handle)
            if np.abs(patch - np.array([*expected.rgb, expected.alpha * 255])).mean(axis=(0, 1)).max() > 6:
                mark.surface = None


def snap_rules(marks: Sequence[MarkLayer], picture: Picture, scale: float) -> None:
    """Put each rule on the whole pixels that it fills, since a page cannot draw it between them."""
    for mark in marks:
        node, is_level = mark.surface, mark.box.width > mark.box.height
        if node is None or not isinstance(node.fill, Color) or min(node.box.width, node.box.height) > THICKEST_RULE:
            continue
        box = node.box
        rows, columns = box.slices(scale)
        if not picture[rows, columns].size:
            continue
        misses = np.abs(np.median(picture[rows, columns], axis=int(is_level)) - node.fill.rgb).max(axis=1)
        filled = np.flatnonzero(misses < max(misses.min() + 1, 90))
        start = ((rows if is_level else columns).start + int(filled[0])) / scale
        thickness = max(1, (int(filled[-1] - filled[0]) + 1) / scale)
        mark.box = box._replace(y=start, height=thickness) if is_level else box._replace(x=start, width=thickness)
        mark.surface = replace(node, box=mark.box)


def _surfaces(item: PageObject) -> list[Node] | None:
    """None unless the whole path is made of upright rectangles and rules."""
    fill_mode, has_stroke, pen = ctypes.c_int(), ctypes.c_int(), ctypes.c_float()
    raw.FPDFPath_GetDrawMode(item.handle, fill_mode, has_stroke)
    if raw.FPDFPath_CountSegments(item.handle) > _MOST_SEGMENTS:
        return None
    if has_stroke.value and raw.FPDFPageObj_GetDashCount(item.handle) > 0:
        return None
    matrix = matrix_of(item.handle).multiply(item.outer)
    raw.FPDFPageObj_GetStrokeWidth(item.handle, pen)
    width = max(1, pen.value * math.hypot(matrix.a, matrix.b)) if has_stroke.value else 0
    fill = paint(raw.FPDFPageObj_GetFillColor, item.handle) if fill_mode.value else None
    stroke = paint(raw.FPDFPageObj_GetStrokeColor, item.handle)
    nodes = []
    for outline in _outlines(item, matrix):
        box = bounds(point for point, _ in outline)
        if min(box.width, box.height) < _NEAR:
            if width:
                nodes.append(Node(Kind.SURFACE, stroked(box, width), fill=stroke))
        elif (radius := _radius(outline, box, closed=not width)) is None:
            return None
        else:
            border = Border(stroke, (round(width, 2),) * 4) if width else None
            box = box.grown(width / 2)
            box = box._replace(width=max(1, box.width), height=max(1, box.height))
            nodes.append(Node(Kind.SURFACE, box, fill=fill, border=border, radius=(radius,) * 4))
    # One rectangle inside another is a hole in it.
    if fill and any(
        inner.box.share_inside(outer.box) > 0.9 for a, b in pairwise(nodes) for inner, outer in ((a, b), (b, a))
    ):
        return None
    return [replace(node, box=node.box.intersection(item.clip)) for node in nodes]


def _outlines(item: PageObject, matrix: object) -> Iterator[Outline]:
    outline: Outline = []
    for index in range(raw.FPDFPath_CountSegments(item.handle)):
        segment = raw.FPDFPath_GetPathSegment(item.handle, index)
        kind = raw.FPDFPathSegment_GetType(segment)
        if kind == raw.FPDF_SEGMENT_MOVETO:
            if len(outline) > 1:
                yield outline
            outline = []
        outline.append((point_of(segment, matrix), kind == raw.FPDF_SEGMENT_BEZIERTO))
        if raw.FPDFPathSegment_GetClose(segment):
            outline.append((outline[0][0], False))
    if len(outline) > 1:
        yield outline


def _radius(outline: Outline, box: Box, *, closed: bool) -> float | None:
    """The corner radius if the outline is a rectangle with four like corners. A fill closes itself."""
    if closed:
        outline = [*outline, (outline[0][0], False)]
    if math.dist(outline[0][0], outline[-1][0]) > _NEAR:
        return None
    if any(not curved and min(abs(a[0] - b[0]), abs(a[1] - b[1])) > _NEAR for (a, _), (b, curved) in pairwise(outline)):
        return None
    insets = [(min(x - box.x, box.right - x), min(y - box.y, box.bottom - y)) for (x, y), _ in outline]
    straight = [inset for inset, (_, curved) in zip(insets, outline, strict=True) if not curved]
    if any(min(inset) > _NEAR for inset in straight):
        return None
    if len(straight) == len(insets):
        return 0
    # A curve is three points: two that steer it, and its end. Every end must lie on the corner's circle.
    ends = [inset for inset, (_, curved) in zip(insets, outline, strict=True) if curved][2::3]
    radius = max((max(end) for end in (*ends, *straight) if min(end) < 0.01), default=0)
    on_circle = all(abs(math.hypot(radius - x, radius - y) - radius) < 0.5 for x, y in (*ends, *straight))
    steered = all(math.hypot(radius - x, radius - y) > 0.9 * radius for x, y in insets)
    return round(radius, 1) if on_circle and steered else None
