"""What a design file states of a block's layout, for use in place of what its boxes suggest.

A file lays out layers, and a page lays out ink. A stated value is used only where the two agree.
"""

from trueup.builder.css.lengths import LEVEL, Room
from trueup.builder.css.paint import border_widths
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent
from trueup.builder.markup import PHONE, Tag, px
from trueup.core.scene import AutoLayout, Sizing

FLEX_WORDS = {"start": "flex-start", "end": "flex-end"}
"""The Scene's other words for alignment are CSS's own."""


def layout_of(block: Block) -> AutoLayout | None:
    return block.node.layout if block.node else None


def width_sizing(block: Block) -> Sizing | None:
    return block.node.placement.width if block.node and block.node.placement else None


def stated_gap(block: Block, measured: float, direction: str) -> float:
    layout = layout_of(block)
    agrees = layout and layout.direction == direction and layout.gap >= 0 and abs(layout.gap - measured) <= LEVEL
    return layout.gap if layout and agrees else measured


def stated_side_paddings(block: Block, room: Room) -> tuple[float, float] | None:
    """None unless the content lies between them, at the side or in the middle where the file puts it."""
    if not (layout := layout_of(block)):
        return None
    _, right, _, left = border_widths(block.node)
    before, after = max(0, layout.padding[3] - left), max(0, layout.padding[1] - right)
    inner = extent(block.children)
    start, end = inner.x - room.left - before, room.right - after - inner.right
    side = layout.align if layout.direction == "column" else layout.justify
    off = abs(start - end) if side == "center" else end if side == "end" else start
    return (before, after) if min(start, end) > -1 and (off <= LEVEL or block.flow == "wrap") else None


def add_limits_and_stickiness(block: Block, element: Tag, page_height: float) -> None:
    placement = block.node.placement if block.node else None
    if placement is None:
        return
    if placement.min_width:
        element.style["min-width"] = f"min(100%, {px(placement.min_width)})"
    if placement.max_width:
        element.style.setdefault("max-width", px(placement.max_width))
    if placement.min_height:
        element.style.setdefault("min-height", px(placement.min_height))
    # A most height is left out: it would cut off text that wraps on a narrower screen.
    at_bottom = placement.anchors[1] == "end"
    is_bar = block.box.y <= LEVEL or (at_bottom and page_height - block.box.bottom <= LEVEL)
    if placement.scrolling == "sticky" or (placement.scrolling == "fixed" and is_bar):
        # A sticky box keeps its room in the flow, which the design also leaves under a fixed bar.
        side = "bottom" if placement.scrolling == "fixed" and block.box.y > LEVEL else "top"
        element.style |= {"position": "sticky", side: "0", "z-index": "1"}
        element.when(PHONE)["position"] = "relative"
