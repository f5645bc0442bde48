"""The rows of a table that has no rules, or has other things beside it: found from its evenly spaced columns."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import bands, by_height, columns, extent
from trueup.core.geometry import Box

FEWEST_ROWS, FEWEST_COLUMNS = 4, 3
PITCHES = (18, 120)
SAME_LINE = 4
"""Edges and middles this near are meant to be in line."""
FULL = 0.6
"""The share of the rows in which a column has something."""
LARGEST_HEAD = 1.15
"""Times the size of the cells. Larger words over a table are its title."""
MARGIN = 320
"""Pictures, tick boxes and buttons this far beyond the texts are columns too, if most rows have them."""


def even_rows(content: list[Block]) -> Iterator[list[list[Block]]]:
    """Each stretch of rows in which several columns of text keep one pitch."""
    runs = sorted(_runs([one for one in content if one.is_line or _is_chip(one)]), key=len, reverse=True)
    while runs:
        anchor = runs[0]
        middles = [text.box.center[1] for text in anchor]
        pitch = (middles[-1] - middles[0]) / (len(middles) - 1)
        level = [run for run in runs if _shares_rows(run, middles, pitch)]
        runs = [run for run in runs[1:] if run not in level]
        texts = [text for run in level for text in run]
        if len(columns(texts)) >= FEWEST_COLUMNS:
            yield _rows(content, extent(texts), middles, pitch)


def _is_chip(block: Block) -> bool:
    return block.is_surface and len(block.children) == 1 and block.children[0].is_line


def _runs(texts: list[Block]) -> Iterator[list[Block]]:
    """Texts under one another that share an edge or a centre, at even steps."""
    for share in (0, 0.5, 1):
        lines: list[list[Block]] = []
        last = float("-inf")
        for at, text in sorted(((one.box.x + share * one.box.width, one) for one in texts), key=lambda pair: pair[0]):
            lines += [[]] if at - last > SAME_LINE else []
            lines[-1].append(text)
            last = at
        for line in lines:
            run: list[Block] = []
            for text in sorted(line, key=lambda text: text.box.y):
                ends = [*run[:2], *run[max(2, len(run) - 1) :], text]  # Only the first step and the last count.
                steps = [b.box.center[1] - a.box.center[1] for a, b in pairwise(ends)]
                if steps and not (PITCHES[0] <= steps[-1] <= PITCHES[1] and abs(steps[-1] - steps[0]) <= SAME_LINE):
                    yield from [run] if len(run) >= FEWEST_ROWS else []
                    run = run[-1:] if PITCHES[0] <= steps[-1] <= PITCHES[1] else []
                run.append(text)
            yield from [run] if len(run) >= FEWEST_ROWS else []


def _shares_rows(run: list[Block], middles: list[float], pitch: float) -> bool:
    own = (run[-1].box.center[1] - run[0].box.center[1]) / (len(run) - 1)
    shared = (_is_on_a_line(text.box.center[1], middles) for text in run)
    return abs(own - pitch) <= 1.5 and sum(shared) >= FULL * len(run)


def _is_on_a_line(y: float, lines: list[float]) -> bool:
    """`lines` run from the top down."""
    at = bisect_left(lines, y)
    return any(abs(y - line) <= SAME_LINE for line in lines[max(0, at - 1) : at + 1])


def _rows(content: list[Block], texts: Box, middles: list[float], pitch: float) -> list[list[Block]]:
    reach = Box.from_edges(texts.x - MARGIN, middles[0] - pitch / 2, texts.right + MARGIN, middles[-1] + pitch / 2)
    inside = [one for one in content if one.box.share_inside(reach) > 0.99 and one.box.height <= pitch]

    def count(column: list[Block]) -> int:
        own = sorted(one.box.center[1] for one in column)
        return sum(_is_on_a_line(middle, own) for middle in middles)

    full = [one for column in columns(inside) if count(column) >= FULL * len(middles) for one in column]
    span = Box.around([texts, *(one.box for one in full)]).grown(SAME_LINE)
    within = [one for one in content if span.x <= one.box.center[0] <= span.right]
    placed = by_height(within)
    near = {middle: placed.near(Box(0, middle, 0, 0), pitch) for middle in middles}
    rows = [[one for one in near[y] if -pitch / 2 <= one.box.center[1] - y < pitch / 2] for y in middles]
    taken = {one for row in rows for one in row}
    rest = bands([one for one in within if one not in taken])
    for band in reversed([band for band in rest if extent(band).y < middles[0]]):
        if not _continues(band, rows, extent(rows[0]).y - extent(band).bottom):
            break
        rows.insert(0, band)
    for band in (band for band in rest if extent(band).y > middles[-1]):
        if not _continues(band, rows, extent(band).y - extent(rows[-1]).bottom):
            break
        rows.append(band)
    return rows


def _continues(band: list[Block], rows: list[list[Block]], gap: float) -> bool:
    """Whether it is one more row, or the head: near, and in the same columns."""
    cells = [one for row in rows for one in row]
    worded = [one for one in cells if one.texts()]
    own = [one for one in band if one.texts()]
    count, added = len(columns(worded)), len(columns([*worded, *own])) - len(columns(worded))
    largest = max(paragraph.style.size for one in worded for paragraph in one.paragraphs())
    plain = all(len(one.texts()) == 1 and one.paragraphs()[0].style.size <= LARGEST_HEAD * largest for one in own)
    return plain and 0 <= gap <= PITCHES[1] * FULL and len(columns(own)) >= FULL * count and added in (0, 1)
