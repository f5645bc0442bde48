"""Grouping the loose parts of a bar, a menu or a control, before rows and columns are cut and would part them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from operator import itemgetter

from trueup.builder.css.paint import is_colorful
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import bands, by_height, columns, extent
from trueup.builder.semantics.field_groups import labelled_fields
from trueup.builder.semantics.traits import (
    LEVEL_SLIP,
    are_level,
    fill_of,
    gap_across,
    ground_under,
    is_drop_arrow,
    is_faint,
    is_label,
    is_mark,
    style_of,
    words_of,
)
from trueup.builder.semantics.vocabulary import ASKS
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.height_index import HeightIndex
from trueup.core.scene import Border, Kind, Node

BAR_TOP, BAR_HEIGHT = 120, 96
"""The content of a page's top bar begins above the first, and is no taller than the second."""
RAIL_RIGHT, RAIL_GAP = 112, 20
"""A rail of icons ends left of this, and no label is this near to its icons."""
SIDEBAR_RIGHTS = (120, 380)
SIDEBAR_LABELS = 4
INDICATOR_DROP, INDICATOR_HEIGHT = 40, 6
"""The line under a chosen tab lies at most this far below its label, and is at most this thick."""
TAB_GAP, SEGMENT_GAP, PAGE_GAP = 160, 48, 72
"""The most room between the labels of underlined tabs, of boxed tabs, and of page numbers."""
UNDERLINE_DROP, UNDERLINE_WIDTHS = 24, (120, 640)
_BUTTON_NAME, _TABS_NAME = re.compile(r"(?i)(button|btn)s?\b"), re.compile(r"(?i)tab(s| ?bar| ?list)\b")
_CLEAR = Color(0, 0, 0, 0)


def group_parts(root: Block) -> None:
    for block in list(root.walk()):
        _take_layer_name(block)
        if block.box.x <= 2 and block.box.height > 0.6 * root.box.height and block.flow != "table":
            _group_rail(block)
    if root.box.width > 2 * SIDEBAR_RIGHTS[1]:
        _group_sidebar(_stage(root))
    _group_top_bar(_stage(root), root)
    parents = root.parents()
    for block in list(root.walk()):
        if (
            len(block.children) > 1
            and block.flow != "table"
            and block.role not in ("top-bar", "sidebar", "cell", "tabs")
        ):
            _group_pages(block)
            _group_underlined_fields(block, ground_under(block.lineage(parents)))
            _group_tabs(block)
            _group_labelled_fields(block)


def _take_layer_name(block: Block) -> None:
    """A design file's layer that is named as a button or as tabs, and holds what they hold, is that."""
    node = block.node
    name = f"{node.component} {node.name}".strip() if node and not block.paragraph else ""
    if node and not node.role and _BUTTON_NAME.match(name) and is_label(block) and block.box.height <= BAR_HEIGHT:
        block.node = replace(node, role="button") if block.is_surface else node
    elif _TABS_NAME.match(name) and len(block.children) > 1 and all(map(is_label, block.children)):
        block.role = "tabs" if len(bands(block.children)) == 1 else block.role


def _gather(parent: Block, members: Sequence[Block], role: str) -> Block | None:
    """One block in the place of these children, unless it would lie across a small or worded neighbour."""
    box = extent(members)
    rules = [one for one in parent.children if one.is_rule and one not in members and one.box.share_inside(box) > 0.9]
    group = Block.group([*members, *rules] if role == "top-bar" else members, role=role)
    others = [child for child in parent.children if child not in group.children]
    crossed = [one for one in others if one.box.intersection(group.box.grown(-1)).area]
    if any(one.texts() or one.box.share_inside(group.box) > 0.5 for one in crossed):
        return None
    group.layer = max(member.layer for member in members)
    parent.children = [*others, group]
    return group


def _stage(block: Block) -> Block:
    """The innermost block that holds all the page's words."""
    worded = [child for child in block.children if child.texts()]
    return _stage(worded[0]) if len(worded) == 1 and worded[0].box.width > 0.9 * block.box.width else block


def _group_rail(block: Block) -> None:
    """Icons one under the other along the window's left edge, with no labels."""
    inside = [child for child in block.children if child.box.right <= RAIL_RIGHT]
    part = columns(inside)[0] if inside else []
    marks = [one for one in part if is_mark(one) and one.box.height > 10]
    rest = [child for child in block.children if child not in part]
    labelled = sum(any(are_level(m.box, o.box) and gap_across(m.box, o.box) < RAIL_GAP for o in rest) for m in marks)
    if len(marks) >= max(3, 0.7 * len(part)) and labelled < len(marks) / 3:
        _gather(block, part, "rail")


