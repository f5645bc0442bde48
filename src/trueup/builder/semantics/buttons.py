"""Buttons and links."""

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent


def is_button(block: Block) -> bool:
    node, box, texts = block.node, block.box, block.texts()
    if node and node.role == "button":
        return bool(texts)
    if len(texts) == 2 and len(texts[0].text) == 1 and 0 <= texts[1].box.x - texts[0].box.right < 16:
        texts = texts[1:]  # An icon before the label is often read as a letter.
    if not block.is_surface or len(texts) != 1 or not texts[0].is_line or not 22 <= box.height <= 76:
        return False
    inner = extent(block.children)
    before, after = inner.x - box.x, box.right - inner.right
    boxed = node is not None and (node.fill is not None or (node.border is not None and all(node.border.widths)))
    centered = abs(before - after) <= max(6, 0.03 * box.width) or (
        block.flow == "row" and after < 32 and box.width < 320
    )
    worded = any(letter.isalpha() for letter in block.text) and len(block.text) <= 40
    return boxed and centered and worded and box.width <= 720 and box.height > 1.6 * texts[0].paragraphs()[0].style.size


def make_button(block: Block) -> None:
    block.tag, block.role = "button", block.role if block.role not in ("", "link") else "action"
    block.attributes.pop("href", None)
    block.attributes["type"] = "button"
    if not block.text:
        block.attributes.setdefault("aria-label", (block.node and block.node.name) or "Open")


def make_link(block: Block, target: str = "#") -> None:
    block.tag, block.role = "a", block.role if block.role == "button" else "link"
    block.attributes.pop("type", None)
    block.attributes["href"] = target
