"""What was seen in a picture, as bytes for the cache."""

import base64
import dataclasses
import json
import threading
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np
import zstandard

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import (
    Asset,
    Border,
    Gradient,
    Kind,
    Line,
    Node,
    Origin,
    Picture,
    Run,
    Scene,
    Shadow,
    Text,
    TextStyle,
    Word,
)
from trueup.core.version import READER_VERSION
from trueup.storage.cache import cache_key, code_version
from trueup.text.font_pack import font_pack
from trueup.vision.text.tesseract import tesseract_version

_TYPES: dict[str, Any] = {
    kind.__name__: kind
    for kind in (Asset, Border, Box, Color, Gradient, Kind, Line, Node, Run, Shadow, Text, TextStyle, Word)
}
_TYPES.update(tuple=lambda *items: items, bytes=base64.b64decode)
_FIELDS = ("scale", "root", "warnings", "language", "unread")

_CODE = ("core/*.py", "metrics/*.py", "storage/pictures.py", "text/**/*", "vision/**/*")
_LIBRARIES = (
    "numpy",
    "onnxruntime",
    "opencv-python-headless",
    "pillow",
    "py3langid",
    "pyspellchecker",
    "rapidocr",
    "scipy",
)
_surveying = threading.Lock()
"""The parts of the key are found once. Without this, the threads of a batch would all find them at its start."""


@cache
def _installed() -> str:
    package = Path(__file__).parents[1]
    files = (path for pattern in _CODE for path in package.glob(pattern) if path.is_file() and path.suffix != ".pyc")
    return cache_key(str(READER_VERSION), code_version(*sorted(map(str, files))), *map(version, _LIBRARIES))


def reader_key() -> str:
    """All that decides a Scene besides its picture and options: the reader's code and data, libraries and fonts."""
    with _surveying:
        fonts = (f"{family.name} {family.version}" for family in font_pack().values())
        return cache_key(_installed(), tesseract_version(), *fonts)


def pack(scene: Scene) -> bytes:
    """The picture itself is left out, and the textless one is kept as its difference from it."""
    assert scene.textless is not None
    tree = json.dumps(_plain(tuple(getattr(scene, name) for name in _FIELDS)), separators=(",", ":")).encode()
    return zstandard.compress(b"".join((tree, b"\n", np.bitwise_xor(scene.picture, scene.textless).data)), 1)


def unpack(data: bytes, picture: Picture, name: str) -> Scene:
    whole = zstandard.decompress(data)
    end = whole.index(b"\n")
    fields = dict(zip(_FIELDS, _typed(json.loads(whole[:end])), strict=True))
    textless = picture ^ np.frombuffer(whole, np.uint8, offset=end + 1).reshape(picture.shape)
    return Scene(picture, origin=Origin.PICTURE, name=name, textless=textless, **fields)


def _plain(value: Any) -> Any:
    """A list is the name of a type, then its arguments."""
    if isinstance(value, Kind):
        return ["Kind", value.value]
    if isinstance(value, bytes):
        return ["bytes", base64.b64encode(value).decode()]
    if isinstance(value, tuple):
        return [type(value).__name__, *map(_plain, value)]
    if dataclasses.is_dataclass(value):
        return [type(value).__name__, *(_plain(getattr(value, field.name)) for field in dataclasses.fields(value))]
    return value.item() if isinstance(value, np.generic) else value


def _typed(value: Any) -> Any:
    return _TYPES[value[0]](*map(_typed, value[1:])) if isinstance(value, list) else value
