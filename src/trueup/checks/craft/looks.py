from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict
from trueup.metrics.looks import looks as measure


@check("looks", version=1, severity=Severity.MINOR)
def looks(capture: Capture, *, min: Share = 0.2, zero: Share = 0) -> Verdict:
    """The first screen looks bare, cluttered or garish: `trueup.looks` is under `min`. Use it at a desktop's width."""
    advice = Finding("needs a large form to lead the eye, calm colours and the screen's width", selector="body")
    return ramped("looks", measure(capture.scene.picture), min, zero, advice)
