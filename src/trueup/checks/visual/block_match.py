from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import fidelity_of, forfeit
from trueup.core.capture import Capture
from trueup.core.finding import Severity
from trueup.core.scene import Scene
from trueup.core.verdict import Verdict


@check("block-match", version=2, severity=Severity.SEVERE)
def block_match(capture: Capture, *, design: Scene, min: Share = 0.9, zero: Share | None = None) -> Verdict:
    """By area, this share of the text in the design and the page has its match in the other."""
    if lost := forfeit(capture, design):
        return lost
    measured = fidelity_of(capture, design)
    if (value := measured.metrics["block_match"]) is None:
        return Verdict.skipped("neither the design nor the page has text")
    causes = (finding for finding in measured.findings if finding.check in ("missing", "extra"))
    return ramped("block match", value, min, zero, *causes)
