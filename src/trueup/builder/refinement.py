"""Looking at a rendered page, and saying what the next plan should do otherwise."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from trueup.builder.corrections import Corrections, TextKey
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.core.capture import Capture
from trueup.core.finding import Finding
from trueup.core.scene import Scene, Word

PROBE = "data-block"
"""An attribute, only in trial renders, that tells which block an element came from."""
_LAYOUT_CHECKS = ("horizontal-scroll", "text-overflow", "overlap")


def pin_lines(
    corrections: Corrections, design: Scene, capture: Capture, blocks: list[Block], keys: dict[Paragraph, TextKey]
) -> int:
    """Keep the line breaks of paragraphs that came out with more or fewer lines. Gives how many."""
    words: dict[Paragraph, list[Word]] = defaultdict(list)
    for fragment in capture.texts:
        block = next(_blocks_around(capture, fragment.element, blocks), None)
        if block and len(paragraphs := block.paragraphs()) == 1 and keys.get(paragraphs[0], (None,))[0] is design:
            words[paragraphs[0]] += fragment.words
    shown = {paragraph: seen for paragraph, seen in words.items() if seen}
    rewrapped = {keys[one] for one, seen in shown.items() if 1 < len(one.rows) != _line_count(one, seen)}
    fresh = rewrapped - corrections.pinned
    corrections.pinned |= fresh
    return len(fresh)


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
