"""Finding a colour in a picture."""

import numpy as np
from numpy.typing import NDArray

from trueup.core.color import Color
from trueup.core.scene import Picture
from trueup.metrics.delta_e import delta_e


def color_of(css: str) -> Color:
    color = Color.parse(css)
    assert color is not None, "options are checked when they are read"
    return color


def colors_in(picture: Picture) -> tuple[NDArray[np.uint8], NDArray[np.intp], NDArray[np.intp]]:
    """The distinct colours, which of them each pixel has, and how many pixels have each."""
    wide = picture.astype(np.uint32)
    packed = (wide[..., 0] << 16) | (wide[..., 1] << 8) | wide[..., 2]
    values, places, counts = np.unique(packed, return_inverse=True, return_counts=True)
    colors = np.stack([values >> 16, values >> 8, values], axis=-1).astype(np.uint8)
    return colors, places.reshape(packed.shape), counts


def painted_in(picture: Picture, color: Color, most_delta_e: float) -> tuple[NDArray[np.bool_], Color]:
    """Which pixels have the colour, and the commonest colour of the picture."""
    colors, places, counts = colors_in(picture)
    return (delta_e(colors, color.rgb) <= most_delta_e)[places], Color.from_rgb(colors[counts.argmax()])
