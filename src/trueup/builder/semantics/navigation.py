"""The links of a top bar, a sidebar, a footer and a row of page numbers."""

import re
from collections.abc import Iterator
from itertools import pairwise

from trueup.builder.layout.blocks import Block
from trueup.builder.semantics.buttons import make_link
from trueup.builder.semantics.traits import (
    are_level,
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
from trueup.builder.semantics.vocabulary import ACTION_ICONS, LEGAL, PRICE, SMALL_PRINT

ITEM_HEIGHT = 64
"""The tallest link of a menu, with its icon and its highlight."""
ICON_GAP = 28
"""An icon or a count this near to a label is part of its link."""
ROW_GAP, COLUMN_GAP = 120, 56
"""The most room between neighbouring links."""
LOGO_SIZE = 1.2
"""A label this much larger than the links is the site's name or the page's title."""
LARGEST_LINK = 22
"""Larger words in a bar are its title."""
CAPTION_SIZE = 0.92
_DETAIL = re.compile(r"\d{3}|\w@\w|^\d")
"""A number, an address or a count, which is there to be read."""


def mark_pagination(root: Block) -> None:
    for strip in [block for block in unclaimed(root) if block.role == "pagination"]:
        strip.tag, strip.attributes["aria-label"] = "nav", "Pages"
        items = list(_items(strip))
        boxed = [item for item in items if item.is_surface and item.text.isdecimal()]
        for item in items:
            name = icon_name(item) if is_mark(item) else ""
            if name != "ellipsis":
                make_link(item)
                if is_mark(item):
                    step = "Previous" if item.box.center[0] < strip.box.center[0] else "Next"
                    item.attributes["aria-label"] = ACTION_ICONS.get(name, step)
                if boxed == [item]:
                    item.attributes["aria-current"] = "page"


def _items(block: Block) -> Iterator[Block]:
    for child in block.children:
        if child.is_group and icon_name(child) != "ellipsis":
            yield from _items(child)
        else:
            yield child


def _labels(block: Block) -> Iterator[Block]:
    """Each free label, with the icon, the count and the highlight that go with it."""
    for child in (*block.children, *block.overlays):
        if child.tag in ("a", "button", "label", "legend", "figure") or child.role in ("field", "badge", "tabs"):
            continue
        if is_label(child) and child.box.height <= ITEM_HEIGHT and not has_controls(child) and _is_one_thing(child):
            yield child
        elif child.flow != "table":
            yield from _labels(child)


def _is_one_thing(block: Block) -> bool:
    parts = block.children
    if not block.is_group or block.tag or block.role:
        return not block.tag and not block.role
    if block.flow == "column":
        return sum(not part.is_rule for part in parts) == 1 and all(map(_is_one_thing, parts))
    return all(gap_across(a.box, b.box) <= ICON_GAP or b.text.isdecimal() for a, b in pairwise(parts))


def _has_neighbour(label: Block, labels: list[Block]) -> bool:
    def is_next_to(other: Block) -> bool:
        a, b = label.box, other.box
        beside = are_level(a, b) and gap_across(a, b) <= ROW_GAP
        stacked = min(abs(a.x - b.x), abs(a.center[0] - b.center[0])) <= 6
        return beside or (stacked and max(b.y - a.bottom, a.y - b.bottom) <= COLUMN_GAP)

    size = style_of(label).size
    peers = (one for one in labels if one is not label and 1 / LOGO_SIZE < style_of(one).size / size < LOGO_SIZE)
    return any(map(is_next_to, peers))


def mark_bar(bar: Block) -> None:
    """Labels side by side are the menu. One alone is a link only at the right, where an account's stands."""
    labels = [one for one in _labels(bar) if not PRICE.match(one.text) and style_of(one).size <= LARGEST_LINK]
    links = [one for one in labels if any(are_level(one.box, o.box) and _has_neighbour(one, [o]) for o in labels)]
    sizes = sorted(style_of(one).size for one in links)
    first = min((one for one in bar.walk() if one.is_leaf and not one.is_rule), key=lambda one: one.box.x)
    for label in labels:
        style = style_of(label)
        is_first = label.box.x <= first.box.right + ICON_GAP
        usual = style.size <= (LOGO_SIZE * sizes[len(sizes) // 2] if sizes else 18)
        is_bolder = all(style.weight > style_of(one).weight + 100 for one in links if one is not label)
        if _ends_a_trail(label, bar, labels):
            continue
        at_right = label.box.x > bar.box.center[0] and not _DETAIL.search(label.text)
        if usual and (at_right or (label in links and not (is_first and is_bolder))):
            make_link(label)
    _free_logo(bar)
    _mark_navs(bar, "Main")


def _free_logo(bar: Block) -> None:
    """A logo close to the links is no part of the menu, which a phone folds away."""
    parents = bar.parents()
    for row in [one for one in unclaimed(bar) if one is not bar and one.flow == "row" and _is_mostly_links(one)]:
        logo, parent = row.children[0], parents[row]
        if logo.tag or has_controls(logo) or row.box.x > bar.box.center[0] or len(row.children) < 3:
            continue
        links = row.regroup(row.children[1:])
        if row.is_group and not row.role and parent.flow == "row" and row in parent.children:
            at = parent.children.index(row)
            parent.children[at : at + 1] = [logo, links]


def _is_mostly_links(row: Block) -> bool:
    return sum(child.tag == "a" for child in row.children) >= max(2, len(row.children) / 2)


def _ends_a_trail(label: Block, bar: Block, labels: list[Block]) -> bool:
    """The last of a trail of breadcrumbs is the page itself."""
    parting = (one for one in bar.walk() if one.is_leaf and (one.text == "/" or icon_name(one) == "chevron-right"))
    follows = any(-ICON_GAP <= label.box.x - one.box.right <= ICON_GAP for one in parting)
    return follows and not any(0 < one.box.x - label.box.right <= 2 * ICON_GAP for one in labels)


def _mark_navs(landmark: Block, name: str) -> None:
    """A row that is mostly links is a `nav`."""
    rows = [block for block in unclaimed(landmark) if block.flow in ("row", "columns") and _is_mostly_links(block)]
    for index, row in enumerate(rows):
        if row is landmark:
            places = [at for at, child in enumerate(row.children) if child.tag == "a"]
            row = landmark.regroup(landmark.children[places[0] : places[-1] + 1])
        if not row.tag and not any(one is not row and one.tag == "nav" for one in row.walk()):
            row.tag = row.role = "nav"
            row.attributes["aria-label"] = f"{name} {index + 1}" if index else name


def mark_menu(side: Block) -> None:
    """A sidebar's labels are links, but for the captions over them and what is only there to be read."""
    labels = [one for one in _labels(side) if not _DETAIL.search(words_of(one)[0].text)]
    sizes = sorted(style_of(one).size for one in labels)
    iconic = [one for one in labels if any(map(is_mark, one.walk()))]
    capitals = sum(one.text.isupper() for one in labels)
    for label in labels:
        size = style_of(label).size / sizes[len(sizes) // 2]
        apart = size < CAPTION_SIZE or (label.text.isupper() and capitals < len(labels) / 2)
        if label.paragraph and (apart or (len(iconic) > 0.6 * len(labels) and size < LOGO_SIZE)):
            is_indented = any(0 < label.box.y - one.box.y < 4 * ITEM_HEIGHT for one in iconic)
            if apart or not is_indented or label.box.x < min(words_of(one)[0].box.x for one in iconic) - 4:
                label.tag, label.role = "p", "caption"
                continue
        if size < LOGO_SIZE or label in iconic:
            make_link(label)
    boxed = [one for one in labels if one.tag == "a" and any(part.is_surface and part.texts() for part in one.walk())]
    if len(boxed) == 1:
        boxed[0].attributes["aria-current"] = "page"


def mark_footer_links(footer: Block) -> None:
    """Labels in a row or a column. The first of a column is its heading if it looks unlike the next."""
    labels = [one for one in _labels(footer) if not SMALL_PRINT.search(one.text) and not _DETAIL.search(one.text)]
    for label in labels:
        column = sorted((one for one in labels if _shares_a_column(one, label)), key=lambda one: one.box.y)
        is_first = not any(0 < label.box.y - one.box.bottom <= COLUMN_GAP for one in column)
        column = column[column.index(label) :]
        if is_first and len(column) > 2 and column[1].box.y - label.box.bottom <= COLUMN_GAP and _heads(column):
            label.tag, label.role = "h2", "heading"
    labels = [one for one in labels if not one.tag]
    sizes = sorted(style_of(one).size for one in labels)
    for label in labels:
        is_usual = style_of(label).size < LOGO_SIZE * sizes[len(sizes) // 2]
        if is_usual and (_has_neighbour(label, labels) or LEGAL.search(label.text)):
            make_link(label)
    _mark_navs(footer, "Footer")


def _shares_a_column(one: Block, other: Block) -> bool:
    a, b = one.box, other.box
    return min(abs(a.x - b.x), abs(a.center[0] - b.center[0])) <= 4


def _heads(column: list[Block]) -> bool:
    first, second, third = column[:3]
    unlike = not look_alike(style_of(first), style_of(second)) or style_of(first).weight > style_of(second).weight + 100
    apart = second.box.y - first.box.y > 1.3 * (third.box.y - second.box.y)
    return first.paragraph is not None and (unlike or apart)
