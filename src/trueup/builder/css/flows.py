"""Laying out a container's children: down a flex column, along a flex row, or in the tracks of a grid."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from trueup.builder.css.child_layout import ChildLayout
from trueup.builder.css.lengths import (
    LARGE,
    PHONE_MARGIN,
    PHONE_ROOM,
    PlacedTag,
    Room,
    bottom_of,
    is_natural,
    space_across,
    space_down,
    step,
    top_of,
)
from trueup.builder.css.tracks import Tracks
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent, is_even
from trueup.builder.markup import PHONE, Tag, px

_ICON_INSET = 8


def is_centered(children: list[Block], center: float) -> bool:
    """Whether a column's children share this centre, and not merely a left edge."""
    aligns = {child.paragraph.align for child in children if child.paragraph and not child.is_line}
    shared = all(abs(child.box.center[0] - center) <= 5 for child in children) and aligns <= {"center"}
    return shared and (bool(aligns) or not is_even([child.box.x for child in children], 6))


def column(placer: ChildLayout, block: Block, element: Tag, room: Room) -> PlacedTag:
    children = block.children
    spaces = [round(top_of(below) - bottom_of(above)) for above, below in pairwise(children)]
    gap = min(spaces, default=0)
    if gap < 0 or gap > 96 or not spaces or Counter(spaces)[gap] + Counter(spaces)[gap + 1] < len(spaces) / 2:
        gap = 0
    element.style |= {"display": "flex", "flex-direction": "column"} | ({"row-gap": px(gap)} if gap else {})
    centered, cursor, right = is_centered(children, room.center), room.top - gap, room.left
    for child in children:
        margin = step(top_of(child) - cursor - gap)
        placed = placer.in_slot(child, replace(room, top=cursor + gap + margin, stretched=False), centered=centered)
        space_down(placed.element, "margin-top", margin)
        element.children += placer.with_extras(child, placed.element, room)
        cursor, right = placed.bottom, max(right, placed.right)
    return PlacedTag(element, right, cursor)


def row(placer: ChildLayout, block: Block, element: Tag, room: Room) -> PlacedTag:
    children, span = block.children, extent(block.children)
    spaces = [after.box.x - before.box.right for before, after in pairwise(children)]
    justify = _justification(children, spaces, room)
    gap = max(0, round(min(spaces, default=0)))
    if justify == "space-between" or gap > LARGE:
        gap = min(gap, 16)
    height = max(map(bottom_of, children)) - room.top
    middles = [room.top + (height - bottom_of(child) + top_of(child)) / 2 for child in children]
    level = all(-0.5 <= top - top_of(child) < 0.49 for top, child in zip(middles, children, strict=True))
    if any(child.paragraph and child.box.width > 260 for child in children) and children[0].box.height < 16:
        level = False  # A bullet stays by the first line when its text wraps.
    element.style |= {"display": "flex", "align-items": "center" if level else "flex-start"}
    element.style |= ({"column-gap": px(gap)} if gap else {}) | ({"justify-content": justify} if justify else {})
    tight = room.basis > 0 and room.width - span.width < 2 and max(spaces, default=0) <= 40
    cursor, bottom = (span.x if justify in ("center", "flex-end") else room.left) - gap, room.top
    # An icon's ink ends a little inside its box.
    flush_right = room.basis > 0 and -1 < room.right - span.right < (_ICON_INSET if children[-1].is_icon else 1)
    pushed = spaces.index(max(spaces)) + 1 if flush_right and not justify and max(spaces, default=0) > 40 else None
    for index, child in enumerate(children):
        free = child.box.x - cursor - gap
        automatic = index == pushed or (justify == "space-between" and index > 0)
        margin = free if automatic or (free > LARGE and room.basis) else 0 if abs(free) < 0.6 else round(free)
        down = 0 if level else step(top_of(child) - room.top)
        left, last = cursor + gap + margin, index == len(children) - 1
        fills = last and room.basis > 0 and not justify and pushed is None and _may_fill(child, room.right - left)
        slot = Room(left, room.right if fills else left, middles[index] if level else room.top + down, room.basis)
        placed = placer.in_row(child, slot, tight=tight, crowded=sum(bool(one.texts()) for one in children) > 1)
        if last and pushed is not None and child.is_icon:
            space_across(placed.element, "margin-right", room.right - span.right, 0)
        if index == pushed:
            placed.element.style["margin-left"] = "auto"
        elif not automatic:
            space_across(placed.element, "margin-left", margin, room.basis, min(8, max(0, margin)) if index else 0)
        space_down(placed.element, "margin-top", down)
        element.children += placer.with_extras(child, placed.element, room)
        cursor, bottom = placed.right, max(bottom, placed.bottom)
    _wrap_on_phones(block, element, gap)
    return PlacedTag(element, cursor, bottom)


