"""Laying out a container's children: down a column, along a flex row, or in the tracks of a grid."""

from dataclasses import replace
from itertools import pairwise
from statistics import median

from trueup.builder.css.child_layout import ChildLayout
from trueup.builder.css.lengths import (
    LARGE,
    LEVEL,
    PHONE_MARGIN,
    PHONE_ROOM,
    PlacedTag,
    Room,
    bottom_of,
    is_natural,
    kind_of,
    space_across,
    space_down,
    top_of,
)
from trueup.builder.css.stated_layout import FLEX_WORDS, layout_of, stated_gap, width_sizing
from trueup.builder.css.tracks import Tracks
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import bands, columns, extent, gaps, is_even
from trueup.builder.markup import PHONE, Tag, px
from trueup.builder.tokens.spacing import are_alike, on_phones
from trueup.core.scene import AutoLayout

_ICON_INSET = 8
"""An icon's ink ends up to this far inside its box."""
PUSHED = 40
"""A wider space in a row that ends at its container's edge is whatever is left over."""
_MOST_DRIFT = 3
"""A part that would be farther from its place gets a margin of its own."""
_ROW_GAP = 8
"""Between the lines of a row that has had to wrap."""
_FLOATING = ("center", "flex-end", "end")
_SIDE_ROLES = ("sidebar", "rail")
"""What stands beside one of these begins at the top, even if the design happens to leave as much room below."""
_NARROW_CELL, _LEAST_NARROW, _LEAST_CELL = 160, 140, 260
"""Cells up to the first width stay side by side on a phone, at the second. Others need the third."""


def is_centered(children: list[Block], center: float) -> bool:
    """Whether a column's children share this centre, and not merely a left edge."""
    aligns = {child.paragraph.align for child in children if child.paragraph and not child.is_line}
    shared = all(abs(child.box.center[0] - center) <= 5 for child in children) and aligns <= {"center"}
    return shared and (bool(aligns) or not is_even([child.box.x for child in children], 6))


def _usual(spaces: list[float]) -> list[float]:
    """The spaces that are alike to the smallest, and so can be the `gap`."""
    return [space for space in spaces if are_alike(space, min(spaces))]


def column(placer: ChildLayout, block: Block, element: Tag, room: Room) -> PlacedTag:
    children, spacing = block.children, placer.spacing
    spaces = [top_of(below) - bottom_of(above) for above, below in pairwise(children)]
    usual = _usual(spaces)
    has_gap = bool(usual) and min(usual) > 1 and 2 * len(usual) >= len(spaces)
    element.style |= {"display": "flex", "flex-direction": "column"}
    centered, cursor, gap = is_centered(children, room.center), room.top, 0
    for child, before, space in zip(children, [None, *children], [0, *spaces], strict=False):
        if has_gap and before is children[0]:
            drift = (bottom_of(before) - cursor) / len(spaces)
            wanted = stated_gap(block, median(usual), "column")
            gap = spacing.snap(wanted, ("gap", kind_of(block), len(spaces) > 1), drift=drift, times=len(usual))
            space_down(element, "row-gap", gap)
        behind, margin = top_of(child) - cursor - gap, 0
        repeats = before is not None and kind_of(before) == kind_of(child) and child.tag != "section"
        if before and (space not in usual or not has_gap or (behind > _MOST_DRIFT and not repeats)):
            extra = behind if has_gap and space in usual else space - gap
            kind = "after", kind_of(before), kind_of(child)
            margin = spacing.snap(extra, kind, drift=behind - extra) if abs(extra) > 1.5 else 0
        placed = placer.in_slot(child, room.at(cursor + gap + margin), centered=centered)
        space_down(placed.element, "margin-top", margin)
        if before and space < -LEVEL and before.is_surface and before.texts() and before.box.area < child.box.area:
            element.elements[-1].style |= {"position": "relative", "z-index": "1"}  # A card lies on a larger photo.
        element.children += placer.with_extras(child, placed.element, room)
        cursor = placed.bottom
    return PlacedTag(element, cursor)


