import re
from collections.abc import Hashable, Iterator, Sequence
from itertools import takewhile

import numpy as np

from trueup.browser.css_values import border, color, pixels
from trueup.checks.painted.causes import by_cause, kind_of, quoted
from trueup.checks.painted.collapsed_text import has_arrows, is_teaser
from trueup.checks.painted.glyphs import SVG_TEXT, Glyphs, PaintedText, behind_text, ink, paragraphs
from trueup.checks.painted.legibility import backdrops
from trueup.checks.painted.memo import once_per_capture
from trueup.checks.painted.screen import can_scroll, fills_the_screen, first_screen, is_right_to_left
from trueup.checks.painted.traits import is_out_of_flow, lineage, names_of, traits
from trueup.checks.registry import check
from trueup.core.capture import Capture, Element
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box

_MOVING = re.compile(
    r"(?i)carousel|slide(?!bar|-?(in|up|down)(?![a-z]{4}))|swiper|slick|splide|glide|embla|owl-|flickity|marquee|ticker"
)
"""Such names as `slide-in` and `slideUp` are those of an entrance, after which the element stays."""
_FADED = 0.6
"""Of the text's full ink. A line that is merely cut keeps all of it."""
_AXES = ("overflow-x", "overflow-y")
Found = Iterator[tuple[Hashable, Finding]]


@check("text-overflow", version=2, severity=Severity.SEVERE)
def text_overflow(capture: Capture, *, tolerance: float = 2.0) -> Iterator[Finding]:
    """Text is cut off, or spills out of the box that is drawn around it.

    An ellipsis, a line clamp, a box exactly one line tall, a fade, a "read more" fold, a scroller, a carousel, a
    closed panel and screen-reader text are all deliberate, and do not count.
    """
    shown = [
        text
        for texts in paragraphs(capture)
        if any(word.seen or _is_under_a_bar(capture, word) for one in texts for word in one.words)
        for text in texts
        if text.is_language and text.size >= 4 and not (text.traits.turned or text.traits.decorative)
        if not _scrolls_itself(text.element) and text.element.index not in backdrops(capture)
    ]
    yield from by_cause(
        found
        for text in shown
        for kind in (_cut, _below_the_screen, _spilled)
        for found in kind(capture, text, tolerance)
    )


def _is_under_a_bar(capture: Capture, word: Glyphs) -> bool:
    """Whether a word is covered only by a fixed element, so that scrolling uncovers it."""
    return word.cover is not None and traits(capture)[word.cover.index].fixed is not None


def _scrolls_itself(element: Element) -> bool:
    is_field = element.tag == "input" and element.attributes.get("type") not in ("button", "submit", "reset")
    return is_field or element.tag in ("textarea", "select", *SVG_TEXT)


def _beyond(body: Box, room: Box, axis: int) -> float:
    if axis == 0:
        return max(room.x - body.x, body.right - room.right)
    return max(room.y - body.y, body.bottom - room.bottom)


def _lost(text: PaintedText, words: Sequence[Glyphs], room: Box, axis: int, tolerance: float) -> list[Glyphs]:
    slack = max(tolerance, 0.25 * text.size) if axis == 0 else max(tolerance / 2, 0.1 * text.size)
    return [word for word in words if _beyond(word.body, room, axis) > slack]


