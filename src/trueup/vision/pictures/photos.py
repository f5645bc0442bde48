"""Telling a photo from flat artwork, and finding how far it reaches. In picture pixels."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node
from trueup.vision.ink import Array, square
from trueup.vision.pictures.residue import ResidualImage
from trueup.vision.surfaces.canvas import difference

_FLAT_COLORS = 4  # a flat icon has no more
_SAME_COLOR = 12  # levels
_FLAT_SHARE = 0.8  # of the pixels off the edges have those colours, in flat artwork
_SHADED_SHARE = 0.25  # of them lie on a slope, in a portrait against a plain wall
_FLAT_SHARE_SHADED = 0.93
_PLAIN_SHARE = 0.985  # of its even pixels
_EDGE = 60  # levels across three pixels
_CALM_SHARE = 0.15  # of its pixels are off the edges, unless it is all strokes
_PALE = 3  # levels by which the palest part of a photo differs from the page
_SIDE_SHARE = 0.6  # of a photo's side shows as a step
_HALO = 17  # CSS px: a pale margin thinner than this is a shadow, or ripples
_COVERED_RIM = 0.3  # of its rim is unexplained, if a surface is a flat part of a photo
_RAGGED = 0.85  # of its box is filled by the rest of that photo, at most
_STRONG = 14  # levels
_VEILED_PIECES = 0.25  # of a surface is covered by pieces
_VEILED = 12  # levels: so faint is the rest of a photo under a veil
_VEILED_SHARE = 0.25  # of the surface


def is_photographic(pixels: Array, own: Array) -> bool:
    """Whether it has more than a few flat colours and the edges between them."""
    inside = cv2.erode(own.astype(np.uint8), square(3), borderValue=0) > 0
    slope = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, square(3)).max(axis=2)
    calm = inside & (slope < _EDGE)
    if calm.sum() < _CALM_SHARE * own.sum():
        return False
    is_shaded = (slope[calm] > _SAME_COLOR).mean() > _SHADED_SHARE
    return _share_in(pixels[calm], _FLAT_COLORS) < (_FLAT_SHARE_SHADED if is_shaded else _FLAT_SHARE)


def is_plain(pixels: Array) -> bool:
    """Whether it is shapes of one colour on a ground of another."""
    calm = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, square(3)).max(axis=2) < _SAME_COLOR
    return bool(calm.any()) and _share_in(pixels[calm], 2) > _PLAIN_SHARE


def _share_in(colors: Array, count: int) -> float:
    """The share of these colours that are one of the commonest few."""
    rest = some = colors[:: max(1, len(colors) // 4000) | 1].astype(np.int16)
    for _ in range(count):
        if len(rest):
            rest = rest[np.abs(rest - commonest(rest)).max(axis=1) > _SAME_COLOR]
    return 1 - len(rest) / len(some)


def commonest(colors: Array) -> Array:
    bins = (colors.astype(int) >> 4) @ [256, 16, 1]
    return np.asarray(np.median(colors[bins == np.bincount(bins).argmax()], axis=0))


def photo_box(residue: ResidualImage, box: Box) -> Box:
    """The box of a photo's strong parts, moved out to the straight edges at which its pale parts end."""
    height, width = residue.away.shape
    left, top, right, bottom = map(int, (box.x, box.y, box.right, box.bottom))

    def outwards(strip: Array, ground: Array) -> int:
        """`strip` starts in the photo's last row, and leads away from it."""
        every = max(1, strip.shape[1] // 64)
        away = np.abs(strip[:, ::every].astype(np.int16) - ground[:, ::every]).max(axis=2)
        is_pale = (away >= _PALE).mean(axis=1) >= _SIDE_SHARE
        if is_pale.all():
            return len(away) - 1 if np.median(away[-1]) >= 2 * _PALE else 0
        end = int(is_pale.argmin())
        is_step = end > 1 and (away[end - 2] - away[end] >= _PALE).mean() >= _SIDE_SHARE
        return end - 1 if is_step and end > _HALO * residue.scale else 0

    both = residue.picture, residue.canvas
    for _ in range(2):
        top -= outwards(*(one[top::-1, left:right] for one in both))
        bottom += outwards(*(one[bottom - 1 :, left:right] for one in both))
        left -= outwards(*(one[top:bottom, left::-1].swapaxes(0, 1) for one in both))
        right += outwards(*(one[top:bottom, right - 1 :].swapaxes(0, 1) for one in both))
    return Box.from_edges(left, top, min(right, width), min(bottom, height))


def is_flat_part(residue: ResidualImage, box: Box) -> bool:
    """Whether a surface is only the sky or the night of a photo. A photo on a card has straight edges."""
    strong = residue.away[box.slices()] > _STRONG
    inset = round(4 * residue.scale)
    if np.concatenate([strong[inset], strong[-inset], strong[:, inset], strong[:, -inset]]).mean() < _COVERED_RIM:
        return False
    outline = max(
        cv2.findContours(strong.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=cv2.contourArea
    )
    is_ragged = cv2.contourArea(outline) < _RAGGED * Box(*cv2.boundingRect(outline)).area
    return is_ragged and is_photographic(residue.picture[box.slices()], strong)


def veiled_photos(residue: ResidualImage, large: Sequence[Box], surfaces: Sequence[Node]) -> Iterator[Node]:
    """A photo under a veil passes for a flat box with pieces that fade into it. The whole box is the photo."""
    for box in (surface.box for surface in surfaces):
        if sum(piece.area for piece in large if piece.share_inside(box) > 0.97) > _VEILED_PIECES * box.area:
            strength = difference(residue.picture[box.slices()], residue.canvas[box.slices()])
            if ((strength > (_PALE if residue.lossy else 1)) & (strength <= _VEILED)).mean() > _VEILED_SHARE:
                yield Node(Kind.IMAGE, box)
