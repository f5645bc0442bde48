"""A run's pictures as the site shows them: sized, as thumbnails, and as the difference of two."""

import base64
import io
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from PIL import Image

from trueup.core.errors import InputError
from trueup.core.scene import Picture
from trueup.metrics.pictures import rescaled, same_size
from trueup.storage.pictures import decode_picture, is_picture
from trueup.viewer.site.files import DATA, data_script, plain_bytes, plain_file

STORED = re.compile(r"pictures/[\w-]+\.(png|jpg)", re.ASCII)
_THUMBNAIL = (640, 400)
_DIFFERS, _DIFFERS_MUCH = 10, 64
"""Of 255, in the channel that differs most."""
_MASK_COLORS = bytes((0, 0, 0, 0, 245, 166, 35, 190, 230, 20, 90, 235))
"""Clear, amber and red."""


@dataclass(frozen=True)
class SitePicture:
    """A stored picture. Its name is a hash of its content, so what is made from it can be cached."""

    root: Path
    name: str
    scale: float = 1

    @property
    def address(self) -> str:
        return f"{DATA}/{self.name}"

    def read(self) -> bytes | None:
        data = plain_bytes(self.root, self.name) if STORED.fullmatch(self.name) else None
        return data if data and is_picture(data) else None

    def described(self) -> dict[str, Any] | None:
        """Its address and its size in CSS pixels, or None if it is missing or no picture."""
        path = plain_file(self.root, self.name) if STORED.fullmatch(self.name) else None
        if path is None:
            return None
        try:
            with Image.open(path, formats=("PNG", "JPEG")) as image:
                return {"uri": self.address, "width": image.width / self.scale, "height": image.height / self.scale}
        except (OSError, ValueError, Image.DecompressionBombError):
            return None

    def pixels(self) -> Picture | None:
        try:
            return decode_picture(self.read() or b"", self.name)
        except InputError:
            return None


@lru_cache(256)
def thumbnail(shot: SitePicture) -> bytes | None:
    """The top of the page, as a JPEG."""
    if (picture := shot.pixels()) is None:
        return None
    width, height = _THUMBNAIL
    shown = max(picture.shape[1], round(width * shot.scale * 1.5))
    top = picture[: shown * height // width]
    buffer = io.BytesIO()
    Image.fromarray(rescaled(top, min(1, width / top.shape[1]))).save(buffer, "JPEG", quality=80)
    return buffer.getvalue()


@lru_cache(16)
def difference(page: SitePicture, design: SitePicture) -> bytes | None:
    """The mask of differing pixels, their share, and their count in each row, from which the site computes any part's
    share.
    """
    ours, theirs = page.pixels(), design.pixels()
    if ours is None or theirs is None:
        return None
    scale = min(page.scale, design.scale)
    red, green, blue = cv2.split(
        cv2.absdiff(*same_size(rescaled(ours, scale / page.scale), rescaled(theirs, scale / design.scale)))
    )
    apart = np.maximum(np.maximum(red, green), blue)
    differs = apart > _DIFFERS
    mask = Image.fromarray(differs.view(np.uint8) + (apart > _DIFFERS_MUCH).view(np.uint8))
    mask.putpalette(_MASK_COLORS, "RGBA")
    buffer = io.BytesIO()
    mask.save(buffer, "PNG", bits=2, compress_level=3)
    return data_script(
        {
            "uri": "data:image/png;base64," + base64.b64encode(buffer.getvalue()).decode(),
            "width": mask.width / scale,
            "height": mask.height / scale,
            "share": float(differs.mean()),
            "columns": mask.width,
            "rows": differs.sum(axis=1).tolist(),
        }
    )
