"""`looks`: how well designed a screenshot appears, with no judge."""

import os
from pathlib import Path

import numpy as np
from PIL import Image

from trueup.core.errors import InputError
from trueup.core.scene import Picture
from trueup.metrics.looks import looks as measure
from trueup.storage.pictures import decode_picture, read_picture, to_srgb


def looks(picture: str | os.PathLike[str] | bytes | Image.Image | Picture) -> float:
    """Rate the design of a page from a screenshot at a desktop's width. Only the first screen is seen.

    Args:
        picture: A picture's path or bytes, a Pillow image, or a grey, RGB or RGBA array of `uint8`.

    Returns:
        From 0 to 1. The middle one of the popular home pages that it was fitted to has about 0.5.

    Raises:
        InputError: The picture is missing, damaged, empty or too large.
    """
    if isinstance(picture, str | os.PathLike):
        return measure(read_picture(Path(picture)))
    if isinstance(picture, bytes):
        return measure(decode_picture(picture, "The picture"))
    pixels = np.asarray(to_srgb(picture) if isinstance(picture, Image.Image) else picture)
    if pixels.dtype != np.uint8 or pixels.ndim < 2 or pixels.shape[2:] not in ((), (3,), (4,)) or not pixels.size:
        found = f"{pixels.dtype} in the shape {pixels.shape}"
        raise InputError(f"The picture holds {found}. Give a file, or uint8 as (height, width, 3).")
    return measure(np.asarray(to_srgb(Image.fromarray(pixels))))
