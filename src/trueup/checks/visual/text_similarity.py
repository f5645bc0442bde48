from collections import Counter

from rapidfuzz import fuzz, process

from trueup.checks.partial_credit import Share, ramped
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.scene import Kind, Scene
from trueup.core.verdict import Verdict

_SAME_WORD = 60
"""Of 100. Words less alike than this are different words, not misspellings."""
_MOST_SEARCHES = 2000


@check("text-similarity", version=1, severity=Severity.SEVERE)
def text_similarity(capture: Capture, *, design: Scene, min: Share = 0.95, zero: Share | None = None) -> Verdict:
    """The page's visible text is the design's, wherever it stands: the share of the letters of both that match.

    Unlike Design2Code's text score, which looks only at blocks that found a match, missing text counts against it.
    """
    ours, theirs = _words(design), _words(capture.scene)
    total = _letters(ours + theirs)
    if not ours:
        return Verdict.skipped("the design has no text")
    missing, extra = ours - theirs, list((theirs - ours).elements())
    matched = 2.0 * _letters(ours & theirs)
    for word in list(missing.elements())[:_MOST_SEARCHES]:
        if found := process.extractOne(word, extra, scorer=fuzz.ratio, score_cutoff=_SAME_WORD):
            matched += (len(word) + len(extra.pop(found[2]))) * found[1] / 100
    causes = [
        Finding(f"{side}: {', '.join(list(words)[:12])}", count=words.total())
        for side, words in (("words that the page lacks", missing), ("words that the design lacks", theirs - ours))
        if words
    ]
    return ramped("text similarity", matched / total, min, zero, *causes)


def _words(scene: Scene) -> Counter[str]:
    return Counter(
        word for node in scene.nodes(Kind.TEXT) if node.text for word in node.text.content.casefold().split()
    )


def _letters(words: Counter[str]) -> int:
    return sum(len(word) * count for word, count in words.items())