def _justification(children: list[Block], spaces: list[float], room: Room) -> str:
    span = extent(children)
    before, after = span.x - room.left, room.right - span.right
    if not room.basis:
        return ""
    if before < 1 and abs(after) < 1:
        return "space-between" if spaces and min(spaces) > 32 and is_even(spaces, 1) else ""
    if max(spaces, default=0) > LARGE:
        return ""
    return "center" if abs(before - after) < 1.5 and before > 1 else "flex-end" if abs(after) < 0.6 else ""


def _may_fill(child: Block, width: float) -> bool:
    if child.paragraph:
        least, most = child.paragraph.wrapping
        return not is_natural(child) and least < width < most and child.paragraph.align == "left"
    return child.is_group and not is_natural(child)


def is_meter(block: Block) -> bool:
    """Whether it is the parts of one thin bar, which shrink together."""
    parts = block.children
    thin = len(parts) > 1 and all(part.is_surface and part.is_leaf and part.box.height <= 24 for part in parts)
    return (
        thin and block.flow == "row" and all(after.box.x - before.box.right <= 2 for before, after in pairwise(parts))
    )


def _wrap_on_phones(block: Block, element: Tag, gap: int) -> None:
    """An icon stays beside its text; anything else that may not fit goes to the next line."""
    wide = [child for child in block.children if child.box.width > 72 or (child.texts() and len(block.children) > 3)]
    if is_meter(block):
        for part in element.elements:
            part.style.pop("flex-shrink", None)
    elif block.loose or (extent(block.children).width > 200 and (len(wide) > 1 or len(block.children) > 4)):
        element.when(PHONE).update({"flex-wrap": "wrap", "row-gap": px(8)})
    if gap > 24:
        element.when(PHONE)["column-gap"] = px(16)


def grid(placer: ChildLayout, block: Block, element: Tag, room: Room, tracks: Tracks) -> PlacedTag:
    count = len(tracks.spans)
    rows = [block.children[at : at + count] for at in range(0, len(block.children), count)]
    row_gap = round(rows[1][0].box.y - rows[0][0].box.bottom) if len(rows) > 1 else 0
    cards = all(cell.is_surface and cell.children for cell in block.children)
    stretch = cards and all(len({(cell.box.y, cell.box.height) for cell in cells}) == 1 for cells in rows)
    element.style |= {"display": "grid", "grid-template-columns": tracks.template}
    element.style |= {name: px(gap) for name, gap in (("column-gap", tracks.gap), ("row-gap", row_gap)) if gap}
    if not stretch:
        element.style["align-items"] = "start"
    bottom, page_end = room.top - row_gap, placer.scene.height - PHONE_MARGIN
    for cells in rows:
        top = bottom + row_gap
        fullest = min(cells, key=lambda cell: cell.box.bottom - max(map(bottom_of, cell.children), default=0))
        for cell, (left, right) in zip(cells, tracks.spans, strict=False):
            margin = step(top_of(cell) - top)
            slot = Room(left, right, top + margin, right - left, room.at_edge, stretch and cell is not fullest)
            placed = placer.in_slot(cell, slot, fills_phone=True)
            space_down(placed.element, "margin-top", margin)
            if cell.role == "aside" and cell is cells[0]:
                placed.element.when(PHONE)["order"] = "1"
            if abs(margin) > 8:
                placed.element.when(PHONE)["margin-top"] = "0"
            if (
                cell is block.children[-1]
                and cell.box.bottom < block.box.bottom - LARGE
                and block.box.bottom > page_end
            ):
                placed.element.when(PHONE)["margin-bottom"] = px(2 * PHONE_MARGIN)
            element.children += placer.with_extras(cell, placed.element, slot)
            bottom = max(bottom, placed.bottom)
    widest = max(cell.box.width for cell in block.children)
    least = 140 if widest <= 160 and not block.loose else 260
    several = (tracks.equal or widest <= 160) and count > 2 and widest < 1.5 * PHONE_ROOM
    template = f"repeat(auto-fit, minmax(min(100%, {least}px), 1fr))" if several else "minmax(0, 1fr)"
    apart = (
        0 if any(cell.role == "sidebar" for cell in block.children) and tracks.gap < 4 else min(max(tracks.gap, 16), 24)
    )
    element.when(PHONE).update({"grid-template-columns": template, "row-gap": px(apart), "column-gap": px(apart)})
    return PlacedTag(element, room.right, bottom)
