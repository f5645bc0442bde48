"""Text that a file only shows, and does not know: scans, pasted screenshots, and type turned to outlines."""

import io
from dataclasses import replace
from statistics import median

import cv2
import numpy as np
from PIL import Image

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Origin, Picture, Scene
from trueup.core.transforms import edges_of, transformed
from trueup.designs.request import DesignRequest
from trueup.metrics.pictures import rescaled
from trueup.vision.screenshot import see
from trueup.vision.sketches.reader import read_sketch

_NARROWEST = 300
"""In CSS pixels. Anything narrower is an icon, a logo or a thumbnail, whose letters are part of the drawing."""
_FEWEST_LETTERS = 40
_SMALLEST_TYPE = 9
"""In CSS pixels. A product's screenshot in smaller type is there to be seen, not to be read."""
_WHOLE_FRAME = 0.8
"""A bitmap that covers this much of its frame is the design itself, whatever else it shows."""
_MOST_ART = 0.5
"""Any other is a scan only if its drawings and photos take less than this share of the room that its text does."""
_SAME_LOOK = 12
"""A bitmap is neither covered nor tinted if the frame's picture is within this many steps of it, on average."""


def with_outlined_text(scene: Scene, request: DesignRequest) -> Scene:
    """The Scene itself if it has any live text. Otherwise its picture is read, and used if that finds some."""
    if scene.nodes(Kind.TEXT) or not scene.nodes(Kind.IMAGE, Kind.VECTOR) or scene.width < _NARROWEST:
        return scene
    seen = read_sketch(scene.picture, scene.name, detailed=request.detailed, width=request.width)
    seen = seen or see(scene.picture, scale=scene.scale, detailed=request.detailed, name=scene.name)
    if seen.origin is Origin.PICTURE and not seen.nodes(Kind.TEXT):
        return scene
    remark = f"{scene.name} holds no live text, so it is read as a picture. Export it with text as text to be exact."
    return replace(seen, name=scene.name, warnings=(*scene.warnings, remark, *seen.warnings))


def with_scans_read(scene: Scene) -> Scene:
    """Each bitmap that is a picture of text gives way to what is seen in it. The Scene must have its assets."""
    if scene.origin is not Origin.FILE or scene.textless is None:
        return scene
    shown = scene.textless
    scans: list[tuple[Box, Scene]] = []

    def visit(node: Node, clip: Box) -> Node:
        box = node.box.intersection(clip)
        children = tuple(visit(child, box if node.clips else clip) for child in node.children)
        pixels = _bitmap(node, box, shown[box.slices(scene.scale)])
        seen = None if pixels is None else _read(pixels, box, scene.box)
        if seen is None:
            return replace(node, children=children)
        scans.append((box, seen))
        content = transformed(seen.root, 1, box.x, box.y)
        return replace(
            node, kind=Kind.SURFACE, box=box, fill=content.fill, asset=None, children=content.children + children
        )

    root = visit(scene.root, scene.box)
    if not scans:
        return scene
    textless = shown.copy()
    for box, seen in scans:
        _erase(textless[box.slices(scene.scale)], seen)
    remarks = (
        f"{scene.name}: the bitmap at ({box.x:.0f}, {box.y:.0f}) is a picture of text, and is read as a screenshot is. "
        "Check its wording."
        for box, _ in scans
    )
    return replace(scene, root=root, textless=textless, warnings=(*scene.warnings, *remarks))


def _bitmap(node: Node, box: Box, shown: Picture) -> Picture | None:
    """The part of an image that lies in a box, in its own pixels, if it could be a scan that is in plain view."""
    if node.kind is not Kind.IMAGE or not node.asset or node.asset.extension == "svg":
        return None
    if box.width < _NARROWEST or box.height < _SMALLEST_TYPE:
        return None
    with Image.open(io.BytesIO(node.asset.data)) as image:
        part = box.moved(-node.box.x, -node.box.y)
        across, down = image.width / node.box.width, image.height / node.box.height
        if not 0.5 <= across <= 4 or abs(across / down - 1) > 0.02:
            return None
        own = image.convert("RGBA").crop(edges_of(part.scaled(across).rounded(0)))
    ground = Image.new("RGBA", own.size, tuple(np.median(shown[::4, ::4], axis=(0, 1)).astype(int).tolist()))
    pixels = np.asarray(Image.alpha_composite(ground, own).convert("RGB"))
    ours, theirs = (cv2.resize(picture, (64, 64), interpolation=cv2.INTER_AREA) for picture in (pixels, shown))
    return pixels if cv2.absdiff(ours, theirs).mean() < _SAME_LOOK else None


def _read(pixels: Picture, box: Box, frame: Box) -> Scene | None:
    scale = pixels.shape[1] / box.width
    if not _may_be_print(rescaled(pixels, 1 / scale)):
        return None
    seen = see(pixels, scale=scale, detailed=True)
    sizes = [run.style.size for node in seen.nodes(Kind.TEXT) if node.text for run in node.text.runs for _ in run.text]
    if len(sizes) < _FEWEST_LETTERS or median(sizes) < _SMALLEST_TYPE:
        return None
    text, art = (
        sum(node.box.area for node in seen.nodes(*kinds)) for kinds in ([Kind.TEXT], [Kind.IMAGE, Kind.VECTOR])
    )
    return seen if art < _MOST_ART * text or box.area > _WHOLE_FRAME * frame.area else None


def _may_be_print(pixels: Picture) -> bool:
    """Mostly even ground, with marks as high as letters on it. This spares a photo the seconds of seeing."""
    grey = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY)
    change = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8))
    stats = cv2.connectedComponentsWithStats((change > 48).view(np.uint8))[2][1:]
    marks = stats[(stats[:, cv2.CC_STAT_HEIGHT] >= 5) & (stats[:, cv2.CC_STAT_HEIGHT] <= 60)]
    letters = (marks[:, cv2.CC_STAT_WIDTH] / marks[:, cv2.CC_STAT_HEIGHT]).clip(1).sum()  # Small letters run together.
    return bool((change <= 6).mean() > 0.5 and letters >= _FEWEST_LETTERS / 2)


def _erase(patch: Picture, seen: Scene) -> None:
    """Take the text that was seen out of this part of the frame's picture."""
    assert seen.textless is not None
    size = patch.shape[1::-1]
    ink = cv2.resize(cv2.absdiff(seen.picture, seen.textless), size, interpolation=cv2.INTER_AREA).max(axis=2)
    near = cv2.dilate(ink, np.ones((3, 3), np.uint8)) > 0
    patch[near] = cv2.resize(seen.textless, size, interpolation=cv2.INTER_AREA)[near]
