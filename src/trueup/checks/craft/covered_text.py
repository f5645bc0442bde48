from collections.abc import Iterator

from trueup.checks.craft.painted_testids import testids_around
from trueup.checks.craft.surfaces import legible
from trueup.checks.painted.glyphs import PaintedText, painted_texts
from trueup.checks.partial_credit import Share
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box

_FEW_LETTERS = 20


@check("covered-text", version=2, severity=Severity.SEVERE)
def covered_text(capture: Capture, *, most: Share = 0.4) -> Iterator[Finding]:
    """What works is not what is seen: much of the text lies under something else, or is all but invisible.

    That is over `most` of all the text, or of the text in elements with a `data-testid`. It finds a handsome picture
    that is laid over a page and lets clicks through.
    """
    read = {_place(text) for text, _ in legible(capture)}
    laid_out = [text for text in painted_texts(capture) if not text.traits.face_down]
    tested = [one for one in laid_out if testids_around(capture, [one])]
    for texts in (tested, laid_out):
        lost = [text for text in texts if _letters(text) and _place(text) not in read]
        unread = sum(map(_letters, lost))
        if unread > max(_FEW_LETTERS, most * sum(map(_letters, texts))):
            message = f"cannot be seen, like {unread:,} letters in all; uncover it"
            yield Finding(message, selector=lost[0].element.selector)
            return


def _letters(text: PaintedText) -> int:
    return sum(len(word.text) for word in text.words if word.on_show)


def _place(text: PaintedText) -> tuple[int, tuple[Box, ...]]:
    """A key for a text, by element and boxes.

    Object identity will not do, as concurrent checks may each compute the texts.
    """
    return text.element.index, tuple(word.box for word in text.words)
