"""A picture of a hand sketch or wireframe as a Scene."""

import hashlib
import re
from collections.abc import Sequence
from statistics import fmean, median

import cv2
import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Origin, Picture, Scene
from trueup.core.transforms import edges_of
from trueup.vision.sketches.alignment import nested, tidy
from trueup.vision.sketches.areas import filled_areas
from trueup.vision.sketches.cells import with_cells
from trueup.vision.sketches.detection import has_few_marks, is_sketch
from trueup.vision.sketches.paper import Paper, find_paper
from trueup.vision.sketches.regions import group_parts, take_labels
from trueup.vision.sketches.shapes import SketchShape, outlined_boxes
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
    from trueup.vision.sketches.nodes import SketchNodes

    page = nested(shapes, Box(0, 0, paper.grey.shape[1], len(paper.grey)))
    labels = take_labels(page)
    if detailed:
        _read_writing(paper, list(labels))
        _read_writing(paper, [shape for shape in page.walk() if shape.kind == "writing"])
    for label, region in labels.items():
        region.name = label.words.lower().strip(" :") or "section"
    width = width or (_PHONE if _is_phone(page) else _DESKTOP)
    if not _is_ruled(paper, page):
        tidy(page)
    group_parts(page)
    root = SketchNodes(page, width).root()
    remark = f"{name} is read as a sketch: only its layout counts."
    if paper.commented:
        remark += " Its red ink is taken for comments, and left out."
    return Scene(_cut_out(paper, page.box, root.box), 1, root, Origin.SKETCH, name, warnings=(remark,))


def _shapes(paper: Paper) -> list[SketchShape]:
    areas, ink = filled_areas(paper), paper.ink.copy()
    for area in areas:
        if area.kind != "box":
            ink[area.box.grown(3 if area.kind == "line" else 7).slices()] = 0
        elif not paper.photographed:
            x, y, width, height = map(round, area.box.grown(1))
            cv2.rectangle(ink, (x, y), (x + width - 1, y + height - 1), 0, 7)
    boxes, ink = outlined_boxes(ink)
    boxes = with_cells(boxes, paper.ink, ink)
    loose = loose_shapes(paper, ink, [shape.box for shape in (*boxes, *areas)])
    return [*boxes, *areas, *loose]


def _is_ruled(paper: Paper, page: SketchShape) -> bool:
    """Whether a program drew it, so that each thing is where it was meant to be."""
    drawn = [shape for shape in page.walk() if shape.kind in ("box", "image", "line")]
    return not paper.photographed and all(shape.filled for shape in drawn)


def _is_phone(page: SketchShape) -> bool:
    """Tall, with marks that are large for its width. A long desktop page is tall too."""
    heights = [shape.box.height for shape in page.walk() if shape.kind != "rule"]
    return page.box.height > 1.4 * page.box.width and median(heights or [0]) > 0.028 * page.box.width


def _read_writing(paper: Paper, lines: Sequence[SketchShape]) -> None:
    picture = np.asarray(cv2.cvtColor(paper.grey, cv2.COLOR_GRAY2RGB), np.uint8)
    digest = hashlib.sha256(paper.grey.tobytes()).hexdigest()
    whole = Box(0, 0, picture.shape[1], len(picture))
    if not lines:
        return
    trial = lines[:: len(lines) // _TRIAL + 1]
    for batch in (trial, [line for line in lines if line not in trial]):
        boxes = [line.box.grown(0.2 * line.box.height).intersection(whole) for line in batch]
        for line, reading in zip(batch, read_places(picture, digest, list(map(edges_of, boxes))), strict=True):
            odds = [glyph.confidence for glyph in reading.glyphs]
            if odds and (fmean(odds) > _LEGIBLE or line.name == "column-head") and min(odds) > 0.5:
                line.words = re.sub(r"(?<=[a-z],)(?=[a-z])", " ", reading.text)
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
