"""The two steps that give a page its data: charts are read before it is laid out, and all is filled in afterwards."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from trueup.builder.css.leading import set_line_heights
from trueup.builder.css.lengths import Room
from trueup.builder.css.placer import Placer
from trueup.builder.data.axis_charts import read_axis_chart
from trueup.builder.data.chart_data import fill_plot
from trueup.builder.data.chart_svg import chart_svg, toggle_attributes
from trueup.builder.data.details import names_a_screen
from trueup.builder.data.legends import find_legend
from trueup.builder.data.pies import read_pie
from trueup.builder.data.pixels import Pixels
from trueup.builder.data.plot import Plot
from trueup.builder.data.rows import Dataset
from trueup.builder.data.table_body import TableColumn, fill_body, label_column
from trueup.builder.data.table_columns import DrawnTable, Slot, match_columns, texts_in, with_derived_columns
from trueup.builder.data.table_controls import TableControls
from trueup.builder.data.table_script import TableData, data_script
from trueup.builder.data.table_states import TableState, add_bar, add_panel, find_table_state
from trueup.builder.emit.site import Site, template
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import Tag, slug, unused
from trueup.builder.semantics.buttons import make_button
from trueup.builder.variants.change import TextChange
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Scene

_TITLE_REACH = 140
"""A chart's title lies no farther above it."""
_TOOLTIP = {
    "position": "fixed",
    "z-index": "3",
    "pointer-events": "none",
    "font-size": "13px",
    "color": "#ffffff",
    "background-color": "#111111",
    "border-radius": "4px",
    "white-space": "nowrap",
    "padding-top": "4px",
    "padding-right": "8px",
    "padding-bottom": "4px",
    "padding-left": "8px",
}
_UNCLEAR_DATE = re.compile(r"\d{1,2}[/.-]\d{1,2}[/.-]\d{2,4}")


