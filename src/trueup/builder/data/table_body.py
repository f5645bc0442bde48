"""A table's rows, made from the data in the look of the rows that the design draws."""

from collections import Counter
from collections.abc import Sequence
from statistics import median, pstdev

from trueup.builder.data.rows import Dataset
from trueup.builder.data.table_columns import DrawnTable, Slot, texts_in
from trueup.builder.data.values import is_numeric, plain_name, shows
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent, gaps
from trueup.builder.markup import Tag, px
from trueup.core.color import Color
from trueup.core.geometry import Box

_ACROSS = ("margin-left", "margin-right", "padding-left", "padding-right", "max-width", "min-width", "text-align")
_OTHER_COLOUR = 24
"""Levels of a channel. Fills or inks nearer than this were meant to be one."""
_MOST_LOOKS = 12
"""A column with more distinct values than this is not coloured by value."""
_SMALLEST_PORTRAIT = 24
"""A smaller picture in a cell is an icon."""
_DISC = {"display": "block", "flex-shrink": "0", "border-radius": "50%", "background-color": "#d9dce1"}


def copied(element: Tag) -> Tag:
    """A copy that belongs to no block of the design, and has no ids."""
    return Tag(
        element.tag,
        element.role,
        dict(element.style),
        [copied(child) if isinstance(child, Tag) else child for child in element.children],
        {name: value for name, value in element.attributes.items() if name not in ("id", "name", "for", "checked")},
        {name: dict(style) for name, style in element.variants.items()},
    )


class TableColumn:
    """One column's cell, and its other looks if the design colours it by value."""

    def __init__(self, drawn: DrawnTable, at: int, slots: Sequence[Slot], data: Dataset) -> None:
        self.slots, self._data = [slot for slot in slots if slot.cell == at], data
        cells = drawn.usual_cells(at)
        self.usual = _commonest(cells)
        self.is_sample = not self.slots and len({cell.text for cell in cells}) > 1
        """Its texts differ from row to row, and the data has no column for them."""
        sources = {one.attributes["src"] for cell in cells for one in _portraits(cell)}
        self.has_portraits = len(sources) > max(1, len(cells) / 2)
        """Its pictures differ from row to row, so each belongs to its own record and to no other."""
        self.looks = self._looks(cells) if len(self.slots) == 1 else {}
        self._alignment = _alignment(cells, drawn.head.elements[at] if drawn.head else None)
        if drawn.head and self.slots and len(texts_in(title := drawn.head.elements[at])) == 1:
            self._align(title, _alignment([title], None, self._alignment["text-align"]))

    def _looks(self, cells: list[Tag]) -> dict[str, Tag]:
        slot, values = self.slots[0], set(self._data.values(self.slots[0].column))
        is_coloured = len(values) <= _MOST_LOOKS and any(_differ(cell, self.usual) for cell in cells)
        if is_numeric([*values]) or not (is_coloured or self.has_portraits):
            return {}
        alike = {value: [one for one in cells if shows(texts_in(one)[slot.place].text, value)] for value in values}
        return {value: _commonest(alike[value]) for value in sorted(values) if alike[value]}

    def cell(self, row: Sequence[str]) -> Tag:
        value = row[self.slots[0].column] if self.slots else ""
        source = self.looks.get(value, self.usual)
        cell = copied(source)
        cell.style = {name: css for name, css in cell.style.items() if name != "width" and not _is_of_row(name)}
        cell.style |= {name: css for name, css in self.usual.style.items() if _is_of_row(name)}
        for one in _portraits(cell) if self.has_portraits and value not in self.looks else ():
            side = px(max(float(one.attributes[name]) for name in ("width", "height")))
            one.tag, one.role, one.attributes, one.variants = "span", "avatar", {}, {}
            one.style = _DISC | {"width": side, "height": side}
        texts = texts_in(cell)
        if self.slots and len(texts) == 1 and source.block and len(source.block.children) == 1:
            self._align(cell, self._alignment)
        elif self.slots and source.block and source.block.flow == "row":
            _close_up(cell, source.block)
        for slot in self.slots:
            text, value = texts[slot.place], row[slot.column]
            text.children = [slot.format.written(value) if slot.format else value]
            text.attributes["data-cell"] = str(slot.column)
            text.style.pop("max-width", None)
            if text is not cell and "width" in text.style:
                text.style["width"] = "fit-content"
            if self.looks:
                cell.attributes["data-look"] = value if value in self.looks else ""
        for text in texts if self.is_sample else ():
            text.children = [""]
        for part in cell.walk():
            is_chip = part is not cell and "background-color" in part.style and "data-cell" in part.attributes
            if (self.slots and part.tag == "button") or is_chip:
                part.tag, part.role = "span", "badge"
                part.attributes = {name: said for name, said in part.attributes.items() if name.startswith("data-")}
                part.style.setdefault("display", "block")
            if is_chip and part.style.get("border-top-width") not in (None, "1px"):
                # A wide edge is the stripe of the row that it was drawn on, and other rows have another.
                part.style |= {"border-color": "transparent", "background-clip": "padding-box"}
        return cell

    def _align(self, cell: Tag, alignment: dict[str, str]) -> None:
        """Texts were each put where the design has them. Values of any length must keep to one edge instead."""
        side = alignment["text-align"]
        for part in cell.walk():
            is_chip = part is not cell and any(name.startswith(("background", "border")) for name in part.style)
            for _, style in part.styles():
                for name in ("margin-left", "margin-right") if is_chip else _ACROSS:
                    style.pop(name, None)
            if is_chip:
                part.style |= {"margin-left": "auto"} if side != "left" else {}
                part.style |= {"margin-right": "auto"} if side == "center" else {}
                part.style["white-space"] = "nowrap"
        cell.style |= alignment


