"""Score one captured page against one frame of its design, with findings and the other metrics."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace

from trueup.api.comparison import METRICS, Compared
from trueup.api.page_capture import CapturedPage
from trueup.api.targets import CompareTarget
from trueup.browser.capture import blocked_hosts
from trueup.browser.font_findings import lost_fonts, swapped_fonts
from trueup.core.crop import cropped
from trueup.core.errors import InputError
from trueup.core.finding import Severity
from trueup.core.geometry import Box
from trueup.core.scene import Origin, Scene
from trueup.metrics.fidelity import fidelity
from trueup.metrics.pictures import rescaled, same_size
from trueup.metrics.pixel_diff import pixel_diff
from trueup.metrics.ssim import ssim
from trueup.models.clip import Clip


async def measure(target: CompareTarget, look: CapturedPage, model: Clip | str) -> Compared:
    capture, design, page = look.capture, target.scene, look.capture.scene
    ignored = [*look.ignored, *target.ignored]
    if area := look.component:
        if area.intersection(page.box).area < 4:
            raise InputError("The element that --selector names lies outside the page. Name one that can be seen.")
        shows_all = (
            design.origin is not Origin.PAGE and abs(design.width - page.width) < 2 and design.box.area > 2 * area.area
        )
        design = cropped(design, area) if shows_all and area.share_inside(design.box) > 0.5 else design
        page, ignored = cropped(page, area), [box.moved(-round(area.x), -round(area.y)) for box in ignored]

    metrics: dict[str, float | str]
    if design.origin is Origin.SKETCH:
        from trueup.metrics.region_overlap import region_overlap

        score, findings = await asyncio.to_thread(region_overlap, design, page)
        metrics = dict.fromkeys(METRICS, "a sketch is scored by its regions alone")
    else:
        result, by_pixels = await asyncio.gather(
            asyncio.to_thread(fidelity, design, page, ignore=ignored),
            asyncio.to_thread(_pixel_metrics, design, page, ignored, model),
        )
        score, findings = result.score, list(result.findings)
        metrics = {name: "there is nothing of its kind" if v is None else v for name, v in result.metrics.items()}
        metrics |= by_pixels
    # Having landed on the wrong page explains all the rest, so that goes first.
    urgent = [finding for finding in capture.findings if finding.severity is not Severity.MINOR]
    # What a blocked host kept from the page is found by itself. If that is nothing, as with analytics, nothing fails.
    blocked = [replace(finding, severity=Severity.MINOR) for finding in blocked_hosts(capture)]
    remarks = [*blocked, *(finding for finding in capture.findings if finding not in urgent)]
    remarks += [*lost_fonts(capture), *swapped_fonts(capture)]
    placed = tuple(replace(finding, viewport=str(capture.viewport)) for finding in (*urgent, *findings, *remarks))
    return Compared(capture.viewport, design, page, score, placed, metrics, capture.contract)


def _pixel_metrics(design: Scene, page: Scene, ignored: Sequence[Box], model: Clip | str) -> dict[str, float | str]:
    """The pixel metrics, measured at the design's pixel ratio with the ignored areas made equal in both pictures."""
    ours, theirs = same_size(design.picture, rescaled(page.picture, design.scale / page.scale))
    if ignored:
        theirs = theirs.copy()
        for box in ignored:
            theirs[box.slices(design.scale)] = ours[box.slices(design.scale)]
    clip = model if isinstance(model, str) else model.similarity(ours, theirs)
    return {"ssim": ssim(ours, theirs), "pixel_diff": pixel_diff(ours, theirs), "clip": clip}
