"""Whether one picture is another one dimmed, and where the box lies that it is dimmed behind."""

from dataclasses import dataclass, replace

import cv2
import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Scene

_STEP = 4
"""Every fourth pixel each way is enough to fit one veil."""
_OPACITIES = (0.12, 0.92)
"""Less is no veil, and under more the page cannot be told."""
_CLOSE = 10
"""In levels of one channel: how far a pixel may be from the veiled page, and still be that page."""
_LEAST_EXPLAINED = 0.8
"""Of the page's ink outside the box. Another page with the same header comes to under half."""
_SMALLEST, _LARGEST = 0.01, 0.8
"""The box's share of the picture."""


@dataclass(frozen=True)
class Dimming:
    veil: Color
    box: Box
    explained: float
    """The share of the page's ink outside the box that shows through the veil."""


def dimming(page: Scene, other: Scene) -> Dimming | None:
    height = min(len(page.picture), len(other.picture))
    if page.picture.shape[1] != other.picture.shape[1]:
        return None
    here, there = (one.picture[:height:_STEP, ::_STEP].astype(np.float32) for one in (page, other))
    light = here.mean(axis=2)
    is_ground = np.abs(light - np.median(light)) < _CLOSE
    # A box may cover most of the ground, but seldom most of the rim.
    rim = np.ones(light.shape, bool)
    rim[len(rim) // 8 : -len(rim) // 8, rim.shape[1] // 8 : -rim.shape[1] // 8] = False
    is_ink = np.abs(light - np.median(light)) > 6 * _CLOSE
    if not (is_ground & rim).any() or not is_ink.any():
        return None
    ground, veiled = (np.median(one[is_ground & rim], axis=0) for one in (here, there))
    if np.abs(ground - veiled).max() <= _CLOSE:
        return None
    ratios = (there - veiled).mean(axis=2)[is_ink] / (here - ground).mean(axis=2)[is_ink]
    counts, edges = np.histogram(ratios, 40, (1 - _OPACITIES[1], 1 - _OPACITIES[0]))
    if not counts.any():
        return None
    through = float(np.median(ratios[np.abs(ratios - edges[counts.argmax()]) < 0.05]))
    misses = np.abs(veiled + through * (here - ground) - there).max(axis=2)
    # A shadow is a little off the veil, and the box itself as far off as the veil is from the page.
    is_box = misses > max(_CLOSE, 0.6 * np.abs(ground - veiled).max())
    count, _, parts, _ = cv2.connectedComponentsWithStats(is_box.astype(np.uint8))
    if count < 2:
        return None
    x, y, width, tall, _ = (int(one) for one in max(parts[1:], key=lambda part: int(part[4])))
    is_ink[y : y + tall, x : x + width] = False
    explained = float((misses[is_ink] <= 2 * _CLOSE).mean()) if is_ink.any() else 0
    if explained < _LEAST_EXPLAINED or not _SMALLEST < width * tall / light.size < _LARGEST:
        return None
    color = np.clip((veiled - through * ground) / (1 - through), 0, 255)
    box = Box(x, y, width, tall).scaled(_STEP / page.scale)
    return Dimming(Color.from_rgb(color, round(1 - through, 2)), box, explained)


def box_alone(scene: Scene, box: Box) -> Scene:
    """The Scene with only what lies in the box, on one surface."""

    def inside(node: Node) -> list[Node]:
        if node.box.share_inside(box.grown(_STEP)) > 0.98:
            return [node]
        return [one for child in node.children for one in inside(child)]

    nodes = inside(scene.root)
    surfaces = [one for node in nodes for one in node.walk() if one.kind is Kind.SURFACE]
    if not any(one.box.iou(box) > 0.9 for one in surfaces):
        fill = np.median(scene.picture[box.slices(scene.scale)].reshape(-1, 3), axis=0)
        nodes.insert(0, Node(Kind.SURFACE, box, fill=Color.from_rgb(fill)))
    return replace(scene, root=replace(scene.root, children=tuple(nodes), layout=None))
