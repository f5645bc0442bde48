"""How a state paints a box: its fill, its border and the ring around it.

These are measured in the two pictures, since a reader takes a ring or a bar for a part of its own.
"""

import numpy as np
from numpy.typing import NDArray

from trueup.builder.css.paint import border_widths
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import SIDES, Style, px
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Scene

REACH = 8
"""No ring or border lies farther from a box's edge, in CSS px."""
_SAME_FILL, _SAME_LINE = 3, 12
"""In levels of one channel. A flat area is measured more exactly than a line."""
_INSETS = {"top": "0 {}px", "right": "-{}px 0", "bottom": "0 -{}px", "left": "{}px 0"}


def repaint(block: Block, scene: Scene, other: Scene, down: float = 0) -> Style:
    """What the block must declare to look as in `other`, where it lies `down` px lower."""
    box, moved = block.box, block.box.moved(0, down)
    before, after = (
        {side: _across(one, at, side) for side in SIDES} for one, at in ((scene, box), (other, moved))
    )  # fmt: skip
    fill = _fill(other, moved)
    style = {"background-color": _hex(fill)} if _gap(fill, _fill(scene, box)) > _SAME_FILL else {}
    inner = {side: line[REACH:] for side, line in after.items()}
    if any(_edge(inner[side], fill) and _gap(inner[side], before[side][REACH:]).max() > _SAME_LINE for side in SIDES):
        style |= _border(block, inner, fill)
    ring = np.flatnonzero(
        np.logical_and(*(_gap(after[side], before[side])[:REACH] > _SAME_LINE for side in ("top", "right")))
    )
    if ring.size:
        color = _hex(np.median(after["top"][ring], axis=0))
        style |= {"outline": f"{ring.size}px solid {color}", "outline-offset": px(REACH - 1 - int(ring[-1]))}
    return style


def _border(block: Block, inner: dict[str, NDArray[np.float64]], fill: NDArray[np.float64]) -> Style:
    """What is thicker than the block's own border is an inset shadow, so that nothing moves."""
    widths = {side: _edge(line, fill) for side, line in inner.items()}
    widest = max(SIDES, key=widths.__getitem__)
    color = _hex(inner[widest][widths[widest] // 2])
    own = dict(zip(SIDES, border_widths(block.node), strict=True))
    more = {side: widths[side] - own[side] for side in SIDES if widths[side] > own[side]}
    style = {"border-color": color} if any(own.values()) else {}
    if len(more) == len(SIDES):
        style["box-shadow"] = f"inset 0 0 0 {min(more.values())}px {color}"
    elif more:
        style["box-shadow"] = ", ".join(f"inset {_INSETS[side].format(width)} {color}" for side, width in more.items())
    return style


def _edge(line: NDArray[np.float64], fill: NDArray[np.float64]) -> int:
    """How many pixels in from the edge are not the fill. A picture that reaches the edge is no border."""
    return int(np.argmin(_gap(line, fill) > _SAME_LINE))


def _across(scene: Scene, box: Box, side: str) -> NDArray[np.float64]:
    """The colours met on the way into the middle of one side, from REACH outside it to REACH inside."""
    start, inward = {"top": (box.y, 1), "right": (box.right, -1), "bottom": (box.bottom, -1), "left": (box.x, 1)}[side]
    is_level = side in ("top", "bottom")
    first, length = (box.x, box.width) if is_level else (box.y, box.height)
    steps = round(start) + inward * (np.arange(-REACH, REACH) + 0.5)
    along = first + length * np.linspace(0.35, 0.65, 9)
    picture = scene.picture if is_level else scene.picture.transpose(1, 0, 2)
    rows, columns = (
        np.clip(places * scene.scale, 0, most - 1).astype(int)
        for places, most in zip((steps, along), picture.shape, strict=False)
    )
    return np.asarray(np.median(picture[np.ix_(rows, columns)], axis=1), float)


def _fill(scene: Scene, box: Box) -> NDArray[np.float64]:
    pixels = scene.picture[box.slices(scene.scale)].reshape(-1, 3)
    return np.asarray(np.median(pixels, axis=0), float) if pixels.size else np.zeros(3)


def _gap(one: NDArray[np.float64], other: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.asarray(np.abs(one - other).max(axis=-1))


def _hex(color: NDArray[np.float64]) -> str:
    return Color.from_rgb(color).hex
