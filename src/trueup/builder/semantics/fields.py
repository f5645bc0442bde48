"""Text fields and selects, outlined, filled or bare, each with its label and its error."""

import re
from dataclasses import dataclass

from trueup.builder.css.paint import is_colorful
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import px, unused
from trueup.builder.semantics.buttons import is_button
from trueup.builder.semantics.labels import LARGEST, Labels, is_starred
from trueup.builder.semantics.traits import (
    are_level,
    fill_of,
    ground_under,
    has_controls,
    icon_name,
    is_drop_arrow,
    is_faint,
    is_framed,
    is_mark,
    style_of,
    unclaimed,
    words_of,
)
from trueup.builder.semantics.vocabulary import ASKS, HINT, INPUT_TYPES, ONWARD_ICONS
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.height_index import index_boxes
from trueup.core.scene import Kind, Node

NARROWEST, HEIGHTS = 56, (18, 420)
TALLEST_INPUT = 72
"""A taller box is a text area, unless its text stands in its middle."""
TEXT_INSET = 80
"""The most room before a field's text, which an icon may take."""
WIDEST_SELECT = 480
"""A wider row with an arrow and no label is an accordion's."""
NARROWEST_FILLED = 140
"""A narrower pale box under a caption is a chosen menu item or a tag."""
LEFT_LABEL = 160
LONGEST_PLACEHOLDER = 64
_STATED = ("textbox", "combobox", "searchbox")


@dataclass
class FieldParts:
    frame: Block
    text: Block | None
    icons: list[Block]
    label: Block | None
    faint: bool

    @property
    def drops(self) -> bool:
        arrows = (icon for icon in self.icons if icon.box.x > self.frame.box.center[0])
        return self.frame.stated_role == "combobox" or (self.text is not None and any(map(is_drop_arrow, arrows)))

    @property
    def asks(self) -> bool:
        searches = any(icon_name(icon) == "search" for icon in self.icons)
        return searches or (self.text is not None and bool(ASKS.search(self.text.text)))


def mark_fields(root: Block, labels: Labels) -> None:
    """A filled box with a value looks like any captioned box, so it counts only beside other fields."""
    found: list[FieldParts] = []
    frames = index_boxes(())
    for block in unclaimed(root):
        within = any(block.box.share_inside(frame) > 0.9 for frame in frames.near(block.box))
        parts = None if block is root or within else _parts(block, labels)
        if parts and (_is_sure(parts) or _is_likely(parts)):
            found.append(parts)
            frames.add(parts.frame.box)
    framed = {block for parts in found for block in parts.frame.walk()}
    for parts in found:
        if parts.label in framed:
            parts.label = None
    for parts in found:
        if _is_sure(parts) or any(other is not parts and _share_a_form(parts, other) for other in found):
            _make_field(parts, labels)
    for row in unclaimed(root):
        if row.is_group and row.flow == "row" and len(row.children) == 2 and not has_controls(row):
            icon, text = row.children
            bare = is_mark(icon) and icon_name(icon) == "search" and text.is_line and len(text.text.split()) > 1
            if bare and is_faint(text, ground_under(row.lineage(labels.parents))):
                _make_field(FieldParts(row, text, [icon], None, faint=True), labels)


def looks_like_a_field(block: Block) -> bool:
    """Whether it is an outlined box of a field's height with one line in it."""
    texts = words_of(block)
    low = HEIGHTS[0] <= block.box.height <= TALLEST_INPUT and block.box.width >= NARROWEST_FILLED
    return low and is_framed(block) and len(texts) == 1 and texts[0].is_line and not has_controls(block)


def _parts(block: Block, labels: Labels) -> FieldParts | None:
    """What a box holds, if that is no more than a field may."""
    box, fill = block.box, fill_of(block)
    if not block.is_surface or block.role or block.stated_role == "button" or has_controls(block):
        return None
    shaped = box.width >= NARROWEST and HEIGHTS[0] <= box.height <= HEIGHTS[1] and box.width > box.height
    if block.stated_role not in _STATED and not (shaped and (is_framed(block) or fill)):
        return None
    texts, icons, others = [], [], []
    pending = list(block.children)
    while pending:
        one = pending.pop(0)
        if one.paragraph and words_of(one):
            texts.append(one)
        elif is_mark(one):
            icons.append(one)
        elif one.is_surface and one.box.x > box.center[0] and (is_button(one) or len(one.text) in range(1, 8)):
            others.append(one)  # Its own button, or the key that reaches it.
        elif one.children:
            pending += one.children
        elif not one.is_rule and one.box.iou(box) < 0.8:
            return None
    if len(texts) > 1 or (others and not texts) or any(icon.box.height > 40 for icon in icons):
        return None
    text = texts[0] if texts else None
    if text and others and box.height > TALLEST_INPUT and style_of(text).size > LARGEST and not is_framed(block):
        return None  # A call to action: a heading and a button on a band.
    label = labels.above(box) or labels.before(box, LEFT_LABEL)
    if label and are_level(label.box, box) and not (label.text.endswith((":", "：")) or ASKS.search(label.text)):
        label = None
    faint = text is not None and is_faint(text, ground_under(text.lineage(labels.parents)))
    return FieldParts(block, text, icons, label, faint)


