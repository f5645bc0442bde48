"""Headings with their levels, lists, and links that stand alone."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import FIELD_TAGS
from trueup.builder.semantics.icon_buttons import mark_icon_buttons
from trueup.builder.semantics.links import mark_links
from trueup.builder.semantics.vocabulary import PRICE
from trueup.core.scene import TextStyle

_BULLET = re.compile(r"[•·▪◦●■✓✔–-]\s|\d{1,2}[.)]\s")
_CHIPS = ("badge", "tag")
_NO_PROSE = ("a", "button", "label", "legend", "nav", "div")


def body_style(root: Block) -> TextStyle | None:
    letters: Counter[TextStyle] = Counter()
    for paragraph in root.paragraphs():
        letters[paragraph.style] += len(paragraph.text)
    usual = letters.most_common(1)[0][0] if letters else None
    return replace(usual, size=16, weight=400) if usual and usual.size > 24 else usual


def mark_outline(root: Block) -> None:
    if body := body_style(root):
        mark_links(root, body)
        mark_icon_buttons(root)
        _mark_headings(root, body)
        for block, _ in _prose(root):
            style = block.paragraphs()[0].style
            block.role = block.role or _text_role(block, style, body)
    charted = {part for block in root.walk() if block.role == "chart" for part in block.walk()}
    for block in [block for block in root.walk() if block not in charted]:
        _mark_lists(block)


def _text_role(block: Block, style: TextStyle, body: TextStyle) -> str:
    if PRICE.match(block.text) and len(block.text) < 24:
        return "price"
    if style.size > 1.1 * body.size:
        return "lead" if any(letter.isalpha() for letter in block.text) else "figure"
    return "note" if style.size < 0.9 * body.size else "text"


def _prose(block: Block) -> Iterator[tuple[Block, Block]]:
    """Each text that is no part of a control, with its parent."""
    for child in block.children:
        if child.paragraph and not child.tag:
            yield child, block
        elif (
            (child.tag not in _NO_PROSE or child.role == "card") and child.role not in _CHIPS and child.flow != "table"
        ):
            yield from _prose(child)


def _is_heading(block: Block, parent: Block, after: TextStyle, body: TextStyle) -> bool:
    """`after` is the style of the next text."""
    paragraph, text = block.paragraphs()[0], block.text
    style = paragraph.style
    worded = sum(letter.isalpha() for letter in text) > 1 and not PRICE.match(text)
    beside = parent.children if parent.flow == "row" else []
    peers = [one for one in beside if one.is_line and one.paragraphs()[0].style.size == style.size]
    if not worded or len(paragraph.rows) > 3 or len(text) > 140 or len(peers) > 1:
        return False
    sentence = text.endswith(".") and style.weight < 600 and style.size < 1.6 * body.size
    larger = style.size >= 1.2 * body.size and not sentence
    bolder = style.weight >= 600 and after != style and style.size >= 0.85 * body.size
    short = block.is_line and len(text) < 70 and not text.endswith(":")
    alone = parent.flow == "column" and (len(parent.children) > 1 or parent.box.height > 36)
    return larger or (bolder and short and alone) or block.stated_role == "heading"


def _mark_headings(root: Block, body: TextStyle) -> None:
    following = {one: after.paragraphs()[0].style for one, after in pairwise(root.texts())}
    headings = [block for block, parent in _prose(root) if _is_heading(block, parent, following.get(block, body), body)]
    # Beside a sidebar, which has the brand, a header names the page.
    left = max((block.box.right for block in root.walk() if block.role == "sidebar"), default=math.inf)
    in_header = {
        text for one in root.walk() if one.role in ("header", "top-bar") and one.box.x < left for text in one.texts()
    }

    in_footer = {text for one in root.walk() if one.tag == "footer" for text in one.texts()}

    def rank(block: Block) -> float:
        return round(block.paragraphs()[0].style.size)

    early = [block for block in headings if block.box.y < 1000] or headings
    first = max(early, key=lambda one: (rank(one) * (0.6 if one in in_header else 1), -one.box.y), default=None)
    above: list[float] = []
    for block in headings:
        if block is first:
            block.tag, block.role, above = "h1", "title", []
        elif block in in_header:
            block.role = "brand"
        elif block in in_footer:
            block.tag, block.role = "h2", "heading"
        else:
            above = [*(size for size in above if size > rank(block)), rank(block)]
            block.tag, block.role = f"h{min(6, len(above) + 1)}", "heading"


def _is_item(block: Block) -> bool:
    if block.tag.startswith("h") or block.tag not in ("", "a") or block.flow == "table" or not block.texts():
        return False
    if any(one.tag in (*FIELD_TAGS, "label", "button") or one.role == "chart" for one in block.walk()):
        return False
    if block.paragraph:
        return bool(_BULLET.match(block.text)) or (block.is_line and len(block.text) <= 48)
    return block.flow == "row" or block.is_surface


def _mark_lists(block: Block) -> None:
    if block.flow in ("columns", "grid"):
        cards = [
            child for child in block.children if len(child.texts()) > 1 and not child.tag and child.flow != "table"
        ]
        if len(cards) == len(block.children) and len({round(card.box.width / 8) for card in cards}) == 1:
            block.role = block.role or "cards"
            for card in cards:
                card.role = card.role or "card"
                card.tag = "article" if any(one.tag.startswith("h") for one in card.walk()) else ""
    if block.flow != "column" or block.tag in ("a", "button", "ul", "ol") or block.role in ("cell", "column-head"):
        return

    def kind(child: Block) -> object:
        return (child.likeness(), child.tag, child.paragraphs()[0].style.weight // 300) if _is_item(child) else None

    for likeness, group in groupby(list(block.children), kind):
        items = list(group)
        marked = all(_BULLET.match(item.text) or (item.flow == "row" and item.children[0].is_icon) for item in items)
        if likeness and len(items) >= (2 if marked else 3) and not any(item.extras for item in items):
            whole = len(items) == len(block.children) and not block.tag and not block.overlays
            holder = block if whole else block.regroup(items)
            holder.tag, holder.role = "ol" if all(re.match(r"\d+[.)]\s", item.text) for item in items) else "ul", "list"
            for item in items:
                if not item.tag:
                    item.tag, item.role = "li", "item"
