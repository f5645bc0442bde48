"""What a vector file paints, gathered into layers: boxes that CSS can paint, and drawings."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import cv2
import numpy as np

from trueup.core.color import WHITE, Color
from trueup.core.geometry import Box
from trueup.core.scene import Asset, Kind, Node, Picture
from trueup.storage.pictures import encode_png

_TOUCH = 3
_BACKDROP = 0.2
"""A mark that covers this much of the page lies behind other things, and is no part of them."""
_MOST_LAYERS = 1500
"""Past this many, as in a map or a scatter plot, the rest is one drawing."""


@dataclass(eq=False)
class MarkLayer:
    box: Box
    marks: list[int] = field(default_factory=list)
    """Which of the file's objects it paints."""
    surface: Node | None = None
    photo: bool = False


def gather(marks: Sequence[MarkLayer], page: Box) -> list[MarkLayer]:
    """Join drawings that touch, wherever that leaves the painting order as it looks."""
    layers: list[MarkLayer] = []
    for mark in marks:
        if len(layers) > _MOST_LAYERS:
            rest = layers[-1]
            rest.box, rest.surface, rest.photo = Box.around((rest.box, mark.box)), None, False
            rest.marks += mark.marks
            continue
        if _is_stroke(mark, page):
            left, top, width, height = mark.box.grown(_TOUCH)
            near = [
                layer
                for layer in reversed(layers)
                if -layer.box[2] < layer.box[0] - left < width and -layer.box[3] < layer.box[1] - top < height
            ]
            for layer in near:
                above = layers[layers.index(layer) + 1 :]
                if _is_stroke(layer, page) and not any(other.box.intersection(layer.box).area for other in above):
                    layers.remove(layer)
                    mark = MarkLayer(Box.around((layer.box, mark.box)), layer.marks + mark.marks)
        layers.append(mark)
    return layers


def page_root(page: Box, nodes: Sequence[Node], paper: Color = WHITE) -> Node:
    """The nodes on their paper. An opaque box over the whole page is the paper from there on."""
    for index, node in reversed(list(enumerate(nodes))):
        is_plain = node.kind is Kind.SURFACE and not node.border and not any(node.radius)
        if is_plain and isinstance(node.fill, Color) and node.fill.alpha == 1 and page.share_inside(node.box) > 0.995:
            nodes, paper = nodes[index + 1 :], node.fill
            break
    return Node(Kind.SURFACE, page, tuple(nodes), fill=paper, clips=True)


def pixel_asset(pixels: Picture) -> Asset:
    """RGBA pixels as a file: JPEG for an opaque photo, else PNG with no more channels than it needs."""
    if pixels[2:-2, 2:-2, 3].min(initial=255) < 255 or min(pixels.shape[:2]) < 64:
        return Asset(encode_png(pixels), "png")
    sample = np.ascontiguousarray(pixels[:: len(pixels) // 64, :: pixels.shape[1] // 64])
    is_grey = bool((sample[..., 0] == sample[..., 2]).all())
    opaque = cv2.cvtColor(pixels, cv2.COLOR_RGBA2GRAY if is_grey else cv2.COLOR_RGBA2BGR)
    opaque[pixels[..., 3] == 0] = 255
    if len(np.unique(sample.view(np.uint32))) > 1000:
        return Asset(cv2.imencode(".jpg", opaque, [cv2.IMWRITE_JPEG_QUALITY, 92])[1].tobytes(), "jpg")
    return Asset(cv2.imencode(".png", opaque)[1].tobytes(), "png")


def _is_stroke(layer: MarkLayer, page: Box) -> bool:
    is_backdrop = len(layer.marks) == 1 and layer.box.area > _BACKDROP * page.area
    return layer.surface is None and not layer.photo and not is_backdrop
