"""Which element paints a wrong background, and the colour or gradient that would put it right."""

import math
from collections.abc import Sequence

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Gradient, Node
from trueup.metrics.delta_e import delta_e
from trueup.metrics.fidelity.ink import Floats
from trueup.metrics.fidelity.parts import Fault
from trueup.metrics.fidelity.sheet import Side

_SAMPLES = 40
_FEWEST = 60
"""Of the sampled points. Fewer are a rim around other things."""
_COVERS = 0.8
"""An opaque child that covers this share of a box is what one sees of it."""
_FAINT, _FILLS = 0.1, 0.5
"""Through a layer of less than this alpha, which fills this share of its ground, one sees that ground."""
_VEIL = 8
"""The steps in colour by which a shadow or a faint layer may change a fill that still shows."""
_GRADIENT = 3
"""CIEDE2000 steps from end to end, under which one colour will do."""
_SMOOTH = 3
"""The steps in colour within which three quarters of a gradient's points lie. Those of a photo or two bands do not."""


def painter(node: Node, seen: Color, page: Side) -> Node:
    """The element whose background gives most of a node's box the colour that is `seen` there."""
    if isinstance(node.fill, Color) and node.fill.alpha < _FAINT and (ground := _ground(node, page)):
        return ground if ground.box.share_inside(node.box) > _FILLS else node
    over = [
        one
        for one in node.walk()
        if one.fill == seen and node.box.share_inside(one.box) > (_COVERS if node.fill == seen else _FILLS / 2)
    ]
    return over[-1] if over else node


def _is_clear(node: Node) -> bool:
    paint = node.fill or (node.border and node.border.color)
    return node.opacity < 1 or (isinstance(paint, Color) and paint.alpha < 1)


def _ground(node: Node, page: Side) -> Node | None:
    """The nearest of a node and its ancestors that has an opaque background."""
    return next((one for one in page.lineage(node) if one.fill and not _is_clear(one)), None)


def is_like_its_ground(node: Node, page: Side) -> bool:
    """White on white, which has an edge only where something else begins."""
    parent = page.parents.get(id(node))
    ground = parent and _ground(parent, page)
    return ground is not None and ground.fill == node.fill and not (node.border or node.shadows)


def wanted_paint(node: Node, box: Box, design: Side, page: Side) -> Color | str | None:
    """What a box of the design has at the points where the node's own fill shows: a colour, or a CSS gradient."""
    paint = _paint_in(node, box, design, page)
    if isinstance(paint, str) and box.share_inside(node.box) > _COVERS:
        # Of a box with a gradient, only a part may have been found. The gradient then goes on beyond that.
        whole = _paint_in(node, node.box, design, page)
        return whole if isinstance(whole, str) else paint
    return paint


def _paint_in(node: Node, box: Box, design: Side, page: Side) -> Color | str | None:
    across, down = (one.ravel() for one in np.meshgrid(*[(np.arange(_SAMPLES) + 0.5) / _SAMPLES] * 2))

    def points(area: Box, side: Side) -> tuple[Floats, Floats]:
        ys, xs = (area.y + down * area.height).astype(int), (area.x + across * area.width).astype(int)
        at = ys.clip(0, len(side.covered) - 1), xs.clip(0, side.covered.shape[1] - 1)
        return side.textless[at].astype(np.float32), side.covered[at].astype(np.float32)

    (ours, worded), (theirs, _) = points(box, design), points(node.box, page)
    own = worded == 0
    if isinstance(node.fill, Color) and not _is_clear(node):
        own &= np.abs(theirs - node.fill.rgb).max(axis=1) <= _VEIL
    elif not isinstance(node.fill, Gradient):
        return None
    if own.sum() < _FEWEST:
        return None
    places = np.stack(((across - 0.5) * box.width, (down - 0.5) * box.height), axis=1)
    return _gradient(places[own], ours[own], box) or Color.from_rgb(np.median(ours[own], axis=0))


def _gradient(places: Floats, colors: Floats, box: Box) -> str | None:
    """The linear gradient with the fewest stops that gives these colours. `places` are from the box's middle."""
    slopes = _fitted(np.column_stack((places, np.ones(len(places)))), colors)[0][:2]
    x, y = np.linalg.svd(slopes)[0][:, 0]
    degrees = (5 * round(math.degrees(math.atan2(x, -y)) / 5) - 5) % 180 + 5
    x, y = math.sin(math.radians(degrees)), -math.cos(math.radians(degrees))
    along = 0.5 + places @ (x, y) / (abs(box.width * x) + abs(box.height * y))
    found, limit = None, float(_SMOOTH)
    for count in (2, 3, 5):
        shares = (1 - np.abs(along[:, None] * (count - 1) - np.arange(count))).clip(0)
        stops, error = _fitted(shares, colors)
        if error < limit and shares.max(axis=0).min() > 0.5:
            found, limit = stops.clip(0, 255), error - 1  # A further stop must gain more than rounding does.
    if found is None or float(delta_e(found, found[:1]).max()) < _GRADIENT:
        return None
    return f"linear-gradient({degrees}deg, {', '.join(Color.from_rgb(stop).hex for stop in found)})"


def _fitted(terms: Floats, colors: Floats) -> tuple[Floats, float]:
    """Least squares without the worst quarter of the points, which are icons and edges. Also the error of the rest."""
    kept = np.ones(len(terms), bool)
    for _ in range(4):
        weights = np.linalg.lstsq(terms[kept], colors[kept])[0]
        errors = np.abs(terms @ weights - colors).max(axis=1)
        kept = errors <= np.quantile(errors, 0.75)
    return weights.astype(np.float32), float(errors[kept].max())


def blame_grounds(faults: Sequence[Fault], page: Side) -> None:
    """An element has one wrong background, and that is why what is see-through on it has the wrong colour."""
    grounds: dict[str | None, Fault] = {}
    for fault in sorted(faults, key=lambda fault: -fault.cost):
        if fault.fix and fault.fix.startswith("background:"):
            fault.blame(grounds.setdefault(fault.selector, fault))
    if not grounds:
        return
    clear = {("background", node.selector): node for node in page.surfaces if _is_clear(node)}
    clear |= {("text-color", token.selector): token.block for token in page.tokens if token.style.color.alpha < 1}
    for fault in faults:
        node = clear.get(("background" if grounds.get(fault.selector) is fault else fault.check, fault.selector))
        if node and (ground := _ground(node, page)) and ground.selector in grounds:
            fault.blame(grounds[ground.selector])
