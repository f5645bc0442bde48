"""Icons that are buttons or links, each with a name."""

from collections.abc import Iterator

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import by_height, columns
from trueup.builder.semantics.traits import (
    CONTROL_TAGS,
    LEVEL_SLIP,
    are_level,
    gap_across,
    has_controls,
    icon_name,
    is_mark,
    is_round,
    unclaimed,
    words_of,
)
from trueup.builder.semantics.vocabulary import ACTION_ICONS, NETWORKS
from trueup.core.height_index import HeightIndex
from trueup.core.scene import Kind

UNNAMED = "Unnamed action"
SMALLEST = 11
"""A smaller mark is a bullet."""
LABEL_GAP, CAPTION_GAP = 20, 40
"""An icon with words this near, beside it or under it, only illustrates them."""
TOOL_GAPS, TOOL_SIZE = (8, 56), 28
"""The icons of a toolbar stand this far apart, and are at most this large. The stars of a rating stand closer."""
SMALLEST_TILE = 24
_BARS = ("header", "top-bar", "rail", "sidebar")


def mark_icon_buttons(root: Block) -> None:
    _mark_steppers(root)
    for block in unclaimed(root):
        if block.stated_role == "button" and block.is_surface and not (block.tag or block.texts()) and is_round(block):
            _make(block, "button", "icon-button", None)
    parents, texts = root.parents(), by_height(words_of(root))
    marks = [mark for mark in _marks(root) if not _illustrates(mark, texts) and not _is_letter(mark, texts)]
    controls = by_height(one for one in root.walk() if one.role in ("button", "field", "input"))
    tools = by_height(marks)
    for mark in marks:
        places = {one.role for one in mark.lineage(parents)}
        name, box = icon_name(mark), mark.box
        row = [one for one in tools.near(box, LEVEL_SLIP) if one is not mark and _are_tools(mark, one)]
        is_tile = mark.is_surface and bool(mark.children) and box.height >= SMALLEST_TILE
        level = (one.box for one in controls.near(box, LEVEL_SLIP) if are_level(box, one.box))
        by_control = any(gap_across(box, other) <= TOOL_GAPS[0] * 3 for other in level)
        is_photo = any(one.node and one.node.kind is Kind.IMAGE for one in mark.walk())
        if (any(icon_name(one) in NETWORKS for one in (mark, *row)) and not places & {"rail", "cell"}) or (
            row and "footer" in places
        ):
            _make(mark, "a", "social-link", NETWORKS.get(name))
            if (holder := parents[mark]).is_group and not holder.role and not words_of(holder):
                holder.role = "social-links"
        elif places.intersection(_BARS) and not (places & {"hero"} and "top-bar" not in places):
            if box.x < 200 and box.y < 100 and name not in ("menu", "arrow-left", "chevron-left") and not row:
                _make(mark, "a", "logo", "Home")
            else:
                is_avatar = is_photo or (is_round(mark) and mark.is_picture)
                _make(mark, "a" if "rail" in places else "button", "icon-button", "Account" if is_avatar else None)
        elif name in ACTION_ICONS or (
            not is_photo and ((row and (is_tile or box.height <= TOOL_SIZE)) or (is_tile and by_control))
        ):
            _make(mark, "button", "icon-button", None)


def _mark_steppers(root: Block) -> None:
    """A number between a dash and a cross is a quantity, with its two buttons."""
    for row in unclaimed(root):
        if row.flow == "row" and len(row.children) == 3 and not has_controls(row):
            less, count, more = row.children
            is_dash = less.box.width <= TOOL_SIZE and (less.box.height < less.box.width / 2 or less.text in ("-", "−"))
            if count.text.isdecimal() and is_mark(more) and (icon_name(more) == "plus" or (is_dash and not more.text)):
                row.role = "stepper"
                _make(less, "button", "icon-button", "Decrease")
                _make(more, "button", "icon-button", "Increase")


def _marks(block: Block) -> Iterator[Block]:
    for child in (*block.children, *block.overlays):
        if child.tag in CONTROL_TAGS or child.role in ("chart", "field", "backdrop") or child.stated_role == "pattern":
            continue
        several = child.is_group and len(columns(child.children, TOOL_GAPS[0])) > 1
        if not is_mark(child) or several or child.role or has_controls(child):
            yield from _marks(child)
        elif max(child.box.width, child.box.height) >= SMALLEST and not (child.is_surface and child.is_leaf):
            yield child


def _illustrates(mark: Block, texts: HeightIndex[Block]) -> bool:
    box, is_tile = mark.box, mark.is_surface and icon_name(mark) in ACTION_ICONS
    for text in (text.box for text in texts.near(box, CAPTION_GAP)):
        beside = text.y < box.bottom and box.y < text.bottom and gap_across(box, text) <= LABEL_GAP
        aligned = min(abs(text.x - box.x), abs(text.center[0] - box.center[0])) <= 8
        if (beside and not is_tile) or (aligned and 0 <= text.y - box.bottom <= CAPTION_GAP and box.height > TOOL_SIZE):
            return True
    return False


def _is_letter(mark: Block, texts: HeightIndex[Block]) -> bool:
    """Among other single letters, as over a calendar, an F or an X is no logo or cross."""
    near = texts.near(mark.box, LEVEL_SLIP)
    return mark.text.isalpha() and any(len(text.text) == 1 and are_level(text.box, mark.box) for text in near)


def _are_tools(one: Block, other: Block) -> bool:
    a, b = one.box, other.box
    same = icon_name(one) and icon_name(one) == icon_name(other)
    alike = 0.6 <= a.height / b.height <= 1 / 0.6
    return are_level(a, b) and alike and TOOL_GAPS[0] <= gap_across(a, b) <= TOOL_GAPS[1] and not same


def _make(mark: Block, tag: str, role: str, name: str | None) -> None:
    icon = icon_name(mark)
    mark.tag, mark.role = tag, role
    mark.attributes |= {"href": "#"} if tag == "a" else {"type": "button"}
    mark.attributes["aria-label"] = name or ACTION_ICONS.get(icon) or icon.replace("-", " ").capitalize() or UNNAMED
