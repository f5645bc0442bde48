"""What lies within a paragraph's lines, and must move with its words when it rewraps."""

from operator import itemgetter

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.core.height_index import HeightIndex
from trueup.core.scene import Node
from trueup.text.shaper import width_of


def without_marks(blocks: list[Block]) -> list[Block]:
    """A small surface behind some words of a paragraph belongs to those words, and moves with them."""
    paragraphs = HeightIndex(((one.box.grown(6), one.paragraph) for one in blocks if one.paragraph), itemgetter(0))
    kept = []
    for block in blocks:
        box, marked = block.box, False
        if block.is_surface and 8 < box.height < 60:
            for paragraph in (paragraph for area, paragraph in paragraphs.near(box) if box.share_inside(area) > 0.5):
                rows = (row for row in paragraph.rows if box.y < row.baseline - 4 < box.bottom)
                tokens = [t for row in rows for t in row.tokens if box.x - 1 <= t.left and t.right <= box.right + 1]
                snug = tokens and box.width - (tokens[-1].right - tokens[0].left) < 1.5 * paragraph.style.size
                if snug and len(tokens) < len(paragraph.tokens) and box.height < 2 * paragraph.style.size:
                    marked = True
                    for token in tokens:
                        token.mark = block.node
        if not marked:
            kept.append(block)
    return kept


def without_inline_icons(blocks: list[Block]) -> list[Block]:
    texts = HeightIndex(((block.box, block.paragraph) for block in blocks if block.paragraph), itemgetter(0))

    def is_inline(block: Block) -> bool:
        if not (block.node and block.is_picture and block.box.height <= 32 and block.box.width <= 64):
            return False
        near = texts.near(block.box)
        return any(_take_icon(paragraph, block.node) for box, paragraph in near if block.box.share_inside(box) > 0.3)

    return [block for block in blocks if not is_inline(block)]


def _take_icon(paragraph: Paragraph, icon: Node) -> bool:
    x, y = icon.box.center
    row = min(paragraph.rows, key=lambda row: abs(row.baseline - paragraph.style.size / 3 - y))
    at = sum(token.left < x for token in row.tokens)
    if not at or row.tokens[at - 1].icon or icon.box.x - row.tokens[at - 1].right > 2 * paragraph.style.size:
        return False
    before = row.tokens[at - 1]
    before.icon = icon
    for after in row.tokens[at : at + 1]:
        extra = after.left - before.right - width_of(" " * after.spaced, after.style)
        after.indent = round(extra) if extra > 2.5 and paragraph.align != "justify" else after.indent
    return True
