"""Faults of surfaces, images and icons: missing, extra, or looking otherwise."""

from dataclasses import replace

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Gradient, Kind, Node
from trueup.metrics.delta_e import delta_e
from trueup.metrics.fidelity.appearance import Agreement, agreement, main_color, picture_likeness
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.paint import is_like_its_ground, painter, wanted_paint
from trueup.metrics.fidelity.parts import Fault, Shape, ramp, saturating
from trueup.metrics.fidelity.pictures import ICON, differing_share, is_plain, is_same_picture
from trueup.metrics.fidelity.residue import Residue
from trueup.metrics.fidelity.severity import CONTROLS, has_role, is_plainly_other
from trueup.metrics.fidelity.sheet import Side

# The most that a shape can lose to each.
_FILL, _CONTENT, _EDGE = 0.75, 0.7, 0.25
COLOR_NOISE = 1.2
_THINNEST = 7
"""Pixels. Anything thinner is a rule or a speck, and neither a control nor an icon."""
_LARGE = 40
_SHOWS = (0.04, 0.3)
"""The mean salience of what is left in a large shape's box, at which it starts to count and counts in full."""
_OTHER_ICON = 0.4
"""How unlike another icon counts, and how unlike a picture must be to be another."""
_OTHER_TINT = 0.2
_BADGE = 0.6
"""A box that covers less than this share of an icon is a badge on it, whose words are not the icon's."""
_NOUNS = {Kind.SURFACE: "box", Kind.IMAGE: "image", Kind.VECTOR: "icon"}


def charge_unpaired(design: Side, page: Side, drift: Drift, residue: Residue) -> None:
    """Charge what only one side has, as far as the pixels bear that out."""
    for shape in design.shapes:
        for fault, share in list(shape.losses) if shape.partner is None else ():
            shape.losses.clear()
            plain = residue.within(shape.box)
            if _is_soft(shape, design, fault.box, page):
                share = min(share, ramp(plain, *_SHOWS))
            shape.lose(fault, share)
            if fault.check == "missing" and fault.severe and fault.pushes and share > 0.5:
                fault.area = shape.box.area / design.box.area
    back = drift.reversed()
    for shape in (shape for shape in page.shapes if shape.partner is None):
        seen = agreement(shape, page, design, back.near(shape.box))
        there, share = shape.box.moved(*seen.offset), 0 if seen.is_whole else 1 - seen.share
        is_soft = _is_soft(shape, page, shape.box, page) or is_like_its_ground(shape.node, page)
        if is_soft and there.share_inside(design.box) > 0.9:
            share = min(share, ramp(residue.within(there), *_SHOWS))
        if share <= _OTHER_ICON and _is_other_icon(shape, there, design, page, is_whole=not share):
            message = "does not show the design's icon"
            shape.lose(Fault("wrong-image", message, shape.node.selector, shape.box, there, severe=True), _OTHER_ICON)
        elif share:
            shape.lose(_extra(shape, there, share, design, page), share)


def _is_other_icon(shape: Shape, there: Box, design: Side, page: Side, *, is_whole: bool) -> bool:
    """Two icons may agree in most of their pixels, and under a badge in all that count. Their strokes tell."""
    box = shape.box
    is_icon = shape.node.kind is not Kind.SURFACE and min(box[2:]) >= _THINNEST and max(box[2:]) <= ICON
    return is_icon and (not is_whole or bool(page.overlapping(box))) and not is_same_picture(design, there, page, box)


def _extra(shape: Shape, there: Box, share: float, design: Side, page: Side) -> Fault:
    message = f"is {_described(shape, page)} that the design does not have"
    fault = Fault("extra", message, shape.node.selector, shape.box, there, pushes=_is_bare(shape, page))
    if shape.node.kind is Kind.SURFACE:
        fault.severe = share > 0.6 and shape.node.role in CONTROLS and fault.pushes
        if there.share_inside(design.box) > 0.9 and min(there.width, there.height) >= 5:
            expected, actual = main_color(replace(shape, box=there), design), main_color(shape, page)
            if float(delta_e(expected.rgb, actual.rgb)) > 2 * COLOR_NOISE:
                painted = _background(expected, actual, shape.node, there, design, page)
                fault.selector, fault.fix = painted.selector, painted.fix
                fault.severe |= is_plainly_other(expected, actual) and has_role(page, shape.node, CONTROLS)
        return fault
    fault.severe = share > 0.4 and fault.pushes
    # In place of something that the design has, it is the wrong picture.
    for other in design.shapes:
        if other.partner is None and other.box.share_inside(there.grown(6)) > 0.7:
            for lost, _ in other.losses:
                fault.check, fault.message = "wrong-image", f"does not show the design's {_NOUNS[shape.node.kind]}"
                lost.blame(fault)
    fault.area = shape.box.area / design.box.area if fault.severe else 0
    return fault


def _is_soft(shape: Shape, side: Side, there: Box | None, page: Side) -> bool:
    """Whether a large shape has no crisp outline to go by: it is a picture or a gradient, or lies on one."""
    if min(shape.box.width, shape.box.height) < _LARGE:
        return False
    grounds = (n for n in page.scene.root.walk() if n.kind in (Kind.IMAGE, Kind.VECTOR) or isinstance(n.fill, Gradient))
    is_guess = not side.exact and there is not None and any(there.share_inside(node.box) > 0.6 for node in grounds)
    return shape.node.kind is not Kind.SURFACE or isinstance(shape.node.fill, Gradient) or is_guess


