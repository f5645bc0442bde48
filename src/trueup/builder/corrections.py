"""What refinement has learnt from looking at the page, to be applied when it is planned again."""

from dataclasses import dataclass, field, replace

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.core.geometry import Box
from trueup.core.scene import Scene

TextKey = tuple[Scene, int]
"""A text, by its place among its Scene's texts."""


@dataclass
class Corrections:
    pinned: set[TextKey] = field(default_factory=set)
    """Paragraphs that came out with more or fewer lines than in the design."""
    loose: set[tuple[Scene, Box]] = field(default_factory=set)
    """Blocks that did not fit on a phone."""

    def copy(self) -> "Corrections":
        return replace(self, pinned=set(self.pinned), loose=set(self.loose))

    def apply_to_text(self, scene: Scene, root: Block) -> dict[Paragraph, TextKey]:
        keys = {}
        for index, block in enumerate(root.texts()):
            key, paragraph = (scene, index), block.paragraphs()[0]
            paragraph.pinned |= key in self.pinned
            block.box, keys[paragraph] = paragraph.ink, key
        return keys

    def apply_to_layout(self, scene: Scene, root: Block) -> None:
        for block in root.walk():
            block.loose = (scene, block.box.rounded(0)) in self.loose
