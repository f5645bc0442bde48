"""The parts of a page: header, navigation, sidebar, main, sections and footer."""

import re
from itertools import pairwise

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import slug
from trueup.builder.semantics.buttons import make_link

_SMALL_PRINT = re.compile(r"(?i)©|copyright|rights reserved|privacy|terms|powered by")
_SECTION_GAP = 56


def mark_landmarks(root: Block) -> None:
    _mark_frame(root, root, set())
    for block in list(root.walk()):
        if block.tag in ("header", "footer"):
            _mark_navigation(block)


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
    if "header" not in found and (count := _header_length(children, root)):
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


def _is_free(block: Block) -> bool:
    """Whether it is a container that can still take a landmark's tag."""
    return bool(block.children) and not block.tag and block.flow != "table"


def _has_frame(block: Block, root: Block, found: set[str]) -> bool:
    return bool(_sides(block)) or (block.flow == "column" and block.box.height > 0.8 * root.box.height and not found)


def _widest(block: Block) -> Block:
    return max(block.children, key=lambda child: child.box.width)


def _sides(block: Block) -> list[Block]:
    """The narrow columns beside its widest, if all the others are such."""
    if block.flow != "columns":
        return []
    middle = _widest(block)
    sides = [child for child in block.children if child is not middle and child.texts()]
    most = min(0.5 * middle.box.width, 400)
    return sides if all(one.box.width < most and one.box.height > 100 and len(one.texts()) > 2 for one in sides) else []


def _mark_side(side: Block) -> None:
    texts = side.texts()
    links = [text for text in texts if text.is_line and len(text.text) <= 28]
    if side.tag or side.flow == "table":
        return
    side.tag, side.role = "aside", "aside"
    if (
        len(links) >= max(4, 0.7 * len(texts))
        and side.box.x < 400
        and not any(b.tag in ("input", "textarea") for b in side.walk())
    ):
        side.tag, side.role, side.attributes["aria-label"] = "nav", "sidebar", "Sections"
        _mark_links(side)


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
        if count and max((paragraph.style.size for paragraph in child.paragraphs()), default=0) > 24:
            break
        if any(block.role == "question" for block in child.walk()):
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
        if child.box.y < max(0.55 * root.box.height, root.box.height - 700):
            break
        sizes = [paragraph.style.size for paragraph in child.paragraphs()]
        if max(sizes, default=0) > 24 or any(block.tag == "form" for block in child.walk()):
            break
        card = child.node is not None and min(child.node.radius) > 2
        band = _is_band(child, root) and bool(sizes) and not index and not card
        if (
            band
            or (_SMALL_PRINT.search(child.text) and not count)
            or (count == index > 0 and (child.is_rule or _link_rows(child)))
        ):
            count = index + 1
        if band:
            break
    return count


def _link_rows(block: Block) -> list[Block]:
    """The rows within that are a few short labels of one size, as a menu is."""
    if block.flow == "table" or block.tag in ("button", "form", "figure"):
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


def _mark_navigation(landmark: Block) -> None:
    name = "Main" if landmark.tag == "header" else "Footer"
    for index, row in enumerate(_link_rows(landmark)):
        if row is landmark:
            row = landmark.regroup(list(landmark.children))
            landmark.flow = "column"
        if not row.tag:
            row.tag = row.role = "nav"
            row.attributes["aria-label"] = f"{name} {index + 1}" if index else name
            _mark_links(row)
    if landmark.tag == "footer":
        for block in landmark.walk():
            short = [child for child in block.children if child.is_line and len(child.text) <= 28 and not child.tag]
            if block.flow == "column" and len(short) >= 3:
                usual = short[-1].paragraphs()[0].style
                for child in short:
                    if child.paragraphs()[0].style == usual:
                        make_link(child)


def _mark_links(block: Block) -> None:
    for child in block.children:
        texts = child.texts()
        if child.tag or not texts or child.flow == "table":
            continue
        if len(texts) == 1 and texts[0].is_line and not any(one.tag for one in child.walk()):
            if any(letter.isalnum() for letter in child.text):
                make_link(child)
        else:
            _mark_links(child)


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
        if banded or (below.box.y - above.box.bottom >= _SECTION_GAP and len(parts[-1]) > 1 and below.paragraph):
            parts.append([])
        parts[-1].append(below)
    for index, part in enumerate(parts if len(parts) > 1 else ()):
        only = part[0]
        if len(part) == 1 and not only.is_group and only.is_leaf and not only.paragraph:
            continue
        section = _as_one(main, part)
        title = max(section.paragraphs(), key=lambda paragraph: paragraph.style.size, default=None)
        name = slug(re.sub(r"(?i)\b(the|a|an|our|your|at|to|for|we|of)\b|\d", " ", title.text), 2) if title else ""
        is_hero = not index and title is not None and title.style.size >= 32
        section.tag, section.role = "section", "hero" if is_hero else name or "section"
