"""Blocks as elements in normal flow, with the margins and paddings that put each where the design has it."""

from dataclasses import dataclass, replace

from trueup.builder.css import flows
from trueup.builder.css.assets import Assets
from trueup.builder.css.block_elements import collapsed, finished
from trueup.builder.css.inline import text_element
from trueup.builder.css.lengths import (
    LARGE,
    PHONE_MARGIN,
    PHONE_ROOM,
    PlacedTag,
    Room,
    bottom_of,
    is_about_centered,
    is_natural,
    space_across,
    space_down,
    step,
    tighten_lines,
    top_of,
)
from trueup.builder.css.paddings import apply_paddings, side_paddings
from trueup.builder.css.paint import border_widths, faded, surface_style
from trueup.builder.css.pictures import overlay_element, picture_element
from trueup.builder.css.scrollers import chart_element, table_element
from trueup.builder.css.text_slots import SHORT_LABEL, keep_on_one_line, text_in_slot, wrapping_width
from trueup.builder.css.tracks import tracks_for
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import extent
from trueup.builder.layout.text_blocks import Paragraph
from trueup.builder.markup import FIELD_TAGS, PHONE, Tag, px
from trueup.core.scene import Kind, Scene


@dataclass
class Placer:
    scene: Scene
    assets: Assets

    def page(self, root: Block) -> Tag:
        tighten_lines(root, 0, root.box.bottom)
        return self.box(root, Room(0, root.box.width, 0, root.box.width, at_edge=True)).element

    def in_slot(self, block: Block, room: Room, *, centered: bool = False, fills_phone: bool = False) -> PlacedTag:
        """A block that has a column's or a track's whole width to itself."""
        if block.paragraph:
            return text_in_slot(self, block, block.paragraph, room, centered)
        if block.role == "chart":
            return chart_element(self, block, room)
        if block.is_group and block.flow != "table":
            return self.box(block, room)
        box = block.box
        before, after = box.x - room.left, room.right - box.right
        slack = 1.5 if block.children and block.is_surface else 1
        if abs(before) < slack and abs(after) < slack and room.basis and not block.is_icon:
            placed = self.box(block, room)
            if placed.element.tag in ("img", "button", *FIELD_TAGS):
                placed.element.style["width"] = "100%"
            return placed
        middle = abs(before - after) <= 1 and (before > 1 or centered)
        end = abs(after) < 0.6 and before > 24 and room.basis > 0
        exact = middle or end or (before > LARGE and room.basis)
        left = room.center - box.width / 2 if middle else box.x if exact else room.left + round(before)
        inset = room.at_edge and box.width < 0.9 * room.width
        inner = replace(room, left=left, right=left + box.width, at_edge=room.at_edge and not inset)
        hugs = self._hugs(block)
        placed = self.box(block, inner, hugs=hugs)
        element = placed.element
        if hugs:
            element.style["width"] = "fit-content"
        elif element.tag != "img":
            small = box.width <= 120 or not room.basis
            element.style |= {"width": px(box.width)} if small else {"max-width": px(box.width)}
            if not small and (middle or end or fills_phone or element.tag in ("button", *FIELD_TAGS)):
                indented = 1 <= before <= 24 and not middle
                element.style["width"] = f"calc(100% - {px(round(before))})" if indented else "100%"
        if element.tag == "img" and min(before, after) < -0.5 and box.width < PHONE_ROOM:
            element.style["max-width"] = "none"
        if (middle and before > -0.5) or end:
            element.style |= {"margin-left": "auto"} | ({"margin-right": "auto"} if middle else {})
        else:
            space_across(element, "margin-left", before, room.basis, PHONE_MARGIN if inset else 0)
        roomy = (
            box.width > PHONE_ROOM
            or (box.width > max(200, 0.8 * room.width) and block.is_surface)
            or (fills_phone and box.width > 200)
        )
        if roomy and element.tag != "img" and not hugs:
            side = px(PHONE_MARGIN if inset else 0)
            wide = "100%" if element.tag in ("button", *FIELD_TAGS) and not inset else "auto"
            element.when(PHONE).update({"width": wide, "max-width": "100%", "margin-left": side, "margin-right": side})
        elif not middle and is_about_centered(before, after):
            element.when(PHONE).update({"margin-left": "auto", "margin-right": "auto"})
        elif element.tag == "img" and not (middle or end) and box.width > 240:
            element.when(PHONE)["margin-left"] = "0"
        return placed

    def in_row(self, block: Block, room: Room, *, tight: bool, crowded: bool) -> PlacedTag:
        """A block beside others. If the room has a width, the block fills it."""
        fills = room.width > 0
        if paragraph := block.paragraph:
            element = self.text(block, paragraph)
            width = room.width if fills else paragraph.ink.width
            if not fills and not is_natural(block):
                width = wrapping_width(paragraph)
                element.style["width"] = px(width)
            elif block.is_line and (tight or (crowded and width < SHORT_LABEL)):
                keep_on_one_line(element, width)
            if paragraph.align != "left":
                element.style["text-align"] = paragraph.align
            placed = PlacedTag(element, room.left + width, room.top + paragraph.line_height * len(paragraph.rows))
        else:
            natural = self._hugs(block) or (block.is_group and is_natural(block))
            width = room.width if fills else block.box.width if natural else -(-block.box.width // 1)
            placed = self.box(block, replace(room, right=room.left + width), hugs=natural)
            if not natural and not fills and placed.element.tag != "img":
                placed.element.style["width"] = px(width)
            if width <= 120 or (natural and tight and width < PHONE_ROOM - 100):
                placed.element.style["flex-shrink"] = "0"
        if fills:
            placed.element.style["flex"] = "1"
            if block.box.width > 200:
                placed.element.when(PHONE)["flex"] = "1 1 200px"

        return placed

    def with_extras(self, block: Block, element: Tag, room: Room) -> list[Tag | str]:
        """The element, and after it the hidden content that goes with it."""
        elements: list[Tag | str] = [element]
        for extra in block.extras:
            tighten_lines(extra, top_of(extra), bottom_of(extra))
            if extra.tag == "dialog":
                box = extra.box
                hidden = self.box(extra, Room(box.x, box.right, box.y, self.scene.width)).element
            else:
                hidden = self.in_slot(extra, replace(room, top=top_of(extra), stretched=False)).element
                above = top_of(extra) - (top_of(block) if extra.role == "tab-panel" else bottom_of(block))
                shared = (
                    float(element.style.get("margin-top", "0").removesuffix("px")) if extra.role == "tab-panel" else 0
                )
                space_down(hidden, "margin-top", max(0, round(above + shared)))
            elements.append(hidden)
        return elements

    def text(self, block: Block, paragraph: Paragraph) -> Tag:
        return finished(text_element(block, paragraph, lambda icon: self.assets.add(icon, self.scene, "icon")), block)

    def _hugs(self, block: Block) -> bool:
        """Whether it is as wide as its label and padding make it, as a button is."""
        if not block.is_surface or not block.texts() or block.box.height > 90 or block.flow not in ("row", "column"):
            return False
        inner = extent(block.children)
        before, after = inner.x - block.box.x, block.box.right - inner.right
        return (
            all(map(is_natural, block.children))
            and is_natural(Block.group(block.children, block.flow))
            and min(before, after) >= 0
            and max(before, after) <= 48
        )

    def box(self, block: Block, room: Room, *, hugs: bool = False) -> PlacedTag:
        element = Tag(block.tag or "div", block.role or _role_of(block), block=block)
        node, box = block.node, block.box
        if block.flow == "table":
            return table_element(self, block, room)
        if node and block.is_picture and block.is_leaf and block.tag not in FIELD_TAGS:
            return PlacedTag(picture_element(self, block, element), room.right, room.top + box.height)
        if node:
            element.style |= surface_style(faded(node), block.dark)
            if block.is_picture:
                source = self.assets.add(node, self.scene, f"{block.role or 'background'} {block.text}")
                element.style |= {
                    "background-image": f'url("{source}")',
                    "background-size": "cover",
                    "background-position": "center",
                }
        if block.children:
            placed = self._fill(block, element, room, hugs)
        else:
            element.style["height"] = px(box.height)
            if block.is_rule and box.height > 48:
                element.when(PHONE)["display"] = "none"
            elif box.height > 120 and box.width > PHONE_ROOM:
                element.when(PHONE).update({"height": "auto", "aspect-ratio": f"{box.width:g} / {box.height:g}"})
            placed = PlacedTag(element, room.right, room.top + box.height)
        for overlay in block.overlays:
            element.style |= {"position": "relative", "isolation": "isolate"}
            element.children.append(overlay_element(self, overlay, block))
        return replace(placed, element=finished(collapsed(element), block))

    def _fill(self, block: Block, element: Tag, room: Room, hugs: bool) -> PlacedTag:
        top, right, bottom, left = border_widths(block.node)
        inside = replace(room, left=room.left + left, right=room.right - right, top=room.top + top)
        if not block.is_group:
            padding = max(0, step(min(map(top_of, block.children)) - inside.top))
            inside = replace(inside, top=inside.top + space_down(element, "padding-top", padding))
        before, after = side_paddings(block, inside, hugs)
        if block.flow in ("columns", "grid"):
            cells = [
                child for child in block.children if block.flow == "columns" or child.box.y == block.children[0].box.y
            ]
            boxed = not block.is_group and not any(cell.is_group or cell.paragraph for cell in cells)
            slack = min(before, after) if boxed else 0
            tracks = tracks_for(cells, inside.left + slack, inside.right - slack)
            if not tracks.equal:
                tracks = tracks_for(cells, inside.left + before, inside.right - after)
            before, after = max(0, tracks.spans[0][0] - inside.left), max(0, inside.right - tracks.spans[-1][1])
            inside = apply_paddings(block, element, inside, before, after, hugs)
            placed = flows.grid(self, block, element, inside, tracks)
        else:
            inside = apply_paddings(block, element, inside, before, after, hugs)
            placed = (flows.row if block.flow == "row" else flows.column)(self, block, element, inside)
        far = room.right
        if hugs:
            padding = 0 if block.is_group else round(block.box.right - right - placed.right)
            start = round(before)
            padding = start if abs(block.box.right - right - placed.right - start) < 0.8 else padding
            far = placed.right + (
                0 if block.is_group else space_across(element, "padding-right", padding, 0, 16) + right
            )
        if block.is_group:
            return PlacedTag(element, far, placed.bottom)
        padding = step(block.box.bottom - bottom - placed.bottom)
        if padding < 0:
            last = element.elements[-1:] if block.flow == "column" else element.elements
            for child in last:
                space_down(child, "margin-bottom", padding)
            return PlacedTag(element, far, placed.bottom + padding + bottom)
        if room.stretched and "padding-top" in element.style and padding > top_of(block.children[0]) - block.box.y + 8:
            element.style["padding-bottom"] = element.style["padding-top"]
        else:
            space_down(element, "padding-bottom", padding)
        return PlacedTag(element, far, placed.bottom + padding + bottom)


def _role_of(block: Block) -> str:
    if flows.is_meter(block):
        return "meter"
    if block.is_group or (block.node and block.node.kind is Kind.GROUP):
        return {"column": "stack"}.get(block.flow, block.flow)
    if block.is_rule:
        return "divider"
    if block.is_picture:
        return "banner"
    if block.is_leaf:
        return "dot" if block.is_icon else "shape"
    if block.is_icon:
        return "icon-box"
    return "badge" if block.box.height < 40 and block.box.width < 200 else "bar" if block.box.height < 72 else "box"