def row(placer: ChildLayout, block: Block, element: Tag, room: Room) -> PlacedTag:
    children, span, spacing = block.children, extent(block.children), placer.spacing
    spaces = [after.box.x - before.box.right for before, after in pairwise(children)]
    justify, usual = _justification(children, spaces, room), _usual(spaces)
    space = stated_gap(block, max(0, median(usual)), "row") if usual else 0
    if justify == "space-between" or space > LARGE:
        gap = spacing.floor(min(space, PHONE_MARGIN))
    else:
        gap = spacing.snap(space, ("gap", kind_of(block)), times=len(usual))
    align = _alignment(children)
    element.style |= {"display": "flex", "align-items": align} | ({"justify-content": justify} if justify else {})
    element.style |= {"column-gap": px(gap)} if gap else {}
    flush_right = room.basis > 0 and -1 < room.right - span.right < (_ICON_INSET if children[-1].is_icon else LEVEL)
    trailing = room.right - span.right if room.basis and max(spaces, default=0) > LARGE else 0
    flush_right = flush_right or 0 < trailing <= min(LARGE, max(spaces, default=0) / 2)
    pushed = spaces.index(max(spaces)) + 1 if flush_right and not justify and max(spaces, default=0) > PUSHED else None
    inner = replace(room, page_wide=False)
    start = span.x if justify in ("center", "flex-end") else room.left
    bottom, overrun = room.top, 0.0
    is_full = room.basis > 0 and not justify and pushed is None and room.width - span.width < LEVEL
    for index, (child, before) in enumerate(zip(children, [span.x - start, *spaces], strict=True)):
        offset = _offset(child, children, align)
        if align == "flex-start":
            offset = spacing.snap(offset, ("down", kind_of(block), kind_of(child))) if offset > LEVEL else 0
        fills = child is children[-1] and room.basis > 0 and not justify and pushed is None
        fills = fills and _may_fill(child, room.right - child.box.x)
        right = room.right if fills else child.box.x
        slot = Room(child.box.x, right, room.top + offset, room.basis, spare=room.spare - overrun if fills else 0)
        placed = placer.in_row(child, slot)
        if is_full and width_sizing(child) == "fill" and "width" in placed.element.style:
            placed.element.style["flex"] = f"1 1 {placed.element.style.pop('width')}"
            placed.element.style["min-width"] = "0"
        if index == pushed:
            placed.element.style["margin-left"] = "auto"
        elif index and (justify == "space-between" or (before in usual and space <= LARGE)):
            overrun += 0 if justify == "space-between" else gap - before
        else:
            extra, kind = before - gap * bool(index), (kind_of(block), kind_of(child))
            where, on_phone = inner if index else room, min(_ROW_GAP, max(0, extra)) if index else 0
            written = space_across(placed.element, "margin-left", extra, where, spacing, kind=kind, on_phone=on_phone)
            overrun += written - extra
        if child is children[-1] and pushed and trailing >= (_ICON_INSET if child.is_icon else LEVEL):
            space_across(placed.element, "margin-right", trailing, inner, spacing, kind=kind_of(child))
        if align == "flex-start":
            space_down(placed.element, "margin-top", round(offset))
        element.children += placer.with_extras(child, placed.element, room)
        bottom = max(bottom, placed.bottom - (offset if align in _FLOATING else 0))
    free = sum(spaces) - gap * len(spaces) if justify == "space-between" else max(spaces) - gap if pushed else 0
    slack = room.width - span.width - (span.x - start) + room.spare - overrun + free if room.basis else LARGE
    _let_wrap(placer, block, element, gap, always=slack > 2 * LEVEL + 0.02 * span.width)
    return PlacedTag(element, bottom)


