"""Text that flows from one column into the next, as in a newspaper, made into one block."""

import re
from itertools import pairwise
from statistics import median

from trueup.builder.layout.blocks import Block, ColumnGrid
from trueup.builder.layout.strips import extent
from trueup.builder.layout.text_blocks import Paragraph, joined_paragraph
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node
from trueup.text.language import RIGHT_TO_LEFT
from trueup.text.shaper import baseline_offset, width_of

_FLUSH = 3
_GUTTERS = (0.4, 5)
"""In ems, between the longest line of a column and the next column."""
_LARGEST_SUBHEAD = 1.4
"""Times the size of the text. A larger line is a headline, and ends the story."""
_BLANK, _UNEVEN = 2.5, 2.5
"""In lines: the most room between the parts of a column, and by which full columns differ in length."""
_FEWEST_LINES, _LONG_COLUMN = 4, 8
"""Cards have few lines, and may lack a full stop. So under the second, only a small letter shows that text runs on."""
_FEWEST_WORDS = 3
"""In a usual line. A list of links or a table has fewer."""
_ENDS = re.compile(r"[.!?:…。！？][\"'”’)\]\d]*$")

Column = list[Block]


def join_stories(root: Block) -> None:
    """A story's parts are moved into one long column, which CSS cuts up again."""
    for parent in [block for block in root.walk() if block.flow != "table"]:
        texts = [one for one in parent.children if one.paragraph and not RIGHT_TO_LEFT.search(one.text)]
        edges = {round(_left(one)) for one in texts if len(_text(one).rows) > 2}
        heads = [one for one in texts if any(abs(_left(one) - edge) < _FLUSH for edge in edges)]
        for head in sorted(heads, key=lambda one: (_left(one), one.box.y)):
            if head in parent.children and (found := _columns_from(head, parent.children)):
                _make_story(parent, *found)


def _text(block: Block) -> Paragraph:
    return block.paragraphs()[0]


def _left(block: Block) -> float:
    return min(row.left for row in block.paragraph.rows) if block.paragraph else block.box.x


def _is_upright(block: Block) -> bool:
    return block.is_rule and block.box.height > block.box.width


def _columns_from(head: Block, siblings: list[Block]) -> tuple[list[Column], float] | None:
    """The columns of the story that opens with this text, and how far each lies from the last."""
    size, line, left = _text(head).style.size, _text(head).line_height, _left(head)
    level = sorted(
        (
            one
            for one in siblings
            if one.paragraph and one.box.x > head.box.right and abs(one.box.y - head.box.y) < 0.75 * line
        ),
        key=_left,
    )
    if not level:
        return None
    pitch = _left(level[0]) - left
    columns = [_column(head, pitch, siblings)]
    bottom = columns[0][-1].box.bottom
    for at, top in enumerate(level, 1):
        is_in_step = abs(_left(top) - left - at * pitch) < _FLUSH and _text(top).style.size < _LARGEST_SUBHEAD * size
        if not is_in_step or _opens_a_story(top, siblings):
            break
        column = _column(top, pitch, siblings)
        if column[-1].box.bottom > bottom + _UNEVEN * line:
            break
        columns.append(column)
        if column[-1].box.bottom < bottom - _UNEVEN * line:
            break
    while len(columns) > 1 and _is_intruded(columns, siblings):
        columns.pop()
    rows = [row for one in columns[0] if one.paragraph for row in one.paragraph.rows]
    width = _width(columns)
    if len(columns) < 2 or len(rows) < _FEWEST_LINES or not _GUTTERS[0] < (pitch - width) / size < _GUTTERS[1]:
        return None
    if median(len(row.text.split()) for row in rows) < _FEWEST_WORDS:
        return None
    runs_on = any(
        _runs_on(before[-1], after[0], width) and (after[0].text[0].islower() or len(rows) >= _LONG_COLUMN)
        for before, after in pairwise(columns)
    )
    pitch = (_left(columns[-1][0]) - left) / (len(columns) - 1)
    return (columns, pitch) if runs_on or _text(head).initial else None


def _opens_a_story(top: Block, siblings: list[Block]) -> bool:
    """Whether it has a drop cap, or a heading or a picture of its own."""
    reach = _BLANK * _text(top).line_height
    left = _left(top)
    above = (
        one for one in siblings if 0 <= top.box.y - one.box.bottom < reach and one.box.x - _FLUSH < left < one.box.right
    )
    nearest = max(above, key=lambda one: one.box.bottom, default=None)
    return _text(top).initial is not None or bool(nearest and not nearest.is_rule and nearest.box.x > left - _FLUSH)


