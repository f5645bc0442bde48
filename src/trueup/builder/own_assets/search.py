"""Where a design shows a file. Several cheap guesses each propose a place, and the pixels there decide."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.builder.own_assets.files import OwnFile
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Picture, Scene
from trueup.metrics.pictures import rescaled

_MOST_ERROR = 0.42
"""Of the file's own contrast. Right places measure up to 0.35, and another picture of the same kind 0.55 or more."""
_PART_ERROR = 0.7
"""The same for a part of it. Text that the file lacks measures about 1."""
_FLAT = 3.0
"""In levels of 255. A picture with less contrast would match any plain area."""
_COMPARED_SIDE, _GROUND_BLUR = 96, 3
_SHAPE_SLIP = 0.25
"""How far a node's proportions may be from those of the file's ink, for the node to be worth trying."""
_SMALL, _COARSE = 120, 4
"""A file up to this size has too few features to be found by them. A larger one's edges are first shrunk so much."""
_LEAST_EDGE_MATCH, _MOST_COPIES = 0.45, 12
_LEAST_FEATURES, _FEATURE_RATIO = 8, 0.75
_LEAST_SHOWN = 0.3
"""The share of a file that must lie on the page."""

Array = NDArray[Any]


@dataclass(frozen=True)
class FileMatch:
    file: OwnFile
    whole: Box
    """Where all of the file would lie."""
    shown: Box
    """The part of that which shows, cut along one axis at most."""
    error: float


class AssetSearch:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        layers = [scene.picture] if scene.textless is None else [scene.picture, scene.textless]
        self._layers = [rescaled(picture, 1 / scene.scale) for picture in layers]
        self._boxes = [node.box for node in scene.nodes(Kind.IMAGE, Kind.VECTOR)]

    def find(self, file: OwnFile) -> list[FileMatch]:
        ink = _ink_of(file)
        if ink is None:
            return []
        places = [
            *self._at_nodes(file, ink),
            *self._by_edges(file),
            *self._by_features(file),
        ]
        sightings = (FileMatch(file, whole, shown, self._error(file, whole, shown)) for whole, shown in places)
        return [one for one in sightings if one.error <= _MOST_ERROR]

    def explains(self, sighting: FileMatch, box: Box) -> bool:
        """Whether what the design shows in a part of a sighting is the file's own, and not something laid over it."""
        part = box.intersection(sighting.shown)
        if (pair := self._drawn(sighting.file, sighting.whole, part, self._layers[0])) is None:
            return True
        expected, seen, _ = pair
        contrast = np.abs(seen - seen.mean(axis=(0, 1))).mean()
        return bool(np.abs(cv2.blur(expected - seen, (3, 3))).mean() <= max(_FLAT, _PART_ERROR * contrast))

    def _at_nodes(self, file: OwnFile, ink: Box) -> Iterator[tuple[Box, Box]]:
        """Each picture that the reader found may be the file's ink, or the middle of an opaque file."""
        height, width = file.pixels.shape[:2]
        for box in (box for box in self._boxes if min(box.width, box.height) >= 2):
            if abs(np.log(box.width / box.height * ink.height / ink.width)) <= _SHAPE_SLIP:
                scale = (box.width + box.height) / (ink.width + ink.height)
                size = width * scale, height * scale
                whole = Box(box.center[0] - ink.center[0] * scale, box.center[1] - ink.center[1] * scale, *size)
                yield whole, whole.intersection(self._scene.box)
            if file.pixels[..., 3].min() == 255:
                scale = max(box.width / width, box.height / height)
                size = width * scale, height * scale
                yield Box(box.center[0] - size[0] / 2, box.center[1] - size[1] / 2, *size), box

    def _by_edges(self, file: OwnFile) -> Iterator[tuple[Box, Box]]:
        """At its own size, or for a bitmap also at half of it. A large file is looked for coarsely at first."""
        for ratio in (1,) if file.name.lower().endswith(".svg") else (1, 2):
            width, height = (max(1, round(side / ratio)) for side in file.size)
            pattern = _edges(np.pad(_grey(_resized(file.pixels, width, height)), 2, mode="edge"))
            if min(width, height) < 4 or any(np.greater(pattern.shape, self._edges.shape)):
                continue
            step = _COARSE if min(width, height) > _SMALL else 1
            scores = _match(*(rescaled(edges, 1 / step) for edges in (self._edges, pattern)))
            for _ in range(_MOST_COPIES):
                _, best, _, (x, y) = cv2.minMaxLoc(scores)
                if best < _LEAST_EDGE_MATCH:
                    break
                across, down = width // 2 // step, height // 2 // step
                scores[max(0, y - down) : y + down + 1, max(0, x - across) : x + across + 1] = 0
                left, top = max(0, (x - 2) * step), max(0, (y - 2) * step)
                near = self._edges[top : (y + 2) * step + len(pattern), left : (x + 2) * step + pattern.shape[1]]
                x, y = cv2.minMaxLoc(_match(near, pattern))[3]
                yield (Box(left + x + 2, top + y + 2, width, height),) * 2

    def _by_features(self, file: OwnFile) -> Iterator[tuple[Box, Box]]:
        if max(file.size) <= _SMALL:
            return
        points, marks = _features(_grey(file.pixels))
        if min(len(points), len(self._features[0])) < _LEAST_FEATURES:
            return
        pairs = cv2.BFMatcher().knnMatch(marks, self._features[1], k=2)
        good = [first for first, second in pairs if first.distance < _FEATURE_RATIO * second.distance]
        if len(good) < _LEAST_FEATURES:
            return
        ours, theirs = points[[one.queryIdx for one in good]], self._features[0][[one.trainIdx for one in good]]
        matrix, agreeing = cv2.estimateAffinePartial2D(ours, theirs, ransacReprojThreshold=2)
        if matrix is None or agreeing.sum() < _LEAST_FEATURES or matrix[0, 0] <= 0:
            return
        height, width = file.pixels.shape[:2]
        whole = Box(float(matrix[0, 2]), float(matrix[1, 2]), width * float(matrix[0, 0]), height * float(matrix[0, 0]))
        yield whole, whole.intersection(self._scene.box)
        for box in (box for box in self._boxes if box.share_inside(whole.grown(2)) > 0.98):
            if max(box.width / whole.width, box.height / whole.height) > 0.98:
                yield whole, box

    def _error(self, file: OwnFile, whole: Box, shown: Box) -> float:
        """How far the design is from the file there, against how far the file is from a flat colour."""
        if shown.area < _LEAST_SHOWN * whole.area:
            return np.inf
        errors = [np.inf]
        for expected, seen, ground in filter(None, (self._drawn(file, whole, shown, one) for one in self._layers)):
            contrast = np.abs(expected - expected.mean(axis=(0, 1))).mean()
            error, without = (np.abs(cv2.blur(one - seen, (2, 2))).mean() for one in (expected, ground))
            if contrast >= _FLAT and error <= _MOST_ERROR * without:
                errors.append(float(error / contrast))
        return min(errors)

    @staticmethod
    def _drawn(file: OwnFile, whole: Box, part: Box, layer: Picture) -> tuple[Array, Array, Array] | None:
        """A part of the file on the design's ground, the design there, and the ground. None if that is too small."""
        box = part.rounded(0)
        within = Box(box.x - whole.x, box.y - whole.y, box.width, box.height)
        cut, patch = file.pixels[within.slices(file.pixels.shape[1] / whole.width)], layer[box.slices()]
        if not cut.size or min(patch.shape[:2]) < 3:
            return None
        step = min(1, _COMPARED_SIDE / max(box.width, box.height))
        size = max(2, round(box.width * step)), max(2, round(box.height * step))
        drawn, seen = _resized(cut, *size), cv2.resize(patch, size, interpolation=cv2.INTER_AREA).astype(np.float32)
        cover = drawn[..., 3:] / 255
        clear = cover[..., 0] < 0.1
        ground = np.median(seen[clear] if clear.any() else layer[box.grown(2).slices()][0], axis=0)
        ground = np.full_like(seen, ground)
        if step < 1 and clear.any():  # A large file can lie across several grounds.
            weights = cv2.GaussianBlur(clear.astype(np.float32), (0, 0), _GROUND_BLUR)[..., None]
            around = cv2.GaussianBlur(seen * clear[..., None], (0, 0), _GROUND_BLUR)
            ground = (around + 1e-3 * ground) / (weights + 1e-3)
        return drawn[..., :3] + (1 - cover) * ground, seen, ground

    @cached_property
    def _edges(self) -> Array:
        return _edges(cv2.cvtColor(self._layers[0], cv2.COLOR_RGB2GRAY))

    @cached_property
    def _features(self) -> tuple[Array, Array]:
        return _features(cv2.cvtColor(self._layers[-1], cv2.COLOR_RGB2GRAY))


