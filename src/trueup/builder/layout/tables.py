"""Finding real tables: text in rows and columns, with rules, stripes or figures to tell it from a grid of links."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import LIST_MISSES, LIST_TAIL, bands, by_height, columns, extent, widened
from trueup.builder.layout.table_head import FIGURE, with_head_icons, with_last_icon, without_toolbar
from trueup.builder.layout.table_rows import even_rows
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.height_index import HeightIndex
from trueup.core.scene import Border, Kind, Node

_TALLEST_ROW = 180
_CARD_GAP = 8
"""The cells of a table lie nearer to one another."""
_SMALLEST_PAINT = 40
"""A narrower surface is an icon or a part of one."""


@dataclass(frozen=True)
class _Stroke:
    box: Box
    color: Color


def with_tables(items: list[Block], arrange: Callable[[Block], None]) -> list[Block]:
    """The same items, with those that make up a table replaced by it."""
    if len(items) == 1 and items[0].node and items[0].node.kind is Kind.GROUP and items[0].node.role == "table":
        content = [atom for child in items[0].children for atom in _content(child)]
        rows = bands(content)
        made = _table(rows, items[0].children, arrange) if len(rows) > 1 and len(columns(content, 4)) > 1 else None
        return [made[0]] if made and len(made[1]) == len(items[0].children) else items
    if len(items) < 3:
        return items
    for found in even_rows(_atoms(items)):
        run = with_last_icon(without_toolbar(found), _atoms(items))
        if all(run) and _is_tabular(run, items) and (made := _table(run, items, arrange)):
            items = [*(item for item in items if item not in made[1]), made[0]]
    rows, start, misses = bands(_atoms(items)), 0, 0
    while start < len(rows) - 2:
        run = _aligned_run(rows[start:])
        run = run if without_toolbar(run) == run else []
        made = _table(run, items, arrange) if len(run) >= 3 and _is_tabular(run, items) else None
        if made:
            items = [*(item for item in items if item not in made[1]), made[0]]
        misses = misses + 1 if not made and len(run) > LIST_TAIL else 0
        start += len(run) if made else len(run) - LIST_TAIL if misses >= LIST_MISSES else 1
    return items


def _atoms(items: list[Block]) -> list[Block]:
    """Boxes of several lines that stand side by side and apart are cards, even right under a table."""
    boxes = [item for item in items if _is_ruling(item) and len(bands(item.texts())) > 1]
    level, around = by_height(boxes), by_height(items if boxes else ())

    def is_apart(one: Block) -> bool:
        reach = one.box.grown(_CARD_GAP)
        return not any(other is not one and other.box.intersection(reach).area for other in around.near(reach))

    cards = {
        one
        for one in boxes
        if any(other is not one and abs(other.box.y - one.box.y) <= 2 for other in level.near(one.box, 2))
        and is_apart(one)
    }
    return [atom for item in items for atom in ([item] if item in cards else _content(item))]


def _is_ruling(block: Block) -> bool:
    """Whether it may be the paint of a row or a cell, and not a thing in one."""
    node = block.node
    if block.is_rule:
        return block.is_surface and (block.box.width > _SMALLEST_PAINT or block.box.height > block.box.width)
    if node is None or not block.is_surface or node.shadows or node.role not in ("", "row", "cell", "columnheader"):
        return False
    is_framed = node.border and min(max(node.radius[:2]), max(node.radius[2:])) > 2
    if max(node.radius) > 2 and (is_framed or len(block.texts()) < 3 or len(bands(block.texts())) > 1):
        return False  # Round corners make it a thing of its own, unless it is a row's highlight, or the first or last.
    return 14 < block.box.height <= _TALLEST_ROW and (block.box.width > _SMALLEST_PAINT or bool(block.texts()))


def _content(block: Block) -> Iterator[Block]:
    if _is_ruling(block):
        for child in block.children:
            yield from _content(child)
    else:
        yield block


def _rulings(block: Block) -> Iterator[Node]:
    if block.node and _is_ruling(block):
        yield block.node
        for child in block.children:
            yield from _rulings(child)


def _aligned_run(rows: list[list[Block]]) -> list[list[Block]]:
    """The rows from the first on that keep to the same columns."""
    run: list[list[Block]] = []
    strips: list[Block] = []
    most = 0
    for row in rows:
        if any(len(item.texts()) > 1 or item.role for item in row):
            break
        count, box = len(columns(row, 10)), extent(row)
        strips = widened(strips, row, 6)
        shared = len(strips)
        if count < 2 or box.height > _TALLEST_ROW or shared < max(2, 0.7 * max(most, count)) or count < 0.5 * shared:
            break
        if run and (box.y - extent(run[-1]).bottom > 100 or shared < 0.75 * min(most, count)):
            break
        run.append(row)
        most = max(most, count)
    return run


def _is_tabular(rows: list[list[Block]], items: list[Block]) -> bool:
    content = [item for row in rows for item in row]
    worded = [column for column in columns(content, 6) if sum(len(item.text) > 1 for item in column) >= len(rows) / 2]
    if len(worded) < 2 or sum(bool(item.paragraph) for item in content) < len(content) / 3:
        return False
    area, painted = extent(content), [node for item in items for node in _rulings(item)]
    if _are_cards(
        [
            node.box
            for node in painted
            if node.box.height > 14 and 24 < node.box.width < area.width / 2 and node.box.intersection(area).area
        ]
    ):
        return False
    edges = sorted(y for node in painted for y in (node.box.y, node.box.bottom) if node.box.intersection(area).area)
    parted = sum(bisect_left(edges, a.bottom) < bisect_right(edges, b.y) for a, b in pairwise(map(extent, rows)))
    ruled = parted >= (len(rows) - 1) / 2
    figures = any(sum(bool(FIGURE.fullmatch(item.text)) for item in column) >= 0.6 * len(rows) for column in worded)
    return (ruled and (len(worded) > 2 or (figures and len(rows) > 3))) or (
        figures and len(worded) > 2 and len(rows) > 3
    )


def _are_cards(boxes: list[Box]) -> bool:
    """Cells touch their neighbours, and cards do not."""
    apart = [
        box
        for box in boxes[:60]
        if not any(other is not box and other.intersection(box.grown(3)).area for other in boxes)
    ]
    return len(apart) >= 6 and len(apart) > len(boxes[:60]) / 2 and max(box.height for box in apart) > 40


def _between_rules(parts: list[list[Block]], drawn: list[float]) -> list[list[Block]]:
    """Where most columns have a line between them, a gap without one lies within a cell."""
    ruled = [any(extent(a).right <= x <= extent(b).x for x in drawn) for a, b in pairwise(parts)]
    joined = [parts[0]]
    for is_ruled, part in zip(ruled, parts[1:], strict=True):
        if is_ruled or sum(ruled) < max(2, len(ruled) / 2):
            joined.append(part)
        else:
            joined[-1] = joined[-1] + part
    return joined


def _table(
    rows: list[list[Block]], items: list[Block], arrange: Callable[[Block], None]
) -> tuple[Block, list[Block]] | None:
    """The table, and the items that it takes the place of."""
    content = [item for row in rows for item in row]
    area, parts, inside = extent(content), with_head_icons(columns(content, 4), rows), set(content)
    near = Box.from_edges(area.x - 400, area.y - 40, area.right + 400, area.bottom + 40)
    taken = [
        item
        for item in items
        if any(atom in inside for atom in _content(item))
        or (
            _is_ruling(item)
            and not any(_content(item))
            and item.box.share_inside(near) > 0.95
            and item.box.intersection(area.grown(30)).area
        )
    ]
    if not inside <= {atom for item in taken for atom in _content(item)}:
        return None
    if any(atom not in inside for item in taken for atom in _content(item)):
        return None
    painted = [node for item in taken for node in _rulings(item)]
    whole = Box.around([area.grown(0 if painted else 3), *(node.box for node in painted)])
    if any(item not in taken and item.box.intersection(whole.grown(-2)).area for item in items):
        return None
    strokes = [stroke for node in painted for stroke in _strokes(node)]
    placed = HeightIndex(strokes, lambda stroke: stroke.box)
    upright = [stroke.box for stroke in strokes if stroke.box.width <= 4]
    parts = _between_rules(parts, [box.x for box in upright if box.bottom > extent(rows[1]).y])  # Not the head's alone.
    xs = _lines(
        [(box.x, box.right) for box in map(extent, parts)],
        [s.box.x for s in strokes if s.box.width <= 4] + [n.box.x for n in painted],
        whole.x,
        whole.right,
    )
    ys = _lines(
        [(box.y, box.bottom) for box in map(extent, rows)],
        [s.box.bottom for s in strokes if s.box.height <= 4] + [y for n in painted for y in (n.box.y, n.box.bottom)],
        whole.y,
        whole.bottom,
    )
    fills = HeightIndex((node for node in painted if node.fill and min(node.box[2:]) > 4), lambda node: node.box)
    members = list(map(set, parts))
    table = Block(Box.from_edges(xs[0], ys[0], xs[-1], ys[-1]), flow="table", role="table")
    for row, (top, bottom) in zip(rows, pairwise(ys), strict=True):
        cells = []
        for part, (left, right) in zip(members, pairwise(xs), strict=True):
            box = Box.from_edges(left, top, right, bottom)
            fill = next((node.fill for node in reversed(fills.near(box)) if box.share_inside(node.box) > 0.6), None)
            border = _border(box, placed, right == xs[-1], top == ys[0])
            cell = Block(box, Node(Kind.SURFACE, box, fill=fill, border=border), role="cell")
            cell.children = [item for item in row if item in part]
            arrange(cell)
            cells.append(cell)
        table.children.append(Block.group(cells, "row"))
    if _is_head(table.children[0], table.children[1:]):
        for cell in table.children[0].children:
            cell.role = "column-head"
    return table, taken


def _lines(spans: list[tuple[float, float]], drawn: list[float], first: float, last: float) -> list[int]:
    """Where the cells meet: on a drawn edge where there is one."""
    inner = [
        next(
            (at for at in drawn if before[1] <= at <= after[0]),
            max((before[1] + after[0]) / 2, after[0] - 12) if after[0] - before[1] > 60 else (before[1] + after[0]) / 2,
        )
        for before, after in pairwise(spans)
    ]
    return [int(first), *map(round, inner), -int(-last // 1)]


def _strokes(node: Node) -> Iterator[_Stroke]:
    box = node.box
    if min(box.width, box.height) <= 4 and isinstance(node.fill, Color):
        yield _Stroke(box, node.fill)
    elif node.border:
        top, right, bottom, left = node.border.widths
        sides = (
            box._replace(height=top),
            box._replace(x=box.right - right, width=right),
            box._replace(y=box.bottom - bottom, height=bottom),
            box._replace(width=left),
        )
        yield from (_Stroke(side, node.border.color) for side in sides if side.area)


def _border(cell: Box, strokes: HeightIndex[_Stroke], last_column: bool, first_row: bool) -> Border | None:
    """Each cell draws the lines below it and to its left; those on the table's far edges draw them too."""
    x, y = cell.center
    near = strokes.near(cell, 2)
    level = [s for s in near if s.box.height <= 4 and s.box.x <= x <= s.box.right]
    upright = [s for s in near if s.box.width <= 4 and s.box.y <= y <= s.box.bottom]
    sides = (
        next((s for s in level if first_row and abs(s.box.y - cell.y) <= 2), None),
        next((s for s in upright if last_column and abs(s.box.right - cell.right) <= 2), None),
        next((s for s in level if abs(s.box.bottom - cell.bottom) <= 2), None),
        next((s for s in upright if abs(s.box.x - cell.x) <= 2), None),
    )
    top, right, bottom, left = (max(1, round(min(s.box.width, s.box.height))) if s else 0 for s in sides)
    return next((Border(side.color, (top, right, bottom, left)) for side in sides if side), None)


def _is_head(first: Block, rest: list[Block]) -> bool:
    def look(row: Block) -> object:
        styles = {replace(paragraph.style, letter_spacing=0) for paragraph in row.paragraphs()}
        return styles, row.children[0].node and row.children[0].node.fill

    def figures(row: Block) -> bool:
        return any(FIGURE.fullmatch(cell.text) for cell in row.children)

    if figures(first) and any(not part.texts() and part.children for part in first.children):
        return False
    return all(look(first) != look(row) for row in rest[:2]) or (not figures(first) and figures(rest[0]))
