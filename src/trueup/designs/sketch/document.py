"""A Sketch file, which is a zip of JSON, as a Document."""

import base64
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache, partial
from pathlib import Path
from typing import Literal

from trueup.core.errors import InputError
from trueup.designs.archives import Archive
from trueup.designs.layers import css
from trueup.designs.layers.bitmaps import Bitmap
from trueup.designs.layers.gamut import convert_from_p3
from trueup.designs.layers.guards import Json, LayerBudget, parse_json, refusing_damage, words
from trueup.designs.layers.model import Document, Layer, LayerItem, Warn
from trueup.designs.sketch.shapes import frame_of
from trueup.designs.sketch.styles import SketchStyler, color_of, enabled
from trueup.designs.sketch.text import run_of
from trueup.designs.sketch.tree import SketchConverter, is_frame
from trueup.storage.files import read_bytes

_DISPLAY_P3 = 2
_NEWEST = 250
"""A file names the oldest format version whose readers can open it, which is far below its own version. Sketch adds
fields without breaking old ones, so a file is refused only when that passes this, or its own version twice this."""


@contextmanager
def open_sketch(design: str) -> Iterator[Document]:
    if read_bytes(Path(design), 2) != b"PK":
        raise InputError(f"{design} is from Sketch 42 or older. Open it in a newer Sketch, and save it again.")
    with refusing_damage(design), closing(Archive(design)) as archive:
        yield _document(archive, design)


def _document(archive: Archive, design: str) -> Document:
    meta = parse_json(archive.read("meta.json")) if "meta.json" in archive.names else {}
    if (version := max(meta.get("compatibilityVersion", 0), meta.get("version", 0) / 2)) > _NEWEST:
        version = meta.get("version", version)
        raise InputError(f"{design} is in a newer Sketch format (version {version}) than trueup reads. Upgrade trueup.")
    document = parse_json(archive.read("document.json"))
    names = dict.fromkeys(page["_ref"].removesuffix(".json") + ".json" for page in document["pages"])
    pages = [parse_json(archive.read(name)) for name in names]
    if document.get("colorSpace") == _DISPLAY_P3:
        convert_from_p3([document, pages], ("red", "green", "blue"))
    tops = [(page, layer) for page in pages for layer in page.get("layers") or ()]
    masters = [foreign["symbolMaster"] for foreign in document.get("foreignSymbols") or ()]
    stack = [layer for _, layer in tops]
    while stack:
        masters += [layer] if (layer := stack.pop())["_class"] == "symbolMaster" else []
        stack += layer.get("layers") or ()
    styles = [style for key in ("layerStyles", "layerTextStyles") for style in _objects(document, key)]
    for key in ("foreignLayerStyles", "foreignTextStyles"):
        styles += [foreign["localSharedStyle"] for foreign in document.get(key) or ()]

    @cache
    def stored(name: str) -> Bitmap | None:
        found = next((known for known in (name, f"{name}.png") if known in archive.names), None)
        return Bitmap.open(archive.read(found), design) if found else None

    def bitmap(reference: Json) -> Bitmap | None:
        if inline := reference.get("data"):
            return Bitmap.open(base64.b64decode(inline["_data"]), design)
        return stored(reference.get("_ref", ""))

    converter = partial(
        SketchConverter,
        {master["symbolID"]: master for master in masters},
        {style.get("do_objectID", ""): style["value"] for style in styles},
        frozenset(layer.get("do_objectID", "") for _, layer in tops if layer.get("presentationStyle") == 1),
        bitmap,
    )

    def convert(layer: Json, warn: Warn) -> Layer:
        return converter(warn, LayerBudget(design)).layer(layer, frame_of(layer), {})

    items = [
        LayerItem(
            words(layer.get("do_objectID")),
            words(layer.get("name")),
            _kind(layer),
            partial(convert, layer),
            words(page.get("name")),
            bool(layer.get("isFlowHome")),
        )
        for page, layer in tops
        if layer.get("isVisible", True) and layer["_class"] != "slice"
    ]
    return Document(items, dict(_tokens(document, styles)))


def _objects(document: Json, key: str) -> list[Json]:
    return list((document.get(key) or {}).get("objects") or ())


def _kind(layer: Json) -> Literal["frame", "component", "loose"]:
    return "frame" if is_frame(layer) else "component" if layer["_class"] == "symbolMaster" else "loose"


def _tokens(document: Json, styles: list[Json]) -> Iterator[tuple[str, str]]:
    styler = SketchStyler("", 1, 1, lambda _: None, lambda _: None)
    for swatch in _objects(document, "sharedSwatches"):
        yield words(swatch["name"]), color_of(swatch["value"]).hex
    for shared in styles:
        name, style = words(shared.get("name")), shared["value"]
        if text := style.get("textStyle"):
            yield name, css.font_token(run_of(text.get("encodedAttributes") or {}))
            continue
        fill = css.paint_token(styler.fills({"fills": [f for f in enabled(style.get("fills")) if "image" not in f]}))
        border = css.paint_token([stroke.paint for stroke in styler.strokes(style)])
        values = {"": fill, "/border": border, "/shadow": css.shadow_token(styler.shadows(style))}
        yield from ((name + suffix, value) for suffix, value in values.items() if value)
