"""Looking at a rendered page, and saying what the next plan should do otherwise."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from trueup.builder.corrections import Corrections, TextKey
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.core.capture import Capture
from trueup.core.finding import Finding
from trueup.core.geometry import Box
from trueup.core.scene import Origin, Scene, Word

PROBE = "data-block"
"""An attribute, only in trial renders, that tells which block an element came from."""
_MOST_DRIFT = 3.0
"""If text lies farther than this from its place on average, in pixels, the spacing scale is too coarse."""
_FINER = 3
_LAYOUT_CHECKS = ("horizontal-scroll", "text-overflow", "overlap")


def correct_tokens(
    corrections: Corrections, design: Scene, capture: Capture, blocks: list[Block], keys: dict[Paragraph, TextKey]
) -> int:
    """Refine the spacing scale if the page drifts, and pin paragraphs with other line counts. Counts the changes."""
    words: dict[Paragraph, list[Word]] = defaultdict(list)
    for fragment in capture.texts:
        block = next(_blocks_around(capture, fragment.element, blocks), None)
        if block and len(paragraphs := block.paragraphs()) == 1 and keys.get(paragraphs[0], (None,))[0] is design:
            words[paragraphs[0]] += fragment.words
    shown = {paragraph: seen for paragraph, seen in words.items() if seen}
    rewrapped = {keys[one] for one, seen in shown.items() if 1 < len(one.rows) != _line_count(one, seen)}
    fresh = rewrapped - corrections.pinned
    corrections.pinned |= fresh
    drifts = [abs(Box.around(word.box for word in seen).center[1] - one.ink.center[1]) for one, seen in shown.items()]
    is_coarse = design.origin is not Origin.SKETCH and corrections.fineness == 1 and fmean(drifts or [0]) > _MOST_DRIFT
    if is_coarse:
        corrections.fineness = _FINER
    return len(fresh) + is_coarse


def loosen(
    corrections: Corrections, design: Scene, phone: Capture, findings: Sequence[Finding], blocks: list[Block]
) -> int:
    """Let the rows around each fault wrap on a phone. Gives how many."""
    before = len(corrections.loose)
    by_selector = {element.selector: element.index for element in phone.elements}
    for finding in findings:
        if finding.check in _LAYOUT_CHECKS and finding.selector in by_selector:
            around = _blocks_around(phone, by_selector[finding.selector], blocks)
            rows = [block for block in around if block.flow != "column" and not block.loose]
            corrections.loose |= {(design, block.box.rounded(0)) for block in rows[:2]}
    return len(corrections.loose) - before


def _blocks_around(capture: Capture, index: int | None, blocks: list[Block]) -> Iterator[Block]:
    while index is not None:
        element = capture.elements[index]
        if PROBE in element.attributes:
            yield blocks[int(element.attributes[PROBE])]
        index = element.parent


def _line_count(paragraph: Paragraph, words: list[Word]) -> int:
    count, top = 0, float("-inf")
    for word in words:
        if word.box.center[1] - top > 0.6 * paragraph.line_height:
            count, top = count + 1, word.box.center[1]
    return count
