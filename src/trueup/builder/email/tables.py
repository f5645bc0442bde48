"""Blocks as nested tables. Each space is the padding of a cell, since Outlook drops most margins."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from statistics import median

import numpy as np

from trueup.builder.css.assets import Assets
from trueup.builder.css.lengths import LEVEL, PHONE_ROOM, bottom_of, top_of
from trueup.builder.css.paint import faded, surface_style
from trueup.builder.email.cells import SLACK, WIDE_PADDING, Slot, aligned, border_width, fill_cell, padded, table
from trueup.builder.email.colors import EmailTheme, Paper
from trueup.builder.email.pictures import for_mail
from trueup.builder.email.text import text_tag
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import bands, columns, extent
from trueup.builder.markup import SIDES, Tag, px, slug
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Scene

PHONE_WIDTH = 480
"""Under this width, columns stack."""
_COLUMN = 120
"""Things that stand side by side are columns if two have this much room each, and a row of small things if not."""
_CONTROL = 90
"""A painted box up to this high, around one line of text, is as wide as its label makes it."""
_FEW_SHAPES = 3
"""A bar in its track, or a picture in its frame, is no more than this many shapes."""
_CELLS = ("cell", "column-head")


@dataclass
class TableLayout:
    scene: Scene
    theme: EmailTheme
    assets: Assets
    left_out: list[Block] = field(default_factory=list)
    """Decoration that lies across other things, which no table can show."""

    def inside(self, block: Block, slot: Slot, top: float) -> tuple[Tag, float]:
        """A table of what lies in a block, and the bottom that it reaches."""
        kept = [one for one in block.overlays if one.texts() or (one.is_picture and not _is_covered(one, block))]
        self.left_out += [one for one in block.overlays if one not in kept]
        return self._rows([*block.children, *kept], slot, top)

    def _rows(self, blocks: list[Block], slot: Slot, top: float) -> tuple[Tag, float]:
        rows: list[Tag | str] = []
        for band in self._bands(blocks):
            parts = columns(band)
            for row in [parts] if len(parts) > 1 else [[[one]] for one in band]:
                gap = max(0, round(min(top_of(one) for part in row for one in part) - top))
                cell, top = self._beside(row, slot, top + gap) if row[1:] else self._cell(row[0][0], slot, top + gap)
                if gap:
                    cell.style["padding-top"] = px(gap)
                rows.append(Tag("tr", children=[cell]))
        return table(rows, width="100%"), top

    def _bands(self, blocks: list[Block]) -> Iterator[list[Block]]:
        """A plain group needs no table of its own. A drawing that was read as many shapes becomes one picture."""
        for is_wordless, run in groupby(bands(blocks), key=lambda band: not any(one.texts() for one in band)):
            parts = list(run)
            pieces = [one for band in parts for top in band for one in top.walk() if not one.is_group]
            if is_wordless and _is_drawing(pieces):
                box = extent(pieces).intersection(self.scene.box)
                yield [Block(box, Node(Kind.IMAGE, box))]
                continue
            for band in parts:
                only = band[0]
                is_plain = not band[1:] and only.is_group and not only.overlays and only.tag not in ("a", "button")
                is_plain = is_plain and only.flow != "table"
                yield from self._bands(only.children) if is_plain else [band]

    def _cell(self, block: Block, slot: Slot, top: float) -> tuple[Tag, float]:
        """A cell of the slot's whole width, with one block in it."""
        if block.tag in ("a", "button"):
            slot = replace(slot, href=block.attributes.get("href", "#"))
        if block.paragraph:
            return self._text(block, slot), top + bottom_of(block) - top_of(block)
        if block.flow == "table":
            cell = Tag("td", children=[self._data_table(block, slot)])
            return padded(cell, block.box.x - slot.left, slot.right - block.box.right), top + block.box.height
        if block.is_group:
            content, bottom = self.inside(block, slot, top)
            return Tag("td", children=[content]), bottom
        box = block.box
        fills = box.width > PHONE_ROOM or box.width > slot.right - slot.left - 2 * LEVEL
        if block.is_picture and block.is_leaf:
            content, bottom = self._picture(block, slot, fills=fills), top + box.height
        else:
            content, bottom = self._box(block, slot, top, fills=fills)
        if fills:
            return padded(Tag("td", children=[content]), box.x - slot.left, slot.right - box.right), bottom
        return aligned(Tag("td", children=[content]), box, slot), bottom

    def _data_table(self, block: Block, slot: Slot) -> Tag:
        """Its cells share their columns, and never stack."""
        rows: list[Tag | str] = []
        for row in (one for one in block.walk() if any(child.role in _CELLS for child in one.children)):
            rows.append(line := Tag("tr"))
            for one in row.children:
                box = one.box
                cell = Tag("td", attributes={"valign": "top", "width": f"{100 * box.width / block.box.width:.0f}%"})
                inner = Slot(box.x, box.right, self._paint(one, cell, slot.paper), slot.href)
                if one.children:
                    content, reached = self.inside(one, inner, box.y)
                    fill_cell(cell, content, max(0, round(box.bottom - reached - border_width(cell, "bottom"))))
                line.children.append(cell)
        return table(rows, width="100%")

    def _text(self, block: Block, slot: Slot) -> Tag:
        paragraph, box = block.paragraphs()[0], block.box
        cell = Tag("td", children=[text_tag(block, paragraph, slot.href, slot.paper, self.theme, self._source)])
        if block.is_line:
            return aligned(cell, box, slot)
        least, most = paragraph.wrapping
        before, after = box.x - slot.left, slot.right - box.right
        even = slot.right - slot.left - 2 * (after if paragraph.align == "right" else before)
        if paragraph.align == "center":
            even = slot.right - slot.left - 2 * WIDE_PADDING
        spare = (even if least <= even < most else min(least + 4 * SLACK, (least + most) / 2)) - box.width
        share = {"center": 0.5, "right": 1.0}.get(paragraph.align, 0)
        cell.attributes["align"] = paragraph.align
        return padded(cell, before - share * spare, after - (1 - share) * spare)

    def _picture(self, block: Block, slot: Slot, *, fills: bool) -> Tag:
        node, box = block.node, block.box
        assert node is not None
        attributes = {"src": self._source(node), "width": f"{box.width:g}", "alt": _description(block)}
        image = Tag("img", attributes=attributes, style={"display": "block", "border": "0"})
        image.style |= {"width": "100%", "height": "auto"} if fills else {"max-width": "100%", "height": "auto"}
        image.style |= {name: value for name, value in surface_style(node).items() if name == "border-radius"}
        return image if slot.href is None else Tag("a", children=[image], attributes={"href": slot.href})

    def _box(self, block: Block, slot: Slot, top: float, *, fills: bool) -> tuple[Tag, float]:
        box, cell = block.box, Tag("td")
        inner = Slot(box.x, box.right, self._paint(block, cell, slot.paper), slot.href)
        width = "100%" if fills else f"{box.width:g}"
        if block.is_leaf:
            cell.attributes["height"], cell.children = f"{box.height:g}", ["\xa0"]
            cell.style |= {"font-size": "0", "line-height": "0"}
            return table([Tag("tr", children=[cell])], width=width), top + box.height
        edge = {side: border_width(cell, side) for side in SIDES}
        inner = replace(inner, left=box.x + edge["left"], right=box.right - edge["right"])
        if not fills and box.height <= _CONTROL and len(block.children) == 1 and block.children[0].is_line:
            label = block.children[0].box
            padded(cell, label.x - inner.left, inner.right - label.right).classes[:] = [
                name for name in cell.classes if not name.startswith("inset")
            ]
            inner, width = replace(inner, left=label.x, right=label.right), ""
        content, reached = self.inside(block, inner, top + edge["top"])
        below = max(0, round(box.bottom - edge["bottom"] - reached))
        fill_cell(cell, content, below)
        return table([Tag("tr", children=[cell])], width=width), reached + below + edge["bottom"]

    def _paint(self, block: Block, cell: Tag, behind: Paper) -> Paper:
        """Give a cell a block's fill and outline. The result is what its content then lies on."""
        assert block.node is not None
        node, dark, paper = faded(block.node), block.dark, behind
        painted = surface_style(node)
        if block.is_picture:
            mean = Color.from_rgb(np.median(self.scene.picture[block.box.slices(self.scene.scale)], axis=(0, 1)))
            paper, source = Paper(mean, mean), self._source(node)
            cell.attributes["background"] = source
            painted |= {"background-image": f"url({source})", "background-size": "cover"}
        elif node.fill:
            paper = self.theme.surface(node.fill, dark.fill if dark else None, behind)
            paper = paper._replace(dark=paper.light) if "background-image" in painted else paper
        if paper is not behind:
            cell.attributes["bgcolor"] = paper.light.hex
            self.theme.paint(cell, "background-color", paper)
        if node.border:
            line = self.theme.surface(node.border.color, dark.border.color if dark and dark.border else None, behind)
            widths = {side: painted.get(f"border-{side}-width") for side in SIDES}
            cell.style |= {f"border-{side}": f"{width} {node.border.style}" for side, width in widths.items() if width}
            self.theme.paint(cell, "border-color", line)
        kept = ("background-image", "background-size", "border-radius", "box-shadow")
        cell.style |= {name: painted[name] for name in kept if name in painted}
        return paper

    def _beside(self, parts: list[list[Block]], slot: Slot, top: float) -> tuple[Tag, float]:
        """One row of cells. Columns stack on a phone, and small things wrap."""
        boxes = [extent(part) for part in parts]
        gaps = [after.x - before.right for before, after in pairwise(boxes)]
        whole = Box.around(boxes)
        is_wide = self.scene.width > PHONE_WIDTH and whole.width > PHONE_ROOM
        if all(box.width < _COLUMN for box in boxes) and max(gaps) < WIDE_PADDING:
            return self._small_things(parts, slot, top, wraps=is_wide)
        before = whole.x - slot.left
        after = min(before, slot.right - whole.right)
        gutter = max(0, round(min(median(gaps), WIDE_PADDING, *gaps)))
        starts = [box.x for box in boxes]
        ends = [*(start - gutter for start in starts[1:]), slot.right - after]
        if parts[-1][0].is_line and gaps[-1] > gutter + 2 * SLACK:
            starts[-1], ends[-2] = starts[-1] - 2 * SLACK, ends[-2] - 2 * SLACK
        is_tall = whole.height > _CONTROL or len(parts) > 2 or all(part[0].texts()[1:] for part in parts)
        stacks = (
            is_wide and is_tall and sum(end - start >= _COLUMN for start, end in zip(starts, ends, strict=True)) > 1
        )
        cells: list[Tag | str] = []
        bottoms = []
        for part, start, end in zip(parts, starts, ends, strict=True):
            if cells and gutter:
                space = Tag("td", children=["\xa0"], style={"font-size": "0"}, attributes={"width": str(gutter)})
                space.classes = ["gutter"] if stacks else []
                cells.append(space)
            content, bottom = self._rows(part, replace(slot, left=start, right=end), top)
            cell = Tag("td", attributes={"valign": "top"}, classes=["column"] if stacks else [])
            is_fixed = stacks or end - start < _COLUMN
            share = f"{100 * (end - start) / (ends[-1] - starts[0]):.0f}%"
            cell.attributes["width"], cell.children = f"{end - start:.0f}" if is_fixed else share, [content]
            cells.append(cell)
            bottoms.append(bottom)
        row = table([Tag("tr", children=cells)], width="100%")
        return padded(Tag("td", children=[row]), before, after), max(bottoms)

    def _small_things(self, parts: list[list[Block]], slot: Slot, top: float, *, wraps: bool) -> tuple[Tag, float]:
        cells: list[Tag | str] = []
        bottoms, whole = [], extent(one for part in parts for one in part)
        reached = whole.x
        for part in parts:
            box = extent(part)
            content, bottom = self._rows(part, replace(slot, left=box.x, right=box.right), top)
            cell = Tag("td", attributes={"valign": "top"}, classes=["item"] if wraps else [])
            fill_cell(cell, content, 0)
            if all(text.is_line for one in part for text in one.texts()):
                cell.style["white-space"] = "nowrap"
            cells.append(padded(cell, box.x - reached, 0))
            bottoms.append(bottom)
            reached = box.right
        return aligned(Tag("td", children=[table([Tag("tr", children=cells)])]), whole, slot), max(bottoms)

    def _source(self, node: Node) -> str:
        return self.assets.add(for_mail(node, self.scene), self.scene, slug(node.name) or "image")


def _is_drawing(pieces: list[Block]) -> bool:
    """Whether some lie on others, and none is a link."""
    is_layered = sum(not one.is_leaf for one in pieces) > 0 or any(
        a.box.intersection(b.box).area for a, b in pairwise(pieces)
    )
    return len(pieces) > _FEW_SHAPES and is_layered and not any(one.tag in ("a", "button") for one in pieces)


def _is_covered(overlay: Block, host: Block) -> bool:
    """Whether most of it lies under or over the host's content."""
    leaves = (one for child in host.children for one in child.walk() if one.is_leaf)
    return (
        overlay.role == "backdrop"
        or sum(overlay.box.intersection(one.box).area for one in leaves) > overlay.box.area / 2
    )


def _description(block: Block) -> str:
    """Many clients hide pictures at first, so one that is a link or the user's own file says what it is."""
    node = block.node
    assert node is not None
    return block.attributes.get("aria-label") or (node.name if node.asset and node.asset.stem else "")
