"""Switches and sliders: a knob in a track, or on one."""

from collections.abc import Sequence

import numpy as np

from trueup.core.geometry import Box
from trueup.core.height_index import index_boxes
from trueup.core.scene import Gradient, Kind, Node, Picture
from trueup.vision.controls.patches import FAINTEST, apart, color_of, distance, ground_of, patch_of, whole

SWITCH_HEIGHTS, SWITCH_SHAPES = (14, 40), (1.45, 2.5)
"""CSS px, and width over height."""
KNOB_NOISE = 24
"""A knob and the track beside it are each this plain. A logo or a flag of the same shape is not."""
KNOB_MATCH = 0.85
"""The share of a switch's pixels that a disc in a pill must explain."""
OTHER_END = 48
"""A track whose ends differ by more is a gradient, and not merely shaded by its knob."""
SHORTEST_SLIDER = 80
THICKEST_TRACK = 12
THUMB_SIDES = (12, 48)


def find_switches(nodes: Sequence[Node], picture: Picture, scale: float) -> list[Node]:
    found: list[Node] = []
    sized = [(whole(node.box), node) for node in nodes]
    low = [box for box, node in sized if SWITCH_HEIGHTS[0] <= box.height <= SWITCH_HEIGHTS[1] and not _has_text(node)]
    # A track that is a gradient is read as two pieces: the knob with its rim, and the rest.
    halves = [box for box in low if box.width < SWITCH_SHAPES[0] * box.height]
    others = index_boxes(halves)
    pairs = [Box.around((a, b)) for a in halves for b in others.near(a) if _are_joined(a, b)]
    for box in (*low, *pairs):
        shaped = SWITCH_SHAPES[0] <= box.width / box.height <= SWITCH_SHAPES[1]
        if shaped and not any(box.iou(one.box) > 0.5 for one in found):
            patch = patch_of(picture, scale, box)
            found += [switch] if patch is not None and (switch := _switch(box, patch)) else []
    return found


def _has_text(node: Node) -> bool:
    return any(one.text for one in node.walk())


def _are_joined(left: Box, right: Box) -> bool:
    return left.x < right.x <= left.right + 1 and max(abs(left.y - right.y), abs(left.bottom - right.bottom)) <= 1


def _switch(box: Box, patch: Picture) -> Node | None:
    half = box.height / 2
    ys, xs = np.indices(patch.shape[:2]) + 0.5
    ends = [np.hypot(xs - x, ys - half) for x in (half, box.width - half)]
    pill = np.hypot(xs - xs.clip(half, box.width - half), ys - half) < half - 1
    if any(np.ptp(patch[end < half / 3], axis=0).max() > KNOB_NOISE for end in ends):
        return None
    colors = [color_of(patch[end < half / 3]) for end in ends]
    if apart(*colors) <= FAINTEST:
        return None
    for on in (False, True):
        knob, track, reach = colors[on], colors[not on], ends[on]
        is_knob = pill & (distance(patch, knob) < distance(patch, track))
        radius = float(np.sqrt(is_knob.sum() / np.pi))
        disc = pill & (reach < radius)
        is_disc = (is_knob & disc).sum() / max(1, (is_knob | disc).sum()) > 0.7 and 0.5 * half < radius < half
        explained = np.where(disc, distance(patch, knob), distance(patch, track))[pill] < apart(knob, track) / 2
        is_rounded = distance(patch[0, 0 if on else -1], track) > FAINTEST / 2
        if is_disc and is_rounded and explained.mean() > KNOB_MATCH:
            side = box.height - 2 * max(1, round(half - radius))
            inset = (box.height - side) / 2
            place = Box(box.right - inset - side if on else box.x + inset, box.y + inset, side, side)
            dot = Node(Kind.SURFACE, place, fill=knob, radius=(side / 2,) * 4)
            rim = patch[pill & (reach > radius + 1) & (xs > box.width - half if on else xs < half)]
            far = color_of(rim) if len(rim) else track
            stops = ((0.0, track), (1.0, far)) if on else ((0.0, far), (1.0, track))
            fill = Gradient(stops, 90) if min(apart(far, track), apart(far, knob)) > OTHER_END else track
            return Node(Kind.SURFACE, box, (dot,), role="switch", fill=fill, radius=(half,) * 4, checked=on)
    return None


def find_sliders(nodes: Sequence[Node], picture: Picture, scale: float) -> list[Node]:
    """The reader may give a slider as one drawing, or as its thumb and the two parts of its track."""
    flat = [node.box for node in nodes if not node.text and node.box.height <= THUMB_SIDES[1]]
    found: list[Node] = []
    for box in (box for box in flat if box.width > SHORTEST_SLIDER / 2 and box.width > 4 * box.height):
        level = [other for other in flat if abs(other.center[1] - box.center[1]) <= 3]
        for _ in ("its thumb", "the rest of its track"):
            box = Box.around([box, *(other for other in level if other.intersection(box.grown(4)).area)])
        box = whole(box)
        if box.width >= SHORTEST_SLIDER and box.height >= THUMB_SIDES[0] and all(box.iou(f.box) < 0.5 for f in found):
            patch = patch_of(picture, scale, box.grown(2))
            found += [slider] if patch is not None and (slider := _slider(box, patch)) else []
    return found


def _slider(box: Box, patch: Picture) -> Node | None:
    """Its ink is thin all along but for one round bump, and it has another colour on each side of that."""
    ink = distance(patch, ground_of(patch))[:, 2:-2] > FAINTEST / 2
    heights = np.where(ink.any(axis=0), len(ink) - ink[::-1].argmax(axis=0) - ink.argmax(axis=0), 0)
    track = float(np.median(heights))
    bump = np.flatnonzero(heights > track + 3)
    if not 2 <= track <= THICKEST_TRACK or not bump.size or (heights > 0).mean() < 0.95:
        return None
    width, middle = np.ptp(bump) + 1, (bump[0] + bump[-1] + 1) / 2
    is_round = 0.6 <= width / heights.max() <= 1.4 and heights.max() >= THUMB_SIDES[0]
    line = patch[len(patch) // 2, 2:-2]
    before, after = line[: bump[0]], line[bump[-1] + 1 :]
    if not is_round or min(len(before), len(after)) < 4 or apart(color_of(before), color_of(after)) < FAINTEST:
        return None
    value = round(float((middle - width / 2) / (box.width - width)), 2)
    return Node(Kind.SURFACE, box, role="slider", fill=color_of(before), value=value)
