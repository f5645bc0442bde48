"""What a design file says outright: its figures, and the links, overlays and hover looks of its prototype."""

from collections.abc import Callable, Mapping

from trueup.builder.css.paint import surface_style
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import FIELD_TAGS
from trueup.builder.semantics.buttons import make_button, make_link
from trueup.builder.semantics.dialogs import make_dialog
from trueup.core.scene import Kind, Node

_SAFE_LINKS = ("https://", "http://", "mailto:", "tel:")


def apply_prototype(
    root: Block, files: Mapping[str, str], overlay: Callable[[str], Block | None], ids: set[str]
) -> None:
    """`files` gives each frame's page, and `overlay` a frame as a block."""
    for block in list(root.walk()):
        node = block.node
        if node is None:
            continue
        if node.role == "figure" and not block.tag and block.children:
            block.tag = block.role = "figure"
            ends = (*block.children[-1:], *block.children[:1])
            for caption in [one for one in ends if one.paragraph and one.node and one.node.role == "caption"][:1]:
                caption.tag, caption.role = "figcaption", "caption"
                if len(pictures := [one for one in block.walk() if one.is_picture and one.is_leaf]) == 1:
                    pictures[0].attributes["alt"] = caption.text
        if node.role == "caption" and not block.tag:
            block.tag, block.role = "p", "caption"
        for link in node.interactions if block is not root and block.tag not in FIELD_TAGS else ():
            if link.action == "navigate" and link.target in files:
                make_link(block, files[link.target])
                block.attributes |= {} if block.text else {"aria-label": link.target}
            elif link.action == "url" and link.target.lower().startswith(_SAFE_LINKS):
                make_link(block, link.target)
            elif link.action == "overlay" and (content := overlay(link.target)):
                make_dialog(block, content, content.box.width, ids, link.target)
            elif link.action in ("close", "back"):
                make_button(block)
                block.attributes["data-closes" if link.action == "close" else "data-back"] = ""
            elif link.action == "hover" and link.variant:
                _add_hover(block, link.variant)


def _add_hover(block: Block, variant: Node) -> None:
    painted = next((one for one in block.walk() if one.is_surface), None)
    surface = next((node for node in variant.walk() if node.kind is Kind.SURFACE), None)
    if surface:
        before = surface_style(painted.node) if painted and painted.node else {}
        changed = {
            name: value
            for name, value in surface_style(surface).items()
            if before.get(name) != value and not name.endswith("-width")
        }
        (painted or block).variants["hover"] = changed | {"opacity": "1"}
    texts = [node.text for node in variant.walk() if node.text]
    for text, after in zip(block.texts(), texts, strict=False):
        if after.style.color != text.paragraphs()[0].style.color:
            text.variants["hover"] = {"color": after.style.color.hex}