def missing(shape: Shape, there: Box, seen: Agreement, design: Side, page: Side) -> Fault:
    box, what, is_bare = shape.box, _described(shape, design), _is_bare(shape, design)
    is_surface, is_thin = shape.node.kind is Kind.SURFACE, min(box.width, box.height) < _THINNEST
    is_icon = not is_surface and not is_thin and max(box.width, box.height) <= ICON
    # Words that have closed up over a lost icon can look a little like it.
    is_lost = is_icon and page.covered[there.slices()].any() and not is_same_picture(design, box, page, there)
    if seen.share > 0.4 and not is_lost:
        fault = Fault("wrong-look", f"differs from {what} in the design", page.holder(there), there, box, what)
        fault.severe = is_icon and not is_same_picture(design, box, page, there)
        return fault
    if is_surface and not is_bare and not is_thin:
        # The page has the words, so an element there lacks its paint.
        node = max(page.scene.root.walk(), key=lambda node: node.box.iou(there) if node.selector else 0)
        expected, actual = main_color(shape, design), main_color(replace(shape, box=there, inner=[]), page)
        if node.box.iou(there) > 0.6 and float(delta_e(expected.rgb, actual.rgb)) > COLOR_NOISE:
            return _background(expected, actual, node, box, design, page)
    fault = Fault("missing", f"{what} at ({box.x:.0f}, {box.y:.0f})", None, there, box, what, pushes=is_bare)
    is_band = is_surface and box.width > design.box.width - 4  # Empty room across the page, and no control or picture.
    is_badged = is_lost and any(there.share_inside(badge) < _BADGE for badge in page.overlapping(there))
    fault.severe = is_badged or (is_bare and not (is_thin or is_band))
    return fault


def _background(expected: Color, actual: Color, node: Node, box: Box, design: Side, page: Side) -> Fault:
    holder, node, is_line = node.box, painter(node, actual, page), min(box.width, box.height) < 5
    there = box if node.box.iou(holder) > 0.9 else node.box.moved(box.x - holder.x, box.y - holder.y)
    paint = expected if is_line else wanted_paint(node, there, design, page) or expected
    wanted = paint if isinstance(paint, str) else paint.hex
    message = f"background is {actual.hex}; the design has {wanted}"
    fault = Fault("background", message, node.selector, node.box, box, wanted, actual.hex, fix=f"background: {wanted}")
    fault.severe = not is_line and is_plainly_other(expected, actual) and has_role(page, node, CONTROLS)
    return fault


def charge_look(shape: Shape, partner: Shape, design: Side, page: Side, seen: Agreement | None) -> None:
    kinds = {shape.node.kind, partner.node.kind}
    # A picture's reader may take a button for a drawing, and a plain picture for a box. The page knows which it has.
    if partner.node.kind is not Kind.SURFACE or (kinds != {Kind.SURFACE} and not is_plain(shape.box, design, 0.6)):
        if not (seen and seen.is_whole and partner.node.kind is Kind.SURFACE):
            _charge_picture(shape, partner, design, page)
        return
    expected, actual = main_color(shape, design), main_color(partner, page)
    thin = min(shape.box.width, shape.box.height) < 5
    step = float(delta_e(expected.rgb, actual.rgb)) - (8 if thin else COLOR_NOISE)
    if step > 0 and not (thin and seen and seen.is_whole):
        shape.lose(_background(expected, actual, partner.node, shape.box, design, page), _FILL * saturating(step, 12))
    elif seen and not seen.is_whole:
        what, wanted, has = _edge_difference(shape.node, partner.node, seen)
        message = f"{what} is {has}; the design has {wanted}" if wanted else f"{what} differs from the design's"
        fault = Fault("surface-style", message, partner.node.selector, partner.box, shape.box, wanted, has)
        fault.fix = f"border-radius: {max(shape.node.radius):.0f}px" if what == "corner radius" else None
        if what == "background" and isinstance(paint := wanted_paint(partner.node, shape.box, design, page), str):
            fault.message, fault.fix = f"background differs from the design's {paint}", f"background: {paint}"
        shape.lose(fault, _EDGE * saturating(1 - min(seen.rim, seen.body), 0.3))


def _charge_picture(shape: Shape, partner: Shape, design: Side, page: Side) -> None:
    """The page's picture was not found in the design, which has this shape in its place."""
    if is_same_picture(design, shape.box, page, partner.box):
        return
    unlike = 1 - picture_likeness(shape.box, design, partner.box, page)
    is_icon = max(shape.box.width, shape.box.height) <= ICON
    is_backdrop = not is_icon and not _is_bare(partner, page)
    if not is_backdrop:
        unlike = max(
            unlike, _OTHER_ICON if is_icon else ramp(differing_share(design, shape.box, page, partner.box), 0, 0.4)
        )
    message = f"does not show the design's {'icon' if is_icon else 'image'}"
    fault = Fault("wrong-image", message, partner.node.selector, partner.box, shape.box, severe=unlike >= _OTHER_ICON)
    fault.area = shape.box.area / design.box.area if fault.severe and not is_backdrop else 0
    shape.lose(fault, _CONTENT * unlike if unlike > 0.1 else 0)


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


def charge_tint(shape: Shape, partner: Shape, design: Side, page: Side) -> None:
    """An icon is confirmed by its strokes, in whatever colour."""
    unlike = 1 - picture_likeness(shape.box, design, partner.box, page)
    if max(shape.box.width, shape.box.height) <= ICON and unlike > _OTHER_TINT:
        message = "is the design's icon in another colour"
        shape.lose(Fault("wrong-look", message, partner.node.selector, partner.box, shape.box), _CONTENT * unlike / 2)
