"""Spans into rows, and rows into paragraphs, by geometry alone."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

from trueup.core.geometry import Box
from trueup.core.height_index import index_boxes
from trueup.text.spans import Row, Span

_MARKER = re.compile(r"[•◦▪■●‣*–-]|\(?(\d{1,2}|[a-z])[.)]")
_BULLET = re.compile(r"[•◦▪■●‣]")
# In ems. A word space is about 0.3, and the narrowest gutters about 1.
_WIDEST_SPACE = 0.9
_WIDEST_STRETCH = 2.2
_LOOSEST_PITCH = 1.9


def rows_of(spans: Sequence[Span], rules: Sequence[Box] = ()) -> list[Row]:
    """`spans` are in the file's order, which tells a stretched space from a gutter. No row crosses a rule."""
    walls = [rule for rule in rules if rule.height > rule.width]

    def follows(last: Span, span: Span, reach: float) -> bool:
        size = max(last.style.size, span.style.size)
        return (
            abs(span.baseline - last.baseline) < 0.5 * size
            and -0.5 * size < span.left - last.right < reach * size
            and not any(
                last.right - 1 <= w.center[0] <= span.left + 1 and w.y < span.baseline < w.bottom for w in walls
            )
        )

    pieces: list[list[Span]] = []
    for index, span in enumerate(spans):
        if pieces and follows(spans[index - 1], span, _reach(pieces[-1], spans[index : index + 2])):
            pieces[-1].append(span)
        else:
            pieces.append([span])
    # Some programs write a line's parts out of order, such as all its italics last.
    rows: list[list[Span]] = []
    ends: dict[int, list[list[Span]]] = {}
    for piece in sorted(pieces, key=lambda piece: piece[0].left):
        level = round(piece[0].baseline)
        near = (row for step in (0, -1, 1) for row in ends.get(level + step, ()))
        if row := next((row for row in near if follows(row[-1], piece[0], 0.5)), None):
            piece[0].spaced = piece[0].left - row[-1].right > 0.12 * piece[0].style.size
            row.extend(piece)
        else:
            rows.append(piece)
            ends.setdefault(level, []).append(piece)
    return sorted(map(Row, rows), key=lambda row: row.baseline)


def _reach(before: Sequence[Span], after: Sequence[Span]) -> float:
    """A wide gap is still a space after a list marker, or between words that are all spread alike."""
    if len(before) == 1 and _MARKER.fullmatch(before[0].text):
        return _WIDEST_STRETCH
    gaps = [right.left - left.right for left, right in pairwise([*before[-2:], *after])]
    gap = after[0].left - before[-1].right
    if gap < _WIDEST_SPACE * after[0].style.size or not (before[-1].text[0].islower() or after[0].text[0].islower()):
        return _WIDEST_SPACE
    return _WIDEST_STRETCH if sum(abs(other - gap) < 0.03 * gap for other in gaps) > 1 else _WIDEST_SPACE


def paragraphs_of(rows: Sequence[Row], rules: Sequence[Box] = ()) -> list[list[Row]]:
    paragraphs = [paragraph for stack in _stacks(rows, rules) for paragraph in _split(stack)]
    for paragraph in paragraphs:
        for above, below in pairwise(paragraph):
            below.spans[0].spaced = not _breaks_inside_word(above.spans[-1].text)
    return paragraphs


def is_prose(paragraph: Sequence[Row]) -> bool:
    """Running text, which a column of table cells is not: its lines are long, and start in mid-sentence."""
    running = sum(not (row.text[0].isupper() or row.text[0].isdigit()) and row.text[0].isalpha() for row in paragraph)
    long = sum(row.box.width > 11 * row.size for row in paragraph)
    return len(paragraph) >= 3 and running >= 0.3 * len(paragraph) and long >= 0.6 * len(paragraph)


def _breaks_inside_word(word: str) -> bool:
    return bool(re.search(r"\w[-–—/]$|://$|[\u2e80-\u9fff\uff00-\uff60]$", word))


def _stacks(rows: Sequence[Row], rules: Sequence[Box]) -> list[list[Row]]:
    """Rows of one size, each of which is the only one right under the last."""
    rows = sorted(rows, key=lambda row: row.baseline)
    baselines = [row.baseline for row in rows]
    floors = index_boxes(rule for rule in rules if rule.width > rule.height)
    under: dict[Row, Row] = {}
    for row in rows:
        start, end = (bisect_left(baselines, row.baseline + ems * row.size) for ems in (0.7, _LOOSEST_PITCH))
        near = [other for other in rows[start:end] if other.box.x < row.box.right and row.box.x < other.box.right]
        near = [other for other in near if other.baseline < near[0].baseline + 0.5 * row.size]
        if len(near) == 1 and _share_a_size(row, near[0]):
            between = Box.from_edges(row.box.x, row.baseline, row.box.right, near[0].baseline - 0.5 * row.size)
            if not any(
                rule.intersection(between).width > 0.8 * between.width and rule.intersection(between).area
                for rule in floors.near(between)
            ):
                under[row] = near[0]
    claims = Counter(under.values())
    stack_of: dict[Row, list[Row]] = {}
    stacks = []
    for row in rows:
        if row not in stack_of:
            stack_of[row] = []
            stacks.append(stack_of[row])
        stack_of[row].append(row)
        if row in under and claims[under[row]] == 1:
            stack_of[under[row]] = stack_of[row]
    return stacks


def _share_a_size(above: Row, below: Row) -> bool:
    ends = {above.size, above.spans[-1].style.size}, {below.size, below.spans[0].style.size}
    return any(abs(a / b - 1) < 0.16 for a in ends[0] for b in ends[1])


def _split(stack: Sequence[Row]) -> Iterator[list[Row]]:
    paragraph = [stack[0]]
    for index, row in enumerate(stack[1:], 1):
        around = stack[max(0, index - 5) : index + 5]
        measure = Box.around(other.box for other in around)
        pitch = min(b.baseline - a.baseline for a, b in pairwise(stack[max(0, index - 2) : index + 2]))
        if _continues(paragraph, row, measure, pitch):
            paragraph.append(row)
        else:
            yield paragraph
            paragraph = [row]
    yield paragraph


def _continues(paragraph: Sequence[Row], row: Row, measure: Box, pitch: float) -> bool:
    last, size = paragraph[-1], row.size
    ending, opening = last.spans[-1].style, row.spans[0].style
    if row.baseline - last.baseline > 1.15 * pitch or _BULLET.match(row.text):
        return False
    if (last.bold != row.bold and ending.weight != opening.weight) or (
        len(paragraph) == 1 and not {s.style.color for s in last.spans} & {s.style.color for s in row.spans}
    ):
        return False
    if not re.search(r"[^\W\d]", last.text + row.text):
        return False  # Figures under one another, as on an axis.
    shifted = abs(row.box.x - last.box.x) > 0.4 * size
    flush = abs(row.box.center[0] - last.box.center[0]) < 0.15 * size or (
        abs(row.box.right - last.box.right) < 0.05 * size and abs(row.box.x - last.box.x) > 3 * size
    )
    room = measure.width - last.box.width if shifted and flush else measure.right - last.box.right
    word = next((b.left for b in row.spans[1:] if b.spaced), row.box.right) - row.box.x
    # A sentence that runs on is better evidence than a ragged edge.
    slack = 4 if row.text[0].islower() else 1
    if room > word + slack * size:
        return False
    if shifted and not flush:
        return len(paragraph) == 1 and abs(row.box.x - last.box.x) < 6 * size
    return True
