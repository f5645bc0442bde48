import re
from itertools import pairwise

from trueup.checks.painted.glyphs import PaintedText, painted_texts
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict

_GAP = 0.08
"""In ems. A space is about 0.25."""
_JOINT = re.compile(r"(?:[a-zà-öø-ÿ]{2}|\d)\n(?:[A-ZÀ-ÖØ-Þ][^\W\d]|[-+−]?[$£€](?:\d|$))|[a-zà-öø-ÿ]{3}\n\d")
"""A word or a number, and then a new word, a price or a number. A unit after a number is none of these."""
_ENOUGH = 3
"""So many take all the credit."""


@check("run-together", version=1, severity=Severity.MINOR)
def run_together(capture: Capture, *, most: int = 1) -> Verdict:
    """Over `most` pairs of separate texts touch and read as one, as in "Bread$4.50". One pair may be a logo."""
    texts = (text for text in painted_texts(capture) if text.seen and not text.traits.decorative)
    joined = [(one, other) for one, other in pairwise(texts) if _touch(one, other)]
    if len(joined) <= most:
        return Verdict.decided(1, measured=len(joined))
    one, other = joined[0]
    message = f'reads "{one.seen[-1].text}{other.seen[0].text}"; put a gap between its parts'
    finding = Finding(message, selector=other.element.selector, count=len(joined))
    return Verdict.decided(max(0.0, 1 - (len(joined) - most) / _ENOUGH), finding, measured=len(joined))


def _touch(one: PaintedText, other: PaintedText) -> bool:
    last, first = one.seen[-1], other.seen[0]
    on_one_line = last.box.y < first.box.center[1] < last.box.bottom
    is_close = on_one_line and abs(first.box.x - last.box.right) < _GAP * one.size
    return one.element is not other.element and is_close and bool(_JOINT.search(f"{last.text}\n{first.text}"))
