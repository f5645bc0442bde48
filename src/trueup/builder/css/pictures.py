"""Pictures in the flow, and what must be laid over it."""

import math
import re
from dataclasses import replace

import numpy as np

from trueup.builder.css.block_elements import finished
from trueup.builder.css.child_layout import ChildLayout
from trueup.builder.css.lengths import LEVEL, PHONE_MARGIN, PHONE_ROOM, Room, top_of
from trueup.builder.css.paint import border_widths, surface_style
from trueup.builder.css.toning import toning
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import PHONE, Tag, px, slug
from trueup.builder.tokens.spacing import on_phones
from trueup.core.geometry import Box
from trueup.core.height_index import HeightIndex
from trueup.core.scene import Kind, Origin, Scene
from trueup.designs.viewport import viewport_for

_NEAR = 48
"""Words farther than this from a small picture say nothing of it."""
_HEADING_NEARER = 0.3
"""A heading counts as if it were at this share of its distance."""
_PHOTO = 160
"""A larger picture is content, which a phone must show. A smaller one that lies over others is decoration."""
_UNDER_TEXT, _VIVID = 0.1, 24
"""So is one with more than this share under text, or with four fifths of it within these levels of one colour."""


def picture_element(placer: ChildLayout, block: Block, element: Tag) -> Tag:
    node, box = block.node, block.box
    assert node is not None
    name = node.name or _name_for(block, placer.texts)
    image = Tag(
        "img",
        block.role if block.role in ("avatar", "logo") and not block.tag else "icon" if block.is_icon else "image",
        surface_style(replace(node, fill=None, border=None)),
        block=block,
    )
    image.attributes = {
        "src": placer.assets.add(node, placer.scene, name),
        "alt": node.name if placer.scene.origin is Origin.PAGE else block.attributes.get("alt", ""),
        "width": f"{box.width:g}",
        "height": f"{box.height:g}",
    }
    if box.y > viewport_for(placer.scene).height and not block.is_icon:
        image.attributes["loading"] = "lazy"
    if focus := node.asset and node.asset.focus:
        image.style |= {"aspect-ratio": f"{box.width:g} / {box.height:g}", "object-fit": "cover"}
        image.style |= {"object-position": _position(focus)} if _position(focus) != "center" else {}
    if node.opacity < 1:
        image.style["opacity"] = f"{node.opacity:.2g}"
    if block.dark and block.dark.asset:
        image.when("dark")["content"] = f'url("{placer.assets.add(block.dark, placer.scene, name + " dark")}")'
    if not block.tag:
        return finished(image, block)
    element.children, element.style = [image], {"display": "flex"}
    return finished(element, block)


def _name_for(block: Block, texts: HeightIndex[Block]) -> str:
    """After its part, or else the nearest words, with a heading counting as nearer."""
    kind = block.role if block.role not in ("", "backdrop") else "icon" if block.is_icon else "image"

    def distance(text: Block) -> float:
        across = max(0, text.box.x - block.box.right, block.box.x - text.box.right)
        down = max(0, text.box.y - block.box.bottom, block.box.y - text.box.bottom)
        return (across + down + 8) * (_HEADING_NEARER if text.tag.startswith("h") and not block.is_icon else 1)

    reach = max(_NEAR, block.box.width / 2)
    near = (text for text in texts.near(block.box, reach / _HEADING_NEARER) if distance(text) <= reach)
    nearest = min((text for text in near if re.search("[A-Za-z]{3}", text.text)), key=distance, default=None)
    return kind if kind == "logo" or nearest is None else f"{slug(nearest.text, 2)} {kind}"


def _position(focus: tuple[float, float] | None) -> str:
    across, down = (round(100 * share) for share in focus or (0.5, 0.5))
    return "center" if max(abs(across - 50), abs(down - 50)) <= 3 else f"{across}% {down}%"


