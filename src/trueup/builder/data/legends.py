"""Finding a chart's legend: short texts near it, each after a swatch in one of its colours."""

from collections.abc import Sequence

import numpy as np

from trueup.builder.data.pixels import SAME, Pixels, distance
from trueup.builder.data.plot import Plot
from trueup.builder.layout.blocks import Block
from trueup.core.geometry import Box

_REACH = 260
"""The farthest that a legend's entry lies from its chart."""
_SWATCH_ROOM = 26
"""Some of a swatch lies this near the start of its text."""
_WIDEST_SWATCH = 52
_LEAST_SWATCH = 14
"""Pixels: a dot 5 across, or a hairline 14 long."""


def swatches_before(text: Block, chart: Block) -> list[Block]:
    """What may be the swatch of a legend's entry inside the chart. It is none of the chart's marks."""
    line = text.box
    room = Box.from_edges(line.x - _WIDEST_SWATCH - 8, line.y - 6, line.x, line.bottom + 6)
    return [one for one in chart.walk() if one.node and not one.paragraph and one.box.share_inside(room) > 0.95]


def find_legend(plot: Plot, texts: Sequence[Block], pixels: Pixels) -> list[tuple[Block, Box, int]]:
    """For each series, or each slice of a pie, the nearest text that has its colour before it."""
    colors = plot.series[0].colors if plot.kind == "pie" else [series.color for series in plot.series]
    own = {*plot.category_labels, *plot.value_labels, *(label for label, _ in plot.tick_labels)}
    near = [
        one for one in texts if one.is_line and one not in own and one.box.intersection(plot.box.grown(_REACH)).area
    ]
    offers = []
    for text in (text for text in near if any(letter.isalnum() for letter in text.text) and text.box.x > 4):
        box = text.box
        before = Box.from_edges(max(0, box.x - _WIDEST_SWATCH), max(0, box.y - 10), box.x - 2, box.bottom + 10)
        rows, columns = before.slices()
        for at, color in enumerate(colors):
            ys, xs = np.nonzero(distance(pixels[rows, columns], color) <= SAME)
            level = np.abs(ys + rows.start - box.center[1]) <= 3
            is_own_ink = distance(np.array(text.paragraphs()[0].style.color.rgb, np.int16), color) <= SAME
            if len(xs) < _LEAST_SWATCH or not level.any() or xs[level].max() + columns.start < box.x - _SWATCH_ROOM:
                continue
            swatch = Box.from_edges(int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1)
            is_solid = len(xs) > 0.6 * swatch.area
            if swatch.height < before.height - 2 and (is_solid or not is_own_ink):
                away = float(np.hypot(*np.subtract(box.center, plot.box.center)))
                offers.append((away, at, text, swatch.moved(columns.start, rows.start)))
    found: list[tuple[Block, Box, int]] = []
    for _, at, text, swatch in sorted(offers, key=lambda offer: offer[0]):
        if not any(at == taken or text is other for other, _, taken in found):
            found.append((text, swatch, at))
    return sorted(found, key=lambda entry: entry[2])
