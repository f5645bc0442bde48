"""Photos and icons cut out of the textless picture as files."""

import io
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image

from trueup.core.scene import Asset, Kind, Node, Picture
from trueup.storage.pictures import encode_png
from trueup.vision.ink import Array
from trueup.vision.surfaces.canvas import difference

_LARGEST_PNG_PHOTO = 160 * 160
_LARGEST_WEBP_SIDE = 16_383


def with_assets(nodes: Sequence[Node], picture: Picture, canvas: Picture, scale: float) -> list[Node]:
    """`canvas` has the surfaces alone. Whatever it already shows is left transparent."""

    def cut(node: Node) -> Node:
        pixels, ground = picture[node.box.slices()], canvas[node.box.slices()]
        if node.kind is Kind.VECTOR:
            return replace(node, asset=Asset(encode_png(_lifted(pixels, ground)), "png"))
        covers = [other for other in nodes if other is not node and other.box.share_inside(node.box) > 0.97]
        return replace(node, asset=_encode(_uncovered(pixels, node, covers, scale)))

    return [cut(node) if node.kind in (Kind.IMAGE, Kind.VECTOR) else node for node in nodes]


def _lifted(pixels: Picture, ground: Picture) -> Picture:
    """RGBA that gives these pixels when painted on the ground, with soft edges that suit another ground too."""
    away = difference(pixels, ground).astype(np.float32)
    alpha = np.where(away > 2, away / np.maximum(cv2.dilate(away, np.ones((3, 3), np.uint8)), 1), 0)[..., None]
    colors = ground + (pixels.astype(np.float32) - ground) / np.maximum(alpha, 1e-3)
    return np.asarray(np.dstack([colors * (alpha > 0), alpha * 255]).round().clip(0, 255), np.uint8)


def _uncovered(pixels: Picture, photo: Node, covers: Sequence[Node], scale: float) -> Picture:
    """A button on a photo moves when the page reflows, and must not leave its likeness behind."""
    mask: Array = np.zeros(pixels.shape[:2], np.uint8)
    for cover in covers:
        if cover.kind is Kind.SURFACE:
            mask[cover.box.grown(scale).moved(-photo.box.x, -photo.box.y).slices()] = 255
    if not mask.any() or mask.all():
        return pixels
    step = max(1, int(np.sqrt(np.count_nonzero(mask)) / 40))
    holes = cv2.dilate(mask, np.ones((step, step), np.uint8))[::step, ::step]
    filled = cv2.resize(cv2.inpaint(pixels[::step, ::step].copy(), holes, 3, cv2.INPAINT_TELEA), mask.shape[::-1])
    return np.asarray(np.where(mask[..., None] > 0, filled, pixels), np.uint8)


def _encode(pixels: Picture) -> Asset:
    if pixels.shape[0] * pixels.shape[1] <= _LARGEST_PNG_PHOTO or max(pixels.shape) > _LARGEST_WEBP_SIDE:
        return Asset(encode_png(np.ascontiguousarray(pixels)), "png")
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "WEBP", quality=94, method=1)
    return Asset(file.getvalue(), "webp")
