"""Copies of a layout tree. Laying a page out changes its tree, and making the tree anew takes much longer."""

from dataclasses import fields
from typing import Any

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.text_blocks import Paragraph, TextRow, TextToken

_FIELDS: dict[type, list[str]] = {
    kind: [field.name for field in fields(kind)] for kind in (Block, Paragraph, TextRow, TextToken)
}
"""The parts of a tree that can change. The rest, such as nodes and styles, is frozen, and copies share it."""
_CHANGING = frozenset((list, dict, *_FIELDS))


def copy_tree(root: Block) -> tuple[Block, dict[Paragraph, Paragraph]]:
    """The copy, and each paragraph's own. What the tree holds in two places is one thing in the copy too."""
    copies: dict[int, Any] = {}
    paragraphs: dict[Paragraph, Paragraph] = {}

    def copied(value: Any) -> Any:
        kind: Any = type(value)
        if kind not in _CHANGING:
            return value
        if id(value) in copies:
            return copies[id(value)]
        copy = copies[id(value)] = kind.__new__(kind)
        if kind is list:
            copy.extend(map(copied, value))
        elif kind is dict:
            copy.update((key, copied(item)) for key, item in value.items())
        else:
            for name in _FIELDS[kind]:
                setattr(copy, name, copied(getattr(value, name)))
            if kind is Paragraph:
                paragraphs[value] = copy
        return copy

    return copied(root), paragraphs
