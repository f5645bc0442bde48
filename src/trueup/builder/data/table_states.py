"""What a picture of a table in use adds: the bar for the selected rows, and the panel that shows one row."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from trueup.builder.data.rows import Dataset
from trueup.builder.data.table_columns import texts_in
from trueup.builder.data.values import NumberFormat, plain_name, shows
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import PHONE, Tag, px
from trueup.builder.variants.change import TextChange
from trueup.core.geometry import Box

SELECTED = re.compile(r"(?i)\b\d[\d,]*(?= (\w+ )?selected\b)")
_FIELDS_IN_A_PANEL = 3
_SAMPLE = 200
"""A state's picture shows one of the data's first rows."""
_MOST_STATUSES = 12
_SHORTEST_VERB = 4


@dataclass(frozen=True)
class TableState:
    bar: Block | None
    panel: Block | None


def find_table_state(change: TextChange, datasets: Sequence[Dataset]) -> TableState | None:
    """Both are surfaces that only the state has."""
    known = [block.box for block in change.root.walk() if block.is_surface]
    new = [
        block
        for block in change.other_root.walk()
        if block.is_surface and not any(block.box.iou(old) > 0.7 for old in known)
    ]
    bars = [block for block in new if SELECTED.search(block.text) and block.box.height < 120]
    panels = [
        block
        for block in new
        if block.box.height > 150 and any(_record([one.text for one in block.texts()], data) for data in datasets)
    ]
    panels = [block for block in panels if block.box.width < 0.6 * change.scene.width]
    bar, panel = (max(found, key=lambda block: block.box.area, default=None) for found in (bars, panels))
    return TableState(bar, panel) if bar or panel else None


def _record(texts: list[str], data: Dataset) -> dict[int, int]:
    """The column that each text shows, for the row of which these texts show the most."""
    matches = (
        {at: column for at, text in enumerate(texts) for column, value in enumerate(row) if shows(text, value)}
        for row in data.rows[:_SAMPLE]
    )
    best = max(matches, key=lambda found: len(set(found.values())))
    return best if len(set(best.values())) >= _FIELDS_IN_A_PANEL else {}


def add_panel(body: Tag, panel: Tag, box: Box, page: Box, data: Dataset, key: str) -> dict[int, NumberFormat] | None:
    """Returns how the panel writes its numbers, or None if it shows no row of this data."""
    texts = texts_in(panel)
    record = _record([text.text.strip() for text in texts], data)
    if not record:
        return None
    formats = {column: found for at, column in record.items() if (found := NumberFormat.of([texts[at].text.strip()]))}
    for at, column in record.items():
        texts[at].attributes["data-cell"], texts[at].children = str(column), [""]
        texts[at].style.pop("max-width", None)
    for one in panel.walk():
        if one.tag in ("a", "button") and plain_name(one.attributes.get("aria-label") or one.text) in (
            "close",
            "x",
            "",
        ):
            one.tag, one.attributes = "button", {"type": "button", "aria-label": "Close", "data-dismiss": ""}
    side = "right" if box.center[0] > page.center[0] else "left"
    for _, style in panel.styles():
        style.pop("padding-bottom", None)
        style.pop("min-height", None)
    panel.style |= {
        "position": "fixed",
        "top": px(box.y),
        "bottom": px(max(0, page.bottom - box.bottom)),
        "z-index": "2",
    }
    panel.style |= {side: px(max(0, page.right - box.right if side == "right" else box.x)), "overflow-y": "auto"}
    panel.style |= {"width": px(box.width), "max-width": "100%"}
    panel.tag, panel.role = "aside", "drawer"
    panel.attributes = {"aria-label": "Details", "tabindex": "-1", "data-table": key, "data-detail": "", "hidden": ""}
    body.children.append(panel)
    return formats


def add_bar(body: Tag, table: Tag, bar: Tag, box: Box, data: Dataset, key: str) -> None:
    """It joins the row of things that it is level with, or else stands over the table."""
    bar.attributes = {"role": "toolbar", "aria-label": "Selection", "data-table": key, "data-bulk": "", "hidden": ""}
    bar.role, bar.style["width"] = "selection-bar", "fit-content"
    for part in bar.walk():  # A count beside a button looks like a pair of tabs.
        if part.attributes.get("role") in ("tab", "tablist"):
            chosen = part.variants.pop("aria-selected", {})
            part.style |= chosen if part.attributes.get("aria-selected") == "true" else {}
            part.role, part.attributes = ("action", {"type": "button"}) if part.tag == "button" else ("row", {})
    for text in texts_in(bar):
        if SELECTED.search(text.text):
            said = {"data-table": key, "data-says": SELECTED.sub("{selected}", text.text.strip())}
            text.tag, text.attributes = "p", (text.attributes if text is bar else {}) | said
        elif action := _action(plain_name(text.text), data):
            text.tag, text.attributes = "button", {"type": "button", "data-table": key, **action}
    rows = [one for one in body.walk() if one.style.get("display") == "flex" and one.block and one.block.flow == "row"]
    for row in rows:
        assert row.block is not None
        beside = row.block.box
        if beside.y <= box.center[1] <= beside.bottom and beside.right <= box.x:
            spill = px(min(0, round((beside.height - box.height) / 2)))
            bar.style |= {"margin-left": px(min(16, box.x - beside.right)), "align-self": "center"}
            bar.style |= {"margin-top": spill, "margin-bottom": spill}
            bar.when(PHONE).update({"margin-top": "0", "margin-bottom": "0"})
            row.children.append(bar)
            return
    holder = next(one for one in body.walk() if table in one.elements)
    holder.children.insert(holder.children.index(table), bar)


def _action(verb: str, data: Dataset) -> dict[str, str]:
    """A button such as "Archive" sets the value "Archived", in the column that has it."""
    if re.fullmatch(r"(delete|remove)( \w+)?", verb):
        return {"data-remove": ""}
    stem = verb.removeprefix("mark as ").removeprefix("mark ")
    for column in range(len(data.columns)) if len(stem) >= _SHORTEST_VERB else ():
        values = set(data.values(column))
        for value in sorted(values) if len(values) <= _MOST_STATUSES else ():
            if re.fullmatch(rf"{re.escape(stem)}(\w?ed|d)?", plain_name(value)):
                return {"data-column": str(column), "data-sets": value}
    return {}
