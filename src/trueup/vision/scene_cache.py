"""What was seen in a picture, as bytes for the cache."""

import base64
import dataclasses
import json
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

_TYPES: dict[str, Any] = {
    kind.__name__: kind
    for kind in (Asset, Border, Box, Color, Gradient, Kind, Line, Node, Run, Shadow, Text, TextStyle, Word)
}
_TYPES.update(tuple=lambda *items: items, bytes=base64.b64decode)


def pack(scene: Scene) -> bytes:
    """The picture itself is left out, and the textless one is kept as its difference from it."""
    assert scene.textless is not None
    tree = json.dumps(_plain((scene.scale, scene.root)), separators=(",", ":")).encode()
    return zstandard.compress(b"".join((tree, b"\n", np.bitwise_xor(scene.picture, scene.textless).data)), 1)


def unpack(data: bytes, picture: Picture, name: str) -> Scene:
    whole = zstandard.decompress(data)
    end = whole.index(b"\n")
    scale, root = _typed(json.loads(whole[:end]))
    textless = picture ^ np.frombuffer(whole, np.uint8, offset=end + 1).reshape(picture.shape)
    return Scene(picture, scale, root, Origin.PICTURE, name, textless)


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
