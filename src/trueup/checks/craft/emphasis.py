from typing import Annotated

import numpy as np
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
_NEARLY_ALL = 0.85
"""A design may bring out a few plain texts too. Styling by position brings out far more."""


@check("emphasis", version=1, severity=Severity.MINOR)
def emphasis(capture: Capture, *, leading: Strings, plain: Strings, min: Share = 0.7, zero: Share = 0.3) -> Verdict:
    """What matters stands out: at least `min` of the `leading` strings are larger or bolder than nearly all the `plain`
    ones. There is no credit if a plain one is as strong as the strongest of them.
    """
    texts = [(folded(words), text) for text, words in legible(capture)]
    above, below = ({one: _strength_of(one, texts) for one in strings} for strings in (leading, plain))
    rival = max(below, key=below.__getitem__)
    if below[rival] and below[rival] >= max(above.values()):
        return Verdict.decided(0, Finding(f"{quoted(rival)} is as large as any heading or key figure"), measured=0)
    bar = _STEP * float(np.quantile(list(below.values()), _NEARLY_ALL, method="lower"))
    weak = [Finding(f"{quoted(one)} does not stand out", expected=one) for one, own in above.items() if own <= bar]
    return ramped("the share that stands out", 1 - len(weak) / len(above), min, zero, *weak)


def strength(text: PaintedText) -> float:
    """How much a text stands out: its size, with an allowance for its weight."""
    return text.size * (1 + _BOLD * (float(text.element.style["font-weight"]) - 400))


def _strength_of(string: str, texts: list[tuple[str, PaintedText]]) -> float:
    """That of the text which is the string, or else of one that holds it or, if markup splits it, most of it; or 0."""
    wanted = folded(string)
    near = [
        (-abs(len(words) - len(wanted)), strength(text))
        for words, text in texts
        if wanted in words or (words in wanted and 2 * len(words) > len(wanted))
    ]
    return max(near)[1] if near else 0
