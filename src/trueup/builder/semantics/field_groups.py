"""Keeping each field with its label and its message, so that columns stack on a phone without parting them."""

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import by_height
from trueup.builder.semantics.fields import HEIGHTS, NARROWEST, TALLEST_INPUT, is_red
from trueup.builder.semantics.labels import ABOVE, stands_above
from trueup.builder.semantics.traits import are_level, is_framed, style_of, words_of

_TICKS = ("radio", "checkbox", "switch")


def labelled_fields(siblings: list[Block]) -> list[list[Block]]:
    """Each box with the label over it. Boxes side by side share one label, and are left alone, unless all have one."""
    boxes = [one for one in siblings if _may_be_a_field(one)]
    around, fields = by_height(siblings), by_height(boxes)
    # A label is at most `ABOVE` from its field, and what shares its line no farther from the label.
    labels = {box: _label_of(box, around.near(box.box, 3 * ABOVE)) for box in boxes}
    found = []
    for box, label in labels.items():
        level = [one for one in fields.near(box.box) if abs(one.box.y - box.box.y) <= 2]
        if all(labels[one] for one in level) and (is_framed(box) or len(level) > 1):
            messages = (one for one in around.near(box.box, ABOVE) if _is_message(one, box))
            found.append([*label, box, *(one for one in messages if one not in label)])
    return found


def _may_be_a_field(block: Block) -> bool:
    """A box that is empty, or has one text at its left."""
    box, texts = block.box, words_of(block)
    tallest = HEIGHTS[1] if is_framed(block) else TALLEST_INPUT
    shaped = block.is_surface and box.width >= max(NARROWEST, box.height) and HEIGHTS[0] <= box.height <= tallest
    at_left = all(text.box.center[0] < box.center[0] - 2 for text in texts)
    return shaped and len(texts) <= 1 and at_left and not any(one.stated_role in _TICKS for one in block.walk())


def _label_of(field: Block, siblings: list[Block]) -> list[Block]:
    """The label, and what shares its line over the field, such as a star."""
    box = field.box
    over = [one for one in siblings if one.box.x >= box.x - 4 and one.box.right <= box.right + 4]
    label = max((one for one in over if stands_above(one, box)), key=lambda one: one.box.y, default=None)
    if label is None or _is_message_text(label):
        return []
    near = (one for one in over if one.box.height <= ABOVE and one.box.bottom <= box.y + 2)
    return [one for one in near if one is label or are_level(one.box.grown(4), label.box)]


def _is_message(text: Block, field: Block) -> bool:
    under = 0 <= text.box.y - field.box.bottom <= ABOVE / 2
    return under and field.box.x - 4 <= text.box.x and text.box.right <= field.box.right + 4 and _is_message_text(text)


def _is_message_text(text: Block) -> bool:
    return text.paragraph is not None and len(text.text.split()) > 2 and is_red(style_of(text).color)
