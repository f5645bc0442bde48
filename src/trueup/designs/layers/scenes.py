"""A document's frames as Scenes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from trueup.core.errors import InputError
from trueup.core.geometry import Box
from trueup.core.limits import how_to_raise
from trueup.core.scene import Origin, Picture, Scene
from trueup.core.transforms import whole_pixels
from trueup.designs.frames import pick_frames, unique_names
from trueup.designs.layers.extents import extent
from trueup.designs.layers.guards import words
from trueup.designs.layers.model import Document, Layer, LayerItem, Warn
from trueup.designs.layers.nodes import NodeMaker
from trueup.designs.layers.outlines import Matrix
from trueup.designs.layers.painter import Painter
from trueup.designs.layers.pixel_sheet import PixelSheet
from trueup.designs.layers.simplify import tidy
from trueup.designs.layers.text_layers import set_text, stand_ins_for
from trueup.designs.refusals import check_pixels, most_bytes
from trueup.designs.request import DesignRequest

_MOST_NAMED = 5
_BYTES_A_PIXEL = 6
"""Three channels, with text and without."""


@dataclass
class DesignFrame:
    id: str
    name: str
    layer: Layer
    """At the origin, with its text set in the pack's fonts."""
    place: Box
    """Where it lies on its page."""
    page: str
    warnings: list[str]


def read_scenes(document: Document, design: str, request: DesignRequest) -> list[Scene]:
    frames, names = read_frames(document, design, request.frames)
    scale = request.scale or 1
    for frame in frames:
        check_pixels(f'"{frame.name}" in {design}', frame.place.width * scale, frame.place.height * scale)
    if sum(frame.place.area for frame in frames) * scale**2 * _BYTES_A_PIXEL > most_bytes():
        raise InputError(
            f"The {len(frames)} frames of {design} take too many megabytes to draw at once: choose some with --frame. "
            + how_to_raise("design_mb")
        )
    return [_scene(frame, names, document.tokens, scale, request.detailed) for frame in frames]


def read_frames(
    document: Document, design: str, wanted: Sequence[str] = ()
) -> tuple[list[DesignFrame], dict[str, str]]:
    """The frames asked for, and the name of every frame by its id.

    With none named, components count only in a file that has nothing else, or where a frame links to them.
    """
    screens = sorted((item for item in document.items if item.kind == "frame"), key=lambda item: not item.starts_flow)
    components = [item for item in document.items if item.kind == "component"]
    loose = [item for item in document.items if item.kind == "loose"]
    pages = dict.fromkeys(item.page for item in loose) if not screens else {}
    made = [
        LayerItem(
            f"page {page}", page, "loose", partial(_around, page, [i for i in document.items if i.page == page]), page
        )
        for page in pages
    ]
    items = [*screens, *made, *components]
    if not items:
        raise InputError(f"{design} has no visible layers. Draw a frame in it, and save it again.")
    names = unique_names([item.name for item in items])
    picked = pick_frames(names, wanted, design) if wanted else list(range(len(screens + made) or len(items)))
    frames = []
    for index in picked:
        warnings: list[str] = []
        layer = items[index].convert(warnings.append)
        tidy(layer)
        frames.append(DesignFrame(items[index].id, names[index], layer, layer.box, items[index].page, warnings))
        if not wanted:
            targets = {link.target for inner in layer.walk() for link in inner.links}
            picked += [at for at, item in enumerate(items) if item.id in targets and at not in picked]
    _set_text(frames)
    for frame, index in zip(frames, picked, strict=True):
        _move_to_origin(frame, hug=items[index].kind == "loose")
    if screens and loose and not wanted:
        some = ", ".join(f'"{" ".join(item.name.split())[:30]}"' for item in loose[:_MOST_NAMED])
        more = f" and {len(loose) - _MOST_NAMED} more" if len(loose) > _MOST_NAMED else ""
        frames[0].warnings.append(f"Layers that lie in no frame are left out: {some}{more}.")
    return frames, {item.id: name for item, name in zip(items, names, strict=True)}


def _around(name: str, items: Sequence[LayerItem], warn: Warn) -> Layer:
    return Layer(name, 0, 0, children=[item.convert(warn) for item in items])


def _set_text(frames: Sequence[DesignFrame]) -> None:
    stand_ins = stand_ins_for([layer for frame in frames for layer in frame.layer.walk(hidden=True)])
    for frame in frames:
        for layer in frame.layer.walk(hidden=True):
            set_text(layer, stand_ins, frame.warnings.append)


def _move_to_origin(frame: DesignFrame, *, hug: bool) -> None:
    layer = frame.layer
    if hug or min(layer.width, layer.height) < 1:
        box = whole_pixels(extent(layer).rounded(2))
        frame.place = layer.matrix.box(box)
        moved = Matrix(x=-box.x, y=-box.y)
        inner = [replace(c, matrix=moved @ c.matrix) for c in layer.children] if hug else [replace(layer, matrix=moved)]
        frame.layer = Layer(layer.name, box.width, box.height, children=inner)
    else:
        frame.place = Box(layer.matrix.x, layer.matrix.y, layer.width, layer.height)
        frame.layer = replace(layer, matrix=Matrix(), shadows=tuple(s for s in layer.shadows if s.inset))


def _scene(
    frame: DesignFrame, names: Mapping[str, str], tokens: Mapping[str, str], scale: float, assets: bool
) -> Scene:
    layer = frame.layer
    view = Box(0, 0, max(1, round(layer.width)), max(1, round(layer.height)))

    def paint(*, live_text: bool) -> Picture:
        sheet = PixelSheet(view, scale, white=True)
        Painter(sheet, view, live_text).paint(layer, Matrix())
        return sheet.picture()

    picture = paint(live_text=True)
    textless = paint(live_text=False) if any(inner.text for inner in layer.walk()) else picture
    root = NodeMaker(names, frame.warnings.append, assets, (picture, textless, scale)).root(layer, view)
    warnings = tuple(dict.fromkeys(map(words, frame.warnings)))
    return Scene(picture, scale, root, Origin.FILE, frame.name, textless, tokens, warnings)