def _group_sidebar(block: Block) -> None:
    """A narrow strip at the left, mostly of labels, with the page's content beside it."""
    bar = [child for child in block.children if child.box.bottom <= BAR_TOP and child.box.width > block.box.width / 2]
    items = [child for child in block.children if child not in bar and (child.texts() or child.box.width < 400)]
    parts = columns(items)
    for count in range(len(parts) - 1, 0, -1):
        members = [item for part in parts[:count] for item in part]
        box, texts = extent(members), [text for item in members for text in words_of(item)]
        labels = [text for text in texts if is_label(text)]
        rest = [item for part in parts[count:] for item in part]
        beside = extent(rest)
        is_menu = len(bands(labels)) >= max(SIDEBAR_LABELS, 0.6 * len(texts)) and box.y < 2 * BAR_TOP
        if is_menu and SIDEBAR_RIGHTS[0] <= box.right <= SIDEBAR_RIGHTS[1] and box.x < RAIL_RIGHT < beside.width / 4:
            members += [one for one in block.children if one not in members and one.box.share_inside(box) > 0.9]
            if len(members) > 1 and not _lead_rows(labels, rest):
                _gather(block, members, "sidebar")
            return


def _lead_rows(labels: Sequence[Block], beside: Sequence[Block]) -> bool:
    """Whether they are a table's first column: nearly each is exactly level with two more texts."""
    middles = [text.box.center[1] for item in beside for text in words_of(item)]
    led = sum(sum(abs(middle - label.box.center[1]) <= 2 for middle in middles) >= 2 for label in labels)
    return led >= 0.8 * len(labels)


def _group_top_bar(block: Block, root: Block) -> None:
    """The first line of small things, where it has no surface of its own or lies on the hero's."""
    items = [one for one in block.children if one.role not in ("sidebar", "rail") and one.box.y < BAR_TOP]
    small = [one for one in items if one.box.height <= BAR_HEIGHT and not one.is_rule and one.box.height > 4]
    line = next((band for band in bands(small) if any(item.texts() for item in band)), [])
    texts = [text for item in line for text in words_of(item)]
    if len(line) < 2:
        under = [one for one in items if one.box.width > 0.6 * root.box.width and one.box.height > 2 * BAR_HEIGHT]
        for hero in [one for one in under if one.box.y < BAR_TOP / 3 and not line][-1:]:
            _group_top_bar(hero, root)
    elif all(text.is_line for text in texts) and extent(line).width > 0.45 * block.box.width:
        is_bar = sum(map(is_label, texts)) >= 2 or sum(map(is_mark, line)) >= 2
        if is_bar and extent(line).height <= BAR_HEIGHT and len(line) < len(block.children):
            _gather(block, line, "top-bar")


def _runs(items: list[Block], gap: float) -> Iterator[list[Block]]:
    """Things on one line that follow each other closely."""
    lines: list[list[Block]] = []
    placed = HeightIndex[tuple[Box, int]]((), itemgetter(0))
    for item in sorted(items, key=lambda item: item.box.x):
        box = item.box
        ends = ((at, lines[at][-1].box) for at in sorted({at for _, at in placed.near(box, LEVEL_SLIP)}))
        at = next((at for at, end in ends if are_level(end, box) and box.x - end.right <= gap), len(lines))
        if at == len(lines):
            lines.append([])
        lines[at].append(item)
        placed.add((box, at))
    return (line for line in lines if len(line) > 1)


def _group_pages(block: Block) -> None:
    """Page numbers count up from 1, and one of them stands out or arrows stand beside them."""

    def number(item: Block) -> int:
        return int(item.text) if item.text.isdecimal() and len(item.text) < 4 else 0

    def belongs(item: Block) -> bool:
        step = item.text.lower().strip("<>‹› ") in ("prev", "previous", "next")
        return item.box.height <= 56 and not item.role and (step or is_mark(item) or number(item) > 0)

    runs = list(_runs([child for child in block.children if belongs(child)], PAGE_GAP))
    for run in runs:
        pages = [item for item in run if number(item)]
        numbers = list(map(number, pages))
        if len(numbers) < 2 or numbers[:2] != [1, 2] or numbers != sorted(set(numbers)):
            continue
        is_calendar = any(0 < other[0].box.y - run[0].box.y < PAGE_GAP and number(other[0]) for other in runs)
        stepped = not number(run[-1]) or (len(pages) > 2 and sum(page.is_surface for page in pages) in (1, len(pages)))
        if stepped and not is_calendar:
            _gather(block, run, "pagination")


