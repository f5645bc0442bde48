"""A container's padding at its sides, and above and below what it holds."""

from dataclasses import replace
from itertools import product

from trueup.builder.css import flows
from trueup.builder.css.lengths import (
    LARGE,
    LEVEL,
    PHONE_MARGIN,
    Room,
    bottom_of,
    is_about_centered,
    is_natural,
    kind_of,
    space_across,
    space_down,
    top_of,
)
from trueup.builder.css.paint import border_widths
from trueup.builder.css.stated_layout import stated_side_paddings
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent, gaps
from trueup.builder.markup import PHONE, Tag, px
from trueup.builder.tokens.spacing import Spacing, are_alike

_CONTROL_HEIGHT = 96
"""A box up to this tall with its content in the middle is a control or a bar, whose height the designer set."""
_LEAST_PADDING = 8
"""What such a box keeps above and below its content, should that grow."""
_BAND_SLIP = 4
"""A band whose paddings would miss its height by more keeps that height as its least."""
_PHOTO_SLIP = 0.5
"""The same for a photo, which any other height would crop anew."""
_CENTERED_SLACK = 4
"""A centred label keeps this clear of the padding, so that rounding the padding cannot wrap it."""
_TEXT_SLACK = 0.5
"""Room beyond the widest line, since another machine draws text a little wider."""


