from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import Region, as_far_as_drawn, forfeit, side_by_side, where_they_differ
from trueup.core.capture import Capture
from trueup.core.finding import Severity
from trueup.core.scene import Scene
from trueup.core.verdict import Verdict
from trueup.metrics.ssim import ssim as measure


@check("ssim", version=2, severity=Severity.SEVERE)
def ssim(
    capture: Capture, *, design: Scene, min: Share = 0.85, zero: Share | None = None, region: Region | None = None
) -> Verdict:
    """The page's pixels are structurally similar to the design's. A page that draws under half as much as
    the design earns less, and a near-empty one nothing. SSIM is blind to much, so add `fidelity`.
    """
    if lost := forfeit(capture, design):
        return lost
    pair = design, capture.scene.picture, capture.scene.scale, region
    pictures = side_by_side(*pair)
    value = measure(*pictures)
    verdict = ramped("SSIM", value, min, zero, *(where_they_differ(*pair) if value < min else ()))
    return as_far_as_drawn(verdict, *pictures)
