"""Reading a recording for `build`: the one page that it shows, and all that is needed to find what moves on it."""

from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from pathlib import Path

import cv2
import numpy as np

from trueup.core.errors import InputError
from trueup.core.geometry import Box
from trueup.core.scene import Picture, Scene
from trueup.designs.recording.events import Events, find_events
from trueup.designs.recording.footage import Footage, Still, differing
from trueup.designs.recording.long_page import descent, joined, with_late_words
from trueup.designs.recording.tracker import ScrollFrame, Tracker
from trueup.vision.screenshot import see

_LONGEST_TRANSITION = 1.6
"""In seconds. A page that changes for longer without moving is pinned, and follows the scroll."""
_USUAL_SPEED = 400
"""CSS px a second, for a pinned page whose scroll is not given."""
_MOST_FRAMES = 50
_ANOTHER_PAGE = 0.25
"""A design is not the page of a recording if more of its first screen differs."""


@dataclass
class Recording:
    name: str
    page: Scene
    scale: float
    """The video's pixels to one CSS pixel."""
    tracker: Tracker | None = None
    pinned: float = 0
    """How far the page scrolls while it stays on the screen."""
    events: Events = field(default_factory=Events)
    views: dict[Still, Scene] = field(default_factory=dict)
    """The frames of the events."""
    warnings: list[str] = field(default_factory=list)


def read_recording(footage: Footage, designs: list[Scene], scale: float | None, scroll: float | None) -> Recording:
    """If one of `designs` is the recorded page, it is kept, since it is sharper than a video."""
    name, first = Path(footage.name).stem, footage.pictures(footage.stills[:1])[0]
    design = _design_of(footage, designs)
    scale = footage.width / design.width if design else scale or see(first, name=name).scale
    scrolls = footage.is_scrolled(descent(footage)[-1])
    longest = max((stills[-1].start - stills[0].last for stills in footage.transitions()), default=0)
    is_pinned = not scrolls and len(footage.stills) > 1 and (scroll is not None or longest > _LONGEST_TRANSITION)
    warnings, picture, distance, path = [], first, 0.0, list[tuple[float, Still]]()
    if is_pinned:
        seconds = [0.0, *accumulate(b.start - a.last for a, b in pairwise(footage.stills))]
        distance = scroll or max(100, round(_USUAL_SPEED * seconds[-1], -2))
        path = [(distance * at / seconds[-1], still) for at, still in zip(seconds, footage.stills, strict=True)]
        if scroll is None:
            warnings.append(
                f"{footage.name} changes while the page stays put, so it does not show how far it was scrolled. "
                f"It is taken as {distance:g} px; --scroll PX says otherwise."
            )
        if design is None:
            later = footage.pictures([footage.stills[-1], footage.stills[len(footage.stills) // 2]])
            picture = with_late_words(first, [see(one, scale=scale) for one in later])
    elif scroll is not None:
        reason = "shows how far it scrolls" if scrolls else "shows no motion"
        warnings.append(f"--scroll was not used, since {footage.name} {reason}.")
    if scrolls:
        path = [(still.offset / scale, still) for still in descent(footage)]
        picture = first if design else joined(footage)
    page = design or see(picture, scale=scale, detailed=True, name=name)
    recording = Recording(footage.name, page, scale, pinned=distance, warnings=warnings)
    if path:
        count = _MOST_FRAMES * (1 if is_pinned else 2)
        path = [path[at] for at in np.unique(np.linspace(0, len(path) - 1, count).round().astype(int))]
        pictures = footage.pictures([still for _, still in path])
        frames = [
            ScrollFrame(at, 0 if is_pinned else at, _in_css_pixels(one, scale))
            for (at, _), one in zip(path, pictures, strict=True)
        ]
        recording.tracker = Tracker(_in_css_pixels(page.picture, page.scale), frames)
    if not is_pinned:
        _read_events(recording, footage)
    return recording


def _design_of(footage: Footage, designs: list[Scene]) -> Scene | None:
    """Raises InputError if there are designs and the recording opens on none of them."""
    opening = footage.stills[0].thumbnail

    def difference(design: Scene) -> float:
        height, width = design.picture.shape[:2]
        size = opening.shape[1], max(1, round(height * opening.shape[1] / width))
        small = np.asarray(cv2.resize(design.picture, size, interpolation=cv2.INTER_AREA), np.uint8)[: len(opening)]
        here, there = (np.asarray(cv2.blur(one, (3, 3)), np.uint8) for one in (small, opening[: len(small)]))
        paper = np.full_like(here, np.median(here, axis=(0, 1)))
        drawn = differing(here, paper) | differing(there, paper)
        return float(differing(here, there).sum() / max(1, drawn.sum()))

    best = min(designs, key=difference, default=None)
    if best and difference(best) > _ANOTHER_PAGE:
        raise InputError(
            f"{footage.name} does not open on the top of any of the designs. Record the same page at the same width, "
            "or give the recording alone."
        )
    return best


def _read_events(recording: Recording, footage: Footage) -> None:
    events = recording.events = find_events(footage)
    stills = [*(one.shown for one in events.drawers), *(slide for one in events.carousels for slide in one.slides)]
    for still, picture in zip(stills, footage.pictures(stills), strict=True):
        recording.views[still] = see(picture, scale=recording.scale, detailed=True)
    page = recording.page
    zoom = page.scale / recording.scale
    for (box, still), picture in zip(events.hovers, footage.pictures([one for _, one in events.hovers]), strict=True):
        # Only the hovered thing is taken from the video, so that all else stays exactly as on the page.
        hovered, shown = page.picture.copy(), cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
        area = box.grown(2).scaled(zoom).intersection(Box(0, 0, hovered.shape[1], min(len(hovered), len(shown))))
        hovered[area.slices()] = shown[area.slices()]
        recording.views[still] = see(hovered, scale=page.scale, detailed=True)
    if events.unknown:
        times = ", ".join(f"{time:.1f} s" for time in events.unknown)
        recording.warnings.append(
            f"What changes in {footage.name} at {times} is no drawer, carousel or hover, and is left out."
        )


def _in_css_pixels(picture: Picture, scale: float) -> Picture:
    return np.asarray(cv2.resize(picture, None, fx=1 / scale, fy=1 / scale, interpolation=cv2.INTER_AREA), np.uint8)
