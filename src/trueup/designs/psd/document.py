"""A Photoshop document as Scenes: one an artboard, or one for the canvas."""

import contextlib
import io
import logging
import math
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from psd_tools import PSDImage

from trueup.core.color import Color
from trueup.core.errors import InputError, TrueupError
from trueup.core.geometry import Box
from trueup.core.limits import limits
from trueup.core.scene import Kind, Node, Origin, Picture, Scene, Shadow
from trueup.core.transforms import edges_of, transformed
from trueup.designs.frames import pick_frames, unique_names
from trueup.designs.marks import page_root, pixel_asset
from trueup.designs.psd import type_layers
from trueup.designs.psd.plates import Plate, patches, recolour, without_text
from trueup.designs.psd.surfaces import surface
from trueup.designs.refusals import check_pixels, most_bytes, too_deep
from trueup.designs.request import DesignRequest
from trueup.storage.files import read_bytes
from trueup.text.spans import restyle_rows, text_node, visible
from trueup.text.stand_ins import StandIns

_PAINTED = ("pixel", "shape", "type", "smartobject", "solidcolorfill", "gradientfill", "patternfill")
_COMPOSED_EFFECTS = ("ColorOverlay", "GradientOverlay", "PatternOverlay", "Stroke")
_FLOAT_BYTES = 4
"""psd-tools composes in floats, a channel of which takes this many times its stored size."""

logging.getLogger("psd_tools").addHandler(logging.NullHandler())


def read_psd(design: str, request: DesignRequest) -> list[Scene]:
    data = read_bytes(Path(design))
    if (version := int.from_bytes(data[4:6])) > 2:
        raise InputError(
            f"{design} is a Photoshop file of version {version}, which is too new. Export it as PSD or PDF."
        )
    height, width = int.from_bytes(data[14:18]), int.from_bytes(data[18:22])
    check_pixels(design, width, height)
    try:
        with warnings.catch_warnings(action="ignore"):
            document = PSDImage.open(io.BytesIO(data), max_alloc_bytes=_FLOAT_BYTES * most_bytes())
            return _scenes(document, design, request)
    except TrueupError:
        raise
    except Exception as error:  # psd-tools parses lazily, and lets out whatever a wrong byte leads to.
        raise InputError(f"{design} is a damaged or cut-off Photoshop file. Save or copy it again.") from error


def _scenes(document: Any, design: str, request: DesignRequest) -> list[Scene]:
    boards = [layer for layer in document if layer.kind == "artboard" and layer.visible] or [document]
    names = unique_names([Path(design).stem if board is document else board.name for board in boards])
    # With "Maximize compatibility" off, Photoshop saves no picture, and psd-tools composes one.
    whole = (document.topil() if document.has_preview() else document.composite()).convert("RGBA")
    stand_ins, scenes = StandIns(), []
    for index in pick_frames(names, request.frames, design):
        board = boards[index]
        frame = Box.from_edges(*(document.viewbox if board is document else board.bbox))
        if not frame.area:
            raise InputError(f"The artboard {names[index]!r} in {design} is empty. Choose another with --frame.")
        check_pixels(f"The artboard {names[index]!r} in {design}", frame.width, frame.height)
        shown = whole.crop(edges_of(frame))
        picture = np.asarray(Image.alpha_composite(Image.new("RGBA", shown.size, "white"), shown).convert("RGB"))
        scenes.append(_scene(board, frame, picture, names[index], request, stand_ins))
    return scenes


def _scene(board: Any, frame: Box, picture: Picture, name: str, request: DesignRequest, stand_ins: StandIns) -> Scene:
    plates, lettering, blocks, remarks = [], [], [], []
    for layer, groups in _leaves(board, ()):
        opacity = math.prod(part.opacity / 255 for part in (layer, *groups))
        plate = _plate(layer, groups, frame) if layer.kind in _PAINTED else None
        if layer.kind not in _PAINTED:
            remarks.append(f"The {layer.kind} layer {layer.name!r} is merged into the colours below it.")
        if plate is None:
            continue
        remarks.extend(_undrawn(layer))
        is_live = layer.kind == "type" and type_layers.is_plain(layer)
        if is_live and (found := type_layers.paragraphs(layer, plate, frame, opacity)):
            lettering.append(plate)
            blocks += found
        else:
            if layer.kind == "type":
                remarks.append(f"The text {layer.text[:40]!r} is turned or warped, so it stays a picture.")
            plates.append(plate)
    textless = without_text(picture, plates, lettering)
    blocks = [(rows, align) for rows, align in blocks if any(visible(r.spans, picture, textless, 1) for r in rows)]
    remarks += restyle_rows([row for rows, _ in blocks for row in rows], stand_ins)
    recolour(plates, textless)
    nodes = [_node(plate) for plate in plates]
    nodes += (_node(patch) for patch in list(patches(plates, textless)))
    nodes += (text_node(rows, align=align) for rows, align in blocks)
    root = page_root(Box(0, 0, frame.width, frame.height), nodes)
    scale = request.scale or (frame.width / request.width if request.width else 1)
    return Scene(picture, scale, transformed(root, 1 / scale), Origin.FILE, name, textless, warnings=tuple(remarks))


