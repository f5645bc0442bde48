"""Photos and icons cut out of the textless picture as files. In picture pixels."""

import io
from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
from PIL import Image

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Asset, Kind, Node, Picture
from trueup.storage.pictures import encode_png
from trueup.vision.ink import Array, square
from trueup.vision.pictures.icon_set import drawn, match_icon
from trueup.vision.pictures.inks import find_inks
from trueup.vision.pictures.photos import is_photographic
from trueup.vision.pictures.pieces import LARGEST_ICON
from trueup.vision.pictures.tracer import traced
from trueup.vision.surfaces.canvas import difference
from trueup.vision.surfaces.patches import box_shape

_LARGEST_TRACED = 128  # CSS px: a larger drawing has too much detail for a short path
_LONGEST_SVG = 12_000  # characters
_WORST_TRACE = 0.35  # of the icon's own difference from its ground
_OFF_COLOR, _OFF_COLOR_SHARE = 12, 0.15  # levels, and a share of the pixels: a portrait in flat inks has more
_THUMBNAIL_FILL = 0.7  # of its box
_LARGEST_PNG = 160 * 160  # px
_LARGEST_WEBP_SIDE = 16_383  # px, by the format
_QUALITY = 94
_BARE, _BARE_LOSSY = 2, 8  # levels from the ground
_CUT_STROKE = 4  # CSS px
_STROKE_INK = 40  # levels
_TINTED = 17  # px: one block of a compressed picture's colour
_FILLED_SIDE = 40  # px: a hole in a photo is filled in at about this size


def with_assets(nodes: Sequence[Node], picture: Picture, canvas: Picture, scale: float, lossy: bool) -> list[Node]:
    """`canvas` has the surfaces alone. Whatever it already shows is left transparent."""
    bare = _BARE_LOSSY if lossy else _BARE
    icons: dict[tuple[object, ...], tuple[str, Asset] | None] = {}

    def cut(node: Node) -> Node:
        if not node.role:
            node = replace(node, box=_true_box(node, picture, canvas, scale, lossy))
        pixels, ground = picture[node.box.slices()], canvas[node.box.slices()]
        inked = difference(pixels, ground) > bare
        is_small = max(node.box.width, node.box.height) <= _LARGEST_TRACED * scale
        if is_small and (node.kind is Kind.VECTOR or not is_photographic(pixels, inked)):
            key = pixels.shape, pixels.tobytes(), ground.tobytes()
            if key not in icons:
                icons[key] = _icon(pixels, ground, lossy)
            if icon := icons[key]:
                return replace(node, kind=Kind.VECTOR, name=icon[0], asset=icon[1])
            if inked.mean() > _THUMBNAIL_FILL and not node.role:
                node = replace(node, kind=Kind.IMAGE)
        others = [other for other in nodes if other is not node and other.box.intersection(node.box).area]
        if node.kind is Kind.VECTOR:
            lifted = _lifted(pixels, ground, bare)
            if node.role == "pattern":
                lifted[_covered(node, [one for one in others if one.role or one.kind is not Kind.SURFACE], 1) > 0] = 0
            return replace(node, asset=_encode(lifted))
        covers = [one for one in others if one.kind is Kind.SURFACE and one.box.share_inside(node.box) > 0.97]
        outlined = _outlined(node, pixels, ground, bare, scale)
        return replace(outlined, asset=_encode(_uncovered(pixels, _covered(node, covers, scale))))

    return [cut(node) if node.kind in (Kind.IMAGE, Kind.VECTOR) else node for node in nodes]


def _true_box(node: Node, picture: Picture, canvas: Picture, scale: float, lossy: bool) -> Box:
    """A photo without the tinted margin that compression gave it, or an icon with the strokes that its box cut."""
    is_icon = node.kind is Kind.VECTOR and max(node.box.width, node.box.height) <= LARGEST_ICON * scale
    if not (is_icon or lossy):
        return node.box
    reach = round(_CUT_STROKE * scale) if is_icon else 0
    around = node.box.grown(reach).intersection(Box(0, 0, picture.shape[1], picture.shape[0]))
    away = cv2.absdiff(*(cv2.cvtColor(one[around.slices()], cv2.COLOR_RGB2GRAY) for one in (picture, canvas)))
    ink = Box(*cv2.boundingRect((away > (_STROKE_INK if is_icon else _BARE_LOSSY)).view(np.uint8)))
    ink = ink.moved(around.x, around.y)
    if is_icon:
        # Ink that goes on and on is a neighbour's.
        return Box.around((node.box, ink)) if ink.share_inside(around.grown(-1)) == 1 else node.box
    return ink if node.box.grown(-_TINTED).share_inside(ink) == 1 else node.box


