"""Tables that a design file states cell by cell. They are taken as they are, with the rules on them as borders."""

from collections.abc import Sequence
from itertools import pairwise

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.rows_and_columns import arrange
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Kind, Node, Scene

_NEAR = 5
"""A rule this near to a cell's edge lies on it."""


def adopt_file_tables(root: Block, scene: Scene) -> None:
    stated = [node for node in scene.root.walk() if node.role == "table" and node.kind is Kind.GROUP]
    stated = [node for node in stated if node.children and all(row.role == "row" for row in node.children)]
    for block, parent in root.parents().items():
        source = next((node for node in stated if node.box.iou(block.box) > 0.9), None)
        if source and block.node and block.node.role == "table":
            paint = [one for one in parent.children if one.is_surface and one.is_leaf and _lies_on(one, block.box)]
            table = _table(source, block.children, [one.node for one in paint if one.node])
            parent.children = [table if one is block else one for one in parent.children if one not in paint]


def _lies_on(paint: Block, table: Box) -> bool:
    reach = table.grown(_NEAR)
    return paint.box.share_inside(reach) > 0.95 and bool(paint.node and isinstance(paint.node.fill, Color))


def _table(source: Node, content: Sequence[Block], paint: Sequence[Node]) -> Block:
    level = [node for node in paint if node.box.height <= _NEAR]
    upright = [node for node in paint if node.box.width <= _NEAR]
    fills = [node for node in paint if min(node.box.width, node.box.height) > _NEAR]
    columns = sorted({cell.box.x for row in source.children for cell in row.children} | {source.box.right})
    xs = {x: _snapped(x, [node.box.x for node in upright]) for x in columns}
    edges = (*(row.box.y for row in source.children), source.box.bottom)
    ys = [_snapped(y, [node.box.y for node in level]) for y in edges]
    ys[-1] += max((round(node.box.height) for node in level if round(node.box.y) == ys[-1]), default=0)
    rows = []
    for row, (top, bottom) in zip(source.children, pairwise(ys), strict=True):
        cells = []
        for cell, end in zip(row.children, (*(one.box.x for one in row.children[1:]), columns[-1]), strict=True):
            box = Box.from_edges(xs[cell.box.x], top, xs[end], bottom)
            fill = next((node.fill for node in reversed(fills) if box.share_inside(node.box) > 0.6), None)
            border = _border(box, level, upright, end == columns[-1], bottom == ys[-1])
            block = Block(box, Node(Kind.SURFACE, box, fill=fill, border=border))
            block.role = "column-head" if cell.role == "columnheader" else "cell"
            block.children = [one for one in content if one.box.share_inside(cell.box) > 0.5]
            if (span := columns.index(end) - columns.index(cell.box.x)) > 1:
                block.attributes["colspan"] = str(span)
            for paragraph in block.paragraphs():
                # Print sets rows so close that a usual line would push them apart.
                if len(paragraph.rows) == 1 and box.height < 1.6 * paragraph.style.size:
                    paragraph.line_height = round(0.8 * paragraph.style.size)
            arrange(block)
            cells.append(block)
        rows.append(Block.group(cells, "row"))
    return Block.group(rows, "table", "table")


def _snapped(at: float, drawn: Sequence[float]) -> int:
    return round(min((edge for edge in drawn if abs(edge - at) <= _NEAR), key=lambda edge: abs(edge - at), default=at))


def _border(
    cell: Box, level: Sequence[Node], upright: Sequence[Node], last_column: bool, last_row: bool
) -> Border | None:
    """Each cell draws the lines above it and to its left; those on the table's far edges draw them too."""
    x, y = cell.center
    across = {round(node.box.y): node for node in level if node.box.x <= x <= node.box.right}
    down = {round(node.box.x): node for node in upright if node.box.y <= y <= node.box.bottom}
    sides = (
        across.get(round(cell.y)),
        down.get(round(cell.right)) if last_column else None,
        next((n for n in across.values() if last_row and round(n.box.bottom) == cell.bottom), None),
        down.get(round(cell.x)),
    )
    top, right, bottom, left = (min(side.box.width, side.box.height) if side else 0 for side in sides)
    colors = (side.fill for side in sides if side and isinstance(side.fill, Color))
    return next((Border(color, (top, right, bottom, left)) for color in colors), None)
