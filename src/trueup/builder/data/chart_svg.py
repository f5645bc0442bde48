"""A Plot as SVG, in the design's coordinates. Each mark carries its series, its category and its value."""

import math
import re
from collections.abc import Iterator
from itertools import pairwise

from trueup.builder.css.paint import type_style
from trueup.builder.data.plot import Axis, Plot, Series
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import Tag, px, slug
from trueup.core.color import Color

_TAKEN = ("series", "value", "tip", "mark", "testid", "table", "state", "when", "unless", "field", "chart", "sortable")
"""A category column of such a name would collide with the attributes that scripts act on."""
_LEAST_TARGET = 6
"""The radius of a line's point that the pointer must be able to hit."""
_LETTER = 0.6
"""The width of a letter in ems, for telling how many labels have room."""


def chart_svg(plot: Plot, title: str, *, themed: bool) -> Tag:
    """With `themed`, the page has two themes, and labels take the colour of its text."""
    box = plot.box
    marks = {"line": _lines, "pie": _slices}.get(plot.kind, _bars)(plot)
    rules = [
        _shape("rect", color, x=plot.area.x, y=y - 0.5, width=plot.area.width, height=1) for y, color in plot.rules
    ]
    texts = [*_ticks(plot), *_categories(plot), *_notes(plot)]
    parts = [*rules, *marks, *texts]
    for text in (one for part in parts for one in part.walk() if themed and one.tag == "text"):
        text.style["color"] = "inherit"
    name = f"{title or 'Chart'}{', with values estimated from the design' if plot.is_estimate else ''}"
    said = {"viewBox": " ".join(map(_number, box)), "fill": "currentColor", "role": "group", "aria-label": name}
    said |= {"data-stacked": ""} if plot.kind == "stacked" else {}
    return Tag("svg", "drawing", {"display": "block", "width": "100%", "overflow": "visible"}, [*parts], said)


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _shape(tag: str, color: Color | None, role: str = "rule", **lengths: float) -> Tag:
    style = {"color": color.hex} if color else {}
    return Tag(tag, role, style, attributes={name: _number(value) for name, value in lengths.items()})


def _said(plot: Plot, series: Series, at: int) -> str:
    if not plot.is_estimate:
        return series.written[at]
    if plot.axis is None:
        return f"{series.values[at] or 0:.0f}%"
    per_pixel = plot.axis.value(0) - plot.axis.value(1)
    digits = -math.floor(math.log10(per_pixel) + 0.5)
    return f"{round(series.values[at] or 0, digits):,.{max(0, digits)}f}"


def _described(mark: Tag, plot: Plot, series: Series, at: int) -> Tag:
    category, value = plot.categories[at], _said(plot, series, at)
    key = slug(plot.category_name) if slug(plot.category_name) not in ("", *_TAKEN) else "category"
    names = ", ".join(filter(None, (series.name, category)))
    mark.attributes |= {"data-series": category if plot.kind == "pie" else series.name, f"data-{key}": category}
    mark.attributes |= {"data-value": value, "data-mark": "", "role": "img"}
    mark.attributes["aria-label"] = f"{names}: {'about ' if plot.is_estimate else ''}{value}"
    if series.colors:
        mark.attributes["fill"] = series.colors[at].hex
    return mark


def _group(series: Series, parts: list[Tag]) -> Tag:
    """Its colour is an attribute, so that the page's palette never joins it with a neighbour's."""
    return Tag("g", "series", children=[*parts], attributes={"fill": series.color.hex})


