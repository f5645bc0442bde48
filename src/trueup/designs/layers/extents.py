"""How far a layer's paint reaches, in its own space."""

from weakref import WeakKeyDictionary

from trueup.core.geometry import Box
from trueup.designs.layers.model import Layer

_NOTHING = Box(0, 0, 0, 0)
_known: WeakKeyDictionary[Layer, Box] = WeakKeyDictionary()


def extent(layer: Layer) -> Box:
    """With its shadows and blur. It is worked out once, so ask only when the layer's text is set."""
    if layer not in _known:
        content = content_extent(layer)
        shadows = [content.moved(s.x, s.y).grown(s.blur + s.spread) for s in layer.shadows if not s.inset]
        _known[layer] = _around([content, *shadows]).grown(3 * layer.blur) if content.area else _NOTHING
    return _known[layer]


def content_extent(layer: Layer) -> Box:
    inner = _around([child.matrix.box(extent(child)) for child in layer.children])
    if layer.mask:
        inner = inner.intersection(layer.mask.matrix.box(_around([extent(layer.mask), layer.mask.box])))
    boxes = [inner.intersection(layer.box) if layer.clips else inner, shape_extent(layer)]
    if layer.text:
        size = max(run.style.size for run in layer.text.runs)
        for line in layer.text.lines:
            left, right = min(glyph.x for glyph in line), max(glyph.x + glyph.advance for glyph in line)
            boxes.append(Box.from_edges(left, line[0].y - size, right, line[0].y + size / 4).grown(size / 8))
    return _around(boxes)


def shape_extent(layer: Layer) -> Box:
    """Of its own fills and strokes."""
    edge = layer.outline().bounds if layer.shape == "path" else layer.box
    boxes = [edge] if layer.fills or any(region.fills for region in layer.regions) else []
    for stroke in layer.strokes:
        widest = max(stroke.sides or (stroke.width,))
        if layer.shape != "path":
            boxes.append(edge.grown(widest * stroke.outside))
        elif stroke.outside == 0 and edge.area:
            boxes.append(edge)
        elif stroke.area:
            boxes.append(stroke.area.bounds)
        else:  # A mitred corner reaches farther than the stroke is wide.
            boxes.append(edge.grown(widest * max(0.5, stroke.outside) * (2 if stroke.join == "miter" else 1)))
    return _around(boxes)


def _around(boxes: list[Box]) -> Box:
    return Box.around([box for box in boxes if box.area] or [_NOTHING])
