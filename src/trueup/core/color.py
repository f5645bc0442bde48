"""Colours in sRGB."""

from collections.abc import Iterable
from typing import NamedTuple


class Color(NamedTuple):
    """An sRGB colour. Channels run from 0 to 255, and alpha from 0 to 1."""

    red: int
    green: int
    blue: int
    alpha: float = 1.0

    @classmethod
    def from_rgb(cls, channels: Iterable[float], alpha: float = 1.0) -> "Color":
        red, green, blue = (min(255, max(0, round(float(value)))) for value in channels)
        return cls(red, green, blue, alpha)

    @classmethod
    def parse(cls, css: str) -> "Color | None":
        """Read a hex, `rgb()`, `hsl()` or named colour. Captures give every colour in such a form."""
        from tinycss2.color4 import parse_color

        parsed = parse_color(css.strip())
        if parsed is None or isinstance(parsed, str) or parsed.space not in ("srgb", "hsl", "hwb"):
            return None
        return cls.from_rgb((255 * (c or 0) for c in parsed.to("srgb").coordinates), parsed.alpha)

    @property
    def rgb(self) -> tuple[int, int, int]:
        return self.red, self.green, self.blue

    @property
    def hex(self) -> str:
        alpha = f"{round(self.alpha * 255):02x}" if self.alpha < 1 else ""
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}{alpha}"

    def over(self, below: "Color") -> "Color":
        """This colour painted on an opaque one."""
        return Color.from_rgb(
            top * self.alpha + under * (1 - self.alpha) for top, under in zip(self.rgb, below.rgb, strict=True)
        )


WHITE = Color(255, 255, 255)
BLACK = Color(0, 0, 0)
