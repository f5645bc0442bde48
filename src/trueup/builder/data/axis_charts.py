"""Reading a bar or line chart from its labels and its pixels."""

from collections import defaultdict
from itertools import pairwise
from statistics import median

import cv2
import numpy as np

from trueup.builder.data.legends import swatches_before
from trueup.builder.data.pixels import INK, SAME, ColorRun, Pixels, apart, backdrop_of, color_of, color_runs, distance
from trueup.builder.data.plot import Axis, Plot, Series
from trueup.builder.data.values import amount
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.charts import scales
from trueup.builder.layout.strips import bands, extent
from trueup.core.color import Color
from trueup.core.geometry import Box

_RULE_REACH = 4
"""A grid line lies this near the middle of its label."""
_FAINT = 5
"""Levels of a channel by which the palest grid line or tint differs from what is around it."""
_EXPLAINED = 0.85
"""The share of a chart's ink that the marks read must cover. Under it, the chart is of a kind that we do not draw."""
_LINE_SPAN = 0.7
"""A line's colour is in this share of the plot's columns."""
_THICKEST_LINE = 7
_MOST_LINES = 8
_LARGEST_MARKER = 6
"""The radius of a dot on a line."""
_HALF = 0.45


def read_axis_chart(chart: Block, pixels: Pixels) -> Plot | None:
    """None if the chart is of another kind, or its marks cannot be told apart."""
    texts = chart.texts()
    ticks = max(scales(texts), key=len, default=[])[::-1]
    rest = [text for text in texts if all(text is not label for label, _ in ticks)]
    floor = ticks[0][0].box.center[1] if ticks else chart.box.center[1]
    under = [band for band in bands([text for text in rest if text.box.y > floor]) if len(band) >= 2]
    if not under:
        return None
    row = under[0] if ticks else max(under, key=len)
    labels = sorted(row, key=lambda label: label.box.x)
    left = extent(label for label, _ in ticks).right + 3 if ticks else chart.box.x
    captions = [text.box.bottom + 4 for text in rest if ticks and text.box.bottom < ticks[-1][0].box.y]
    top = max(captions) if captions and not any(amount(text.text) for text in rest if text not in row) else chart.box.y
    edges = left, top, chart.box.right, extent(labels).y - 2
    area = Box.from_edges(*map(round, edges)).intersection(Box(0, 0, pixels.shape[1], pixels.shape[0]))
    if min(area.width, area.height) < 40:
        return None
    plot = Plot("bar", chart.box, area, backdrop_of(pixels, chart.box), [], [label.text for label in labels])
    plot.xs, plot.tick_labels, plot.category_labels = [label.box.center[0] for label in labels], ticks, labels
    plot.notes = [text for text in rest if text not in labels]
    pixels = pixels.copy()
    for note in plot.notes:
        if apart(backdrop_of(pixels, note.box.grown(3)), plot.backdrop) <= SAME:
            pixels[note.box.grown(2).slices()] = plot.backdrop.rgb
            for swatch in swatches_before(note, chart):
                pixels[swatch.box.grown(2).slices()] = plot.backdrop.rgb
    if ticks:
        _read_axis(plot, pixels)
    is_read = _read_bars(plot, pixels) or (plot.axis is not None and _read_lines(plot, pixels))
    figures = [note for note in plot.notes if amount(note.text) is not None and note.box.share_inside(area) > 0.9]
    if len(figures) >= len(labels) / 2:
        plot.value_labels, plot.notes = figures, [note for note in plot.notes if note not in figures]
    return plot if is_read else None


def _read_axis(plot: Plot, pixels: Pixels) -> None:
    """Labels give the scale to a pixel or two, and the grid lines beside them give it exactly."""
    rows, columns = plot.area.slices()
    values = [value for _, value in plot.tick_labels]
    middles = [
        label.paragraphs()[0].rows[0].baseline - 0.36 * label.paragraphs()[0].style.size
        for label, _ in plot.tick_labels
    ]
    slope, offset = np.polyfit(values, middles, 1)
    if values[0] > 0 and slope * (2 * values[0] - values[1]) + offset < rows.stop:  # A lone 0 is often not read.
        values.insert(0, 2 * values[0] - values[1])
    found, spans = {}, []
    for value in values:
        near = round(slope * value + offset)
        candidates = range(max(2, near - _RULE_REACH), min(len(pixels) - 2, near + _RULE_REACH + 1))
        lines = {y: _stands_out(pixels, y, columns) for y in candidates}
        y = max(lines, key=lambda y: lines[y].sum(), default=0)
        if y and (across := np.flatnonzero(lines[y])).size > 0.1 * plot.area.width:
            color = color_of(pixels[y, columns][across])
            on_backdrop = across[distance(pixels[y - 2, columns][across], plot.backdrop) <= _FAINT]
            found[value] = y + 0.5
            plot.rules.append((y + 0.5, color_of(pixels[y, columns][on_backdrop]) if on_backdrop.size else color))
            spans.append((across[0], across[-1] + 1))
    if len(found) >= 2:
        slope, offset = np.polyfit(list(found), list(found.values()), 1)
    plot.axis = Axis(tuple((value, float(slope * value + offset)) for value in values))
    if spans:
        left, right = min(span[0] for span in spans), max(span[1] for span in spans)
        plot.area = plot.area._replace(x=plot.area.x + int(left), width=int(right - left))


