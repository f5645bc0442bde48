"""A picture of a hand sketch or wireframe as a Scene."""

import hashlib
from collections.abc import Sequence
from statistics import fmean, median

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Origin, Picture, Scene
from trueup.core.transforms import edges_of
from trueup.vision.sketches.alignment import nested, tidy
from trueup.vision.sketches.detection import has_few_marks, is_sketch
from trueup.vision.sketches.nodes import SketchNodes
from trueup.vision.sketches.paper import Paper, find_paper
from trueup.vision.sketches.shapes import SketchShape, filled_areas, outlined_boxes
from trueup.vision.sketches.strokes import loose_shapes
from trueup.vision.text.ocr import read_places

_PHONE, _DESKTOP = 390, 1280
_LEGIBLE = 0.9
_TRIAL = 6
"""If two thirds of this many lines are illegible, the writing only stands for text, and no more is read."""


def read_sketch(picture: Picture, name: str, *, detailed: bool = False, width: int | None = None) -> Scene | None:
    """None for a picture that is no sketch, which takes a few hundredths of a second to tell."""
    paper = find_paper(picture)
    if paper is None or not has_few_marks(paper):
        return None
    shapes = _shapes(paper)
    if not is_sketch(paper, shapes):
        return None
    page = nested(shapes, Box(0, 0, paper.grey.shape[1], len(paper.grey)))
    if detailed:
        _read_writing(paper, [shape for shape in page.walk() if shape.kind == "writing"])
    width = width or (_PHONE if _is_phone(page) else _DESKTOP)
    tidy(page)
    root = SketchNodes(page, width).root()
    remark = f"{name} is read as a sketch: only its layout counts."
    return Scene(_cut_out(paper, page.box, root.box), 1, root, Origin.SKETCH, name, warnings=(remark,))


def _shapes(paper: Paper) -> list[SketchShape]:
    boxes, ink = outlined_boxes(paper)
    areas = filled_areas(paper)
    for area in areas:
        if area.kind == "line":
            ink[area.box.grown(3).slices()] = 0
    loose = loose_shapes(paper, ink, [shape.box for shape in (*boxes, *areas)])
    return [*boxes, *areas, *loose]


def _is_phone(page: SketchShape) -> bool:
    """Tall, with marks that are large for its width. A long desktop page is tall too."""
    heights = [shape.box.height for shape in page.walk() if shape.kind != "rule"]
    return page.box.height > 1.4 * page.box.width and median(heights or [0]) > 0.028 * page.box.width


def _read_writing(paper: Paper, lines: Sequence[SketchShape]) -> None:
    picture = np.asarray(cv2.cvtColor(paper.grey, cv2.COLOR_GRAY2RGB), np.uint8)
    digest = hashlib.sha256(paper.grey.tobytes()).hexdigest()
    whole = Box(0, 0, picture.shape[1], len(picture))
    trial = lines[:: len(lines) // _TRIAL + 1]
    for batch in (trial, [line for line in lines if line not in trial]):
        boxes = [line.box.grown(0.2 * line.box.height).intersection(whole) for line in batch]
        for line, reading in zip(batch, read_places(picture, digest, list(map(edges_of, boxes))), strict=True):
            odds = [glyph.confidence for glyph in reading.glyphs]
            if odds and fmean(odds) > _LEGIBLE and min(odds) > 0.5:
                line.words = reading.text
        if sum(bool(line.words) for line in trial) < len(trial) / 3:
            for line in trial:
                line.words = ""
            return


def _cut_out(paper: Paper, page: Box, size: Box) -> Picture:
    margin = 40
    padded = cv2.copyMakeBorder(paper.grey, margin, margin, margin, margin, cv2.BORDER_CONSTANT, value=255)
    target = int(size.width), max(1, int(size.height))
    grey = cv2.resize(padded[page.moved(margin, margin).slices()], target, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.cvtColor(grey, cv2.COLOR_GRAY2RGB), np.uint8)
