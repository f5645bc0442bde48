"""Changes that only the pixels show: another picture, a ticked box, something that CSS draws."""

from collections.abc import Iterator, Sequence
from functools import partial

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.core.scene import Picture
from trueup.project.layout_changes import ItemPair, change
from trueup.project.snapshot import Snapshot, SnapshotItem

_BLUR = 0.8
"""CSS px. It evens out the ways in which an edge can be smoothed."""
_LEVELS = 16
"""Of 255: how far a pixel must lie outside the colours that the other picture has within one CSS px of it."""
_EDGE_SHARE = 0.3
"""Of the contrast around a pixel, on top of that. A hairline that falls between two pixels is this much fainter."""
_LEAST_AREA = 3
"""CSS px² of such pixels, joined up."""
_TEXT_RIM = 3
"""Letters may reach this far out of their box."""
_MARGIN = 4
"""CSS px around a picture that the blur and the search for a like pixel reach into."""
_THINNEST = 3
_STILL = 1
"""CSS px: if no item moved further, the two pictures can be laid over each other."""


def picture_changes(pairs: Sequence[ItemPair], approved: Snapshot, present: Snapshot) -> Iterator[Finding]:
    """Each picture and control is cut out of both sides, so it does not matter where it has moved."""
    scale = approved.scale
    hidden = _hidden(approved, ["text"]), _hidden(present, ["text"])
    for pair in pairs:
        if pair.before.kind not in ("picture", "control") or min(*pair.before.box[2:], *pair.now.box[2:]) < _THINNEST:
            continue
        ours, theirs = (_snapped(item.box, scale) for item in pair)
        if np.array_equal(approved.picture[ours.slices()], present.picture[theirs.slices()]):
            continue
        margin = round(_MARGIN * scale)
        cut_ours, cut_theirs = (partial(_cut, box=box, like=ours, margin=margin) for box in (ours, theirs))
        skipped = np.maximum(
            cut_ours(_with_covers(hidden[0], pair.before, approved)),
            cut_theirs(_with_covers(hidden[1], pair.now, present)),
        )
        rim = margin + round(scale)  # What lies behind shows in the outermost pixels.
        skipped[:rim] = skipped[-rim:] = skipped[:, :rim] = skipped[:, -rim:] = 1
        if _changed_area(cut_ours(approved.picture), cut_theirs(present.picture), skipped, scale):
            is_picture = pair.before.kind == "picture"
            message = "shows another picture than it did" if is_picture else "looks different, or is in another state"
            yield change(pair, "wrong-image" if is_picture else "wrong-look", message)


def stray_change(pairs: Sequence[ItemPair], approved: Snapshot, present: Snapshot) -> Iterator[Finding]:
    """A change in what is no item of the snapshot, such as a `::before`. It shows only if all else is in place."""
    if any(
        abs(ours - theirs) > _STILL for before, now in pairs for ours, theirs in zip(before.box, now.box, strict=True)
    ):
        return
    common = tuple(slice(min(approved.picture.shape[axis], present.picture.shape[axis])) for axis in (0, 1))
    before, now = approved.picture[common], present.picture[common]
    if np.array_equal(before, now):
        return
    compared = ("text", "picture", "control")
    skipped = _hidden(approved, compared)[common] | _hidden(present, compared)[common]
    if area := _changed_area(before, now, skipped, approved.scale):
        holders = [item for item in present.items if area.share_inside(item.box) > 0.9]
        selector = min(holders, key=lambda item: item.box.area).selector if holders else None
        message = f"looks different in an area of {area.width:.0f}x{area.height:.0f} at ({area.x:.0f}, {area.y:.0f})"
        yield Finding(message, "wrong-look", Severity.SEVERE, selector=selector, box=area, design_box=area)


def _snapped(box: Box, scale: float) -> Box:
    """In whole picture pixels, where a browser paints it."""
    return Box.from_edges(*(round(edge * scale) for edge in (box.x, box.y, box.right, box.bottom)))


def _cut(picture: Picture, box: Box, like: Box, margin: int) -> Picture:
    """What lies in `box`, brought to the size of `like`, with a margin of its surroundings."""
    across, down = box.width / like.width, box.height / like.height
    source = np.array([[across, 0, box.x - margin * across], [0, down, box.y - margin * down]], np.float64)
    size = int(like.width) + 2 * margin, int(like.height) + 2 * margin
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return np.asarray(cv2.warpAffine(picture, source, size, flags=flags, borderMode=cv2.BORDER_REPLICATE), np.uint8)


def _with_covers(hidden: NDArray[np.uint8], item: SnapshotItem, snapshot: Snapshot) -> NDArray[np.uint8]:
    """Also hide the small things that lie on an item, such as a button on a photo. Each is compared by itself."""
    covers = [one.box for one in snapshot.items if one.box.area < item.box.area / 2 and one.box.iou(item.box)]
    mask = hidden.copy() if covers else hidden
    for box in covers:
        mask[box.grown(_TEXT_RIM).slices(snapshot.scale)] = 1
    return mask


def _hidden(snapshot: Snapshot, kinds: Sequence[str]) -> NDArray[np.uint8]:
    """1 over the ignored areas, and over the items of these kinds, which are compared in another way."""
    mask = np.zeros(snapshot.picture.shape[:2], np.uint8)
    for box in (*(item.box for item in snapshot.items if item.kind in kinds), *snapshot.ignored):
        mask[box.grown(_TEXT_RIM).slices(snapshot.scale)] = 1
    return mask


def _changed_area(before: Picture, now: Picture, skipped: NDArray[np.generic], scale: float) -> Box | None:
    """The largest patch that differs by more than smoothing or a move of one CSS px can explain."""
    near = np.ones((2 * round(scale) + 1,) * 2, np.uint8)
    ours, theirs = (cv2.GaussianBlur(picture, (0, 0), _BLUR * scale) for picture in (before, now))
    differs = np.zeros(before.shape[:2], bool)
    for one, other in ((ours, theirs), (theirs, ours)):
        beyond = cv2.max(cv2.subtract(one, cv2.dilate(other, near)), cv2.subtract(cv2.erode(other, near), one))
        beyond = cv2.addWeighted(beyond, 1, cv2.morphologyEx(one, cv2.MORPH_GRADIENT, near), -_EDGE_SHARE, 0)
        differs |= cv2.inRange(beyond, np.zeros(3, np.uint8), np.full(3, _LEVELS, np.uint8)) == 0
    stats = cv2.connectedComponentsWithStats((differs & (skipped == 0)).view(np.uint8))[2][1:]
    if not len(stats) or stats[:, cv2.CC_STAT_AREA].max() < _LEAST_AREA * scale**2:
        return None
    return Box(*map(float, stats[stats[:, cv2.CC_STAT_AREA].argmax(), :4])).scaled(1 / scale)
