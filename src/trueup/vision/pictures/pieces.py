"""The pieces of the residue: icons, photos and the patterns behind a page's content. In picture pixels."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Kind, Node
from trueup.vision.ink import Array, median_color, square
from trueup.vision.pictures.photos import is_photographic, photo_box, veiled_photos
from trueup.vision.pictures.residue import ResidualImage, shade

LARGEST_ICON = 72  # CSS px
_MARKED, _MARKED_LOSSY = 9, 14  # levels that count as content
_FAINTEST, _FAINTEST_LOSSY = 20, 36  # levels at a piece's strongest pixel
_PLAIN = 45  # levels: a piece this strong needs no sharp outline
_LEAST_AREA = 6  # CSS px²
_STROKE = 7  # CSS px: what is thinner is a line, and no part of the body of a photo
_HAIR = 2, 9  # CSS px: the most thickness and least length of a short rule
_BAR = 10  # CSS px: the most thickness of a long one
_BAR_FILL = 0.75  # of its box
_SMALLEST_OUTLINE = 16  # CSS px
_PHOTO_FILL = 0.25  # of its box
_SMALLEST_THUMBNAIL = 18  # CSS px
_THUMBNAIL_FILL = 0.6  # of its box; a circle has 0.79


def find_pieces(residue: ResidualImage, surfaces: Sequence[Node], fronts: Sequence[Box]) -> list[Node]:
    """`fronts` are the surfaces that carry text. What lies on one of them is no part of a picture behind it."""
    strong = (residue.away > (_MARKED_LOSSY if residue.lossy else _MARKED)) & ~shade(residue)
    marked = cv2.morphologyEx(strong.view(np.uint8), cv2.MORPH_CLOSE, square(3 * residue.scale))
    pieces = [
        piece
        for whole, mask in _components(marked, 0, 0, residue.scale)
        for box, own in _layers(whole, mask, fronts, residue.scale)
        for piece in _pieces(residue, box, own)
    ]
    large = [piece.box for piece in pieces if min(piece.box.width, piece.box.height) > LARGEST_ICON * residue.scale]
    return pieces + list(veiled_photos(residue, large, surfaces))


def _components(mask: Array, left: float, top: float, scale: float) -> Iterator[tuple[Box, Array]]:
    _, labels, stats, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8, copy=False))
    for label, (x, y, width, height, area) in enumerate(stats[1:].tolist(), 1):
        if area >= _LEAST_AREA * scale**2:
            yield Box(left + x, top + y, width, height), labels[y : y + height, x : x + width] == label


def _layers(box: Box, own: Array, fronts: Sequence[Box], scale: float) -> Iterator[tuple[Box, Array]]:
    """A large component, parted into what lies on cards in front of it, its solid body, and lines that touch that."""
    if min(box.width, box.height) <= LARGEST_ICON * scale:
        yield box, own
        return
    for front in fronts:
        if front.area < box.area and front.share_inside(box) > 0.3:
            place = front.intersection(box)
            on_front = own[place.moved(-box.x, -box.y).slices()]
            if on_front.mean() < _PHOTO_FILL:
                for part, mask in _components(on_front.copy(), place.x, place.y, scale):
                    # What shows past a rounded corner is the picture behind.
                    is_at_side = part.x <= front.x + 1 or part.right >= front.right - 1
                    if not (is_at_side and (part.y <= front.y + 1 or part.bottom >= front.bottom - 1)):
                        yield part, mask
                on_front[:] = False
    body = cv2.morphologyEx(own.view(np.uint8), cv2.MORPH_OPEN, square(_STROKE * scale), borderValue=0)
    x, y, width, height = cv2.boundingRect(body)
    core = Box(x, y, width, height)
    if min(width, height) > LARGEST_ICON * scale and body[core.slices()].mean() > 1 - _PHOTO_FILL:
        yield core.moved(box.x, box.y), own[core.slices()].copy()
        own[core.grown(2).slices()] = False
    yield from _components(own, box.x, box.y, scale)


def _pieces(residue: ResidualImage, box: Box, own: Array) -> Iterator[Node]:
    scale, strength, pixels = residue.scale, residue.away[box.slices()], residue.picture[box.slices()]
    peak, fill = int(strength[own].max()), own.mean()
    short, long = sorted((box.width / scale, box.height / scale))
    slope = cv2.morphologyEx(residue.raw[box.grown(1).slices()], cv2.MORPH_GRADIENT, square(3)).max()
    is_faint = peak < (_FAINTEST_LOSSY if residue.lossy else _FAINTEST) or slope < _FAINTEST
    if is_faint and not (short > LARGEST_ICON and fill > _PHOTO_FILL):
        return
    if (short <= _HAIR[0] and long >= _HAIR[1]) or (short <= _BAR and long > LARGEST_ICON):
        if fill >= _BAR_FILL and peak >= _PLAIN * 2 / 3:
            yield Node(Kind.SURFACE, box, fill=Color.from_rgb(median_color(pixels)), role="separator")
    elif short > _SMALLEST_OUTLINE and long > 2 * _SMALLEST_OUTLINE and (outline := _outline(pixels, box, own, scale)):
        yield outline
    elif long > LARGEST_ICON and short > _SMALLEST_THUMBNAIL and fill > _PHOTO_FILL:
        yield Node(Kind.IMAGE, photo_box(residue, box))
    elif short >= _SMALLEST_THUMBNAIL and fill > _THUMBNAIL_FILL and is_photographic(pixels, own):
        yield Node(Kind.IMAGE, box)
    elif short >= _HAIR[0] and (peak >= _PLAIN or _has_edges(strength, own)):
        yield Node(Kind.VECTOR, box)


def _outline(pixels: Array, box: Box, own: Array, scale: float) -> Node | None:
    """A line round a box, or round a part of one, that no surface took for its border."""
    height, width = own.shape
    rim = round(_STROKE * scale)
    is_pill = width > height and not own[rim:-rim, height // 2 : -height // 2].any()
    is_pill &= bool(own[:rim, height // 2 : -height // 2].any(axis=0).all() and own[height // 2, :rim].any())
    if own[rim:-rim, rim:-rim].any() and not is_pill:
        return None
    if not is_pill and max(width, height) <= LARGEST_ICON * scale:
        return None
    across, down = own[:, width // 2], own[height // 2]
    halves = (across[: height // 2], down[width // 2 :], across[height // 2 :], down[: width // 2])
    top, right, bottom, left = widths = [int(half.sum()) for half in halves]
    if not any(widths):
        return None
    radius = min(height / 2, int(own.diagonal().argmax()) / (1 - np.sqrt(0.5))) if all(widths) else 0
    if all(widths):
        top = right = bottom = left = min(widths)
    border = Border(Color.from_rgb(median_color(pixels[own])), (top, right, bottom, left))
    return Node(Kind.SURFACE, box, border=border, radius=(round(radius),) * 4)


def _has_edges(strength: Array, own: Array) -> bool:
    """What is left of a shadow fades out on some side."""
    shape = np.pad(own, 1).view(np.uint8)
    rim = (shape > cv2.erode(shape, square(3)))[1:-1, 1:-1]
    return bool(min(own.shape) > 4 and (cv2.dilate(strength, square(3))[rim] >= _FAINTEST).mean() > 0.8)
