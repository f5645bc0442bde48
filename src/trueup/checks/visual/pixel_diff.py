from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import Region, as_far_as_drawn, forfeit, side_by_side, where_they_differ
from trueup.core.capture import Capture
from trueup.core.finding import Severity
from trueup.core.scene import Scene
from trueup.core.verdict import Verdict
from trueup.metrics.pixel_diff import pixel_diff as measure


@check("pixel-diff", version=2, severity=Severity.SEVERE)
def pixel_diff(
    capture: Capture,
    *,
    design: Scene,
    max: Share = 0.02,
    zero: Share | None = None,
    threshold: Share = 0.1,
    region: Region | None = None,
) -> Verdict:
    """At most this share of pixels differs from the design's, as pixelmatch counts them. As with `ssim`, a
    near-empty page earns nothing.
    """
    if lost := forfeit(capture, design):
        return lost
    pair = design, capture.scene.picture, capture.scene.scale, region
    pictures = side_by_side(*pair)
    value = measure(*pictures, threshold=threshold)
    causes = where_they_differ(*pair) if value > max else ()
    verdict = ramped("the share of pixels that differ", value, max, zero, *causes, lower_is_better=True)
    return as_far_as_drawn(verdict, *pictures)
