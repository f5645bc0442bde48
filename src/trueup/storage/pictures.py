"""Read picture files into opaque sRGB arrays, and write arrays as PNG."""

import io
import warnings
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageCms, ImageOps, UnidentifiedImageError

from trueup.core.errors import InputError
from trueup.core.extras import require
from trueup.core.limits import how_to_raise, limits
from trueup.core.scene import Picture
from trueup.storage.files import read_bytes

_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
_SIGNATURES = (b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"BM", b"II*\0", b"MM\0*")
_HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"mif1", b"msf1")


def is_picture(head: bytes) -> bool:
    """Whether a file that starts with these bytes is a picture, whatever its name."""
    return head.startswith(_SIGNATURES) or head[8:12] in (b"WEBP", b"avif", b"avis", *_HEIF_BRANDS)


def picture_size(path: Path) -> tuple[int, int] | None:
    """The width and height from the file's header, or None if they cannot be read."""
    with suppress(Exception), warnings.catch_warnings(action="ignore"):  # Reading it says what is wrong.
        if path.is_file():
            with Image.open(path, formats=_FORMATS) as image:
                return image.size
    return None


def read_picture(path: Path) -> Picture:
    return decode_picture(read_bytes(path), str(path))


def decode_picture(data: bytes, name: str) -> Picture:
    """Decode a picture to upright sRGB pixels. Transparent areas become white, as they would in a browser."""
    formats: tuple[str, ...] = _FORMATS
    if data[8:12] in _HEIF_BRANDS:
        require("heic", "pillow_heif", f"{name} is a HEIC picture, which")
        from pillow_heif import register_heif_opener

        register_heif_opener()
        formats += ("HEIF",)
    Image.MAX_IMAGE_PIXELS = None  # Our own limit, below, takes the place of Pillow's.
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=formats) as image:
            megapixels = image.width * image.height / 1e6
            if megapixels > limits().picture_megapixels:
                size = f"{image.width}x{image.height} ({megapixels:,.1f} megapixels)"
                raise InputError(f"{name} is too large: {size}. {how_to_raise('picture_megapixels')}")
            image.load()
            ImageOps.exif_transpose(image, in_place=True)
            return np.asarray(to_srgb(image))
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError) as error:
        if isinstance(error, UnidentifiedImageError) and not is_picture(data):
            raise InputError(f"{name} is not a picture. Use PNG, JPEG, WebP, HEIC, AVIF, GIF or TIFF.") from None
        raise InputError(f"{name} is damaged or cut off. Save or copy it again.") from None


def to_srgb(image: Image.Image) -> Image.Image:
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = Image.fromarray((np.asarray(image) / 257).round().clip(0, 255).astype(np.uint8))
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    if image.mode not in ("RGB", "CMYK", "L"):
        image = image.convert("RGB")
    if profile:
        try:
            source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
            intent = ImageCms.Intent.RELATIVE_COLORIMETRIC
            image = ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), intent, "RGB") or image
        except (ImageCms.PyCMSError, OSError):
            pass  # Browsers too ignore a profile that does not fit its picture.
    image = image if image.mode == "RGB" else image.convert("RGB")
    return image if alpha is None else Image.composite(image, Image.new("RGB", image.size, "white"), alpha)


def decode_shot(data: bytes) -> Picture:
    """Decode a PNG that trueup or the browser made, without the checks and conversions of `decode_picture`."""
    pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR_RGB)
    if pixels is None:
        raise ValueError("not a PNG")
    return np.asarray(pixels, np.uint8)


def encode_png(picture: Picture) -> bytes:
    """An RGB or RGBA array as a PNG."""
    order = cv2.COLOR_RGBA2BGRA if picture.shape[2] == 4 else cv2.COLOR_RGB2BGR
    # Trying every filter on each row takes over twice as long, for a file that is 6% smaller.
    settings = [cv2.IMWRITE_PNG_COMPRESSION, 2, cv2.IMWRITE_PNG_FILTER, cv2.IMWRITE_PNG_FILTER_UP]
    return cv2.imencode(".png", cv2.cvtColor(picture, order), settings)[1].tobytes()
