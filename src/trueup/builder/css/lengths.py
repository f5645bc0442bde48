"""The room that a block is given, and lengths that give way on a narrower screen."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from statistics import fmean

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import FIELD_TAGS, PHONE, Tag, px
from trueup.builder.tokens.spacing import Spacing, on_phones
from trueup.text.shaper import baseline_offset

PHONE_MARGIN = 16
PHONE_ROOM = 340
LARGE = 64
"""A wider space across is a share of its container, so that it shrinks with the window."""
LEVEL = 3.0
"""Edges and centres that are this close were meant to line up. Ink and line boxes differ by as much."""
_NEAR_MIDDLE = 240
"""An edge this close to the page's middle would leave a phone too little room."""


@dataclass(frozen=True)
class Room:
    """`left` and `right` are the design's. `top` is the browser's, so that rounding never adds up."""

    left: float
    right: float
    top: float
    basis: float
    """The width that percentages refer to. 0 where the container is as wide as its content."""
    at_edge: bool = False
    """Whether, on a phone, nothing yet keeps this off the edge of the screen."""
    page_wide: bool = False
    """Whether `basis` is the width of a desktop window, so that a wider window adds room at both sides."""
    spare: float = 0
    """How much wider than in the design the rounding of paddings and gaps has made it."""
    bottom_padding: float | None = None
    """For a card that gets its height from its neighbours: that of the fullest of them."""

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def center(self) -> float:
        return (self.left + self.right) / 2

    def at(self, top: float) -> "Room":
        return replace(self, top=top, bottom_padding=None)


@dataclass(frozen=True)
class PlacedTag:
    """An element, and where the browser will really put its bottom."""

    element: Tag
    bottom: float


def top_of(block: Block) -> float:
    if paragraph := block.paragraph:
        first = fmean(round(row.baseline) - index * paragraph.line_height for index, row in enumerate(paragraph.rows))
        return first - baseline_offset(paragraph.style, paragraph.line_height)
    return min(map(top_of, block.children)) if block.is_group and block.flow != "table" else block.box.y


def bottom_of(block: Block) -> float:
    if paragraph := block.paragraph:
        return top_of(block) + paragraph.line_height * len(paragraph.rows)
    return max(map(bottom_of, block.children)) if block.is_group and block.flow != "table" else block.box.bottom


def kind_of(block: Block) -> Hashable:
    """Equal for blocks that play one part, and so should share their spacing wherever they are."""
    if paragraph := block.paragraph:
        return block.tag, round(paragraph.style.size), paragraph.style.weight
    if block.is_leaf:
        return block.tag, block.is_icon, block.is_rule, block.is_picture
    return block.tag, block.is_group, block.flow, kind_of((block.children or block.overlays)[0])


def is_natural(block: Block) -> bool:
    """Whether it takes the design's width without being told it."""
    if block.paragraph:
        return block.is_line and block.tag not in FIELD_TAGS
    if not block.is_group:
        return block.box.width <= 240 or hugs_its_lines(block)
    spread = block.flow == "row" and block.box.width - sum(child.box.width for child in block.children) > 60 * len(
        block.children
    )
    return block.flow in ("row", "column") and not spread and all(map(is_natural, block.children))


def hugs_its_lines(block: Block) -> bool:
    """Whether a design file says that it is as wide as its content, in which no text wraps."""
    placement = block.node.placement if block.node else None
    return (
        bool(placement and placement.width == "hug" and block.texts())
        and not block.is_picture
        and block.flow in ("row", "column")
        and all(map(is_natural, block.children))
    )


def is_about_centered(before: float, after: float) -> bool:
    """Whether something with this much room on its two sides was meant to be in the middle."""
    return min(before, after) > 12 and abs(before - after) <= min(32, 0.15 * min(before, after))


def from_the_middle(reach: float) -> str:
    """The space at a side of the window that leaves `reach` pixels between it and the window's middle."""
    return f"max({px(PHONE_MARGIN)}, 50% - {px(reach)})" if reach > 0 else f"calc(50% + {px(-reach)})"


def space_across(
    element: Tag, name: str, length: float, room: Room, spacing: Spacing, *, kind: Hashable = None, on_phone: float = 0
) -> float:
    """Set a horizontal margin or padding, and give the length that it comes to."""
    if length > LARGE and room.page_wide:
        reach = spacing.size(room.basis / 2 - length, "from the middle") if length < room.basis / 2 else 0
        element.style[name] = from_the_middle(reach or round(room.basis / 2 - length))
        if reach < _NEAR_MIDDLE:
            element.when(PHONE)[name] = px(on_phone)
        return length
    if length > LARGE and room.basis:
        share = 100 * length / room.basis
        share = round(share, 0 if abs(share - round(share)) * room.basis / 100 <= LEVEL else 1)
        element.style[name], element.when(PHONE)[name] = f"{share:g}%", px(on_phone)
        return share * room.basis / 100
    if length := spacing.snap(length, (name, kind)) if abs(length) > LEVEL else 0:
        element.style[name] = px(length)
    if length < 0 or on_phone > length or (length > PHONE_MARGIN * 2 and not on_phone):
        element.when(PHONE)[name] = px(on_phone)
    elif on_phones(length) < length:
        element.when(PHONE)[name] = px(on_phones(length))
    return length


def space_down(element: Tag, name: str, length: int) -> int:
    """Set a vertical margin, padding or gap that is already a step of the scale."""
    if length:
        element.style[name] = px(length)
    if length > LARGE or length < -6:
        element.when(PHONE)[name] = px(max(0, on_phones(length)))
    return length
