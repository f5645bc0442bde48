"""Finding a control's label, and tying the two together."""

from collections.abc import Iterable

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import by_height, columns
from trueup.builder.markup import slug, unused
from trueup.builder.semantics.traits import are_level, gap_across, has_controls, style_of, unclaimed, words_of
from trueup.core.geometry import Box

ABOVE, INDENT = 30, 24
"""A label ends at most this far above its field, and begins at most this far from the field's left edge."""
BESIDE = 32
LONGEST, LARGEST = 48, 22
STAR = 8
"""A mark up to this size after a label is the star of a required field."""


class Labels:
    def __init__(self, root: Block, ids: set[str]) -> None:
        self.parents, self.ids = root.parents(), ids
        self._texts = by_height(block for block in unclaimed(root) if block.paragraph and words_of(block))

    def above(self, box: Box) -> Block | None:
        near = (text for text in self._free(box) if stands_above(text, box))
        return self._whole(max(near, key=lambda text: text.box.y, default=None))

    def before(self, box: Box, reach: float = BESIDE) -> Block | None:
        near = (text for text in self._free(box) if 0 <= box.x - text.box.right <= reach and _spans(text.box, box))
        return self._whole(max(near, key=lambda text: (text.is_line, text.box.right), default=None))

    def after(self, box: Box) -> Block | None:
        near = (text for text in self._free(box) if -1 <= text.box.x - box.right <= BESIDE and _spans(text.box, box))
        return self._whole(min(near, key=lambda text: (text.box.y // 8, text.box.x), default=None))

    def below(self, box: Box) -> Block | None:
        near = (text for text in self._free(box) if 0 <= text.box.y - box.bottom <= ABOVE / 2)
        return next((text for text in near if gap_across(text.box, box) < 0), None)

    def tie(self, field: Block, label: Block | None, fallback: str) -> None:
        """With no label to be seen, the field is named by the fallback."""
        words = label.text if label else fallback
        field.attributes["id"] = field.attributes["name"] = unused(slug(words) or "field", self.ids)
        if label:
            label.tag = label.role = "label"
            label.attributes["for"] = field.attributes["id"]
        else:
            field.attributes["aria-label"] = words

    def _free(self, box: Box) -> Iterable[Block]:
        reach = box.height + 2 * ABOVE
        near = (text for text in self._texts.near(box, reach) if abs(text.box.center[1] - box.center[1]) < reach)
        return (text for text in near if not any(one.tag for one in text.lineage(self.parents)))

    def _whole(self, text: Block | None) -> Block | None:
        """The line that a text is part of, where its star or some of its words were read apart."""
        row = self.parents.get(text) if text else None
        if text is None or row is None or not row.is_group or row.flow != "row" or has_controls(row):
            return text
        worded = all(one.is_line or max(one.box.width, one.box.height) <= STAR for one in row.children)
        return row if worded and len(columns(row.children, style_of(text).size)) == 1 else text


def stands_above(text: Block, box: Box) -> bool:
    """Whether it is a short line where the label of a field with this box would be."""
    near = -2 <= box.y - text.box.bottom <= ABOVE and abs(text.box.x - box.x) <= INDENT
    return near and text.is_line and len(text.text) <= LONGEST and style_of(text).size <= LARGEST


def is_starred(label: Block) -> bool:
    return label.text.endswith("*") or (label.is_group and not label.children[-1].paragraph)


def _spans(text: Box, box: Box) -> bool:
    return are_level(text, box) or (text.y - 4 <= box.center[1] <= text.bottom + 4)
