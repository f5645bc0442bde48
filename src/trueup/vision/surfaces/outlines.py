"""What lies just outside a patch of even colour: its true edges, its border and its rounded corners."""

from collections.abc import Sequence

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Picture
from trueup.vision.ink import Array, apart
from trueup.vision.surfaces.canvas import CORNERS, corner_cover

_LIGHTNESS = np.array([[0.3], [0.59], [0.11]])
_WIDEST_BORDER = 4  # CSS px
_FAINTEST_BORDER = 4  # levels from the fill
_SAME_BORDER = 14  # levels between two sides of one border
_SOFT_BORDER = 0.55  # of its contrast: what a side loses when it falls between two pixels
_BORDER_FALL = 0.45  # of its strength is lost in one step outwards
_BLEED = 3  # px on either side of a line, over which compression spreads its hue
_REAL_STEP = 0.42  # of the largest step near an edge
_LONE_CORNER = 30  # px: one small round corner among square ones is something that overlaps it
_FULL_ROUND = 0.85  # of the largest radius that fits: from here on, a box is a pill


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
            moves.append(int(np.argmax(steps >= _REAL_STEP * steps.max())) + 1 - inside if steps.max() >= 3 else 0)
    return Box.from_edges(box.x - moves[3], box.y - moves[0], box.right + moves[1], box.bottom + moves[2])


def find_border(picture: Picture, box: Box, scale: float, noise: float, is_pill: bool) -> Border | None:
    """A line of one colour around the box. A line along only one or two sides is a rule, not a border."""
    widest = round(_WIDEST_BORDER * scale)
    sides = profiles(picture, box, widest + 2, 1)
    # Compression keeps the lightness of a hairline, but not its hue.
    channels = _LIGHTNESS if noise else np.eye(3)
    for read in (_ridge,) if noise else (_crisp_line, _ridge):
        lines = [read(side @ channels, widest, noise) for side in sides]
        colors = [side[line[0]] for side, line in zip(sides, lines, strict=True) if line]
        widths = [line[1] if line else 0 for line in lines]
        if is_pill and widths[0] and widths[2]:
            # Its ends are all curve, and too soft to measure.
            colors, widths = [colors[0], colors[-2 if widths[3] else -1]] * 2, [widths[0]] * 4
        if len(colors) + any(len(side) < 2 for side in sides) < 4:
            continue
        fill = next(side[0] for side in sides if len(side))
        color = sorted(colors, key=lambda color: apart(color, fill))[len(colors) // 2]
        slack = max(_SAME_BORDER + 2 * noise, _SOFT_BORDER * apart(color, fill) if read is _ridge else 0)
        is_alike = iter([apart(other @ channels, color @ channels) <= slack for other in colors])
        top, right, bottom, left = widths = [width if width and next(is_alike) else 0 for width in widths]
        if widths.count(0) <= 1:
            if read is _ridge:
                top, right, bottom, left = (width and min(filter(None, widths)) for width in widths)
            if noise:
                color = _with_hue(picture, box, color, max(top, bottom))
            return Border(Color.from_rgb(color), (top, right, bottom, left))
    return None


def _with_hue(picture: Picture, box: Box, color: Array, width: int) -> Array:
    """A compressed border's colour, with the hue gathered back that has bled to either side of it."""
    sides = profiles(picture, box, width + _BLEED, _BLEED)[::2]
    hues = [side - side @ _LIGHTNESS for side in sides if len(side) == width + 2 * _BLEED]
    if not hues or apart(hues[0][0], hues[0][-1]) > _SAME_BORDER:
        return color
    hue = np.mean(hues, axis=0)
    ground = (hue[0] + hue[-1]) / 2
    return np.asarray((color @ _LIGHTNESS + ground + (hue - ground).sum(axis=0) / width).clip(0, 255))


def _crisp_line(side: Array, widest: int, noise: float) -> tuple[int, int] | None:
    """Where in a profile a line of whole pixels has its colour, and its width."""
    if len(side) < 2 or (step := apart(side[1], side[0])) < _FAINTEST_BORDER + noise:
        return None
    width = 1
    while width + 1 < len(side) and apart(side[width + 1], side[1]) <= 2:
        width += 1
    if width > widest:
        return None
    if width + 2 < len(side):
        fall, next_fall = apart(side[width + 1], side[1]), apart(side[width + 2], side[width + 1])
        if fall < 3 or (fall < 2.2 * next_fall and fall < 0.6 * step):
            return None  # It fades as a shadow does.
    return 1, width


def _ridge(side: Array, widest: int, noise: float) -> tuple[int, int] | None:
    """The same for a soft line, which must be darker or lighter than both the fill and the ground."""
    if len(side) < widest + 2:
        return None
    low, high = np.minimum(side[0], side[-1]), np.maximum(side[0], side[-1])
    beyond = np.maximum(low - side, side - high).max(axis=1)
    peak = int(beyond.argmax())
    overshoot = 0.1 * apart(low, high) if noise else 0
    strong = np.flatnonzero(beyond > 0.3 * beyond[peak])
    if beyond[peak] < _FAINTEST_BORDER + noise + overshoot or strong[0] > 2 or len(strong) > widest:
        return None
    if np.abs(np.diff(side[peak:], axis=0)).max() < _BORDER_FALL * beyond[peak] + _FAINTEST_BORDER / 2 + noise / 2:
        return None  # It fades as a shadow does.
    return peak, max(1, round(float(beyond[strong].sum() / beyond[peak]) - 0.2))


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
    if sum(radius > 1 for radius in found) == 1 and max(found) < _LONE_CORNER:
        return 0, 0, 0, 0
    usual = float(np.median([radius for radius in found if radius > 1] or [0]))
    snapped = most if usual > _FULL_ROUND * most else round(usual)
    a, b, c, d = (
        0 if radius <= 1 else snapped if abs(radius - usual) <= 2 + 0.25 * usual else float(radius) for radius in found
    )
    return a, b, c, d