def _cut(capture: Capture, text: PaintedText, tolerance: float) -> Found:
    for axis in (0, 1):
        if lost := _lost(text, text.words, text.clip, axis, tolerance):
            path = _path_to_clipper(capture, text, lost, axis, tolerance)
            if path and not _is_deliberate(capture, text, path, axis):
                box = path[-1].box
                by = max(_beyond(word.body, box, axis) for word in lost)
                how = f"{by:.0f} px too {('wide', 'tall')[axis]} for {_name(text, path[-1])}, which hides its overflow"
                yield (kind_of(capture, path[-1]), "cut"), _finding(text, f"is cut off: it is {how}", box, axis, by)
                return
    # The screen's own edge cuts whatever the page cannot be scrolled to.
    reaches = can_scroll(capture, "x") and text.traits.fixed is None
    screen = Box(0, 0, 1e6 if reaches else capture.viewport.width, 1e6)
    if reaches and capture.scroll_size[0] > capture.viewport.width and is_right_to_left(capture):
        return
    unclipped = [word for word in text.words if word.body.share_inside(text.clip) > 0.9]
    if lost := _lost(text, unclipped, screen, 0, tolerance):
        path = list(lineage(capture, text.element))
        if not _is_moving(path) and not any(one.style["overflow-x"] in ("auto", "scroll") for one in path[:-2]):
            by = max(_beyond(word.body, screen, 0) for word in lost)
            how = f"runs {by:.0f} px past the edge of the screen, where it cannot be scrolled to"
            yield (kind_of(capture, text.element), "edge"), _finding(text, how, text.element.box, 0, by)


def _below_the_screen(capture: Capture, text: PaintedText, tolerance: float) -> Found:
    if not _is_locked(capture) or text.traits.scrolled or text.traits.fixed is not None:
        return
    screen = first_screen(capture)
    by = max((word.body.bottom for word in text.seen), default=0) - screen.height
    if by <= tolerance:
        return
    path = [one for one in lineage(capture, text.element) if one.tag not in ("html", "body")]
    # A script may bring in the next screenful, or a panel that waits below the edge.
    is_waiting = any(
        one.box.y >= screen.height - 1 and (is_out_of_flow(one) or abs(one.box.height - screen.height) <= 1)
        for one in path
    )
    is_driven = any(one.style["transform"] != "none" for one in path) or _is_moving(path)
    if not is_waiting and not is_driven:
        yield (
            "locked",
            _finding(text, f"is {by:.0f} px below the screen, and the page cannot be scrolled", screen, 1, by),
        )


@once_per_capture
def _is_locked(capture: Capture) -> bool:
    """Whether the page hides its overflow downwards, and not merely while a dialog or a menu is open."""
    return not can_scroll(capture, "y") and not any(
        fills_the_screen(capture, one) or (one.shown and traits(capture)[one.index].popup == one.index)
        for one in capture.elements
    )


def _path_to_clipper(
    capture: Capture, text: PaintedText, lost: Sequence[Glyphs], axis: int, tolerance: float
) -> list[Element]:
    """From the text's element up to the one that cuts it. Empty if a scroller comes first."""
    path = []
    for one in lineage(capture, text.element):
        path.append(one)
        overflow = one.style[_AXES[axis]]
        if overflow == "visible" or one.style["display"] in ("inline", "contents"):
            continue
        if _lost(text, lost, one.box, axis, tolerance):
            return path if overflow in ("hidden", "clip") or one.tag in ("input", "button") else []
    return []


def _is_deliberate(capture: Capture, text: PaintedText, path: Sequence[Element], axis: int) -> bool:
    clipper = path[-1]
    style, box = clipper.style, clipper.box
    if min(box.width, box.height) <= 4 or style["mask-image"] != "none" or _is_moving(path):
        return True
    if any(one.style["-webkit-line-clamp"] != "none" for one in path):
        return True
    if not text.seen and any(is_out_of_flow(one) for one in path[:-1]):
        return True
    if axis == 0 and len(path) > 2 and has_arrows(capture, box):
        return True
    if axis == 0:
        # Only the block that lays out the line can draw its ellipsis.
        own_line = all(one.style["display"].startswith(("inline", "contents")) for one in path[:-1])
        return style["text-overflow"] != "clip" and own_line and not re.search("flex|grid", style["display"])
    line = pixels(text.element.style["line-height"]) or text.words[0].box.height
    sliced = any(0.15 < word.body.share_inside(box._replace(x=-1e6, width=2e6)) < 0.85 for word in text.words)
    return (abs(box.height - line) <= 1 and not sliced) or is_teaser(capture, box) or _fades_out(capture, text)


