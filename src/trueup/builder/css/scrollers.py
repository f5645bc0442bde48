"""What keeps its width on a phone and scrolls: tables and charts."""

from dataclasses import replace

from trueup.builder.css.block_elements import FLOW_PROPERTIES, finished
from trueup.builder.css.child_layout import ChildLayout
from trueup.builder.css.lengths import PHONE_MARGIN, PlacedTag, Room, space_down
from trueup.builder.css.paddings import is_centered_within, room_around
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent
from trueup.builder.markup import PHONE, Tag, px
from trueup.builder.tokens.spacing import Spacing

_CELL_PADDING = 8
"""What a cell keeps above and below its content, should that grow."""


def table_element(placer: ChildLayout, block: Block, room: Room) -> PlacedTag:
    count = max(len(row.children) for row in block.children)
    whole = [row.children for row in block.children if len(row.children) == count]
    least = sum(max(map(_content_width, column)) + 2 * PHONE_MARGIN for column in zip(*whole, strict=True))
    table = Tag("table", "table", {"width": "100%", "table-layout": "fixed"})
    table.when(PHONE).update({"table-layout": "auto", "min-width": px(round(min(block.box.width, least)))})
    sections = {"thead": Tag("thead"), "tbody": Tag("tbody")}
    for index, row in enumerate(block.children):
        line = Tag("tr", "table-row")
        for cell in row.children:
            inner = placer.box(cell, Room(cell.box.x, cell.box.right, cell.box.y, 0)).element
            line.children.append(_as_cell(inner, cell))
            _align_cell(line.elements[-1], cell, placer.spacing)
            if not index:
                line.elements[-1].style["width"] = f"{round(100 * cell.box.width / block.box.width, 2):g}%"
        fills = {cell.style.get("background-color") for cell in line.elements}
        if len(fills) == 1 and None not in fills:
            line.style["background-color"] = {cell.style.pop("background-color") for cell in line.elements}.pop()
        sections["thead" if row.children[0].role == "column-head" else "tbody"].children.append(line)
    table.children = [section for section in sections.values() if section.children]
    if sections["thead"].children:
        table.attributes["data-sortable"] = ""
    label = _scrolling(f"Table: {block.children[0].text}")
    scroller = Tag("div", "table-scroller", {"overflow-x": "auto"}, [table], label, block=block)
    return PlacedTag(finished(scroller, block), room.top + block.box.height)


def _content_width(cell: Block) -> float:
    return extent(cell.children).width if cell.children else 0


def _as_cell(inner: Tag, cell: Block) -> Tag:
    """A table cell cannot be a flex container, so it hands that on to a child."""
    head = cell.role == "column-head" and bool(cell.texts())
    if flow := {name: inner.style.pop(name) for name in list(inner.style) if name in FLOW_PROPERTIES}:
        inner.children = [Tag("div", "cell-content", flow, inner.children)]
    if head and (words := next((one for one in inner.walk() if one.is_text), None)):
        words.children = [Tag("button", "sort", {"text-align": "inherit"}, words.children, {"type": "button"}), ""]
    inner.tag, inner.attributes = ("th", {"scope": "col"}) if head else ("td", {})
    inner.attributes |= {name: value for name, value in cell.attributes.items() if name == "colspan"}
    return inner


def _align_cell(element: Tag, cell: Block, spacing: Spacing) -> None:
    """A row has its height from its cells' `height`. Paddings that filled it would add their rounding to every row."""
    style = element.style
    for name in ("min-height", "align-content", "padding-bottom"):
        style.pop(name, None)
    style["height"] = px(cell.box.height)
    if not cell.children:
        return
    above, below = room_around(cell)
    least = spacing.floor(min(_CELL_PADDING, above - 1, below - 1))
    if is_centered_within(cell):
        style.pop("padding-top", None)
        style["vertical-align"] = "middle"
        space_down(element, "padding-top", least)
    space_down(element, "padding-bottom", least)


def chart_element(placer: ChildLayout, block: Block, room: Room) -> PlacedTag:
    """A chart's labels mean nothing once they reflow, so on a phone it scrolls as it is."""
    placed = placer.in_slot(replace(block, role="plot"), replace(room, at_edge=False))
    for element in placed.element.walk():
        element.variants.pop(PHONE, None)
    placed.element.when(PHONE).update({"width": px(block.box.width), "max-width": "none", "margin-left": "0"})
    scroller = Tag("div", "chart", children=[placed.element], attributes=_scrolling(f"Chart: {block.text}"))
    scroller.when(PHONE)["overflow-x"] = "auto"
    return replace(placed, element=scroller)


def _scrolling(name: str) -> dict[str, str]:
    """The attributes that let a keyboard scroll a box."""
    return {"tabindex": "0", "role": "region", "aria-label": name[:80]}
