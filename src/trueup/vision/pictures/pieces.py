"""What neither text nor surfaces explain: rules, icons and photos. In picture pixels."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Kind, Node, Picture
from trueup.vision.ink import Array, apart, median_color
from trueup.vision.surfaces.canvas import CORNERS, difference
from trueup.vision.surfaces.outlines import profiles

LARGEST_ICON = 72
_THICKEST_RULE = 5
_SHORTEST_RULE = 30
"""All in CSS pixels."""
_STRONGEST_GRAIN = 24


def find_leftovers(
    picture: Picture, canvas: Picture, surfaces: Sequence[Node], words: Sequence[Box], scale: float, lossy: bool
) -> tuple[list[Node], list[Node]]:
    """The rules, and the icons and photos."""
    away = difference(picture, canvas)
    if lossy:
        # Colour is kept at half the resolution, so it bleeds across every edge. Lightness does not.
        lightness = cv2.absdiff(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.cvtColor(canvas, cv2.COLOR_RGB2GRAY))
        away = cv2.max(lightness, cv2.morphologyEx(away, cv2.MORPH_OPEN, _square(5)))
    _forgive_grain(away, scale)
    for surface in surfaces:
        _forgive_curves(away, surface, 1.5 + lossy + (scale > 1))
    rules = list(_rules(picture, away, scale, lossy))
    for rule in rules:
        away[rule.box.grown(1 + lossy).slices()] = 0
    for word in words:
        under = away[word.grown(2 + 2 * lossy).slices()]
        if under.size and (under > 12).mean() < 0.5:
            under[:] = 0
    pieces = list(_artwork(picture, away, scale, lossy))
    return rules, pieces + list(_dim_photos(pieces, surfaces, picture, canvas, scale))


def _square(side: float) -> Array:
    return np.ones((int(side) | 1,) * 2, np.uint8)


def _forgive_grain(away: Array, scale: float) -> None:
    """A faint paper or noise texture is taken for its flat colour."""
    specks = cv2.inRange(cv2.morphologyEx(away, cv2.MORPH_TOPHAT, _square(3)), np.array(3), np.array(_STRONGEST_GRAIN))
    grainy = cv2.blur(specks, (int(61 * scale),) * 2) > 0.1 * 255
    if grainy.any():
        bar = np.ones((1, int(_SHORTEST_RULE * scale)), np.uint8)
        lines = cv2.max(cv2.morphologyEx(away, cv2.MORPH_OPEN, bar), cv2.morphologyEx(away, cv2.MORPH_OPEN, bar.T))
        away[grainy & (away <= _STRONGEST_GRAIN) & (lines < 9)] = 0


def _forgive_curves(away: Array, surface: Node, slack: float) -> None:
    area = away[surface.box.slices()]
    border = max(surface.border.widths) if surface.border else 0
    for (down, across), radius in zip(CORNERS, surface.radius, strict=True):
        corner = area[::down, ::across][: int(radius) + 3, : int(radius) + 3]
        y, x = np.ogrid[: corner.shape[0], : corner.shape[1]]
        depth = radius - np.hypot((radius - y - 0.5).clip(0), (radius - x - 0.5).clip(0))
        corner[(depth > -slack - 0.04 * radius) & (depth < border + slack + 0.04 * radius)] = 0


def _rules(picture: Picture, away: Array, scale: float, lossy: bool) -> Iterator[Node]:
    # What stands out from its own surroundings, so that a rule is found across a shadow too.
    broad = cv2.morphologyEx(away, cv2.MORPH_OPEN, _square(_THICKEST_RULE * scale + 1))
    thin = (cv2.subtract(away, broad) > (8 if lossy else 4)) & (cv2.dilate(broad, _square(3)) < 24)
    for upright in (False, True):

        def bar(length: float, upright: bool = upright) -> Array:
            return np.ones((int(length) | 1, 1) if upright else (1, int(length) | 1), np.uint8)

        joined = cv2.morphologyEx(thin.view(np.uint8), cv2.MORPH_CLOSE, bar(5 * scale))
        long = cv2.morphologyEx(joined, cv2.MORPH_OPEN, bar(_SHORTEST_RULE * scale), borderValue=0)
        for x, y, width, height, area in cv2.connectedComponentsWithStats(long)[2][1:].tolist():
            box = Box(x, y, width, height)
            thickness = width if upright else height
            if thickness > _THICKEST_RULE * scale + lossy or area < 0.45 * box.area:
                continue
            if (rule := _rule(picture, away, thin, box, upright)) and not (lossy and _is_ripple(picture, away, rule)):
                yield rule


def _is_ripple(picture: Picture, away: Array, rule: Node) -> bool:
    """Compression echoes a strong edge with a faint line beside it."""
    around = cv2.cvtColor(picture[rule.box.grown(2).slices()], cv2.COLOR_RGB2GRAY)
    across = around.mean(axis=int(rule.box.width > rule.box.height))
    return bool(np.ptp(across) > 3 * away[rule.box.slices()].mean())


def _rule(picture: Picture, away: Array, thin: Array, box: Box, upright: bool) -> Node | None:
    along = 0 if upright else 1
    strength = away[box.slices()].mean(axis=along)
    first, last = np.flatnonzero(strength >= 0.4 * strength.max())[[0, -1]].tolist()
    thickness = last - first + 1
    box = (
        Box(box.x + first, box.y, thickness, box.height) if upright else Box(box.x, box.y + first, box.width, thickness)
    )
    inked = thin[box.slices()]
    pixels = picture[box.slices()][inked]
    if not len(pixels):
        return None
    color = median_color(pixels)
    sides = profiles(picture, box, 2)[1::2] if upright else profiles(picture, box, 2)[::2]
    if any(len(side) and apart(side[0], color) < 4 for side in sides) and inked.mean() > 0.8:
        return None
    flanks = [away[(box.moved(by, 0) if upright else box.moved(0, by)).slices()] for by in (-thickness, thickness)]
    if strength.max() < 30 and any(flank.size and np.median(flank) > 0.3 * strength.max() for flank in flanks):
        return None  # It is the dark edge of a shadow.
    beside = away[(box.moved(-3, 0) if upright else box.moved(0, -3)).slices()]
    if beside.size and (beside > 0.5 * strength.max()).mean() > 0.4 and (away[box.grown(4).slices()] > 12).mean() > 0.6:
        return None
    if inked.mean() > 0.8:
        return Node(Kind.SURFACE, box, fill=Color.from_rgb(color), role="separator")
    dashes = np.count_nonzero(np.diff(inked.any(axis=1 - along))) / 2
    if dashes < 5 or apart(color, pixels.mean(axis=0)) > 30:
        return None
    is_dotted = inked.sum() / dashes < 1.8 * thickness**2
    widths = (0, 0, 0, thickness) if upright else (thickness, 0, 0, 0)
    border = Border(Color.from_rgb(color), widths, "dotted" if is_dotted else "dashed")
    return Node(Kind.SURFACE, box, border=border, role="separator")


def _artwork(picture: Picture, away: Array, scale: float, lossy: bool) -> Iterator[Node]:
    marked = (away > (18 if lossy else 9)).view(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(
        cv2.morphologyEx(marked, cv2.MORPH_CLOSE, _square(3 * scale))
    )
    for label, (x, y, width, height, area) in enumerate(stats[1:].tolist(), 1):
        if area < 6 * scale**2:
            continue
        box = Box(x, y, width, height)
        own = labels[box.slices()] == label
        strength = away[box.slices()]
        peak = int(strength[own].max())
        if peak < (40 if lossy else 20):
            continue
        short, long = sorted((width, height))
        if (short <= 2 * scale and long >= 9 * scale) or (short <= 10 * scale and long > LARGEST_ICON * scale):
            if area < 0.75 * box.area or peak < 30:
                continue
            fill = Color.from_rgb(median_color(picture[box.slices()]))
            yield Node(Kind.SURFACE, box, fill=fill, role="separator")
        elif min(width, height) > 16 * scale and max(width, height) > LARGEST_ICON * scale and _is_outline(own, scale):
            yield from _outline(picture, box, own)
        elif min(width, height) >= 2 * scale and (peak >= 45 or _has_edges(strength, own)):
            is_photo = max(width, height) > LARGEST_ICON * scale and area > 0.25 * box.area
            is_photo |= min(width, height) >= 24 * scale and area > 0.6 * box.area and _is_rich(picture[box.slices()])
            box = _without_ripples(box, strength) if is_photo and lossy else box
            yield Node(Kind.IMAGE if is_photo else Kind.VECTOR, box)


def _dim_photos(
    pieces: Sequence[Node], surfaces: Sequence[Node], picture: Picture, canvas: Picture, scale: float
) -> Iterator[Node]:
    """A photo under a dark veil passes for a flat box with pieces that fade into it. The whole box is the photo."""
    large = [piece.box for piece in pieces if min(piece.box.width, piece.box.height) > LARGEST_ICON * scale]
    for surface in surfaces:
        if sum(box.area for box in large if box.share_inside(surface.box) > 0.97) > 0.25 * surface.box.area:
            strength = difference(picture[surface.box.slices()], canvas[surface.box.slices()])
            if ((strength > 1) & (strength <= 12)).mean() > 0.25:
                yield Node(Kind.IMAGE, surface.box)


def _without_ripples(box: Box, strength: Array) -> Box:
    """Compression leaves a faint rim round a photo."""
    rows, columns = (np.flatnonzero(mean > 0.3 * np.median(mean)) for mean in (strength.mean(1), strength.mean(0)))
    tight = Box.from_edges(*map(int, (columns[0], rows[0], columns[-1] + 1, rows[-1] + 1))).moved(box.x, box.y)
    return tight if box.grown(-9).share_inside(tight) == 1 else box


def _is_outline(own: Array, scale: float) -> bool:
    rim = round(7 * scale)
    return not own[rim:-rim, rim:-rim].any()


def _outline(picture: Picture, box: Box, own: Array) -> Iterator[Node]:
    """A line round a box, or round a part of one, that no surface took for its border."""
    height, width = own.shape
    across, down = own[:, width // 2], own[height // 2]
    halves = (across[: height // 2], down[width // 2 :], across[height // 2 :], down[: width // 2])
    top, right, bottom, left = (int(half.sum()) for half in halves)
    if top or right or bottom or left:
        color = Color.from_rgb(median_color(picture[box.slices()][own]))
        yield Node(Kind.SURFACE, box, border=Border(color, (top, right, bottom, left)))


def _has_edges(strength: Array, own: Array) -> bool:
    """What is left of a shadow fades out on some side."""
    shape = np.pad(own, 1).view(np.uint8)
    rim = (shape > cv2.erode(shape, _square(3)))[1:-1, 1:-1]
    return bool(min(own.shape) > 4 and (cv2.dilate(strength, _square(3))[rim] > 19).mean() > 0.8)


def _is_rich(pixels: Array) -> bool:
    """Whether the colours are more than blends of two, and no few of them cover most of it."""
    counts = np.unique((pixels.reshape(-1, 3) >> 3).astype(int) @ [1024, 32, 1], return_counts=True)[1]
    return bool(np.sort(counts)[-3:].sum() < 0.55 * counts.sum())
