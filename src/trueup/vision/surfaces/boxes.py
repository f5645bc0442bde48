"""Boxes that CSS can paint, found as patches of even colour with straight sides, in picture pixels."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Gradient, Kind, Node, Picture
from trueup.vision.ink import Array, apart, median_color
from trueup.vision.surfaces.canvas import difference, paint, painted
from trueup.vision.surfaces.dashes import with_dashes
from trueup.vision.surfaces.fills import fit_fill, paint_fill
from trueup.vision.surfaces.outlines import (
    edge_steps,
    find_border,
    find_radius,
    profiles,
    snap,
    to_pill_ends,
    with_soft_edges,
)
from trueup.vision.surfaces.patches import BoxShape, Patch, across_strokes, box_shape, even_pixels, find_patches
from trueup.vision.surfaces.shadows import find_shadow, with_shared_shadows

_NOISE = 3  # levels by which a flat colour still varies in a compressed picture
_SAMPLES = 4000  # pixels that vote on the page's background
_RIM_VOTES = 3  # the picture's rim counts this many times as much as its inside
_UNEXPLAINED = 6  # levels
_NEW_SHARE = 0.4  # of a patch must differ from what is painted behind it
_SHARP = 3  # levels from one pixel to the next, at an edge
_LARGE_SHARE = 0.05  # of the picture
_SMALLEST_BAND = 100  # CSS px each way
_SMALLEST_CASTER = 16  # CSS px: nothing smaller has a shadow
_TINTED = 17  # px: compression tints a whole block of this size beside a colourful edge
_FRAY = 7  # px by which ripples can stop a patch short
_ROUND, _PILL = 0.25, 0.38  # radii, as shares of the height


def find_surfaces(picture: Picture, raw: Picture, scale: float, lossy: bool) -> tuple[Color, list[Node], Picture]:
    """The page's background, the surfaces on it from back to front, and a painting of them all.

    `picture` has no ripples. `raw` still has them, and the faint shadows that went with them.
    """
    noise = _NOISE if lossy else 0
    even = even_pixels(picture, lossy)
    background = _background(picture, even)
    canvas = painted(picture.shape, background, ())

    def search() -> Iterator[Node]:
        for patch in find_patches(even, scale):
            if node := _surface(picture, raw, canvas, patch, scale, noise):
                paint(canvas, replace(node, shadows=()))
                yield node

    found = _as_bands(_by_size(search()), picture, noise)
    surfaces = _by_size(with_shared_shadows(list(_as_cards(found, raw, canvas, scale, lossy))))
    canvas = painted(picture.shape, background, [replace(node, shadows=()) for node in surfaces])
    # A patch with a notch was painted as a whole box. A second search puts back what that covered.
    even &= difference(picture, canvas) > _UNEXPLAINED + 2 * noise
    even &= difference(canvas, painted(picture.shape, background, ())) > 0
    surfaces = _by_size([*surfaces, *(replace(node, shadows=()) for node in search())])
    return background, surfaces, painted(picture.shape, background, surfaces)


def _by_size(surfaces: Iterable[Node]) -> list[Node]:
    """From back to front, as the Scene's tree will have them."""
    return sorted(surfaces, key=lambda node: -node.box.area)


def _as_bands(surfaces: list[Node], picture: Picture, noise: float) -> list[Node]:
    """The two ends of a band, which show on either side of a card or a photo that is taller, become one."""
    height, width = picture.shape[:2]
    flat = [(node, node.fill) for node in surfaces if isinstance(node.fill, Color) and not any(node.radius)]
    for left, color in ((node, fill) for node, fill in flat if node.box.x == 0 and node.box.height < height / 2):
        for right, other in ((node, fill) for node, fill in flat if node.box.right == width and node.box.x > 0):
            is_level = max(abs(left.box.y - right.box.y), abs(left.box.bottom - right.box.bottom)) <= 1
            if is_level and apart(np.array(color.rgb), np.array(other.rgb)) <= 1 + noise:
                band = replace(left, box=left.box._replace(width=width))
                surfaces = [band, *(node for node in surfaces if node is not left and node is not right)]
    return surfaces


def _as_cards(surfaces: list[Node], picture: Picture, canvas: Picture, scale: float, lossy: bool) -> Iterator[Node]:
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
            shadow = find_shadow(picture, canvas, box, scale, lossy)
            card = replace(main, box=box, radius=(*head.radius[:2], *stack[-1].radius[2:]))
            parts |= {id(node): [replace(node, shadows=())] for node in stack}
            parts[id(main)] = [replace(card, shadows=(shadow,) if shadow else ())]
    return (part for node in surfaces for part in parts.get(id(node), [node]))


def _rests_on(above: Node, below: Node, scale: float) -> bool:
    is_flush = abs(above.box.x - below.box.x) <= scale and abs(above.box.right - below.box.right) <= scale
    is_next = abs(above.box.bottom - below.box.y) <= 2 * scale and below.box.y > above.box.y
    return is_flush and is_next and not any(below.radius[:2])


