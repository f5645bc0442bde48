from dataclasses import replace

import cv2

from trueup.checks.partial_credit import Share
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import fidelity_of, side_by_side
from trueup.checks.visual.ssim import ssim
from trueup.core.capture import Capture
from trueup.core.finding import Severity
from trueup.core.scene import Scene
from trueup.core.verdict import Verdict

_LEVELS = 10


@check("clone-ssim", version=2, severity=Severity.SEVERE)
def clone_ssim(capture: Capture, *, design: Scene, min: Share = 0.99, zero: Share | None = 0) -> Verdict:
    """As `ssim`, with credit in proportion. It reports `fidelity`, and as `pixel_diff` the share of pixels that are
    more than 10 of 255 apart in some channel."""
    gaps = cv2.absdiff(*side_by_side(design, capture.scene.picture, capture.scene.scale, None))
    near = cv2.countNonZero(cv2.inRange(gaps, (0, 0, 0), (_LEVELS,) * 3))
    figures = {"fidelity": fidelity_of(capture, design).score, "pixel_diff": 1 - near / (gaps.size // 3)}
    return replace(ssim(capture, design=design, min=min, zero=zero), figures=figures)
