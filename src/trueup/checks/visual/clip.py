import os

from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import forfeit
from trueup.core.capture import Capture
from trueup.core.finding import Severity
from trueup.core.scene import Kind, Scene
from trueup.core.verdict import Verdict
from trueup.models.clip import SUGGESTED, find_clip


@check("clip", version=1, severity=Severity.SEVERE)
def clip(capture: Capture, *, design: Scene, min: Share = 0.9, zero: Share | None = None) -> Verdict:
    """CLIP sees the page as it sees the design, both with their text painted out. Skipped without a model."""
    if not os.environ.get("TRUEUP_CLIP"):
        return Verdict.skipped(f"no CLIP model is named; set TRUEUP_CLIP to {SUGGESTED}, or to a folder")
    if isinstance(model := find_clip(), str):
        return Verdict.skipped(model)
    if lost := forfeit(capture, design):
        return lost
    value = model.similarity(design.picture, capture.scene.picture, (_lines(design), _lines(capture.scene)))
    return ramped("CLIP similarity", value, min, zero)


def _lines(scene: Scene) -> list[tuple[int, int, int, int]]:
    lines = (line for node in scene.nodes(Kind.TEXT) if node.text for line in node.text.lines if line.words)
    boxes = (line.box.intersection(scene.box).scaled(scene.scale) for line in lines)
    return [(int(box.x), int(box.y), round(box.width), round(box.height)) for box in boxes]
