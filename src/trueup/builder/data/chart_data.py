"""Putting the data's values into a chart that was read from the design."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from trueup.builder.data.plot import Axis, Plot
from trueup.builder.data.rows import Dataset
from trueup.builder.data.values import ALIKE, amount, is_numeric, likeness, most_alike
from trueup.core.color import Color

_LABELLED = 0.6
"""A column that has this share of a chart's categories holds them."""
_MOST_CATEGORIES = 400
_ROUND_STEPS = (1, 2, 2.5, 5, 10)


@dataclass(frozen=True)
class ChartColumns:
    data: Dataset
    category: int
    series: list[int]
    merit: float


def fill_plot(plot: Plot, datasets: Sequence[Dataset], title: str) -> Dataset | None:
    """Returns the data that the chart now shows. If none matches, the chart keeps its estimates."""
    offers = [found for data in datasets if (found := _columns(plot, data, title))]
    if not offers:
        return None
    best = max(offers, key=lambda offer: offer.merit)
    data, names = best.data, best.data.values(best.category)
    places = [most_alike(name, plot.categories) for name in names]
    for series, column in zip(plot.series, best.series, strict=True):
        series.written, series.name = data.values(column), series.name or data.columns[column]
        series.values = [amount(value) for value in series.written]
        series.colors = _recolored(series.colors, places) if series.colors else []
    if plot.kind == "pie":
        plot.legend = [(text, swatch, places.index(at)) for text, swatch, at in plot.legend if at in places]
    elif len(names) != len(plot.xs):
        _respace(plot, len(names))
    plot.categories, plot.category_name, plot.is_estimate = names, data.columns[best.category], False
    _fit_axis(plot)
    return data


def _columns(plot: Plot, data: Dataset, title: str) -> ChartColumns | None:
    if len(data.rows) > _MOST_CATEGORIES:
        return None
    everything = range(len(data.columns))
    shares = [
        sum(most_alike(label, data.values(at)) is not None for label in plot.categories) / len(plot.categories)
        for at in everything
    ]
    category = max(everything, key=lambda at: (shares[at] >= _LABELLED and shares[at], not is_numeric(data.values(at))))
    free = [at for at in everything if at != category and is_numeric(data.values(at))]
    if len(free) < len(plot.series) or len(set(data.values(category))) < len(data.rows) / 2:
        return None
    chosen: dict[int, int] = {}
    for at, series in enumerate(plot.series):
        name = series.name or (title if len(plot.series) == 1 else "")
        if (found := most_alike(name, [data.columns[column] for column in free])) is not None:
            chosen[at] = free.pop(found)
    named = len(chosen) / len(plot.series)
    is_labelled = shares[category] >= _LABELLED
    has_legend = any(series.name for series in plot.series)
    if not is_labelled and not (named == 1 and (has_legend or len(data.columns) == 2)):
        return None
    for at, series in enumerate(plot.series):
        if at not in chosen:
            if series.name and len(plot.series) > 1:
                return None  # Another column under this series' name would be a false chart.
            chosen[at] = min(free, key=lambda column: _misfit(series.values, data.values(column)))
            free.remove(chosen[at])
    merit = shares[category] + named + (likeness(title, data.name) >= ALIKE) / 2
    merit -= min(0.4, _misfit(plot.series[0].values, data.values(chosen[0])))
    return ChartColumns(data, category, [chosen[at] for at in range(len(plot.series))], merit)


def _misfit(estimates: list[float | None], values: list[str]) -> float:
    pairs = [(drawn or 0, amount(value) or 0) for drawn, value in zip(estimates, values, strict=False)]
    return sum(abs(a - b) for a, b in pairs) / (sum(abs(a) + abs(b) for a, b in pairs) or 1)


def _recolored(colors: list[Color], places: list[int | None]) -> list[Color]:
    """A category keeps the colour that the design gives it, and a new one takes one that is left."""
    spare = [color for at, color in enumerate(colors) if at not in places] or colors
    new = [at for at, place in enumerate(places) if place is None]
    return [spare[new.index(at) % len(spare)] if place is None else colors[place] for at, place in enumerate(places)]


def _respace(plot: Plot, count: int) -> None:
    first, last, before = plot.xs[0], plot.xs[-1], len(plot.xs)
    if plot.kind == "line":
        plot.xs = [first + (last - first) * at / max(1, count - 1) for at in range(count)]
        return
    pitch, shrink = (last - first) / (before - 1), before / count
    plot.xs = [first - pitch / 2 + pitch * shrink * (at + 0.5) for at in range(count)]
    plot.thickness, plot.step = plot.thickness * min(1, shrink), plot.step * min(1, shrink)


def _fit_axis(plot: Plot) -> None:
    """The design's scale stays if the data fits it. Otherwise its ticks keep their places and take round values."""
    if plot.axis is None:
        return
    columns = [[value or 0 for value in values] for values in zip(*(one.values for one in plot.series), strict=True)]
    if plot.kind == "stacked":
        columns = [[sum(v for v in values if v > 0), sum(v for v in values if v < 0)] for values in columns]
    least, most = min(map(min, columns)), max(map(max, columns))
    ticks = plot.axis.ticks
    low, high = ticks[0][0], ticks[-1][0]
    if not plot.tick_labels:
        plot.axis = Axis(((min(0, least), ticks[0][1]), (max(most, min(0, least) + 1e-9), ticks[-1][1])))
    elif least < low or most < low + (high - low) / 5 or plot.axis.y(most) < min(plot.area.y, plot.axis.y(high)):
        least, gaps = min(0, least), len(ticks) - 1
        size = 10 ** math.floor(math.log10((max(0, most) - least) / gaps or 1))
        steps = (step * size * power for power in (1, 10) for step in _ROUND_STEPS)
        step = next(step for step in steps if (math.floor(least / step) + gaps) * step >= most)
        values = [(math.floor(least / step) + at) * step for at in range(gaps + 1)]
        plot.axis = replace(plot.axis, ticks=tuple(zip(values, (y for _, y in ticks), strict=True)))
