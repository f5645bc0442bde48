"""Reading a bare picture into a Scene, through the cache."""

import numpy as np

from trueup.core.errors import InputError
from trueup.core.scene import Picture, Scene
from trueup.storage.cache import cache_key, cached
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
