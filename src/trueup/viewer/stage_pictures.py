"""A picture of what each stage of the reader found in a design, drawn over the design itself."""

from collections.abc import Iterable, Iterator

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from trueup.builder.inventory import Inventory, fill_text
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Picture, Scene
from trueup.text.font_pack import font_pack

_COLORS = ("#dc2626", "#2563eb", "#15803d", "#9333ea", "#c2410c", "#0e7490", "#be185d", "#4d7c0f")
_LABEL_SIZE = 11
_PALENESS = 0.35
"""How far the design fades to white, so that the marks stand out."""

Mark = tuple[Box, str, str]
"""A box, its label, and the group that decides its colour."""


def stage_pictures(inventory: Inventory) -> Iterator[tuple[str, Picture]]:
    """Each stage's name and picture, in the order of the work."""
    scene = inventory.scene
    texts = [(node, node.text) for node in scene.root.walk() if node.text]
    size = f"{scene.width:.0f}x{scene.height:.0f} CSS px at {scene.scale:g}x"
    yield "frame", _marked(scene, [(scene.box, size, "")])
    lines = [(line.box, line.text, str(index)) for index, (_, text) in enumerate(texts) for line in text.lines]
    yield "text", _marked(scene, lines)
    fonts = [(node.box, f"{text.style.family} {text.style.weight} {text.style.size:.3g}px") for node, text in texts]
    yield "fonts", _marked(scene, [(box, font, font) for box, font in fonts])
    fills = [(node.box, fill_text(node.fill) if node.fill else "no fill") for node in scene.nodes(Kind.SURFACE)]
    yield "surfaces", _marked(scene, [(box, fill, fill) for box, fill in fills], textless=True)
    pictures = [
        (node.box, f"{node.name} {node.asset.extension if node.asset else ''}".strip(), node.kind.value)
        for node in scene.nodes(Kind.IMAGE, Kind.VECTOR)
    ]
    yield "pictures", _marked(scene, pictures, textless=True)
    yield "controls", _marked(scene, [(one.box, one.role, one.role) for one in inventory.controls])


def _marked(scene: Scene, marks: Iterable[Mark], *, textless: bool = False) -> Picture:
    image = Image.fromarray(scene.textless if textless and scene.textless is not None else scene.picture)
    image = Image.blend(image, Image.new("RGB", image.size, "white"), _PALENESS)
    draw, scale = ImageDraw.Draw(image), scene.scale
    font = ImageFont.truetype(font_pack()["Noto Sans"].face().path, _LABEL_SIZE * scale)
    groups: dict[str, str] = {}
    for box, label, group in marks:
        color = groups.setdefault(group, _COLORS[len(groups) % len(_COLORS)])
        left, top = box.x * scale, box.y * scale
        draw.rectangle((left, top, max(left, box.right * scale - 1), max(top, box.bottom * scale - 1)), outline=color)
        if label:
            place = max(0, left), max(0, top - (_LABEL_SIZE + 4) * scale)
            draw.rectangle(draw.textbbox(place, label, font), fill="white")
            draw.text(place, label, color, font)
    return np.asarray(image)
