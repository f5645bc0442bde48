"""Crop and scale pictures for a model: one pixel to a CSS pixel, and no taller than it can read."""

import base64
import io
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from mcp.types import ContentBlock, ImageContent, TextContent
from PIL import Image

from trueup.core.finding import Finding
from trueup.core.scene import Picture

_LONGEST_SIDE = 1568
"""Vision models shrink anything larger, and small text is lost."""
_CONTEXT = 200
_SAVINGS = ((1, 85), (1, 65), (1, 45), *((0.8**step, 45) for step in range(1, 16)))
"""Sizes and JPEG qualities to try until a picture fits. Quality goes first, so that places can still be read off."""


@dataclass(frozen=True)
class Excerpt:
    """A picture from `top` down. A `top` too near the end gives the end."""

    label: str
    picture: Picture
    scale: float
    top: int

    def blocks(self, most_bytes: int) -> list[ContentBlock]:
        """A caption, and a JPEG whose base64 is within `most_bytes`."""
        width, height = (max(1, round(side / self.scale)) for side in self.picture.shape[1::-1])
        top = max(0, min(self.top, height - _LONGEST_SIDE))
        bottom = min(height, top + _LONGEST_SIDE)
        image = Image.fromarray(self.picture[round(top * self.scale) : max(1, round(bottom * self.scale))])
        for factor, quality in _SAVINGS:
            shrink, buffer = factor * min(1, _LONGEST_SIDE / width), io.BytesIO()
            size = max(1, round(width * shrink)), max(1, round((bottom - top) * shrink))
            image.resize(size, Image.Resampling.LANCZOS).save(buffer, "JPEG", quality=quality, subsampling=0)
            if len(data := base64.b64encode(buffer.getvalue()).decode()) <= most_bytes:
                break
        part = f", from y={top} to {bottom}" if bottom - top < height else ""
        caption = f"{self.label}: {width}x{height} px{part}" + (f", shown at {shrink:.0%}" if shrink < 1 else "")
        return [TextContent(type="text", text=caption), ImageContent(type="image", data=data, mime_type="image/jpeg")]


def near_the_worst(findings: Sequence[Finding]) -> int:
    """Where to start a picture so that it shows the first finding that has a place."""
    box = next(filter(None, (one.box or one.design_box for one in findings)), None)
    return max(0, round(box.y) - _CONTEXT) if box and box.y > _LONGEST_SIDE - 2 * _CONTEXT else 0


def marked(design: Picture, difference: Picture) -> Picture:
    """The pixels that differ, in their own colour, over the design made pale."""
    canvas = np.full((*difference.shape[:2], 3), 255, np.uint8)
    height, width = map(min, design.shape[:2], difference.shape[:2])
    canvas[:height, :width] = 191 + design[:height, :width] // 4
    return np.where(difference.min(axis=2, keepdims=True) < 255, difference, canvas)