def _column(top: Block, pitch: float, siblings: list[Block]) -> Column:
    """The texts and level rules that follow closely under this one, and keep to its column."""
    text, left, right = _text(top), _left(top) - _FLUSH, _left(top) + pitch - _FLUSH
    below = (one for one in siblings if one.box.y > top.box.y and one.box.x < right and one.box.right > left)
    column = [top]
    for one in sorted((one for one in below if not _is_upright(one)), key=lambda one: one.box.y):
        is_text = one.paragraph is not None and one.paragraph.style.size < _LARGEST_SUBHEAD * text.style.size
        follows = -1 < one.box.y - column[-1].box.bottom < _BLANK * text.line_height
        if not (follows and (is_text or one.is_rule) and left < one.box.x and one.box.right < right):
            break
        column.append(one)
    while column[-1].is_rule:
        column.pop()
    return column


def _is_intruded(columns: list[Column], siblings: list[Block]) -> bool:
    """Whether something else stands among them, as a picture does under a short last column."""
    members = {one for column in columns for one in column}
    area = extent(members).grown(-1)
    return any(one.box.intersection(area).area for one in siblings if one not in members and not _is_upright(one))


def _width(columns: list[Column]) -> float:
    return max(one.box.right - _left(column[0]) for column in columns for one in column)


def _runs_on(before: Block, after: Block, width: float) -> bool:
    """Whether the first stops in mid-sentence, at the end of a line that had no room for the second's first word."""
    first, second = _text(before), _text(after)
    last, word = first.rows[-1], second.rows[0].tokens[0]
    is_full = last.right - last.left + width_of(f" {word.text}", word.style) > width - 2 * first.style.size
    is_alike = (first.style.size, first.style.family) == (second.style.size, second.style.family)
    return is_full and is_alike and word.left - _left(after) < _FLUSH and not _ENDS.search(first.text)


def _make_story(parent: Block, columns: list[Column], pitch: float) -> None:
    head, width = _text(columns[0][0]), _width(columns)
    left, top = _left(columns[0][0]), head.rows[0].baseline - baseline_offset(head.style, head.line_height)
    area = Box.from_edges(left, top, left + (len(columns) - 1) * pitch, max(_bottom(one[-1]) for one in columns))
    rules = [one for one in parent.children if _is_upright(one) and one.box.share_inside(area.grown(1)) > 0.7]
    if rules:
        gap = 2 * (-(rules[0].box.x - left) % pitch)
    if not rules or gap > pitch - width + 1:
        gap = int(pitch - width - 1)
    members = {one for column in columns for one in column}
    parts = _as_one_column(columns, width)
    area = area._replace(width=len(columns) * pitch - gap)
    story = Block(area, Node(Kind.GROUP, area), children=parts, flow="story", role="story")
    story.grid, story.rule = ColumnGrid(left, pitch, gap, len(columns)), next(iter(rules), None)
    parent.children = [*(one for one in parent.children if one not in members and one not in rules), story]


def _bottom(block: Block) -> float:
    text = _text(block)
    return text.rows[-1].baseline - baseline_offset(text.style, text.line_height) + text.line_height


def _as_one_column(columns: list[Column], width: float) -> list[Block]:
    left, parts = _left(columns[0][0]), list(columns[0])
    spaces = [below.box.y - above.box.bottom for column in columns for above, below in pairwise(column)]
    for column in columns[1:]:
        last, first = parts[-1], column[0]
        runs_on = _runs_on(last, first, width)
        down = _text(last).rows[-1].baseline + _text(last).line_height - _text(first).rows[0].baseline
        if spaces and not runs_on:
            down = max(down, last.box.bottom + median(spaces) - first.box.y)
        across = left - _left(first)
        for one in column:
            one.box = one.box.moved(across, down)
            for row in one.paragraph.rows if one.paragraph else ():
                row.move(across, down)
        if runs_on:
            last.paragraph = joined_paragraph([_text(last), _text(first)], _text(last).initial)
            last.box = last.paragraph.ink
        parts += column[runs_on:]
    for one in parts:  # Two lines, of which the first is indented, can look centred.
        if one.paragraph and one.paragraph.align == "center" and one.paragraph.rows[-1].left - left < _FLUSH:
            one.paragraph = joined_paragraph([one.paragraph])
            one.box = one.paragraph.ink
    return parts