def wrapped_row(placer: ChildLayout, block: Block, element: Tag, room: Room) -> PlacedTag:
    lines, top, spacing = bands(block.children), room.top, placer.spacing
    # A landmark may have moved the children into a group of their own, which has no node.
    across = [space for line in lines for space in gaps(columns(line), "x")]
    layout = layout_of(block) or AutoLayout("row", min(across, default=0), row_gap=min(gaps(lines, "y"), default=0))
    # A wider gap than the file's could push a child on to the next line.
    spacing.snap(layout.gap, times=len(block.children))
    between = {"column-gap": spacing.floor(layout.gap + 0.5), "row-gap": spacing.snap(max(0, layout.row_gap))}
    element.style |= {"display": "flex", "flex-wrap": "wrap", "align-items": FLEX_WORDS.get(layout.align, layout.align)}
    element.style |= {name: px(gap) for name, gap in between.items() if gap}
    if layout.justify != "start":
        element.style["justify-content"] = FLEX_WORDS.get(layout.justify, layout.justify)
    for line in lines:
        placed = [placer.in_row(child, Room(child.box.x, child.box.x, top, room.basis)) for child in line]
        for child, one in sorted(zip(line, placed, strict=True), key=lambda pair: pair[0].box.x):
            element.children += placer.with_extras(child, one.element, room)
        top = max(one.bottom for one in placed) + between["row-gap"]
    return PlacedTag(element, top - between["row-gap"])


def _alignment(children: list[Block]) -> str:
    if any(child.paragraph and child.box.width > 260 for child in children) and children[0].box.height < 16:
        return "flex-start"  # A bullet stays by the first line when its text wraps.
    tops, bottoms = list(map(top_of, children)), list(map(bottom_of, children))
    if is_even([(top + bottom) / 2 for top, bottom in zip(tops, bottoms, strict=True)], LEVEL + 1):
        return "center"
    baselines = [child.paragraph.rows[0].baseline for child in children if child.paragraph]
    if len(baselines) == len(children) and is_even(baselines):
        return "baseline"
    return "flex-end" if is_even(bottoms, LEVEL) and not is_even(tops, LEVEL) else "flex-start"


def _offset(child: Block, line: list[Block], align: str) -> float:
    """How far below the top of its line it stands. A line whose parts float is only as tall as the tallest."""
    if align not in _FLOATING:
        return top_of(child) - min(map(top_of, line))
    room = max(bottom_of(one) - top_of(one) for one in line) - (bottom_of(child) - top_of(child))
    return room / 2 if align == "center" else room


def _justification(children: list[Block], spaces: list[float], room: Room) -> str:
    span = extent(children)
    before, after = span.x - room.left, room.right - span.right
    if not room.basis:
        return ""
    if before < LEVEL and abs(after) < (_ICON_INSET if children[-1].is_icon else LEVEL):
        return "space-between" if spaces and min(spaces) > 32 and is_even(spaces, 2 * LEVEL) else ""
    if max(spaces, default=0) > LARGE:
        return ""
    return "center" if abs(before - after) < 2 * LEVEL and before > 1 else "flex-end" if abs(after) < LEVEL else ""


def _may_fill(child: Block, width: float) -> bool:
    if child.paragraph:
        least, most = child.paragraph.wrapping
        return not is_natural(child) and least + LEVEL < width < most - LEVEL and child.paragraph.align == "left"
    return child.is_group and not is_natural(child)


def is_meter(block: Block) -> bool:
    """Whether it is the parts of one thin bar, which shrink together."""
    parts = block.children
    thin = len(parts) > 1 and all(part.is_surface and part.is_leaf and part.box.height <= 24 for part in parts)
    return (
        thin and block.flow == "row" and all(after.box.x - before.box.right <= 2 for before, after in pairwise(parts))
    )


