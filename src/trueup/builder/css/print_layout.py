"""What a printed page has and a web page seldom does: a column grid, stories, column rules and drop caps."""

from dataclasses import replace

from trueup.builder.css import flows, paddings
from trueup.builder.css.child_layout import ChildLayout
from trueup.builder.css.lengths import PlacedTag, Room, bottom_of, kind_of, space_down, top_of
from trueup.builder.css.tracks import Tracks
from trueup.builder.layout.blocks import Block, ColumnGrid
from trueup.builder.markup import PHONE, Tag, px
from trueup.builder.tokens.spacing import Spacing
from trueup.core.color import Color

_NARROWEST_COLUMN = 260
"""On a narrow screen a story has as many columns as fit at this width."""


def story(placer: ChildLayout, block: Block, grid: ColumnGrid, room: Room) -> PlacedTag:
    element, top = Tag(block.tag or "div", block.role, block=block), top_of(block.children[0])
    element.style |= {"column-count": str(grid.count), "column-gap": _exactly(grid.gap, placer.spacing)}
    element.when(PHONE)["column-width"] = px(_NARROWEST_COLUMN)
    if block.rule:
        rule = block.rule
        element.style |= {"column-rule-width": px(rule.box.width), "column-rule-style": "solid"}
        element.style["column-rule-color"] = _color(rule)
    column = Room(grid.left, grid.left + grid.pitch - grid.gap, top, grid.pitch - grid.gap)
    for above, child in zip([None, *block.children], block.children, strict=False):
        part = placer.in_slot(child, column).element
        if part.style.get("margin-right", "").startswith("-"):
            del part.style["margin-right"]
        if (measure := part.style.get("max-width")) and float(measure.removesuffix("px")) > column.width - 1:
            del part.style["max-width"]
            part.when(PHONE).pop("max-width", None)
        if above and (space := top_of(child) - bottom_of(above)) > 1:
            space_down(part, "margin-top", placer.spacing.snap(space, ("after", kind_of(above), kind_of(child))))
        element.children.append(part)
    # A browser makes columns of equal length. Room after the text keeps a last column as short as it was.
    line = block.paragraphs()[-1].line_height
    empty = grid.count * block.box.height - (bottom_of(block.children[-1]) - top) - (grid.count - 1) * line
    if empty > line / 2:
        element.elements[-1].style["padding-bottom"] = f"{round(empty / line)}lh"
        element.elements[-1].when(PHONE)["padding-bottom"] = "0"
    return PlacedTag(element, room.top + block.box.height)


def on_grid(placer: ChildLayout, block: Block, grid: ColumnGrid, element: Tag, room: Room) -> PlacedTag:
    """A container has the tracks, and each row of parts in it takes them over as a subgrid."""
    if block.flow == "column":
        sides = max(0, grid.left - room.left), max(0, room.right - grid.right)
        inside = paddings.pad_sides(block, element, room, sides, placer.spacing, hugs=False)
        placed = flows.column(placer, block, element, inside)
        del element.style["flex-direction"]
        element.style |= {"display": "grid", "grid-template-columns": f"repeat({grid.count}, 1fr)"}
        element.style["column-gap"] = _exactly(grid.gap, placer.spacing)
        element.when(PHONE).update({"grid-template-columns": "1fr"})
        for child in element.elements:
            child.style["grid-column"] = "1 / -1"
        return placed
    spans = grid.spans([cell.box.x for cell in block.children])
    gap = placer.spacing.snap(grid.gap, "tracks")
    placed = flows.grid(placer, block, element, replace(room, spare=0), Tracks(spans, gap, True))
    element.style["grid-template-columns"] = "subgrid"
    element.when(PHONE)["column-gap"] = element.style.pop("column-gap", "0")
    for cell, (left, right) in zip(element.elements, spans, strict=False):
        if (count := round((right - left + grid.gap) / grid.pitch)) > 1:
            cell.style["grid-column"], cell.when(PHONE)["grid-column"] = f"span {count}", "auto"
    return placed


def draw_column_rules(block: Block, element: Tag, spacing: Spacing) -> None:
    """Each rule is the border of the cell after it, which reaches into the gap to draw it."""
    cells = {cell: cell.rule_before for cell in block.children if cell.rule_before}
    for at, tag in enumerate(element.children):
        if isinstance(tag, Tag) and tag.block and (rule := cells.get(tag.block)):
            reach, width = _exactly(tag.block.box.x - rule.box.x, spacing), px(rule.box.width)
            if tag.tag == "img" or any(name.startswith(("margin", "padding", "border", "back")) for name in tag.style):
                placing = {name: tag.style.pop(name) for name in ("grid-column",) if name in tag.style}
                tag = element.children[at] = Tag(
                    "div", "column", placing, [tag], variants={PHONE: {"grid-column": "auto"}}
                )
            tag.style |= {
                "margin-left": f"-{reach}",
                "padding-left": f"calc({reach} - {width})",
                "align-self": "stretch",
            }
            tag.style |= {"border-left-width": width, "border-color": _color(rule)}
            tag.when(PHONE).update({"margin-left": "0", "padding-left": "0", "border-left-width": "0"})


def _color(rule: Block) -> str:
    return rule.node.fill.hex if rule.node and isinstance(rule.node.fill, Color) else "currentColor"


def _exactly(length: float, spacing: Spacing) -> str:
    """A gutter decides where lines break, so it is a step of the scale only if one equals it."""
    return px(round(length)) if spacing.snap(length) == round(length) else f"{round(length) / 16:g}rem"
