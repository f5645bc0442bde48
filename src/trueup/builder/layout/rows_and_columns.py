"""Finding rows and columns, by cutting along the empty strips between blocks."""

from collections.abc import Iterator
from itertools import pairwise

from trueup.builder.layout.blocks import Block, Flow
from trueup.builder.layout.charts import with_charts
from trueup.builder.layout.file_frames import is_grid, is_wrapped_row, lift_absolute_children, stated_lines
from trueup.builder.layout.repeats import outline_of, period_of
from trueup.builder.layout.strips import LIST_MISSES, LIST_TAIL, bands, columns, extent, gaps, is_even, widened
from trueup.builder.layout.tables import with_tables
from trueup.core.scene import AutoLayout, Kind

_GUTTER = 12
_FITS_A_PHONE = 350
_TALLEST_BAR = 96
"""A file's row up to this tall, with its parts pushed apart, is a bar and not columns of a set width."""
_TOP_BAR_TOP, _TOP_BAR_HEIGHT, _TOP_BAR_WIDTH = 120, 90, 800
"""A page's header starts above the first, is lower than the second, and is wider than the third."""
_CAPTION_GAP = 96
"""Text farther below a picture does not belong to it."""
_ALIKE = 3
"""Cards that differ by no more pixels in size or place were drawn equal."""
_NEAR_ENDS, _FAR_ENDS = 24, 8
"""Along a longer gutter only these first and last bands are tried as the end of a part, since each try reads it all."""


def arrange(block: Block) -> None:
    """Turn the loose children of this block, and of all in it, into nested rows and columns."""
    if not block.children or block.flow in ("table", "story"):
        return
    layout = block.node.layout if block.node else None
    if layout:
        lift_absolute_children(block)
    _lift_patterns(block)
    items = block.children if block.role == "chart" else with_charts(block.children)
    if layout and len(items) > 1 and (lines := stated_lines(layout, items)):
        inner = _as_stated(layout, lines)
    else:
        inner = _arranged(items, block.overlays, layout.direction if layout and not layout.wrap else None)
    if inner.is_group and inner.flow != "table" and not inner.role:
        block.children, block.flow = inner.children, inner.flow
    else:
        block.children = [inner]
    for overlay in block.overlays:
        arrange(overlay)


def _lift_patterns(block: Block) -> None:
    """Decoration lies behind the content, and takes no room."""
    patterns = [child for child in block.children if child.stated_role == "pattern" and child.is_leaf]
    if len(patterns) < len(block.children):
        for pattern in patterns:
            pattern.role = "backdrop"
            block.children.remove(pattern)
        block.overlays += patterns


def _as_stated(layout: AutoLayout, lines: list[list[Block]]) -> Block:
    cells = [cell for line in lines for cell in line]
    for cell in cells:
        arrange(cell)
    if is_grid(lines):
        return Block.group(cells, "grid")
    if is_wrapped_row(layout, lines):
        return Block.group(list(map(_unframed, cells)), "wrap")
    if len(lines) == 1 and layout.justify == "space-between" and extent(cells).height <= _TALLEST_BAR:
        return Block.group(list(map(_unframed, cells)), "row")
    rows = [_side_by_side(list(map(_unframed, line))) if line[1:] else _unframed(line[0]) for line in lines]
    return _stacked(rows)


def _arranged(items: list[Block], overlays: list[Block], stated: str | None = None) -> Block:
    items = with_tables(items, arrange)
    if len(items) == 1:
        only = items[0]
        arrange(only)
        return _unframed(only)
    across, down = columns(items), bands(items)
    if len(down) > 1 and not stated and _is_top_bar(down):
        rest = _arranged([item for band in down[1:] for item in band], overlays)
        return _stacked([_arranged(down[0], overlays), *_stack_of(rest)])
    if len(across) > 1 and (len(down) == 1 or stated == "row" or (not stated and _reads_down(across, down))):
        return _side_by_side([_arranged(part, overlays) for part in _clustered(across)])
    if len(down) > 1:
        parts = down if len(across) > 1 else _joined_by_gutters(down)
        return _stacked([_arranged(part, overlays) for part in parts])
    return _untangled(items, overlays)


