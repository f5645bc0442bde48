"""Pairing surfaces, images and drawings, and the faults in how they look."""

from dataclasses import dataclass

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node
from trueup.metrics.delta_e import delta_e
from trueup.metrics.fidelity.appearance import Agreement, agreement, main_color, picture_likeness
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.parts import Fault, Offset, Part, Shape, saturating
from trueup.metrics.fidelity.sheet import Side

# The most that a shape can lose to each.
_FILL, _CONTENT, _EDGE = 0.75, 0.7, 0.25
_BACKDROP = 0.35
"""The most that a wrong page background can weigh, beside the whole design. A right one earns nothing."""
_LEAST_OVERLAP = 0.3
_COLOR_NOISE = 1.2
_SAME_SIZE = 2.5
_NOUNS = {Kind.SURFACE: "box", Kind.IMAGE: "image", Kind.VECTOR: "icon"}


@dataclass(frozen=True)
class Found:
    """A shape of the design, and where the page has it."""

    shape: Shape
    box: Box
    node: Node | None


def compare_shapes(design: Side, page: Side, drift: Drift) -> list[Found]:
    _pair(design, page, drift)
    found = [one for shape in design.shapes if (one := _judge(shape, design, page, drift))]
    back = drift.reversed()
    for shape in page.shapes:
        if shape.partner is None:
            seen = agreement(shape, page, design, back.near(shape.box))
            if not seen.is_whole:
                message = f"is {_described(shape, page)} that the design does not have"
                there = shape.box.moved(*seen.offset)
                shape.lose(
                    Fault("extra", message, shape.node.selector, shape.box, there, pushes=_is_bare(shape, page)),
                    1 - seen.share,
                )
    return found


def _pair(design: Side, page: Side, drift: Drift) -> None:
    if not page.shapes:
        return
    x, y, width, height = np.array([shape.box for shape in page.shapes]).T
    options = []
    for at, shape in enumerate(design.shapes):
        box, overlap = shape.box, np.zeros(len(x))
        slack = max(2.0, 12 - min(box.width, box.height) / 2)  # Thin and small things miss each other easily.
        for rank, (dx, dy) in enumerate(drift.near(box)):
            across = np.minimum(box.right + dx, x + width) - np.maximum(box.x + dx, x) + 2 * slack
            down = np.minimum(box.bottom + dy, y + height) - np.maximum(box.y + dy, y) + 2 * slack
            common = across.clip(0) * down.clip(0)
            either = box.grown(slack).area + (width + 2 * slack) * (height + 2 * slack) - common
            overlap = np.maximum(overlap, common / either - 0.001 * rank)
        # One of the very same size may be the same thing moved, even with no overlap.
        is_twin = (np.abs(width - box.width) < _SAME_SIZE) & (np.abs(height - box.height) < _SAME_SIZE)
        distance = np.hypot(x - box.x, (y - box.y) * 3)
        overlap = np.where(is_twin & (box.area > 400), np.maximum(overlap + 0.1, 0.45 - distance / 8000), overlap)
        for to in np.argsort(-overlap, kind="stable")[:4]:
            if overlap[to] > _LEAST_OVERLAP:
                options.append((-overlap[to] - 0.05 * (page.shapes[to].node.kind is shape.node.kind), at, int(to)))
    for _, at, to in sorted(options):
        ours, theirs = design.shapes[at], page.shapes[to]
        if ours.partner is None and theirs.partner is None:
            ours.partner, theirs.partner = theirs, ours


def _judge(shape: Shape, design: Side, page: Side, drift: Drift) -> Found | None:
    box, partner = shape.box, shape.partner
    offsets: list[Offset] = drift.near(box)
    same_size = False
    if partner:
        same_size = max(abs(partner.box.width - box.width), abs(partner.box.height - box.height)) < _SAME_SIZE
        corner = (round(partner.box.x - box.x), round(partner.box.y - box.y))
        # A box read from a picture may be a pixel off, so an offset of the text nearby goes first.
        close = [offset for offset in offsets if max(abs(offset[0] - corner[0]), abs(offset[1] - corner[1])) <= 2]
        offsets = [*close, corner, *(() if same_size else offsets)]
    seen = agreement(shape, design, page, offsets)
    if partner and (same_size or not seen.is_whole):
        if (seen.body, seen.rim) != (1, 1) or design.exact:
            _charge_look(shape, partner, design, page, seen if same_size else None)
        return Found(shape, box.moved(*seen.offset) if same_size else partner.box, partner.node)
    if partner:  # The pixels are the same, so the two boxes only cut them up differently.
        partner.partner = shape.partner = None
    there = box.moved(*seen.offset)
    if not seen.is_whole:
        what = _described(shape, design)
        fault = Fault(
            "missing", f"{what} at ({box.x:.0f}, {box.y:.0f})", None, there, box, what, pushes=_is_bare(shape, design)
        )
        if seen.share > 0.4:
            fault = Fault("wrong-look", f"differs from {what} in the design", _holder(page, there), there, box, what)
        shape.lose(fault, 1 - seen.share)
    return Found(shape, there, None) if seen.share > 0.4 else None