def _icon(pixels: Picture, ground: Picture, lossy: bool) -> tuple[str, Asset] | None:
    """Its name, if it has a known one, and its SVG. None if no short SVG looks like it."""
    if not (pixels != ground).any() or (inks := find_inks(pixels, ground, lossy)) is None or not inks.covers.any():
        return None
    match = match_icon(inks.covers[0], Color.from_rgb(inks.colors[0]).hex) if len(inks.colors) == 1 else None
    svg = (match and match.svg) or traced(inks)
    paint = drawn(svg, pixels.shape[1], pixels.shape[0]).astype(np.float32)
    wrong = np.abs(cv2.blur(paint[..., :3] + ground * (1 - paint[..., 3:] / 255) - pixels, (3, 3)))
    if len(inks.colors) > 2 and (wrong.max(axis=2) > _OFF_COLOR).mean() > _OFF_COLOR_SHARE:
        return None
    if wrong.sum() > _WORST_TRACE * cv2.absdiff(pixels, ground).sum() or len(svg) > _LONGEST_SVG:
        return None
    return match.name if match else "", Asset(svg.encode(), "svg")


def _outlined(photo: Node, pixels: Picture, ground: Picture, bare: int, scale: float) -> Node:
    """With the radius of its corners, if they are rounded alike."""
    own = (difference(pixels, ground) > 2 * bare).view(np.uint8)
    points = cv2.findNonZero(own)
    if points is None:
        return photo
    shape = box_shape(cv2.fillConvexPoly(own, cv2.convexHull(points), 1), scale, 1)
    if shape is None or not shape.is_whole:
        return photo
    most, usual = min(own.shape) / 2, float(np.median([radius for radius in shape.radii if radius] or [0]))
    radius = most if usual > 0.8 * most else round(usual)
    a, b, c, d = (radius if one > 0.6 * usual else 0 for one in shape.radii)
    return replace(photo, radius=(a, b, c, d)) if [a, b, c, d].count(0) in (0, 2) else photo


def _lifted(pixels: Picture, ground: Picture, bare: int) -> Picture:
    """RGBA that gives these pixels when painted on the ground, with soft edges that suit another ground too."""
    away = difference(pixels, ground).astype(np.float32)
    alpha = np.where(away > bare, away / np.maximum(cv2.dilate(away, square(3)), 1), 0)[..., None]
    colors = ground + (pixels.astype(np.float32) - ground) / np.maximum(alpha, 1e-3)
    return np.asarray(np.dstack([colors * (alpha > 0), alpha * 255]).round().clip(0, 255), np.uint8)


def _covered(node: Node, covers: Sequence[Node], margin: float) -> Array:
    mask = np.zeros((int(node.box.height), int(node.box.width)), np.uint8)
    for cover in covers:
        x, y, width, height = map(round, cover.box.grown(margin).moved(-node.box.x, -node.box.y))
        line = round(2 * (max(cover.border.widths) + margin)) if cover.border and cover.fill is None else cv2.FILLED
        cv2.rectangle(mask, (x, y, width, height), 255, line)
    return mask


def _uncovered(pixels: Picture, mask: Array) -> Picture:
    """A button on a photo moves when the page reflows, and must not leave its likeness behind."""
    if not mask.any() or mask.all():
        return pixels
    step = max(1, int(np.sqrt(np.count_nonzero(mask)) / _FILLED_SIDE))
    holes = cv2.dilate(mask, square(step))[::step, ::step]
    filled = cv2.resize(cv2.inpaint(pixels[::step, ::step].copy(), holes, 3, cv2.INPAINT_TELEA), mask.shape[::-1])
    return np.asarray(np.where(mask[..., None] > 0, filled, pixels), np.uint8)


def _encode(pixels: Picture) -> Asset:
    if pixels.shape[0] * pixels.shape[1] <= _LARGEST_PNG or max(pixels.shape) > _LARGEST_WEBP_SIDE:
        return Asset(encode_png(np.ascontiguousarray(pixels)), "png")
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, "WEBP", quality=_QUALITY, method=1)
    return Asset(file.getvalue(), "webp")