@dataclass
class DataViews:
    """The tables and charts of one plan of a site."""

    datasets: Sequence[Dataset]
    titles: Sequence[str] = ()
    """Of the screens, if there are several."""
    _plots: dict[str, tuple[Plot, str]] = field(default_factory=dict)
    _tables: dict[str, TableData] = field(default_factory=dict)
    _states: list[TableState] = field(default_factory=list)
    _used: set[Dataset] = field(default_factory=set)
    _unmatched: list[str] = field(default_factory=list)
    _warnings: list[str] = field(default_factory=list)
    _keys: set[str] = field(default_factory=set)

    def take_charts(self, root: Block, pixels: Pixels) -> None:
        """Empty each chart that can be drawn anew, so that the layout only keeps its room."""
        parents, texts = root.parents(), root.texts()
        for chart in [block for block in root.walk() if block.role == "chart"]:
            plot, title = read_pie(chart, pixels) or read_axis_chart(chart, pixels), _title(chart, parents)
            name = f'the chart "{title}"' if title else "a chart"
            if plot is None:
                if self.datasets:
                    self._warnings.append(f"The marks of {name} could not be read, so it stays as the design has it.")
                continue
            plot.legend = find_legend(plot, texts, pixels)
            for text, _, at in plot.legend:
                if plot.kind == "pie":
                    plot.categories[at] = text.text
                else:
                    plot.series[at].name = text.text
            for at, series in enumerate(plot.series if plot.legend and plot.kind != "pie" else ()):
                series.name = series.name or f"Series {at + 1}"
            if data := fill_plot(plot, self.datasets, title):
                self._used.add(data)
            else:
                shown = [series.name for series in plot.series if series.name] or plot.categories
                self._unmatched.append(f"{name} shows {_listed(shown)}")
                if plot.kind != "pie" and not plot.tick_labels:
                    continue  # With no scale, there is nothing to estimate by.
                self._warnings.append(
                    f"The values of {name} are estimates, read from the design. Give them with --data."
                )
            key = unused("chart", self._keys)
            self._plots[key] = plot, title
            for text, _, at in (entry for entry in plot.legend if entry[0] not in plot.notes):
                entry = [one for one in text.lineage(parents) if len(one.texts()) == 1 and one.box.height < 60][-1]
                if entry.tag == "li":
                    entry = text
                make_button(entry)
                entry.attributes |= {"data-chart": key, **toggle_attributes(plot, at)}
            _empty(chart, parents)
            chart.attributes["data-plot"] = key

    def take_states(
        self, root: Block, scene: Scene, states: dict[str, tuple[Block, Scene]]
    ) -> dict[str, tuple[Block, Scene]]:
        """Keep the states that show a table in use, and return the others."""
        if not self.datasets or not any(block.flow == "table" for block in root.walk()):
            return states
        found = {name: find_table_state(TextChange(root, scene, *seen), self.datasets) for name, seen in states.items()}
        self._states = [state for state in found.values() if state]
        return {name: seen for name, seen in states.items() if not found[name]}

    def fill(self, body: Tag, scene: Scene, placer: Placer, *, themed: bool) -> None:
        def place(block: Block) -> Tag:
            set_line_heights(block)
            return placer.box(block, Room(block.box.x, block.box.right, block.box.y, scene.width)).element

        self._draw_charts(body, themed=themed)
        self._fill_tables(body, scene, place)
        self._states = []

    def _draw_charts(self, body: Tag, *, themed: bool) -> None:
        for holder in list(body.walk()):
            for figure in (one for one in holder.elements if "data-plot" in one.attributes):
                plot, title = self._plots[figure.attributes["data-plot"]]
                tooltip = Tag("div", "tooltip", dict(_TOOLTIP), attributes={"role": "tooltip", "hidden": ""})
                figure.children = [chart_svg(plot, title, themed=themed), tooltip]
                figure.attributes |= {"data-estimated": ""} if plot.is_estimate else {}
                for _, style in figure.styles():
                    style.pop("height", None)
                    style.pop("aspect-ratio", None)
                if holder.attributes.get("role") == "region":
                    holder.attributes["aria-label"] = title or "Chart"

    def _fill_tables(self, body: Tag, scene: Scene, place: Callable[[Block], Tag]) -> None:
        tables = [one for one in body.walk() if one.tag == "table"] if self.datasets else []
        tables = [one for one in tables if not names_a_screen(one, self.titles)]
        for drawn in map(DrawnTable.of, tables):
            slots, data = max(
                ((match_columns(drawn, one), one) for one in self.datasets), key=lambda pair: len(pair[0])
            )
            if not slots:
                titles = [drawn.title(at) for at in range(len(drawn.head.elements))] if drawn.head else []
                self._unmatched.append(f"a table has {_listed(titles) or 'no head'}")
                continue
            self._used.add(data)
            slots, data = with_derived_columns(drawn, slots, data)
            key = unused(slug(data.name) or "rows", self._keys)
            controls = TableControls(body, drawn, data, key, [one for one in tables if one is not drawn.table])
            self._fill(controls, slots, scene)
            for state in self._states:
                self._add_state(controls, state, scene, place)
            marked = [one for one in body.walk() if one.attributes.get("data-table") == key]
            self._tables[key].keep_used_columns([drawn.table, *marked])

    def _fill(self, controls: TableControls, slots: list[Slot], scene: Scene) -> None:
        drawn, data = controls.drawn, controls.data
        columns = [TableColumn(drawn, at, slots, data) for at in range(len(drawn.rows[0].elements))]
        controls.filters()
        controls.tabs()
        controls.counts()
        is_paged = controls.pages()
        controls.selection()
        controls.handles(scene)
        fill_body(drawn, columns, data, label_column(slots, data))
        drawn.table.attributes.pop("data-sortable", None)
        drawn.table.attributes["data-rows"] = controls.key
        for column, head in zip(columns, drawn.head.elements if drawn.head else (), strict=False):
            for button in (one for one in head.walk() if one.role == "sort"):
                if column.slots:
                    button.attributes["data-sort"] = str(column.slots[0].column)
                else:
                    button.tag, button.role, button.attributes = "span", "", {}
        formats = {slot.column: slot.format for slot in slots if slot.format}
        size = len(drawn.rows) if is_paged else None
        self._tables[controls.key] = TableData(data, label_column(slots, data), size, formats)
        self._warnings += controls.warnings
        if empty := [drawn.title(at) or f"column {at + 1}" for at, one in enumerate(columns) if one.is_sample]:
            self._warnings.append(f"{data.name} has no column for {_listed(empty)} of the table, which is left empty.")
        if any(column.has_portraits for column in columns):
            self._warnings.append(
                "The design draws a picture of its own in each row. A row that it does not draw gets a grey disc."
            )
        for slot in (slot for slot in slots if _UNCLEAR_DATE.fullmatch(data.rows[0][slot.column])):
            self._warnings.append(
                f"The dates of {data.columns[slot.column]} sort as text, since {data.rows[0][slot.column]} may put "
                "either the day or the month first. Write them as 2025-01-31."
            )

    def _add_state(
        self, controls: TableControls, state: TableState, scene: Scene, place: Callable[[Block], Tag]
    ) -> None:
        body, table, data, key = controls.body, controls.drawn.table, controls.data, controls.key
        if state.bar and any("data-select" in one.attributes for one in table.walk()):
            add_bar(body, table, place(state.bar), state.bar.box, data, key)
        if (
            state.panel
            and (formats := add_panel(body, place(state.panel), state.panel.box, scene.box, data, key)) is not None
        ):
            spec = self._tables[key]
            spec.formats = formats | spec.formats
            for text in texts_in(table):
                if text.attributes.get("data-cell") == str(spec.label):
                    said = {"type": "button", "data-cell": text.attributes.pop("data-cell"), "data-reveals": ""}
                    text.children = [Tag("button", "row-link", {"text-align": "inherit"}, text.children, said), ""]
                    if text.tag == "a":
                        text.tag, text.attributes = "span", {}

    def finish(self, site: Site) -> None:
        """Add the scripts, and say what did not fit."""
        if self._tables:
            site.scripts |= {"data.js": data_script(self._tables), "data-table.js": template("data-table.js")}
        if self._plots:
            site.scripts["charts.js"] = template("charts.js")
        is_shown = any("data-field" in one.attributes for page in site.pages for one in page.body.walk())
        if self.datasets and not self._used and not is_shown:
            given = "; ".join(f"{data.name} has {_listed(data.columns)}" for data in self.datasets[:4])
            drawn = (
                f"In the design, {'; '.join(self._unmatched)}." if self._unmatched else "No table or chart was found."
            )
            site.warnings.append(
                f"The columns of --data match nothing in the design, so it was not used: {given}. {drawn}"
            )
        elif self.datasets:
            site.warnings += [
                f"No columns of --data match where {one}, so that keeps the design's values." for one in self._unmatched
            ]
        site.warnings += dict.fromkeys(self._warnings)