def _ink_of(file: OwnFile) -> Box | None:
    x, y, width, height = cv2.boundingRect((file.pixels[..., 3] > 32).astype(np.uint8))
    return Box(x, y, width, height) if width else None


def _resized(pixels: Array, width: int, height: int) -> Array:
    """With each colour multiplied by its opacity, so that what is transparent does not bleed in."""
    weighted = pixels.astype(np.float32)
    weighted[..., :3] *= weighted[..., 3:] / 255
    return np.asarray(cv2.resize(weighted, (width, height), interpolation=cv2.INTER_AREA))


def _grey(pixels: Array) -> Picture:
    """On white, or on black if its ink is light. `pixels` are RGBA."""
    weighted = pixels if pixels.dtype == np.float32 else _resized(pixels, *pixels.shape[1::-1])
    level, cover = weighted[..., :3].mean(axis=2), weighted[..., 3] / 255
    ground = 0 if level.sum() > 200 * cover.sum() else 255
    return np.asarray((level + (1 - cover) * ground).clip(0, 255), np.uint8)


def _edges(grey: Array) -> Array:
    return np.asarray(cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)))


def _match(edges: Array, pattern: Array) -> Array:
    return np.asarray(cv2.matchTemplate(edges, pattern, cv2.TM_CCOEFF_NORMED))


def _features(grey: Array) -> tuple[Array, Array]:
    points, marks = cv2.SIFT.create().detectAndCompute(grey, None)
    return np.array([point.pt for point in points], np.float32), marks
