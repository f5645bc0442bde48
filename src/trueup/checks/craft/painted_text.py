from trueup.checks.craft.surfaces import legible
from trueup.checks.partial_credit import Share, tallied
from trueup.checks.registry import check
from trueup.checks.structure.data import folded
from trueup.core.capture import Capture
from trueup.core.errors import InputError
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict
from trueup.journeys.values import quoted


@check("painted-text", version=1, severity=Severity.SEVERE)
def painted_text(
    capture: Capture, *, strings: tuple[str, ...], most_letters: int | None = None, min: Share = 1, zero: Share = 0
) -> Verdict:
    """These `strings` can be read in the page's pixels: not covered, clipped, under 8 px or all but invisible.

    The credit is the share that can. Past `most_letters` on the whole page it shrinks, as the text is being buried.
    """
    wanted = [text for text in dict.fromkeys(strings) if folded(text)]
    if not wanted:
        raise InputError("The check painted-text has no text to look for. Check its strings.")
    shown = folded("".join(words for _, words in legible(capture)))
    missing = [
        Finding(f"{quoted(text)} cannot be read on the page", expected=text)
        for text in wanted
        if folded(text) not in shown
    ]
    verdict = tallied(missing, len(wanted), min, zero)
    if most_letters is None or len(shown) <= most_letters:
        return verdict
    added = Finding(f"the page shows {len(shown):,} letters; expected at most {most_letters:,}")
    score = (verdict.score or 0) * (most_letters / len(shown)) ** 2
    return Verdict.decided(score, added, *verdict.findings, measured=verdict.measured)
