"""Finding and reading pie and ring charts: a disc of flat slices whose colours a legend repeats."""

import numpy as np

from trueup.builder.data.legends import find_legend
from trueup.builder.data.pixels import SAME, ColorRun, Pixels, apart, backdrop_of, color_runs, distance
from trueup.builder.data.plot import Plot, Series
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import by_height, extent
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node

_SMALLEST = 80
_STEPS = 720
"""Samples around the disc."""
_RIM, _NEAR_RIM = 0.94, 0.86
"""Shares of the radius at which even a thin ring has its colours."""
_AGREEMENT = 0.9
_MOST_SLICES = 12


def group_pies(root: Block, pixels: Pixels) -> None:
    """Put the parts of each pie in one chart block, before the page is cut into rows and columns."""
    for holder in list(root.walk()):
        for members in _clusters([one for one in holder.children if not one.paragraph and not one.is_rule]):
            box = extent(members)
            if min(box.width, box.height) < _SMALLEST or abs(box.width - box.height) > 0.06 * box.width:
                continue
            members = [one for one in holder.children if one.box.share_inside(box.grown(2)) > 0.9]
            chart = Block(box, Node(Kind.GROUP, box), children=members, tag="figure", role="chart")
            if (plot := read_pie(chart, pixels)) and len(find_legend(plot, root.texts(), pixels)) >= 2:
                holder.children = [*(one for one in holder.children if one not in members), chart]


def _clusters(parts: list[Block]) -> list[list[Block]]:
    clusters: dict[Block, list[Block]] = {}
    extents = by_height(())
    for part in (part for part in parts if max(part.box.width, part.box.height) > _SMALLEST / 4):
        reach = part.box.grown(4)
        touched = [one for one in extents.near(reach) if one in clusters and one.box.intersection(reach).area]
        members = [part, *(member for one in touched for member in clusters.pop(one))]
        clusters[whole := Block(extent(members))] = members
        extents.add(whole)
    return list(clusters.values())


def read_pie(chart: Block, pixels: Pixels) -> Plot | None:
    around = chart.box.grown(2).intersection(Box(0, 0, pixels.shape[1], pixels.shape[0]))
    backdrop = backdrop_of(pixels, around)
    rows, columns = around.slices()
    ys, xs = np.nonzero(distance(pixels[rows, columns], backdrop) > SAME)
    if not xs.size:
        return None
    disc = Box.from_edges(int(xs.min()), int(ys.min()), int(xs.max()) + 1, int(ys.max()) + 1)
    disc = disc.moved(columns.start, rows.start)
    if disc.width < _SMALLEST or abs(disc.width - disc.height) > 0.04 * disc.width:
        return None
    angles = np.arange(_STEPS) * 2 * np.pi / _STEPS

    def circle(share: float) -> Pixels:
        x = disc.center[0] + share * disc.width / 2 * np.sin(angles)
        y = disc.center[1] - share * disc.height / 2 * np.cos(angles)
        return np.asarray(pixels[y.astype(int).clip(0, len(pixels) - 1), x.astype(int).clip(0, pixels.shape[1] - 1)])

    def inked(share: float) -> float:
        return float((distance(circle(share), backdrop) > SAME).mean())

    is_flat = (np.abs(circle(_RIM) - circle(_NEAR_RIM)).max(axis=1) <= SAME).mean() >= _AGREEMENT
    slices = _slices([run for run in color_runs(circle(_RIM), shortest=5) if apart(run.color, backdrop) > SAME])
    if not is_flat or inked(_RIM) < _AGREEMENT or inked(1.08) > 0.2 or not 2 <= len(slices) <= _MOST_SLICES:
        return None
    hole = next((share / 100 for share in range(84, 10, -1) if inked(share / 100) < 0.5), 0)
    total = sum(run.length for run in slices)
    series = Series(slices[0].color, [100 * run.length / total for run in slices], colors=[s.color for s in slices])
    plot = Plot("pie", chart.box, disc, backdrop, [series], [f"Slice {at + 1}" for at in range(len(slices))])
    plot.thickness, plot.start = (1 - hole) * disc.width / 2, 360 * slices[0].start / _STEPS
    for text in chart.texts():
        is_central = np.hypot(*np.subtract(text.box.center, disc.center)) < hole * disc.width / 2
        (plot.notes if is_central else plot.value_labels).append(text)
    return plot


def _slices(runs: list[ColorRun]) -> list[ColorRun]:
    """A slice that lies across the top is one."""
    if len(runs) > 2 and apart(runs[0].color, runs[-1].color) <= SAME:
        first, last = runs[0], runs[-1]
        if first.length < last.length:
            return [
                ColorRun(first.end, runs[1].end, runs[1].color),
                *runs[2:-1],
                ColorRun(last.start, first.end + _STEPS, last.color),
            ]
        return [ColorRun(last.start - _STEPS, first.end, first.color), *runs[1:-1]]
    return runs
