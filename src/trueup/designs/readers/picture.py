"""Screenshots and other bare pictures."""

import asyncio
from pathlib import Path

from trueup.core.scene import Scene
from trueup.designs.request import DesignRequest
from trueup.storage.pictures import is_picture, read_picture

NAME = "pictures (PNG, JPEG, WebP, HEIC, AVIF, GIF, TIFF)"


def accepts(design: str, head: bytes) -> bool:
    return is_picture(head)


async def read(design: str, request: DesignRequest) -> list[Scene]:
    return [await asyncio.to_thread(_read, Path(design), request)]


def _read(path: Path, request: DesignRequest) -> Scene:
    from trueup.vision.screenshot import see, see_page
    from trueup.vision.sketches.reader import read_sketch

    picture = read_picture(path)
    sketch = read_sketch(picture, path.stem, detailed=request.detailed, width=request.width)
    is_stated = request.width and request.scale and picture.shape[1] == request.width * request.scale
    look = see if is_stated or "whole" in request.frames else see_page
    return sketch or look(picture, scale=request.scale, detailed=request.detailed, name=path.stem)