def _group_underlined_fields(block: Block, ground: Color) -> None:
    """A line under a placeholder, or under a value with an arrow, is the field's border."""
    children = by_height(block.children)
    for rule in [one for one in block.children if one.is_rule and one.is_surface]:
        line, color = rule.box, fill_of(rule)
        if color is None or not UNDERLINE_WIDTHS[0] <= line.width <= UNDERLINE_WIDTHS[1]:
            continue
        above = Box(line.x - 4, line.y - UNDERLINE_DROP, line.width + 8, UNDERLINE_DROP)
        held = [one for one in children.near(above) if one is not rule and one.box.intersection(above).area]
        texts = [one for one in held if not is_mark(one)]
        if len(texts) != 1 or not texts[0].is_line or any(one.box.share_inside(above.grown(32)) < 1 for one in held):
            continue
        text, style = texts[0], style_of(texts[0])
        if not -4 <= text.box.x - line.x <= 48 or line.right - text.box.right < 24 or text.text.endswith("?"):
            continue
        drops = any(is_drop_arrow(one) and one.box.x > line.right - 40 for one in held) and line.width <= 320
        asks = ASKS.search(text.text) and is_faint(text, ground) and style.weight < 600 and not text.text.isupper()
        if (drops or asks) and style.size <= 22 and (field := _gather(block, [*held, rule], "")):
            field.box = Box.around([field.box, text.box.moved(0, text.box.bottom - line.y)])
            border = Border(color, (0, 0, line.height, 0))
            field.node = Node(Kind.SURFACE, field.box, border=border, role="combobox" if drops else "textbox")
            field.children, children = held, by_height(block.children)


def _group_labelled_fields(block: Block) -> None:
    """Only where some stand side by side. In one column nothing parts them, and a file's layout has its own groups."""
    fields = [] if block.node and block.node.layout else labelled_fields(block.children)
    if len(bands([Block.group(members) for members in fields])) < len(fields):
        for members in fields:
            if all(one in block.children for one in members):
                _gather(block, members, "")


def _group_tabs(block: Block) -> None:
    """Labels in a line, of which just one has a line under it or a pale box around it."""
    items = [one for one in block.children if one.is_line or (is_label(one) and one.box.height <= 64 and not one.role)]
    rules = [one for one in block.children if one.is_rule and one.is_surface and 1 < one.box.height <= INDICATOR_HEIGHT]
    for run in _runs(items, TAB_GAP):
        parts = columns(run, 0.7 * style_of(run[0]).size if rules else -1)
        tabs = [part[0] if len(part) == 1 else Block.group(part, "row") for part in parts]
        sizes = [style_of(tab).size for tab in tabs]
        if len(tabs) < 2 or not all(map(is_label, tabs)) or max(sizes) > 1.2 * min(sizes) or tabs[0].box.y < 40:
            continue
        marked = [(tab, rule) for tab in tabs for rule in rules if _underlines(rule.box, tab, tabs)]
        if len(marked) == 1 and not any(tab.is_surface for tab in tabs):
            if strip := _gather(block, [*run, marked[0][1]], "tabs"):
                strip.children = _underlined_tabs(tabs, *marked[0])
                strip.box = extent(strip.children)
        elif _has_one_chosen(tabs):
            _gather(block, run, "tabs")


def _underlines(line: Box, tab: Block, tabs: list[Block]) -> bool:
    over = [one for one in tabs if one.box.x < line.right and line.x < one.box.right]
    return over == [tab] and 0 < line.y - tab.box.bottom <= INDICATOR_DROP and line.width >= 0.8 * tab.box.width


def _has_one_chosen(tabs: list[Block]) -> bool:
    """A link beside a button looks the same, but a button is strongly coloured or outlined."""
    boxed = [tab for tab in tabs if tab.is_surface]
    node = boxed[0].node if len(boxed) == 1 else None
    if node is None:
        return False
    if node.border:
        return node.border.widths[2] > 1 and not any(node.border.widths[side] for side in (0, 1, 3))
    near = all(after.box.x - before.box.right <= SEGMENT_GAP for before, after in pairwise(tabs))
    fill = fill_of(boxed[0])
    is_pale = fill is not None and not is_colorful(fill) and min(fill.rgb) > 200
    return near and (is_pale or (len(tabs) > 2 and boxed[0] is not tabs[-1]))


def _underlined_tabs(labels: list[Block], chosen: Block, line: Block) -> list[Block]:
    """Each label in a box with a bottom border, which shows under the chosen one only."""
    top, color = extent(labels).y - (line.box.y - extent(labels).bottom) / 2, fill_of(line) or _CLEAR
    padding = max(0, (line.box.width - chosen.box.width) / 2)
    middles = [(a.box.right + b.box.x) / 2 for a, b in pairwise(labels)]
    tabs = []
    for label, (least, most) in zip(labels, pairwise([-1e9, *middles, 1e9]), strict=True):
        side = min(padding, label.box.x - least, most - label.box.right)
        box = Box.from_edges(round(label.box.x - side), round(top), round(label.box.right + side), line.box.bottom)
        border = Border(color if label is chosen else _CLEAR, (0, 0, line.box.height, 0))
        tabs.append(
            Block(box, Node(Kind.SURFACE, box, border=border), children=label.children if label.is_group else [label])
        )
    return tabs