def _bars(plot: Plot) -> Iterator[Tag]:
    axis = plot.axis
    assert axis is not None
    reached = {(at, sign): 0.0 for at in range(len(plot.xs)) for sign in (True, False)}
    for place, series in enumerate(plot.series):
        shift = 0 if plot.kind == "stacked" else (place - (len(plot.series) - 1) / 2) * plot.step
        bars = []
        for at, (x, value) in enumerate(zip(plot.xs, series.values, strict=True)):
            if value is None:
                continue
            start = reached[at, value >= 0] if plot.kind == "stacked" else 0
            reached[at, value >= 0] += value
            top, bottom = sorted((axis.y(start) if start else axis.base, axis.y(start + value)))
            left = x + shift - plot.thickness / 2
            bar = _shape("rect", None, "bar", x=left, y=top - 0.5, width=plot.thickness, height=bottom - top)
            bars.append(_described(bar, plot, series, at))
            bars += _value_label(
                plot, series, at, x + shift, (top + bottom) / 2 + 4 if plot.kind == "stacked" else top - 6
            )
        yield _group(series, bars)


def _lines(plot: Plot) -> Iterator[Tag]:
    axis: Axis | None = plot.axis
    assert axis is not None
    for series in sorted(plot.series, key=lambda series: series.area is None):
        known = {at: (plot.xs[at], axis.y(value)) for at, value in enumerate(series.values) if value is not None}
        if not known:
            continue
        points, parts = list(known.values()), []
        path = f"M{_pair(points[0])}" + "".join(
            _curves(points) if plot.is_smooth else (f"L{_pair(p)}" for p in points[1:])
        )
        if series.area:
            closed = f"{path}V{_number(axis.base)}H{_number(points[0][0])}Z"
            style = {
                "mix-blend-mode": "darken" if sum(plot.backdrop.rgb) > 384 else "lighten",
            }
            parts.append(
                Tag(
                    "path", "area", style, attributes={"d": closed, "fill": series.area.hex, "data-series": series.name}
                )
            )
        line = {"d": path, "fill": "none", "stroke": series.color.hex, "data-series": series.name}
        parts.append(Tag("path", "line", {"stroke-width": px(plot.thickness)}, attributes=line))
        for at, (x, y) in known.items():
            dot = _shape("circle", None, "point", cx=x, cy=y, r=series.marker or _LEAST_TARGET)
            if series.is_hollow:
                dot.attributes |= {
                    "fill": plot.backdrop.hex,
                    "stroke": series.color.hex,
                    "r": _number(series.marker - 0.5),
                }
            elif not series.marker:
                dot.attributes["fill"] = "transparent"
            parts += [_described(dot, plot, series, at), *_value_label(plot, series, at, x, y - 10)]
        yield _group(series, parts)


def _pair(point: tuple[float, float]) -> str:
    return f"{_number(point[0])} {_number(point[1])}"


def _curves(points: list[tuple[float, float]]) -> Iterator[str]:
    """A monotone curve, which never shows a peak that the data does not have."""
    slopes = [(b[1] - a[1]) / (b[0] - a[0]) for a, b in pairwise(points)]
    tangents = [*slopes[:1], *(2 * a * b / (a + b) if a * b > 0 else 0 for a, b in pairwise(slopes)), *slopes[-1:]]
    for at, ((x, y), (to_x, to_y)) in enumerate(pairwise(points)):
        third = (to_x - x) / 3
        handles = (x + third, y + third * tangents[at]), (to_x - third, to_y - third * tangents[at + 1])
        yield f"C{_pair(handles[0])} {_pair(handles[1])} {_pair((to_x, to_y))}"


