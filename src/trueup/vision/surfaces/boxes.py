"""Boxes that CSS can paint, found as patches of even colour with straight sides, in picture pixels."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Picture
from trueup.vision.ink import Array, median_color
from trueup.vision.surfaces.canvas import CORNERS, difference, paint, painted
from trueup.vision.surfaces.fills import fit_fill, paint_fill
from trueup.vision.surfaces.outlines import edge_steps, find_border, find_radius, snap, to_pill_ends, with_soft_edges
from trueup.vision.surfaces.shadows import find_shadow, with_shared_shadows

_SMALLEST = 11
"""In CSS pixels. Anything smaller both ways is a dot, or a part of an icon."""


def find_surfaces(picture: Picture, scale: float, lossy: bool) -> tuple[Color, list[Node], Picture]:
    """The page's background, the surfaces on it from back to front, and a painting of them all."""
    noise = 3 if lossy else 0
    even = _even(picture, lossy)
    background = _background(picture, even)
    canvas = painted(picture.shape, background, ())

    def search() -> Iterator[Node]:
        for box, mask in _patches(even, scale):
            if node := _surface(picture, canvas, box, mask, scale, noise):
                paint(canvas, replace(node, shadows=()))
                yield node

    surfaces = with_shared_shadows(list(_as_cards(list(search()), picture, canvas, scale)))
    canvas = painted(picture.shape, background, surfaces)
    # A patch with a notch was painted as a whole box. A second search puts back what that covered.
    even &= difference(picture, canvas) > 6 + 2 * noise
    return background, surfaces + [replace(node, shadows=()) for node in search()], canvas


def _as_cards(surfaces: list[Node], picture: Picture, canvas: Picture, scale: float) -> Iterator[Node]:
    """Surfaces stacked under one rounded outline, as a card's head and body are, become a card and its parts."""
    parts: dict[int, list[Node]] = {}
    for head in surfaces:
        stack = [head]
        while min(head.radius[:2]) and not any(stack[-1].radius[2:]):
            below = (node for node in surfaces if node is not stack[-1] and _rests_on(stack[-1], node, scale))
            if (body := next(below, None)) is None:
                break
            stack.append(body)
        if len(stack) > 1 and min(stack[-1].radius[2:]) and not any(id(node) in parts for node in stack):
            main = next(node for node in surfaces if any(node is part for part in stack))
            box = Box.around(node.box for node in stack)
            shadow = find_shadow(picture, canvas, box, scale)
            card = replace(main, box=box, radius=(*head.radius[:2], *stack[-1].radius[2:]))
            parts |= {id(node): [replace(node, shadows=())] for node in stack}
            parts[id(main)] = [replace(card, shadows=(shadow,) if shadow else ())]
    return (part for node in surfaces for part in parts.get(id(node), [node]))


def _rests_on(above: Node, below: Node, scale: float) -> bool:
    is_flush = abs(above.box.x - below.box.x) <= scale and abs(above.box.right - below.box.right) <= scale
    is_next = abs(above.box.bottom - below.box.y) <= 2 * scale and below.box.y > above.box.y
    return is_flush and is_next and not any(below.radius[:2])


def _even(picture: Picture, lossy: bool) -> Array:
    """True for each pixel that is like those to its right and below it, so that no patch crosses a hairline."""
    block = np.ones((2, 2), np.uint8)
    if lossy:
        picture = np.asarray(cv2.cvtColor(cv2.bilateralFilter(picture, 5, 14, 3), cv2.COLOR_RGB2YCrCb), np.uint8)
    spread = cv2.morphologyEx(picture, cv2.MORPH_GRADIENT, block, anchor=(0, 0))
    return np.asarray(cv2.inRange(spread, np.zeros(3, int), np.array((2, 4, 4) if lossy else (2, 2, 2))) > 0)


