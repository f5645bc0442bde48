"""Following one thing of a page through the frames of a scroll: where it is, how opaque, and in what colour."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Picture

Pixels = NDArray[np.float32]

_RING = 4
"""CSS px around a thing, from which the colour behind it is read."""
_REACH = 56
"""CSS px that a thing may move between two frames, beyond the scroll."""
_TEMPLATE_AREA = 16_000
"""Pixels to which a thing is shrunk to be found."""
_LEAST_SHOWN = 36
"""CSS px of a tall thing that must be on the screen."""
_LEAVING = 0.7
"""With a smaller share left at the top of the screen, a thing's size and angle cannot be told."""
_SAME, _FOUND = 0.985, 0.8
"""Correlations: with the first a thing has not moved, and under the second it is not there."""
_BLANK = 1.0
"""Levels: a patch that spreads less shows nothing."""
_SOLID = 24
"""Levels by which a picture's own pixels differ from what is behind it."""
_COVERED = 0.45
"""If more of a thing's contrast is left unexplained, something else lies over it."""
_FILL = 6
"""Levels within which a pixel has a surface's colour."""
_ECC_STOP = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 30, 1e-4)


class ScrollFrame(NamedTuple):
    scroll: float
    top: float
    """How far down the page its picture begins. A pinned page stays at 0 while it scrolls."""
    picture: Picture
    """One pixel to a CSS pixel."""


class Pose(NamedTuple):
    """CSS's `translate`, `scale` and `rotate`, about the thing's centre."""

    x: float = 0
    y: float = 0
    scale: float = 1
    degrees: float = 0


class Sighting(NamedTuple):
    scroll: float
    pose: Pose
    opacity: float
    """For text, outside 0 to 1 if no fade explains its colour."""
    ink: tuple[float, ...]
    """The colour that it shows, if it has only one."""
    hue_error: float
    """By how many levels that colour differs from its own, faded."""


@dataclass
class Tracker:
    page: Picture
    """At one pixel to a CSS pixel."""
    frames: Sequence[ScrollFrame]
    covered: float = 0
    """The height of a sticky header."""
    _poses: dict[Box, dict[int, Pose]] = field(default_factory=dict)

    def is_still(self, box: Box) -> bool:
        """Whether every frame shows the box as the page does."""
        for _, frame, area in self._showing(box):
            here, there = _patch(self.page, 0, box, Pose(), area), _patch(frame.picture, frame.top, box, Pose(), area)
            if (np.abs(_soft(here) - _soft(there)).max(axis=2) > _SOLID / 2).mean() > 0.002:
                return False
        return True

    def is_stuck(self, box: Box) -> bool:
        """Whether it stays where it is on the screen while the page scrolls past."""
        last = self.frames[-1]
        if last.top < box.bottom or box.bottom > len(last.picture) / 3:
            return False
        return _likeness(*(_patch(one, 0, box, Pose(), box).mean(axis=2) for one in (self.page, last.picture))) > _FOUND

    def fills(self, box: Box, fill: Color) -> list[tuple[float, tuple[float, ...]]]:
        """The colour of a surface at each scroll position."""
        found = []
        for _, frame, area in self._showing(box):
            here = _patch(self.page, 0, box, Pose(), area)[::4, ::4]
            there = _patch(frame.picture, frame.top, box, Pose(), area)[::4, ::4]
            if (own := np.abs(here - fill.rgb).max(axis=2) <= _FILL).any():
                found.append((frame.scroll, tuple(np.median(there[own], axis=0).tolist())))
        return found

    def follow(self, box: Box, *, part: Box | None = None, is_text: bool = False) -> list[Sighting]:
        """With `part`, the opacity and the colour are those of that part of it, such as a word."""
        poses, found = self._track(box), []
        for at, frame, area in self._showing(part or box):
            pose = poses.get(at, Pose())
            here, there = _patch(self.page, 0, box, Pose(), area), _patch(frame.picture, frame.top, box, pose, area)
            if (look := _look(here, there, is_text=is_text)) is not None:
                found.append(Sighting(frame.scroll, pose, *look))
        return found

    def _showing(self, box: Box) -> Iterator[tuple[int, ScrollFrame, Box]]:
        """The frames that show enough of a box, each with the part that it shows."""
        for at, frame in enumerate(self.frames):
            height, width = frame.picture.shape[:2]
            screen = Box.from_edges(0, frame.top + (self.covered if frame.top else 0), width, frame.top + height)
            area = box.grown(_RING).intersection(screen).intersection(Box(0, 0, width, len(self.page))).rounded(0)
            if area.height >= min(box.height, _LEAST_SHOWN) and min(area.width, area.height) >= _RING:
                yield at, frame, area

    def _track(self, box: Box) -> dict[int, Pose]:
        """Outwards from the frame that shows it most as the page does. Where it is not found, it keeps its pose."""
        if box not in self._poses:
            shown = list(self._showing(box))
            likeness = [_likeness(*self._greys(frame, box, Pose(), area, area)) for _, frame, area in shown]
            home, poses = int(np.argmax([0, *likeness][bool(shown) :])), {}
            for way in (shown[home:], shown[:home][::-1]):
                pose = Pose()
                for at, frame, area in way:
                    is_leaving = area.y > box.y and area.height < min(_LEAVING * box.height, 2 * _REACH)
                    poses[at] = pose = pose if is_leaving else self._find(frame, box, pose, area) or pose
            self._poses[box] = poses
        return self._poses[box]

    def _greys(self, frame: ScrollFrame, box: Box, pose: Pose, area: Box, around: Box) -> tuple[Pixels, Pixels]:
        """The page's `area`, and the frame's `around` with the pose undone, both shrunk alike."""
        step = _step(area)
        patches = _patch(self.page, 0, box, Pose(), area), _patch(frame.picture, frame.top, box, pose, around)
        greys = (cv2.cvtColor(one, cv2.COLOR_RGB2GRAY) for one in patches)
        here, there = (np.asarray(cv2.blur(one, (step, step))[::step, ::step], np.float32) for one in greys)
        return here, there

    def _find(self, frame: ScrollFrame, box: Box, guess: Pose, area: Box) -> Pose | None:
        if _likeness(*self._greys(frame, box, Pose(), area, area)) > _SAME:
            return Pose()
        # What has moved down is cut off sooner by the screen's edge.
        shown = frame.top + len(frame.picture) - max(0, guess.y) - 2 * _RING - area.y
        area = area._replace(height=round(min(area.height, max(shown, _LEAST_SHOWN))))
        step, around = _step(area), area.grown(_REACH)
        template, scene = self._greys(frame, box, guess, area, around)
        if min(template.std(), scene.std()) < _BLANK:
            return None
        x, y = cv2.minMaxLoc(cv2.matchTemplate(scene, template, cv2.TM_CCOEFF_NORMED))[3]
        try:
            start = np.array([[1, 0, x], [0, 1, y]], np.float32)
            likeness, warp = cv2.findTransformECC(template, scene, start, cv2.MOTION_AFFINE, _ECC_STOP)
        except cv2.error:  # It did not converge.
            return None
        into_template = np.array([[1, 0, -area.x], [0, 1, -area.y], [0, 0, step]]) / step
        out_of_scene = np.array([[step, 0, around.x], [0, step, around.y], [0, 0, 1]])
        found = _matrix(box, guess) @ out_of_scene @ np.vstack([warp, [0, 0, 1]]) @ into_template
        # Its long side tells its size and its angle best, and the shown part's middle tells its place.
        along = complex(found[0, 0], found[1, 0]) if area.width >= area.height else complex(found[1, 1], -found[0, 1])
        turn = (math.degrees(math.atan2(along.imag, along.real)) - guess.degrees + 180) % 360 - 180
        unmoved = Pose(0, 0, abs(along), guess.degrees + turn)
        dx, dy, _ = (found - _matrix(box, unmoved)) @ [*area.center, 1]
        return unmoved._replace(x=float(dx), y=float(dy)) if likeness >= _FOUND else None


