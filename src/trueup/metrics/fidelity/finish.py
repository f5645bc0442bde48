"""Finish: the design's typefaces, corners and icons. They cover few pixels, and yet make most of its character."""

from collections.abc import Sequence
from dataclasses import dataclass

from trueup.core.scene import Kind
from trueup.metrics.fidelity.parts import Shape, ramp
from trueup.metrics.fidelity.pictures import ICON
from trueup.metrics.fidelity.sheet import Side
from trueup.metrics.fidelity.spans import PairedSpan

_ROUND = 4
"""Pixels. A smaller radius is hardly seen."""
_RADIUS_RATIO = 0.6
"""Two corners look alike if the smaller radius is this much of the larger."""
_SLIPS = 0.15
"""The share of a kind that may be wrong at no cost here. The score itself charges single faults."""
_FEWEST = 2
"""A kind of which the design has fewer counts for less, so that one logo does not stand for all icons."""


@dataclass(frozen=True)
class Lapse:
    kind: str
    wrong: int
    total: int

    @property
    def loss(self) -> float:
        """From 0 to 1: how far the page lacks this kind of detail."""
        return ramp(self.wrong / max(self.total, _FEWEST), _SLIPS, 1)


def lapses(design: Side, spans: Sequence[PairedSpan]) -> tuple[Lapse, ...]:
    """One for each kind. Call it once words and shapes are paired and charged."""
    shapes = [shape for shape in design.shapes if shape.weight]
    icons = [one for one in shapes if one.node.kind is not Kind.SURFACE and max(one.box.width, one.box.height) <= ICON]
    rounded = [one for one in shapes if one.node.kind is Kind.SURFACE and _radius(one) >= _ROUND]
    wrong = {
        "words have another typeface": [_has_other_face(span, design) for span in spans for _ in span.ours],
        "rounded boxes have other corners": [_has_other_corners(shape) for shape in rounded],
        "icons are missing": [any(fault.check == "missing" for fault, _ in shape.losses) for shape in icons],
    }
    return tuple(Lapse(kind, sum(marks), len(marks)) for kind, marks in wrong.items())


def _has_other_face(span: PairedSpan, design: Side) -> bool:
    wanted, has = span.ours[0].style.family, span.theirs[0].style.family
    if design.exact and wanted and has:
        return not span.same_glyphs and wanted.casefold() != has.casefold()
    return any(fault.check == "font-family" for fault, _ in span.ours[0].losses)


def _has_other_corners(shape: Shape) -> bool:
    if not shape.losses:
        return False
    if shape.partner is None:
        return True
    smaller, larger = sorted((_radius(shape), _radius(shape.partner)))
    return smaller < _RADIUS_RATIO * larger


def _radius(shape: Shape) -> float:
    return min(max(shape.node.radius), shape.box.width / 2, shape.box.height / 2)
