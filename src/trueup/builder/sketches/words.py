"""Which passage of the copy each filler text of a sketch stands for."""

import math
import re
from collections.abc import Iterator, Sequence

from trueup.builder.copy_file import Copy, Passage
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import bands, columns
from trueup.builder.markup import slug
from trueup.core.scene import Node
from trueup.vision.sketches.nodes import FILLER, PLACEHOLDER

_LETTER = 0.5
"""The width of an average letter, in ems."""
_UNUSED, _OTHER_KIND = 1.0, 0.6
"""The costs of a text or a passage that is left over, and of a heading in a paragraph's place or the reverse."""
_LENGTH = 0.3
"""The cost of a passage that is e times as long as its place, or as short."""

Words = dict[int, str]
"""By the `id` of a text that gets them, or of a picture that they label."""


def assign_words(root: Node, copy: Copy) -> tuple[Words, list[Passage]]:
    """Also gives the passages that have no place. A labelled region takes the part of the copy that has its name."""
    written = {_plain(node.text.content) for node in root.walk() if node.text and node.name != FILLER}
    waiting = [one for one in copy.passages if _plain(one.text) not in written]
    words: Words = {}
    for picture in (node for node in root.walk() if node.name == PLACEHOLDER and node.component):
        if caption := next((one for one in waiting if slug(picture.component) in map(slug, one.path[-1:])), None):
            words[id(picture)] = caption.text
            waiting.remove(caption)
    slots = list(_slots(root))
    left: list[Passage] = []
    for region in (node for node in root.walk() if node.role == "region"):
        if own := [one for one in waiting if slug(region.component) in map(slug, one.path)]:
            inside = set(map(id, region.walk()))
            left += _fill([slot for slot in slots if id(slot[0]) in inside], own, words)
            slots = [slot for slot in slots if id(slot[0]) not in inside]
            waiting = [one for one in waiting if one not in own]
    return words, left + _fill(slots, waiting, words)


def _plain(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())


def _slots(parent: Node) -> Iterator[tuple[Node, str]]:
    """The filler texts in reading order, each with the kind of passage that it stands for."""
    for node in _in_reading_order([Block(child.box, child) for child in parent.children]):
        if node.name == FILLER:
            yield node, "button" if parent.role == "button" else "heading" if node.role == "heading" else "paragraph"
        yield from _slots(node)


def _in_reading_order(blocks: Sequence[Block]) -> list[Node]:
    for cut in (bands, columns):
        if len(parts := cut(blocks)) > 1:
            return [node for part in parts for node in _in_reading_order(part)]
    return [block.node for block in blocks if block.node]


def _fill(slots: Sequence[tuple[Node, str]], passages: Sequence[Passage], words: Words) -> list[Passage]:
    """Pair the two in order. What that leaves over then goes to any free place of its own kind."""
    pairs = _aligned(slots, passages)
    for at, (_, kind) in enumerate(slots):
        free = (index for index, one in enumerate(passages) if one.kind == kind and index not in pairs.values())
        if at not in pairs and (index := next(free, None)) is not None:
            pairs[at] = index
    words |= {id(slots[at][0]): passages[index].text for at, index in pairs.items()}
    return [one for index, one in enumerate(passages) if index not in pairs.values()]


def _aligned(slots: Sequence[tuple[Node, str]], passages: Sequence[Passage]) -> dict[int, int]:
    """The cheapest pairing that keeps both orders, as for an edit distance: each passage's index by its slot's."""
    costs = [[_UNUSED * (down + across) for across in range(len(passages) + 1)] for down in range(len(slots) + 1)]
    for down, slot in enumerate(slots):
        for across, passage in enumerate(passages):
            skipped = min(costs[down][across + 1], costs[down + 1][across]) + _UNUSED
            costs[down + 1][across + 1] = min(skipped, costs[down][across] + _misfit(*slot, passage))
    pairs, down, across = {}, len(slots), len(passages)
    while down and across:
        if costs[down][across] == costs[down - 1][across] + _UNUSED:
            down -= 1
        elif costs[down][across] == costs[down][across - 1] + _UNUSED:
            across -= 1
        else:
            down, across = down - 1, across - 1
            pairs[down] = across
    return pairs


def _misfit(node: Node, kind: str, passage: Passage) -> float:
    assert node.text is not None
    if "button" in (kind, passage.kind):
        return 0 if kind == passage.kind else 2.5 * _UNUSED
    letters = len(node.text.lines) * node.box.width / (_LETTER * node.text.style.size)
    return _OTHER_KIND * (kind != passage.kind) + _LENGTH * abs(math.log(len(passage.text) / max(1, letters)))
