from trueup.checks.craft.surfaces import drawn, readable, surfaces_around
from trueup.checks.painted.glyphs import PaintedText
from trueup.checks.partial_credit import Share
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.core.verdict import Verdict


@check("text-spacing", version=1, severity=Severity.MINOR)
def text_spacing(capture: Capture, *, gutter: float = 12, padding: float = 4, most: Share = 0.15) -> Verdict:
    """The text is cramped: over `most` of it stands within `gutter` px of the page's side, within `padding` px of
    the side of its box, or in lines that touch. Text in a scroller does not count."""
    texts = [text for text in readable(capture) if not text.traits.scrolled] or readable(capture)
    if not texts:
        return Verdict.decided(0, Finding("the page shows no text"))
    cramped = [text for text in texts if _is_cramped(capture, text, gutter, padding)]
    share = len(cramped) / len(texts)
    if share <= most:
        return Verdict.decided(1, measured=share)
    message = f"has no room around it, like {share:.0%} of the text; add padding, margins and leading"
    return Verdict.decided(0, Finding(message, selector=cramped[0].element.selector), measured=share)


def _is_cramped(capture: Capture, text: PaintedText, gutter: float, padding: float) -> bool:
    box = Box.around(word.box for word in text.seen)
    if min(box.x, capture.scroll_size[0] - box.right) < gutter - 0.5:
        return True
    lines = sorted({round(word.box.y) for word in text.seen})
    if len(lines) > 1 and text.size < 24 and lines[1] - lines[0] < 1.1 * text.size:
        return True
    boxes = (one for one in surfaces_around(capture, text.element) if drawn(capture)[one.index])
    around = next((one.box for one in boxes if one.style["display"] != "inline"), None)
    return around is not None and min(box.x - around.x, around.right - box.right) < padding - 0.5