def _is_top_bar(down: list[list[Block]]) -> bool:
    """Whether the first band is a page's header, which a gutter in what follows must not cut in two."""
    bar, whole = extent(down[0]), extent(item for band in down for item in band)
    is_spread = len(columns(down[0], _GUTTER)) > 2 and bar.width > max(_TOP_BAR_WIDTH, 0.8 * whole.width)
    return is_spread and bar.y < _TOP_BAR_TOP and bar.height < _TOP_BAR_HEIGHT and gaps(down[:2], "y")[0] > 2 * _GUTTER


def _unframed(block: Block) -> Block:
    """A design file's frame that paints nothing has done its job once it has grouped its children."""
    node = block.node
    if node and node.kind is Kind.GROUP and len(block.children) == 1 and not block.overlays and not block.role:
        return block if node.interactions or node.component or node.role in ("button", "link") else block.children[0]
    return block


def _reads_down(across: list[list[Block]], down: list[list[Block]]) -> bool:
    """Whether things that can be cut both ways belong together by column, as a footer's links do."""
    if (
        len(across) == 2
        and len(across[0]) == 1
        and across[0][0].is_icon
        and across[0][0].box.y < extent(down[0]).bottom
    ):
        return across[0][0].box.height > 24
    marks = [part for part in across if all(item.is_icon or (len(item.text) <= 2 and item.is_line) for item in part)]
    if marks:  # Bullets and icons go with their own lines, so only a gutter between texts makes columns.
        across = [part for part in across if part not in marks]
        if len(across) < 2 or max(gaps(across, "x")) < max(48, 1.5 * max(gaps(down, "y"))):
            return False
    if any(_is_row_of_cards(band, len(across)) for band in down):
        return False
    full = [band for band in down if len(columns(band)) > 1]
    boxed = [band for band in full if not band[-1].paragraph or not band[0].paragraph]
    even = [band for band in boxed if all(abs(item.box.center[1] - band[0].box.center[1]) < 6 for item in band)]
    cards = all(item.children or item.box.height < 80 for band in even for item in band)
    if len(even) >= 0.7 * len(down) and cards:
        return False
    if len(across) == 2 and len(full) >= 0.7 * len(down) and _are_pairs(across):
        return False
    return max(gaps(across, "x")) > 0.5 * max(gaps(down, "y")) or len(full) < len(down) / 2


def _is_row_of_cards(band: list[Block], count: int) -> bool:
    boxes = [item.box for item in band if item.children]
    return (
        len(boxes) >= max(3, count)
        and is_even([box.y for box in boxes], 2)
        and is_even([box.height for box in boxes], 2)
    )


def _are_pairs(across: list[list[Block]]) -> bool:
    """Names on the left, each with its value on the right."""
    names, values = across
    if all(name.text.endswith((":", "：")) for name in names):
        return True
    rights, lefts = [value.box.right for value in values], [value.box.x for value in values]
    return max(rights) - min(rights) < 3 and (max(lefts) - min(lefts) > 3 or max(rights) - min(lefts) < 60)


def _joined_by_gutters(down: list[list[Block]]) -> list[list[Block]]:
    """Bands that a gutter runs through, as between an article and its sidebar, are one part."""
    parts: list[list[Block]] = []
    start = misses = 0
    while start < len(down):
        ends = list(_gutter_ends(down, start))
        tried = ends[:_NEAR_ENDS] + ends[_NEAR_ENDS:][-_FAR_ENDS:]
        best = next((end for end in reversed(tried) if _is_one_part(down, start, end)), start + 1)
        if (start, best) == (0, len(down)):
            best -= 1
        parts.append([item for band in down[start:best] for item in band])
        misses = misses + 1 if best == start + 1 and len(ends) > len(tried) else 0
        start = best
        if misses == LIST_MISSES:
            start, misses = max(best, ends[-LIST_TAIL]), 0
            parts += map(list, down[best:start])
    return parts


