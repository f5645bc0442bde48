"""Infer a design's scale by comparing its words with the page's.

A picture 1920 px wide may show a screen of 1920, 1536 or 1280 CSS px, and an artboard of 750 px a phone of 375. The
size of the words that the design and the page share suggests other scales to capture, and their positions decide
between them. The score is not used, so a wrong page cannot pick the scale that flatters it.
"""

import math
from collections import defaultdict
from collections.abc import Awaitable, Callable
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, median
from typing import NamedTuple

from trueup.api.page_capture import CapturedPage
from trueup.core.geometry import Box, Viewport
from trueup.core.scene import Kind, Origin, Scene
from trueup.designs.viewport import SCREENS, viewport_for

_PICTURE_RATIOS = (1, 1.25, 1.5, 1.75, 2, 2.25, 2.5, 2.625, 2.75, 3, 3.5, 4)
"""The display settings of Windows, and the ratios of phones."""
_ARTBOARD_FACTORS = (2, 3)
_USUAL_WIDTHS = (*SCREENS, 384, 428, 440, 1093, 1470, 1680, 1707, 1710, 2048)
"""Screens in CSS px. 1093 is 1366 at 125%, and 1707 and 2048 are 2560 at 150% and 125%."""
_NARROWEST = 300

_SHORTEST_WORD = 3
_FEWEST_WORDS = 3
_LEAST_SHARED = 0.3
"""Of the design's words. A page that shares fewer is another page, and says nothing about the scale."""
_SAME_SIZE = math.log(1.1)
"""Another typeface makes words up to a tenth wider or narrower."""
_NEAR_SIZE = math.log(1.25)
"""How far a scale may be from what the words suggest: at another width, media queries change the size of text."""
_UNUSUAL = math.log(1.08)
"""A scale that gives no usual screen is ranked as if it were this much further from what the words suggest."""
_MOST_TRIED = 2

_ACROSS, _STEP, _STEP_SHARE = 12, 3, 0.1
"""A block is in place within 12 CSS px across, and at the same distance from the one above within 3 px or a tenth."""
_SMALL_CHANGE = 1.4
_GAIN, _GAIN_FOR_SMALL_CHANGE = 0.1, 0.35
"""How much better the layout must agree. Text that is a fifth too small is a common mistake; half too small is not."""


class _SharedWord(NamedTuple):
    design: Box
    """In the design's CSS px, at the scale that it was read at."""
    page: Box
    starts_block: bool


async def better_scale(
    design: Scene, look: CapturedPage, capture_at: Callable[[Viewport], Awaitable[CapturedPage | None]]
) -> tuple[float, CapturedPage] | None:
    """Find a scale (picture pixels to a CSS pixel) at which the page clearly fits the design better.

    Returns the scale and the page captured at it, or None. `look` is the page at the design's present scale. If its
    words already have the design's size, nothing more is captured.
    """
    shared = _shared_words(design, look.capture.scene)
    if not shared or abs(math.log(size := _size(shared))) < _SAME_SIZE:
        return None
    to_beat = _agreement(shared, 1)
    for scale in _likely_scales(design, design.scale * size):
        factor = scale / design.scale
        other = await capture_at(viewport_for(replace(design, scale=scale)))
        words = _shared_words(design, other.capture.scene) if other else []
        if other is None or not words or abs(math.log(_size(words) / factor)) > _SAME_SIZE:
            continue
        is_doubtful = max(factor, 1 / factor) < _SMALL_CHANGE and (
            _is_usual(design.width) or not _is_usual(design.width / factor)
        )
        if _agreement(words, factor) >= to_beat + (_GAIN_FOR_SMALL_CHANGE if is_doubtful else _GAIN):
            return scale, other
    return None


def _likely_scales(design: Scene, suggested: float) -> list[float]:
    pixels = design.picture.shape[1]

    def distance(scale: float) -> float:
        return abs(math.log(scale / suggested))

    def is_possible(scale: float) -> bool:
        may_be_unusual = design.origin is Origin.PICTURE and (scale in (1, 2, 3) or not _is_usual(design.width))
        return _is_usual(pixels / scale) or (may_be_unusual and _NARROWEST <= pixels / scale <= max(_USUAL_WIDTHS))

    scales = _PICTURE_RATIOS if design.origin is Origin.PICTURE else [design.scale * by for by in _ARTBOARD_FACTORS]
    near = [one for one in scales if one != design.scale and distance(one) < _NEAR_SIZE and is_possible(one)]
    return sorted(near, key=lambda one: distance(one) + (0 if _is_usual(pixels / one) else _UNUSUAL))[:_MOST_TRIED]


def _is_usual(width: float) -> bool:
    return any(abs(width - usual) < 1 for usual in _USUAL_WIDTHS)


def _shared_words(design: Scene, page: Scene) -> list[_SharedWord]:
    """The words that occur exactly once in both scenes, from the top of the design down. Empty if there are too few."""
    ours, theirs = _words(design), _words(page)
    if len(ours.keys() & theirs.keys()) < _LEAST_SHARED * len(ours):
        return []
    shared = [
        _SharedWord(places[0][0], *theirs[text][0])
        for text, places in ours.items()
        if len(places) == len(theirs.get(text, ())) == 1
    ]
    return sorted(shared, key=lambda word: word.design.y) if len(shared) >= _FEWEST_WORDS else []


def _words(scene: Scene) -> dict[str, list[tuple[Box, bool]]]:
    """Each word's boxes, and for each whether it is the first of its block."""
    places = defaultdict(list)
    for node in scene.nodes(Kind.TEXT):
        words = (word for line in (node.text.lines if node.text else ()) for word in line.words)
        for at, word in enumerate(word for word in words if len(word.text) >= _SHORTEST_WORD and word.box.width > 0):
            places[word.text.casefold()].append((word.box, at == 0))
    return places


def _size(words: list[_SharedWord]) -> float:
    """The median ratio of a word's width in the design to its width in the page."""
    return median(word.design.width / word.page.width for word in words)


def _agreement(words: list[_SharedWord], factor: float) -> float:
    """The share of text blocks that lie where the design has them, after the design is shrunk by `factor`."""
    starts = [word for word in words if word.starts_block]
    starts = starts if len(starts) >= _FEWEST_WORDS else words
    across = fmean(abs(word.design.x / factor - word.page.x) <= _ACROSS for word in starts)
    steps = [
        ((below.design.center[1] - above.design.center[1]) / factor, below.page.center[1] - above.page.center[1])
        for above, below in pairwise(starts)
        if below.design.y >= above.design.bottom
    ]
    kept = [abs(ours - theirs) <= max(_STEP, _STEP_SHARE * ours) for ours, theirs in steps]
    return (across + fmean(kept)) / 2 if kept else across
