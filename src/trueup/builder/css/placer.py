"""Blocks as elements in normal flow, with the margins and paddings that put each where the design has it."""

import math
from dataclasses import dataclass, field, replace

from trueup.builder.css import flows, paddings, print_layout
from trueup.builder.css.assets import Assets
from trueup.builder.css.block_elements import collapsed, finished
from trueup.builder.css.child_layout import Wrappings
from trueup.builder.css.inline import text_element
from trueup.builder.css.leading import set_line_heights
from trueup.builder.css.lengths import (
    LARGE,
    LEVEL,
    PHONE_MARGIN,
    PHONE_ROOM,
    PlacedTag,
    Room,
    bottom_of,
    hugs_its_lines,
    is_about_centered,
    is_natural,
    kind_of,
    space_across,
    space_down,
    top_of,
)
from trueup.builder.css.paint import border_widths, faded, surface_style
from trueup.builder.css.pictures import background_style, overlay_element, picture_element
from trueup.builder.css.scrollers import chart_element, table_element
from trueup.builder.css.stated_layout import add_limits_and_stickiness, width_sizing
from trueup.builder.css.text_slots import text_in_slot, wrapping_width, wrappings_of
from trueup.builder.css.tracks import equal_spans, tracks_for
from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import bands, by_height, extent
from trueup.builder.layout.text_blocks import Paragraph
from trueup.builder.markup import FIELD_TAGS, PHONE, Tag, px
from trueup.builder.tokens.spacing import Spacing
from trueup.core.height_index import HeightIndex
from trueup.core.scene import Kind, Scene
from trueup.designs.viewport import viewport_for

_DESKTOP = 900
"""A wider design has a centred container."""
_SMALL = 120
"""A box up to this wide has its width on every screen."""
_THUMBNAIL = 200
"""A picture up to this wide that is round, or is a column by itself, keeps its size when the columns stack."""
_TEXT_ROOM = 4
"""What a group of texts gets beyond its ink, so that it wraps as in the design on any machine."""
_EDGES = 8
"""A plain box shows a slip only at its edges, so it counts as a text or a picture of this height."""
_STRETCHED_TAGS = ("img", "button", *FIELD_TAGS)
"""These fill a column only when they are told to."""


