"""Finding a pattern that repeats along a row or down a column, so that each repeat can be one component."""

from collections.abc import Hashable, Sequence

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import gaps

_LONGEST_PATTERN = 4


def outline_of(block: Block) -> Hashable:
    """What a block is, leaving out its words and its exact size."""
    if block.paragraph:
        return "text", round(block.paragraph.style.size / 2), block.paragraph.style.weight >= 600
    if block.is_leaf:
        return "rule" if block.is_rule else "icon" if block.is_icon else "picture"
    return "group" if block.is_group else "box"


def period_of(outlines: Sequence[Hashable], spaces: Sequence[float]) -> int:
    """The length of the pattern that all these repeat at least twice, with the widest spaces between repeats; or 0."""
    for length in range(2, min(_LONGEST_PATTERN, len(outlines) // 2) + 1):
        if len(outlines) % length or len(set(outlines[:length])) == 1:
            continue
        between = spaces[length - 1 :: length]
        within = [space for index, space in enumerate(spaces) if (index + 1) % length]
        if list(outlines[length:]) == list(outlines[:-length]) and sum(between) / len(between) > max(within) - 4:
            return length
    return 0


def group_repeats(block: Block) -> None:
    """In each column, make a group of each repeat, such as a heading with its text, and of what rules keep apart."""
    for child in list(block.children):
        group_repeats(child)
    if block.flow != "column" or block.tag in ("ul", "ol", "select") or any(one.extras for one in block.children):
        return
    for members in _repeats_between_rules(block.children) or _repeats_in(block.children):
        is_titled = members[0].tag.startswith("h") and members[0].paragraph is not None
        block.regroup(members, "entry" if is_titled else "field-group" if members[0].tag == "label" else "group")


def _repeats_in(children: list[Block]) -> list[list[Block]]:
    """The longest stretch that repeats, cut into its repeats."""
    outlines, spaces = list(map(outline_of, children)), gaps([[child] for child in children], "y")
    for count in range(min(len(children), 60), 3, -1):
        for start in range(min(len(children) - count, _LONGEST_PATTERN) + 1):
            part = children[start : start + count]
            if any(one.is_rule or one.tag in ("section", "header", "footer", "main") for one in part):
                continue
            if length := period_of(outlines[start : start + count], spaces[start : start + count - 1]):
                return [part[at : at + length] for at in range(0, count, length)]
    return []


def _repeats_between_rules(children: list[Block]) -> list[list[Block]]:
    parts: list[list[Block]] = [[]]
    for child in children:
        if child.is_rule:
            parts.append([])
        else:
            parts[-1].append(child)
    if len(parts) < 2 or not 1 < (length := len(parts[-1] or parts[-2])) <= _LONGEST_PATTERN:
        return []
    ends = [part[-length:] for part in parts if len(part) >= length]
    alike = [part for part in ends if list(map(outline_of, part)) == list(map(outline_of, ends[-1]))]
    return alike if len(alike) > 1 else []