def _empty(chart: Block, parents: dict[Block, Block]) -> None:
    """A piece of the drawing may have become an overlay of the card, where it would go on showing the old values."""
    chart.children, chart.overlays, chart.flow, chart.node = [], [], "column", Node(Kind.GROUP, chart.box)
    lineage = chart.lineage(parents)
    for holder in lineage:
        holder.overlays = [
            one for one in holder.overlays if one in lineage or one.texts() or one.box.share_inside(chart.box) < 0.9
        ]


def _title(chart: Block, parents: dict[Block, Block]) -> str:
    """The largest text above it, on the nearest surface that has any."""
    box = chart.box

    def is_above(text: Box) -> bool:
        return 0 <= box.y - text.bottom + 4 <= _TITLE_REACH and text.x < box.right and text.right > box.x - 80

    holders = (one for one in chart.lineage(parents) if one.is_surface or one not in parents)
    above = next(filter(None, ([text for text in one.texts() if is_above(text.box)] for one in holders)), [])
    title = max(above, key=lambda text: (text.paragraphs()[0].style.size, text.box.y), default=None)
    return title.text if title else ""


def _listed(names: Sequence[str]) -> str:
    shown = [name[:30] for name in names if name]
    return ", ".join(shown[:8]) + (f" and {len(shown) - 8} more" if len(shown) > 8 else "")