def _gutter_ends(down: list[list[Block]], start: int) -> Iterator[int]:
    """Each end up to which a gutter runs through the bands from `start` on."""
    first, strips = extent(down[start]), down[start]
    for end in range(start + 2, len(down) + 1):
        strips = widened(strips, down[end - 1], _GUTTER)
        if len(strips) == 1:
            if end - start > 3 or len(columns(down[start])) > 1:
                return
            continue
        tops = sorted(strip.box.y for strip in strips)
        is_within_one = any(strip.box.x <= first.x and first.right < strip.box.right + 1 for strip in strips)
        gap = extent(down[end - 1]).y - extent(down[end - 2]).bottom
        widest = max(gaps([[strip] for strip in strips], "x"))
        if (is_within_one and tops[1] - tops[0] > 40) or gap > max(48, 2 * widest):
            return
        yield end


def _is_one_part(down: list[list[Block]], start: int, end: int) -> bool:
    across = columns([item for band in down[start:end] for item in band], _GUTTER)
    tall = sum(extent(part).height > 80 or len(bands(part)) > 1 for part in across) > 1
    return tall and _reads_down(across, down[start:end]) and not _heads_what_follows(down, end - 1)


def _heads_what_follows(down: list[list[Block]], index: int) -> bool:
    """Whether a band is one line that is much nearer to the next than to the last, as a field's label is."""
    if len(down[index]) > 1 or not down[index][0].is_line or index + 1 == len(down):
        return False
    above, below = gaps(down[index - 1 : index + 2], "y")
    return above > 2 * below


def _clustered(across: list[list[Block]]) -> list[list[Block]]:
    """Cut only at the clearly widest gaps, so that an icon stays with its label and links with each other."""
    between = gaps(across, "x")
    if length := period_of([outline_of(part[0]) if len(part) == 1 else "group" for part in across], between):
        return [[item for part in across[at : at + length] for item in part] for at in range(0, len(across), length)]
    ordered = sorted(between, reverse=True)
    least = next((wide for wide, narrow in pairwise(ordered) if wide > 1.8 * narrow + 6), min(between))
    large = [extent(part).width > 140 and extent(part).height > 60 for part in across]
    if all(large):
        return across
    parts = [list(across[0])]
    for gap, part in zip(between, across[1:], strict=True):
        if gap >= least:
            parts.append([])
        parts[-1] += part
    return parts


def _side_by_side(children: list[Block]) -> Block:
    large = [child for child in children if _is_large(child)]
    wide = extent(children).width > _FITS_A_PHONE
    beside = len(large) == 1 and any(child.box.width > 110 for child in children if child not in large)
    flow: Flow = "columns" if wide and (len(large) > 1 or (beside and large[0].box.height > 90)) else "row"
    return Block.group(children, flow)


def _is_large(block: Block) -> bool:
    box = block.box
    lines = sum(len(paragraph.rows) for paragraph in block.paragraphs())
    if block.is_group and block.flow == "row":
        return any(map(_is_large, block.children))
    if block.paragraph or block.is_group:
        return (lines > 1 and box.width > 40 and box.height > 36) or (box.width > 110 and box.height > 70)
    return (box.width > 200 and (box.height > 24 or not block.is_leaf)) or (box.width > 100 and box.height > 70)


def _stacked(children: list[Block]) -> Block:
    merged: list[Block] = []
    for child in children:
        if merged and _continues_grid(merged[-1], child):
            merged[-1] = Block.group([*merged[-1].children, *child.children], "grid")
        elif merged and _heads_columns(merged[-1], child):
            pairs = zip(merged[-1].children, child.children, strict=True)
            merged[-1] = Block.group([Block.group([picture, *_stack_of(text)]) for picture, text in pairs], "columns")
        else:
            merged.append(child)
    return Block.group(merged) if len(merged) > 1 else merged[0]


def _stack_of(block: Block) -> list[Block]:
    return block.children if block.is_group and block.flow == "column" and not block.role else [block]


