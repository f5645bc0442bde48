"""A text in its room: its alignment, its margins, and the width at which it wraps."""

from trueup.builder.css.child_layout import ChildLayout
from trueup.builder.css.lengths import PHONE_MARGIN, PlacedTag, Room, is_about_centered, space_across
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.builder.markup import FIELD_TAGS, PHONE, Tag, px

SHORT_LABEL = 140


def text_in_slot(placer: ChildLayout, block: Block, paragraph: Paragraph, room: Room, centered: bool) -> PlacedTag:
    element, box, align = placer.text(block, paragraph), block.box, paragraph.align
    before, after = box.x - room.left, room.right - box.right
    if block.is_line and block.tag not in FIELD_TAGS:
        middle = centered or (abs(before - after) <= 2 and before > 2) or is_about_centered(before, after)
        align = "center" if middle else "right" if abs(after) < 0.7 and before > 8 else "left"
    least, most = paragraph.wrapping
    start, end = (0.0, 0.0)
    if align != "left" and min(before, after) < -1:
        start, end = before // 1, after // 1
    elif align == "center":
        start, end = (0, 0) if abs(before - after) <= 1.2 else (max(0, before - after), max(0, after - before))
    elif align == "right":
        end = after
    else:
        start = before
    edge = PHONE_MARGIN if room.at_edge else 0
    start = space_across(element, "margin-left", start, room.basis, edge)
    end = space_across(element, "margin-right", end, room.basis, edge)
    width = room.width - start - end
    if align != "left":
        element.style["text-align"] = align
        if align == "justify":
            element.when(PHONE)["text-align"] = "left"
    if block.is_line:
        if width - least < 0.4 and room.basis:
            keep_on_one_line(element, least)
    elif width > most - 0.3:
        element.style["max-width"] = px(wrapping_width(paragraph))
        if align in ("center", "right"):
            spare = (width - wrapping_width(paragraph)) / (2 if align == "center" else 1)
            element.style["width"] = "100%"
            if start or (end and align == "center"):
                space_across(element, "margin-left", start + spare, room.basis, edge)
                element.style.pop("margin-right", None)
            else:
                element.style |= {"margin-left": "auto"} | ({"margin-right": "auto"} if align == "center" else {})
            if edge:
                element.when(PHONE).update({"width": "auto", "max-width": "100%"})
    elif width < least + 0.1:
        space_across(element, "margin-right", (end + width - least - 0.2) // 1, 0, edge)
    return PlacedTag(element, room.left + start + least, room.top + paragraph.line_height * len(paragraph.rows))


def wrapping_width(paragraph: Paragraph) -> float:
    """A round width at which the lines break as in the design."""
    least, most = paragraph.wrapping
    if paragraph.align != "left":
        most = min(most, least + 3)
    for unit in (40, 20, 10, 4, 2, 1):
        if (width := -(-(least + 0.2) // unit) * unit) < most - 0.2:
            return width
    return round((least + max(most, least + 0.2)) / 2, 2)


def keep_on_one_line(element: Tag, width: float) -> None:
    element.style["white-space"] = "nowrap"
    if width >= SHORT_LABEL:
        element.when(PHONE)["white-space"] = "normal"
