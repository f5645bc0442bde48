"""The room that a block is given, and lengths that give way on a narrower screen."""

from dataclasses import dataclass
from statistics import fmean

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import FIELD_TAGS, PHONE, Tag, px
from trueup.text.shaper import baseline_offset

PHONE_MARGIN = 16
PHONE_ROOM = 340
LARGE = 64
"""A wider space is a share of its container, so that it shrinks with the window."""


@dataclass(frozen=True)
class Room:
    left: float
    right: float
    top: float
    basis: float
    """The width that percentages refer to. 0 where the container is as wide as its content."""
    at_edge: bool = False
    """Whether, on a phone, nothing yet keeps this off the edge of the screen."""
    stretched: bool = False
    """Whether it gets its height from its neighbours."""

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def center(self) -> float:
        return (self.left + self.right) / 2


@dataclass(frozen=True)
class PlacedTag:
    """An element, and where the browser will really put its far edges, so that rounding never adds up."""

    element: Tag
    right: float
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


def step(distance: float) -> int:
    """A whole number of pixels that lands in the same pixel as the exact distance."""
    return -int((0.49 - distance) // 1)


def is_natural(block: Block) -> bool:
    """Whether it takes the design's width without being told it."""
    if block.paragraph:
        return block.is_line and block.tag not in FIELD_TAGS
    if not block.is_group:
        return block.box.width <= 240
    spread = block.flow == "row" and block.box.width - sum(child.box.width for child in block.children) > 60 * len(
        block.children
    )
    return block.flow in ("row", "column") and not spread and all(map(is_natural, block.children))


def is_about_centered(before: float, after: float) -> bool:
    """Whether something with this much room on its two sides was meant to be in the middle."""
    return min(before, after) > 12 and abs(before - after) <= min(32, 0.15 * min(before, after))


def space_across(element: Tag, name: str, length: float, basis: float, on_phone: float = 0) -> float:
    """Set a horizontal margin or padding, and give the length that it comes to."""
    if length > LARGE and basis:
        element.style[name] = f"{round(100 * length / basis, 2):g}%"
    elif length := round(length):
        element.style[name] = px(length)
    if length > 24 or length < 0 or on_phone > length:
        element.when(PHONE)[name] = px(on_phone)
    return length


def space_down(element: Tag, name: str, length: int) -> int:
    if length:
        element.style[name] = px(length)
    if length > 96 or length < -6:
        element.when(PHONE)[name] = px(64 if length > 0 else 0)
    return length


def tighten_lines(block: Block, top: float, bottom: float) -> None:
    """Give a single line less height where its box would run into its neighbours."""
    if block.paragraph:
        if block.is_line and (top_of(block) < top - 0.5 or bottom_of(block) > bottom + 0.5):
            spare = min(top_of(block) - top, bottom - bottom_of(block))
            paragraph = block.paragraph
            paragraph.line_height = max(round(paragraph.style.size), int(paragraph.line_height + 2 * spare))
        return
    if not block.is_group:
        top, bottom = block.box.y, block.box.bottom
    for index, child in enumerate(block.children):
        above, below = top, bottom
        if block.flow == "column" and index:
            above = _between(block.children[index - 1], child)
        if block.flow == "column" and index + 1 < len(block.children):
            below = _between(child, block.children[index + 1])
        tighten_lines(child, above, below)


def _between(upper: Block, lower: Block) -> float:
    if not (upper.is_line or upper.is_group):
        return bottom_of(upper)
    if not (lower.is_line or lower.is_group):
        return top_of(lower)
    end, start = bottom_of(upper), top_of(lower)
    return (end + start) / 2
