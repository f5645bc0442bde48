"""The texts that came, went and stayed between two pictures of one page."""

from difflib import SequenceMatcher

import cv2
import numpy as np
from rapidfuzz import fuzz

from trueup.builder.layout.blocks import Block
from trueup.core.geometry import Box
from trueup.core.scene import Scene

_FAINT = 6
"""In levels of one channel. A hover's tint is more, and an export's noise less."""


class TextChange:
    """How one picture of a page differs from another."""

    def __init__(self, root: Block, scene: Scene, other_root: Block, other: Scene) -> None:
        self.root, self.scene, self.other_root, self.other = root, scene, other_root, other
        self.is_as_tall = abs(scene.height - other.height) <= 2
        self.parents, self.other_parents = root.parents(), other_root.parents()
        before, after = (
            sorted(one.texts(), key=lambda text: (round(text.box.y / 8), text.box.x)) for one in (root, other_root)
        )
        matcher = SequenceMatcher(None, [text.text for text in before], [text.text for text in after], autojunk=False)
        self.twins = {
            after[b + at]: before[a + at] for a, b, size in matcher.get_matching_blocks() for at in range(size)
        }
        kept = set(self.twins.values())
        self.gone = [text for text in before if text not in kept and self._is_touched(text)]
        self.new = [text for text in after if text not in self.twins and self._is_touched(text)]
        for new in list(self.new):
            moved = [
                old
                for old in self.gone
                if old.text == new.text
                or (
                    len(new.text) > 15
                    and abs(old.box.width - new.box.width) < 1.5
                    and fuzz.ratio(old.text, new.text) > 90
                )
            ]
            if moved:
                self.twins[new] = min(moved, key=lambda old: abs(old.box.x - new.box.x) + abs(old.box.y - new.box.y))
                self.new.remove(new)
                self.gone.remove(self.twins[new])

    def _is_touched(self, text: Block) -> bool:
        """Whether pixels changed in it or at its ends. If none did, it was only read differently."""
        box, size = text.box, text.paragraphs()[0].style.size
        area = Box(box.x - size / 2, box.y, box.width + size, box.height)
        return self.amount(area) * area.area > 8

    def area(self) -> Box | None:
        """The box around all pixels that differ."""
        height = min(len(self.scene.picture), len(self.other.picture))
        here, there = (scene.picture[:height] for scene in (self.scene, self.other))
        if here.shape != there.shape:
            return self.scene.box
        x, y, width, height = cv2.boundingRect((cv2.absdiff(here, there).max(axis=2) > _FAINT).astype(np.uint8))
        return Box(x, y, width, height).scaled(1 / self.scene.scale) if width else None

    def amount(self, box: Box) -> float:
        """The share of a box's pixels that differ."""
        here, there = (scene.picture[box.slices(scene.scale)] for scene in (self.scene, self.other))
        if here.shape != there.shape or not here.size:
            return 1.0
        return float((np.abs(here.astype(np.int16) - there).max(axis=2) > 16).mean())


def wholes(blocks: list[Block], parents: dict[Block, Block]) -> list[Block]:
    """The largest blocks that hold these and no other text, short of the page's `main`, from the top down."""
    texts = {text for block in blocks for text in block.texts()}
    found: dict[Block, None] = {}
    for block in blocks:
        while (parent := parents[block]) in parents and parent.tag != "main" and texts.issuperset(parent.texts()):
            block = parent
        found[block] = None
    outermost = (one for one in found if not any(other in found for other in one.lineage(parents)[1:]))
    return sorted(outermost, key=lambda one: one.box.y)


def move(whole: Block, right: float, down: float) -> None:
    """Move a block with all that is in it."""
    for block in whole.walk():
        block.box = block.box.moved(right, down)
        for token in block.paragraph.tokens if block.paragraph else ():
            token.left, token.right, token.baseline = token.left + right, token.right + right, token.baseline + down
