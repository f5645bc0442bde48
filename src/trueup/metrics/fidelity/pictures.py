"""Verifying the page's pictures and icons: each is looked for in the design's pixels, near its place and size."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Picture
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.glyphs import fit_strokes
from trueup.metrics.fidelity.ink import Floats
from trueup.metrics.fidelity.parts import Offset, Shape
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.pictures import is_same, largest_channel

ICON = 56
"""Pixels a side. Up to this size a picture is compared stroke by stroke."""
_ZOOMS = (1.0, *(1.07**step for size in range(1, 11) for step in (size, -size)))
"""Up to twice or half the size, nearest first. A small icon is tried up to 1.5 times only, as it has few features."""
_COARSE, _FINE = 32, 96
"""The side in pixels to which a picture is reduced for the search, and for the last adjustment."""
_REACH = 48
_SURE, _LIKELY = 0.97, 0.72
"""Correlations at which the search stops, and at which what it found is examined."""
_IN_PLACE = 6
"""The root mean square difference in grey under which a picture needs no search. JPEG at quality 75 leaves 2 to 6."""
_SAME_ICON = 0.4
"""The largest misfit, as a share of the contrast. It is twice a word's, since icons are also scaled."""
_SAME_PART = 0.3
"""The same for what a badge leaves of an icon, which has fewer strokes to differ in."""
_SAME_PICTURE = 0.06
"""The largest share of a picture that may differ, as where its corners are rounded or something lies on it."""
_RINGING, _MOST_HIDDEN, _FAINTEST_ICON = 1.5, 0.7, 24
"""Pixels around a badge that JPEG disturbs. An icon is judged with up to this share hidden, from this contrast."""
_OTHER_SHADE = 30
_SMALLEST_BLANK = 200
_FAR, _FAR_ICON = 1000, 160
"""How far a picture, and a small one, is looked for at its own size, as when it has moved up a grid."""


@dataclass(frozen=True)
class Sighted:
    """A shape of the page, and the box in which the design shows it."""

    shape: Shape
    box: Box

    def to_page(self, box: Box) -> Box:
        return _mapped(box, self.box, self.shape.box)

    def to_design(self, box: Box) -> Box:
        return _mapped(box, self.shape.box, self.box)


def _mapped(box: Box, start: Box, end: Box) -> Box:
    across, down = end.width / start.width, end.height / start.height
    x, y = end.x + (box.x - start.x) * across, end.y + (box.y - start.y) * down
    return Box(x, y, box.width * across, box.height * down)


def find_pictures(design: Side, page: Side, drift: Drift) -> list[Sighted]:
    """`drift` leads from the page to the design. Each place in the design is given to one picture."""
    found: list[Sighted] = []
    lost = []

    def claim(shape: Shape, box: Box | None) -> bool:
        if box is None or any(box.iou(other.box) > 0.5 > shape.box.iou(other.shape.box) for other in found):
            return False
        found.append(Sighted(shape, box))
        return True

    for shape in page.shapes:
        if (
            shape.node.kind is not Kind.SURFACE
            and min(shape.box.width, shape.box.height) >= 3
            and not _is_blank(shape, page)
        ):
            offset = drift.at(shape.box)
            box = shape.box.moved(*offset)
            if not (_is_in_place(design, box, page, shape.box) and claim(shape, box)):
                lost.append((shape, offset))
    for shape, offset in lost:
        # A picture beside one that was found has most likely moved with it.
        moves = Drift((one.shape.box, _moved(one)) for one in found).near(shape.box, 1)
        for place in dict.fromkeys((offset, *moves)):
            if claim(shape, _search(shape.box, place, design, page)):
                break
        else:
            near = shape.box.moved(*offset)
            boxes = (near, *(one.box for one in design.shapes if one.box.iou(near) > 0.4))
            claim(shape, next((box for box in boxes if is_same_picture(design, box, page, shape.box)), None))
    return found


def _is_in_place(design: Side, box: Box, page: Side, other: Box) -> bool:
    ours, theirs = design.grey[box.slices()], page.grey[other.slices()]
    if ours.shape != theirs.shape or not ours.size:
        return False
    return cv2.norm(ours, theirs, cv2.NORM_L2) <= _IN_PLACE * ours.size**0.5 and is_same_picture(
        design, box, page, other
    )


def _is_blank(shape: Shape, page: Side) -> bool:
    """A placeholder of one colour would be found anywhere in that colour. It goes by its edges, as a box does."""
    return shape.box.area > _SMALLEST_BLANK and is_plain(shape.box, page, 0.98)


