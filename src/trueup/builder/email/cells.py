"""The tables and cells that an e-mail is made of, and how a cell places what it holds."""

from dataclasses import dataclass

from trueup.builder.css.lengths import LEVEL, PHONE_ROOM
from trueup.builder.email.colors import Paper
from trueup.builder.markup import Tag, px
from trueup.core.geometry import Box

WIDE_PADDING = 56
"""A wider padding at a side would leave a phone too little room."""
_CENTRED_ROOM = 24
"""At each side of a centred line that a phone must wrap."""
SLACK = 6
"""Room beyond a text's ink, so that a slightly wider font does not break its lines."""


@dataclass(frozen=True)
class Slot:
    """The stretch of the design that a cell covers."""

    left: float
    right: float
    paper: Paper
    href: str | None = None
    """Where all that is in it leads."""


def table(rows: list[Tag | str], width: str = "") -> Tag:
    attributes = {"role": "presentation", "cellpadding": "0", "cellspacing": "0", "border": "0"}
    return Tag("table", children=rows, attributes=attributes | ({"width": width} if width else {}))


def fill_cell(cell: Tag, content: Tag, below: float) -> None:
    """Put a table into a cell. If that has one plain cell itself, the two become one."""
    only = content.elements[0].elements[0] if len(content.children) == 1 else None
    if only and not only.style.keys() & cell.style.keys():
        cell.children, cell.classes = only.children, cell.classes + only.classes
        cell.style, cell.attributes = cell.style | only.style, cell.attributes | only.attributes
    else:
        cell.children = [content]
    if below:
        cell.style["padding-bottom"] = px(below)


def border_width(cell: Tag, side: str) -> float:
    return float(cell.style.get(f"border-{side}", "0").partition("px")[0])


def aligned(cell: Tag, box: Box, slot: Slot) -> Tag:
    """For content that has a width of its own."""
    before, after = box.x - slot.left, slot.right - box.right
    if abs(before - after) <= 2 * LEVEL and before > LEVEL:
        cell.attributes["align"] = "center"
        return padded(cell, *[min(_CENTRED_ROOM, before - SLACK) if box.width > PHONE_ROOM else 0] * 2)
    if after < min(before - WIDE_PADDING, WIDE_PADDING):
        cell.attributes["align"] = "right"
        return padded(cell, 0, after)
    return padded(cell, before, min(before, after - SLACK) if box.width > PHONE_ROOM / 2 else 0)


def padded(cell: Tag, left: float, right: float) -> Tag:
    for side, amount in (("left", round(left)), ("right", round(right))):
        if amount > 0:
            cell.style[f"padding-{side}"] = px(amount)
        if amount > WIDE_PADDING:
            cell.classes.append(f"inset-{side}")
    return cell
