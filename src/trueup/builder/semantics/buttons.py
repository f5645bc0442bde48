"""Buttons and links, and the tags and badges that only look like them."""

from trueup.builder.css.paint import is_colorful
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent
from trueup.builder.semantics.traits import (
    are_level,
    color_gap,
    fill_of,
    has_controls,
    is_framed,
    is_label,
    style_of,
    unclaimed,
    words_of,
)
from trueup.builder.semantics.vocabulary import ACTS, PRICE
from trueup.core.geometry import Box

HEIGHTS = (22, 100)
WIDEST, LONGEST_LABEL = 720, 40
ICON_ROOM = 112
"""What its icons may add to a label. A wide box with an icon at its far end is a row."""
MOST_LINES_HIGH = 5.5
"""In ems of its label. A taller box is a card."""
BADGE_HEIGHT, CHIP_HEIGHT = 27, 36
"""Unless it names an action, a box up to the first is a badge. Up to the second it may be a tag."""
OTHER_COLOR = 60
"""Chips whose words differ this much in a channel are coded by colour, as tags are and buttons are not."""


def mark_buttons(root: Block) -> None:
    parents = root.parents()
    found = []
    for block in unclaimed(root):
        if block is not root and not block.role and is_button(block) and not has_controls(block):
            block.role, block.tag, block.attributes["type"] = "button", "button", "button"
            found.append(block)
    chips = [one for one in found if one.box.height <= CHIP_HEIGHT and not ACTS.match(one.text)]
    chips = [one for one in chips if one.stated_role != "button" and not any(part.is_picture for part in one.walk())]
    coded = {one.text for one in chips if _is_coded(one, chips)}
    for chip in chips:
        in_table = any(one.role == "cell" for one in chip.lineage(parents))
        if chip.box.height <= BADGE_HEIGHT or in_table or chip.text in coded:
            chip.tag, chip.role = "", "tag" if chip.text in coded and not in_table else "badge"
            del chip.attributes["type"]


def _is_coded(chip: Block, chips: list[Block]) -> bool:
    beside = [one for one in chips if are_level(one.box, chip.box) and abs(one.box.x - chip.box.x) < 300]
    colors = [style_of(one).color for one in beside]
    tinted = [color for color in colors if is_colorful(color)]
    return any(color_gap(one, other) > OTHER_COLOR for one in tinted for other in tinted)


def is_button(block: Block) -> bool:
    node, box, texts = block.node, block.box, words_of(block)
    if node is None or block.paragraph or not texts or node.role == "caption":
        return False
    if node.role == "button":
        return True
    if not HEIGHTS[0] <= box.height <= HEIGHTS[1] or box.width > WIDEST or box.width < 1.1 * box.height:
        return False
    if not all(text.is_line and are_level(text.box, texts[0].box) for text in texts) or len(block.text) > LONGEST_LABEL:
        return False
    size, fill = style_of(block).size, fill_of(block)
    inner = Box.around(_as_drawn(one) for one in block.walk() if one.is_leaf and not one.is_rule and one is not block)
    before, after = inner.x - box.x, box.right - inner.right
    together = extent(texts).width - sum(text.box.width for text in texts) < size * len(texts)
    together = together and (box.width < 320 or inner.width - extent(texts).width < ICON_ROOM)
    centered = abs(before - after) <= max(8, 0.04 * box.width) or (
        len(block.children) > 1 and after < 32 < 320 - box.width
    )
    is_bright = is_label(block) and fill is not None and is_colorful(fill) and box.width < 320
    strong = is_bright and (ACTS.match(texts[0].text) or abs(before - after) < 1.5 * size)
    worded = sum(map(str.isalpha, block.text)) > block.text.isascii() and not PRICE.match(block.text)
    boxed = fill is not None or is_framed(block) or (block.is_picture and bool(ACTS.match(texts[0].text)))
    return (
        boxed and together and worded and bool(centered or strong) and 1.5 * size < box.height < MOST_LINES_HIGH * size
    )


def _as_drawn(part: Block) -> Box:
    """Where the design has it. A stand-in font makes a text's own box wider or narrower."""
    if part.paragraph is None:
        return part.box
    tokens = part.paragraph.tokens
    return Box.from_edges(
        min(one.left for one in tokens), part.box.y, max(one.right for one in tokens), part.box.bottom
    )


def make_button(block: Block) -> None:
    block.tag, block.role = "button", block.role if block.role not in ("", "link") else "action"
    block.attributes.pop("href", None)
    block.attributes["type"] = "button"
    if not block.text:
        block.attributes.setdefault("aria-label", (block.node and block.node.name) or "Open")


def make_link(block: Block, target: str = "#") -> None:
    block.tag, block.role = "a", block.role if block.role == "button" else "link"
    block.attributes.pop("type", None)
    block.attributes["href"] = target
