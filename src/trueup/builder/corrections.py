"""What refinement has learnt from looking at the page, to be applied when it is planned again."""

from dataclasses import dataclass, field

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph
from trueup.core.geometry import Box
from trueup.core.scene import Scene

TextKey = tuple[Scene, int]
"""A text, by its place among its Scene's texts."""


@dataclass
class Corrections:
    nudges: dict[TextKey, tuple[float, float]] = field(default_factory=dict)
    pinned: set[TextKey] = field(default_factory=set)
    """Paragraphs that broke their lines elsewhere than the design does."""
    loose: set[tuple[Scene, Box]] = field(default_factory=set)
    """Blocks that did not fit on a phone."""

    def copy(self) -> "Corrections":
        return Corrections(dict(self.nudges), set(self.pinned), set(self.loose))

    def apply_to_text(self, scene: Scene, root: Block) -> dict[Paragraph, TextKey]:
        keys = {}
        for index, block in enumerate(root.texts()):
            key, paragraph = (scene, index), block.paragraphs()[0]
            across, down = self.nudges.get(key, (0, 0))
            for token in paragraph.tokens:
                token.left, token.right = token.left + across, token.right + across
                token.baseline += down
            paragraph.pinned |= key in self.pinned
            block.box, keys[paragraph] = paragraph.ink, key
        return keys

    def apply_to_layout(self, scene: Scene, root: Block) -> None:
        for block in root.walk():
            block.loose = (scene, block.box.rounded(0)) in self.loose