def background_style(placer: ChildLayout, block: Block, element: Tag) -> None:
    """A picture that has things on it. On a narrow screen its text lands elsewhere, so there it is toned to suit."""
    assert block.node is not None
    source = placer.assets.add(block.node, placer.scene, f"{slug(block.role or block.text, 2)} background")
    element.style |= {
        "background-image": f'url("{source}")',
        "background-size": "cover",
        "background-position": _position(block.node.asset.focus if block.node.asset else None),
    }
    is_photo = block.node.kind is Kind.IMAGE  # A drawing may be transparent, and would show the toning colour.
    if is_photo and block.box.width > PHONE_ROOM and (tone := toning(block, placer.scene)):
        element.when(PHONE).update(tone)


def overlay_element(placer: ChildLayout, block: Block, host: Block, *, page_wide: bool) -> Tag:
    """In a page-wide host it keeps its place beside the centred content, unless it touches the window's edge."""
    box, (top, right, _, left) = block.box, border_widths(host.node)
    element = placer.box(block, Room(box.x, box.right, box.y, host.box.width)).element
    frame = Box(0, host.box.y, placer.scene.width, host.box.height) if page_wide else host.box
    element.style |= {"position": "absolute", "top": px(round(box.y - top_of(host) - top))}
    on_right = box.center[0] > frame.center[0]
    offset = round(frame.right - right - box.right if on_right else box.x - frame.x - left)
    centered = page_wide and offset > LEVEL and block.role != "backdrop"
    place = f"calc(50% - {px(round(frame.width / 2 - offset))})" if centered else px(offset)
    element.style["right" if on_right else "left"] = place
    if element.tag != "img":
        element.style |= {"width": px(box.width), "max-width": "100%"}
    if element.tag == "img" and box.width > _PHOTO and box.width < frame.width:
        element.style["max-width"] = f"{math.ceil(100 * box.width / frame.width)}%"
    is_banner = block.role == "backdrop" and box.width >= frame.width - LEVEL and abs(box.y - host.box.y) <= LEVEL
    if is_banner:
        element.style.pop("max-width", None)
        element.style |= {"width": "100%", "height": px(box.height)}
        element.style |= {"object-fit": "cover"} if element.tag == "img" else {}
    if block.role == "backdrop":
        element.style["z-index"] = "-1"
    elif not block.tag and not block.is_icon:
        element.style["pointer-events"] = "none"
    under_text = sum(box.intersection(text.box).area for text in host.texts()) > _UNDER_TEXT * box.area
    is_figure = (
        block.is_picture and min(box.width, box.height) > _PHOTO and not under_text and block.stated_role != "pattern"
    )
    is_content = block.texts() or (is_figure and not is_banner and _is_vivid(box, placer.scene))
    if host.box.width > PHONE_ROOM and is_content:
        element.when(PHONE).update({"position": "static", "max-width": "100%", "margin-top": px(PHONE_MARGIN)})
    elif block.role == "backdrop" and box.area > 0.5 * host.box.area:
        whole = {"top": "0", "left": "0", "width": "100%", "height": "100%"}
        element.when(PHONE).update(whole | ({"object-fit": "cover"} if element.tag == "img" else {}))
    elif is_banner:
        # The space above the content shrinks on a phone, and the banner reaches as far under it as before.
        clear = min(box.height, max(0, min(map(top_of, host.children), default=box.bottom) - box.y))
        element.when(PHONE).pop("aspect-ratio", None)
        element.when(PHONE)["height"] = px(round(on_phones(clear) + box.height - clear))
    elif host.box.width > PHONE_ROOM:
        element.when(PHONE)["display"] = "none"  # Once the page has reflowed, what it lay on is elsewhere.
    return element


def _is_vivid(box: Box, scene: Scene) -> bool:
    pixels = (scene.picture if scene.textless is None else scene.textless)[box.slices(scene.scale)][::4, ::4]
    return bool(pixels.size) and float(np.percentile(np.abs(pixels - np.median(pixels, axis=(0, 1))), 80)) > _VIVID
