from trueup.checks.craft.surfaces import CONTROLS, readable, surfaces_around
from trueup.checks.partial_credit import Share
from trueup.checks.registry import check
from trueup.core.capture import Capture, Element
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict


@check("grouping", version=1, severity=Severity.MINOR)
def grouping(capture: Capture, *, least: Share = 0.3, least_groups: int = 3) -> Verdict:
    """Nothing shows what belongs together: under `least` of the text stands in cards, panels or ruled rows, or there
    are fewer than `least_groups` of those. A group holds at least two texts."""
    texts = readable(capture)
    members: dict[int, set[int]] = {}
    for text in texts:
        for surface in surfaces_around(capture, text.element):
            if _can_group(capture, surface):
                members.setdefault(surface.index, set()).add(text.element.index)
    groups = [inside for inside in members.values() if len(inside) > 1]
    share = len(set().union(*groups)) / max(1, len({text.element.index for text in texts}))
    if share >= least and len(groups) >= least_groups:
        return Verdict.decided(1, measured=share)
    message = f"has {share:.0%} of its text in {len(groups)} groups; set related things in cards, panels or ruled rows"
    return Verdict.decided(0, Finding(message, selector="body"), measured=share)


def _can_group(capture: Capture, surface: Element) -> bool:
    is_ground = surface.box.area > 0.8 * capture.scene.box.area
    return not is_ground and surface.tag not in CONTROLS and surface.style["display"] != "inline"
