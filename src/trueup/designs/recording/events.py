"""What happens on a page that is not being scrolled: drawers open, carousels turn and things are hovered."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median
from typing import Literal

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.designs.recording.footage import THUMBNAIL_WIDTH, Footage, Still, box_of, differing
from trueup.designs.recording.timing import Timing, fit_timing

_EDGE = 4
"""Levels: the step at a drawer's edge is higher in most rows, even for a white one with a soft shadow."""
_NARROWEST_DRAWER = 0.08
"""Of the screen's width, both for the drawer and for what it leaves uncovered."""
_SMALLEST_EVENT = 0.004
"""Of the screen. A smaller change is a pointer, or the hover of a button, which every built button has."""
_SMALLEST_CAROUSEL = 0.03
_SAME_PLACE = 0.6
_SAME_SLIDE = 0.01
"""Two frames show one slide if a smaller share of its pixels differs."""
_SLIDES_CLEARLY = 0.5
"""A turn slides if that leaves less than this share of the error that a fade leaves."""
_PROFILE_ROWS = 12

Effect = Literal["left", "right", "fade"]
"""The side to which a slide leaves."""


@dataclass(frozen=True)
class Drawer:
    box: Box
    """In the video's pixels, as are all boxes here."""
    side: Literal["left", "right"]
    timing: Timing
    dim: float
    """How much it darkens the page behind it, from 0 to 1."""
    shown: Still


@dataclass(frozen=True)
class Carousel:
    box: Box
    effect: Effect
    timing: Timing
    interval: float | None
    """In seconds. None if only one turn was recorded."""
    slides: tuple[Still, ...]
    """Those after the first."""


@dataclass
class Events:
    drawers: list[Drawer] = field(default_factory=list)
    carousels: list[Carousel] = field(default_factory=list)
    hovers: list[tuple[Box, Still]] = field(default_factory=list)
    unknown: list[float] = field(default_factory=list)
    """The times of changes that are none of these."""


@dataclass(frozen=True)
class _Turn:
    box: Box
    effect: Effect
    timing: Timing
    after: Still


def find_events(footage: Footage) -> Events:
    events, turns, first = Events(), list[_Turn](), footage.stills[0].thumbnail
    zoom, screen = footage.width / THUMBNAIL_WIDTH, first.shape[0] * first.shape[1]
    for stills in (one for one in footage.transitions() if not any(map(footage.is_scrolled, one))):
        box = box_of(np.any([differing(stills[0].thumbnail, still.thumbnail) for still in stills], axis=0))
        if box.area < _SMALLEST_EVENT * screen or _edge(stills[0].thumbnail, first) is not None:
            continue
        if drawer := _drawer(stills, first, footage):
            if not any(drawer.box.iou(known.box) > _SAME_PLACE for known in events.drawers):
                events.drawers.append(drawer)
        else:
            turns.append(_turn(stills, box))
    rest, elsewhere = list(turns), np.ones(first.shape[:2], bool)
    for turn in turns:
        same = [one for one in rest if one.box.iou(turn.box) > _SAME_PLACE]
        if same and turn.box.area > _SMALLEST_CAROUSEL * screen and (carousel := _carousel(same, first, zoom)):
            events.carousels.append(carousel)
            rest = [one for one in rest if one not in same]
            elsewhere[carousel.box.slices(1 / zoom)] = False
    changed = [box_of(differing(first, turn.after.thumbnail) & elsewhere) for turn in rest]
    for at, (turn, box) in enumerate(zip(rest, changed, strict=True)):
        is_undone = any(not later.intersection(box).area for later in changed[at + 1 :])
        if box.area < _SMALLEST_EVENT * screen or any(
            box.scaled(zoom).iou(one) > _SAME_PLACE for one, _ in events.hovers
        ):
            continue
        if is_undone and box.area < screen / 3:
            events.hovers.append((box.scaled(zoom), turn.after))
        else:
            events.unknown.append(max(0, turn.timing.start))
    return events


def _steps(picture: Picture) -> NDArray[np.float64]:
    """The step in grey across each pixel."""
    grey = picture.mean(axis=2)
    return np.pad(np.abs(grey[:, 2:] - grey[:, :-2]), ((0, 0), (1, 1)))


def _edge(picture: Picture, first: Picture) -> int | None:
    """The column of an edge from the top of the screen to its bottom, which the first frame does not have."""
    new = np.percentile(_steps(picture) - _steps(first), 30, axis=0)
    return int(new.argmax()) if new.max() > _EDGE else None


