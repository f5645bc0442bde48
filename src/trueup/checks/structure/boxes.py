from pathlib import Path
from typing import Any

from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.checks.structure.expected_boxes import PlaceCandidate, misplaced, read_places
from trueup.checks.structure.matches import Matches
from trueup.checks.visual.design_pair import Region, forfeit
from trueup.core.capture import Capture
from trueup.core.errors import InputError
from trueup.core.finding import Severity
from trueup.core.geometry import Box
from trueup.core.verdict import Verdict
from trueup.journeys.targets import Locator


class ExpectedBox(Locator):
    """A box, with a target for what should fill it. With `text` alone, any element that holds the text may; with no
    target, any element at all."""

    box: Region
    region: str = ""
    """What to call it in a finding."""

    def query(self) -> dict[str, Any]:
        own = super().query()
        return {"css": "*", **own} if "text" in own and own.keys() <= {"text", "exact", "within"} else own


@check("boxes", version=2, severity=Severity.SEVERE)
def boxes(
    capture: Capture,
    matches: Matches,
    *,
    elements: tuple[ExpectedBox, ...] = (),
    file: Path | None = None,
    iou: Share = 0.8,
    tolerance: float | None = None,
    min: Share = 1,
    zero: Share = 0,
) -> Verdict:
    """Elements and regions lie where the design has them, by IoU or within a `tolerance` in pixels.

    `file` maps each `data-testid` to its box. The credit is the share that is in place.
    """
    tagged = read_places(file)
    if not elements and not tagged:
        raise InputError("The check boxes has nothing to look for. Give it elements, or a file.")
    if lost := forfeit(capture):
        return lost
    shown = [element for element in capture.elements if element.shown]
    found = []
    for testid, region in tagged.items():
        holders = [one for one in shown if one.attributes.get("data-testid") == testid]
        labels = [one for one in shown if one.control_testid == testid]
        own = [PlaceCandidate(one.selector, one.box) for one in holders or labels]
        found.append(misplaced(f'data-testid="{testid}"', Box(*region), own[:1], iou, tolerance))
    for placed in elements:
        if placed.aimed:
            own = [PlaceCandidate(match["selector"], Box(*match["box"])) for match in matches.of(placed)["matches"]]
        else:
            own = [PlaceCandidate(one.selector, one.box) for one in shown]
        name = placed.region or (placed.called if placed.aimed else "a region")
        found.append(misplaced(name, Box(*placed.box), own, iou, tolerance))
    return tallied([finding for finding in found if finding], len(found), min, zero)
