from collections import Counter

from trueup.checks.craft.surfaces import CONTROLS, readable
from trueup.checks.painted.traits import lineage
from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict

_STYLED_BY_TAG = (*CONTROLS, "a", "h1", "h2", "h3", "h4", "h5", "h6", "th")


@check("secondary-text", version=1, severity=Severity.MINOR)
def secondary_text(capture: Capture, *, min: Share = 0.3, zero: Share = 0.05) -> Verdict:
    """Labels, values and captions all look alike: besides headings, links and controls, under `min` of the texts differ
    from the commonest in size or colour.
    """
    looks = Counter(
        (round(text.size), text.element.style["color"], round(text.element.opacity, 1))
        for text in readable(capture)
        if not any(one.tag in _STYLED_BY_TAG for one in lineage(capture, text.element))
    )
    share = 1 - max(looks.values()) / looks.total() if looks else 0
    advice = Finding("sets all its text alike; make captions and labels smaller or softer than values", selector="body")
    return ramped("the share of texts that are set apart", share, min, zero, advice)
