"""What lies in and over a table's head, and is no row or column of it: a toolbar, and sort arrows."""

import re

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent

FIGURE = re.compile(r"[^\w]{0,2}\d[\d\s.,:/%-]*\w{0,3}|(\d{1,2} )?\w{3,9}\.? (\d{1,2},? )?\d{4}\b.{0,10}")
"""An amount, a time or a date."""
_NARROWEST_FIELD = 40
_LARGEST_ICON = 24


def without_toolbar(rows: list[list[Block]]) -> list[list[Block]]:
    """A line with a field or a button over a table's head, such as its search box, is none of its rows."""
    if len(rows) < 4 or any(FIGURE.fullmatch(item.text) for item in rows[1]):
        return rows
    boxed = [any(item.is_surface and item.box.width > _NARROWEST_FIELD for item in row) for row in rows[:2]]
    return rows[1:] if boxed == [True, False] and any(FIGURE.fullmatch(item.text) for item in rows[2]) else rows


def with_head_icons(parts: list[list[Block]], rows: list[list[Block]]) -> list[list[Block]]:
    """An icon that only the head and foot have, such as a sort arrow, belongs to the column before it."""
    body = {item for row in rows[1:-1] for item in row}
    joined = parts[:1]
    for part in parts[1:]:
        if len(rows) > 3 and not any(item in body or item.texts() for item in part):
            joined[-1] = joined[-1] + part
        else:
            joined.append(part)
    return joined


def with_last_icon(rows: list[list[Block]], content: list[Block]) -> list[list[Block]]:
    """In a head that has icons, the last column's lies beyond all the table's words."""

    def is_icon(item: Block) -> bool:
        return not item.texts() and max(item.box.width, item.box.height) <= _LARGEST_ICON

    if sum(map(is_icon, rows[0])) < 2:
        return rows
    head = extent(rows[0])
    level = [one for one in content if head.y <= one.box.center[1] <= head.bottom and one.box.x >= head.right]
    nearest = sorted(level, key=lambda one: one.box.x)[:1]
    return [rows[0] + [one for one in nearest if is_icon(one) and one.box.x - head.right < head.width / 2], *rows[1:]]
