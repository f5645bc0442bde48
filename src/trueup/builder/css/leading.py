"""Line heights: round ratios to the font size, one for each style."""

from collections import defaultdict
from statistics import multimode

from trueup.builder.css.lengths import bottom_of, top_of
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph

_UNITS = (0.25, 0.1, 0.05, 0.01)
_SLIP = 1.5
"""How far a round ratio may move a paragraph's last line, in pixels."""
_SINGLE_LINE = (1.5, 1.25, 1.0)
"""For a style that no paragraph shows, the first of these that runs into no neighbour."""
_LARGE_TYPE = 24
"""From this size on, the first is too loose for a line that comes to wrap."""


def set_line_heights(root: Block) -> None:
    room: dict[Paragraph, float] = {}
    _measure_room(root, top_of(root), bottom_of(root), room)
    nodes = ((block.paragraphs()[0], block.node) for block in root.texts())
    stated_heights = {one: node.text.line_height for one, node in nodes if node and node.text and node.text.line_height}
    by_style: dict[tuple[str, float], list[Paragraph]] = defaultdict(list)
    for paragraph in root.paragraphs():
        by_style[paragraph.style.family, paragraph.style.size].append(paragraph)
    for (_, size), members in by_style.items():
        ratios: list[float] = []
        for paragraph in sorted((one for one in members if len(one.rows) > 1), key=lambda one: -len(one.rows)):
            exact, reach = paragraph.line_height / size, _SLIP / size / (len(paragraph.rows) - 1)
            rounded = [round(round(exact / unit) * unit, 2) for unit in _UNITS]
            ratios.append(next((one for one in (*ratios, *rounded) if abs(one - exact) <= reach), rounded[-1]))
            paragraph.line_height = ratios[-1] * size
        lines = [one for one in members if len(one.rows) == 1]
        stated = [round(stated_heights[one] / size, 2) for one in lines if one in stated_heights]
        choices = [
            *(one for one in multimode(stated)[:1] if 1 <= one < 2),
            *(one for one in ratios[:1] if one < 2),
            *_SINGLE_LINE[size >= _LARGE_TYPE :],
        ]
        tight = sorted(room.get(one, 2 * size) for one in lines)[len(lines) // 4] if lines else 0
        usual = next((one for one in choices if one * size <= tight + 1), 1.0)
        for line in lines:
            fits = usual * size <= room.get(line, 2 * size) + 2 * _SLIP
            line.line_height = size * (usual if fits else 1.0)


def _measure_room(block: Block, top: float, bottom: float, room: dict[Paragraph, float]) -> None:
    """Note the tallest line box that each text could have between `top`, `bottom` and its neighbours."""
    if block.paragraph:
        middle = (top_of(block) + bottom_of(block)) / 2
        room[block.paragraph] = 2 * min(middle - top, bottom - middle)
        return
    if block.flow == "story":
        top, bottom = top_of(block.children[0]), bottom_of(block.children[-1])
    elif not block.is_group:
        top, bottom = block.box.y, block.box.bottom
    for index, child in enumerate(block.children):
        above, below = top, bottom
        if block.flow in ("column", "story") and index:
            above = _between(block.children[index - 1], child)
        if block.flow in ("column", "story") and index + 1 < len(block.children):
            below = _between(child, block.children[index + 1])
        _measure_room(child, above, below, room)


def _between(upper: Block, lower: Block) -> float:
    if not (upper.is_line or upper.is_group):
        return bottom_of(upper)
    if not (lower.is_line or lower.is_group):
        return top_of(lower)
    return (bottom_of(upper) + top_of(lower)) / 2
