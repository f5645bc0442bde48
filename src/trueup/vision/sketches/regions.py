"""The parts of a page that a sketch implies: labelled sections, and the things that belong together."""

from statistics import median

from trueup.core.geometry import Box
from trueup.vision.sketches.shapes import SMALLEST_BOX, SketchShape, clusters

_LABEL_REACH = 24
"""A region's label is this near to its top left corner, inside it or above it."""
_WALL = 5
"""Shapes that are no farther apart share a wall."""
_CAPTION_REACH = 36
"""A text that starts this near under a picture, or under another such text, goes with the picture."""
_SMALLEST_COVER = 3 * SMALLEST_BOX
"""A narrower picture is an icon, whose label may be wider than it."""
_FEWEST_ITEMS = 3


def take_labels(page: SketchShape) -> dict[SketchShape, SketchShape]:
    """Take out the labels, and give each with its box. Where bars stand for text, a word at a box's corner is one."""
    parents = {child: parent for parent in (page, *page.walk()) for child in parent.children}
    written = [shape for shape in parents if shape.kind in ("writing", "line", "icon") and not shape.filled]
    if sum(shape.kind == "line" and shape.filled for shape in parents) <= len(written):
        return {}
    labels = {}
    for label in (shape for shape in written if shape.box.width > 1.3 * shape.box.height):
        reach = label.box.grown(_LABEL_REACH)
        cornered = [
            shape
            for shape in parents
            if shape.kind in ("box", "image")
            and shape.box.height > 3 * label.box.height
            and reach.x < shape.box.x < label.box.x + _WALL
            and reach.y < shape.box.y < reach.bottom
        ]
        if cornered:
            labels[label] = max(cornered, key=lambda shape: shape.box.area)
            parents[label].children.remove(label)
    return labels


def group_parts(parent: SketchShape) -> None:
    for child in parent.children:
        group_parts(child)
    _join_pictures(parent)
    _group_captions(parent)
    _group_meters(parent)
    _group_cells(parent)
    _group_lists(parent)


def is_meter(shape: SketchShape) -> bool:
    """A long, empty outline that is too low to write in."""
    return shape.kind == "box" and not shape.children and shape.box.width > 16 * shape.box.height and not shape.filled


def _group(parent: SketchShape, members: list[SketchShape], name: str) -> SketchShape:
    group = SketchShape("group", Box.around(member.box for member in members), members, name=name)
    parent.children = [*(child for child in parent.children if child not in members), group]
    return group


def _group_cells(parent: SketchShape) -> None:
    """Each row of a grid is a group. Its labels get places of one width, so that the columns stay in line."""
    cells = [child for child in parent.children if child.kind == "cell"]
    rows = clusters(cells, lambda a, b: a.box.y == b.box.y and abs(a.box.x - b.box.x) < 2 * a.box.width)
    boxes = [_group(parent, row, "cells").box for row in rows]
    texts = [child for child in parent.children if child.kind == "writing"]
    labels = {
        one: box for one in texts for box in boxes if box.y < one.box.center[1] < box.bottom and one.box.x < box.x
    }
    if len(labels) == len(rows) > 0:
        left, weight = min(one.box.x for one in labels), median(one.weight for one in labels)
        for label, box in labels.items():
            label.box, label.weight = label.box._replace(x=left, y=box.center[1] - label.box.height / 2), weight
            _group(parent, [label], "row-label").box = Box.from_edges(left, box.y, box.x, box.bottom)
    if heads := [one for one in texts if one.name == "column-head"]:
        _group(parent, [_group(parent, [head], "column-label") for head in heads], "column-labels")


def _group_lists(parent: SketchShape) -> None:
    """Like cards with nothing else among them are a list, and the same line of each is in the same type."""
    cards = [child for child in parent.children if child.kind == "box" and len(child.children) > 1 and not child.name]
    for alike in clusters(cards, _are_one_size):
        area = Box.around(card.box for card in alike)
        others = (child for child in parent.children if child not in alike)
        if len(alike) >= _FEWEST_ITEMS and not any(one.box.intersection(area).area for one in others):
            texts = [[one for one in card.children if one.kind == "writing"] for card in alike]
            for same in zip(*texts, strict=True) if len(set(map(len, texts))) == 1 else ():
                weight = median(one.weight for one in same)
                for one in same:
                    one.weight = weight
            _group(parent, alike, "list")


def _are_one_size(a: SketchShape, b: SketchShape) -> bool:
    return a.box.iou(Box(*a.box[:2], *b.box[2:])) > 0.9


def _join_pictures(parent: SketchShape) -> None:
    """A picture that shares a whole wall with a box is part of that box."""
    for picture in [child for child in parent.children if child.kind == "image"]:
        for box in (child for child in parent.children if child.kind == "box"):
            both = Box.around((box.box, picture.box))
            if box.box.grown(_WALL).intersection(picture.box).area and both.area < 1.03 * (
                box.box.area + picture.box.area
            ):
                box.box = both
                box.children.append(picture)
                parent.children.remove(picture)
                break


def _group_captions(parent: SketchShape) -> None:
    """Each of several like pictures makes a card with the texts under it."""
    pictures = [child for child in parent.children if child.kind == "image" and child.box.width > _SMALLEST_COVER]
    texts = sorted((one for one in parent.children if one.kind in ("line", "writing")), key=lambda one: one.box.y)
    for alike in clusters(pictures, _are_one_size):
        cards = [[picture] for picture in alike]
        for card in cards:
            for text in texts:
                is_under = text.box.share_inside(card[0].box._replace(y=text.box.y, height=text.box.height)) > 0.9
                if is_under and 0 <= text.box.y - card[-1].box.bottom < _CAPTION_REACH:
                    card.append(text)
        if len(cards) > 1 and all(card[1:] for card in cards):
            for card in cards:
                _group(parent, card, "card")


def _group_meters(parent: SketchShape) -> None:
    for meter in list(filter(is_meter, parent.children)):
        texts = (one for one in parent.children if one.kind in ("line", "writing"))
        if above := [one for one in texts if 0 <= meter.box.y - one.box.bottom < one.box.height]:
            _group(parent, [*above, meter], "progress")