def side_paddings(block: Block, room: Room, hugs: bool) -> tuple[float, float]:
    """Equal on both sides wherever the content allows, since that is what the designer will have set."""
    inner = extent(block.children)
    before, after = max(0, inner.x - room.left), max(0, room.right - inner.right)
    if hugs:
        return (
            (0, 0) if block.is_group else ((before + after) / 2,) * 2 if are_alike(before, after) else (before, after)
        )
    if stated := stated_side_paddings(block, room):
        return stated
    compact = block.flow == "row" and is_natural(Block.group(block.children, "row"))
    lines = compact or (block.flow == "column" and all(map(is_natural, block.children)))
    stacked = block.flow == "column" and flows.is_centered(block.children, inner.center[0])
    alone = lines and (compact or len(block.children) == 1)
    if stacked or (alone and (abs(before - after) <= LEVEL or is_about_centered(before, after))):
        side: float = 0 if block.is_group else min(int(before) // 4 * 4, int(after) // 4 * 4, PHONE_MARGIN)
        side = (
            max(0, min(side, before - _CENTERED_SLACK, after - _CENTERED_SLACK)) if lines else min(before, after) // 1
        )
        lean = round(before - after) if (compact or stacked) and abs(before - after) > 2 * LEVEL else 0
        return side + max(0, lean), side + max(0, -lean)
    if abs(before - after) <= LEVEL:
        return (min(before, after),) * 2
    if after > before:
        return before, before
    ends = compact or all(abs(child.box.right - inner.right) < 1 for child in block.children)
    return (after, after) if ends and lines and before > 24 else (before, after // 1)


def pad_sides(block: Block, element: Tag, room: Room, sides: tuple[float, float], spacing: Spacing, hugs: bool) -> Room:
    """Set the paddings, and give the room inside them."""
    before, after = sides
    bleeding = any(
        not child.is_group and not child.paragraph and (child.box.x - room.left < 2 or room.right - child.box.right < 2)
        for child in block.children
    )
    bleeding |= any(child.is_group and child.box.width > room.width - 2 for child in block.children)
    least = PHONE_MARGIN if room.at_edge and not bleeding else 0
    outer = replace(room, basis=0, page_wide=False) if hugs else room
    written = []
    for name, length in (("padding-left", before), ("padding-right", after)):
        on_phone = PHONE_MARGIN if length > 24 and not block.is_group else least
        written.append(space_across(element, name, length, outer, spacing, kind=kind_of(block), on_phone=on_phone))
    spare = room.spare + before + after - sum(written)
    lacking = _least_right(block) + _TEXT_SLACK - (room.right - after + spare) if block.texts() else 0
    if not hugs and 0 < after <= LARGE and lacking > 0:
        smaller = spacing.within(written[1] - lacking)
        element.style["padding-right"] = px(smaller)
        spare += written[1] - smaller
    left, right = room.left + before, room.right - after
    page_wide = room.page_wide and not hugs and before + after < 2 * LEVEL
    return Room(left, right, room.top, 0 if hugs else right - left, room.at_edge and bleeding, page_wide, spare)


def _least_right(block: Block) -> float:
    """How far its content must reach for its texts to wrap as in the design. A row can close up its widest space."""
    if block.flow == "row":
        spaces = gaps([[child] for child in block.children], "x")
        return extent(block.children).right - max([0, *(space for space in spaces if space > flows.PUSHED)])
    own = [child.box.right for child in block.children if child.paragraph]
    inner = [_least_right(child) for child in block.children if child.is_group]
    return max([0, *own, *inner]) if block.flow == "column" else 0


def is_centered_within(block: Block) -> bool:
    """Whether it has as much room above its content as below."""
    above, below = room_around(block)
    return min(above, below) >= -1 and abs(above - below) <= 2 * LEVEL + 0.1 * min(above, below)


def pad_control(block: Block, element: Tag, spacing: Spacing) -> float | None:
    """For a control or a bar: give it its height with its content in the middle, and say how tall it is."""
    if block.box.height > _CONTROL_HEIGHT or not is_centered_within(block):
        return None
    room, height = sum(room_around(block)) / 2, spacing.size(block.box.height, kind_of(block))
    padding = spacing.floor(room + 0.5)
    if padding < room - 0.75:
        padding = spacing.floor(min(room, _LEAST_PADDING))
        _keep_height(element, px(height), centered=True)
    for side in ("top", "bottom"):
        space_down(element, f"padding-{side}", padding)
    return height if "min-height" in element.style else block.box.height + 2 * (padding - room)


def pad_top(block: Block, element: Tag, top: float, spacing: Spacing) -> int:
    """`top` is where the browser will put the block. Less than 0 is how far `overhang` must lift its content."""
    above, below = room_around(block)
    if is_centered_within(block):
        above = (above + below) / 2
    drift = block.box.y - top
    if above < -LEVEL:
        return spacing.snap(above, ("overhang", kind_of(block)))
    return space_down(element, "padding-top", spacing.snap(max(0, above), ("padding", kind_of(block)), drift=drift))


def overhang(block: Block, element: Tag, side: str, length: int) -> None:
    """Let the content reach past the top or the bottom, and lie over what is there. On a phone it stays inside."""
    children = element.elements
    for child in children if block.flow != "column" else children[:1] if side == "top" else children[-1:]:
        own = float(child.style.get(f"margin-{side}", "0").removesuffix("px"))
        space_down(child, f"margin-{side}", round(own + length))
        child.style["position"] = "relative"
        if length < -PHONE_MARGIN * 2:
            child.when(PHONE)[f"margin-{side}"] = px(PHONE_MARGIN)


def pad_bottom(block: Block, element: Tag, room: Room, reached: float, spacing: Spacing) -> float:
    """Given where its content ends, pad it below, and say where it ends."""
    above, below = room_around(block)
    border = border_widths(block.node)[2]
    if below < -LEVEL:
        lower = spacing.snap(block.box.bottom - border - reached, ("overhang", kind_of(block)))
        overhang(block, element, "bottom", lower)
        return reached + lower + border
    length = below if room.bottom_padding is None else room.bottom_padding
    if are_alike(above, length) or is_centered_within(block):
        length = (above + length) / 2
    wanted = block.box.bottom - border - reached
    if length > 2 * LARGE and length > 2 * above:
        padding = spacing.floor(max(PHONE_MARGIN, min(above, LARGE)))
    else:
        padding = spacing.snap(max(0, length), ("padding", kind_of(block)), drift=wanted - length)
    height = block.box.bottom - room.top
    is_own_height = (room.page_wide or block.is_picture) and room.bottom_padding is None
    keeps_height = is_own_height or padding < length - 2 * PHONE_MARGIN
    if keeps_height and abs(wanted - padding) > (_PHOTO_SLIP if block.is_picture else _BAND_SLIP) and wanted >= 0:
        padding = spacing.floor(min(padding, wanted))
        _keep_height(element, px(round(height)), centered=False)
        if not block.is_picture and wanted - padding > LARGE:
            element.when(PHONE)["min-height"] = "0"
        space_down(element, "padding-bottom", padding)
        return block.box.bottom
    return reached + space_down(element, "padding-bottom", padding) + border


def center_on_screen(block: Block, element: Tag, height: str, spacing: Spacing) -> None:
    """For a page or a band that only holds one thing in its middle. Unequal paddings set it a little off that."""
    _keep_height(element, height, centered=True)
    above, below = room_around(block)
    top = bottom = spacing.floor(min(above, below, LARGE))
    if abs(above - below) > LEVEL:
        pairs = product([step for step in spacing.steps if PHONE_MARGIN <= step <= top] or [top], repeat=2)
        top, bottom = min(pairs, key=lambda pair: (abs(pair[0] - pair[1] - (above - below)) // 2, -sum(pair)))
    space_down(element, "padding-top", top)
    space_down(element, "padding-bottom", bottom)


def padding_below(block: Block) -> float:
    return room_around(block)[1]


def _keep_height(element: Tag, height: str, *, centered: bool) -> None:
    element.style["min-height"] = height
    if centered:
        element.style["align-content"] = "center"


def room_around(block: Block) -> tuple[float, float]:
    top, _, bottom, _ = border_widths(block.node)
    above = min(map(top_of, block.children)) - block.box.y - top
    return above, block.box.bottom - bottom - max(map(bottom_of, block.children))
