"""Finding charts by their axes, so that a drawing and its labels stay one thing when the page reflows."""

import math
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import bands, columns, extent, is_even
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node

_TICK = re.compile(r"(-?)[^\w-]?(\d[\d,]*(?:\.\d+)?) ?([kKM]?)%?")
_UNITS = {"": 1, "k": 1e3, "K": 1e3, "M": 1e6}
_LONGEST_LABEL = 24
_LARGEST_LABEL = 15
_SMALLEST_PLOT = (200, 60)
_AXIS_GAP = 40
"""The most room between an axis's labels and what they label."""
_WIDEST_GAP = 64
"""A wider empty strip parts a chart from what stands beside it."""


def with_charts(items: list[Block]) -> list[Block]:
    """The same items, with those that make up a chart replaced by it."""
    for find in (_beside_scales, _over_categories):
        for members in list(find([item for item in items if _may_belong(item)])):
            if set(members) <= set(items) and _stands_clear(members, items):
                items = [*(item for item in items if item not in members), _chart(members)]
    for item in items:
        if item.is_picture and _may_belong(item) and any(scales(item.children)):
            _mark(item)
    return items


def _may_belong(item: Block) -> bool:
    """A drawn thing or a small label."""
    return not item.role and all(
        len(paragraph.text) <= _LONGEST_LABEL and paragraph.style.size <= _LARGEST_LABEL
        for paragraph in item.paragraphs()
    )


def _value(label: Block) -> float | None:
    found = _TICK.fullmatch(label.text) if label.is_line else None
    return float(found[1] + found[2].replace(",", "")) * _UNITS[found[3]] if found else None


def scales(parts: list[Block]) -> Iterator[list[tuple[Block, float]]]:
    """Figures one under the other that fall in step with their height, each with its value."""
    ticks = {part: value for part in parts if (value := _value(part)) is not None}
    for column in columns(list(ticks)):
        run: list[tuple[Block, float]] = []
        for label in sorted(column, key=lambda label: label.box.y):
            run.append((label, ticks[label]))
            if not _falls_evenly(run):
                if len(run) > 3:
                    yield run[:-1]
                run = run[-2:] if _falls_evenly(run[-2:]) else run[-1:]
        if len(run) >= 3:
            yield run


def _falls_evenly(run: list[tuple[Block, float]]) -> bool:
    slopes = [(high - low) / max(1, under.box.y - over.box.y) for (over, high), (under, low) in pairwise(run)]
    return all(slope > 0 and math.isclose(slope, slopes[0], rel_tol=0.1) for slope in slopes)


def _beside_scales(parts: list[Block]) -> Iterator[list[Block]]:
    for scale in scales(parts):
        axis = extent(label for label, _ in scale)
        pitch = axis.height / (len(scale) - 1)
        unread_zero = pitch if scale[-1][1] > 0 else 0
        top, bottom = axis.y - min(pitch, _AXIS_GAP), axis.bottom + unread_zero + _AXIS_GAP
        level = [one for one in parts if one.box.y >= top and one.box.bottom <= bottom and one.box.right > axis.x]
        members = columns(level, _WIDEST_GAP)[0]
        drawn = [one for one in members if not one.paragraph]
        worded = sum(one.box.x > axis.right and one.box.y < axis.bottom for one in members if one.paragraph)
        # In a table, words stand on every row of the figures.
        if drawn and _is_plot(extent(drawn)) and worded <= sum(not one.is_rule for one in drawn):
            yield members


def _over_categories(parts: list[Block]) -> Iterator[list[Block]]:
    """Bars of several heights on one line, with a row of labels under them."""
    standing: dict[int, list[Block]] = defaultdict(list)
    for part in parts:
        if part.is_surface and part.is_leaf and not part.is_rule:
            standing[round(part.box.bottom)].append(part)
    for bars in standing.values():
        plot = extent(bars)
        heights = {round(bar.box.height / 4) for bar in bars}
        if len(heights) < 4 or not is_even([bar.box.width for bar in bars], 2) or not _is_plot(plot):
            continue
        members = [one for one in parts if one.box.share_inside(plot.grown(_AXIS_GAP)) > 0.95]
        under = [one for one in members if one.paragraph and one.box.y >= plot.bottom]
        if under and len(bands(under)[0]) >= 3:
            yield members


def _is_plot(area: Box) -> bool:
    return area.width >= _SMALLEST_PLOT[0] and area.height >= _SMALLEST_PLOT[1]


def _stands_clear(members: list[Block], items: list[Block]) -> bool:
    area = extent(members)
    return not any(item.box.intersection(area).area for item in items if item not in members)


def _chart(members: list[Block]) -> Block:
    """Its box leaves room for the labels' lines, which are taller than their ink."""
    ink = extent(members)
    box = Box.from_edges(math.floor(ink.x), math.floor(ink.y) - 4, math.ceil(ink.right), math.ceil(ink.bottom) + 4)
    chart = Block(box, Node(Kind.GROUP, box), children=members)
    _mark(chart)
    return chart


def _mark(chart: Block) -> None:
    chart.tag, chart.role = "figure", "chart"
    for label in chart.texts():
        label.tag, label.role = "p", "axis-label"