@dataclass
class Placer:
    scene: Scene
    assets: Assets
    spacing: Spacing
    wrappings: Wrappings = field(default_factory=dict)
    texts: HeightIndex[Block] = field(default_factory=lambda: by_height(()))

    def page(self, root: Block) -> Tag:
        set_line_heights(root)
        self.wrappings = wrappings_of(root.paragraphs())
        self.texts, width = by_height(root.texts()), root.box.width
        body = self.box(root, Room(0, width, 0, width, at_edge=True, page_wide=width > _DESKTOP)).element
        if any(block.overlays for block in root.walk()):
            body.style["overflow-x"] = "clip"
        return body

    def alone(self, block: Block) -> Tag:
        """A block from another frame that fills whatever it is put in, as a slide does."""
        set_line_heights(block)
        box = block.box
        is_band = box.width >= self.scene.width - LEVEL
        room = Room(box.x, box.right, box.y, box.width, at_edge=is_band, page_wide=is_band and box.width > _DESKTOP)
        return self.box(block, room).element

    def in_slot(self, block: Block, room: Room, *, centered: bool = False, fills_phone: bool = False) -> PlacedTag:
        """A block that has a column's or a track's whole width to itself."""
        self._note_slip(block, room)
        if block.paragraph:
            return text_in_slot(self, block, block.paragraph, room, centered)
        if block.role == "chart":
            return chart_element(self, block, room)
        if block.is_group and block.flow != "table":
            return self.box(block, room, hugs=not room.basis and is_natural(block))
        box = block.box
        before, after = box.x - room.left, room.right - box.right
        if max(abs(before), abs(after)) <= LEVEL and room.basis and not block.is_icon:
            placed = self.box(block, replace(room, left=box.x, right=box.right, spare=room.spare + before + after))
            is_round = block.node is not None and min(block.node.radius) >= box.width / 2 - LEVEL
            grows = box.width > (_THUMBNAIL if fills_phone or is_round else _SMALL)
            if placed.element.tag in _STRETCHED_TAGS and (placed.element.tag != "img" or grows):
                placed.element.style["width"] = "100%"
            return placed
        middle = abs(before - after) <= LEVEL * 2 and (before > LEVEL or centered) and before > -0.5
        end = abs(after) < LEVEL and before > 24 and room.basis > 0
        inset = room.at_edge and box.width < 0.9 * room.width
        hugs, width = self._hugs(block), self.spacing.size(box.width, kind_of(block))
        inner = Room(box.x, box.right, room.top, room.basis, room.at_edge and not inset, spare=width - box.width)
        placed = self.box(block, replace(inner, bottom_padding=room.bottom_padding), hugs=hugs)
        element = placed.element
        if hugs:
            element.style["width"] = "fit-content"
        elif element.tag != "img":
            small = box.width <= _SMALL or not room.basis
            element.style["width" if small else "max-width"] = px(width)
            if not small and after < -LEVEL and block.is_surface and box.width < room.width + LARGE:
                # It reaches past the side of what it lies on.
                element.style["margin-right"] = px(-self.spacing.snap(-after))
                element.when(PHONE)["margin-right"] = "0"
            if not small and (middle or end or fills_phone or element.tag in _STRETCHED_TAGS):
                element.style["width"] = f"calc(100% - {px(2 * PHONE_MARGIN)})" if inset and middle else "100%"
        if element.tag == "img" and min(before, after) < -0.5 and box.width < PHONE_ROOM:
            element.style["max-width"] = "none"
        if middle or end:
            element.style |= {"margin-left": "auto"} | ({"margin-right": "auto"} if middle else {})
        else:
            edge = PHONE_MARGIN if inset else 0
            space_across(element, "margin-left", before, room, self.spacing, kind=kind_of(block), on_phone=edge)
        if not middle:
            _fit_to_phones(block, element, room, hugs=hugs, inset=inset, fills=fills_phone)
        return placed

    def in_row(self, block: Block, room: Room) -> PlacedTag:
        """A block beside others. If the room has a width, the block fills it."""
        self._note_slip(block, room)
        fills = room.width > 0
        if paragraph := block.paragraph:
            element = self.text(block, paragraph)
            if not fills and not is_natural(block):
                name = "width" if block.tag in FIELD_TAGS else "max-width"
                element.style[name] = px(wrapping_width(paragraph, self.wrappings))
            if paragraph.align != "left":
                element.style["text-align"] = paragraph.align
            placed = PlacedTag(element, room.top + paragraph.line_height * len(paragraph.rows))
        else:
            natural = self._hugs(block) or (block.is_group and is_natural(block))
            width = block.box.width + (_TEXT_ROOM if block.is_group else 0)
            width = room.width if fills else self.spacing.size(width, kind_of(block))
            spare = room.spare if fills else width - block.box.width
            inner = replace(room, right=room.right if fills else block.box.right, spare=spare)
            placed = self.box(block, inner, hugs=natural)
            if not natural and not fills and placed.element.tag != "img":
                _set_width(block, placed.element, width)
            if block.box.width <= _SMALL and placed.element.tag != "img" and not (natural and block.texts()):
                placed.element.style["flex-shrink"] = "0"
        if fills:
            placed.element.style["flex"] = f"1 1 {px(math.floor(min(200, block.box.width / 2)))}"
        return placed

    def with_extras(self, block: Block, element: Tag, room: Room) -> list[Tag | str]:
        """The element, and after it the hidden content that goes with it."""
        elements: list[Tag | str] = [element]
        for extra in block.extras:
            set_line_heights(extra)
            if extra.tag == "dialog" or extra.role == "dropdown":
                box = extra.box
                hidden = self.box(extra, Room(box.x, box.right, box.y, self.scene.width)).element
            else:
                hidden = self.in_slot(extra, room.at(top_of(extra))).element
                above = top_of(extra) - (top_of(block) if extra.role == "tab-panel" else bottom_of(block))
                shared = (
                    float(element.style.get("margin-top", "0").removesuffix("px")) if extra.role == "tab-panel" else 0
                )
                space_down(hidden, "margin-top", self.spacing.snap(max(0, above + shared), kind_of(extra)))
            elements.append(hidden)
        return elements

    def text(self, block: Block, paragraph: Paragraph) -> Tag:
        return finished(text_element(block, paragraph, lambda icon: self.assets.add(icon, self.scene, "icon")), block)

    def _note_slip(self, block: Block, room: Room) -> None:
        if not block.is_group:
            height = block.box.height if block.is_picture or block.paragraph else _EDGES
            self.spacing.slips.append((room.top - top_of(block), block.box.width * height))

    def _hugs(self, block: Block) -> bool:
        """Whether it is as wide as its label and padding make it, as a button is."""
        is_small = block.is_surface and width_sizing(block) != "fill" and block.box.height <= 90
        if not (is_small or hugs_its_lines(block)) or not block.texts() or block.flow not in ("row", "column"):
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
        if block.flow == "story" and block.grid:
            return print_layout.story(self, block, block.grid, room)
        if node and block.is_picture and block.is_leaf and block.tag not in FIELD_TAGS:
            return PlacedTag(picture_element(self, block, element), room.top + box.height)
        if node:
            element.style |= surface_style(faded(node), block.dark)
            if block.is_picture:
                background_style(self, block, element)
        if block.children:
            placed = self._fill(block, element, room, hugs)
        else:
            height = self.spacing.size(box.height, kind_of(block))
            element.style["height"] = px(height)
            if block.is_rule and box.height > 48:
                element.when(PHONE)["display"] = "none"
            elif box.height > _SMALL and box.width > PHONE_ROOM:
                element.when(PHONE).update({"height": "auto", "aspect-ratio": f"{box.width:g} / {box.height:g}"})
            placed = PlacedTag(element, room.top + height)
        for overlay in block.overlays:
            element.style |= {"position": "relative", "isolation": "isolate"}
            above = [one for one in element.elements if one.block and one.block.box.y <= overlay.box.y]
            place = element.children.index(above[-1]) + 1 if above and block.flow == "column" else len(element.children)
            element.children.insert(place, overlay_element(self, overlay, block, page_wide=room.page_wide))
        print_layout.draw_column_rules(block, element, self.spacing)
        element = collapsed(element)
        add_limits_and_stickiness(block, element, self.scene.height)
        return replace(placed, element=finished(element, block))

    def _fill(self, block: Block, element: Tag, room: Room, hugs: bool) -> PlacedTag:
        top, right, _, left = border_widths(block.node)
        inside = replace(room, left=room.left + left, right=room.right - right, top=room.top + top)
        if block.is_group:
            return self._children(block, element, inside, hugs)
        height = paddings.pad_control(block, element, self.spacing)
        if height is None and self._holds_one_thing_in_its_middle(block, room):
            is_screen = block.tag == "body" and viewport_for(self.scene).height == round(block.box.height)
            height = block.box.height
            paddings.center_on_screen(block, element, "100vh" if is_screen else px(round(height)), self.spacing)
        if height is not None:
            start, slips, drift = len(self.spacing.slips), self.spacing.slips, room.top - block.box.y
            reached = self._children(block, element, inside.at(min(map(top_of, block.children)) + drift), hugs).bottom
            # Content that has come out shorter or taller is centred anew.
            shift = (max(map(bottom_of, block.children)) + drift - reached) / 2
            slips[start:] = [(slip + shift, weight) for slip, weight in slips[start:]]
            _center_down(element)
            return PlacedTag(element, room.top + height)
        padding = paddings.pad_top(block, element, room.top, self.spacing)
        reached = self._children(block, element, inside.at(inside.top + padding), hugs).bottom
        if padding < 0:
            paddings.overhang(block, element, "top", padding)
        return PlacedTag(element, paddings.pad_bottom(block, element, room, reached, self.spacing))

    def _holds_one_thing_in_its_middle(self, block: Block, room: Room) -> bool:
        is_stage = (room.page_wide and (block.tag == "body" or block.is_picture)) and room.bottom_padding is None
        return is_stage and paddings.is_centered_within(block) and paddings.padding_below(block) > LARGE

    def _children(self, block: Block, element: Tag, room: Room, hugs: bool) -> PlacedTag:
        if block.grid:
            return print_layout.on_grid(self, block, block.grid, element, room)
        before, after = paddings.side_paddings(block, room, hugs)
        if block.flow not in ("columns", "grid"):
            inside = paddings.pad_sides(block, element, room, (before, after), self.spacing, hugs)
            return {"row": flows.row, "wrap": flows.wrapped_row}.get(block.flow, flows.column)(
                self, block, element, inside
            )
        cells = block.children if block.flow == "columns" else block.children[: len(bands(block.children)[0])]
        boxed = not block.is_group and not any(cell.is_group or cell.paragraph for cell in cells)
        slack = min(before, after) if boxed or room.page_wide else 0
        left, right = room.left + slack, room.right - slack
        if not equal_spans(cells, left, right):
            left, right = room.left + before, room.right - after
        tracks = tracks_for(cells, left, right, self.spacing)
        sides = max(0, tracks.spans[0][0] - room.left), max(0, room.right - tracks.spans[-1][1])
        inside = paddings.pad_sides(block, element, room, sides, self.spacing, hugs)
        return flows.grid(self, block, element, inside, tracks)