def _drawer(stills: Sequence[Still], first: Picture, footage: Footage) -> Drawer | None:
    before, after = stills[0].thumbnail, stills[-1].thumbnail
    edge = _edge(after, first)
    if edge is None or min(edge, THUMBNAIL_WIDTH - edge) < _NARROWEST_DRAWER * THUMBNAIL_WIDTH:
        return None
    edges = [_edge(still.thumbnail, first) for still in stills[1:-1]]
    seen = [one for one in edges if one is not None and abs(one - edge) > 1]
    on_right = seen[0] > edge if seen else edge > THUMBNAIL_WIDTH / 2
    home = THUMBNAIL_WIDTH if on_right else 0
    progress = [0, *(0 if one is None else (one - home) / (edge - home) for one in edges), 1]
    beside = np.s_[:, : edge // 2] if on_right else np.s_[:, (edge + THUMBNAIL_WIDTH) // 2 :]
    dim = 1 - float(after[beside].mean() + 1) / float(before[beside].mean() + 1)
    zoom = footage.width / THUMBNAIL_WIDTH
    near = Box((edge - 2) * zoom, 0, 5 * zoom, footage.height).rounded(0)
    strip = footage.pictures([stills[-1]])[0][near.slices()].mean(axis=2)
    x = near.x + 1 + int(np.median(np.abs(np.diff(strip, axis=1)), axis=0).argmax())
    box = Box.from_edges(x if on_right else 0, 0, footage.width if on_right else x, footage.height)
    return Drawer(box, "right" if on_right else "left", _timing(stills, progress), max(0, dim), stills[-1])


def _timing(stills: Sequence[Still], progress: Sequence[float]) -> Timing:
    return fit_timing([stills[0].last, *(still.start for still in stills[1:])], progress)


def _turn(stills: Sequence[Still], box: Box) -> _Turn:
    """Each frame between is explained as the two ends side by side, or as a mix of them."""
    size = int(box.width), _PROFILE_ROWS
    before, *between, after = (
        cv2.resize(still.thumbnail[box.slices()], size, interpolation=cv2.INTER_AREA).astype(np.float32)
        for still in stills
    )
    width, shares = size[0], np.linspace(0, 1, size[0] + 1)
    leftward, rightward = np.hstack([before, after]), np.hstack([after, before])
    paper = np.median(stills[0].thumbnail[min(int(box.bottom) + 1, len(stills[0].thumbnail) - 1)], axis=0)
    models: list[tuple[Effect, list[NDArray[np.float32]]]] = [
        ("fade", [before + at * (after - before) for at in shares]),
        # Where both slides fade, the page shows through the lower one.
        ("fade", [at * after + (1 - at) * (before + at * (paper - before)) for at in shares]),
        ("fade", [(1 - at) * before + at * (paper + at * (after - paper)) for at in shares]),
        ("left", [leftward[:, at : at + width] for at in range(width + 1)]),
        ("right", [rightward[:, width - at : 2 * width - at] for at in range(width + 1)]),
    ]
    stacked = ((name, np.array(model, np.float32)) for name, model in models)
    fits = [(name, [np.abs(model - one).mean(axis=(1, 2, 3)) for one in between]) for name, model in stacked]
    effect, errors = min(fits, key=lambda fit: sum(map(min, fit[1])) * (_SLIDES_CLEARLY if fit[0] == "fade" else 1))
    return _Turn(box, effect, _timing(stills, [0, *(shares[one.argmin()] for one in errors), 1]), stills[-1])


def _carousel(turns: list[_Turn], first: Picture, zoom: float) -> Carousel | None:
    """A fade there and back is a hover, so a carousel that fades must show a third slide or a third turn."""
    box, slides = Box.around(turn.box for turn in turns), list[Still]()
    for turn in turns:
        known = (first, *(slide.thumbnail for slide in slides))
        if all(differing(one, turn.after.thumbnail)[box.slices()].mean() > _SAME_SLIDE for one in known):
            slides.append(turn.after)
    gaps = [after.timing.start - before.timing.start for before, after in pairwise(turns)]
    is_steady = len(gaps) >= 2 and max(gaps) < 1.1 * min(gaps)
    if not slides or (turns[0].effect == "fade" and len(slides) < 2 and not is_steady):
        return None
    timing = sorted((turn.timing for turn in turns), key=lambda one: one.milliseconds)[(len(turns) - 1) // 2]
    return Carousel(box.scaled(zoom), turns[0].effect, timing, median(gaps) if gaps else None, tuple(slides))
