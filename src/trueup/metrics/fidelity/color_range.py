"""The colours that text may have, when a JPEG has washed out the hue of its thin strokes."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from trueup.core.color import BLACK, WHITE, Color
from trueup.metrics.delta_e import delta_e

_LUMA = np.array([0.299, 0.587, 0.114])
_HUE_LOSS = (0.6, 2.0)
"""How many times stronger than measured the strokes' difference in hue from their ground may be."""
_HUE_NOISE = 16
"""Steps of a channel. JPEG at quality 75 rounds hue about this coarsely."""
_DEPTH_NOISE = 0.22


@dataclass(frozen=True)
class ColorRange:
    measured: Color
    ground: Color

    def _split(self, color: Color) -> tuple[float, NDArray[np.float64]]:
        """How a colour differs from the ground: in brightness, and in the rest."""
        step = np.subtract(color.rgb, self.ground.rgb, dtype=np.float64)
        return float(step @ _LUMA), step - step @ _LUMA

    def holds(self, color: Color) -> bool:
        (depth, hue), (other_depth, other_hue) = self._split(self.measured), self._split(color)
        times = np.clip(other_hue @ hue / max(1.0, float(hue @ hue)), *_HUE_LOSS)
        is_as_deep = abs(other_depth - depth) <= _DEPTH_NOISE * abs(other_depth) + 4
        return bool(is_as_deep and np.abs(other_hue - times * hue).max() <= _HUE_NOISE + 0.15 * np.abs(other_hue).max())

    def likeliest(self, palette: Iterable[Color]) -> Color:
        """White, black or a colour of the page's own, if one is in the range."""
        held = [color for color in (WHITE, BLACK, *palette) if self.holds(color)]
        return min(held, key=lambda color: float(delta_e(color.rgb, self.measured.rgb)), default=self.measured)

    def describe(self, likeliest: Color) -> str:
        depth, hue = self._split(self.measured)
        weakest, strongest = (Color.from_rgb(np.add(self.ground.rgb, depth + times * hue)) for times in _HUE_LOSS)
        if float(delta_e(strongest.rgb, weakest.rgb)) < 3:
            return f"about {likeliest.hex}"
        return f"about {likeliest.hex} (its pixels allow {weakest.hex} to {strongest.hex})"
