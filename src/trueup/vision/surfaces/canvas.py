"""Painting surfaces as a browser would, to see what they leave unexplained."""

from collections.abc import Sequence

import cv2
import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Node, Picture, Shadow
from trueup.vision.ink import Array
from trueup.vision.surfaces.fills import paint_fill

CORNERS = ((1, 1), (1, -1), (-1, -1), (-1, 1))
"""Steps along rows and columns that bring each corner, clockwise from the top left, to the top left."""


def corner_cover(radius: float, size: int) -> Array:
    """How much of each pixel in a top left corner is inside the curve."""
    inward = (radius - np.arange(size) - 0.5).clip(0)
    return np.asarray(
        (radius + 0.5 - np.hypot(inward[:, None], inward[None, :])).clip(0, 1) if radius else np.ones((size, size))
    )


def painted(shape: tuple[int, ...], background: Color, surfaces: Sequence[Node]) -> Picture:
    canvas = np.empty(shape, np.uint8)
    canvas[:] = np.tile(np.array(background.rgb, np.uint8), (shape[1], 1))
    for surface in surfaces:
        paint(canvas, surface)
    return canvas


def paint(canvas: Picture, node: Node) -> None:
    if node.fill is None:
        return
    for shadow in node.shadows:
        _paint_shadow(canvas, node.box, shadow)
    box, radius = node.box, np.array(node.radius)
    if node.border:
        top, right, bottom, left = node.border.widths
        _paint_box(canvas, box, radius, paint_fill(node.border.color, 1, 1))
        box = Box.from_edges(box.x + left, box.y + top, box.right - right, box.bottom - bottom)
        radius = (radius - max(node.border.widths)).clip(0)
    if box.area:
        _paint_box(canvas, box, radius, paint_fill(node.fill, int(box.width), int(box.height)))


def blurred_step(at: Array) -> Array:
    """The normal distribution's integral, to within 0.0004."""
    return np.asarray(0.5 + 0.5 * np.tanh(0.7979 * at * (1 + 0.0447 * at * at)))


def difference(one: Picture, other: Picture) -> Array:
    """The largest difference in any channel, for each pixel."""
    red, green, blue = cv2.split(cv2.absdiff(one, other))
    return cv2.max(cv2.max(red, green), blue)


def _paint_box(canvas: Picture, box: Box, radius: Array, pixels: Array) -> None:
    area = canvas[box.slices()]
    corners = []
    for (down, across), curve in zip(CORNERS, radius, strict=True):
        if size := min(int(np.ceil(curve)), *area.shape[:2]):
            corner = area[::down, ::across][:size, :size]
            corners.append((corner, corner.copy(), corner_cover(curve, size)[..., None]))
    area[:] = pixels if pixels.shape[1] > 1 else np.repeat(pixels, area.shape[1], axis=1)
    for corner, before, cover in corners:
        corner[:] = (corner * cover + before * (1 - cover)).round()


def _paint_shadow(canvas: Picture, box: Box, shadow: Shadow) -> None:
    cast = box.moved(shadow.x, shadow.y).grown(shadow.spread)
    rows, columns = cast.grown(1.5 * shadow.blur).slices()
    area = canvas[rows, columns]

    def falloff(first: int, count: int, start: float, end: float) -> Array:
        at, sigma = first + np.arange(count) + 0.5, max(0.3, shadow.blur / 2)
        return np.asarray(blurred_step((at - start) / sigma) - blurred_step((at - end) / sigma), np.float32)

    if area.size:
        down = falloff(rows.start, area.shape[0], cast.y, cast.bottom) * shadow.color.alpha
        alpha = np.outer(down, falloff(columns.start, area.shape[1], cast.x, cast.right))
        tint = np.repeat(np.repeat(paint_fill(shadow.color, 1, 1), area.shape[1], 1), area.shape[0], 0)
        area[:] = cv2.blendLinear(tint, area, alpha, 1 - alpha)
