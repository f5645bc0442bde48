"""A container's padding at its sides."""

from trueup.builder.css import flows
from trueup.builder.css.lengths import LARGE, PHONE_MARGIN, Room, is_about_centered, is_natural, space_across
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent
from trueup.builder.markup import Tag, px


def side_paddings(block: Block, room: Room, hugs: bool) -> tuple[float, float]:
    """Equal on both sides wherever the content allows, since that is what the designer will have set."""
    inner = extent(block.children)
    before, after = max(0, inner.x - room.left), max(0, room.right - inner.right)
    if hugs:
        return (0, 0) if block.is_group else (before, after)
    compact = block.flow == "row" and is_natural(Block.group(block.children, "row"))
    lines = compact or (block.flow == "column" and all(map(is_natural, block.children)))
    stacked = block.flow == "column" and flows.is_centered(block.children, inner.center[0])
    alone = lines and (compact or len(block.children) == 1)
    if stacked or (alone and (abs(before - after) <= 2 or is_about_centered(before, after))):
        side: float = 0 if block.is_group else min(int(before) // 4 * 4, int(after) // 4 * 4, 16)
        side = side if lines else min(before, after) // 1
        lean = round(before - after) if (compact or stacked) and abs(before - after) > 1.4 else 0
        return side + max(0, lean), side + max(0, -lean)
    if abs(before - after) <= 2:
        if before <= LARGE:
            return before, min(before, after)
        return before, after if abs(before - after) > 0.8 else before
    if after > before:
        return before, before
    ends = compact or all(abs(child.box.right - inner.right) < 1 for child in block.children)
    return (after, after) if ends and lines and before > 24 else (before, after // 1)


def apply_paddings(block: Block, element: Tag, room: Room, before: float, after: float, hugs: bool) -> Room:
    bleeding = any(
        not child.is_group and not child.paragraph and (child.box.x - room.left < 2 or room.right - child.box.right < 2)
        for child in block.children
    )
    bleeding |= any(child.is_group and child.box.width > room.width - 2 for child in block.children)
    keeps_edge = room.at_edge and bleeding
    least = PHONE_MARGIN if room.at_edge and not bleeding else 0
    on_phone = PHONE_MARGIN if least or not block.is_group else 0
    if before > LARGE and abs(before - after) <= 0.8 and abs(room.width - room.basis) < 3 and room.width > 600:
        before = after = (room.width - (width := round(room.width - before - after))) / 2
        for side in ("padding-left", "padding-right"):
            element.style[side] = f"max({on_phone}px, 50% - {px(width / 2)})"
    else:
        basis = 0 if hugs else room.basis
        before = space_across(element, "padding-left", before, basis, on_phone if before > 24 else least)
        after = (
            after if hugs else space_across(element, "padding-right", after, basis, on_phone if after > 24 else least)
        )
    left, right = room.left + before, room.right - after
    return Room(left, right, room.top, 0 if hugs else right - left, keeps_edge)
