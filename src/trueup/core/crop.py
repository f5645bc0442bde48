"""Crop a Scene to one area."""

from dataclasses import replace

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Line, Node, Scene, Text


def cropped(scene: Scene, area: Box) -> Scene:
    """What lies in the area, with the area's top left as the new origin."""
    area = Box(*(round(value) for value in area)).intersection(scene.box)
    window = area.slices(scene.scale)
    kept: dict[int, Node] = {}
    for node in reversed(list(scene.root.walk())):
        children = tuple(kept[id(child)] for child in node.children if id(child) in kept)
        text = node.text and _words_within(node.text, area)
        shows = node.box.intersection(area).area > 0 and (text or node.kind is not Kind.TEXT)
        if shows or children or node is scene.root:
            box = node.box.intersection(area).moved(-area.x, -area.y)
            kept[id(node)] = replace(
                node, kind=node.kind if shows else Kind.GROUP, box=box, children=children, text=text
            )
    textless = None if scene.textless is None else scene.textless[window]
    return replace(scene, picture=scene.picture[window], textless=textless, root=kept[id(scene.root)])


def _words_within(text: Text, area: Box) -> Text | None:
    lines = []
    for line in text.lines:
        words = [word for word in line.words if word.box.share_inside(area) > 0.5]
        if words:
            moved = tuple(replace(word, box=word.box.moved(-area.x, -area.y)) for word in words)
            lines.append(Line(moved, None if line.baseline is None else line.baseline - area.y))
    return replace(text, lines=tuple(lines)) if lines else None
