from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.visual.design_pair import Region, all_but, fidelity_of, forfeit
from trueup.core.capture import Capture
from trueup.core.finding import Severity
from trueup.core.geometry import Box
from trueup.core.scene import Scene
from trueup.core.verdict import Verdict
from trueup.metrics.fidelity import VERSION


@check("fidelity", version=VERSION, severity=Severity.SEVERE)
def fidelity(
    capture: Capture,
    *,
    design: Scene,
    min: Share = 0.9,
    zero: Share | None = None,
    region: Region | None = None,
    ignore: tuple[Region, ...] = (),
) -> Verdict:
    """The page shows and builds what the design has: the score of `trueup compare`."""
    measured = fidelity_of(capture, design, (*all_but(region), *(Box(*one) for one in ignore)))
    return forfeit(capture, design) or ramped("fidelity", measured.score, min, zero, *measured.findings)
