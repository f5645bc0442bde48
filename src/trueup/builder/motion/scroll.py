"""Scroll-driven animations: each element is followed through the recording, and its path becomes keyframes."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from trueup.builder.emit.stylesheet import rule
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.builder.markup import Style, Tag, px
from trueup.builder.motion.rules import MotionRules
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.designs.recording.tracker import Sighting, Tracker

Curve = list[tuple[float, tuple[float, ...]]]
"""Values by scroll position."""

_PAGE_WIDE = 0.95
_SMALLEST = 12
"""CSS px: compression leaves too little of a smaller thing to follow."""
_WORDS_APART = 0.4
"""Words whose opacities differ by more in one frame fade one by one."""
_OTHER_HUE = 28
"""Levels by which text may miss its faded colour in a video."""
_SNAP = 0.06
"""An opacity this near to 0 or 1 is that."""


@dataclass(frozen=True)
class _Property:
    least: float
    """A smaller change is the error of measuring it."""
    tolerance: float
    """How far keyframes may leave the measured path."""
    written: Callable[[Sequence[float]], str]
    kind: str


def _hex(value: Sequence[float]) -> str:
    return Color.from_rgb(value).hex


_PROPERTIES = {
    "opacity": _Property(0.3, 0.06, lambda value: f"{round(value[0], 2):g}", "fade"),
    "translate": _Property(6, 2.5, lambda value: " ".join(px(round(one)) for one in value), "move"),
    "scale": _Property(0.05, 0.015, lambda value: f"{round(value[0], 2):g}", "move"),
    "rotate": _Property(3, 1, lambda value: f"{round(value[0])}deg", "move"),
    "color": _Property(40, 14, _hex, "tint"),
    "background-color": _Property(10, 4, _hex, "tint"),
}


@dataclass
class ScrollMotion:
    tracker: Tracker
    pinned: float
    _seen: dict[tuple[Box, Box | None], list[Sighting]] = field(default_factory=dict)
    _still: dict[Box, bool] = field(default_factory=dict)

    def add(self, body: Tag, rules: MotionRules) -> None:
        page = rules.mark(body.attributes, "page")
        rules.scrolled.append(rule(page, {"overflow-x": "clip"} | ({"min-height": "100vh"} if self.pinned else {})))
        if self.pinned:
            rules.scrolled.append(rule(f"html:has({page})", {"height": f"calc(100vh + {px(self.pinned)})"}))
            rules.scrolled.append(rule(f"html:has({page}) body", {"position": "sticky", "top": "0"}))
        header = next(iter(body.elements), None)
        if header and header.block and self.tracker.is_stuck(header.block.box):
            self.tracker.covered = header.block.box.bottom + header.block.box.y
            paper = {} if "background-color" in header.style else {"background-color": "inherit"}
            sticky = {"position": "sticky", "top": "0", "z-index": "1"} | paper
            rules.always.append(rule(rules.mark(header.attributes, "header"), sticky))
        else:
            header = None
        self._visit(body, rules, header)

    def _visit(self, element: Tag, rules: MotionRules, stuck: Tag | None) -> None:
        block = element.block
        if element is stuck or element.tag == "dialog" or "hidden" in element.attributes:
            return
        if block and element.is_text and not block.is_surface and len(paragraphs := block.paragraphs()) == 1:
            self._text(element, paragraphs[0], rules)
        elif not (block and (block.is_surface or block.is_picture) and self._painted(element, block, rules)):
            for child in element.elements:
                self._visit(child, rules, stuck)

    def _painted(self, element: Tag, block: Block, rules: MotionRules) -> bool:
        """Whether all that it holds is settled too, since it is still or moves as one."""
        box, fill = block.box, block.node.fill if block.node else None
        is_band = box.width >= _PAGE_WIDE * self.tracker.page.shape[1]
        if not is_band and self._is_still(box):
            return True
        if not is_band and (curves := _changing(_curves(self._follow(box)))):
            self._animate(element, box, curves, rules)
            return True
        if isinstance(fill, Color):
            self._animate(element, box, _changing({"background-color": self.tracker.fills(box, fill)}), rules)
        return False

    def _text(self, element: Tag, paragraph: Paragraph, rules: MotionRules) -> None:
        words = _word_boxes(paragraph)
        box = Box.around(words)
        if self._is_still(box):
            return
        whole = _curves(self._follow(box, is_text=True))
        if len(words) > 1 and len(words) == len(element.text.split()):
            each = [self._follow(box, part=word, is_text=True) for word in words]
            opacities = defaultdict(list)
            for sighting in (one for sightings in each for one in sightings):
                opacities[sighting.scroll].append(sighting.opacity)
            one_by_one = sum(np.ptp(found) > _WORDS_APART for found in opacities.values()) > 2
            if one_by_one and len(spans := list(_split_words(element))) == len(words):
                for span, word, sightings in zip(spans, words, each, strict=True):
                    own = {name: curve for name, curve in _curves(sightings).items() if name in ("opacity", "color")}
                    self._animate(span, word, _changing(own), rules)
                whole = {}
        self._animate(element, box, _changing(whole), rules)

    def _is_still(self, box: Box) -> bool:
        if box not in self._still:
            self._still[box] = max(box.width, box.height) < _SMALLEST or self.tracker.is_still(box)
        return self._still[box]

    def _follow(self, box: Box, *, part: Box | None = None, is_text: bool = False) -> list[Sighting]:
        if (box, part) not in self._seen:
            self._seen[box, part] = self.tracker.follow(box, part=part, is_text=is_text)
        return self._seen[box, part]

    def _animate(self, element: Tag, box: Box, curves: dict[str, Curve], rules: MotionRules) -> None:
        """Below the first screen an element follows its own way into view, which holds at every width."""
        if not curves:
            return
        start, end = min(curve[0][0] for curve in curves.values()), max(curve[-1][0] for curve in curves.values())
        stops: dict[float, Style] = defaultdict(dict)
        for name, curve in curves.items():
            for scroll, value in ((start, curve[0][1]), *curve, (end, curve[-1][1])):
                stops[round((scroll - start) / (end - start), 2)][name] = _PROPERTIES[name].written(value)
        name = rules.keyframes("-".join(dict.fromkeys(_PROPERTIES[name].kind for name in curves)), stops)
        below = box.y - len(self.tracker.frames[0].picture)
        if below < 0:
            timeline, limits = "scroll(root)", f"{px(round(start))} {px(round(end))}"
        else:
            timeline, limits = "view()", " ".join(f"cover {px(round(one - below))}" for one in (start, end))
        style = {
            "animation-name": name,
            "animation-timing-function": "linear",
            "animation-fill-mode": "both",
            "animation-timeline": timeline,
            "animation-range": limits,
        }
        rules.scrolled.append(rule(rules.mark(element.attributes, element.text or element.role), style))


def _curves(sightings: list[Sighting]) -> dict[str, Curve]:
    """Text that no fade explains changes its colour."""
    curves: dict[str, Curve] = {
        "translate": [(one.scroll, (one.pose.x, one.pose.y)) for one in sightings],
        "scale": [(one.scroll, (one.pose.scale,)) for one in sightings],
        "rotate": [(one.scroll, (one.pose.degrees,)) for one in sightings],
    }
    if sum(bool(one.ink) and (one.hue_error > _OTHER_HUE or abs(one.opacity - 0.5) > 0.8) for one in sightings) > 1:
        return curves | {"color": [(one.scroll, one.ink) for one in sightings]}
    snapped = (0 if one.opacity < _SNAP else 1 if one.opacity > 1 - _SNAP else one.opacity for one in sightings)
    return curves | {"opacity": [(one.scroll, (value,)) for one, value in zip(sightings, snapped, strict=True)]}


def _changing(curves: dict[str, Curve]) -> dict[str, Curve]:
    """The curves that change by more than an error, each with as few points as keep its shape."""
    found = {}
    for name, curve in curves.items():
        if len(curve) < 3:
            continue
        values, own = np.array([value for _, value in curve]), _PROPERTIES[name]
        # The median of each three drops a frame that was misread.
        values[1:-1] = np.median([values[:-2], values[1:-1], values[2:]], axis=0)
        if np.ptp(values, axis=0).max() > own.least:
            kept = _corners(np.array([scroll for scroll, _ in curve]), values, own.tolerance)
            while np.abs(values[kept[0]] - values[kept[1]]).max() <= own.tolerance and kept[2:]:
                del kept[0]
            while np.abs(values[kept[-1]] - values[kept[-2]]).max() <= own.tolerance and kept[2:]:
                del kept[-1]
            values[kept[0]], values[kept[-1]] = values[0], values[-1]
            found[name] = [(curve[at][0], tuple(values[at].tolist())) for at in kept]
    return found


def _corners(scrolls: np.ndarray, values: np.ndarray, tolerance: float) -> list[int]:
    """Ramer-Douglas-Peucker, with the error measured along the values alone."""
    kept = [0, len(scrolls) - 1]
    while True:
        drawn = np.column_stack([np.interp(scrolls, scrolls[kept], column[kept]) for column in values.T])
        errors = np.abs(drawn - values).max(axis=1)
        if errors.max() <= tolerance:
            return kept
        kept = sorted([*kept, int(errors.argmax())])


def _word_boxes(paragraph: Paragraph) -> list[Box]:
    boxes: list[Box] = []
    for row in paragraph.rows:
        for at, token in enumerate(row.tokens):
            size = token.style.size
            box = Box.from_edges(token.left, row.baseline - 0.74 * size, token.right, row.baseline + 0.1 * size)
            boxes.append(box if token.spaced or not at else Box.around([boxes.pop(), box]))
    return boxes


def _split_words(element: Tag) -> Iterator[Tag]:
    """Put each word into a span of its own."""
    children: list[Tag | str] = []
    for child in element.children:
        if isinstance(child, Tag):
            children.append(child)
            yield from _split_words(child)
            continue
        for piece in re.split(r"(\S+)", child):
            children.append(span := Tag("span", children=[piece]) if piece.strip() else piece)
            if isinstance(span, Tag):
                yield span
    element.children = children
