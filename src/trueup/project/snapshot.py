"""A snapshot: a page's picture, and a flat list of the texts, pictures, controls and boxes that it shows.

The list comes from the DOM, so its words and colours are exact and the same on every machine.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
from pydantic import BaseModel

from trueup.api.page_capture import CapturedPage
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Gradient, Kind, Node, Origin, Picture, Scene, Text

_FIELDS = ("input", "select", "textarea", "progress", "meter")
"""The browser paints these itself, so their state shows only in their pixels."""
_FLAT = 8
"""Levels of 255 by which a gradient may vary over an area that shows nothing."""
_WHITE = "#ffffff"


class SnapshotItem(BaseModel):
    kind: Literal["text", "picture", "control", "box"]
    text: str = ""
    """A text's words, or a control's tag and type."""
    style: dict[str, str] = {}
    """By the name of the CSS property."""
    selector: str | None = None
    box: Box
    lines: list[int] = []
    """Of a text: how many words each line has."""
    room: int = 0
    """Of a text: the width of the element that holds it."""


@dataclass(frozen=True)
class Snapshot:
    picture: Picture = field(repr=False)
    scale: float
    items: list[SnapshotItem]
    ignored: list[Box]

    @property
    def scene(self) -> Scene:
        """The bare picture, for a report."""
        height, width = (side / self.scale for side in self.picture.shape[:2])
        return Scene(self.picture, self.scale, Node(Kind.GROUP, Box(0, 0, width, height)), Origin.PAGE)


def snapshot_of(look: CapturedPage) -> Snapshot:
    """Of the look's component if it has one, and otherwise of the page. What is ignored is not listed."""
    scene = look.capture.scene
    area = (look.component or scene.box).rounded(0).intersection(scene.box)
    items = [item for item in _painted(scene.root) if item.kind != "picture" or _is_seen(item.box, scene)]
    for element in look.capture.elements:
        if element.tag in _FIELDS and element.shown:
            name = f"{element.tag} {element.attributes.get('type', '')}".strip()
            items.append(SnapshotItem(kind="control", text=name, selector=element.selector, box=element.visible_box))
    kept = [
        item.model_copy(update={"box": item.box.intersection(area).moved(-area.x, -area.y).rounded()})
        for item in items
        if item.box.intersection(area).area >= 1 and not is_ignored(item, look.ignored)
    ]
    ignored = [box.moved(-area.x, -area.y).rounded() for box in look.ignored]
    return Snapshot(scene.picture[area.slices(scene.scale)], scene.scale, kept, ignored)


def is_ignored(item: SnapshotItem, areas: Sequence[Box]) -> bool:
    return any(item.box.share_inside(area) > 0.5 for area in areas)


def _is_seen(box: Box, scene: Scene) -> bool:
    """A spacer or an empty icon shows only the colour that lies around it."""
    inside, around = (scene.picture[box.grown(by).slices(scene.scale)] for by in (-1, 2))
    if not inside.size or np.ptp(inside, axis=(0, 1)).max() > _FLAT:
        return True
    rim = np.concatenate((around[0], around[-1], around[:, 0], around[:, -1]))
    return bool(np.abs(np.median(rim, axis=0) - inside[0, 0]).max() > _FLAT)


def _painted(root: Node) -> Iterator[SnapshotItem]:
    stack = [(root, root, _WHITE)]
    while stack:
        node, parent, behind = stack.pop()
        if node.text:
            yield SnapshotItem(
                kind="text",
                text=" ".join(node.text.content.split()),
                style=_text_style(node.text),
                selector=node.selector,
                box=node.box,
                lines=[len(line.words) for line in node.text.lines],
                room=round(parent.box.width),
            )
        elif node.kind in (Kind.IMAGE, Kind.VECTOR):
            yield SnapshotItem(kind="picture", selector=node.selector, box=node.box)
        elif node.kind is Kind.SURFACE:
            style = _box_style(node)
            # A wrapper in the colour of what is behind it cannot be seen, so it may come and go.
            if style.keys() - {"border-radius"} != {"background"} or style["background"] != behind:
                yield SnapshotItem(kind="box", style=style, selector=node.selector, box=node.box)
            behind = style.get("background", behind)
        stack.extend((child, node, behind) for child in reversed(node.children))


def _text_style(text: Text) -> dict[str, str]:
    """For each property, the values that the runs take in turn."""
    runs = [
        {
            "color": style.color.hex,
            "font-family": style.family,
            "font-size": f"{style.size:.1f}px",
            "font-weight": str(style.weight),
            "font-style": "italic" if style.italic else "",
            "text-decoration": "line-through" if style.strikethrough else "underline" if style.underline else "",
        }
        for style in (run.style for run in text.runs)
    ]
    values = {name: ", ".join(dict.fromkeys(run[name] or "none" for run in runs)) for name in runs[0]}
    return {name: value for name, value in values.items() if value != "none"}


def _box_style(node: Node) -> dict[str, str]:
    style = {}
    if isinstance(node.fill, Color):
        style["background"] = node.fill.hex
    elif isinstance(node.fill, Gradient):
        style["background"] = f"gradient({', '.join(color.hex for _, color in node.fill.stops)})"
    if node.border:
        style["border"] = f"{' '.join(f'{width:.1f}px' for width in node.border.widths)} {node.border.color.hex}"
    if radius := min(max(node.radius), node.box.width / 2, node.box.height / 2):
        style["border-radius"] = (
            "round" if radius >= min(node.box.width, node.box.height) / 2 - 1 else f"{radius:.0f}px"
        )
    if node.shadows:
        style["box-shadow"] = ", ".join(f"{s.x:g}px {s.y:g}px {s.blur:g}px {s.color.hex}" for s in node.shadows)
    if node.opacity < 1:
        style["opacity"] = f"{node.opacity:.0%}"
    return style