def _heads_columns(above: Block, below: Block) -> bool:
    """Whether a row of pictures has one at the head of each column of text below it."""
    if not (above.is_group and below.is_group and below.flow == "columns" and above.flow in ("row", "columns")):
        return False
    if above.role or below.role or len(above.children) != len(below.children) or above.texts():
        return False
    return below.box.y - above.box.bottom < _CAPTION_GAP and all(
        text.texts() and min(abs(one.box.x - text.box.x), abs(one.box.center[0] - text.box.center[0])) <= _GUTTER
        for one, text in zip(above.children, below.children, strict=True)
    )


def _continues_grid(above: Block, below: Block) -> bool:
    """Whether a row of cards repeats the row above it."""
    if not all(one.is_group and one.flow in ("columns", "grid") for one in (above, below)):
        return False
    first, cards = above.children[0].box, [*above.children, *below.children]
    if any(card.is_group or card.paragraph or abs(card.box.width - first.width) > _ALIKE for card in cards):
        return False
    rows = [sorted(row, key=lambda card: card.box.x) for row in bands(cards)]
    return (
        len(rows) > 1
        and len(rows[0]) > 1
        and all(len(row) == len(rows[0]) for row in rows[:-1])
        and len(rows[-1]) <= len(rows[0])
        and all(
            abs(a.box.x - b.box.x) <= _ALIKE and abs(b.box.y - row[0].box.y) <= _ALIKE
            for row in rows
            for a, b in zip(rows[0], row, strict=False)
        )
        and is_even(gaps([[card] for card in rows[0]], "x"), _ALIKE)
        and is_even(gaps(rows, "y"), 2 * _ALIKE)
    )


def _untangled(items: list[Block], overlays: list[Block]) -> Block:
    """Nothing can be cut cleanly. Let neighbours overlap a little, or else lift one thing out of the flow."""
    uncrossed = [part for item in items for part in _cut_at_rules(item, items)]
    if uncrossed != items:
        return _arranged(uncrossed, overlays)
    for slack in (4, 10):
        for cut, join in ((bands, _stacked), (columns, _side_by_side)):
            if len(parts := cut(items, -slack)) > 1:
                return join([_arranged(part, overlays) for part in parts])
    crossed = [item for item in items[:300] if not item.texts() and any(_cross(item, other) for other in items)]
    if crossed:
        lifted = min(crossed, key=lambda item: (-sum(_cross(item, other) for other in items), item.box.area))
        beneath = [other for other in items if _cross(lifted, other)]
        on_top = lifted.layer > max((other.layer for other in beneath), default=0)
        hides_text = any(_cross(lifted, text) for other in beneath for text in other.texts())
        if not on_top and (lifted.layer or hides_text or any(other.box.area < lifted.box.area for other in beneath)):
            lifted.role = "backdrop"
        overlays.append(lifted)
        return _arranged([item for item in items if item is not lifted], overlays)
    ordered = sorted(items, key=lambda item: item.box.y)
    reach = [max(item.box.bottom for item in ordered[:at]) - ordered[at].box.y for at in range(1, len(ordered))]
    at = reach.index(min(reach)) + 1
    return _stacked([_arranged(part, overlays) for part in (ordered[:at], ordered[at:])])


def _cut_at_rules(item: Block, items: list[Block]) -> list[Block]:
    """An upright rule, in the pieces that level rules leave of it."""
    box = item.box
    if not (item.is_rule and item.is_surface and box.height > box.width):
        return [item]
    level = [
        one.box
        for one in items
        if one.is_rule
        and one.box.width > one.box.height
        and one.box.grown(1).intersection(box).width
        and one.box.intersection(box).height
    ]
    if not level:
        return [item]
    level.sort(key=lambda one: one.y)
    spans = zip((box.y, *(one.bottom for one in level)), (*(one.y for one in level), box.bottom), strict=True)
    return [
        Block(box._replace(y=top, height=bottom - top), item.node)
        for top, bottom in spans
        if bottom - top >= 8 * box.width
    ]


def _cross(one: Block, other: Block) -> bool:
    return one is not other and one.box.intersection(other.box).area > 0
