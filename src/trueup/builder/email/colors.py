"""An e-mail's colours: the light ones go inline, and the dark ones into classes for a media query."""

import colorsys
from dataclasses import dataclass, field
from typing import NamedTuple

from trueup.builder.markup import Style, Tag
from trueup.core.color import Color
from trueup.core.scene import Gradient

_PALE = 0.78
"""A surface of this lightness or more is paper, which dark mode turns. Brand colours are darker, and stay."""
_DARKEST, _PALE_RANGE = 0.08, 1.0
"""White paper turns to the first lightness, and a shade under white to as many times that shade above it."""
_MOST_SATURATION = 0.3
"""Of turned paper. A pale tint is fully saturated in HLS, and would turn garish."""
_LEAST_INK = 0.72
"""The least lightness of text on turned paper, which keeps a contrast of 4.5."""
_NAMES = {"background-color": "paper", "color": "ink", "border-color": "line"}


class Paper(NamedTuple):
    """The opaque colour behind something, in each theme."""

    light: Color
    dark: Color


@dataclass
class EmailTheme:
    is_drawn: bool
    """Whether a design shows the dark theme. If none does, it is derived."""
    classes: dict[tuple[str, Color], str] = field(default_factory=dict)

    def surface(self, fill: Color | Gradient, dark: Color | Gradient | None, behind: Paper) -> Paper:
        light = flat(fill).over(behind.light)
        if self.is_drawn:
            return Paper(light, flat(dark or fill).over(behind.dark))
        hue, lightness, saturation = _hls(light)
        is_on_paper = behind.light != behind.dark or _hls(behind.light)[1] >= _PALE
        if lightness < _PALE or not is_on_paper:
            return Paper(light, light)
        return Paper(light, _color(hue, _DARKEST + (1 - lightness) * _PALE_RANGE, min(saturation, _MOST_SATURATION)))

    def ink(self, color: Color, dark: Color | None, behind: Paper) -> Paper:
        light = color.over(behind.light)
        if self.is_drawn or behind.light == behind.dark:
            return Paper(light, (dark or color).over(behind.dark))
        hue, lightness, saturation = _hls(light)
        return Paper(light, _color(hue, max(1 - lightness, _LEAST_INK), saturation))

    def paint(self, element: Tag, name: str, color: Paper, *, always: bool = False) -> None:
        """Outlook reads no colour with an alpha, so each is opaque."""
        element.style[name] = color.light.hex
        if always or color.dark != color.light:
            number = 1 + sum(one == name for one, _ in self.classes)
            element.classes.append(self.classes.setdefault((name, color.dark), f"{_NAMES[name]}-{number}"))

    def dark_rules(self) -> dict[str, Style]:
        ordered = sorted(self.classes.items(), key=lambda pair: pair[0][0])
        return {own: {name: color.hex} for (name, color), own in ordered}


def flat(fill: Color | Gradient) -> Color:
    """What a client without gradients shows."""
    return fill.stops[len(fill.stops) // 2][1] if isinstance(fill, Gradient) else fill


def _hls(color: Color) -> tuple[float, float, float]:
    return colorsys.rgb_to_hls(*(channel / 255 for channel in color.rgb))


def _color(hue: float, lightness: float, saturation: float) -> Color:
    return Color.from_rgb(255 * channel for channel in colorsys.hls_to_rgb(hue, lightness, saturation))
