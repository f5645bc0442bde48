"""Check boxes and radio buttons: a small square or ring, before a text or on its own."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.height_index import HeightIndex, index_boxes
from trueup.core.scene import Border, Kind, Node, Picture
from trueup.vision.controls.patches import FAINTEST, apart, color_of, distance, ground_of, patch_of, whole

SIDES = (12, 28)
"""CSS px. Browsers draw 13, and design systems 16 to 24."""
LABEL_GAP = 28
"""The most room between a box and its label."""
SQUARE_COVER, ROUND_COVER = 0.88, (0.72, 0.86)
"""The share of its bounds that a shape covers. A disc covers 0.785, and a square with round corners 0.93."""
LOPSIDED = 0.09
"""The share of its bounds in which a shape may differ from its mirror image. A house or a shield differs more."""
THICKEST_RING = 0.17
"""Of the side. A letter O or a ring that is an icon is thicker."""
MARK_SHARE = (0.06, 0.45)
"""How much of a box's inside a tick covers."""
WHITE_BOX = 235
"""A plain square is an empty box only if it is this light, since a coloured one is a swatch."""
ROW_REACH, GROUP_REACH = 480, 120
"""The most room between those of one choice, in a row and in a column."""


def find_ticks(nodes: Sequence[Node], picture: Picture, scale: float) -> list[Node]:
    found: list[Node] = []
    words = index_boxes(
        word.box for node in nodes if node.text for line in node.text.lines for word in line.words if word.text[1:]
    )
    ticks = HeightIndex[Node]((), lambda tick: tick.box)
    for place in _places(nodes):
        tick = _tick_in(place, picture, scale)
        taken = (*words.near(tick.box), *(one.box for one in ticks.near(tick.box))) if tick else ()
        if tick and not any(tick.box.share_inside(box) > 0.3 for box in taken):
            found.append(tick)
            ticks.add(tick)
    return [tick for tick in found if _has_empty_peer(tick, ticks) or _is_labelled_box(tick, words)]


def _places(nodes: Sequence[Node]) -> Iterator[Box]:
    """Around small shapes, and before each text, where the reader may have lost or misread one."""
    for node in nodes:
        if node.text and node.text.lines:
            for word in node.text.lines[0].words[:2]:
                reach = SIDES[1] / 2 + 4
                yield Box(
                    word.box.x - LABEL_GAP - SIDES[1], word.box.center[1] - reach, LABEL_GAP + SIDES[1], 2 * reach
                )
        elif node.kind is not Kind.GROUP and min(node.box[2:]) >= SIDES[0] - 2 and max(node.box[2:]) <= SIDES[1]:
            yield node.box.grown(4)


def _is_labelled_box(tick: Node, words: HeightIndex[Box]) -> bool:
    x, y = tick.box.right, tick.box.center[1]
    level = (word for word in words.near(tick.box, SIDES[0]) if abs(word.center[1] - y) <= SIDES[0])
    return tick.role == "checkbox" and any(0 <= word.x - x <= 2 * LABEL_GAP for word in level)


def _has_empty_peer(tick: Node, ticks: HeightIndex[Node]) -> bool:
    """A ring alone is as often a bullet, one with a dot an icon, and a square with no label a logo."""

    def is_peer(other: Node) -> bool:
        across, down = abs(other.box.x - tick.box.x), abs(other.box.y - tick.box.y)
        aligned = (down <= 2 and across <= ROW_REACH) or (across <= 2 and down <= GROUP_REACH)
        return other.role == tick.role and aligned and abs(other.box.width - tick.box.width) <= 3

    near = ticks.near(tick.box, GROUP_REACH)
    return any(other is not tick and is_peer(other) and not (other.checked and tick.checked) for other in near)


