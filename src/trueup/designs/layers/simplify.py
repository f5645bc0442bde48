"""Restating layers in simpler ways that look the same, so that more of a page is plain CSS."""

from dataclasses import replace
from itertools import groupby

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.designs.layers.artwork import is_mosaic
from trueup.designs.layers.model import Layer, Photo
from trueup.designs.layers.outlines import Matrix


def tidy(root: Layer) -> None:
    for layer in reversed(list(root.walk(hidden=True))):
        if layer.shape == "path" and len(layer.regions) == 1 and layer.regions[0].fills is None:
            _straighten(layer)
        if layer.shadows and not layer.fills and not layer.strokes and layer.children and not layer.mask:
            _hand_down_shadows(layer)
        if len(layer.children) > 1 and not layer.layout:
            _gather_tiles(layer)


def _straighten(layer: Layer) -> None:
    """A level or plumb line is a thin box, and so is a path with four square corners."""
    outline = layer.regions[0].outline
    if any(letter in "QC" for letter, _ in outline.commands) or len(outline.commands) > 6 or layer.children:
        return
    points = list(dict.fromkeys((round(x, 2), round(y, 2)) for _, some in outline.commands for x, y in some))
    box, strokes = outline.bounds, layer.strokes
    if len(points) == 2 and min(box.width, box.height) < 0.01 and len(strokes) == 1:
        stroke = strokes[0]
        if stroke.dashes or stroke.area:
            return
        half, cap = stroke.width / 2, 0 if stroke.cap == "butt" else stroke.width / 2
        dx, dy = (cap, half) if box.width > box.height else (half, cap)
        if isinstance(stroke.paint, Color):
            layer.fills, layer.strokes, layer.radii = (stroke.paint,), (), (half * (stroke.cap == "round"),) * 4
            _become(layer, Box.from_edges(box.x - dx, box.y - dy, box.right + dx, box.bottom + dy))
    elif len(points) == 4 and outline.commands[-1][0] == "Z" and box.iou(layer.box) > 0.999:
        sides = zip(points, points[1:] + points[:1], strict=True)
        if all(a[0] == b[0] or a[1] == b[1] for a, b in sides) and all(s.join == "miter" for s in strokes):
            layer.radii, layer.strokes = (0, 0, 0, 0), tuple(replace(stroke, area=None) for stroke in strokes)
            _become(layer, box)


def _become(layer: Layer, box: Box) -> None:
    layer.shape, layer.regions, layer.width, layer.height = "box", (), box.width, box.height
    layer.matrix = layer.matrix @ Matrix(x=box.x, y=box.y)


def _gather_tiles(parent: Layer) -> None:
    def bitmap(layer: Layer) -> object:
        return layer.fills[0].bitmap if layer.fills and isinstance(layer.fills[0], Photo) else None

    runs = [list(run) for _, run in groupby(parent.children, key=bitmap)]
    parent.children = []
    for run in runs:
        parent.children += [Layer(run[0].name, parent.width, parent.height, children=run)] if is_mosaic(run) else run


def _hand_down_shadows(group: Layer) -> None:
    """A group casts the shadow of its lowest layer, if that one lies under all the others."""
    card = group.children[0]
    if card.fills and card.shape != "path" and card.matrix.upright:
        box = card.matrix.box(card.box).grown(1)
        if all(child.matrix.box(child.box).grown(0.01).share_inside(box) > 0.99 for child in group.children):
            card.shadows, group.shadows = group.shadows + card.shadows, ()
