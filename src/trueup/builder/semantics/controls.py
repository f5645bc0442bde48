"""Telling buttons, fields, check boxes and switches by their shape, and giving each its label."""

import re
from collections.abc import Iterator

from trueup.builder.css.paint import is_colorful
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import px, slug, unused
from trueup.builder.semantics.buttons import is_button
from trueup.builder.semantics.switches import make_switch, switch_colors
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Scene

_NO_CONTROLS = ("cell", "column-head", "badge", "chart")
_TALLEST_FIELD = 320
_TALLEST_INPUT = 72
_ASKS_FOR = re.compile(
    r"(?i)\b(search|e-?mail|name|password|enter|type|phone|address|your|message|select|choose)\b|@|…|\.\.\.|\?$|请|搜索"
)
_TYPES = {
    "password": r"password|密码",
    "email": r"e-?mail|@|邮箱",
    "search": r"search|搜索",
    "tel": r"phone|\btel\b|mobile",
    "url": r"website|\burl\b",
}


def mark_controls(root: Block, scene: Scene, ids: set[str], accent: str) -> None:
    texts = [block for block in root.texts() if block.is_line]
    for block in _unclaimed(root):
        if block is root or block.is_group or block.paragraph or block.role in _NO_CONTROLS:
            continue
        label = _label_of(block, texts) if block.box.height <= _TALLEST_FIELD else None
        if (colors := switch_colors(block, scene)) and (label or block.stated_role == "switch"):
            make_switch(block, *colors, label, accent)
        elif kind := _tick_kind(block, label):
            block.role, block.tag, block.children = kind, "input", []
            block.attributes["type"] = kind
            block.variants["checked"] = {"background-color": accent, "box-shadow": "inset 0 0 0 2px #ffffff"}
            _name(block, block, label, ids)
        elif _is_field(block, label):
            _make_field(block, label, ids)
        elif is_button(block):
            block.role, block.tag, block.attributes["type"] = "button", "button", "button"
    _group_radios(root, ids)


def _group_radios(root: Block, ids: set[str]) -> None:
    """Radio buttons are one choice until a text comes between them that is not set in like their labels."""
    name, last = "", root
    for block in root.walk():
        if block.role == "radio":
            name = block.attributes["name"] = name or unused("choice", ids)
            last = block
        elif block.paragraph and block.role != "label" and block.box.x < last.box.right:
            name = ""


def _unclaimed(block: Block) -> Iterator[Block]:
    yield block
    if not block.tag:
        for child in block.children:
            yield from _unclaimed(child)


def _label_of(block: Block, texts: list[Block]) -> Block | None:
    """The short text just above a control, or beside it."""
    box, small = block.box, block.box.width <= 72

    def distance(text: Block) -> float:
        other = text.box
        if box.y - 4 <= other.center[1] <= min(box.bottom, box.y + 48) + 4:
            if small and other.x >= box.right - 1:
                return (other.x - box.right) * 1.2
            if other.right <= box.x + 1:
                return (box.x - other.right) * (2 if small else 0.2) + 10
        above = not small and abs(other.x - box.x) < 16 and other.bottom <= box.y + 2
        return box.y - other.bottom if above else 99

    near = min((text for text in texts if abs(text.box.y - box.y) < 60 and not text.tag), key=distance, default=None)
    return near if near and distance(near) < 36 and (small or len(near.text) <= 40) else None


def _tick_kind(block: Block, label: Block | None) -> str:
    node, box = block.node, block.box
    if node is None or block.texts():
        return ""
    square = 11 <= box.width <= 24 and abs(box.width - box.height) <= 2
    looks = square and block.is_surface and block.is_leaf and node.border and label and label.box.x > box.x
    if block.is_surface and node.role in ("checkbox", "radio"):
        return node.role
    return ("radio" if min(node.radius) >= box.width / 2 - 1.5 else "checkbox") if looks else ""


def _is_field(block: Block, label: Block | None) -> bool:
    node, box, texts = block.node, block.box, block.texts()
    if node is None or not block.is_surface or len(texts) > 1 or any(not text.is_line for text in texts):
        return False
    if node.role in ("textbox", "combobox", "searchbox"):
        return True
    others = [one for one in block.walk() if one is not block and one.is_leaf and not one.paragraph]
    if node.role == "button" or box.width < 80 or box.height < 18 or not all(one.is_icon for one in others):
        return False
    framed = node.border is not None and all(node.border.widths)
    plain = node.fill is None or (isinstance(node.fill, Color) and not is_colorful(node.fill))
    if not plain or box.height > (_TALLEST_FIELD if framed else _TALLEST_INPUT):
        return False
    if not texts:
        return box.width > 1.5 * box.height and (bool(label) or (framed and box.height <= 56))
    text, style = texts[0], texts[0].paragraphs()[0].style
    before, after = text.box.x - box.x, box.right - text.box.right
    if before > 64 or after < before + 16 or style.weight > 500 or is_colorful(style.color) or len(text.text) > 48:
        return False
    faint = 105 < sum(style.color.rgb) / 3 < 200 or style.color.alpha < 0.7
    asks = bool(_ASKS_FOR.search(text.text)) and not (text.text.endswith("?") and others)
    return (asks and (faint or framed)) or (
        framed and box.height <= 56 and (faint or bool(label)) and not text.text.endswith("?")
    )


def _make_field(block: Block, label: Block | None, ids: set[str]) -> None:
    text = next(iter(block.texts()), None)
    icons = [one for one in block.walk() if one is not block and one.is_icon and one.is_leaf]
    words = f"{label.text if label else ''} {text.text if text else ''}"
    kind = next((name for name, pattern in _TYPES.items() if re.search(pattern, words, re.IGNORECASE)), "text")
    arrow = bool(icons) and all(icon.box.x > block.box.right - 48 and icon.box.height <= 12 for icon in icons)
    tag = (
        "textarea"
        if block.box.height > _TALLEST_INPUT
        else "select"
        if text and (arrow or block.stated_role == "combobox")
        else "input"
    )
    field = text or block
    if text is None and icons and tag == "input":
        field = _blank_text(block, icons)
    elif text is None:
        block.children = []
        block.variants[""] = {"padding-left": px(10), "padding-right": px(10)}
    field.role = field.tag = tag
    if field is not block:
        block.role = "field"
    if tag == "input":
        field.attributes["type"] = kind
    if "*" in words or re.search(r"(?i)\brequired\b", words) or (kind in ("email", "password") and tag == "input"):
        field.attributes["required"] = ""
    _name(field, block, label, ids)
    block.tag = block.tag or "div"


def _blank_text(frame: Block, icons: list[Block]) -> Block:
    """The part of an empty field that its icons leave to type in."""
    box = frame.box.grown(-4)
    left = max((icon.box.right + 4 for icon in icons if icon.box.center[0] < box.center[0]), default=box.x + 4)
    right = min((icon.box.x - 4 for icon in icons if icon.box.center[0] >= box.center[0]), default=box.right)
    area = Box.from_edges(left, box.y, right, box.bottom)
    field = Block(area, Node(Kind.SURFACE, area))
    frame.children, frame.flow, frame.overlays = sorted([*icons, field], key=lambda one: one.box.x), "row", []
    return field


def _name(field: Block, frame: Block, label: Block | None, ids: set[str]) -> None:
    words = label.text if label else frame.text
    field.attributes["id"] = field.attributes["name"] = unused(slug(words) or "field", ids)
    if label:
        label.tag = label.role = "label"
        label.attributes["for"] = field.attributes["id"]
    else:
        field.attributes["aria-label"] = words or "Field"
