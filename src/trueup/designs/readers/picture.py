"""Screenshots and other bare pictures."""

import asyncio
import math
from functools import lru_cache
from pathlib import Path

from trueup.core.limits import limits
from trueup.core.scene import Scene
from trueup.designs.request import DesignRequest
from trueup.storage.files import read_bytes
from trueup.storage.pictures import decode_picture, is_picture, picture_size

NAME = "pictures (PNG, JPEG, WebP, HEIC, AVIF, GIF, TIFF)"
_KEPT_SCENES = 2
"""`--watch` and agents compare one design again and again, and a comparison may read it at two pixel ratios."""
_KEPT_PIXELS = 16_000_000
"""A kept Scene holds six bytes a pixel, so a larger picture is decoded afresh each time."""


def accepts(design: str, head: bytes) -> bool:
    return is_picture(head)


async def read(design: str, request: DesignRequest) -> list[Scene]:
    return [await asyncio.to_thread(_read, Path(design), request)]


def _read(path: Path, request: DesignRequest) -> Scene:
    from trueup.vision.scene_cache import reader_key

    data, size = read_bytes(path), picture_size(path)
    if request.detailed or size is None or math.prod(size) > _KEPT_PIXELS:
        return _scene(data, path, request)
    return _kept_scene(data, path, request, (reader_key(), limits().picture_megapixels))


@lru_cache(_KEPT_SCENES)
def _kept_scene(data: bytes, path: Path, request: DesignRequest, _settings: object) -> Scene:
    return _scene(data, path, request)


def _scene(data: bytes, path: Path, request: DesignRequest) -> Scene:
    from trueup.vision.screenshot import see, see_page
    from trueup.vision.sketches.reader import read_sketch

    picture = decode_picture(data, str(path))
    sketch = read_sketch(picture, path.stem, detailed=request.detailed, width=request.width)
    is_stated = request.width and request.scale and picture.shape[1] == request.width * request.scale
    look = see if is_stated or "whole" in request.frames else see_page
    return sketch or look(picture, scale=request.scale, detailed=request.detailed, name=path.stem)
