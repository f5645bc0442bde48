"""Cut screenshots into tiles that a provider accepts unshrunk. A tall page shrunk whole would be unreadable."""

import hashlib
import math
import threading
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import cv2
import numpy as np

from trueup.core.errors import InputError
from trueup.core.scene import Picture
from trueup.storage.pictures import encode_png

_SHRINKING = (1, 0.85, 0.7, 0.6, 0.5, 0.4)
"""Sizes to try for a page with too many tiles. Under the last, body text is lost, so the page is cut instead."""


@dataclass(frozen=True)
class ImagePolicy:
    long_side: int
    short_side: int
    pixels: int
    most: int = 20
    """Images in one question."""
    bytes: int = 700_000
    """For one image. Twenty of them in base64 stay under 20 MB, the smallest limit on a request."""
    overlap: int = 48
    """Rows that two tiles share, so that each line of text is whole in one."""

    def rows(self, width: int) -> int:
        return min(self.pixels // width, self.long_side if width <= self.short_side else self.short_side)


@dataclass(frozen=True)
class Image:
    data: bytes = field(repr=False)
    media_type: str
    pixels: int

    @cached_property
    def hash(self) -> str:
        return hashlib.sha256(self.data).hexdigest()


Part = str | Image


class Screenshot:
    """A picture with a caption. Its tiles are made once, however many questions show it."""

    def __init__(self, label: str, picture: Picture, scale: float = 1) -> None:
        self.label, self.picture, self.scale = label, picture, scale
        self._made: dict[tuple[ImagePolicy, int], list[Part]] = {}
        self._making = threading.Lock()

    def parts(self, policy: ImagePolicy, room: int) -> list[Part]:
        """At most `room` images, each after its caption."""
        with self._making:
            if (policy, room) not in self._made:
                self._made[policy, room] = self._cut(policy, room)
            return self._made[policy, room]

    def _cut(self, policy: ImagePolicy, room: int) -> list[Part]:
        full_height, full_width = self.picture.shape[:2]
        for share in _SHRINKING:
            factor = share * min(1 / max(1, self.scale), policy.long_side / full_width)
            width, height = max(1, round(full_width * factor)), max(1, round(full_height * factor))
            rows = policy.rows(width)
            count = max(1, math.ceil((height - policy.overlap) / (rows - policy.overlap)))
            if count <= room:
                break
        small = np.asarray(cv2.resize(self.picture, (width, height), interpolation=cv2.INTER_AREA), np.uint8)
        if count <= room:  # Even tiles, since a last sliver would show nothing by itself.
            rows = math.ceil((height - policy.overlap) / count) + policy.overlap
        parts: list[Part] = []
        for index in range(min(count, room)):
            top = index * (rows - policy.overlap)
            parts.append(f"{self.label}, part {index + 1} of {count} from the top:" if count > 1 else f"{self.label}:")
            parts.append(_encoded(small[top : top + rows], policy.bytes))
        return [*parts, f"The last {count - room} parts of {self.label} are left out."] if count > room else parts


def tiled(shots: Sequence[Screenshot], policy: ImagePolicy, room: int | None = None) -> list[Part]:
    """Captions and images for all the shots, which share the room evenly."""
    room = room or policy.most
    if len(shots) > room:
        raise InputError(f"A judge can see {room} page states at once, not {len(shots)}. Split the item.")
    return [part for shot in shots for part in shot.parts(policy, room // len(shots))]


def _encoded(picture: Picture, most_bytes: int) -> Image:
    pixels = picture.shape[0] * picture.shape[1]
    if len(data := encode_png(picture)) <= most_bytes:
        return Image(data, "image/png", pixels)
    for quality in (90, 75, 50, 25, 10):
        data = cv2.imencode(".jpg", picture[..., 2::-1], [cv2.IMWRITE_JPEG_QUALITY, quality])[1].tobytes()
        if len(data) <= most_bytes:
            break
    return Image(data, "image/jpeg", pixels)