def _moved(one: Sighted) -> Offset:
    return one.box.x - one.shape.box.x, one.box.y - one.shape.box.y


def sample(picture: Picture, box: Box, size: tuple[int, int]) -> Floats:
    """A box of a picture at another size, placed to a fraction of a pixel. Beyond the picture, its edge repeats."""
    across, down = box.width / size[0], box.height / size[1]
    step = max(1, int(min(across, down)))
    area = box.grown(2 * step).intersection(Box(0, 0, picture.shape[1], picture.shape[0]))
    rows, columns = area.slices()
    patch = picture[rows, columns]
    if min(patch.shape[:2]) < step:
        return np.zeros((size[1], size[0], *picture.shape[2:]), np.float32)
    if step > 1:
        patch = patch[: patch.shape[0] // step * step, : patch.shape[1] // step * step]
        patch = np.asarray(cv2.resize(patch, None, fx=1 / step, fy=1 / step, interpolation=cv2.INTER_AREA), np.uint8)
    x, y = (box.x - columns.start + across / 2) / step - 0.5, (box.y - rows.start + down / 2) / step - 0.5
    move = np.array([[across / step, 0, x], [0, down / step, y]])
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(patch, move, size, flags=flags, borderMode=cv2.BORDER_REPLICATE), np.float32)


def _size(box: Box, zoom: float) -> tuple[int, int]:
    return max(2, round(box.width * zoom)), max(2, round(box.height * zoom))


def _search(box: Box, offset: Offset, design: Side, page: Side) -> Box | None:
    side = math.sqrt(box.area)
    there, score = _best(
        box, box.moved(*offset), _REACH + side / 3, _ZOOMS if side > ICON / 2 else _ZOOMS[:13], _COARSE, design, page
    )
    if score < _SURE - 0.1:
        far = _best(box, box.moved(*offset), _FAR if side > 2 * ICON else _FAR_ICON, (1,), _COARSE, design, page)
        there, score = far if far[1] > score else (there, score)
    if score < _LIKELY:
        return None
    there, _ = _best(box, there, 2 + side / _COARSE, (1, 1.017, 0.983, 1.035, 0.966), _FINE, design, page)
    if abs(there.width / box.width - 1) < 0.01 + 1 / side:
        there = box.moved(round(there.center[0] - box.center[0]), round(there.center[1] - box.center[1]))
    if side > 2 * _FINE:
        there, _ = _best(box, there, 2 + side / _FINE, (1,), min(round(side), 5 * _FINE), design, page)
    return there if is_same_picture(design, there, page, box) else None


def _best(
    box: Box, near: Box, reach: float, zooms: tuple[float, ...], side: int, design: Side, page: Side
) -> tuple[Box, float]:
    """The box of the design, `near` in one of the zooms, that correlates best with a box of the page."""
    detail = min(1.0 if side == _COARSE else 2.0, side / math.sqrt(near.area))
    window = near.grown(reach + (max(zooms) - 1) * max(near.width, near.height) / 4 + 4)
    window = window.intersection(design.box.grown(_REACH + max(near.width, near.height) / 3))
    size = _size(window, detail)
    window = Box(window.x, window.y, size[0] / detail, size[1] / detail)
    area = cv2.GaussianBlur(sample(design.grey, window, size), (0, 0), 0.8)
    rim = 2 if max(box.width, box.height) <= ICON else 0
    framed = box.grown(rim)
    source = sample(
        page.grey if rim else page.grey_behind, framed, _size(framed, min(1.0, 2 * side / math.sqrt(box.area)))
    )
    best, score = near, 0.0
    for zoom in zooms if float(source.std()) > 2 else ():
        scale = zoom * near.width / box.width
        wanted = _size(framed, scale * detail)
        if wanted[0] > size[0] or wanted[1] > size[1] or min(wanted) < 4:
            continue
        method = cv2.INTER_AREA if wanted[0] < source.shape[1] else cv2.INTER_LINEAR
        template = cv2.GaussianBlur(cv2.resize(source, wanted, interpolation=method), (0, 0), 0.8)
        scores = cv2.matchTemplate(area, template, cv2.TM_CCOEFF_NORMED)
        # Of like pictures in a row, the nearest is meant.
        ys, xs = (
            (np.arange(count, dtype=np.float32) + length / 2 - (middle - start) * detail) / (reach * detail)
            for count, length, middle, start in zip(
                scores.shape, wanted[::-1], near.center[::-1], window[1::-1], strict=True
            )
        )
        _, peak, _, (x, y) = cv2.minMaxLoc(scores - 0.02 * np.hypot(ys[:, None], xs) - 0.03 * abs(math.log(zoom)))
        if peak > score:
            across, down = wanted[0] / detail / framed.width, wanted[1] / detail / framed.height
            left, top = window.x + x / detail + rim * across, window.y + y / detail + rim * down
            best, score = Box(left, top, box.width * across, box.height * down), peak
        if score > _SURE and side == _COARSE:
            break
    return best, score


