"""Joining the pieces of one icon, drawing or photo, and taking in the even patches that are parts of it."""

from collections.abc import Sequence

import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node
from trueup.vision.pictures.pieces import LARGEST_ICON

_USUAL_ICON = 40


def assemble(
    pieces: list[Node], surfaces: Sequence[Node], lines: Sequence[Box], scale: float
) -> tuple[list[Node], list[Node]]:
    """The artwork, and the surfaces that are no part of it. A surface that carries text never is."""
    carries = {
        id(s)
        for s in surfaces
        if any(s.box.y < line.center[1] < s.box.bottom and line.share_inside(s.box) > 0.6 for line in lines)
    }
    kept = list(surfaces)
    for _ in range(5):
        count = len(pieces) + len(kept)
        pieces = _joined(pieces, scale)
        for at, piece in enumerate(pieces):
            if piece.kind is Kind.SURFACE:
                continue
            has_text = any(line.share_inside(piece.box) > 0.9 for line in lines)
            parts = {id(s): s.box for s in kept if id(s) not in carries and _is_part(s, piece, has_text, scale)}
            if parts:
                kept = [surface for surface in kept if id(surface) not in parts]
                pieces[at] = Node(piece.kind, Box.around((piece.box, *parts.values())))
        if len(pieces) + len(kept) == count:
            break
    return pieces, kept


def _is_part(surface: Node, piece: Node, has_text: bool, scale: float) -> bool:
    own, box = surface.box, piece.box
    if (
        own.y > box.bottom + 4 * scale
        or own.bottom < box.y - 4 * scale
        or box.share_inside(own) == 1 > own.share_inside(box)
    ):
        return False
    both = Box.around((own, box))
    if max(both.width, both.height) <= _USUAL_ICON * scale:
        return own.grown(3 * scale).intersection(box).area > 0 and box.share_inside(own) < 0.8
    if has_text:
        return piece.kind is Kind.IMAGE and own.share_inside(box.grown(scale)) > 0.95 and own.area < 0.5 * box.area
    return own.share_inside(box.grown(6 * scale)) > 0.7 and both.area < 1.6 * box.area


def _belong(large: Node, small: Node, scale: float) -> bool:
    if large.kind is Kind.IMAGE:
        return small.box.share_inside(large.box.grown(2 * scale)) > (0.3 if small.kind is Kind.IMAGE else 0.6)
    both = Box.around((large.box, small.box))
    if max(both.width, both.height) <= LARGEST_ICON * scale:
        is_stack = large.kind is Kind.SURFACE and small.kind is Kind.SURFACE
        return large.box.grown((7 if is_stack else 3) * scale).intersection(small.box).area > 0
    if large.kind is Kind.SURFACE:
        return False
    # A line in a chart is cut wherever it crosses the grid.
    is_cut = small.kind is Kind.VECTOR and min(large.box.width, large.box.height) > _USUAL_ICON * scale
    return small.box.share_inside(large.box) > 0.6 or (
        is_cut and large.box.grown(6 * scale).intersection(small.box).area > 0
    )


def _joined(nodes: list[Node], scale: float) -> list[Node]:
    kept: list[Node] = []
    edges = np.zeros((len(nodes), 4))
    for node in sorted(nodes, key=lambda node: -node.box.area):
        reach, known = node.box.grown(8 * scale), edges[: len(kept)].T
        near = (known[0] < reach.right) & (known[1] < reach.bottom) & (known[2] > reach.x) & (known[3] > reach.y)
        at = next((int(at) for at in np.flatnonzero(near) if _belong(kept[at], node, scale)), len(kept))
        if at == len(kept):
            kept.append(node)
        else:
            kind = Kind.IMAGE if kept[at].kind is Kind.IMAGE else Kind.VECTOR
            kept[at] = Node(kind, Box.around((kept[at].box, node.box)))
        box = kept[at].box
        edges[at] = box.x, box.y, box.right, box.bottom
    return kept