def _let_wrap(placer: ChildLayout, block: Block, element: Tag, gap: int, *, always: bool) -> None:
    """An icon stays beside its text; anything else that may not fit goes to the next line."""
    wide = [child for child in block.children if child.box.width > 72 or child.texts()]
    if is_meter(block):
        for part in element.elements:
            part.style.pop("flex-shrink", None)
    elif block.loose or (extent(block.children).width > 200 and (len(wide) > 1 or len(block.children) > 4)):
        always = always and all("flex" not in child.style for child in element.elements)
        between = placer.spacing.floor(_ROW_GAP) or placer.spacing.floor(PHONE_MARGIN)
        (element.style if always else element.when(PHONE)).update({"flex-wrap": "wrap", "row-gap": px(between)})
    if on_phones(gap) < gap:
        element.when(PHONE)["column-gap"] = px(on_phones(gap))


def grid(placer: ChildLayout, block: Block, element: Tag, room: Room, tracks: Tracks) -> PlacedTag:
    count, spacing = len(tracks.spans), placer.spacing
    rows = [block.children[at : at + count] for at in range(0, len(block.children), count)]
    space = rows[1][0].box.y - rows[0][0].box.bottom if len(rows) > 1 else 0
    row_gap = spacing.snap(space, ("gap", kind_of(block)), times=len(rows) - 1)
    cards = [cell for cell in block.children if cell.is_surface and cell.children]
    stretch = all(cell in cards or (cards and cell.is_group) for cell in block.children) and all(
        is_even([cell.box.y for cell in cells], LEVEL) and is_even([cell.box.bottom for cell in cells], LEVEL)
        for cells in rows
    )
    align = "" if stretch else "start" if len(rows) > 1 else _alignment(rows[0]).removeprefix("flex-")
    align = "start" if align in ("center", "baseline") and is_even(list(map(top_of, rows[0])), LEVEL) else align
    align = "start" if align and any(cell.role in _SIDE_ROLES for cell in rows[0]) else align
    element.style |= {"display": "grid", "grid-template-columns": tracks.template}
    element.style |= {"align-items": align} if align else {}
    stacked = 0 if any(cell.role == "sidebar" for cell in block.children) and tracks.gap < 4 else PHONE_MARGIN
    row_gap = row_gap if len(rows) > 1 else max(tracks.gap, spacing.floor(2 * stacked)) if stacked else 0
    for name, gap in (("column-gap", tracks.gap), ("row-gap", row_gap)):
        space_down(element, name, gap)
    bottom, spare = room.top - row_gap, tracks.spare + room.spare / count
    for cells in rows:
        top = bottom + row_gap
        under = (cell.box.bottom - max(map(bottom_of, cell.children)) for cell in cells if stretch and cell in cards)
        below = min(under, default=None)
        for cell, (left, right) in zip(cells, tracks.spans, strict=False):
            offset = _offset(cell, cells, align)
            if align in ("start", ""):
                offset = spacing.snap(offset, ("down", kind_of(block), kind_of(cell))) if offset > LEVEL else 0
            slot = Room(left, right, top + offset, right - left, room.at_edge, spare=spare, bottom_padding=below)
            placed = placer.in_slot(cell, slot, fills_phone=True)
            if align == "start" and space_down(placed.element, "margin-top", round(offset)) > _ROW_GAP:
                placed.element.when(PHONE)["margin-top"] = "0"
            if cell.role == "aside" and cell is cells[0]:
                placed.element.when(PHONE)["order"] = "1"
            element.children += placer.with_extras(cell, placed.element, slot)
            bottom = max(bottom, placed.bottom - (offset if align in _FLOATING else 0))
    widest = max(cell.box.width for cell in block.children)
    least = _LEAST_NARROW if widest <= _NARROW_CELL and not block.loose else _LEAST_CELL
    several = (tracks.equal or widest <= _NARROW_CELL) and count > 2 and widest < 1.5 * PHONE_ROOM
    template = f"repeat(auto-fit, minmax(min(100%, {least}px), 1fr))" if several else "1fr"
    element.when(PHONE)["grid-template-columns"] = template
    return PlacedTag(element, bottom)