def _background(picture: Picture, even: Array) -> Color:
    """The even colour that most of the picture's rim has, with a vote for how much of the inside has it."""
    step = max(1, int(np.sqrt(even.size / 4000)))
    rim = np.concatenate([picture[:, 0][even[:, 0]], picture[:, -1][even[:, -1]], picture[-1][even[-1]]])
    rim = rim[:: max(1, len(rim) // 1000)]
    inside = picture[::step, ::step][even[::step, ::step]]
    votes: Counter[tuple[int, ...]] = Counter()
    for pixels, weight in ((rim, 3), (inside, 1)):
        for color, count in Counter(map(tuple, pixels.tolist())).items():
            votes[color] += weight * count * 10_000 // len(pixels)
    return Color.from_rgb(votes.most_common(1)[0][0] if votes else median_color(picture))


def _patches(even: Array, scale: float) -> Iterator[tuple[Box, Array]]:
    """Largest first."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(even.view(np.uint8), connectivity=4)
    widths, heights = stats[:, 2] + 1, stats[:, 3] + 1
    large = (np.minimum(widths, heights) > 4 * scale) & (np.maximum(widths, heights) >= _SMALLEST * scale)
    large &= stats[:, 4] >= 40 * scale**2
    large[0] = False
    for label in sorted(np.flatnonzero(large), key=lambda label: -int(widths[label]) * int(heights[label])):
        x, y = map(int, stats[label, :2])
        own = (labels[y : y + heights[label], x : x + widths[label]] == label).view(np.uint8)
        yield Box(x, y, own.shape[1], own.shape[0]), cv2.dilate(own, np.ones((2, 2), np.uint8), anchor=(1, 1))


def _surface(picture: Picture, canvas: Picture, box: Box, mask: Array, scale: float, noise: float) -> Node | None:
    shape = _shape(mask, scale, noise, _sides_at_rim(box, picture))
    if shape is None:
        return None
    guesses, is_whole = shape
    fill = fit_fill(picture[box.slices()], mask, 1 + noise)
    if fill is None:
        return None
    step = max(1, min(mask.shape) // 60)
    drawn = np.broadcast_to(paint_fill(fill, mask.shape[1], mask.shape[0]), (*mask.shape, 3))[::step, ::step]
    change = np.abs(canvas[box.slices()][::step, ::step].astype(np.int16) - drawn).max(axis=2)
    is_new = (change[mask[::step, ::step] > 0] > 1 + noise).mean() > 0.4
    if noise:
        box = snap(picture, box, 7)
    elif is_new and max(guesses) > 0.25 * min(box.width, box.height):
        box = with_soft_edges(picture, box)
    if min(box.width, box.height) < 3:
        return None
    steps = edge_steps(picture, box)
    if sum(step >= 3 + noise for step in steps) < (3 if noise else 2) and box.area < 0.05 * picture[..., 0].size:
        return None
    is_pill = min(guesses) > 0.38 * box.height
    border = find_border(picture, box, scale, noise, is_pill) if is_whole or is_new else None
    radius = find_radius(picture, box, guesses, noise)
    if border:
        top, right, bottom, left = border.widths
        box = Box.from_edges(box.x - left, box.y - top, box.right + right, box.bottom + bottom)
        if is_pill:
            box = to_pill_ends(picture, box, border.color)
        widths = map(min, (left, top, right, bottom), border.widths)
        a, b, c, d = (curve and width and curve + width for curve, width in zip(radius, widths, strict=True))
        radius = a, b, c, d
    can_cast = min(box.width, box.height) >= 16 * scale and (is_whole or is_new)
    shadow = find_shadow(picture, canvas, box, scale) if can_cast else None
    if not (is_new or border or shadow):
        return None
    node = Node(Kind.SURFACE, box, fill=fill, border=border, radius=radius)
    return replace(node, shadows=(shadow,)) if shadow else node


def _sides_at_rim(box: Box, picture: Picture) -> int:
    return [box.x, box.y, picture.shape[1] - box.right, picture.shape[0] - box.bottom].count(0)


def _shape(mask: Array, scale: float, noise: float, sides_at_rim: int) -> tuple[list[float], bool] | None:
    """Rough corner radii, and whether the patch is a whole box. None if it is no box, as a patch of sky is not."""
    height, width = mask.shape
    outline = max(cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0], key=len)
    solid = np.zeros_like(mask)
    cv2.drawContours(
        solid, [cv2.convexHull(outline) if noise and min(height, width) < 70 * scale else outline], 0, 1, -1
    )
    most = min(height, width) / 2
    guesses = []
    for down, across in CORNERS:
        corner = solid[::down, ::across][: int(most), : int(most)]
        inset = int(corner.diagonal().argmax()) if corner.diagonal().any() else int(most)
        size = min(int(most), int(3.5 * inset) + 3)
        radius = float(np.sqrt((size * size - int(corner[:size, :size].sum())) / (1 - np.pi / 4))) if inset else 0.0
        is_curve = radius < 1.25 * most + 2 and abs(radius * 0.293 - inset) < 1.5 + noise / 2 + 0.04 * radius
        guesses.append(min(radius, most) if is_curve else 0.0)
    expected = width * height - sum(radius**2 for radius in guesses) * (1 - np.pi / 4)
    missing = expected - cv2.countNonZero(solid)
    is_small = max(width, height) < 28 * scale
    is_regular = np.ptp(guesses) < 2.5 + noise + 0.3 * max(guesses) or sum(radius < 1 for radius in guesses) == 2
    if missing < (0.25 + 0.5 * noise) * (width + height) * (1 if is_small else 2) and (is_regular or not is_small):
        return guesses, True
    if is_small or min(width, height) < 10 * scale:
        return None
    if noise:
        outline = cv2.approxPolyDP(outline, 3, True)
    sides = np.abs(np.diff(outline[:, 0], axis=0, append=outline[:1, 0]))
    lengths = sides.max(axis=1)
    straight = lengths[(lengths >= 8 * scale) & (sides.min(axis=1) <= noise)].sum()
    if straight > 0.7 * lengths.sum() or straight > (1.3 if sides_at_rim >= 2 else 1.6) * (width + height):
        usual = sorted(guesses)[2]
        return [radius if radius < 40 * scale or radius <= usual * 1.2 else 0 for radius in guesses], False
    return None
