"""Frames whose layout a design file states. Their children are taken as they are, and not grouped again by gaps."""

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import bands, columns, is_even
from trueup.core.scene import AutoLayout

_SAME_EDGE = 1
"""Pixels by which rounding can part two edges that a file's layout makes equal."""
_SAME_WIDTH = 2
"""A design tool rounds a text's width up, and a stroke may reach a little outside its layer."""


def lift_absolute_children(frame: Block) -> None:
    """Make overlays of the pictures and shapes that a file takes out of its frame's flow."""
    flowing = [child for child in frame.children if _flows(child)]
    for child in list(frame.children) if flowing else ():
        if child.node and child.node.placement and not _flows(child) and not child.texts():
            frame.children.remove(child)
            frame.overlays.append(child)
            if child.layer < min(other.layer for other in flowing):
                child.role = "backdrop"


def stated_lines(layout: AutoLayout, children: list[Block]) -> list[list[Block]] | None:
    """The children line by line, or None if they do not lie side by side and one under another as the file says."""
    if not all(map(_flows, children)):
        return None
    lines = [children] if layout.direction == "row" and not layout.wrap else bands(children)
    cells = [columns(line) for line in lines]
    if any(len(cell) > 1 for line in cells for cell in line):
        return None
    return [[cell[0] for cell in line] for line in cells]


def is_grid(lines: list[list[Block]]) -> bool:
    """Whether the lines share their columns, and only the last one is short."""
    first = lines[0]
    full = len(first) > 1 and all(len(line) == len(first) for line in lines[:-1]) and len(lines[-1]) <= len(first)
    return (
        full
        and len(lines) > 1
        and len({cell.box.y for cell in first}) == 1
        and all(
            is_even([cell.box.x, above.box.x], _SAME_EDGE) and is_even([cell.box.right, above.box.right], _SAME_EDGE)
            for line in lines
            for cell, above in zip(line, first, strict=False)
        )
    )


def is_wrapped_row(layout: AutoLayout, lines: list[list[Block]]) -> bool:
    """Whether CSS would break the row at the same places: what shows of each child is as wide as its layer."""
    cells = [cell for line in lines for cell in line]
    layers = [cell.node.placement.box for cell in cells if cell.node and cell.node.placement]
    filled = all(abs(cell.box.width - layer.width) <= _SAME_WIDTH for cell, layer in zip(cells, layers, strict=True))
    return layout.direction == "row" and layout.wrap and len(lines) > 1 and filled


def _flows(block: Block) -> bool:
    return bool(block.node and block.node.placement and block.node.placement.flows)
