"""Which margin, padding or alignment accounts for a move, and the declaration that would undo it."""

from collections.abc import Sequence
from typing import NamedTuple

from trueup.core.geometry import Box
from trueup.core.scene import Node
from trueup.metrics.fidelity.placement import TOLERANCE

TOP, RIGHT, BOTTOM, LEFT = range(4)
_SIDES = ("top", "right", "bottom", "left")
_ALIGNED = 4
"""Pixels between an edge of the design's text and that of the element's content, within which they line up."""


class Space(NamedTuple):
    node: Node
    name: str
    side: int

    @property
    def size(self) -> float:
        return (self.node.margin if self.name == "margin" else self.node.padding)[self.side]

    @property
    def hint(self) -> str:
        return f"; its {self.name}-{_SIDES[self.side]} is {self.size:.4g} px"

    def reduced(self, by: float) -> str:
        size = round(self.size - by)
        return f"{self.name}-{_SIDES[self.side]}: {0 if abs(size) <= 1 else size}px"


def roomiest(sides: Sequence[tuple[Node, int]], step: float, box: Node | None) -> Space | None:
    """The margin or padding that most nearly accounts for a move of `box`."""
    widest = max((node.margin[side] for node, side in sides), default=0)
    spaces = [
        space
        for node, side in sides
        for space in (Space(node, "margin", side), Space(node, "padding", side))
        if 0 < step <= space.size + TOLERANCE
        # Padding moves what is in a box, not the box.
        and not (space.name == "padding" and node is box and side != BOTTOM)
        # Of two margins that meet, only the larger counts.
        and not (space.name == "margin" and side == BOTTOM and space.size < widest)
    ]
    return min(spaces, key=lambda space: space.size + 0.1 * (space.side == BOTTOM), default=None)


def alignment(text: Box, element: Node, present: str) -> str | None:
    """Another `text-align` that would put an element's text where the design has it."""
    left, right = element.box.x + element.padding[LEFT], element.box.right - element.padding[RIGHT]
    errors = {"left": text.x - left, "center": text.center[0] - (left + right) / 2, "right": text.right - right}
    return next((name for name, error in errors.items() if name != present and abs(error) < _ALIGNED), None)
