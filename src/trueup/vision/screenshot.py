"""Reading a bare picture into a Scene, through the cache."""

import json
from dataclasses import replace

import numpy as np

from trueup.core.concurrency import meanwhile
from trueup.core.errors import InputError
from trueup.core.geometry import Box
from trueup.core.scene import Picture, Scene
from trueup.storage.cache import cache_key, cached
from trueup.vision.frame.chrome import Label
from trueup.vision.frame.page_area import PageArea, cropped, find_page_area
from trueup.vision.frame.pixel_ratio import ratio_in_name
from trueup.vision.scene_cache import pack, reader_key, unpack


def see(picture: Picture, *, scale: float | None = None, detailed: bool = False, name: str = "") -> Scene:
    """The text, surfaces, icons and photos in a picture.

    With no `scale`, the pixel ratio comes from a `name` such as `home@2x`, or else from the picture.
    `detailed` also fits fonts and cuts out assets.
    """
    if scale is not None and not 0.25 <= scale <= 8:
        raise InputError(f"A pixel ratio of {scale:g} is out of range. A retina screenshot has --scale 2.")
    picture = np.ascontiguousarray(picture)
    scale = scale or ratio_in_name(name)
    digest = cache_key(str(picture.shape), picture.data)

    def look() -> bytes:
        from trueup.vision.pipeline import look_at

        return pack(look_at(picture, digest, scale, detailed))

    key = cache_key(digest, f"{float(scale or 0)} {detailed}", reader_key())
    return unpack(cached("scenes", key, look), picture, name)


def see_page(picture: Picture, *, scale: float | None = None, detailed: bool = False, name: str = "") -> Scene:
    """The same for the page alone, in a picture that may also show a window, a phone or a backdrop."""
    picture = np.ascontiguousarray(picture)
    digest = cache_key(str(picture.shape), picture.data)

    def look() -> bytes:
        from trueup.vision.text.ocr import read_text

        with meanwhile(lambda: _load_later_stages(detailed)):
            lines = read_text(picture, digest)
        labels = [Label(line.text, Box.from_edges(*line.edges)) for line in lines if line.text]
        return json.dumps(find_page_area(picture, labels)).encode()

    found = json.loads(cached("frames", cache_key(digest, reader_key()), look))
    if found is None:
        return see(picture, scale=scale, detailed=detailed, name=name)
    area = PageArea(Box(*found[0]), *found[1:])
    scene = see(cropped(picture, area), scale=scale, detailed=detailed, name=name)
    x, y, width, height = map(round, area.box)
    remark = (
        f"{name or 'The picture'} shows {' and '.join(area.removed)}, so only the {width}x{height} px at ({x}, {y}) "
        "are taken as the page. --frame whole keeps all of it."
    )
    return replace(scene, warnings=(remark, *scene.warnings))


def _load_later_stages(detailed: bool) -> None:
    """The text models leave Python idle, and the stages after them run on one core."""
    from trueup.vision.pipeline import load_references

    if detailed:
        load_references()
