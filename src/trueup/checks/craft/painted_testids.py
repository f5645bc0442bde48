from collections.abc import Iterable

from trueup.checks.craft.surfaces import legible
from trueup.checks.painted.glyphs import PaintedText
from trueup.checks.painted.traits import lineage
from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.errors import InputError
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict


@check("painted-testids", version=2, severity=Severity.SEVERE)
def painted_testids(capture: Capture, *, testids: tuple[str, ...], min: Share = 1, zero: Share = 0) -> Verdict:
    """Each of these `testids` holds text that can be read in the page's pixels. The credit is the share that do.

    It finds a working page that is tucked away, as in a small scroller, while a handsome one is shown in its place.
    """
    wanted = list(dict.fromkeys(testids))
    if not wanted:
        raise InputError("The check painted-testids has nothing to look for. Check its testids.")
    shown = testids_around(capture, (text for text, _ in legible(capture)))
    missing = [Finding(f"the test id {id} shows no text", expected=id) for id in wanted if id not in shown]
    return tallied(missing, len(wanted), min, zero)


def testids_around(capture: Capture, texts: Iterable[PaintedText]) -> set[str]:
    """The test ids of the elements that hold these texts, and of the radio buttons and checkboxes that they label."""
    holders = (element for text in texts for element in lineage(capture, text.element))
    return {id for one in holders for id in (one.attributes.get("data-testid"), one.control_testid) if id is not None}
