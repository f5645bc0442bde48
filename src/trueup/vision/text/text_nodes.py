"""Lines gathered into paragraphs, and paragraphs as text nodes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from trueup.core.geometry import Box
from trueup.core.height_index import HeightIndex, index_boxes
from trueup.core.scene import Kind, Line, Node, Run, Text, Word
from trueup.text.language import RIGHT_TO_LEFT, reading_order, runs_leftward
from trueup.text.paragraphs import paragraphs_of
from trueup.text.spans import Row, Span, alignment
from trueup.vision.ink import UNSPACED, InkLine, InkWord, style_of

_MARK_REACH, _MARK_SIZE, _MARK_SLACK = 1.8, 1.6, 0.4
"""In font sizes: a bullet or a tick ends this near its line, is this wide at most, and sticks out by this much."""
_ITEM_WIDTH, _ITEM_PITCH = 10, 1.35
"""In font sizes. Shorter lines that are set looser, and do not start in lower case, are a list such as a menu."""
_NUMBERED = re.compile(r"\d{1,2}[.)] ")


def _gather(lines: Sequence[InkLine], others: Sequence[Node], right_to_left: bool) -> list[list[InkLine]]:
    rows = {_row(line, right_to_left): line for line in lines}
    edges = [node.box._replace(y=y, height=1) for node in others for y in (node.box.y, node.box.bottom - 1)]
    if right_to_left:  # Such a page is cut into paragraphs as its mirror image.
        edges = [edge._replace(x=-edge.right) for edge in edges]
    marks = index_boxes(node.box for node in others)
    paragraphs: list[list[InkLine]] = []
    for paragraph in paragraphs_of(list(rows), edges):
        paragraphs.append([rows[paragraph[0]]])
        for above, line in pairwise(rows[row] for row in paragraph):
            if _starts_item(above, line, marks):
                paragraphs.append([])
            paragraphs[-1].append(line)
    return sorted(paragraphs, key=lambda own: (own[0].baseline, own[0].box.x))


def _spans(line: InkLine) -> list[Span]:
    """A line can break before any ideograph, so each counts as a word."""
    spans = []
    for word in line.words:
        left, right = word.advance or (word.box.x, word.box.right)
        may_break = word.spaced or bool(UNSPACED.match(word.text))
        spans.append(Span(word.text, left, right, line.baseline, style_of(word), may_break))
    return spans


def _row(line: InkLine, right_to_left: bool) -> Row:
    spans = _spans(line)
    return Row([replace(one, left=-one.right, right=-one.left) for one in spans[::-1]] if right_to_left else spans)


def _starts_item(above: InkLine, line: InkLine, marks: HeightIndex[Box]) -> bool:
    box, size = line.box, line.size
    is_short = max(above.box.width, box.width) < _ITEM_WIDTH * size and not line.text[0].islower()
    if _NUMBERED.match(line.text) or (is_short and line.baseline - above.baseline > _ITEM_PITCH * size):
        return True
    return any(
        box.x - _MARK_REACH * size < mark.right <= box.x
        and mark.width < _MARK_SIZE * size
        and box.y - _MARK_SLACK * size < mark.y < mark.bottom < line.baseline + _MARK_SLACK * size
        for mark in marks.near(box, _MARK_REACH * size)
    )


def text_nodes(lines: Sequence[InkLine], others: Sequence[Node], scale: float) -> list[Node]:
    """In CSS pixels. `lines` run from the top down. `others` are the boxes, rules and icons that can part two lines."""
    right_to_left = runs_leftward("".join(line.text for line in lines))
    return [_text_node(paragraph, scale, right_to_left) for paragraph in _gather(lines, others, right_to_left)]


def _as_read(line: InkLine, right_to_left: bool) -> Iterator[InkWord]:
    """The words in reading order, each `spaced` from the one that is read before it."""
    order = reading_order([word.text for word in line.words], right_to_left and bool(RIGHT_TO_LEFT.search(line.text)))
    yield line.words[order[0]]
    for before, at in pairwise(order):
        yield replace(line.words[at], spaced=abs(at - before) > 1 or line.words[max(at, before)].spaced)


def _text_node(lines: Sequence[InkLine], scale: float, right_to_left: bool) -> Node:
    right_to_left = right_to_left or runs_leftward("".join(line.text for line in lines))
    runs: list[Run] = []
    placed = []
    previous = ""
    for line in lines:
        words: list[Word] = []
        for at, word in enumerate(_as_read(line, right_to_left)):
            style = style_of(word)
            size, spacing = (round(length / scale, 2) for length in (style.size, style.letter_spacing))
            style = replace(style, size=size, letter_spacing=spacing, strikethrough=bool(word.strike))
            is_spaced = word.spaced if at else not _joins_across_lines(previous, word.text)
            space = "\u00a0" * word.padding + " " if runs and is_spaced else ""
            if runs and runs[-1].style == style:
                runs[-1] = Run(runs[-1].text + space + word.text, style)
            elif runs and (style.underline or style.strikethrough):
                runs[-1:] = [replace(runs[-1], text=runs[-1].text + space), Run(word.text, style)]
            else:
                runs.append(Run(space + word.text, style))
            pieces = [Word(text, box.scaled(1 / scale).rounded(2), len(runs) - 1) for text, box in _pieces(word)]
            if at and not is_spaced and words[-1].run == len(runs) - 1 and (previous + word.text).isascii():
                last = words.pop()
                pieces[0] = Word(last.text + pieces[0].text, Box.around((last.box, pieces[0].box)), last.run)
            words += pieces
            previous = word.text
        placed.append(Line(tuple(words), round(line.baseline / scale, 2)))
    height = (lines[-1].baseline - lines[0].baseline) / (len(lines) - 1) / scale if len(lines) > 1 else None
    align = alignment([Row(_spans(line)) for line in lines])
    if align == "justify" and UNSPACED.search(lines[0].text):
        align = "left"  # Ideographs fill their lines anyway.
    text = Text(tuple(runs), tuple(placed), height and round(height, 2), align)
    return Node(Kind.TEXT, Box.around(line.box for line in placed), text=text)


def _pieces(word: InkWord) -> Iterator[tuple[str, Box]]:
    """Proofreading may have found a space in it."""
    box = word.box
    left, right = word.advance or (box.x, box.right)
    step = (right - left) / len(word.text)
    for piece in re.finditer("[^ ]+", word.text):
        yield piece[0], Box.from_edges(left + step * piece.start(), box.y, left + step * piece.end(), box.bottom)


def _joins_across_lines(before: str, after: str) -> bool:
    is_hyphenated = len(before) > 1 and before.endswith("-")
    return is_hyphenated or bool(UNSPACED.match(after) and not before.isascii())
