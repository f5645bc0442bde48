"""Focus and hover: one control or card is painted otherwise, and all that are like it get the same rule."""

import copy
import re

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import FIELD_TAGS, PHONE, Style, px
from trueup.builder.variants.change import TextChange, move, wholes
from trueup.builder.variants.repaint import REACH, repaint
from trueup.core.color import Color
from trueup.metrics.delta_e import delta_e

_NAMED = re.compile(r"(?i)hover|focus")
_SHADOW = 3 * REACH
"""What changes may reach this far beyond the box that it belongs to."""
_OTHER_INK = 10
"""In ΔE. Two readings of one text's colour are closer."""
_MOVED = 3
"""Two readings of one place are closer, in px."""


def add_focus_or_hover(change: TextChange, name: str) -> bool:
    """Unless the state's name says which it is, a field or a ring means focus."""
    named, area = _NAMED.search(name), change.area()
    if area is None or (not named and (change.new or change.gone)):
        return False
    around = [
        one
        for one in change.root.walk()
        if (one.is_surface or one.tag in ("a", "button", *FIELD_TAGS))
        and one is not change.root
        and area.share_inside(one.box.grown(_SHADOW)) > 0.99
    ]
    subject = max(around, key=lambda one: one.box.iou(area), default=None)
    if subject is None or (not named and (subject.role in ("switch", "tab") or subject.box.iou(area) < 0.3)):
        return False
    look = {} if subject.paragraph and subject.tag not in FIELD_TAGS else repaint(subject, change.scene, change.other)
    is_field = subject.tag in FIELD_TAGS or subject.role == "field"
    is_focus = named[0].lower() == "focus" if named else is_field or "outline" in look
    peers = [one for one in change.root.walk() if _is_like(one, subject, is_field=is_field)]
    for peer in peers:
        if is_focus:
            peer.variants["focus-within" if is_field else "focus-visible"] = look and {"outline": "none"} | look
        else:
            peer.variants["hover"] = look | {"opacity": "1"}
    if not is_focus:
        _change_contents(change, subject, peers)
    return True


def _is_like(block: Block, subject: Block, *, is_field: bool) -> bool:
    if is_field:
        return block.role == "field" or (block.tag in FIELD_TAGS and block.is_surface) or block is subject
    if (block.tag, block.role, len(block.texts())) != (subject.tag, subject.role, len(subject.texts())):
        return False
    is_control = subject.tag in ("a", "button") and subject.role != "card"
    sized = is_control or abs(block.box.width - subject.box.width) + abs(block.box.height - subject.box.height) <= REACH
    colors = [(_paint(block), _paint(subject))]
    colors += [(_ink(one), _ink(other)) for one, other in zip(block.texts(), subject.texts(), strict=True)]
    return sized and all(a == b or (a and b and delta_e(a.rgb, b.rgb) < _OTHER_INK / 2) for a, b in colors)


def _change_contents(change: TextChange, subject: Block, peers: list[Block]) -> None:
    seen = {old: new for new, old in change.twins.items()}
    for at, old in enumerate(subject.texts()):
        if look := _text_look(old, seen[old]) if old in seen else {}:
            for peer in peers:
                _under_pointer(peer.texts()[at], peer, look)
    pictures = [one for one in change.other_root.walk() if one.is_picture and one.box.share_inside(subject.box) > 0.9]
    for at, old in enumerate(_pictures(subject)):
        new = max(pictures, key=lambda one: one.box.iou(old.box), default=old)
        if look := _picture_look(old, new):
            for peer in (one for one in peers if len(_pictures(one)) == len(_pictures(subject))):
                _under_pointer(_pictures(peer)[at], peer, look)
    for part in wholes(change.new, change.other_parents):
        for peer in peers if not subject.paragraph else ():
            revealed = copy.deepcopy(part)
            move(revealed, peer.box.x - subject.box.x, peer.box.y - subject.box.y)
            # A touch screen has no pointer, and a keyboard must find it too.
            revealed.variants |= {"": {"opacity": "0"}, "group-focus-within": {"opacity": "1"}, PHONE: {"opacity": "1"}}
            _under_pointer(revealed, peer, {"opacity": "1"})
            peer.overlays.append(revealed)


def _under_pointer(part: Block, holder: Block, look: Style) -> None:
    if part is holder or (holder.tag in ("a", "button") and holder.children == [part] and "color" in look):
        part.variants.setdefault("hover", {}).update(look)
    else:
        holder.attributes["data-hover"] = ""
        part.variants["group-hover"] = dict(look)


def _text_look(old: Block, new: Block) -> Style:
    before, after = (one.paragraphs()[0].style for one in (old, new))
    look = {"color": after.color.hex} if delta_e(before.color.rgb, after.color.rgb) > _OTHER_INK else {}
    if before.underline != after.underline:
        look["text-decoration-line"] = "underline" if after.underline else "none"
    return look | _translation(new.box.x - old.box.x, new.box.y - old.box.y)


def _picture_look(old: Block, new: Block) -> Style:
    """A picture that keeps its shape has been moved or scaled. Any other was only read differently."""
    across, down = new.box.width / old.box.width, new.box.height / old.box.height
    if abs(across - down) > 0.05:
        return {}
    look = {"scale": f"{across:.2f}"} if abs(new.box.width - old.box.width) > _MOVED else {}
    return look | _translation(new.box.center[0] - old.box.center[0], new.box.center[1] - old.box.center[1])


def _translation(right: float, down: float) -> Style:
    return {"translate": f"{px(round(right))} {px(round(down))}"} if max(abs(right), abs(down)) > _MOVED else {}


def _pictures(block: Block) -> list[Block]:
    return [one for one in block.walk() if one.is_picture and one.is_leaf and one is not block]


def _paint(block: Block) -> Color | None:
    return block.node.fill if block.node and isinstance(block.node.fill, Color) else None


def _ink(text: Block) -> Color:
    return text.paragraphs()[0].style.color
