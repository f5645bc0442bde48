import os

from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import as_far_as_drawn, forfeit, side_by_side
from trueup.core.capture import Capture
from trueup.core.finding import Severity
from trueup.core.scene import Kind, Scene
from trueup.core.verdict import Verdict
from trueup.models.clip import SUGGESTED, find_clip


@check("clip", version=2, severity=Severity.SEVERE)
def clip(capture: Capture, *, design: Scene, min: Share = 0.9, zero: Share | None = None) -> Verdict:
    """CLIP sees the page as it sees the design, both with their text painted out. Skipped without a model."""
    if not os.environ.get("TRUEUP_CLIP"):
        return Verdict.skipped(f"no CLIP model is named; set TRUEUP_CLIP to {SUGGESTED}, or to a folder")
    if isinstance(model := find_clip(), str):
        return Verdict.skipped(model)
    if lost := forfeit(capture, design):
        return lost
    value = model.similarity(design.picture, capture.scene.picture, (_lines(design), _lines(capture.scene)))
    pictures = side_by_side(design, capture.scene.picture, capture.scene.scale, None)
    return as_far_as_drawn(ramped("CLIP similarity", value, min, zero), *pictures)


def _lines(scene: Scene) -> list[tuple[int, int, int, int]]:
    lines = (line for node in scene.nodes(Kind.TEXT) if node.text for line in node.text.lines if line.words)
    boxes = (line.box.intersection(scene.box).scaled(scene.scale) for line in lines)
    return [(int(box.x), int(box.y), round(box.width), round(box.height)) for box in boxes]
