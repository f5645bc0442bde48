"""Finding the design's surfaces, images and icons in the page."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node
from trueup.metrics.fidelity.appearance import agreement, differs_by_noise
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.edges import find_box
from trueup.metrics.fidelity.parts import Offset, Shape
from trueup.metrics.fidelity.pictures import ICON, Sighted, differing_share, is_plain, is_same_picture
from trueup.metrics.fidelity.shape_faults import charge_look, charge_tint, missing
from trueup.metrics.fidelity.sheet import Side

_LEAST_OVERLAP = 0.3
_SAME_SIZE = 2.5
_SAME_BOX = 0.7
"""The overlap at which a shape that was read from the design is one that the page's has confirmed."""
_PART_OF_PICTURE = 0.2
"""A shape that differs from a confirmed picture in less than this share is a part of it."""
_FRINGE = 9
"""Pixels either side of an edge in which JPEG leaves slivers that are read as shapes: one of its blocks."""


@dataclass(frozen=True)
class Found:
    """A shape of the design, and where the page has it."""

    shape: Shape
    box: Box
    node: Node | None
    is_confirmed: bool = False

    @property
    def is_judged(self) -> bool:
        """Whether its colours are settled, so that what is left in its pixels is not charged again."""
        is_recoloured = any(fault.check == "background" and share > 0.1 for fault, share in self.shape.losses)
        return self.is_confirmed or self.node is None or is_recoloured


def pair_shapes(design: Side, page: Side, drift: Drift, pictures: Sequence[Sighted]) -> list[Found]:
    """The page's shapes that the design's pixels confirm go first. The rest are paired by their overlap."""
    sighted = [*pictures, *(() if design.exact else _find_surfaces(design, page, drift.reversed(), pictures))]
    read = list(design.shapes)
    edges = np.array([(one.box.x, one.box.y, one.box.right, one.box.bottom) for one in read]).reshape(-1, 4)
    for one in sighted:
        one.shape.partner = Shape(box=one.box, weight=0, node=one.shape.node, inner=[], partner=one.shape)
    unconfirmed = [shape.box for shape in page.shapes if shape.partner is None]
    found = []
    for one in sorted(sighted, key=lambda one: one.box.area):
        area = one.box.grown(_FRINGE + 1)
        touches = (edges[:, :2] < (area.right, area.bottom)) & (edges[:, 2:] > (area.x, area.y))
        near = [read[at] for at in np.flatnonzero(touches.all(axis=1)) if read[at].weight]
        found.append(_adopt(one, near, unconfirmed, design, page))
    for shape in read if pictures and not design.exact else ():
        # The reader took several pictures for one. If another of them is lost, the pixels that are left will show it.
        held = sum(one.box.intersection(shape.box).area for one in pictures if one.box.area < shape.box.area)
        if shape.node.kind is not Kind.SURFACE and held > 0.5 * shape.box.area > ICON**2:
            shape.weight = 0
    shapes = [shape for shape in read if shape.weight]
    _pair(shapes, page, drift)
    return found + [one for shape in shapes if (one := _judge(shape, design, page, drift))]


def _find_surfaces(design: Side, page: Side, drift: Drift, pictures: Sequence[Sighted]) -> Iterator[Sighted]:
    """Boxes go by their edges, as do plain pictures, which have nothing else to be found by."""
    claimed, confirmed = {_cell(one.box) for one in pictures}, {one.shape for one in pictures}
    for shape in page.shapes:
        if shape not in confirmed and (shape.node.kind is Kind.SURFACE or is_plain(shape.box, page, 0.98)):
            boxes = (_find_surface(shape.box, offset, design, page) for offset in drift.near(shape.box, 2))
            box = next((box for box in boxes if box and _cell(box) not in claimed), None)
            if box and (shape.node.kind is Kind.SURFACE or is_same_picture(design, box, page, shape.box)):
                claimed.add(_cell(box))
                yield Sighted(shape, box)


def _find_surface(box: Box, offset: Offset, design: Side, page: Side) -> Box | None:
    # A badge is too small and round to have edges.
    if box.area < ICON**2 and differs_by_noise(box.grown(2), offset, page, design):
        return box.moved(*offset)
    return find_box(box, offset, design, page)


def _cell(box: Box) -> tuple[int, ...]:
    return tuple(round(value / 2) for value in box)