def _fades_out(capture: Capture, text: PaintedText) -> bool:
    """Whether the last line that shows is much paler than the rest, as under the gradient of an excerpt."""
    lines: dict[int, int] = {}
    for word in text.words:
        shown = word.body.intersection(text.clip)
        patch = ink(capture)[shown.slices(capture.scene.scale)]
        if word.cover is None and patch.size and shown.height > 0.3 * text.size and len(word.text) > 1:
            line = round(word.box.y)
            lines[line] = max(lines.get(line, 0), int(patch.max()))
    return bool(lines) and lines[max(lines)] < _FADED * max(lines.values())


def _is_moving(path: Sequence[Element]) -> bool:
    """Whether the text is part of a carousel or a ticker, which brings the rest into view by itself."""
    return any(
        one.tag == "marquee"
        or _MOVING.search(names_of(one))
        or (one.style["animation-name"] != "none" and one.box.width > path[-1].box.width + 1 and one is not path[-1])
        or (_is_shifted(one) and one is not path[-1] and one is not path[0] and not is_out_of_flow(one))
        for one in path
        if one.tag not in ("html", "body")
    )


def _is_shifted(element: Element) -> bool:
    style = element.style
    return style["translate"].startswith(("-", "calc")) or bool(
        re.match(r"matrix\(1, 0, 0, 1, -[\d.]+, 0\)", style["transform"])
    )


def _spilled(capture: Capture, text: PaintedText, tolerance: float) -> Found:
    """Text that crosses the edge of its nearest drawn box."""
    inside = takewhile(lambda one: one.tag not in ("html", "body"), lineage(capture, text.element))
    for one in inside:
        if one.style["display"] not in ("inline", "contents", "table-row", "table-row-group") and _is_drawn(one):
            break
        if is_out_of_flow(one) or one.style["transform"] != "none" or one.style["float"] != "none":
            return
    else:
        return
    if not any(word.body.intersection(one.box).area for word in text.words):
        return
    for axis in (0, 1):
        whole = [word for word in text.seen if word.body.share_inside(text.clip) > 0.9]
        lost = _lost(text, whole, one.box, axis, 2 * tolerance)
        if lost and _edge_shows(capture, one, lost[0].body, axis):
            by = max(_beyond(word.body, one.box, axis) for word in lost)
            how = f"spills {by:.0f} px out of {_name(text, one)}"
            yield (kind_of(capture, one), "spill"), _finding(text, how, one.box, axis, by)
            return


def _is_drawn(element: Element) -> bool:
    style = element.style
    if "text" in style["background-clip"]:
        return False
    if color(style["background-color"]).alpha > 0.02 or "gradient(" in style["background-image"]:
        return True
    if any(color(shade).alpha > 0.02 for shade in re.findall(r"rgba?\([^()]*\)", style["box-shadow"])):
        return True
    edges = border(style) if style["border-style"] != "none" else None
    return edges is not None and all(edges.widths)


def _edge_shows(capture: Capture, element: Element, word: Box, axis: int) -> bool:
    """Whether the edge that a word crosses is visible. A white box on a white page has none."""
    box, scene = element.box, capture.scene
    if axis == 0:
        strip = Box((box.right if word.right > box.right else box.x) - 3, box.center[1], 6, 1)
    else:
        strip = Box(box.center[0], (box.bottom if word.bottom > box.bottom else box.y) - 3, 1, 6)
    patch = behind_text(capture)[strip.slices(scene.scale)]
    return patch.size > 0 and bool(np.ptp(patch.reshape(-1, 3), axis=0).max() > 8)


def _name(text: PaintedText, holder: Element) -> str:
    return "its box" if holder is text.element else holder.selector


def _finding(text: PaintedText, how: str, room: Box, axis: int, by: float) -> Finding:
    size = (room.width, room.height)[axis]
    return Finding(
        f"{quoted(text.text)} {how}",
        selector=text.element.selector,
        box=Box.around(word.box for word in text.seen or text.words),
        expected=f"{size:.0f} px",
        actual=f"{size + by:.0f} px",
    )
