"""The order in which a person reads a page: down each column, then on to the next."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from trueup.core.geometry import Box
from trueup.core.scene import Node
from trueup.designs.pdf.tables import aligned_tables
from trueup.text.paragraphs import is_prose, paragraphs_of
from trueup.text.spans import Row

_WIDEST_BREAK = 40
"""Columns that all pause for more pixels than this start anew below."""


@dataclass(eq=False)
class ReadingBlock:
    """A paragraph, a finished table or figure, or with neither a rule that parts what is above from what is below."""

    box: Box
    rows: list[Row] = field(default_factory=list)
    node: Node | None = None
    solid: bool = False
    """Whether it is sure to be no part of a table."""

    @classmethod
    def of_text(cls, rows: list[Row]) -> "ReadingBlock":
        return cls(Box.around(row.box for row in rows), rows, solid=is_prose(rows))


def reading_order(blocks: Sequence[ReadingBlock], *, find_tables: bool = True) -> Iterator[ReadingBlock]:
    if find_tables and not any(block.solid for block in blocks):
        yield from reading_order(_with_tables(blocks), find_tables=False)
        return
    loose = _both_loose if find_tables else lambda _first, _second: False
    parts = _merged(_bands(blocks), lambda above, below: loose(above, below) or _pause(above, below) < _WIDEST_BREAK)
    if len(parts) == 1:
        parts = _merged(_columns(blocks), loose)
    if len(parts) == 1:
        parts = _merged(_bands(blocks), lambda above, below: loose(above, below) or _same_columns(above, below))
    if len(parts) == 1:
        parts = _bands(blocks)
    if len(parts) == 1:
        yield from (block for block in parts[0] if block.rows or block.node)
        return
    for part in parts:
        yield from reading_order(part, find_tables=find_tables)


def _with_tables(blocks: Sequence[ReadingBlock]) -> list[ReadingBlock]:
    tables = list(aligned_tables([row for block in blocks for row in block.rows]))
    if not tables:
        return list(blocks)
    taken = {row for table in tables for row in table.rows}
    rest = paragraphs_of([row for block in blocks for row in block.rows if row not in taken])
    return [*(ReadingBlock(table.box, node=table.node()) for table in tables), *map(ReadingBlock.of_text, rest)]


def _both_loose(first: Sequence[ReadingBlock], second: Sequence[ReadingBlock]) -> bool:
    return not any(block.solid for block in (*first, *second))


def _same_columns(above: Sequence[ReadingBlock], below: Sequence[ReadingBlock]) -> bool:
    """Whether a gap across the page is mere chance: paragraphs that end level in every column."""
    return len(_columns([*above, *below])) >= max(2, sum(map(_has_solid, _columns(below))))


def _pause(above: Sequence[ReadingBlock], below: Sequence[ReadingBlock]) -> float:
    return min(block.box.y for block in below) - max(block.box.bottom for block in above)


def _has_solid(blocks: Sequence[ReadingBlock]) -> bool:
    return any(block.solid for block in blocks)


def _columns(blocks: Sequence[ReadingBlock]) -> list[list[ReadingBlock]]:
    return _cut(blocks, lambda box: (box.x, box.right))


def _bands(blocks: Sequence[ReadingBlock]) -> list[list[ReadingBlock]]:
    return _cut(blocks, lambda box: (box.y, box.bottom))


def _cut(blocks: Sequence[ReadingBlock], reach: Callable[[Box], tuple[float, float]]) -> list[list[ReadingBlock]]:
    parts: list[list[ReadingBlock]] = []
    edge = 0.0
    for block in sorted(blocks, key=lambda block: reach(block.box)):
        start, end = reach(block.box)
        if not parts or start > edge - 1:
            parts.append([])
        parts[-1].append(block)
        edge = max(edge, end)
    return parts


def _merged(
    parts: list[list[ReadingBlock]], belong: Callable[[list[ReadingBlock], list[ReadingBlock]], bool]
) -> list[list[ReadingBlock]]:
    merged: list[list[ReadingBlock]] = []
    for part in parts:
        if merged and belong(merged[-1], part):
            merged[-1] = merged[-1] + part
        else:
            merged.append(part)
    return merged
