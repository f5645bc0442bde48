from statistics import fmean
from typing import Annotated

from pydantic import Field

from trueup.checks.craft.surfaces import legible
from trueup.checks.painted.glyphs import PaintedText
from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.checks.structure.data import folded
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict
from trueup.journeys.values import quoted

Strings = Annotated[tuple[str, ...], Field(min_length=1)]
_BOLD = 0.2 / 300
"""Bold text stands out about as much as regular text that is a fifth larger."""
_STEP = 1.12
"""The least ratio of strength at which one text is seen to lead another: a major second, the finest type scale."""


@check("emphasis", version=1, severity=Severity.MINOR)
def emphasis(capture: Capture, *, leading: Strings, plain: Strings, min: Share = 0.8, zero: Share = 0.45) -> Verdict:
    """What matters stands out: each `leading` string is larger or bolder than each `plain` one. The measure is the
    share of such pairs that are so, less the share that are the other way round.
    """
    texts = [(folded(words), text) for text, words in legible(capture)]
    below = [found for one in plain if (found := _strength_of(one, texts))]
    leads = {one: _lead(_strength_of(one, texts), below) for one in leading}
    causes = (Finding(f"{quoted(one)} does not stand out", expected=one) for one, lead in leads.items() if lead < min)
    return ramped("emphasis", max(0.0, fmean(leads.values())), min, zero, *causes)


def strength(text: PaintedText) -> float:
    """How much a text stands out: its size, with an allowance for its weight."""
    return text.size * (1 + _BOLD * (float(text.element.style["font-weight"]) - 400))


def _strength_of(string: str, texts: list[tuple[str, PaintedText]]) -> float | None:
    """That of the text which is the string, or else of one that holds it or, if markup splits it, most of it."""
    wanted = folded(string)
    near = [
        (-abs(len(words) - len(wanted)), strength(text))
        for words, text in texts
        if wanted in words or (words in wanted and 2 * len(words) > len(wanted))
    ]
    return max(near)[1] if near else None


def _lead(own: float | None, others: list[float]) -> float:
    if own is None or not others:
        return 0
    return fmean((own >= _STEP * other) - (other >= _STEP * own) for other in others)
