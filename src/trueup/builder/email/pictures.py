"""Pictures in the formats that every mail client shows."""

import io
from dataclasses import replace
from xml.etree import ElementTree

from PIL import Image, ImageOps

from trueup.builder.css.assets import cut_out
from trueup.core.scene import Asset, Node, Scene
from trueup.vision.pictures.icon_set import drawn

_SAFE = ("png", "jpg", "jpeg", "gif")
_DENSITY = 2
"""Pixels to a CSS pixel, for a drawing that is turned into pixels."""
_SKIA_LACKS = (b"<style", b"<text", b"<image", b"<foreignObject")
_XLINK = "http://www.w3.org/1999/xlink"


def for_mail(node: Node, scene: Scene) -> Node:
    """The node with a PNG, JPEG or GIF that has its own shape, since Outlook lacks `object-fit` too."""
    asset = node.asset
    if asset is None or (asset.extension in _SAFE and asset.focus is None):
        return node
    size = max(1, round(_DENSITY * node.box.width)), max(1, round(_DENSITY * node.box.height))
    if asset.extension != "svg":
        image = ImageOps.exif_transpose(Image.open(io.BytesIO(asset.data))).convert("RGBA")
        image = ImageOps.fit(image, size, centering=asset.focus or (0.5, 0.5))
    elif asset.focus or any(tag in asset.data for tag in _SKIA_LACKS):
        return replace(node, asset=replace(cut_out(node, scene), stem=asset.stem))
    else:
        image = Image.frombytes("RGBa", size, drawn(_unsized(asset.data), *size).tobytes()).convert("RGBA")
    data = io.BytesIO()
    if image.getchannel("A").getextrema()[0] == 255 and asset.extension not in ("svg", "png"):
        image.convert("RGB").save(data, "JPEG", quality=88)
        return replace(node, asset=Asset(data.getvalue(), "jpg", asset.stem))
    image.save(data, "PNG")
    return replace(node, asset=Asset(data.getvalue(), "png", asset.stem))


def _unsized(svg: bytes) -> str:
    """The drawing with a view box and no size of its own, so that it fills the canvas."""
    root = ElementTree.fromstring(svg)
    width, height = (root.attrib.pop(name, "").removesuffix("px") for name in ("width", "height"))
    root.attrib.setdefault("viewBox", f"0 0 {width} {height}")
    for element in root.iter():
        element.tag = element.tag.rpartition("}")[2]
        if (target := element.attrib.pop(f"{{{_XLINK}}}href", None) or element.attrib.pop("href", None)) is not None:
            element.set("xlink:href", target)
    return ElementTree.tostring(root, "unicode")
