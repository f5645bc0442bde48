"""Putting each control that was found in the place of the pieces that it was read as."""

from dataclasses import replace

from trueup.core.height_index import HeightIndex
from trueup.core.scene import Kind, Node, Picture
from trueup.vision.controls.knobs import find_sliders, find_switches
from trueup.vision.controls.ticks import find_ticks

PART = 0.6
"""A node with this share of its box on a control is a piece of it."""


def with_controls(root: Node, picture: Picture, scale: float) -> Node:
    nodes = [node for node in root.walk() if node is not root]
    knobs = [*find_switches(nodes, picture, scale), *find_sliders(nodes, picture, scale)]
    ticks = [one for one in find_ticks(nodes, picture, scale) if not any(_is_part(one, knob) for knob in knobs)]
    stated = HeightIndex(filter(_is_stated, nodes), lambda node: node.box)
    for control in (*knobs, *ticks):
        if not any(_is_part(node, control) for node in stated.near(control.box, 2)):
            root = _with(_without_parts(root, control), control)
    return root


def _is_stated(node: Node) -> bool:
    """Whether it has words or a link, and so is something else."""
    return bool(node.interactions or node.role in ("button", "link") or (node.text and node.text.content[2:]))


def _is_part(node: Node, control: Node) -> bool:
    return node.box.share_inside(control.box.grown(2)) >= PART


def _without_parts(node: Node, control: Node) -> Node:
    near = control.box.grown(2)
    children = (
        _without_parts(child, control) if child.children and child.box.intersection(near).area else child
        for child in node.children
        if not _is_part(child, control)
    )
    return replace(node, children=tuple(children))


def _with(node: Node, control: Node) -> Node:
    """It goes on top, in the innermost node that holds it."""
    for at, child in reversed(list(enumerate(node.children))):
        if child.kind is not Kind.TEXT and control.box.share_inside(child.box) > 0.99:
            return replace(node, children=(*node.children[:at], _with(child, control), *node.children[at + 1 :]))
    return replace(node, children=(*node.children, control))
