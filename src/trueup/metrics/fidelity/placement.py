"""Where paired things sit, and what they lose for being elsewhere or of another size."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node
from trueup.metrics.fidelity.parts import Fault, Part, saturating
from trueup.metrics.fidelity.shapes import Found
from trueup.metrics.fidelity.spans import PairedSpan

TOLERANCE = 1.5
"""Pixels of movement that cost nothing."""
# A move costs a little at once, so that it is reported, and much only when it changes the layout.
_NUDGE, _NUDGE_HALF, _MOVE, _MOVE_HALF = 0.07, 12, 0.6, 260
_RESIZE, _RESIZE_HALF = 0.6, 0.6
_REWRAP = 0.03


@dataclass(eq=False)
class Placed:
    """A block of text or a shape, with how far each of its edges has moved."""

    box: Box
    page_box: Box
    node: Node | None
    across: float
    top: float
    bottom: float
    is_text: bool
    parts: Sequence[Part]
    sideways: Fault = field(default_factory=lambda: Fault("position", ""))
    downward: Fault = field(default_factory=lambda: Fault("position", ""))
    wider: Fault | None = None
    taller: Fault | None = None


def place_text(spans: Sequence[PairedSpan]) -> list[Placed]:
    blocks: dict[int, list[PairedSpan]] = defaultdict(list)
    for span in spans:
        blocks[id(span.theirs[0].block)].append(span)
    return [_place_block(sorted(block, key=lambda span: span.theirs[0].index)) for block in blocks.values()]


def place_shapes(found: Sequence[Found]) -> Iterator[Placed]:
    for one in found:
        ours, theirs = one.shape.box, one.box
        across = _least(theirs.x - ours.x, theirs.right - ours.right)
        placed = Placed(
            ours, theirs, one.node, across, theirs.y - ours.y, theirs.bottom - ours.bottom, False, [one.shape]
        )
        _charge_move(placed, [one.shape], across, placed.top)
        for name, expected, actual in (("width", ours.width, theirs.width), ("height", ours.height, theirs.height)):
            if abs(actual - expected) > TOLERANCE + 1:
                fault = _fault(placed, "size", name, f"{expected:.0f} px", f"{actual:.0f} px")
                if one.node and one.node.kind is not Kind.SURFACE:
                    fault.fix = f"{name}: {expected:.0f}px"
                placed.wider, placed.taller = (fault, None) if name == "width" else (placed.wider, fault)
                change = abs(actual - expected) / (min(actual, expected) + 16)
                one.shape.lose(fault, _RESIZE * saturating(change, _RESIZE_HALF))
        yield placed


def _fault(placed: Placed, check: str, what: str, expected: str, actual: str) -> Fault:
    selector = placed.node.selector if placed.node else None
    message = f"{what} is {actual}; the design has {expected}"
    return Fault(check, message, selector, placed.page_box, placed.box, expected, actual)


def _least(left: float, right: float) -> float:
    """Something that changed width has not moved, if either end or its middle is in place."""
    return min(left, right, (left + right) / 2, key=abs)


def _sideways(spans: Sequence[PairedSpan], align: str | None = None) -> float:
    left = min(span.box.x + span.left for span in spans) - min(span.box.x for span in spans)
    right = max(span.box.right + span.right for span in spans) - max(span.box.right for span in spans)
    if align is None:
        return _least(left, right)
    return {"center": (left + right) / 2, "right": right}.get(align, left)


def _place_block(spans: list[PairedSpan]) -> Placed:
    lines: dict[int, list[PairedSpan]] = defaultdict(list)
    for span in spans:
        lines[span.theirs[0].line].append(span)
    rows = list(lines.values())
    size = spans[0].theirs[0].style.size
    downs = [median(span.down for span in row) for row in rows]
    rewrapped = any(abs(span.down - down) > 0.7 * size for row, down in zip(rows, downs, strict=True) for span in row)
    rewrapped |= any(
        abs(a[-1].box.center[1] - b[0].box.center[1]) < size / 2 and abs(a[-1].down - b[0].down) > TOLERANCE
        for a, b in pairwise(rows)
    )
    node = spans[0].theirs[0].block
    whole = _sideways(spans, node.text.align if node.text else None)
    shifts = [whole if rewrapped else _sideways(row) for row in rows]
    box = Box.around(span.box for span in spans)
    top, bottom = (rows[0][0].down, rows[-1][-1].down) if rewrapped else (downs[0], downs[-1])
    tokens = [token for span in spans for token in span.ours]
    placed = Placed(box, node.box, node, max(shifts, key=abs), top, bottom, True, tokens)
    for row, shift in zip(rows, shifts, strict=True):
        for span in row:
            _charge_move(placed, span.ours, shift, span.down)
    if rewrapped:
        placed.taller = _fault(placed, "wrapping", "text width", f"{box.width:.0f} px", f"{node.box.width:.0f} px")
        placed.taller.message = f"wraps differently: {placed.taller.message}"
        for token in tokens:
            token.lose(placed.taller, _REWRAP)
    elif len(rows) > 1 and abs(bottom - top) > TOLERANCE:
        first, last = (row[0].theirs[0] for row in (rows[0], rows[-1]))
        actual = (last.box.center[1] - first.box.center[1]) / (last.line - first.line)
        expected = actual - (bottom - top) / (last.line - first.line)
        placed.taller = _fault(placed, "line-height", "line height", f"{expected:.3g} px", f"{actual:.3g} px")
        placed.taller.fix = f"line-height: {expected:.3g}px"
        for token in tokens:
            token.lose(placed.taller, 0.15 * saturating(abs(actual - expected) / size, 0.5))
    return placed


def _charge_move(placed: Placed, parts: Sequence[Part], across: float, down: float) -> None:
    dx, dy = (max(0.0, abs(value) - TOLERANCE) for value in (across, down))
    if dx or dy:
        squared = dx * dx + dy * dy
        share = _NUDGE * saturating(squared**0.5, _NUDGE_HALF) + _MOVE * saturating(squared, _MOVE_HALF**2)
        for part in parts:
            part.lose(placed.sideways, share * dx / (dx + dy))
            part.lose(placed.downward, share * dy / (dx + dy))