def _tick_in(place: Box, picture: Picture, scale: float) -> Node | None:
    place = whole(place)
    patch = patch_of(picture, scale, place)
    if patch is None:
        return None
    ground = ground_of(patch)
    strength = distance(patch, ground)
    ink = (strength > max(FAINTEST, 0.2 * strength.max())).astype(np.uint8)
    for outline in cv2.findContours(ink, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        x, y, width, height = cv2.boundingRect(outline)
        clear = x > 0 and y > 0 and x + width < place.width and y + height < place.height
        if clear and SIDES[0] <= height <= SIDES[1] and abs(width - height) <= 1:
            shape = np.zeros_like(ink)
            cv2.drawContours(shape, [outline], -1, (1,), cv2.FILLED)
            own = shape[y : y + height, x : x + width]
            is_even = max(np.mean(own != own[::-1]), np.mean(own != own[:, ::-1])) <= LOPSIDED
            if is_even and (tick := _tick(Box(place.x + x, place.y + y, width, height), patch, shape, ground)):
                return tick
    return None


def _tick(box: Box, patch: Picture, shape: NDArray[np.uint8], ground: Color) -> Node | None:
    cover, side = shape.sum() / box.area, box.height
    is_round = ROUND_COVER[0] <= cover <= ROUND_COVER[1]
    depth = np.asarray(cv2.distanceTransform(shape, cv2.DIST_L2, cv2.DIST_MASK_PRECISE), np.float32)
    if not (is_round or cover >= SQUARE_COVER) or depth.max() < side / 2 - 1.5:
        return None
    inside = depth > THICKEST_RING * side + 1
    rim = patch[(depth > 0) & (depth <= 2)]
    strength = distance(rim, ground)
    edge, fill = color_of(rim[strength >= np.percentile(strength, 75)]), color_of(patch[inside])
    paint = fill if np.mean(distance(patch[shape > 0], fill) < 2 * FAINTEST) > 0.5 else edge
    is_empty = np.percentile(distance(patch[inside], fill), 97) < FAINTEST
    marked = inside & (distance(patch, paint) > distance(patch[inside], paint).max() / 2)
    if is_empty and (apart(fill, ground) < FAINTEST or min(fill.rgb) >= WHITE_BOX):
        checked = False
    elif _has_dot(patch, depth, side) if is_round else not is_empty and _is_tick_mark(marked, inside):
        checked, fill = True, edge
    else:
        return None
    thickness = max(1, round(np.sum((distance(patch, fill) > apart(edge, fill) / 2) & (shape > 0)) / (3.5 * side)))
    outlined = not checked and apart(edge, fill) >= FAINTEST
    corner = side / 2 if is_round else round(float(np.sqrt((1 - cover) * box.area / (4 - np.pi))))
    return Node(
        Kind.SURFACE,
        box,
        role="radio" if is_round else "checkbox",
        fill=fill,
        border=Border(edge, (thickness,) * 4) if outlined else None,
        radius=(corner,) * 4,
        checked=checked,
    )


def _has_dot(patch: Picture, depth: NDArray[np.float32], side: float) -> bool:
    """Whether it is the same all the way round at each depth, and not the same at all depths."""
    rings = [patch[(depth > at) & (depth <= at + 1)].astype(float) for at in range(1, int(side / 2) - 1)]
    rings = [ring for ring in rings if ring.size]
    levels = np.array([ring.mean(axis=0) for ring in rings])
    contrast = np.ptp(levels, axis=0).max()
    return bool(contrast > 4 * FAINTEST and np.median([ring.std(axis=0).max() for ring in rings]) < 0.15 * contrast)


def _is_tick_mark(marked: NDArray[np.bool_], inside: NDArray[np.bool_]) -> bool:
    """A tick is lowest left of its middle, and highest at its right end."""
    ys, xs = np.nonzero(marked)
    if not MARK_SHARE[0] <= len(xs) / inside.sum() <= MARK_SHARE[1] or np.ptp(xs) < np.ptp(ys):
        return False
    along = (xs - xs.min()) / max(1, np.ptp(xs))
    return bool(0.2 < along[ys == ys.max()].mean() < 0.5 and along[ys == ys.min()].min() > 0.65)
