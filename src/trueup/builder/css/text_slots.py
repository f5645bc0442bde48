"""A text in its room: its alignment, its margins, and the width at which it wraps."""

import math
from collections.abc import Sequence

from trueup.builder.css.child_layout import ChildLayout, Wrappings
from trueup.builder.css.lengths import LEVEL, PHONE_MARGIN, PlacedTag, Room, is_about_centered, kind_of, space_across
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.builder.markup import FIELD_TAGS, PHONE, px

_SLACK = 0.015
"""Machines differ by up to this share in how wide they draw a line, so a width keeps that far from rewrapping."""
_FILLS, _WIDEST_COLUMN = 0.85, 480
"""Text that takes this share of a column, and is no wider than this, still fills it when the columns stack."""
_ROUND_WIDTHS = (40, 20, 10, 4, 2, 1)


def text_in_slot(placer: ChildLayout, block: Block, paragraph: Paragraph, room: Room, centered: bool) -> PlacedTag:
    element, box, align = placer.text(block, paragraph), block.box, paragraph.align
    before, after = box.x - room.left, room.right - box.right
    if block.is_line and block.tag not in FIELD_TAGS:
        middle = centered or (abs(before - after) <= LEVEL and before > LEVEL) or is_about_centered(before, after)
        align = "center" if middle else "right" if abs(after) < LEVEL and before > 8 else "left"
    least, most = paragraph.wrapping
    measure = wrapping_width(paragraph, placer.wrappings)
    start, end = (0.0, 0.0)
    if align == "center" and abs(before - after) > 2 * LEVEL:
        start, end = max(0, before - after), max(0, after - before)
    elif align == "right":
        end = after
    elif align != "center":
        start = before
    width = room.width + room.spare - start - end
    is_narrowed = not block.is_line and width > most - 1
    if is_narrowed and align == "center" and (start or end):
        start, end = start + (width - measure) / 2, 0
    edge = PHONE_MARGIN if room.at_edge else 0
    for name, length in (("margin-left", start), ("margin-right", end)):
        written = space_across(element, name, length, room, placer.spacing, kind=kind_of(block), on_phone=edge)
        width += length - written
    if align != "left":
        element.style["text-align"] = align
        if align == "justify":
            element.when(PHONE)["text-align"] = "left"
    if is_narrowed:
        # A margin at the side is outside `max-width`, so the text keeps its measure.
        element.style["max-width"] = px(measure)
        if align in ("left", "justify") and _FILLS * width < measure < _WIDEST_COLUMN and not room.page_wide:
            element.when(PHONE)["max-width"] = "none"
        if align == "right" or (align == "center" and not start):
            element.style |= {"width": "100%", "margin-left": "auto"}
            element.style |= {"margin-right": "auto"} if align == "center" else {}
            if edge:
                element.when(PHONE).update({"width": "auto", "max-width": "100%"})
    elif width < least + 0.3 and room.basis:
        steps = [step for step in placer.spacing.steps if step >= least + 0.3 - width]
        element.style["margin-right"] = px(-min(steps, default=0))
        element.when(PHONE)["margin-right"] = px(edge)
    return PlacedTag(element, room.top + paragraph.line_height * len(paragraph.rows))


def wrappings_of(paragraphs: Sequence[Paragraph]) -> Wrappings:
    wrappings: Wrappings = {}
    for paragraph in (one for one in paragraphs if len(one.rows) > 1):
        wrappings.setdefault((paragraph.style, paragraph.align), []).append(paragraph.wrapping)
    return wrappings


def wrapping_width(paragraph: Paragraph, others: Wrappings) -> float:
    """A round width at which the lines break as in the design, and which suits the most paragraphs of its style."""
    least, most = paragraph.wrapping
    if math.isinf(most) or paragraph.align != "left":
        most = min(most, least * (1 + 4 * _SLACK))
    for low, high in others.get((paragraph.style, paragraph.align), ()):
        if low < most and high > least and min(most, high) - max(least, low) > 2:
            least, most = max(least, low), min(most, high)
    slack = min(_SLACK * least, (most - least) / 3)
    for unit in _ROUND_WIDTHS:
        if (width := math.ceil((least + slack) / unit) * unit) <= most - slack:
            return width
    return math.ceil(least + 0.2)
