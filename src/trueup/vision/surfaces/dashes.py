"""A dashed or dotted border, whose gaps hide it from a search for a line of one colour. In picture pixels."""

from dataclasses import replace

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Node, Picture
from trueup.vision.ink import Array, median_color, stretches

_REACH = 4  # CSS px on either side of the fill's edge
_SMALLEST = 40  # CSS px
_CONTRAST = 30  # levels from both the fill and the ground
_INKED = (0.25, 0.8)  # of a side's length
_FEWEST = 6  # dashes along the top
_UNEVEN = 0.25  # of their pitch, by which four in five of the dashes may be off it
_DOT = 1.8  # thicknesses: a shorter dash is a dot


def with_dashes(node: Node, picture: Picture, scale: float) -> Node:
    """The surface with its border, if all four sides show evenly spaced dashes."""
    reach = round(_REACH * scale)
    around = node.box.grown(reach)
    if min(node.box.width, node.box.height) < _SMALLEST * scale or min(around.x, around.y) < 0:
        return node
    area, corner = picture[around.slices()], reach + int(min(max(node.radius), min(node.box[2:]) / 4))
    found = []
    for turn in range(4):  # The top, right, bottom and left, each from the outside in.
        side = _dashes(np.rot90(area, turn)[: 2 * reach + 1, corner:-corner], _FEWEST if turn == 0 else 2)
        if side is None:
            return node
        found.append(side)
    top, right, bottom, left = (reach - first for first, *_ in found)
    box = Box.from_edges(node.box.x - left, node.box.y - top, node.box.right + right, node.box.bottom + bottom)
    _, width, length, color = found[0]
    border = Border(Color.from_rgb(color), (width,) * 4, "dotted" if length < _DOT * width else "dashed")
    return replace(node, box=box, border=border)


def _dashes(strip: Array, fewest: int) -> tuple[int, int, float, Array] | None:
    """The first row that they cover, their thickness, their length and their colour."""
    off = [np.abs(strip - median_color(strip[row])).max(axis=2) for row in (0, -1)]
    strength = np.minimum(*off)
    inked = strength > max(_CONTRAST, strength.max() / 2)
    rows = np.flatnonzero(inked.mean(axis=1) > _INKED[0])
    if not len(rows) or rows[0] == 0 or rows[-1] == len(strip) - 1 or inked[rows].mean() > _INKED[1]:
        return None
    runs = stretches(inked[rows].any(axis=0))
    pitches = np.diff(runs[:, 1])
    if len(runs) < fewest or (np.abs(pitches / np.median(pitches) - 1) > _UNEVEN).mean() > 0.2 + 1 / len(pitches):
        return None
    return int(rows[0]), len(rows), float(np.median(np.diff(runs))), median_color(strip[inked])
