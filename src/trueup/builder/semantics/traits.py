"""What a block looks like, in the terms that all of semantics decides by."""

from collections.abc import Iterator

from trueup.builder.layout.blocks import Block
from trueup.builder.semantics.vocabulary import DROP_ICONS, GLYPHS
from trueup.core.color import WHITE, Color
from trueup.core.geometry import Box
from trueup.core.scene import Gradient, TextStyle

LABEL_LETTERS, LABEL_WORDS = 32, 4
"""The longest label of a link, a tab or a menu item."""
LARGEST_MARK = 56
"""An icon with its tile, or an avatar in a bar, is at most this wide."""
FAINT = 142
"""Of 255: text whose lightness is nearer than this to its ground's is set back, as a placeholder is."""
SAME_SIZE, SAME_COLOR = 0.12, 48
"""How far the reader's estimates of one text style lie apart: a share of the size, and a channel."""
LEVEL_SLIP = 4
"""Things whose middles are this near are level, however small they are."""
CONTROL_TAGS = ("a", "button", "input", "select", "textarea", "label", "legend")


def style_of(block: Block) -> TextStyle:
    return max(block.paragraphs(), key=lambda paragraph: len(paragraph.text)).style


def is_glyph(block: Block) -> bool:
    """Whether it is an icon that was set or read as a letter."""
    return block.paragraph is not None and block.text.lower() in GLYPHS


def words_of(block: Block) -> list[Block]:
    return [text for text in block.texts() if not is_glyph(text)]


def is_mark(block: Block) -> bool:
    """Whether it is an icon, alone or on its tile, and perhaps with a count."""
    if max(block.box.width, block.box.height) > LARGEST_MARK or block.is_rule:
        return False
    has_count = block.text.isdecimal() and not block.is_group and any(one.is_picture for one in block.walk())
    return has_count or not words_of(block)


def icon_name(block: Block) -> str:
    parts = [one for one in block.walk() if one.is_leaf]
    if len(parts) == 3 and not block.texts() and all(max(part.box.width, part.box.height) <= 6 for part in parts):
        return "ellipsis"
    glyphs = (GLYPHS.get(part.text.lower(), "") for part in parts)
    names = (one.node.name for one in block.walk() if one.node and one.is_picture)
    return next(filter(None, (*names, *glyphs)), "")


def is_drop_arrow(block: Block) -> bool:
    box, name = block.box, icon_name(block)
    flat = 4 <= box.height <= 12 and 1.3 * box.height <= box.width <= min(20, 2.6 * box.height)
    return is_mark(block) and (name in DROP_ICONS or flat)


def is_label(block: Block) -> bool:
    """Whether it says a few words on one line, with perhaps an icon or a count."""
    worded = [text for text in words_of(block) if sum(map(str.isalpha, text.text)) > text.text.isascii()]
    if len(worded) != 1 or not worded[0].is_line or block.flow == "table":
        return False
    text = worded[0].text
    return len(block.text) <= LABEL_LETTERS and len(text.split()) <= LABEL_WORDS and not text.endswith((".", ":"))


def look_alike(one: TextStyle, other: TextStyle) -> bool:
    return abs(one.size - other.size) <= SAME_SIZE * one.size and color_gap(one.color, other.color) <= SAME_COLOR


def color_gap(one: Color, other: Color) -> int:
    return max(abs(a - b) for a, b in zip(one.rgb, other.rgb, strict=True))


def fill_of(block: Block) -> Color | None:
    fill = block.node.fill if block.node else None
    return fill.stops[0][1] if isinstance(fill, Gradient) else fill


def ground_under(lineage: list[Block]) -> Color:
    ground = WHITE
    for fill in filter(None, map(fill_of, reversed(lineage))):
        ground = fill.over(ground)
    return ground


def is_faint(text: Block, ground: Color) -> bool:
    return abs(sum(style_of(text).color.over(ground).rgb) - sum(ground.rgb)) / 3 < FAINT


def is_framed(block: Block) -> bool:
    return block.node is not None and block.node.border is not None and all(block.node.border.widths)


def is_round(block: Block) -> bool:
    box = block.box
    return block.node is not None and min(block.node.radius) >= box.height / 2 - 2 and abs(box.width - box.height) <= 4


def are_level(one: Box, other: Box) -> bool:
    return abs(one.center[1] - other.center[1]) <= max(LEVEL_SLIP, min(one.height, other.height) / 2)


def gap_across(one: Box, other: Box) -> float:
    return max(other.x - one.right, one.x - other.right)


def unclaimed(block: Block) -> Iterator[Block]:
    """Every block that is no control and lies in none, outermost first. One may be claimed as it is yielded."""
    if block.tag not in CONTROL_TAGS and block.role != "chart":
        yield block
    if block.tag not in CONTROL_TAGS and block.role != "chart":
        for child in (*block.children, *block.overlays):
            yield from unclaimed(child)


def has_controls(block: Block) -> bool:
    return any(one.tag in CONTROL_TAGS for one in block.walk())
