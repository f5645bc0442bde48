"""Figures: a photo or a drawing, the labels on it, and its caption."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from trueup.core.geometry import Box
from trueup.designs.marks import MarkLayer
from trueup.text.paragraphs import is_prose
from trueup.text.spans import Row

_SMALLEST = 48
_CAPTION = re.compile(r"(?i)(fig(ure|ura)?|abb(ildung)?|chart|exhibit|plate|photo|diagram|图|図)\.?\s*\d")

Paragraph = list[Row]


@dataclass(eq=False)
class Figure:
    art: MarkLayer
    labels: list[Paragraph] = field(default_factory=list)
    caption: Paragraph = field(default_factory=list)


def take_figures(layers: list[MarkLayer], paragraphs: list[Paragraph], page: Box) -> list[Figure]:
    """Move what belongs to a figure out of both lists. Art behind running text is a backdrop, and stays."""
    figures = []
    for seed in sorted(layers, key=lambda layer: -layer.box.area):
        if seed.surface or seed not in layers or min(seed.box.width, seed.box.height) < _SMALLEST / 2:
            continue
        box = seed.box if seed.photo else _frame(seed, layers, paragraphs)
        labels = [paragraph for paragraph in paragraphs if _box(paragraph).share_inside(box) > 0.5]
        parts = [layer for layer in layers if layer.box.share_inside(box.grown(2)) > 0.9]
        if min(box.width, box.height) < _SMALLEST or box.area > 0.7 * page.area or any(map(is_prose, labels)):
            continue
        if labels and (seed.photo or len(parts) == len(seed.marks) == 1):
            continue
        marks = [mark for part in parts for mark in part.marks]
        figure = Figure(MarkLayer(Box.around(part.box for part in parts), marks, photo=seed.photo), labels)
        layers[:] = [layer for layer in layers if layer not in parts]
        paragraphs[:] = [paragraph for paragraph in paragraphs if paragraph not in labels]
        figures.append(figure)
    # Only now that every figure has its labels, so that none takes its neighbour's title.
    for figure in figures:
        if caption := _caption(figure.art.box, paragraphs):
            paragraphs.remove(caption)
        elif caption := _title(figure.art.box, figure.labels):
            figure.labels.remove(caption)
        figure.caption = caption
    return figures


def _frame(seed: MarkLayer, layers: Sequence[MarkLayer], paragraphs: Sequence[Paragraph]) -> Box:
    """A chart's outermost box, which also holds its axes, grid and legend."""
    frames = [
        layer.box
        for layer in layers
        if layer.surface
        and seed.box.share_inside(layer.box.grown(2)) > 0.95
        and seed.box.width > 0.5 * layer.box.width
        and seed.box.height > 0.1 * layer.box.height
        and not any(is_prose(rows) and _box(rows).intersection(layer.box).area for rows in paragraphs)
    ]
    return max([seed.box, *frames], key=lambda box: box.area)


def _caption(art: Box, paragraphs: Sequence[Paragraph]) -> Paragraph:
    """The nearest paragraph that calls itself a caption, or else small or slanted print right below."""
    sizes = sorted(row.size for paragraph in paragraphs for row in paragraph)
    found = []
    for paragraph in paragraphs:
        box, first = _box(paragraph), paragraph[0]
        if min(box.right, art.right) - max(box.x, art.x) < 0.5 * min(box.width, art.width):
            continue
        below, above = box.y - art.bottom, art.y - box.bottom
        is_quiet = first.size < 0.95 * sizes[len(sizes) // 2] or first.spans[0].style.italic
        if _CAPTION.match(first.text) and -first.size < max(below, above) < 3 * first.size:
            found.append((max(below, above) + first.size * (above > below), paragraph))
        elif -2 < below < 1.5 * first.size and len(paragraph) <= 3 and is_quiet:
            found.append((below + 5 * first.size, paragraph))
    return min(found, key=lambda entry: entry[0])[1] if found else []


def _title(art: Box, labels: Sequence[Paragraph]) -> Paragraph:
    top = min(labels, key=lambda paragraph: paragraph[0].baseline, default=[])
    is_title = top and top[0].baseline < art.y + art.height / 4 and re.search(r"[^\W\d]{3}", top[0].text)
    return top if is_title else []


def _box(paragraph: Paragraph) -> Box:
    return Box.around(row.box for row in paragraph)
