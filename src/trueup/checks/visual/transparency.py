import base64
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.checks.evidence import Evidence, collector
from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import Region
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.core.verdict import Verdict


@dataclass(frozen=True, eq=False)
class Opacity:
    """The alpha of each pixel of the screen, with no white behind the page."""

    alpha: NDArray[np.uint8]


@collector(Opacity)
async def _collect(evidence: Evidence) -> Opacity:
    session = evidence.tab.session
    await session.send("Emulation.setDefaultBackgroundColorOverride", {"color": {"r": 0, "g": 0, "b": 0, "a": 0}})
    shot = await session.send("Page.captureScreenshot", {"optimizeForSpeed": True})
    await session.send("Emulation.setDefaultBackgroundColorOverride")
    pixels = np.asarray(cv2.imdecode(np.frombuffer(base64.b64decode(shot["data"]), np.uint8), cv2.IMREAD_UNCHANGED))
    return Opacity(pixels[..., 3].copy() if pixels.shape[2] == 4 else np.full(pixels.shape[:2], 255, np.uint8))


@check("transparency", version=1, severity=Severity.SEVERE)
def transparency(capture: Capture, opacity: Opacity, *, min: Share = 0.5, regions: tuple[Region, ...] = ()) -> Verdict:
    """The page is an overlay: alpha is 0 on at least `min` of the screen, and all over each of `regions`."""
    if not opacity.alpha.any():
        return Verdict.decided(0, Finding("the page is blank, so its pixels earn nothing"))
    for box in (Box(*region) for region in regions):
        most = int(opacity.alpha[box.slices(capture.viewport.scale)].max(initial=0))
        if most:
            message = f"alpha reaches {most} of 255 here; expected 0"
            return Verdict.decided(0, Finding(message, box=box, expected="0", actual=str(most)))
    return ramped("the share of the screen that is transparent", float((opacity.alpha == 0).mean()), min, None)
