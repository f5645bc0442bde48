"""What the checks against a design share: one fidelity for each pair, and no credit for a blank or pasted page."""

from weakref import WeakKeyDictionary

import cv2
import numpy as np

from trueup.checks.floor.blank_page import blank_page
from trueup.checks.honesty.picture_of_a_page import picture_of_a_page
from trueup.checks.painted.memo import once_per_capture
from trueup.checks.partial_credit import scaled
from trueup.core.capture import Capture
from trueup.core.errors import InputError
from trueup.core.finding import Finding
from trueup.core.geometry import Box
from trueup.core.scene import Picture, Scene
from trueup.core.verdict import Verdict
from trueup.metrics.fidelity import Fidelity, fidelity
from trueup.metrics.pictures import rescaled, same_size

Region = tuple[float, float, float, float]
"""x, y, width and height in CSS pixels."""
_PASTED = 0.5
_TILE = 64
_BARE, _THERE = 0.1, 0.5
"""A page's edge pixels, as a share of the design's. A headline alone has under a tenth; a fair try has nearly all."""


@once_per_capture
def _measured(_: Capture) -> "WeakKeyDictionary[Scene, dict[tuple[Box, ...], Fidelity]]":
    return WeakKeyDictionary()


def fidelity_of(capture: Capture, design: Scene, ignore: tuple[Box, ...] = ()) -> Fidelity:
    known = _measured(capture).setdefault(design, {})
    if ignore not in known:
        known[ignore] = fidelity(design, capture.scene, ignore=ignore)
    return known[ignore]


def all_but(region: Region | None) -> tuple[Box, ...]:
    if region is None:
        return ()
    box, far = Box(*region), 1e5
    edges = (0, 0, far, box.y), (0, box.bottom, far, far), (0, 0, box.x, far), (box.right, 0, far, far)
    return tuple(side for side in (Box.from_edges(*one) for one in edges) if side.area)


def forfeit(capture: Capture, design: Scene | None = None) -> Verdict | None:
    """A score of 0 if the page is blank or a picture of a page, since either can win a pixel metric."""
    if any(blank_page(capture)):
        return Verdict.decided(0, Finding("the page is blank, so its pixels earn nothing"))
    is_pasted = any(picture_of_a_page(capture))
    if design is not None and any(element.image for element in capture.elements):
        # A design may itself show a screenshot. A page that is true to such a design is not pasted.
        measured = fidelity_of(capture, design)
        is_pasted = measured.pasted >= _PASTED or (is_pasted and measured.score < _PASTED)
    if is_pasted:
        return Verdict.decided(0, Finding("the page is a picture of a page, so its pixels earn nothing"))
    return None


def side_by_side(design: Scene, picture: Picture, scale: float, region: Region | None) -> tuple[Picture, Picture]:
    """The design's picture and the page's, at the design's pixel ratio and one size."""
    first, second = same_size(design.picture, rescaled(picture, design.scale / scale))
    if region is None:
        return first, second
    if Box(*region).intersection(design.box).area < 1:
        size = f"{design.width:g}x{design.height:g}"
        raise InputError(f"The region {list(region)} lies outside the design ({size}). Give [x, y, width, height].")
    rows, columns = Box(*region).slices(design.scale)
    return np.ascontiguousarray(first[rows, columns]), np.ascontiguousarray(second[rows, columns])


def as_far_as_drawn(verdict: Verdict, design: Picture, page: Picture) -> Verdict:
    """Scale a pixel metric's credit by how much is drawn. Most of a design is background, which any page matches."""
    drawn = (detail(page) + 1) / (detail(design) + 1)
    cause = Finding(f"the page shows {drawn:.0%} as much as the design, and matching its background earns nothing")
    return scaled(verdict, (drawn - _BARE) / (_THERE - _BARE), cause)


def detail(picture: Picture) -> int:
    """The number of pixels on edges."""
    return cv2.countNonZero(cv2.Canny(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), 40, 120))


def where_they_differ(design: Scene, picture: Picture, scale: float, region: Region | None) -> list[Finding]:
    """A difference in size, and the part of the picture that differs most."""
    findings = []
    width, height = picture.shape[1] / scale, picture.shape[0] / scale
    if region is None and max(abs(width - design.width), abs(height - design.height)) >= 2:
        actual, expected = f"{width:g}x{height:g}", f"{design.width:g}x{design.height:g}"
        findings.append(Finding(f"the page is {actual} px; the design is {expected}", expected=expected, actual=actual))
    first, second = side_by_side(design, picture, scale, region)
    gaps = (np.maximum(first, second) - np.minimum(first, second)).max(axis=2)
    tile = round(_TILE * design.scale)
    starts = [np.arange(0, length, tile) for length in gaps.shape]
    sums = np.add.reduceat(np.add.reduceat(gaps, starts[0], axis=0, dtype=np.uint32), starts[1], axis=1)
    row, column = divmod(int(sums.argmax()), sums.shape[1])
    box = Box(column * _TILE, row * _TILE, _TILE, _TILE).moved(*(region or (0, 0))[:2])
    return [*findings, Finding(f"the pixels differ most around ({box.center[0]:g}, {box.center[1]:g})", box=box)]
