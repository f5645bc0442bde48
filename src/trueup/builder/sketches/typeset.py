"""A sketch's texts, set again with their real words in the places that were drawn for them."""

from collections.abc import Sequence
from dataclasses import replace

from trueup.builder.sketches.words import Words
from trueup.core.color import WHITE, Color
from trueup.core.geometry import Box
from trueup.core.scene import Align, Kind, Line, Node, TextStyle
from trueup.text.shaper import width_of
from trueup.text.spans import text_node
from trueup.vision.sketches.nodes import FILLER, SIZES, placed_row

_LEAST_SHARE, _SMALLEST = 0.75, 14
"""Type shrinks to this share of its drawn size, and to these pixels, before its place is made taller."""
_GUTTER = 12
"""What a text keeps clear of its neighbour, or of its box's edge."""
_LEADING = 1.4
_CONTROLS = ("button", "textbox", "combobox")


def typeset(root: Node, words: Words) -> Node:
    """Where a passage needs more lines than were drawn, all below it moves down."""
    growth: dict[int, float] = {}
    styles = [node.text.style for node in root.walk() if node.text]
    body = min(styles, key=lambda style: abs(style.size - 16), default=TextStyle(16, family="Inter"))

    def reset(parent: Node) -> Node:
        children = []
        for node in parent.children:
            if node.text:
                text = _set(node, words.get(id(node)), parent)
                if len(_lines(text)) > len(_lines(node)):
                    edge = round(node.box.bottom)
                    growth[edge] = max(growth.get(edge, 0), round(text.box.bottom - node.box.bottom))
                children.append(text)
            else:
                children += [reset(node), *([_label(node, words[id(node)], body)] if id(node) in words else [])]
        return replace(parent, children=tuple(children))

    root = reset(root)
    for edge in sorted(growth, reverse=True):
        root = _parted(root, edge, growth[edge])
    return root


def _lines(node: Node) -> list[str]:
    return [line.text for line in node.text.lines] if node.text else []


def _set(node: Node, given: str | None, parent: Node) -> Node:
    assert node.text is not None
    drawn, style, box = node.text, node.text.style, node.box
    left, right = _room(node, parent)
    is_centered = drawn.align == "center" or (
        len(drawn.lines) == 1 and abs(box.center[0] - parent.box.center[0]) < _GUTTER < box.x - parent.box.x - 24
    )
    is_centered &= parent.role not in _CONTROLS
    align: Align = "center" if is_centered or parent.role == "button" else "left"
    room = 2 * min(box.center[0] - left, right - box.center[0]) if align == "center" else right - box.x
    is_at_the_end = len(drawn.lines) == 1 and align == "left" and room < box.width + _GUTTER < right - left
    widths = [min(box.width, room), min(room, 1.25 * box.width)] if len(drawn.lines) > 1 else [room]
    widths += [right - left] if is_at_the_end else []
    smaller = (size for size in reversed(SIZES) if max(_SMALLEST, _LEAST_SHARE * style.size) <= size < style.size)
    trials = [(replace(style, size=size), width) for size in (style.size, *smaller) for width in widths]
    content = given or " ".join(_lines(node))
    fitting = (trial for trial in trials if len(_wrapped(content, *trial)) <= len(drawn.lines))
    style, width = next(fitting, trials[-1] if parent.role in _CONTROLS else trials[len(widths) - 1])
    lines = _wrapped(content, style, width)
    if given is None and node.name == FILLER:
        lines = lines[: len(drawn.lines)]
    overrun = max(0, max(width_of(line, style) for line in lines) - room) if is_at_the_end else 0
    first = (drawn.lines[0].baseline or box.bottom) - 0.36 * drawn.style.size
    pitch = drawn.line_height if len(drawn.lines) > 1 and drawn.line_height else round(_LEADING * style.size)
    rows = [placed_row(line, style, box.moved(-overrun, 0), first + n * pitch, align) for n, line in enumerate(lines)]
    return replace(text_node(rows, node.role, align), name="" if given else node.name)


def _room(node: Node, parent: Node) -> tuple[float, float]:
    """The edges between which a text meets nothing."""
    box = node.box
    level = [one.box for one in parent.children if one.box.y < box.bottom and box.y < one.box.bottom]
    inset = 0 if parent.kind is Kind.GROUP and parent.role != "region" else _GUTTER
    left = max([parent.box.x + inset, *(one.right + _GUTTER for one in level if one.right <= box.x)])
    right = min([parent.box.right - inset, *(one.x - _GUTTER for one in level if one.x >= box.right)])
    return min(left, box.x), max(right, box.right)


def _wrapped(text: str, style: TextStyle, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", style) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def _label(picture: Node, text: str, style: TextStyle) -> Node:
    """A plate with a picture's caption, in its lower left corner."""
    style = replace(style, color=Color(17, 24, 39), weight=400)
    lines, pitch = _wrapped(text, style, picture.box.width - 4 * _GUTTER), round(_LEADING * style.size)
    width, height = max(width_of(line, style) for line in lines) + 2 * _GUTTER, len(lines) * pitch + _GUTTER
    box = Box(picture.box.x + _GUTTER, picture.box.bottom - _GUTTER - height, round(width), height)
    top = box.y + (_GUTTER + pitch) / 2
    rows = [placed_row(line, style, box.grown(-_GUTTER), top + n * pitch, "left") for n, line in enumerate(lines)]
    return Node(Kind.SURFACE, box, (text_node(rows),), role="caption", fill=WHITE)


def _parted(node: Node, edge: float, by: float) -> Node:
    """With room put in at this height: what lies below moves down, and a box that spans it grows."""
    box, children = node.box, tuple(_parted(child, edge, by) for child in node.children)
    if box.y >= edge - 1:
        text = node.text and replace(node.text, lines=tuple(_lowered(node.text.lines, by)))
        return replace(node, box=box.moved(0, by), text=text, children=children)
    grows = bool(children) and box.bottom >= edge - 1
    return replace(node, box=box._replace(height=box.height + by) if grows else box, children=children)


def _lowered(lines: Sequence[Line], by: float) -> list[Line]:
    return [
        Line(tuple(replace(word, box=word.box.moved(0, by)) for word in line.words), (line.baseline or 0) + by)
        for line in lines
    ]