def _leaves(group: Any, groups: tuple[Any, ...]) -> Iterator[tuple[Any, tuple[Any, ...]]]:
    """Visible layers from back to front, each with the groups around it. Clipped layers go with their base."""
    if len(groups) > limits().design_depth:
        raise too_deep(f"The group {group.name!r}")
    for layer in group:
        if layer.visible and layer.is_group():
            yield from _leaves(layer, (*groups, layer))
        elif layer.visible and (not layer.clipping or layer.kind == "type"):
            yield layer, groups


def _plate(layer: Any, groups: tuple[Any, ...], frame: Box) -> Plate | None:
    box = Box.from_edges(*layer.bbox)
    box = (box if box.area or layer.kind in ("pixel", "type") else frame).intersection(frame)
    if not box.area:
        return None
    composed = any(effect.name in _COMPOSED_EFFECTS for effect in layer.effects)
    image: Any = None
    opacity = math.prod(group.opacity / 255 for group in groups)
    masked = list(groups)
    if (
        composed
        or layer.has_clip_layers()
        or not layer.has_pixels()
        or (layer.has_vector_mask() and layer.kind != "shape")
    ):
        # Outlining a path takes a library that we do without; such a layer has its pixels saved too.
        with contextlib.suppress(ImportError):
            image = layer.composite(
                viewport=edges_of(box),
                layer_filter=lambda part: part is layer or (part.visible and part.kind != "type"),
            )
    if image is None and layer.has_pixels():
        image = layer.topil().convert("RGBA").crop(edges_of(box.moved(-layer.left, -layer.top)))
        masked.append(layer)
        opacity *= layer.opacity / 255 * layer.fill_opacity / 255
    if image is None:
        return None
    pixels = np.array(image.convert("RGBA"))
    for mask in (part.mask for part in masked if part.has_mask() and not part.mask.disabled):
        cover = Image.new("L", image.size, mask.background_color)
        if (drawn := mask.topil()) is not None:
            cover.paste(drawn, (int(mask.left - box.x), int(mask.top - box.y)))
        pixels[..., 3] = np.minimum(pixels[..., 3], np.asarray(cover))
    if opacity < 1:
        pixels[..., 3] = (pixels[..., 3] * opacity).round()
    plate = Plate.trimmed(layer.name, box.moved(-frame.x, -frame.y), pixels)
    if plate and any(layer.effects.find("DropShadow")) and surface(plate):
        plate.shadows = tuple(map(_shadow, layer.effects.find("DropShadow")))
    return plate


def _shadow(effect: Any) -> Shadow:
    """The angle is where the light comes from, anticlockwise from the right."""
    color = Color.from_rgb((effect.color.get(key, 0) for key in (b"Rd  ", b"Grn ", b"Bl  ")), effect.opacity / 100)
    x, y = (round(effect.distance * turn(math.radians(effect.angle)), 1) for turn in (math.cos, math.sin))
    spread = effect.size * effect.choke / 100
    return Shadow(color, -x, y, effect.size - spread, spread)


def _undrawn(layer: Any) -> Iterator[str]:
    extras = [effect.name for effect in layer.effects if effect.name not in (*_COMPOSED_EFFECTS, "DropShadow")]
    if layer.blend_mode.name not in ("NORMAL", "PASS_THROUGH"):
        extras.append(f"blend mode {layer.blend_mode.name.lower()}")
    if extras:
        yield f"The layer {layer.name!r} has {', '.join(extras)}, which is kept only as pixels of the saved picture."


def _node(plate: Plate) -> Node:
    return surface(plate) or Node(Kind.IMAGE, plate.box, name=plate.name, asset=pixel_asset(plate.pixels))
