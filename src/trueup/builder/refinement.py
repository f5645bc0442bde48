"""Looking at a rendered page, and saying what the next plan should do otherwise."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from trueup.builder.corrections import Corrections, TextKey
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.core.capture import Capture
from trueup.core.finding import Finding
from trueup.core.geometry import Box
from trueup.core.scene import Origin, Scene, Word

PROBE = "data-block"
"""An attribute, only in trial renders, that tells which block an element came from."""
_REACH = 4
"""The farthest that one round moves a text."""
_LAYOUT_CHECKS = ("horizontal-scroll", "text-overflow", "overlap")


def align_text(
    corrections: Corrections, design: Scene, capture: Capture, blocks: list[Block], keys: dict[Paragraph, TextKey]
) -> int:
    """Pin paragraphs that wrap elsewhere, and move those that lie off the design's ink. Gives how many."""
    words: dict[Paragraph, list[Word]] = defaultdict(list)
    for fragment in capture.texts:
        block = next(_blocks_around(capture, fragment.element, blocks), None)
        if block and len(paragraphs := block.paragraphs()) == 1 and keys.get(paragraphs[0], (None,))[0] is design:
            words[paragraphs[0]] += fragment.words
    rewrapped = [keys[one] for one, seen in words.items() if len(one.rows) > 1 and not _wraps_alike(one, seen)]
    fresh = set(rewrapped) - corrections.pinned
    corrections.pinned |= fresh
    count = len(fresh)
    if design.origin is Origin.SKETCH:
        return count
    # Where a paragraph is far from its place, the ink in that place is another's.
    for paragraph in (one for one, seen in words.items() if _is_about_in_place(one, seen)):
        across, down = _offset(design, capture.scene, paragraph.ink.grown(2))
        if across or down:
            before = corrections.nudges.get(keys[paragraph], (0, 0))
            corrections.nudges[keys[paragraph]] = before[0] + across, before[1] + down
            count += 1
    return count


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


def _wraps_alike(paragraph: Paragraph, words: list[Word]) -> bool:
    letters: list[int] = []
    top = float("-inf")
    for word in words:
        if word.box.center[1] - top > 0.6 * paragraph.line_height:
            letters.append(0)
            top = word.box.center[1]
        letters[-1] += len(word.text)
    return letters == [len(row.text.replace(" ", "")) for row in paragraph.rows]


def _is_about_in_place(paragraph: Paragraph, words: list[Word]) -> bool:
    slack = _REACH + paragraph.style.size / 4
    return bool(words) and abs(Box.around(word.box for word in words).center[1] - paragraph.ink.center[1]) <= slack


def _offset(design: Scene, page: Scene, box: Box) -> tuple[float, float]:
    """How far the page's ink in this box must move to lie on the design's. Nothing, unless that clearly helps."""
    box = box._replace(height=min(box.height, 120))
    ours, theirs = design.picture[box.slices(design.scale)], page.picture[box.grown(_REACH).slices(page.scale)]
    reach = round(_REACH * design.scale)
    if (
        design.scale != page.scale
        or not ours.size
        or theirs.shape[:2] != (ours.shape[0] + 2 * reach, ours.shape[1] + 2 * reach)
    ):
        return 0, 0
    area, patch = (cv2.cvtColor(one, cv2.COLOR_RGB2GRAY) for one in (theirs, ours))
    errors = cv2.matchTemplate(area, patch, cv2.TM_SQDIFF)
    down, across = np.unravel_index(errors.argmin(), errors.shape)
    if errors.min() > 0.6 * errors[reach, reach]:
        return 0, 0
    return float(reach - across) / design.scale, float(reach - down) / design.scale
