"""The parts of a page: header, navigation, sidebar, main, sections and footer."""

from itertools import pairwise

from trueup.builder.layout.blocks import Block
from trueup.builder.semantics.groups import BAR_HEIGHT, BAR_TOP
from trueup.builder.semantics.navigation import mark_bar, mark_footer_links, mark_menu
from trueup.builder.semantics.traits import is_label, words_of
from trueup.builder.semantics.vocabulary import LEGAL, SMALL_PRINT

_SECTION_GAP = 56
_LARGEST_TEXT = 24
"""Larger words begin the content, unless they are a logo."""
_TALLEST_FOOTER = 900
_FOOTER_LABELS = 3


def mark_landmarks(root: Block) -> None:
    _mark_frame(root, root, set())
    blocks = list(root.walk())
    bars = [block for block in blocks if block.role in ("header", "top-bar")]
    # Where a picture behind the bar has parted it, its menu is still a row of labels at the top.
    for bar in bars or [row for row in _link_rows(root) if row.box.y < BAR_TOP and len(row.children) > 2]:
        mark_bar(bar)
    for block in blocks:
        if block.role == "sidebar":
            mark_menu(block)
        elif block.tag == "footer":
            mark_footer_links(block)


def _mark_frame(block: Block, root: Block, found: set[str]) -> None:
    """Peel the header, footer and sidebars off, and call what remains the main content."""
    if sides := _sides(block):
        for side in sides:
            _mark_side(side)
        if _is_free(middle := _widest(block)):
            _mark_frame(middle, root, found)
        return
    if block.flow != "column":
        block.children, block.flow = [Block.group(block.children, block.flow)], "column"
    children = block.children
    if "header" not in found and _is_hero_with_bar(children, root):
        _landmark(block, children[:1], "header", found).role = "hero"
    elif "header" not in found and (count := _header_length(children, root)):
        _landmark(block, children[:count], "header", found)
    if "footer" not in found and (count := _footer_length([c for c in children if c.tag != "header"], root)):
        _landmark(block, children[-count:], "footer", found)
    rest = [child for child in children if child.tag not in ("header", "footer")]
    worded = [child for child in rest if child.texts() or child.box.height > 48]
    if len(worded) == 1 and worded[0].children and not worded[0].tag and _has_frame(worded[0], root, found):
        _mark_frame(worded[0], root, found)
    elif rest:
        main = _landmark(block, rest, "main", found)
        _mark_sections(main, root)


def _is_hero_with_bar(children: list[Block], root: Block) -> bool:
    """Whether the top bar lies on the hero's background, so that the two are the header together."""
    first = children[0] if len(children) > 1 else None
    has_bar = first is not None and any(one.role == "top-bar" for one in first.walk())
    return first is not None and has_bar and _is_band(first, root) and first.box.height > 2 * BAR_HEIGHT


def _is_free(block: Block) -> bool:
    """Whether it is a container that can still take a landmark's tag."""
    return bool(block.children) and not block.tag and block.role != "tabs" and block.flow != "table"


def _has_frame(block: Block, root: Block, found: set[str]) -> bool:
    return bool(_sides(block)) or (block.flow == "column" and block.box.height > 0.8 * root.box.height and not found)


def _widest(block: Block) -> Block:
    return max(block.children, key=lambda child: child.box.width)


def _sides(block: Block) -> list[Block]:
    """The narrow columns beside its widest, if all the others are such."""
    if block.flow != "columns":
        return []
    middle = _widest(block)
    sides = [child for child in block.children if child is not middle and (child.texts() or child.role == "rail")]
    if any(one.role in ("sidebar", "rail") for one in sides):
        return [one for one in sides if one.box.width < 400]
    cards = [one for one in middle.walk() if one.is_surface and len(one.texts()) > 1]
    if any(side.is_surface and abs(side.box.width - card.box.width) <= 2 for side in sides for card in cards):
        return []  # It is one card of a grid.
    most = min(0.5 * middle.box.width, 400)
    return sides if all(one.box.width < most and one.box.height > 100 and len(one.texts()) > 2 for one in sides) else []


def _mark_side(side: Block) -> None:
    texts = words_of(side)
    if side.tag or side.flow == "table":
        return
    is_menu = sum(map(is_label, texts)) >= max(4, 0.6 * len(texts)) and side.box.x < 400
    has_fields = sum(one.tag in ("input", "textarea") for one in side.walk()) > 1
    if side.role == "rail":
        side.tag, side.attributes["aria-label"] = "nav", "Shortcuts"
    elif is_menu and not has_fields:
        side.tag, side.role, side.attributes["aria-label"] = "nav", "sidebar", "Sections"
    else:
        side.tag = side.role = "aside"
        side.attributes["aria-label"] = texts[0].text[:40] if texts else "Details"