def _background(picture: Picture, even: Array) -> Color:
    """The even colour that most of the picture's rim has, with a vote for how much of the inside has it."""
    step = max(1, int(np.sqrt(even.size / _SAMPLES)))
    rim = np.concatenate([picture[:, 0][even[:, 0]], picture[:, -1][even[:, -1]], picture[-1][even[-1]]])
    rim = rim[:: max(1, len(rim) // _SAMPLES)]
    inside = picture[::step, ::step][even[::step, ::step]]
    votes: Counter[tuple[int, ...]] = Counter()
    for pixels, weight in ((rim, _RIM_VOTES), (inside, 1)):
        for color, count in Counter(map(tuple, pixels.tolist())).items():
            votes[color] += weight * count * 10_000 // len(pixels)
    return Color.from_rgb(votes.most_common(1)[0][0] if votes else median_color(picture))


def _surface(picture: Picture, raw: Picture, canvas: Picture, patch: Patch, scale: float, noise: float) -> Node | None:
    shape = _shape(patch, picture, scale, noise)
    is_cut = not (shape and shape.is_whole) and min(patch.mask.shape) > _SMALLEST_BAND * scale
    if not (shape or is_cut) or (fill := fit_fill(picture[patch.box.slices()], patch.mask, 1 + noise)) is None:
        return None
    is_new = _is_new(fill, patch, canvas, noise)
    if is_cut and is_new and isinstance(fill, Color):
        wider = across_strokes(patch, picture, canvas, scale, noise)
        if better := _shape(wider, picture, scale, noise):
            patch, shape = wider, better
    if shape is None:
        return None
    box = patch.box
    if noise:
        box = snap(raw, box, _FRAY)
    elif is_new and max(shape.radii) > _ROUND * min(box.width, box.height):
        box = with_soft_edges(picture, box)
    if min(box.width, box.height) < 3:
        return None
    is_large = box.area >= _LARGE_SHARE * picture[..., 0].size
    sharp_sides = sum(step >= _SHARP + noise for step in edge_steps(picture, box))
    if min(box.width, box.height) < _SMALLEST_CASTER * scale and _is_shade(raw, box, noise):
        return None
    if sharp_sides < (3 if noise and not is_large else 2) and not (is_large and shape.is_whole):
        return None
    node = Node(Kind.SURFACE, box, fill=fill, radius=find_radius(picture, box, shape.radii, noise))
    if shape.is_whole or is_new:
        node = _with_border(node, raw, min(shape.radii) > _PILL * box.height, scale, noise)
    is_card = shape.is_whole or is_new or (sharp_sides >= 3 and box.x > 0)
    if is_card and min(box.width, box.height) >= _SMALLEST_CASTER * scale:
        shadow = find_shadow(raw, canvas, node.box, scale, noise > 0)
        node = replace(node, shadows=(shadow,) if shadow else ())
    return node if is_new or node.border or node.shadows else None


def _is_shade(picture: Picture, box: Box, noise: float) -> bool:
    """Whether a strip fades out on one of its long sides, as the darkest part of a shadow does."""
    sides = profiles(picture, box, 3, 1)[int(box.height > box.width) :: 2]
    return any(len(side) > 3 and np.abs(np.diff(side, axis=0)).max() < _SHARP + 2 * noise for side in sides)


def _shape(patch: Patch, picture: Picture, scale: float, noise: float) -> BoxShape | None:
    box = patch.box
    sides_at_rim = [box.x, box.y, picture.shape[1] - box.right, picture.shape[0] - box.bottom].count(0)
    return box_shape(patch.mask, scale, noise, sides_at_rim)


def _is_new(fill: Color | Gradient, patch: Patch, canvas: Picture, noise: float) -> bool:
    height, width = patch.mask.shape
    step = max(1, min(height, width) // 60)
    drawn = np.broadcast_to(paint_fill(fill, width, height), (height, width, 3))[::step, ::step]
    change = np.abs(canvas[patch.box.slices()][::step, ::step].astype(np.int16) - drawn).max(axis=2)
    least = 1 + (3 * noise if min(height, width) <= _TINTED else noise)
    return bool((change[patch.mask[::step, ::step] > 0] > least).mean() > _NEW_SHARE)


def _with_border(node: Node, picture: Picture, is_pill: bool, scale: float, noise: float) -> Node:
    box = node.box
    border = find_border(picture, box, scale, noise, is_pill)
    if border is None:
        return with_dashes(node, picture, scale)
    top, right, bottom, left = border.widths
    box = Box.from_edges(box.x - left, box.y - top, box.right + right, box.bottom + bottom)
    if is_pill:
        box = to_pill_ends(picture, box, border.color)
    widths = map(min, (left, top, right, bottom), border.widths)
    a, b, c, d = (curve and width and curve + width for curve, width in zip(node.radius, widths, strict=True))
    return replace(node, box=box, border=border, radius=(a, b, c, d))