def is_same_picture(design: Side, box: Box, page: Side, other: Box) -> bool:
    """Whether a box of the design shows what a box of the page shows. An icon may have another colour."""
    if box.share_inside(design.box) < 0.5:
        return False
    if is_same(design.picture[box.slices()], page.picture[other.slices()]):
        return True
    if other.area > _SMALLEST_BLANK and is_plain(other, page, 0.98):
        box, other = (one.grown(-min(4, one.width / 3, one.height / 3)) for one in (box, other))
        return differing_share(design, box, page, other) <= 2 * _SAME_PICTURE
    if max(box.width, box.height) > ICON and min(box.width, box.height) > ICON / 4:
        return differing_share(design, box, page, other) <= _SAME_PICTURE
    framed = other.grown(1.5)
    ours = sample(
        design.grey, box.grown(1.5 * box.width / other.width), size := _size(framed, max(1, box.width / other.width))
    )
    theirs = sample(page.grey, framed, size)
    # A bright badge fits so well that it would carry any pale icon under it, so it is left out.
    hidden = np.zeros(theirs.shape, bool)
    for badge in page.overlapping(other):
        hidden[_mapped(badge.grown(_RINGING), framed, Box(0, 0, *size)).slices()] = True
    is_partial = 0 < hidden.mean() < _MOST_HIDDEN and any(
        np.ptp(cv2.blur(patch, (2, 2))[~hidden]) >= _FAINTEST_ICON for patch in (ours, theirs)
    )
    if is_partial:
        ours[hidden], theirs[hidden] = _rim_shade(ours), _rim_shade(theirs)
    ground = np.full(theirs.shape, _rim_shade(theirs))
    first, second, third = (patch.round().astype(np.uint8) for patch in (ours, theirs, ground))
    fit = fit_strokes(first, second, third, max(size) / 28)
    return fit is not None and fit.worst <= (_SAME_PART if is_partial else _SAME_ICON)


def _rim_shade(patch: Floats) -> float:
    return float(np.median(np.concatenate((patch[0], patch[-1], patch[:, 0], patch[:, -1]))))


def differing_share(design: Side, box: Box, page: Side, other: Box, slack: float = 0) -> float:
    """The share of two boxes, words left out, in which one has a colour that the other has nowhere near."""
    size = _size(box, min(1.0, 48 / math.sqrt(box.area)))
    ours, theirs = (sample(side.picture, area, size) for side, area in ((design, box), (page, other)))
    worded = (sample(page.covered.view(np.uint8), other, size) > 0) | (
        sample(design.written.view(np.uint8), box, size) > 0
    )
    # What the design's edge cuts off cannot be compared.
    inside = _mapped(design.box, box, Box(0, 0, *size)).slices()
    ours, theirs, worded = ours[inside], theirs[inside], worded[inside]
    if worded.all():
        return 1.0
    # A pale picture differs from another, or from none, by little.
    contrast = max(float(np.ptp(one[~worded], axis=0).max()) for one in (ours, theirs))
    differs = color_gaps(ours, theirs, max(1, round(slack * size[0] / box.width))) > min(
        _OTHER_SHADE, max(16, contrast / 4)
    )
    return float(differs[~worded].mean())


def is_plain(box: Box, side: Side, share: float) -> bool:
    """Whether this share of a box, apart from its words, is one colour."""
    window, step = box.grown(-1).slices(), max(1, int(math.sqrt(box.area)) // 40)
    pixels = side.picture[window][::step, ::step][~side.covered[window][::step, ::step]].astype(np.int16)
    return not len(pixels) or bool((largest_channel(np.abs(pixels - np.median(pixels, axis=0))) < 16).mean() >= share)


def color_gaps(ours: Floats, theirs: Floats, reach: int) -> Floats:
    """At each pixel, how far either picture's colour lies outside the range that the other has within `reach`."""
    near = np.ones((2 * reach + 1,) * 2, np.uint8)
    gaps = np.zeros_like(ours)
    for first, second in ((ours, theirs), (theirs, ours)):
        np.maximum(gaps, first - cv2.dilate(second, near), out=gaps)
        np.maximum(gaps, cv2.erode(second, near) - first, out=gaps)
    return largest_channel(gaps)
