"""The page's text as it is painted: where its glyphs are, how large, and whether they leave any ink."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.browser.css_values import color, pixels
from trueup.checks.painted.grid import Grid
from trueup.checks.painted.layers import layers
from trueup.checks.painted.memo import once_per_capture
from trueup.checks.painted.traits import Traits, lineage, traits
from trueup.core.capture import Capture, Element, TextFragment
from trueup.core.geometry import Box
from trueup.core.scene import Picture, Word

FAINTEST_INK = 3
SVG_TEXT = ("text", "tspan", "textPath")
# Common text faces: a word's box is about 1.17 em tall, with the baseline at 0.79 of that.
_BOX_EMS, _BASELINE, _CAP_HEIGHT, _X_HEIGHT = 1.17, 0.79, 0.7, 0.5
_LETTER = re.compile(r"[^\W_](?!\ufe0f)")
_SHORT_LETTERS = re.compile(r"[acegmnopqrsuvwxyz.,:;_-]+")


class Glyphs(NamedTuple):
    """One word as it is painted."""

    text: str
    box: Box
    body: Box
    """From the baseline to the top of its letters: the part that cannot be lost or shared."""
    on_show: bool
    """Mostly inside the page and every clip."""
    inked: bool
    cover: Element | None
    """The opaque element that lies over it."""

    @property
    def seen(self) -> bool:
        return self.inked and self.cover is None


@dataclass(frozen=True)
class PaintedText:
    """A text node that CSS asks to be painted."""

    element: Element
    traits: Traits
    clip: Box
    size: float
    """The font size on screen, after any scaling."""
    words: tuple[Glyphs, ...]
    spaced: bool

    @cached_property
    def seen(self) -> tuple[Glyphs, ...]:
        return tuple(word for word in self.words if word.seen)

    @property
    def text(self) -> str:
        return " ".join(word.text for word in self.words)

    @property
    def is_language(self) -> bool:
        """Whether the text has letters, and so is not just a separator, a bullet or an icon."""
        return any(_LETTER.search(word.text) for word in self.words)


def behind_text(capture: Capture) -> Picture:
    return capture.scene.picture if capture.scene.textless is None else capture.scene.textless


@once_per_capture
def ink(capture: Capture) -> NDArray[np.uint8]:
    """The difference, in each channel of each pixel, between the page with its text and without."""
    return np.asarray(cv2.absdiff(capture.scene.picture, behind_text(capture)))


@once_per_capture
def painted_texts(capture: Capture) -> list[PaintedText]:
    found = []
    for fragment in capture.texts:
        element, inherited = capture.elements[fragment.element], traits(capture)[fragment.element]
        if element.opacity > 0.02 and element.style["visibility"] == "visible" and _has_paint(capture, element):
            size = _size(element, fragment, inherited)
            room = fragment.clip.intersection(capture.scene.box)
            words = tuple(_glyphs(capture, element, word, size, room) for word in fragment.words)
            found.append(PaintedText(element, inherited, fragment.clip, size, words, fragment.spaced))
    return _showing_through(capture, found)


def _showing_through(capture: Capture, texts: list[PaintedText]) -> list[PaintedText]:
    """Unmark covered words that show through their cover, as ink there that no other word explains proves.

    A picture or a shape may cover less than its box.
    """
    if not any(word.inked and word.cover for text in texts for word in text.words):
        return texts
    uncovered: Grid[Box] = Grid(capture.scene.box, (96, 32))
    for word in (word for text in texts for word in text.seen):
        uncovered.add(word.box, word.box)

    def corrected(word: Glyphs) -> Glyphs:
        if not word.inked or word.cover is None:
            return word
        part = word.body.intersection(word.cover.visible_box).grown(-1)
        if any(box.intersection(part).area for box in uncovered.near(part)):
            return word
        under = ink(capture)[part.slices(capture.scene.scale)]
        return word._replace(cover=None) if under.size and under.max() > FAINTEST_INK else word

    return [replace(text, words=tuple(map(corrected, text.words))) for text in texts]


def paragraphs(capture: Capture) -> list[list[PaintedText]]:
    """The texts that share lines, block by block."""
    blocks: dict[int, list[PaintedText]] = {}
    for text in painted_texts(capture):
        blocks.setdefault(text.traits.block, []).append(text)
    return list(blocks.values())


def _glyphs(capture: Capture, element: Element, word: Word, size: float, room: Box) -> Glyphs:
    box = word.box
    height = size * (_X_HEIGHT if _SHORT_LETTERS.fullmatch(word.text) else _CAP_HEIGHT)
    body = Box(box.x, box.y + box.height * _BASELINE - height, box.width, height)
    shown = body.intersection(room)
    if shown.height < min(2, height / 2) or shown.width < min(2, box.width / 2) or room.height <= 2:
        return Glyphs(word.text, box, body, False, False, None)
    patch = ink(capture)[shown.slices(capture.scene.scale)]
    inked = patch.size > 0 and bool(patch.max() > FAINTEST_INK)
    cover = layers(capture).cover(element, shown)
    return Glyphs(word.text, box, body, shown.area > 0.5 * body.area, inked, cover)


def _size(element: Element, fragment: TextFragment, inherited: Traits) -> float:
    if element.tag in SVG_TEXT and not inherited.turned:  # A viewBox scales it too, by a factor that CSS does not give.
        measured = min(word.box.height for word in fragment.words) / _BOX_EMS
        if not 0.9 < measured / max(0.01, pixels(element.style["font-size"]) * inherited.scale) < 1.25:
            return measured
    return pixels(element.style["font-size"]) * inherited.scale


def _has_paint(capture: Capture, element: Element) -> bool:
    style = element.style
    if element.tag in SVG_TEXT:
        return style["fill"] != "none"
    if style["placeholder-color"]:
        return color(style["placeholder-color"]).alpha > 0.02
    if color(style["-webkit-text-fill-color"]).alpha > 0.02 or pixels(style["-webkit-text-stroke-width"]):
        return True
    return any("text" in one.style["background-clip"] for one in lineage(capture, element))