def _step(area: Box) -> int:
    return max(1, min(round(math.sqrt(area.area / _TEMPLATE_AREA)), int(min(area.width, area.height) // 12)))


def _matrix(box: Box, pose: Pose) -> NDArray[np.float64]:
    """From where a point of the box is at rest, to where it is in the pose."""
    turned = cv2.getRotationMatrix2D(box.center, -pose.degrees, pose.scale)
    turned[:, 2] += np.array([pose.x, pose.y])
    return np.vstack([turned, [0, 0, 1]])


def _patch(picture: Picture, top: float, box: Box, pose: Pose, area: Box) -> Pixels:
    """An area of the page as a picture shows it, with the pose of `box` undone."""
    warp = (_matrix(box, pose) @ [[1, 0, area.x], [0, 1, area.y], [0, 0, 1]])[:2] - [[0, 0, 0], [0, 0, top]]
    flags, size = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, (max(1, round(area.width)), max(1, round(area.height)))
    return np.asarray(cv2.warpAffine(picture, warp, size, flags=flags, borderMode=cv2.BORDER_REPLICATE), np.float32)


def _soft(pixels: Pixels) -> Pixels:
    """Blurred, so that half a pixel's slip and compression do not count."""
    return np.asarray(cv2.GaussianBlur(pixels, (0, 0), 1.5), np.float32)


def _likeness(one: Pixels, other: Pixels) -> float:
    if min(one.std(), other.std()) < _BLANK:
        return 0
    return float(cv2.matchTemplate(one, other, cv2.TM_CCOEFF_NORMED)[0, 0])


def _behind(pixels: Pixels) -> Pixels:
    return np.asarray(np.median(np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]]), axis=0))


def _look(here: Pixels, there: Pixels, *, is_text: bool) -> tuple[float, tuple[float, ...], float] | None:
    """The opacity, ink and hue error of what the page has `here` and a frame `there`. None if it cannot be told."""
    paper, behind = _behind(here), _behind(there)
    contrast = np.abs(here - paper).max(axis=2, keepdims=True)
    if contrast.max() < _FILL:
        return None
    cover = (contrast / (np.percentile(contrast, 99.5) + 1e-3 if is_text else _SOLID)).clip(0, 1)
    seen, own = _soft(there - behind), _soft(here - paper)
    if not is_text:
        whole = own + _soft(cover)[..., None] * (paper - behind)
        energy = float(np.square(whole).sum()) + 1
        opacity = float((seen * whole).sum()) / energy
        return (opacity, (), 0) if np.square(seen - opacity * whole).sum() < _COVERED**2 * energy else None
    cover = _soft(cover)[..., None]
    ink, own_ink = ((cover * one).sum(axis=(0, 1)) / np.square(cover).sum() for one in (seen, own))
    if np.square(seen - cover * ink).sum() > _COVERED**2 * np.square(own).sum():
        return None
    whole = own_ink + paper - behind
    opacity = float(ink @ whole) / (float(whole @ whole) + 1)
    return opacity, tuple((behind + ink).clip(0, 255).tolist()), float(np.abs(ink - opacity * whole).max())
