"""One PDF page in CSS pixels: its objects, and pictures of any choice of them."""

import ctypes
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

import cv2
import numpy as np
import pypdfium2 as pdfium
import pypdfium2.raw as raw

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Picture

Point = tuple[float, float]


@dataclass(frozen=True)
class PageObject:
    handle: Any
    kind: int
    outer: Any
    """The matrix from the space that holds the object to CSS pixels."""
    box: Box
    clip: Box
    plain: bool
    """False if a curved clip, or the opacity of a group, changes how it looks."""


class PdfSheet:
    def __init__(self, page: Any, zoom: float) -> None:
        self.page = page
        self.zoom = zoom
        width, height = page.get_size()
        self.box = Box(0, 0, max(1, round(width * zoom)), max(1, round(height * zoom)))
        left, bottom, right, top = page.get_bbox()
        turned = {
            0: (1, 0, 0, -1, -left, top),
            90: (0, 1, 1, 0, -bottom, -left),
            180: (-1, 0, 0, 1, right, -bottom),
            270: (0, -1, -1, 0, top, right),
        }
        self.matrix = pdfium.PdfMatrix(*turned[page.get_rotation()]).scale(zoom, zoom)
        handles = (raw.FPDFPage_GetObject(page, index) for index in range(raw.FPDFPage_CountObjects(page)))
        self.objects = list(self._leaves(handles, self.matrix, self.box, True))

    def show(self, indices: Iterable[int], shown: bool) -> None:
        for index in indices:
            raw.FPDFPageObj_SetIsActive(self.objects[index].handle, shown)

    def draw(self, box: Box, scale: float, *, cut_out: bool = False) -> Picture:
        """The objects that are shown: RGB on white, or if cut out RGBA on nothing."""
        width, height = max(1, round(box.width * scale)), max(1, round(box.height * scale))
        pixels = np.full((height, width, 4), 0 if cut_out else 255, np.uint8)
        layout = raw.FPDFBitmap_BGRA if cut_out else raw.FPDFBitmap_BGRx
        bitmap = raw.FPDFBitmap_CreateEx(width, height, layout, pixels.ctypes.data, width * 4)
        zoom = self.zoom * scale
        matrix = raw.FS_MATRIX(zoom, 0, 0, zoom, -box.x * scale, -box.y * scale)
        flags = raw.FPDF_REVERSE_BYTE_ORDER | (0 if cut_out else raw.FPDF_ANNOT)
        raw.FPDF_RenderPageBitmapWithMatrix(bitmap, self.page, matrix, raw.FS_RECTF(0, 0, width, height), flags)
        raw.FPDFBitmap_Destroy(bitmap)
        return pixels if cut_out else np.asarray(cv2.cvtColor(pixels, cv2.COLOR_RGBA2RGB), np.uint8)

    def _leaves(self, handles: Iterable[Any], outer: Any, within: Box, plain: bool) -> Iterator[PageObject]:
        for handle in handles:
            kind = raw.FPDFPageObj_GetType(handle)
            clip, square = _clip(handle, outer, within)
            if kind == raw.FPDF_PAGEOBJ_FORM:
                inner = (raw.FPDFFormObj_GetObject(handle, i) for i in range(raw.FPDFFormObj_CountObjects(handle)))
                opaque = paint(raw.FPDFPageObj_GetFillColor, handle).alpha in (0, 1)
                yield from self._leaves(inner, matrix_of(handle).multiply(outer), clip, plain and square and opaque)
                continue
            edges = [ctypes.c_float() for _ in range(4)]
            raw.FPDFPageObj_GetBounds(handle, *edges)
            box = placed(outer, *(edge.value for edge in edges))
            if all(map(math.isfinite, box)):
                yield PageObject(handle, kind, outer, box.grown(0.5).intersection(clip), clip, plain and square)


def placed(matrix: Any, left: float, bottom: float, right: float, top: float) -> Box:
    return Box.from_edges(*matrix.on_rect(left, bottom, right, top))


def matrix_of(handle: Any) -> Any:
    matrix = raw.FS_MATRIX()
    raw.FPDFPageObj_GetMatrix(handle, matrix)
    return pdfium.PdfMatrix.from_raw(matrix)


def paint(getter: Any, handle: Any) -> Color:
    red, green, blue, alpha = (ctypes.c_uint() for _ in range(4))
    getter(handle, red, green, blue, alpha)
    return Color(red.value, green.value, blue.value, round(alpha.value / 255, 2))


def point_of(segment: Any, matrix: Any) -> Point:
    x, y = ctypes.c_float(), ctypes.c_float()
    raw.FPDFPathSegment_GetPoint(segment, x, y)
    left, top = matrix.on_point(x.value, y.value)
    return left, top


def bounds(points: Iterable[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box.from_edges(min(xs), min(ys), max(xs), max(ys))


def _clip(handle: Any, outer: Any, box: Box) -> tuple[Box, bool]:
    path, square = raw.FPDFPageObj_GetClipPath(handle), True
    for index in range(raw.FPDFClipPath_CountPaths(path) if path else 0):
        count = raw.FPDFClipPath_CountPathSegments(path, index)
        square = square and count <= 5
        if 0 < count < 200:
            segments = (raw.FPDFClipPath_GetPathSegment(path, index, step) for step in range(count))
            box = box.intersection(bounds(point_of(segment, outer) for segment in segments))
    return box, square
