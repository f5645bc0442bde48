import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.checks.registry import check
from trueup.checks.visual.color_search import color_of, painted_in
from trueup.checks.visual.design_pair import Region, forfeit
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.core.verdict import Verdict
from trueup.journeys.values import Amount, CssColor, amount_fits, say_amount

_RAYS = 1440


@check("paint", version=1, severity=Severity.SEVERE)
def paint(
    capture: Capture,
    *,
    color: CssColor,
    region: Region,
    delta_e: float = 5,
    share: Amount | None = None,
    width: Amount | None = None,
    height: Amount | None = None,
    angle: Amount | None = None,
) -> Verdict:
    """How much of a region has a colour, however it was drawn: its `share`, the `width` or `height` that it
    reaches over, or the `angle` that it sweeps around the region's centre.

    A bare number may be off by 0.02, 2 px or 3 degrees. With none of them, most of the region must have the colour.
    """
    if lost := forfeit(capture):
        return lost
    scene, box = capture.scene, Box(*region)
    pixels = scene.picture[box.slices(scene.scale)]
    if not pixels.size:
        return Verdict.decided(0, Finding(f"the page does not reach to ({box.x:g}, {box.y:g})", box=box))
    mask, commonest = painted_in(pixels, color_of(color), delta_e)
    extent = cv2.boundingRect(mask.astype(np.uint8))
    asked = [
        ("share", share, float(mask.mean()), 0.02),
        ("width", width, extent[2] / scene.scale, 2),
        ("height", height, extent[3] / scene.scale, 2),
        ("angle", angle, _sweep(mask) if angle is not None else 0, 3),
    ]
    findings = [
        Finding(
            f"the {name} of {color} here is {round(actual, 2):g}; expected {say_amount(wanted)}",
            box=box,
            expected=say_amount(wanted),
            actual=f"{round(actual, 2):g}",
        )
        for name, wanted, actual, tolerance in asked
        if wanted is not None and not amount_fits(wanted, actual, tolerance)
    ]
    if all(wanted is None for _, wanted, _, _ in asked) and mask.mean() <= 0.5:
        message = f"the colour here is {commonest.hex}; expected {color}"
        findings.append(Finding(message, box=box, expected=color, actual=commonest.hex))
    return Verdict.decided(0 if findings else 1, *findings)


def _sweep(mask: NDArray[np.bool_]) -> float:
    """The degrees of arc that a mask covers, measured on the circles where it covers most.

    So a pie and a ring measure alike, and a label on top of either does no harm.
    """
    height, width = mask.shape
    radius = min(height, width) / 2
    turns = np.linspace(0, 2 * np.pi, _RAYS, endpoint=False)
    radii = np.arange(radius * 0.3, radius - 0.01, 0.5)[:, None]
    rings = mask[(height / 2 + radii * np.sin(turns)).astype(int), (width / 2 + radii * np.cos(turns)).astype(int)]
    return float(np.median(np.sort(rings.mean(axis=1))[-5:]) * 360) if rings.size else 0.0
