from collections.abc import Hashable, Iterator
from itertools import chain

from trueup.checks.painted.causes import by_cause, kind_of, quoted
from trueup.checks.painted.collapsed_text import is_teaser
from trueup.checks.painted.glyphs import FAINTEST_INK, Glyphs, PaintedText, ink, painted_texts
from trueup.checks.painted.grid import Grid
from trueup.checks.painted.layers import layers
from trueup.checks.painted.legibility import backdrops
from trueup.checks.painted.screen import first_screen
from trueup.checks.painted.traits import Traits, is_out_of_flow, lineage, traits
from trueup.checks.registry import check
from trueup.core.capture import Capture, Element
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box

Found = Iterator[tuple[Hashable, Finding]]
_FLOATING = 32
"""How many pixels above the screen's foot a bar may stick."""


@check("overlap", version=3, severity=Severity.SEVERE)
def overlap(capture: Capture, *, share: float = 0.25) -> Iterator[Finding]:
    """Text is painted over other text, by more than `share` of its letters' height, or a box hides part of it.

    Dialogs, menus, stacked slides, watermarks, doubled text effects and bars that scroll with the screen do not count.
    """
    texts = [text for text in painted_texts(capture) if text.is_language and text.size >= 4 and not text.traits.turned]
    texts = [text for text in texts if text.element.index not in backdrops(capture)]
    yield from by_cause(chain(_collisions(capture, texts, share), _covered(capture, texts)))


def _collisions(capture: Capture, texts: list[PaintedText], share: float) -> Found:
    grid: Grid[tuple[PaintedText, Glyphs, Box]] = Grid(capture.scene.box, (96, 16))
    reported: set[tuple[int, int]] = set()
    for text in texts:
        for word in text.seen:
            body = word.body.intersection(text.clip)
            for other, its_word, its_body in grid.near(body):
                if its_body.x >= body.right - 2 or its_body.right <= body.x + 2:
                    continue
                common, pair = body.intersection(its_body), (text.traits.block, other.traits.block)
                deep = common.height > share * min(word.body.height, its_word.body.height)
                if not deep or common.width < 0.35 * min(text.size, other.size) or pair in reported:
                    continue
                if _is_effect(text, word, other, its_word) or not _both_show(capture, text, other, common):
                    continue
                reported.add(pair)
                if other is text:
                    message = f"the lines of {quoted(text.text)} run into each other"
                else:
                    message = f"{quoted(text.text)} overlaps {quoted(other.text)} ({other.element.selector})"
                cause = frozenset(kind_of(capture, capture.elements[index]) for index in pair)
                yield cause, Finding(message, selector=text.element.selector, box=Box.around((word.box, its_word.box)))
            grid.add(body, (text, word, body))


def _is_effect(text: PaintedText, word: Glyphs, other: PaintedText, its_word: Glyphs) -> bool:
    """Whether two words are the same text almost in the same place, as in an outline, a glow or a fill effect."""
    shift = max(abs(word.box.x - its_word.box.x), abs(word.box.y - its_word.box.y))
    return other is not text and word.text == its_word.text and shift <= max(1.5, 0.1 * text.size)


def _both_show(capture: Capture, text: PaintedText, other: PaintedText, common: Box) -> bool:
    if (text.traits.face_down and other.traits.face_down) or text.traits.popup != other.traits.popup:
        return False
    if text.traits.fixed != other.traits.fixed and not _stays(capture, text.traits.fixed, other.traits.fixed):
        return False
    if _scrolls_free(capture, text.traits, other.traits) or _scrolls_free(capture, other.traits, text.traits):
        return False
    return not any(layers(capture).cover(one.element, common) for one in (text, other))


def _stays(capture: Capture, *pins: int | None) -> bool:
    """Whether these fixed elements are bars along the top, so that no scrolling uncovers what lies under them."""
    boxes = [capture.elements[pin].box for pin in pins if pin is not None]
    return all(box.y <= 1 and box.height < capture.viewport.height / 3 for box in boxes)


def _scrolls_free(capture: Capture, under: Traits, over: Traits) -> bool:
    """Whether scrolling moves one out from under the other: a sticky column, or a bar stuck to the screen's edge."""
    if over.sticky is None or over.sticky == under.sticky:
        return False
    gap = first_screen(capture).height - capture.elements[over.sticky].box.bottom
    return under.scrolled or capture.is_scrolled or -1 <= gap <= _FLOATING


def _covered(capture: Capture, texts: list[PaintedText]) -> Found:
    partly_seen = {text.traits.block for text in texts if text.seen}
    # A label may be drawn again on its cover, as on a progress bar.
    painters = {(word.text, word.box.rounded(0)): text.element for text in texts for word in text.seen}
    for text in texts:
        if text.traits.decorative or text.traits.face_down:
            continue
        for word in text.words:
            if painters.get((word.text, word.box.rounded(0)), text.element) is not text.element:
                continue
            cover = word.on_show and (word.cover or layers(capture).cover(text.element, word.body, 0.35))
            if cover and _hides(capture, cover, word) and not _is_layered(capture, text, cover, partly_seen):
                message = f"covers {quoted(text.text)} ({text.element.selector})"
                box = Box.around(one.box for one in text.words if one.body.intersection(cover.box).area)
                yield kind_of(capture, cover), Finding(message, selector=cover.selector, box=box)
                break


def _hides(capture: Capture, cover: Element, word: Glyphs) -> bool:
    """Whether the cover really hides the word.

    Rounded corners, masks and transparent pictures cover less than their boxes.
    """
    part = word.body.intersection(cover.visible_box).grown(-1)
    patch = ink(capture)[part.slices(capture.scene.scale)]
    if not patch.size or traits(capture)[cover.index].turned:
        return False
    return bool(patch.max() <= FAINTEST_INK) or (word.cover is cover and _has_text_at(capture, cover, part))


def _has_text_at(capture: Capture, cover: Element, part: Box) -> bool:
    """Whether the ink there can be the cover's own text."""
    if cover.image:
        return False
    return cover.style["border-top-left-radius"] == "0px" or part.share_inside(cover.box.grown(-4)) > 0.9


def _is_layered(capture: Capture, text: PaintedText, cover: Element, partly_seen: set[int]) -> bool:
    """Whether the cover lies there on purpose."""
    its = traits(capture)[cover.index]
    if its.popup != text.traits.popup or its.face_down or _scrolls_free(capture, text.traits, its):
        return True
    if its.fixed != text.traits.fixed:
        return text.traits.fixed is not None or not _stays(capture, its.fixed)
    if is_teaser(capture, cover.box) and cover.box.height < 4 * text.size:
        return True
    shared = {one.index for one in lineage(capture, cover)}
    branch = [one for one in lineage(capture, text.element) if one.index not in shared]
    if any(one.box.iou(cover.box) > 0.75 and one.box.height > 3 * text.size for one in branch):
        return True
    if text.traits.block in partly_seen:
        return False
    screen = capture.viewport.width * capture.viewport.height
    return not branch or any(map(is_out_of_flow, branch)) or cover.box.area > screen / 3 or bool(cover.image)
