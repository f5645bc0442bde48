"""What lies just outside a patch of even colour: its true edges, its border and its rounded corners."""

from collections.abc import Sequence

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Picture
from trueup.vision.ink import Array, apart, median_color
from trueup.vision.surfaces.canvas import CORNERS, corner_cover

_LIGHTNESS = np.array([[0.3], [0.59], [0.11]])


def profiles(picture: Picture, box: Box, reach: int, inside: int = 0) -> list[Array]:
    """For the top, right, bottom and left: the usual colour at each step outwards, until the picture ends."""
    x, y, right, bottom = int(box.x), int(box.y), int(box.right), int(box.bottom)

    def along(start: int, end: int, other: float) -> slice:
        corner = int(min((end - start) * 0.42, max(other / 2, (end - start) * 0.15)))
        return slice(start + corner, end - corner, max(1, (end - start - 2 * corner) // 24))

    columns, rows = along(x, right, box.height), along(y, bottom, box.width)
    strips = (
        picture[max(0, y - reach) : y + inside, columns][::-1],
        picture[rows, right - inside : right + reach].swapaxes(0, 1),
        picture[bottom - inside : bottom + reach, columns],
        picture[rows, max(0, x - reach) : x + inside].swapaxes(0, 1)[::-1],
    )
    return [np.sort(strip, axis=1)[:, strip.shape[1] // 2].astype(np.float32) for strip in strips]


def edge_steps(picture: Picture, box: Box) -> list[float]:
    """How sharply the colour changes at each side. The picture's own edge counts as sharp."""
    return [
        float(np.abs(np.diff(side, axis=0)).max()) if len(side) > 2 else 255 for side in profiles(picture, box, 2, 1)
    ]


def snap(picture: Picture, box: Box, reach: int) -> Box:
    """Ripples stop an even patch short of its edges. This moves each side out to the first real step."""
    inside = int(min(3, box.width // 2, box.height // 2))
    moves = []
    for side in profiles(picture, box, reach, inside):
        steps = np.abs(np.diff(side @ _LIGHTNESS[:, 0]))
        if len(side) < reach + inside and (not len(steps) or steps.max() < 4):
            moves.append(len(side) - inside)
        else:
            moves.append(int(np.argmax(steps >= 0.42 * steps.max())) + 1 - inside if steps.max() >= 3 else 0)
    return Box.from_edges(box.x - moves[3], box.y - moves[0], box.right + moves[1], box.bottom + moves[2])


def find_border(picture: Picture, box: Box, scale: float, noise: float, is_pill: bool) -> Border | None:
    """A line of one colour around the box. A line along only one or two sides is a rule, not a border."""
    widest = round(4 * scale)
    lines: list[tuple[Array, int] | None] = []
    cut_off = 0
    for side in profiles(picture, box, widest + 2, 1):
        cut_off += len(side) < 2
        lines.append(_line(side, widest, noise))
    if is_pill and lines[0] and lines[2]:
        lines[1] = lines[3] = lines[0]  # Its ends are all curve, and too soft to measure.
    found = [line for line in lines if line]
    if len(found) + min(cut_off, 1) < 4:
        return None
    color = median_color(np.array([line[0] for line in found]))
    # Compression keeps the lightness of a hairline, but not its hue.
    channels = _LIGHTNESS if noise else np.eye(3)
    alike = [line if line and apart(line[0] @ channels, color @ channels) <= 14 + 2 * noise else None for line in lines]
    if sum(line is not None for line in alike) < 3:
        return None
    top, right, bottom, left = (line[1] if line else 0 for line in alike)
    return Border(Color.from_rgb(color), (top, right, bottom, left))


def _line(side: Array, widest: int, noise: float) -> tuple[Array, int] | None:
    colors = side
    side = side @ _LIGHTNESS if noise else side
    if len(side) < 2 or (step := apart(side[1], side[0])) < 4 + noise:
        return None
    width = 1
    while width + 1 < len(side) and apart(side[width + 1], side[1]) <= (noise + 0.25 * step if noise else 2):
        width += 1
    if width > widest or (noise and width > 1 and step < 30):
        return None
    if width + 2 < len(side):
        fall, next_fall = apart(side[width + 1], side[1]), apart(side[width + 2], side[width + 1])
        if fall < 3 + noise or (fall < 2.2 * next_fall and fall < 0.6 * step):
            return None  # It fades as a shadow does.
    return colors[1], width


def with_soft_edges(picture: Picture, box: Box) -> Box:
    """A round patch only touches its box at four soft points, which an even patch leaves out."""
    moves = []
    for side in profiles(picture, box, 3, 1):
        is_soft = len(side) == 4 and apart(side[1], side[0]) < 0.5 * apart(side[3], side[0]) > 8
        moves.append(int(is_soft and apart(side[2], side[3]) < 0.3 * apart(side[3], side[0])))
    return Box.from_edges(box.x - moves[3], box.y - moves[0], box.right + moves[1], box.bottom + moves[2])


def to_pill_ends(picture: Picture, box: Box, color: Color) -> Box:
    """The soft inside of a curved border can stop an even patch one pixel early."""
    rgb = np.array(color.rgb)
    right, left = (
        int(len(side) == 3 and apart(side[1], rgb) < 0.6 * apart(side[2], rgb))
        for side in profiles(picture, box, 2, 1)[1::2]
    )
    return Box.from_edges(box.x - left, box.y, box.right + right, box.bottom)


def find_radius(
    picture: Picture, box: Box, guesses: Sequence[float], noise: float
) -> tuple[float, float, float, float]:
    """Each corner's radius, from the soft pixels of its curve."""
    area = picture[box.slices()]
    most = min(box.width, box.height) / 2
    found = []
    for (down, across), guess in zip(CORNERS, guesses, strict=True):
        size = int(min(most, 1.4 * guess + 4))
        corner = area[::down, ::across][:size, :size].astype(np.float32)
        inset = min(size - 1, int(0.3 * guess) + 2)
        inner, outer = corner[inset, inset], corner[0, 0]
        if size < 2 or apart(inner, outer) < 3 + 4 * noise:
            found.append(guess if guess > 2 + 3 * noise or min(guesses) > 2 + noise else 0)
            continue
        tried = np.unique(np.linspace(max(0, 0.5 * guess - 2 - noise), min(most, 1.3 * guess + 3), 18).round())
        # Only pixels near the curve count: the inside may hold an icon, and the outside a border.
        cover = (np.abs(corner - inner).max(axis=2) / -apart(inner, outer) + 1).clip(0, 1)
        cover[corner_cover(tried[-1] + 2, size) >= 1] = 1
        found.append(min(tried, key=lambda radius: np.abs(corner_cover(radius, size) - cover).sum()))
    usual = float(np.median([radius for radius in found if radius > 1] or [0]))
    snapped = most if usual > 0.85 * most else round(usual)
    a, b, c, d = (
        0 if radius <= 1 else snapped if abs(radius - usual) <= 2 + 0.25 * usual else float(radius) for radius in found
    )
    return a, b, c, d