def _charge_look(shape: Shape, partner: Shape, design: Side, page: Side, seen: Agreement | None) -> None:
    def charge(check: str, message: str, share: float, expected: str | None = None, actual: str | None = None) -> None:
        shape.lose(Fault(check, message, partner.node.selector, partner.box, shape.box, expected, actual), share)

    if shape.node.kind is not Kind.SURFACE:
        if not (seen and seen.is_whole):
            unlike = 1 - picture_likeness(shape.box, design, partner.box, page)
            message = f"does not show the design's {_NOUNS[shape.node.kind]}"
            charge("wrong-image", message, _CONTENT * unlike if unlike > 0.1 else 0)
        return
    expected, actual = main_color(shape, design), main_color(partner, page)
    thin = min(shape.box.width, shape.box.height) < 5
    step = float(delta_e(expected.rgb, actual.rgb)) - (8 if thin else _COLOR_NOISE)
    if step > 0 and not (thin and seen and seen.is_whole):
        message = f"background is {actual.hex}; the design has {expected.hex}"
        charge("background", message, _FILL * saturating(step, 12), expected.hex, actual.hex)
    elif seen and not seen.is_whole:
        what, wanted, has = _edge_difference(shape.node, partner.node, seen)
        message = f"{what} is {has}; the design has {wanted}" if wanted else f"{what} differs from the design's"
        charge("surface-style", message, _EDGE * saturating(1 - min(seen.rim, seen.body), 0.3), wanted, has)


def _edge_difference(ours: Node, theirs: Node, seen: Agreement) -> tuple[str, str | None, str | None]:
    def border(node: Node) -> str:
        return f"{max(node.border.widths):.3g} px {node.border.color.hex}" if node.border else "none"

    if abs(max(ours.radius) - max(theirs.radius)) > 2.5:
        return "corner radius", f"{max(ours.radius):.0f} px", f"{max(theirs.radius):.0f} px"
    if seen.rim < 0.9 and border(ours) != border(theirs):
        return "border", border(ours), border(theirs)
    return ("border or shadow" if seen.rim < seen.body else "background"), None, None


def _is_bare(shape: Shape, sheet: Side) -> bool:
    """Whether the other side has none of the words on a shape. If it has, only the paint differs."""
    return not any(token.partner and token.box.share_inside(shape.box) > 0.9 for token in sheet.tokens)


def _described(shape: Shape, sheet: Side) -> str:
    box = shape.box
    size = f"{box.width:.0f}x{box.height:.0f}"
    if shape.node.kind is not Kind.SURFACE:
        return f"an {_NOUNS[shape.node.kind]} of {size}"
    if min(box.width, box.height) < 5:
        return f"a {main_color(shape, sheet).hex} line of {size}"
    return f"an outlined box of {size}" if shape.node.border else f"a {main_color(shape, sheet).hex} box of {size}"


def _holder(page: Side, box: Box) -> str | None:
    holders = [node for node in page.scene.root.walk() if node.selector and box.share_inside(node.box) > 0.8]
    return min(holders, key=lambda node: node.box.area).selector if holders else None


def backdrop(design: Side, page: Side, drift: Drift) -> Part:
    """The page's own background, as a part that weighs something only when it is wrong."""
    part = Part(box=design.box, weight=0)
    ys, xs = (np.linspace(0, side - 1, 48).astype(int) for side in design.covered.shape)
    free = ~design.covered[np.ix_(ys, xs)]
    for box in (shape.box.grown(8) for shape in design.shapes if shape.partner or shape.losses):
        free[np.ix_((ys >= box.y) & (ys <= box.bottom), (xs >= box.x) & (xs <= box.right))] = False
    moved = np.array([y + drift.at(Box(0, y, design.box.width, 1))[1] for y in ys], int)
    ours = design.picture[np.ix_(ys, xs)][free]
    theirs = page.textless[np.ix_(moved.clip(0, int(page.box.height) - 1), xs.clip(0, int(page.box.width) - 1))][free]
    if len(ours) < 20:
        return part
    expected, actual = (Color.from_rgb(np.median(colors, axis=0)) for colors in (ours, theirs))
    step = min(float(delta_e(expected.rgb, actual.rgb)), float(np.median(delta_e(ours, theirs)))) - _COLOR_NOISE
    if step > 0:
        part.weight = _BACKDROP * saturating(step, 12) * float(np.sqrt(free.mean()))
        painters = [node for node in page.scene.nodes(Kind.SURFACE) if node.fill == actual]
        selector = max(painters, key=lambda node: node.box.area).selector if painters else "body"
        message = f"background is {actual.hex}; the design has {expected.hex}"
        part.lose(Fault("background", message, selector, page.box, design.box, expected.hex, actual.hex), 1)
    return part
