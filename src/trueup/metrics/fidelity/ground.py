"""The page's own background, which weighs something only when it is wrong."""

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind
from trueup.metrics.delta_e import delta_e
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.paint import wanted_paint
from trueup.metrics.fidelity.parts import Fault, Part, saturating
from trueup.metrics.fidelity.shape_faults import COLOR_NOISE
from trueup.metrics.fidelity.sheet import Side

_BACKDROP = 0.35
"""The most that a wrong page background can weigh, beside the whole design. A right one earns nothing."""


def backdrop(design: Side, page: Side, drift: Drift) -> Part:
    """The page's own background, as a part that weighs something only when it is wrong."""
    part = Part(box=design.box, weight=0)
    ys, xs = (np.linspace(0, side - 1, 48).astype(int) for side in design.covered.shape)
    free = ~design.covered[np.ix_(ys, xs)]
    for box in (shape.box.grown(8) for shape in design.shapes if shape.partner or shape.losses):
        free[np.ix_((ys >= box.y) & (ys <= box.bottom), (xs >= box.x) & (xs <= box.right))] = False
    moved = np.array([y + drift.at(Box(0, y, design.box.width, 1))[1] for y in ys], int)
    free[moved >= page.box.height] = False
    ours = design.picture[np.ix_(ys, xs)][free]
    theirs = page.textless[np.ix_(moved.clip(0, int(page.box.height) - 1), xs.clip(0, int(page.box.width) - 1))][free]
    if len(ours) < 20:
        return part
    expected, actual = (Color.from_rgb(np.median(colors, axis=0)) for colors in (ours, theirs))
    step = min(float(delta_e(expected.rgb, actual.rgb)), float(np.median(delta_e(ours, theirs)))) - COLOR_NOISE
    if step > 0:
        part.weight = _BACKDROP * saturating(step, 12) * float(np.sqrt(free.mean()))
        painters = [node for node in page.scene.nodes(Kind.SURFACE) if node.fill == actual]
        node = max(painters, key=lambda node: node.box.area, default=None)
        paint = node and wanted_paint(node, node.box, design, page)
        wanted, selector = paint if isinstance(paint, str) else expected.hex, node.selector if node else "body"
        message = f"background is {actual.hex}; the design has {wanted}"
        fault = Fault("background", message, selector, page.box, design.box, wanted, actual.hex)
        fault.fix = f"background: {wanted}"
        part.lose(fault, 1)
    return part
