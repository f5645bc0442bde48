"""Tables, found by their rules or by the columns that their cells line up in."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node
from trueup.text.paragraphs import paragraphs_of
from trueup.text.spans import Row, text_node

_JOIN = 3
"""Rules this near, in pixels, meet or are one."""


@dataclass(eq=False)
class Table:
    xs: list[float]
    ys: list[float]
    rows: list[Row]
    """All its text."""

    @property
    def box(self) -> Box:
        return Box.from_edges(self.xs[0], self.ys[0], self.xs[-1], self.ys[-1])

    def node(self) -> Node:
        bands = [[row for row in self.rows if top <= row.box.center[1] < end] for top, end in pairwise(self.ys)]
        lines = []
        for index, (band, (top, bottom)) in enumerate(zip(bands, pairwise(self.ys), strict=True)):
            header = index == 0 and not any(re.fullmatch(r"[\d\W]+", row.text) for row in band)
            edges = [x for x in self.xs[1:-1] if not any(row.box.x + 1 < x < row.box.right - 1 for row in band)]
            cells = []
            for left, right in pairwise([self.xs[0], *edges, self.xs[-1]]):
                inside = [row for row in band if left <= row.box.center[0] < right]
                texts = tuple(text_node(paragraph) for paragraph in paragraphs_of(inside))
                box = Box.from_edges(left, top, right, bottom)
                cells.append(Node(Kind.GROUP, box, texts, role="columnheader" if header else "cell"))
            lines.append(Node(Kind.GROUP, Box.around(cell.box for cell in cells), tuple(cells), role="row"))
        return Node(Kind.GROUP, self.box, tuple(lines), role="table")


def ruled_tables(rows: Sequence[Row], rules: Sequence[Box]) -> Iterator[Table]:
    """Grids of rules that meet, with a wall between each two columns."""
    for grid in _grids(rules):
        box = Box.around(grid)
        xs = _distinct([box.x, box.right, *(rule.center[0] for rule in grid if rule.height > rule.width)])
        ys = _distinct([box.y, box.bottom, *(rule.center[1] for rule in grid if rule.width > rule.height)])
        if len(xs) < 3 or len(ys) < 3:
            continue
        inside = [row for row in rows if row.box.share_inside(box) > 0.6]
        places = [(bisect(xs, row.box.center[0]), n) for n, line in enumerate(_lines(inside)) for row in line]
        # A frame around a page also makes a grid, but its cells hold many things side by side.
        if len(inside) >= 4 and len(set(places)) > 0.8 * len(places) and len({x for x, _ in places}) > 1:
            yield Table(xs, _distinct([*ys, *_unruled_breaks(inside, xs, ys)]), inside)


def aligned_tables(rows: Sequence[Row]) -> Iterator[Table]:
    """Runs of lines whose parts leave the same gutters free. `rows` holds no running text."""
    runs: list[list[list[Row]]] = []
    for line in _lines(rows):
        if runs and line[0].baseline - runs[-1][-1][0].baseline < 4 * line[0].size:
            runs[-1].append(line)
        else:
            runs.append([line])
    for run in runs:
        full = [line for line in run if len(line) > 1]
        gutters = _gutters(full) if len(full) >= 3 else []
        fits = [n for n, line in enumerate(run) if len({bisect(gutters, row.box.center[0]) for row in line}) > 1]
        # A last line or two with far fewer parts than the rest is a note under the table.
        while len(fits) > 3 and 2 * len(run[fits[-1]]) <= len(gutters):
            fits.pop()
        if len(fits) < 3:
            continue
        lines = run[fits[0] : fits[-1] + 1]
        cells = [row for line in lines for row in line]
        numbers = sum(bool(re.search(r"\d", row.text)) for row in cells)
        sizes = [row.size for row in cells]
        if (len(gutters) > 1 or numbers >= 0.3 * len(cells)) and max(sizes) < 1.4 * min(sizes):
            box = Box.around(row.box for row in cells).grown(0.15 * sizes[0])
            middles = [(a[0].box.bottom + b[0].box.y) / 2 for a, b in pairwise(lines)]
            yield Table([box.x, *gutters, box.right], [box.y, *middles, box.bottom], cells)


def _grids(rules: Sequence[Box]) -> Iterator[list[Box]]:
    edges = np.array([(rule.x, rule.y, rule.right + _JOIN, rule.bottom + _JOIN) for rule in rules]).reshape(-1, 4)
    free = np.ones(len(rules), bool)
    while free.any():
        grid = [int(free.argmax())]
        free[grid] = False
        for index in grid:
            meets = (edges[:, :2] <= edges[index, 2:]).all(axis=1) & (edges[index, :2] <= edges[:, 2:]).all(axis=1)
            grid.extend(np.flatnonzero(meets & free).tolist())
            free &= ~meets
        yield [rules[index] for index in grid]


def _lines(rows: Sequence[Row]) -> list[list[Row]]:
    lines: list[list[Row]] = []
    for row in sorted(rows, key=lambda row: row.baseline):
        if lines and row.baseline - lines[-1][0].baseline < 0.4 * row.size:
            lines[-1].append(row)
        else:
            lines.append([row])
    return lines


def _gutters(lines: Sequence[Sequence[Row]]) -> list[float]:
    """Where next to no line has text. A few may, since a cell can span columns."""
    box = Box.around(row.box for line in lines for row in line)
    cover = np.zeros(int(box.width) + 2, int)
    for row in (row for line in lines for row in line):
        cover[int(row.box.x - box.x) : int(row.box.right - box.x) + 1] += 1
    filled = np.flatnonzero(cover > len(lines) // 8)
    gutters = []
    for start, end in pairwise(filled):
        if end - start > 3:
            clearest = np.flatnonzero(cover[start:end] == cover[start:end].min())
            gutters.append(box.x + float(start + clearest[len(clearest) // 2]))
    return gutters


def _unruled_breaks(rows: Sequence[Row], xs: Sequence[float], ys: Sequence[float]) -> Iterator[float]:
    """Where a body has no rules between its rows, one starts at each line that fills most columns."""
    if len(ys) > 4:
        return
    lines = _lines([row for row in rows if row.baseline > ys[-2]])
    for above, line in pairwise(lines):
        columns = {bisect(xs, row.box.center[0]) for row in line}
        if 1 in columns and len(columns) > 0.6 * (len(xs) - 1):
            yield (above[0].box.bottom + line[0].box.y) / 2


def _distinct(values: Sequence[float]) -> list[float]:
    kept: list[float] = []
    for value in sorted(values):
        if not kept or value - kept[-1] > 2 * _JOIN:
            kept.append(value)
    return kept
