"""Boxes and viewports, in CSS pixels."""

import math
import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from trueup.core.errors import InputError


class Box(NamedTuple):
    """A rectangle, measured from the top left of the whole page.

    One comparison makes tens of thousands, so the busiest methods do without `min`, `max` and the properties.
    """

    x: float
    y: float
    width: float
    height: float

    @classmethod
    def from_edges(cls, left: float, top: float, right: float, bottom: float) -> "Box":
        return cls(left, top, right - left if right > left else 0.0, bottom - top if bottom > top else 0.0)

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        """The smallest box that holds all of one or more boxes."""
        lefts, tops, rights, bottoms = zip(*[(x, y, x + w, y + h) for x, y, w, h in boxes], strict=True)
        return cls.from_edges(min(lefts), min(tops), max(rights), max(bottoms))

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def area(self) -> float:
        return self.width * self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def intersection(self, other: "Box") -> "Box":
        """The common part, with no area when there is none."""
        left, top, width, height = self
        right, bottom = left + width, top + height
        x, y, width, height = other
        return Box.from_edges(
            x if x > left else left,
            y if y > top else top,
            x + width if x + width < right else right,
            y + height if y + height < bottom else bottom,
        )

    def iou(self, other: "Box") -> float:
        common = self.intersection(other).area
        return min(1.0, common / (self.area + other.area - common)) if common else 0.0

    def share_inside(self, other: "Box") -> float:
        """How much of this box lies in the other, from 0 to 1."""
        area = self.width * self.height
        return self.intersection(other).area / area if area else 0.0

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def grown(self, by: float) -> "Box":
        x, y, width, height = self
        return Box.from_edges(x - by, y - by, x + width + by, y + height + by)

    def scaled(self, factor: float) -> "Box":
        return Box(self.x * factor, self.y * factor, self.width * factor, self.height * factor)

    def rounded(self, digits: int = 1) -> "Box":
        return Box(*(round(float(value), digits) for value in self))

    def slices(self, scale: float = 1) -> tuple[slice, slice]:
        """Rows and columns of every pixel that the box touches in a picture of this pixel ratio."""
        x, y, width, height = self
        top, bottom = math.floor(y * scale), math.ceil((y + height) * scale)
        left, right = math.floor(x * scale), math.ceil((x + width) * scale)
        return (
            slice(top if top > 0 else 0, bottom if bottom > 0 else 0),
            slice(left if left > 0 else 0, right if right > 0 else 0),
        )


@dataclass(frozen=True)
class Viewport:
    width: int
    height: int
    scale: float = 1

    @classmethod
    def parse(cls, text: str) -> "Viewport":
        """Read `1440x900` or `390x844@2x`."""
        found = re.fullmatch(r"(\d+)[x×](\d+)(?:@(\d+(?:\.\d+)?)x?)?", "".join(text.lower().split()))
        if not found:
            raise InputError(f"{text!r} is not a viewport. Write it like 1440x900 or 390x844@2x.")
        viewport = cls(int(found[1]), int(found[2]), float(found[3] or 1))
        if not (1 <= viewport.width <= 8192 and 1 <= viewport.height <= 16384 and 0.5 <= viewport.scale <= 4):
            raise InputError(f"The viewport {text} is out of range: at most 8192x16384, at 0.5x to 4x.")
        return viewport

    @classmethod
    def parse_all(cls, texts: str | Iterable[str] | None) -> list["Viewport"]:
        """Parse viewports in the order given, without duplicates."""
        return list(dict.fromkeys(map(cls.parse, [texts] if isinstance(texts, str) else texts or ())))

    @property
    def touch(self) -> bool:
        """Whether this is the size of a phone, which has no pointer to hover with."""
        return self.width < 600

    def __str__(self) -> str:
        return f"{self.width}x{self.height}" + (f"@{self.scale:g}x" if self.scale != 1 else "")


DESKTOP = Viewport(1440, 900)
MOBILE = Viewport(390, 844, 2)
