"""Pictures in the flow, and what must be laid over it."""

from dataclasses import replace

from trueup.builder.css.block_elements import finished
from trueup.builder.css.child_layout import ChildLayout
from trueup.builder.css.lengths import PHONE_ROOM, Room
from trueup.builder.css.paint import border_widths, surface_style
from trueup.builder.layout.blocks import Block
from trueup.builder.markup import PHONE, Tag, px
from trueup.core.scene import Origin


def picture_element(placer: ChildLayout, block: Block, element: Tag) -> Tag:
    node, box = block.node, block.box
    assert node is not None
    name = node.name or ("icon" if block.is_icon else "image")
    image = Tag(
        "img",
        "icon" if block.is_icon else "image",
        surface_style(replace(node, fill=None, border=None)),
        block=block,
    )
    image.attributes = {
        "src": placer.assets.add(node, placer.scene, name),
        "alt": node.name if placer.scene.origin is Origin.PAGE else "",
        "width": f"{box.width:g}",
        "height": f"{box.height:g}",
    }
    if block.is_icon:
        image.style["flex-shrink"] = "0"
    elif not block.is_rule:
        image.style |= {"height": "auto", "aspect-ratio": f"{box.width:g} / {box.height:g}"}
    if node.opacity < 1:
        image.style["opacity"] = f"{node.opacity:.2g}"
    if block.dark and block.dark.asset:
        image.when("dark")["content"] = f'url("{placer.assets.add(block.dark, placer.scene, name + " dark")}")'
    if not block.tag:
        return finished(image, block)
    element.children, element.style = [image], {"display": "flex"}
    return finished(element, block)


def overlay_element(placer: ChildLayout, block: Block, host: Block) -> Tag:
    box, (top, right, _, left) = block.box, border_widths(host.node)
    element = placer.box(block, Room(box.x, box.right, box.y, host.box.width)).element
    element.style |= {"position": "absolute", "top": px(box.y - host.box.y - top)}
    if box.center[0] > host.box.center[0]:
        element.style["right"] = px(host.box.right - right - box.right)
    else:
        element.style["left"] = px(box.x - host.box.x - left)
    if element.tag != "img":
        element.style |= {"width": px(box.width), "max-width": "100%"}
    if block.role == "backdrop":
        element.style["z-index"] = "-1"
    elif not block.tag and not block.is_icon:
        element.style["pointer-events"] = "none"
    if block.role == "backdrop" and box.area > 0.5 * host.box.area:
        whole = {"top": "0", "left": "0", "width": "100%", "height": "100%"}
        element.when(PHONE).update(whole | ({"object-fit": "cover"} if element.tag == "img" else {}))
    elif host.box.width > PHONE_ROOM:
        element.when(PHONE)["display"] = "none"  # Once the page has reflowed, what it lay on is elsewhere.
    return element
