"""Round boxes to whole pixels, and scale and move trees of nodes."""

import math
from dataclasses import replace

from trueup.core.geometry import Box
from trueup.core.scene import Line, Node, Run, Shadow, Text, Word

Edges = tuple[int, int, int, int]
"""Left, top, right and bottom, in picture pixels."""


def whole_pixels(box: Box) -> Box:
    """The smallest box of whole pixels that contains the box."""
    return Box.from_edges(math.floor(box.x), math.floor(box.y), math.ceil(box.right), math.ceil(box.bottom))


def edges_of(box: Box) -> Edges:
    return int(box.x), int(box.y), int(box.right), int(box.bottom)


def stroked(line: Box, pen: float) -> Box:
    """The box that a horizontal or vertical line covers when drawn `pen` px thick."""
    dx, dy = (0, pen / 2) if line.width > line.height else (pen / 2, 0)
    return Box.from_edges(line.x - dx, line.y - dy, line.right + dx, line.bottom + dy)


def transformed(root: Node, by: float, x: float = 0, y: float = 0) -> Node:
    """The tree scaled by `by` about the origin, and then moved by (x, y)."""

    def length(value: float) -> float:
        return round(float(value) * by, 2)

    def sides(values: tuple[float, float, float, float]) -> tuple[float, float, float, float]:
        top, right, bottom, left = map(length, values)
        return top, right, bottom, left

    def place(box: Box) -> Box:
        return box.scaled(by).moved(x, y).rounded(2)

    def line(old: Line) -> Line:
        words = tuple(Word(word.text, place(word.box), word.run) for word in old.words)
        return Line(words, None if old.baseline is None else length(old.baseline) + y)

    def run(old: Run) -> Run:
        style = replace(old.style, size=length(old.style.size), letter_spacing=length(old.style.letter_spacing))
        return replace(old, style=style, line_height=old.line_height and length(old.line_height))

    def text(old: Text) -> Text:
        height = old.line_height and length(old.line_height)
        runs, overflow = tuple(map(run, old.runs)), tuple(map(run, old.overflow))
        return replace(old, runs=runs, lines=tuple(map(line, old.lines)), line_height=height, overflow=overflow)

    def node(old: Node) -> Node:
        return replace(
            old,
            box=place(old.box),
            children=tuple(map(node, old.children)),
            text=old.text and text(old.text),
            border=old.border and replace(old.border, widths=sides(old.border.widths)),
            radius=sides(old.radius),
            placement=old.placement and replace(old.placement, box=place(old.placement.box)),
            shadows=tuple(
                Shadow(s.color, length(s.x), length(s.y), length(s.blur), length(s.spread), s.inset)
                for s in old.shadows
            ),
        )

    return node(root)
