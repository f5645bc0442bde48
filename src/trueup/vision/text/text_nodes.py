"""Lines gathered into paragraphs, and paragraphs as text nodes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Literal

import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Line, Node, Run, Text, Word
from trueup.text.language import RIGHT_TO_LEFT, reading_order, runs_leftward
from trueup.vision.ink import UNSPACED, InkLine, InkWord, apart, middle, style_of


def _gather(lines: Sequence[InkLine], others: Sequence[Node]) -> list[list[InkLine]]:
    edges = np.array([(node.box.x, node.box.y, node.box.right, node.box.bottom) for node in others]).reshape(-1, 4)
    boxes = {line: line.box for line in lines}
    stacks: list[list[InkLine]] = []
    for line in lines:
        box = boxes[line]
        above = [
            stack
            for stack in stacks
            if 0.8 * line.size < line.baseline - stack[-1].baseline < 2.3 * line.size
            and boxes[stack[-1]].x < box.right
            and boxes[stack[-1]].right > box.x
        ]
        if len(above) == 1 and _may_follow(above[0], line) and not _is_parted(above[0][-1], line, edges):
            above[0].append(line)
        else:
            stacks.append([line])
    return [paragraph for stack in stacks for paragraph in _cut_at_breaks(stack)]


def _may_follow(stack: Sequence[InkLine], line: InkLine) -> bool:
    last = stack[-1]
    if not 0.87 < line.size / last.size < 1.15:
        return False
    a, b, slack = last.box, line.box, 0.2 * line.size + 1
    is_indented = len(stack) == 1 and 0 < a.x - b.x < 4 * line.size and a.width > 15 * line.size
    if min(abs(a.x - b.x), abs(a.center[0] - b.center[0]), abs(a.right - b.right)) > slack and not is_indented:
        return False
    return any(
        abs(one.weight - other.weight) < 250 and apart(np.array(one.color.rgb), np.array(other.color.rgb)) < 45
        for one in {style_of(word) for word in last.words}
        for other in {style_of(word) for word in line.words}
    )


def _is_parted(above: InkLine, below: InkLine, edges: np.ndarray) -> bool:
    """Whether a box's edge runs between the two lines, or a bullet stands before the lower one."""
    left, top, right, bottom = edges.T
    a, b = above.box, below.box
    spans = (left <= max(a.x, b.x) + 2) & (right >= min(a.right, b.right) - 2)
    between = ((top > above.baseline) & (top < b.y)) | ((bottom > above.baseline) & (bottom < b.y))
    marks = (right <= b.x) & (right > b.x - 1.8 * below.size) & (top > b.y - 0.4 * below.size)
    marks &= (bottom < below.baseline + 0.4 * below.size) & (right - left < 1.6 * below.size)
    return bool((spans & between).any() or marks.any())


def _cut_at_breaks(stack: list[InkLine]) -> list[list[InkLine]]:
    """A paragraph ends where the spacing widens, or where the next word would have fitted on the line."""
    steps = [b.baseline - a.baseline for a, b in pairwise(stack)]
    widest = max(line.box.width for line in stack)
    paragraphs = [[stack[0]]]
    for at, (above, line) in enumerate(pairwise(stack)):
        first, size = line.words[-1 if RIGHT_TO_LEFT.search(line.text) else 0], line.size
        is_spaced = steps[at] > min(steps[max(0, at - 1) : at + 2]) + 1 + 0.06 * size
        had_room = above.box.width + first.box.width + 0.7 * size < widest
        runs_on = first.text[0].islower() and len(above.words) > 1 and not above.text.endswith((".", ":"))
        is_long = above.box.width > 17 * size or (len(above.words) > 2 and steps[at] < 1.4 * size)
        is_long |= bool(UNSPACED.match(first.text)) and above.box.width > 10 * size
        is_loose = steps[at] > 1.9 * size and not (runs_on or above.box.width > 30 * size)
        is_item = first.text.rstrip(".)").isdigit() and first.text[-1] in ".)" and len(first.text) < 4
        if runs_on and had_room and above.box.width > 0.75 * widest:
            had_room = False
        if is_spaced or had_room or is_loose or is_item or not (runs_on or is_long):
            paragraphs.append([])
        paragraphs[-1].append(line)
    return paragraphs


def text_nodes(lines: Sequence[InkLine], others: Sequence[Node], scale: float) -> list[Node]:
    """In CSS pixels. `lines` run from the top down. `others` are the boxes, rules and icons that can part two lines."""
    right_to_left = runs_leftward("".join(line.text for line in lines))
    return [_text_node(paragraph, scale, right_to_left) for paragraph in _gather(lines, others)]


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
    text = Text(tuple(runs), tuple(placed), height and round(height, 2), _alignment(lines))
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


def _alignment(lines: Sequence[InkLine]) -> Literal["left", "center", "right", "justify"]:
    if len(lines) < 2:
        return "left"
    boxes = [line.box for line in lines]
    slack = 1 + 0.12 * middle((line.size, 1) for line in lines)
    lefts, centres, rights = (
        np.ptp(values) for values in zip(*((b.x, b.center[0], b.right) for b in boxes), strict=True)
    )
    if lefts > slack and min(centres, rights) <= 1.5 * slack:
        return "center" if centres <= rights else "right"
    is_flush = len(lines) > 3 and np.ptp([box.right for box in boxes[:-1]]) <= slack
    return "justify" if is_flush and not UNSPACED.search(lines[0].text) else "left"