def _adopt(one: Sighted, read: Sequence[Shape], unconfirmed: Sequence[Box], design: Side, page: Side) -> Found:
    """What the design shows of the page is one shape of it, however the design's reader cut that up."""
    theirs, ours = one.shape, one.shape.partner
    assert ours
    is_surface = theirs.node.kind is Kind.SURFACE
    if not is_surface and min(one.box.width, one.box.height) > ICON:
        # A photo may be cropped otherwise, so its frame is found apart from its content.
        offset = round(one.box.center[0] - theirs.box.center[0]), round(one.box.center[1] - theirs.box.center[1])
        frame = find_box(theirs.box, offset, design, page)
        ours.box = frame if frame and frame.iou(one.box) > 0.8 else one.box
    if not is_surface:
        ours.box = _uncut(ours.box, theirs.box, design, page)
    ours.weight = theirs.weight * math.sqrt(ours.box.area / theirs.box.area)
    ours.inner = [one.to_design(box) for box in theirs.inner]
    for shape in read:
        if shape.box.grown(2).iou(ours.box.grown(2)) > _SAME_BOX and not (
            design.exact and _is_frame(shape, unconfirmed, one)
        ):
            ours.node = shape.node if shape.node.kind is theirs.node.kind else ours.node
            shape.weight = 0
        elif (not design.exact and _is_fringe(shape.box, ours.box)) or _is_part(shape, one, unconfirmed, design, page):
            shape.weight = 0
    design.shapes.append(ours)
    if not is_surface:
        charge_tint(ours, theirs, design, page)
        return Found(ours, theirs.box, theirs.node, is_confirmed=not theirs.inner)
    is_same_size = max(abs(theirs.box.width - ours.box.width), abs(theirs.box.height - ours.box.height)) < 1.5
    offset = round(theirs.box.x - ours.box.x), round(theirs.box.y - ours.box.y)
    seen = agreement(ours, design, page, [offset]) if is_same_size else None
    is_exact = seen is not None and (seen.body, seen.rim) == (1, 1)
    if not (is_exact or (is_same_size and differs_by_noise(ours.box.grown(2), offset, design, page))):
        charge_look(ours, theirs, design, page, seen)
    return Found(ours, theirs.box, theirs.node)


def _uncut(box: Box, other: Box, design: Side, page: Side) -> Box:
    """A picture that runs off the page's side runs off the design's too, if it reaches that far."""
    left = 0 if other.x < 1 and box.x < 0.2 * box.width else box.x
    is_cut = other.right > page.box.right - 1 and design.box.right - box.right < 0.2 * box.width
    return Box.from_edges(left, box.y, design.box.right if is_cut else box.right, box.bottom)


def _is_frame(shape: Shape, unconfirmed: Sequence[Box], one: Sighted) -> bool:
    """Whether the page has a shape of its own for this one, on or behind the confirmed one."""
    there = one.to_page(shape.box)
    return any(other.iou(there) > _SAME_BOX for other in unconfirmed)


def _is_fringe(box: Box, outer: Box) -> bool:
    is_sliver = min(box.width, box.height) <= _FRINGE and max(box.width, box.height) > 3 * min(box.width, box.height)
    is_on_edge = box.share_inside(outer.grown(_FRINGE)) > 0.9 and box.share_inside(outer.grown(-_FRINGE)) < 0.1
    return is_on_edge and (is_sliver or box.area < _FRINGE**2)


def _is_part(shape: Shape, one: Sighted, unconfirmed: Sequence[Box], design: Side, page: Side) -> bool:
    whole = one.shape.partner.box if one.shape.partner else one.box
    if one.shape.node.kind is Kind.SURFACE or shape.box.share_inside(whole.grown(4)) < 0.8:
        return False
    if _is_frame(shape, unconfirmed, one):
        return False
    is_sliver = not design.exact and min(shape.box.width, shape.box.height) <= _FRINGE / 2
    if is_sliver or shape.box.share_inside(one.box.grown(4)) < 0.8:
        return True
    # The picture is placed to a pixel or two, which is all that a thin part of it has.
    box = shape.box.grown(3 if min(shape.box.width, shape.box.height) < 12 or shape.box.area > ICON**2 else 0)
    return differing_share(design, box, page, one.to_page(box), slack=3) < _PART_OF_PICTURE