def _slices(plot: Plot) -> Iterator[Tag]:
    series, outer = plot.series[0], plot.area.width / 2
    inner, total = max(0, outer - plot.thickness), sum(max(0, value or 0) for value in series.values)

    def point(radius: float, degrees: float) -> tuple[float, float]:
        x, y = plot.area.center
        return x + radius * math.sin(math.radians(degrees)), y - radius * math.cos(math.radians(degrees))

    def arc(radius: float, start: float, end: float) -> str:
        """In two halves, so that a whole circle can be drawn."""
        size = f"A{_number(radius)} {_number(radius)} 0 0 {int(end > start)} "
        return "".join(size + _pair(point(radius, to)) for to in ((start + end) / 2, end)) if radius else ""

    start, parts = plot.start, []
    for at, value in enumerate(series.values):
        if value and value > 0:
            end = start + 360 * value / total
            path = f"M{_pair(point(outer, start))}{arc(outer, start, end)}"
            path += f"L{_pair(point(inner, end))}{arc(inner, end, start)}Z"
            x, y = point((outer + max(inner, outer / 4)) / 2, (start + end) / 2)
            parts += [_described(Tag("path", "slice", attributes={"d": path}), plot, series, at)]
            parts += _value_label(plot, series, at, x, y + 4)
            start = end
    yield _group(series, parts)


def _text(like: Block, words: str, x: float, y: float, anchor: str) -> Tag:
    style = type_style(like.paragraphs()[0].style, {}) | ({"text-anchor": anchor} if anchor != "start" else {})
    return Tag("text", "axis-label", style, [words], {"x": _number(x), "y": _number(y)})


def _baseline(label: Block) -> float:
    return label.paragraphs()[0].rows[0].baseline


def _value_label(plot: Plot, series: Series, at: int, x: float, y: float) -> list[Tag]:
    if not plot.value_labels:
        return []
    nearest = min(plot.value_labels, key=lambda label: math.dist(label.box.center, (x, y)))
    label = _text(plot.value_labels[0], nearest.text if plot.is_estimate else series.written[at], x, y, "middle")
    label.style["pointer-events"], label.attributes["fill"] = "none", "currentColor"
    label.attributes["data-series"] = plot.categories[at] if plot.kind == "pie" else series.name
    return [label]


def _ticks(plot: Plot) -> Iterator[Tag]:
    if not plot.tick_labels or plot.axis is None:
        return
    (last, _), (_, top) = plot.tick_labels[-1], plot.axis.ticks[-1]
    drawn = {value: label.text for label, value in plot.tick_labels}
    before, after = (re.sub(pattern, "", last.text) for pattern in (r"\d.*", r".*\d ?[kKM]?"))
    for value, y in plot.axis.ticks:
        words = drawn.get(value) or f"{before}{value:,.10g}{after}"
        yield _text(last, words, last.box.right, _baseline(last) + y - top, "end")


def _categories(plot: Plot) -> Iterator[Tag]:
    if not plot.category_labels:
        return
    like = plot.category_labels[0]
    width = max(map(len, plot.categories)) * _LETTER * like.paragraphs()[0].style.size
    is_as_drawn = len(plot.xs) <= len(plot.category_labels)
    every = 1 if is_as_drawn else math.ceil(1.3 * width * len(plot.xs) / plot.area.width) or 1
    for x, name in list(zip(plot.xs, plot.categories, strict=True))[::every]:
        yield _text(like, name, x, _baseline(like), "middle")


def _notes(plot: Plot) -> Iterator[Tag]:
    entries = {text: (swatch, at) for text, swatch, at in plot.legend}
    for note in plot.notes:
        rows = note.paragraphs()[0].rows
        lines = [_text(note, row.text, row.left, row.baseline, "start") for row in rows]
        if note not in entries:
            yield from lines
            continue
        (x, y, width, height), at = entries[note]
        color = plot.series[0].colors[at] if plot.kind == "pie" else plot.series[at].color
        swatch = _shape("rect", None, "swatch", x=x, y=y, width=width, height=height)
        swatch.attributes["fill"] = color.hex
        said = {"role": "button", "tabindex": "0", **toggle_attributes(plot, at)}
        yield Tag("g", "legend-entry", {"cursor": "pointer", "pointer-events": "bounding-box"}, [swatch, *lines], said)


def toggle_attributes(plot: Plot, at: int) -> dict[str, str]:
    return {"aria-pressed": "true", "data-toggles": plot.categories[at] if plot.kind == "pie" else plot.series[at].name}
