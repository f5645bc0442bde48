"""The one page that a recording shows: its screens joined, or with the words that fade in put in."""

from collections.abc import Sequence

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Picture, Scene
from trueup.designs.recording.footage import Footage, Still

_SEAM = (0.45, 0.7)
"""Between these shares of a screen's height, what has scrolled in has settled. A seam is its emptiest row there."""
_BELOW_HEADER = 0.2
"""A sticky header covers less of a screen."""
_SEAM_ROOM = 0.06
"""Of a screen's height: how much around a row is to be empty."""
_BLANK = 6
"""Levels: an empty patch of a video spreads less."""
_SAME_SHAPE = 0.8
"""The correlation of a word with a paler copy of itself is higher."""
_FAINT = 40
"""Levels: text that differs less from its background cannot be read."""


def descent(footage: Footage) -> list[Still]:
    """The first still, and for each new depth of the way down the last still there."""
    found = [footage.stills[0]]
    for before, still in zip(footage.stills, footage.stills[1:], strict=False):
        if still.offset > found[-1].offset:
            found.append(still)
        elif still.offset == before.offset and before is found[-1] and still.offset:
            found[-1] = still
    return found


def joined(footage: Footage) -> Picture:
    """Strips from the middle of the screens, since sticky bars and things on their way in are at the edges."""
    stills, height = descent(footage), footage.height
    chosen, seams = [stills[0]], [0]
    while chosen[-1] is not stills[-1]:
        later = stills[stills.index(chosen[-1]) + 1 :]
        seam = max(chosen[-1].offset + _emptiest_row(chosen[-1], height), seams[-1])
        fitting = [still for still in later if still.offset + _BELOW_HEADER * height <= seam]
        chosen.append(fitting[-1] if fitting else later[0])
        reach = min(chosen[-1].offset + round(_BELOW_HEADER * height), chosen[-2].offset + height)
        seams.append(max(seam, reach))
    ends = [*seams[1:], chosen[-1].offset + height]
    strips = zip(chosen, footage.pictures(chosen), seams, ends, strict=True)
    return np.vstack([picture[start - still.offset : end - still.offset] for still, picture, start, end in strips])


def _emptiest_row(still: Still, height: int) -> int:
    grey = still.thumbnail.mean(axis=2)
    busy = np.abs(np.diff(grey, axis=1)).sum(axis=1)
    busy = np.convolve(busy, np.hanning(max(3, round(2 * _SEAM_ROOM * len(grey)))), "same")
    first, last = (round(share * len(grey)) for share in _SEAM)
    return round((first + int(busy[first : last + 1].argmin())) * height / len(grey))


def with_late_words(first: Picture, later: Sequence[Scene]) -> Picture:
    """The first screen of a pinned page, with the words that later screens show and it lacks or has only faintly."""
    page = first.copy()
    for scene in later:
        for text in (node.text for node in scene.nodes(Kind.TEXT) if node.text):
            for word in (word for line in text.lines for word in line.words):
                _put_in(page, scene, word.box.grown(3), np.array(text.runs[word.run].style.color.rgb, float))
    return page


def _put_in(page: Picture, scene: Scene, box: Box, ink: np.ndarray) -> None:
    here, there = (picture[box.slices(scene.scale)].astype(np.float32) for picture in (page, scene.picture))
    paper, old_paper = (np.median(np.concatenate([one[0], one[-1]]), axis=0) for one in (here, there))
    if min(np.abs(ink - paper).max(), np.abs(ink - old_paper).max()) < _FAINT:
        return
    cover = ((there - old_paper) @ (ink - old_paper) / np.square(ink - old_paper).sum()).clip(0, 1)
    drawn = paper + cover[..., None] * (ink - paper)
    spread, whole = (float(one.mean(axis=2).std()) for one in (here, drawn))
    likeness = cv2.matchTemplate(here.mean(axis=2), drawn.mean(axis=2).astype(np.float32), cv2.TM_CCOEFF_NORMED)
    if spread < _BLANK or (likeness[0, 0] > _SAME_SHAPE and spread < _SAME_SHAPE * whole):
        page[box.slices(scene.scale)] = drawn.round().clip(0, 255)
