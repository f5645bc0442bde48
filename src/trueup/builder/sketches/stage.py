"""The steps that make a sketch a styled page: before it is laid out, and after its parts are named."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from trueup.builder.copy_file import Copy
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import slug
from trueup.builder.sketches.brand import absent_fonts, with_brand
from trueup.builder.sketches.typeset import typeset
from trueup.builder.sketches.words import assign_words
from trueup.core.scene import Scene
from trueup.vision.sketches.nodes import FILLER

_QUOTED = 3
"""How many of the passages without a place a warning quotes."""


@dataclass(frozen=True)
class StyledSketch:
    scene: Scene
    todo: list[str]
    warnings: list[str]


def style_sketch(sketch: Scene, copy: Copy, tokens: Mapping[str, str]) -> StyledSketch:
    scene = with_brand(sketch, tokens)
    words, left = assign_words(scene.root, copy)
    scene = replace(scene, root=typeset(scene.root, words))
    filler = sum(node.name == FILLER for node in scene.root.walk())
    todo = [f"Replace {filler} filler text{'s' * (filler > 1)}, or give the words with --copy"] if filler else []
    warnings = [
        f"The brand's font {name} is not on hand. Give its files with --fonts." for name in absent_fonts(tokens)
    ]
    if left:
        quoted = ", ".join(f'"{one.text[:40]}"' for one in left[:_QUOTED]) + ", ..." * (len(left) > _QUOTED)
        warnings.append(f"{sketch.name} has no place for {len(left)} of the copy's passages: {quoted}")
    return StyledSketch(scene, todo, warnings)


def mark_sketch_parts(root: Block) -> None:
    """Give the parts that the sketch names their elements, and their names as classes."""
    for block in root.walk():
        if block.node and block.stated_role == "region":
            block.role = slug(block.node.component) or block.role
            is_taken = any(one.tag == block.role for one in root.walk())
            block.tag = block.tag or (block.role if block.role in ("header", "footer") and not is_taken else "section")
        elif block.stated_role == "progressbar":
            block.role = "progress-bar"
            block.attributes |= {"role": "progressbar", "aria-label": "Progress", "aria-valuenow": "0"}
        elif block.node and block.node.name == "cell":
            block.role, block.tag = "square", ""
    texts = root.texts()
    title = next((at for at, text in enumerate(texts) if text.tag == "h1"), 0)
    for text in (text for text in texts[:title] if text.role == "heading"):
        text.tag, text.role = "", "brand"