def _set_width(block: Block, element: Tag, width: float) -> None:
    """A file's unpainted frame may grow, so that paddings rounded up never break the single lines in it."""
    texts = block.texts()
    is_frame = block.node is not None and block.node.kind is Kind.GROUP and width_sizing(block) != "fill"
    if is_frame and texts and all(text.is_line and text.tag not in FIELD_TAGS for text in texts):
        element.style["min-width"] = px(width)
        if width > _SMALL:
            element.when(PHONE)["min-width"] = "0"
    else:
        element.style["width"] = px(width)


def _center_down(element: Tag) -> None:
    """Each kind of container has its own word for the middle."""
    style = element.style
    if "align-content" in style and style.get("flex-direction") == "column":
        style["justify-content"] = style.pop("align-content")
    elif "align-content" in style and style.get("display") == "flex" and style.get("flex-wrap") != "wrap":
        style["align-items"] = style.pop("align-content")


def _fit_to_phones(block: Block, element: Tag, room: Room, *, hugs: bool, inset: bool, fills: bool) -> None:
    """A box that lies to one side of its room takes the whole width of a phone, or its middle."""
    box = block.box
    roomy = box.width > PHONE_ROOM or (
        box.width > 200 and (fills or (box.width > 0.8 * room.width and block.is_surface))
    )
    if roomy and element.tag != "img" and not hugs:
        side = px(PHONE_MARGIN if inset else 0)
        wide = "100%" if element.tag in _STRETCHED_TAGS and not inset else "auto"
        element.when(PHONE).update({"width": wide, "max-width": "100%", "margin-left": side, "margin-right": side})
    elif is_about_centered(box.x - room.left, room.right - box.right):
        element.when(PHONE).update({"margin-left": "auto", "margin-right": "auto"})
    elif element.tag == "img" and box.width > 240 and element.style.get("margin-left", "auto") != "auto":
        element.when(PHONE)["margin-left"] = "0"


def _role_of(block: Block) -> str:
    if flows.is_meter(block):
        return "meter"
    if block.is_group or (block.node and block.node.kind is Kind.GROUP):
        is_titled = any(child.tag.startswith("h") for child in block.children[:2])
        return {"column": "content" if is_titled else "stack", "columns": "layout"}.get(block.flow, block.flow)
    if block.is_rule:
        return "divider"
    if block.is_picture:
        return "banner"
    if block.is_leaf:
        return "dot" if block.is_icon else "shape"
    if block.is_icon:
        return "icon-box"
    return "badge" if block.box.height < 40 and block.box.width < 200 else "bar" if block.box.height < 72 else "panel"