def _landmark(parent: Block, members: list[Block], tag: str, found: set[str]) -> Block:
    block = _as_one(parent, members)
    block.tag = block.role = tag
    found.add(tag)
    return block


def _as_one(parent: Block, members: list[Block]) -> Block:
    return members[0] if len(members) == 1 and _is_free(members[0]) else parent.regroup(members)


def _is_band(block: Block, root: Block) -> bool:
    return not block.is_group and not block.paragraph and block.box.width > 0.75 * root.box.width


def _header_length(children: list[Block], root: Block) -> int:
    count = 0
    for index, child in enumerate(children[:-1][:5]):
        if child.role == "top-bar":
            count = index + 1
            continue
        if count and max((paragraph.style.size for paragraph in child.paragraphs()), default=0) > _LARGEST_TEXT:
            break
        if count and children[count - 1].stated_role == "region":
            break
        if any(block.role in ("question", "tabs") for block in child.walk()):
            break
        if child.box.bottom > 340 or child.box.height > 260 or any(len(p.rows) > 2 for p in child.paragraphs()):
            break
        spread = child.flow in ("row", "columns") and len(child.children) > 1 and child.box.y < 200
        if (
            _link_rows(child)
            or (not count and (spread or (_is_band(child, root) and bool(child.children))))
            or (count == index > 0 and child.is_rule)
        ):
            count = index + 1
    return count


def _footer_length(children: list[Block], root: Block) -> int:
    count = 0
    for index, child in enumerate(reversed(children[1:][-6:])):
        if child.box.y < max(0.5 * root.box.height, root.box.height - _TALLEST_FOOTER):
            break
        sizes = [paragraph.style.size for paragraph in child.paragraphs()]
        small_print = SMALL_PRINT.search(child.text) or LEGAL.search(child.text)
        labels = sum(map(is_label, child.texts()))
        is_directory = _is_band(child, root) and (small_print or labels >= max(_FOOTER_LABELS, 0.6 * len(sizes)))
        is_content = max(sizes, default=0) > _LARGEST_TEXT or any(block.tag == "form" for block in child.walk())
        if (is_content and not is_directory) or any(block.flow == "table" for block in child.walk()):
            break
        card = child.node is not None and min(child.node.radius) > 2 and child.box.width < root.box.width - 2
        card = card or (child.node is not None and child.node.component == "list")
        band = _is_band(child, root) and bool(sizes) and not index and not card
        if (
            band
            or (small_print and not count)
            or (count == index > 0 and (child.is_rule or _link_rows(child) or labels >= max(6, 0.6 * len(sizes))))
        ):
            count = index + 1
        if band:
            break
    return count


def _link_rows(block: Block) -> list[Block]:
    """The rows within that are a few short labels of one size, as a menu is."""
    if block.flow == "table" or block.tag in ("button", "form", "figure", "nav") or block.role == "tabs":
        return []
    if any(child.role in ("switch", "checkbox", "radio", "input") for child in block.children):
        return []
    labelled = [child.texts() for child in block.children if any(letter.isalnum() for letter in child.text)]
    if (
        block.flow in ("row", "columns")
        and len(labelled) >= 2 + (block.box.width > 400)
        and all(
            len(texts) == 1 and texts[0].is_line and len(texts[0].text) <= 32 and texts[0].tag != "input"
            for texts in labelled
        )
    ):
        sizes = sorted(texts[0].paragraphs()[0].style.size for texts in labelled)
        if sizes[-1] - sizes[0] <= 2:
            return [block]
    return [row for child in block.children for row in _link_rows(child)]


def _is_whole(part: list[Block]) -> bool:
    return len(part) > 1 or len(part[0].texts()) > 1


def _opens(block: Block, gap: float) -> bool:
    """Whether it begins a section: it is a text or a title's row after a gap, or has a title after twice that."""
    titled = any(paragraph.style.size > _LARGEST_TEXT for paragraph in block.paragraphs()[:2])
    is_heading = block.paragraph is not None or (titled and block.flow == "row")
    return gap >= _SECTION_GAP if is_heading else titled and gap >= 2 * _SECTION_GAP


def _mark_sections(main: Block, root: Block) -> None:
    """Cut a long column at its bands and its widest gaps."""
    if main.flow != "column" or len(main.children) < 2:
        return
    parts = [[main.children[0]]]
    for above, below in pairwise(main.children):
        banded = any(
            _is_band(one, root) and one.box.width > main.box.width - 2 and one.box.width > 0.98 * root.box.width
            for one in (above, below)
        )
        if banded or (_is_whole(parts[-1]) and _opens(below, below.box.y - above.box.bottom)):
            parts.append([])
        parts[-1].append(below)
    for part in parts if len(parts) > 1 else ():
        if any(block.texts() for block in part):
            section = _as_one(main, part)
            section.tag = section.role = "section"