def _is_of_row(name: str) -> bool:
    """Whether a cell has this property by its place in the table, and not by its value."""
    return name.startswith(("border", "background"))


def _portraits(element: Tag) -> list[Tag]:
    if element.tag == "img":
        return [element] if float(element.attributes.get("height", 0)) >= _SMALLEST_PORTRAIT else []
    return [one for child in element.elements if child.tag != "button" for one in _portraits(child)]


def _close_up(cell: Tag, block: Block) -> None:
    """The things in a cell, such as a portrait and a name, follow one another whatever the name's length."""
    cell.style.pop("padding-right", None)
    for part in cell.walk():
        if part.style.get("justify-content") == "space-between":
            del part.style["justify-content"]
            part.style["column-gap"] = px(round(min(gaps([[one] for one in block.children], "x"), default=0)))


def _alignment(cells: list[Tag], head: Tag | None, side: str = "") -> dict[str, str]:
    pairs = [(one.block.box, extent(one.block.children)) for one in cells if one.block and one.block.children]
    if not pairs:
        return {"text-align": side or "left"}
    inks: list[Box] = [ink for _, ink in pairs]
    if head and head.block and (titles := head.block.texts()):
        inks += [extent(titles)] * max(1, len(inks) // 4)
    spreads = {
        "left": pstdev(ink.x for ink in inks) - 0.5,
        "right": pstdev(ink.right for ink in inks),
        "center": pstdev(ink.center[0] for ink in inks),
    }
    side = side or min(spreads, key=lambda name: spreads[name])
    room = median(box.right - ink.right if side == "right" else ink.x - box.x for box, ink in pairs)
    return {"text-align": side} | ({} if side == "center" else {f"padding-{side}": px(max(0, round(room)))})


def _commonest(cells: list[Tag]) -> Tag:
    """The cell whose declarations most others share."""

    def declared(cell: Tag) -> list[tuple[str, str, str]]:
        return [(part.tag, *pair) for part in cell.walk() for pair in part.style.items()]

    counts = Counter(one for cell in cells for one in declared(cell))
    return max(cells, key=lambda cell: sum(counts[one] - len(cells) / 2 for one in declared(cell)))


def _differ(one: Tag, other: Tag) -> bool:
    def inks(cell: Tag) -> list[Color | None]:
        parts = [part for part in cell.walk() if part is not cell]
        fills = [part.style["background-color"] for part in parts if "background-color" in part.style]
        return [Color.parse(css) for css in (*(text.style.get("color", "") for text in texts_in(cell)), *fills)]

    return any(
        a and b and max(abs(x - y) for x, y in zip(a.rgb, b.rgb, strict=True)) > _OTHER_COLOUR
        for a, b in zip(inks(one), inks(other), strict=False)
    )


def fill_body(drawn: DrawnTable, columns: list[TableColumn], data: Dataset, label: int) -> None:
    """As many rows as the design draws are written out, so that the page has them before any script runs."""
    stripes = [_commonest_row(drawn.rows[parity::2] or drawn.rows) for parity in (0, 1)]
    if not drawn.head:
        widths = [cell.style.get("width", "") for cell in drawn.rows[0].elements]
        drawn.table.children.insert(0, Tag("colgroup", children=[Tag("col", "col", {"width": w}) for w in widths if w]))

    def line(row: Sequence[str], at: int) -> Tag:
        cells = [column.cell(row) for column in columns]
        for part in (part for cell in cells for part in cell.walk() if part.attributes.get("type") == "checkbox"):
            if "role" not in part.attributes and any(part is one for one in cells[0].walk()):
                part.attributes |= {"aria-label": f"Select {row[label]}", "data-select": ""}
        return Tag("tr", "table-row", dict(stripes[at % 2]), [*cells])

    shown = data.rows[: len(drawn.rows)]
    body = next(part for part in drawn.table.elements if part.tag == "tbody")
    body.children = [line(row, at) for at, row in enumerate(shown)]
    spare: dict[tuple[int, str], Sequence[str]] = {}
    for column in (column for column in columns if column.looks):
        at = column.slots[0].column
        seen = {row[at] if row[at] in column.looks else "" for row in shown}
        for row in data.rows:
            if (look := row[at] if row[at] in column.looks else "") not in seen:
                spare[at, look] = spare.get((at, look), row)
    if spare:
        samples = [line(row, 0) for row in dict.fromkeys(spare.values())]
        drawn.table.children.append(Tag("tfoot", children=[*samples], attributes={"hidden": ""}))


def _commonest_row(rows: list[Tag]) -> dict[str, str]:
    return dict(Counter(tuple(row.style.items()) for row in rows).most_common(1)[0][0])


def label_column(slots: Sequence[Slot], data: Dataset) -> int:
    """The column that names a row: the first shown whose values are words."""
    worded = (slot.column for slot in slots if not plain_name(data.rows[0][slot.column]).replace(" ", "").isdigit())
    return next(worded, slots[0].column)