def _pair(shapes: Sequence[Shape], page: Side, drift: Drift) -> None:
    if not page.shapes:
        return
    x, y, width, height = np.array([shape.box for shape in page.shapes]).T
    options, taken = [], [shape.partner is not None for shape in page.shapes]
    for at, shape in enumerate(shapes):
        box, overlap = shape.box, np.zeros(len(x))
        slack = max(2.0, 12 - min(box.width, box.height) / 2)  # Thin and small things miss each other easily.
        for rank, (dx, dy) in enumerate(drift.near(box)):
            across = np.minimum(box.right + dx, x + width) - np.maximum(box.x + dx, x) + 2 * slack
            down = np.minimum(box.bottom + dy, y + height) - np.maximum(box.y + dy, y) + 2 * slack
            common = across.clip(0) * down.clip(0)
            either = box.grown(slack).area + (width + 2 * slack) * (height + 2 * slack) - common
            overlap = np.maximum(overlap, common / either - 0.001 * rank)
        # One of the very same size may be the same thing moved, even with no overlap.
        is_twin = (np.abs(width - box.width) < _SAME_SIZE) & (np.abs(height - box.height) < _SAME_SIZE)
        distance = np.hypot(x - box.x, (y - box.y) * 3)
        overlap = np.where(is_twin & (box.area > 400), np.maximum(overlap + 0.1, 0.45 - distance / 8000), overlap)
        overlap[taken] = 0
        for to in np.argsort(-overlap, kind="stable")[:4]:
            if overlap[to] > _LEAST_OVERLAP and _holds_its_words(shape, page.shapes[to], page):
                options.append((-overlap[to] - 0.05 * (page.shapes[to].node.kind is shape.node.kind), at, int(to)))
    for _, at, to in sorted(options):
        ours, theirs = shapes[at], page.shapes[to]
        if ours.partner is None and theirs.partner is None:
            ours.partner, theirs.partner = theirs, ours
    if any(shape.partner is None for shape in page.shapes):
        for shape in [shape for shape in shapes if shape.partner is None]:
            _pair_row(shape, shapes, page, drift)


def _pair_row(lost: Shape, shapes: Sequence[Shape], page: Side, drift: Drift) -> None:
    """A centred row of like things closes up from both ends when one is lost. They are then paired in their order."""

    def is_like(box: Box, other: Box) -> bool:
        return max(abs(a - b) for a, b in zip(box[1:], other[1:], strict=True)) < _SAME_SIZE

    ours = sorted((one for one in shapes if is_like(one.box, lost.box)), key=lambda one: one.box.x)
    if len(ours) < 3:
        return
    there = lost.box.moved(*drift.at(lost.box))
    theirs = [one for one in page.shapes if is_like(one.box, there) and one.partner in (None, *ours)]
    if len(theirs) == len(ours) - 1 and all(one.partner in (None, *theirs) for one in ours):
        theirs.sort(key=lambda one: one.box.x)
        rows = (list(zip(ours[:at] + ours[at + 1 :], theirs, strict=True)) for at in range(len(ours)))
        for one in ours:
            one.partner = None
        for first, second in min(rows, key=lambda row: sum((a.box.x - b.box.x) ** 2 for a, b in row)):
            first.partner, second.partner = second, first


def _holds_its_words(ours: Shape, theirs: Shape, page: Side) -> bool:
    """A card that has closed up over a lost picture is not that picture."""
    words = [
        t.partner.box
        for t in page.tokens
        if t.partner and theirs.box.y <= t.box.y < theirs.box.bottom
        if t.box.share_inside(theirs.box) > 0.9
    ]
    return not words or any(word.share_inside(ours.box) > 0.5 for word in words)


def _judge(shape: Shape, design: Side, page: Side, drift: Drift) -> Found | None:
    box, partner = shape.box, shape.partner
    offsets: list[Offset] = drift.near(box)
    same_size = False
    if partner:
        same_size = max(abs(partner.box.width - box.width), abs(partner.box.height - box.height)) < _SAME_SIZE
        corner = (round(partner.box.x - box.x), round(partner.box.y - box.y))
        # A box read from a picture may be a pixel off, so an offset of the text nearby goes first.
        close = [offset for offset in offsets if max(abs(offset[0] - corner[0]), abs(offset[1] - corner[1])) <= 2]
        offsets = [*close, corner, *(() if same_size else offsets)]
    seen = agreement(shape, design, page, offsets)
    # A plain bar also fits inside a taller one, but not where its words went.
    has_slid = design.exact and math.dist(seen.offset, drift.at(box)) > _SAME_SIZE
    if partner and (same_size or has_slid or not seen.is_whole):
        if (seen.body, seen.rim) != (1, 1) or design.exact or partner.node.kind is not Kind.SURFACE:
            charge_look(shape, partner, design, page, seen if same_size else None)
        return Found(shape, box.moved(*seen.offset) if same_size else partner.box, partner.node)
    if partner:  # The pixels are the same, so the two boxes only cut them up differently.
        partner.partner = shape.partner = None
    there = box.moved(*seen.offset)
    if not seen.is_whole:
        shape.lose(missing(shape, there, seen, design, page), 1 - seen.share)
    return Found(shape, there, None) if seen.share > 0.4 else None