def _stands_out(pixels: Pixels, y: int, columns: slice) -> Pixels:
    """For each pixel of a row, by how much it is darker, or lighter, than what lies both above and below it."""
    above, own, below = (pixels[at, columns].sum(axis=1) // 3 for at in (y - 2, y, y + 2))
    excess = np.maximum(np.minimum(above, below) - own, own - np.maximum(above, below))
    return np.asarray(np.where(excess >= _FAINT, excess, 0), np.int16)


def _read_bars(plot: Plot, pixels: Pixels) -> bool:
    rows, columns = plot.area.slices()
    ink = distance(pixels[rows, columns], plot.backdrop) > SAME
    solid = np.flatnonzero(cv2.erode(ink.astype(np.uint8), np.ones((4, 3), np.uint8)).any(axis=1))
    if not solid.size:
        return False
    base = round(plot.axis.base - 0.5) if plot.axis else rows.start + int(solid[-1]) + 2
    pitch = median(after - before for before, after in pairwise(plot.xs))
    feet = color_runs(pixels[base - 3, columns], columns.start, 3)
    groups: dict[int, list[tuple[ColorRun, list[ColorRun]]]] = defaultdict(list)
    covered = np.zeros(pixels.shape[:2], bool)
    for foot in (foot for foot in feet if apart(foot.color, plot.backdrop) > SAME and foot.length <= pitch):
        at = min(range(len(plot.xs)), key=lambda at: abs(plot.xs[at] - foot.middle))
        if stack := _stack(pixels[rows.start : base, int(foot.middle)][::-1], plot.backdrop):
            groups[at].append((foot, stack))
            covered[max(0, int(base - stack[-1].end) - 1) : base + 2, int(foot.start) - 1 : int(foot.end) + 2] = True
    if len(groups) < max(2, 0.7 * len(plot.xs)) or not _explains(covered, plot, pixels):
        return False
    plot.axis = plot.axis or Axis(((0, base), (100, base - max(s[-1].end for g in groups.values() for _, s in g))))
    _gather_bars(plot, groups, plot.axis)
    return bool(plot.series)


def _stack(upwards: Pixels, backdrop: Color) -> list[ColorRun]:
    runs = color_runs(upwards)
    ends = [at for at, run in enumerate(runs) if apart(run.color, backdrop) <= SAME and run.length > 3]
    return [run for run in runs[: ends[0] if ends else None] if apart(run.color, backdrop) > SAME]


def _gather_bars(plot: Plot, groups: dict[int, list[tuple[ColorRun, list[ColorRun]]]], axis: Axis) -> None:
    bars = [bar for group in groups.values() for bar in group]
    fullest = max(groups.values(), key=lambda group: (len(group), len(group[0][1])))
    is_stacked = len(fullest) == 1 and sum(len(stack) > 1 for _, stack in bars) > len(bars) / 2
    colors = [run.color for run in fullest[0][1]] if is_stacked else [stack[0].color for _, stack in fullest]
    if any(apart(one, other) <= SAME for at, one in enumerate(colors) for other in colors[:at]):
        return  # Several bars of one colour to a label: not every category has a label.
    plot.kind, plot.thickness = "stacked" if is_stacked else "bar", median(foot.length for foot, _ in bars)
    plot.step = (fullest[-1][0].middle - fullest[0][0].middle) / max(1, len(fullest) - 1)
    plot.series = [Series(color, [0] * len(plot.xs)) for color in colors]
    unit, floor = axis.value(axis.base - 1) - axis.value(axis.base), axis.value(axis.base)
    for at, group in groups.items():
        if len(group) == len(fullest):
            plot.xs[at] = (group[0][0].start + group[-1][0].end) / 2
        for _, stack in group:
            for run in stack if is_stacked else [ColorRun(0, stack[-1].end, stack[0].color)]:
                series = min(plot.series, key=lambda series: apart(series.color, run.color))
                series.values[at] = run.length * unit + (floor if run.start < 2 else 0)
    if len(colors) == 1 and any(apart(stack[0].color, colors[0]) > SAME for _, stack in bars):
        plot.series[0].colors = [groups[at][0][1][0].color if at in groups else colors[0] for at in range(len(plot.xs))]


def _explains(covered: np.ndarray, plot: Plot, pixels: Pixels) -> bool:
    ink = (distance(pixels[plot.area.slices()], plot.backdrop) > INK).astype(np.uint8)
    thick = cv2.morphologyEx(ink, cv2.MORPH_OPEN, np.ones((2, 2), np.uint8)) > 0
    return not thick.any() or bool((thick & covered[plot.area.slices()]).sum() >= _EXPLAINED * thick.sum())


def _read_lines(plot: Plot, pixels: Pixels) -> bool:
    assert plot.axis is not None
    top, bottom = round(plot.area.y), round(plot.axis.ticks[0][1]) - 1
    left, right = max(0, round(plot.xs[0]) - 8), round(plot.xs[-1]) + 9
    region = pixels[top:bottom, left:right]
    free = distance(region, plot.backdrop) > INK
    for y, _ in plot.rules:
        free[max(0, int(y) - top) : max(0, int(y) - top + 1)] = False
    covered = np.zeros(pixels.shape[:2], np.uint8)
    for _ in range(2 * _MOST_LINES):
        if free.sum() < region.shape[1] / 2:
            break
        cells, counts = np.unique(region[free] // 8, axis=0, return_counts=True)
        color = color_of(region[free & (region // 8 == cells[counts.argmax()]).all(axis=2)])
        own = free & (distance(region, color) <= INK)
        free &= ~own
        heights = own.sum(axis=0)
        if (heights > 0).mean() < _LINE_SPAN:
            continue
        if np.percentile(heights[heights > 0], 25) > _THICKEST_LINE:
            covered[top:bottom, left:right] |= own  # A strong tint under a line.
            continue
        own |= _blended(region, color, plot.backdrop) & _grown(own, _LARGEST_MARKER)
        free &= ~_grown(own, 1)
        series, points = _trace(plot, own, color, pixels, (left, top))
        plot.series.append(series)
        cv2.polylines(covered, [np.round(points).astype(np.int32)], False, (1,), 4 * _THICKEST_LINE)
    plot.kind = "line"
    return 0 < len(plot.series) <= _MOST_LINES and _explains(covered > 0, plot, pixels)


def _grown(mask: np.ndarray, by: int) -> np.ndarray:
    return np.asarray(cv2.dilate(mask.astype(np.uint8), np.ones((2 * by + 1,) * 2, np.uint8)) > 0)


def _blended(region: Pixels, color: Color, backdrop: Color) -> np.ndarray:
    """Pixels that are about half this colour or more, and for the rest the backdrop, as a hairline's are."""
    way, moved = np.subtract(color.rgb, backdrop.rgb), region - np.array(backdrop.rgb)
    share = moved @ way / (way @ way)
    return np.asarray((share > _HALF) & (np.abs(moved - share[..., None] * way).max(axis=2) <= SAME))


def _trace(
    plot: Plot, own: np.ndarray, color: Color, pixels: Pixels, corner: tuple[int, int]
) -> tuple[Series, np.ndarray]:
    """A line's series, and its points on the page."""
    assert plot.axis is not None
    left, top = corner
    known = np.flatnonzero(own.any(axis=0))
    first, last = own.argmax(axis=0)[known], len(own) - own[::-1].argmax(axis=0)[known]

    def height(x: float) -> float:
        return top + float(np.interp(x - left - 0.5, known, (first + last) / 2))

    points = np.array([(x, height(x)) for x in plot.xs])
    series = Series(color, [plot.axis.value(y) for _, y in points])
    thickness = float(np.percentile(own.sum(axis=0)[known], 20))
    plot.thickness = max(1.5, thickness)
    across = median(float(np.interp(x - left - 0.5, known, last - first)) for x in plot.xs)
    if across >= thickness + 3:
        series.marker = across / 2
        series.is_hollow = median(int(distance(pixels[int(y), int(x)], color)) for x, y in points) > INK
    below = [(x, (height(x) + plot.axis.base) / 2) for x in (points[:-1, 0] + points[1:, 0]) / 2]
    tint = color_of(np.array([pixels[int(y), int(x)] for x, y in below], np.int16))
    if apart(tint, plot.backdrop) > _FAINT and not any(
        one.area and apart(one.area, tint) <= _FAINT for one in plot.series
    ):
        series.area = tint
    thirds = [(a * share + b * (1 - share)) for a, b in pairwise(points) for share in (0.25, 0.75)]
    plot.is_smooth = plot.is_smooth or bool(np.mean([abs(height(x) - y) for x, y in thirds]) > 1)
    return series, points
