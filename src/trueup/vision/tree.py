"""Loose nodes as a tree."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from trueup.core.height_index import HeightIndex
from trueup.core.scene import Kind, Node

_HELD, _TEXT_HELD = 0.97, 0.9  # of a node lies in its parent; a line's box may reach past a tight button


def nest(root: Node, nodes: Sequence[Node]) -> Node:
    """Each node goes into the smallest surface or image that holds it."""
    ordered = sorted(nodes, key=lambda node: (node.kind is Kind.TEXT, -node.box.area))
    left, top, right, bottom = (
        np.array([(n.box.x, n.box.y, n.box.right, n.box.bottom) for n in ordered], float).reshape(-1, 4).T
    )
    can_hold = np.array([node.kind in (Kind.SURFACE, Kind.IMAGE) and not node.role for node in ordered], bool)
    children: dict[int, list[Node]] = {at: [] for at in range(-1, len(ordered))}
    for at in reversed(range(len(ordered))):
        node = replace(ordered[at], children=_in_order(children[at]))
        box = node.box
        across = (np.minimum(right[:at], box.right) - np.maximum(left[:at], box.x)).clip(0)
        down = (np.minimum(bottom[:at], box.bottom) - np.maximum(top[:at], box.y)).clip(0)
        holders = np.flatnonzero(can_hold[:at] & (across * down >= (_TEXT_HELD if node.text else _HELD) * box.area))
        children[int(holders[-1]) if len(holders) else -1].append(node)
    return replace(root, children=_in_order(children[-1]))


def _in_order(siblings: list[Node]) -> tuple[Node, ...]:
    """From the top down, except that a node comes after any larger one that it overlaps."""
    ordered: list[Node] = []
    keys: list[tuple[float, float]] = []
    shapes = HeightIndex[int]((), lambda at: ordered[at].box)
    for node in reversed(siblings):
        under = (keys[at] for at in shapes.near(node.box) if ordered[at].box.intersection(node.box).area)
        keys.append(max([(node.box.y, node.box.x), *under]))
        ordered.append(node)
        if node.kind is not Kind.TEXT:
            shapes.add(len(ordered) - 1)
    return tuple(ordered[at] for at in sorted(range(len(ordered)), key=keys.__getitem__))