def _is_set_like_a_value(parts: FieldParts) -> bool:
    """At the left of a plain box, in its middle or at its top, and no link or question."""
    box, text, fill = parts.frame.box, parts.text, fill_of(parts.frame)
    if text is None or (fill and is_colorful(fill) and not parts.faint):
        return False
    before, after = text.box.x - box.x, box.right - text.box.right
    leading = [icon.box.x - box.x for icon in parts.icons if icon.box.x < text.box.x]
    has_room = after > min([before, *leading]) + 12 or not text.is_line
    at_left = before <= (TEXT_INSET if leading else TEXT_INSET / 2) and has_room
    onward = any(icon_name(icon) in ONWARD_ICONS and icon.box.x > text.box.x for icon in parts.icons) and not parts.asks
    question = text.text.endswith("?") and (bool(parts.icons) or not (parts.faint or parts.label))
    placed = are_level(text.box, box) or text.box.y - box.y <= 32
    return at_left and placed and not (onward or question or is_colorful(style_of(text).color))


def _is_sure(parts: FieldParts) -> bool:
    frame, text, label = parts.frame, parts.text, parts.label
    framed, low = is_framed(frame), frame.box.height <= TALLEST_INPUT
    if frame.stated_role in _STATED:
        return True
    if text is None:
        plain = not is_colorful(fill_of(frame) or Color(0, 0, 0)) and frame.box.width > 1.5 * frame.box.height
        asked = parts.asks or (label is not None and (framed or bool(ASKS.search(label.text))))
        return plain and (asked or (framed and frame.box.height <= 56 and frame.box.width >= 80 and not parts.icons))
    if not _is_set_like_a_value(parts) or not text.is_line:
        return False
    if parts.drops:
        return low and (frame.box.width <= WIDEST_SELECT or parts.faint or label is not None)
    short = len(text.text) <= LONGEST_PLACEHOLDER
    if parts.asks and short:
        is_item = not framed and frame.box.width < 2 * NARROWEST_FILLED and bool(parts.icons)
        return parts.faint or (not is_item and (style_of(text).weight < 600 or label is not None))
    return (framed and low and short and parts.faint) or (label is not None and (parts.faint or (framed and low)))


def _is_likely(parts: FieldParts) -> bool:
    frame, text, label = parts.frame, parts.text, parts.label
    if label is None or frame.box.width < NARROWEST_FILLED or is_colorful(fill_of(frame) or Color(0, 0, 0)):
        return False
    if text is None:
        return not parts.icons and frame.box.height <= TALLEST_INPUT
    has_icon_first = any(icon.box.x < text.box.x for icon in parts.icons)
    is_item = has_icon_first and not is_framed(frame) and frame.box.width < 2 * NARROWEST_FILLED
    return _is_set_like_a_value(parts) and not is_item and style_of(label).size <= 1.2 * style_of(text).size


def _share_a_form(one: FieldParts, other: FieldParts) -> bool:
    a, b = one.frame, other.frame
    stacked, beside = abs(a.box.x - b.box.x) <= 2, abs(a.box.y - b.box.y) <= 2
    return stacked or (beside and is_framed(a) == is_framed(b))


def _make_field(parts: FieldParts, labels: Labels) -> None:
    frame, text, label = parts.frame, parts.text, parts.label
    words = f"{label.text if label else ''} {text.text if text else ''}".strip()
    named = "search" if any(icon_name(icon) == "search" for icon in parts.icons) else "text"
    asked = label.text if label and text and not parts.faint else words
    kind = next((name for name, pattern in INPUT_TYPES.items() if re.search(pattern, asked, re.IGNORECASE)), named)
    tall = frame.box.height > TALLEST_INPUT and not (text and text.is_line and are_level(text.box, frame.box))
    tag = "textarea" if tall else "select" if text and parts.drops else "input"
    field = text or (_blank_text(frame, parts.icons) if parts.icons and tag == "input" else frame)
    if field is frame:
        frame.children = []
        frame.variants[""] = {"padding-left": px(10), "padding-right": px(10)}
    else:
        frame.role, frame.tag = "field", "div"
    field.role = field.tag = tag
    if tag == "input":
        field.attributes["type"] = kind
    if text and tag != "select" and _is_value(parts, text):
        field.attributes["value"] = text.text
    if (
        (label and is_starred(label))
        or re.search(r"(?i)\*$|\brequired\b", words)
        or (tag == "input" and kind in ("email", "password"))
    ):
        field.attributes["required"] = ""
    labels.tie(field, None if label and label.tag else label, text.text if text else kind.capitalize())
    if (note := labels.below(frame.box)) and is_red(style_of(note).color):
        note.tag, note.role, note.attributes["id"] = "p", "error", unused(f"{field.attributes['id']}-error", labels.ids)
        field.attributes |= {"aria-invalid": "true", "aria-describedby": note.attributes["id"]}


def _is_value(parts: FieldParts, text: Block) -> bool:
    """Whether the text is what someone typed, and not a hint."""
    if not text.is_line or len(text.text) > LONGEST_PLACEHOLDER:
        return True
    if parts.label is None or parts.faint:
        return False
    return not HINT.search(text.text) and text.text.casefold() not in parts.label.text.casefold()


def is_red(color: Color) -> bool:
    return is_colorful(color) and color.red > 1.5 * max(color.green, color.blue)


def _blank_text(frame: Block, icons: list[Block]) -> Block:
    """The part of an empty field that its icons leave to type in."""
    box = frame.box.grown(-4)
    left = max((icon.box.right + 4 for icon in icons if icon.box.center[0] < box.center[0]), default=box.x + 4)
    right = min((icon.box.x - 4 for icon in icons if icon.box.center[0] >= box.center[0]), default=box.right)
    area = Box.from_edges(left, box.y, right, box.bottom)
    field = Block(area, Node(Kind.SURFACE, area))
    frame.children, frame.flow, frame.overlays = sorted([*icons, field], key=lambda one: one.box.x), "row", []
    return field
