from pathlib import Path

from trueup.browser.renderers.client import Renderer
from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.checks.rendered.renderings import Renderings
from trueup.checks.structure.expected_boxes import PlaceCandidate, misplaced, read_places
from trueup.checks.visual.design_pair import Region
from trueup.core.errors import InputError
from trueup.core.finding import Severity
from trueup.core.geometry import Box
from trueup.core.verdict import Verdict


@check("rendered-boxes", version=2, severity=Severity.SEVERE)
def rendered_boxes(
    renderings: Renderings,
    *,
    renderer: Renderer,
    boxes: dict[str, Region] | None = None,
    file: Path | None = None,
    iou: Share = 0.8,
    tolerance: float | None = None,
    min: Share = 1,
    zero: Share = 0,
) -> Verdict:
    """In another renderer, elements lie where `boxes` or a `file` has them by id: by IoU, or within a `tolerance`."""
    wanted = read_places(file) | (boxes or {})
    if not wanted:
        raise InputError("The check rendered-boxes has nothing to look for. Give it boxes, or a file.")
    shown = renderings.of[renderer]
    if isinstance(shown, Verdict):
        return shown
    first = {one.id: [PlaceCandidate(one.id, Box(*one.box))] for one in reversed(shown.answer.elements)}
    found = [misplaced(id, Box(*region), first.get(id, []), iou, tolerance) for id, region in wanted.items()]
    return tallied([finding for finding in found if finding], len(wanted), min, zero)
