"""Where elements should be, and how far off they are."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from trueup.checks.visual.design_pair import Region
from trueup.core.finding import Finding
from trueup.core.geometry import Box
from trueup.storage.yaml_files import read_yaml


class PlaceCandidate(NamedTuple):
    selector: str
    box: Box


def read_places(file: Path | None) -> dict[str, Region]:
    """A JSON or YAML file that maps each id to [x, y, width, height]."""
    return read_yaml(file, dict[str, Region]) if file else {}


def misplaced(
    name: str, wanted: Box, candidates: Sequence[PlaceCandidate], iou: float, tolerance: float | None
) -> Finding | None:
    """A finding unless the best candidate overlaps the box by `iou`, or with a `tolerance` has every measure within
    that.
    """
    if not candidates:
        return Finding(f"nothing visible matches {name}", design_box=wanted, expected=_said(wanted), actual="nothing")

    def furthest(box: Box) -> float:
        return max(abs(ours - theirs) for ours, theirs in zip(box, wanted, strict=True))

    if tolerance is None:
        selector, box = max(candidates, key=lambda one: (one.box.iou(wanted), -furthest(one.box)))
        shortfall = f"IoU {box.iou(wanted):.2f}, under {iou:g}" if box.iou(wanted) < iou - 1e-9 else None
    else:
        selector, box = min(candidates, key=lambda one: furthest(one.box))
        shortfall = f"{furthest(box):.0f} px off, over {tolerance:g}" if furthest(box) > tolerance + 1e-9 else None
    if shortfall is None:
        return None
    message = f"is {_said(box)}; the design has {name} {_said(wanted)} ({shortfall})"
    return Finding(message, selector=selector, box=box, design_box=wanted, expected=_said(wanted), actual=_said(box))


def _said(box: Box) -> str:
    return f"{box.width:.0f}x{box.height:.0f} at ({box.x:.0f}, {box.y:.0f})"
