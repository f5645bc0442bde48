"""Links in the content: a label that leads on, a card, and the name in a table's row."""

from collections import defaultdict

from trueup.builder.css.paint import is_colorful
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import by_height
from trueup.builder.semantics.buttons import make_link
from trueup.builder.semantics.traits import (
    gap_across,
    has_controls,
    icon_name,
    is_label,
    is_mark,
    look_alike,
    style_of,
    unclaimed,
    words_of,
)
from trueup.builder.semantics.vocabulary import ACTS, LEADS_ON, ONWARD_ICONS, PRICE
from trueup.core.geometry import Box
from trueup.core.height_index import HeightIndex
from trueup.core.scene import TextStyle

LONGEST_LINK = 80
LARGEST_LINK = 1.35
"""Times the body's size. Larger words are a heading, whatever they say."""
ARROW_GAP = 24
LIST_GAP = 32
"""Coloured lines this close under one another are a list of links, and not the captions of values."""
FEWEST_CARDS, SMALLEST_CARD = 3, 72
COVER_SHARE = 0.45
"""A picture that is this much of a card's height is its cover."""
LONGEST_TEASER = 140
"""A card that says more in one paragraph is there to be read."""


def mark_links(root: Block, body: TextStyle) -> None:
    _mark_cards(root)
    for row in (row for table in unclaimed(root) if table.flow == "table" for row in table.children):
        _mark_row(row)
    texts = [block for block in unclaimed(root) if block.paragraph and not block.tag and not block.role]
    tinted, placed = {text for text in texts if _is_tinted(text)}, by_height(texts)
    if len(tinted) > len(root.texts()) / 2:
        tinted = set()  # The page's text is coloured, and not its links.
    for block in unclaimed(root):
        if block.tag or block.role or not words_of(block) or style_of(block).size > LARGEST_LINK * max(16, body.size):
            continue
        if block.paragraph:
            underlined = all(token.style.underline for token in block.paragraph.tokens)
            is_link = (underlined and _is_phrase(block)) or bool(
                LEADS_ON.fullmatch(block.text) and not _is_title(block)
            )
            acts = is_label(block) and ACTS.match(block.text)
            is_link = is_link or (block in tinted and bool(acts or _is_listed(block, tinted, placed)))
        else:
            is_link = _points_on(block)
        if is_link:
            make_link(block)


def _is_phrase(text: Block) -> bool:
    return len(text.text) <= LONGEST_LINK and sum(map(str.isalpha, text.text)) > len(text.text) / 2


def _is_title(text: Block) -> bool:
    """Words such as "Sign in" are also the title of a form."""
    return style_of(text).size > 18 and style_of(text).weight >= 600


def _is_tinted(text: Block) -> bool:
    colors = {token.style.color for token in text.paragraphs()[0].tokens}
    return all(map(is_colorful, colors)) and _is_phrase(text)


def _is_listed(text: Block, tinted: set[Block], texts: HeightIndex[Block]) -> bool:
    def is_next(other: Block) -> bool:
        a, b = text.box, other.box
        level = texts.near(Box.around((a, b)))
        between = any(min(a.y, b.y) < one.box.y < max(a.y, b.y) and gap_across(one.box, a) < 0 for one in level)
        is_listed = abs(a.x - b.x) <= 4 and not between
        return is_listed and look_alike(style_of(text), style_of(other)) and style_of(text).weight < 600

    return any(other is not text and other in tinted and is_next(other) for other in texts.near(text.box, LIST_GAP))


def _points_on(row: Block) -> bool:
    """A label that names an action, with an arrow just after it."""
    if not row.is_group or row.flow != "row" or len(row.children) != 2 or has_controls(row):
        return False
    text, arrow = row.children
    if not (text.is_line and is_mark(arrow) and gap_across(text.box, arrow.box) <= ARROW_GAP):
        return False
    points, acts = icon_name(arrow) in ONWARD_ICONS, bool(ACTS.match(text.text))
    return bool(LEADS_ON.fullmatch(text.text)) or (points + acts + is_colorful(style_of(text).color) >= 2)


def _mark_cards(root: Block) -> None:
    """Like cards with no control of their own, most of which have an arrow, tags or a cover, are links."""
    sizes: dict[tuple[int, int], list[Block]] = defaultdict(list)
    for block in unclaimed(root):
        if _is_teaser(block):
            width, height = round(block.box.width), round(block.box.height)
            near = (size for size in sizes if abs(size[0] - width) <= 4 and abs(size[1] - height) <= 0.1 * height)
            sizes[next(near, (width, height))].append(block)
    for cards in sorted(sizes.values(), key=lambda cards: -cards[0].box.area):
        cards = [card for card in cards if card in set(unclaimed(root)) and not has_controls(card)]
        if len(cards) >= FEWEST_CARDS and sum(map(_leads_on, cards)) >= len(cards) / 2:
            for card in cards:
                make_link(card)
                card.role = "card"


def _is_teaser(block: Block) -> bool:
    if block.paragraph or block.tag or block.role or block.flow == "table" or block.box.height < SMALLEST_CARD:
        return False
    texts = words_of(block)
    whole = not block.is_group or (block.flow == "column" and _has_cover(block))
    return whole and bool(texts) and all(len(text.text) <= LONGEST_TEASER for text in texts) and not has_controls(block)


def _has_cover(card: Block) -> bool:
    box = card.box
    pictures = (one.box for one in card.walk() if one.is_picture and one.stated_role != "pattern")
    return any(
        one.width >= 0.85 * box.width and one.height >= max(SMALLEST_CARD, COVER_SHARE * box.height) for one in pictures
    )


def _leads_on(card: Block) -> bool:
    parts = list(card.walk())
    is_figure = PRICE.match(max(card.texts(), key=lambda text: style_of(text).size).text)
    tagged = any(part.role == "tag" for part in parts) and not is_figure
    return tagged or _has_cover(card) or any(is_mark(part) and icon_name(part) in ONWARD_ICONS for part in parts)


def _mark_row(row: Block) -> None:
    """In a list of files, people or firms, the name after the picture opens that thing."""
    if row.children[0].role == "column-head":
        return
    names = [text for text in words_of(row) if any(map(str.isalpha, text.text))]
    name = min(names, key=lambda text: (text.box.x // 8, text.box.y), default=None)
    pictures = (
        one for one in row.walk() if not one.paragraph and one.is_leaf and one.role != "cell" and one.tag != "input"
    )
    if name is None or not name.is_line or name not in set(unclaimed(row)):
        return
    if any(one.box.height >= 16 and 0 <= name.box.x - one.box.right <= ARROW_GAP for one in pictures):
        make_link(name)
