"""What the hand meant: shapes nested in one another, edges that line up, and repeats that are alike."""

from collections.abc import Callable, Sequence
from copy import deepcopy
from itertools import pairwise
from statistics import fmean, median

from trueup.core.geometry import Box
from trueup.vision.sketches.shapes import SketchShape, clusters

_SLIP = 16
"""How far off an edge may be drawn and still be meant to line up."""
_FRAMED = 0.85
"""Boxes that span a drawing, and this share of its height, are the outline of a screen."""
_TALLEST_BAR = 0.16
"""Of a screen's height."""


def nested(shapes: Sequence[SketchShape], paper: Box) -> SketchShape:
    """The page: the outline around everything if there is one, else the drawing with a margin."""
    kept: list[SketchShape] = []
    for shape in sorted(shapes, key=lambda shape: (shape.kind != "image", -shape.box.area)):
        twin = next((o for o in kept if o.kind in ("box", "image") and shape.box.iou(o.box) > 0.75), None)
        if twin:
            twin.filled |= shape.filled
        elif not any(other.kind == "image" and shape.box.share_inside(other.box) > 0.8 for other in kept):
            kept.append(shape)
    kept = _without_margin_notes(kept)
    drawing = Box.around(shape.box for shape in kept)
    bands = [shape for shape in kept if shape.kind == "box" and shape.box.width > 0.93 * drawing.width]
    if sum(band.box.height for band in bands) > _FRAMED * drawing.height:
        page = SketchShape("box", drawing)
        bars = _end_bars(bands, kept, drawing)
        # A control that fills a bar's height cuts the bar in two.
        bands += [
            shape
            for shape in kept
            if shape.kind == "box"
            and shape.box.height < 4 * _SLIP
            and min(shape.box.x - drawing.x, drawing.right - shape.box.right) < _SLIP / 2
        ]
        kept = [shape for shape in kept if shape not in bands or shape.filled]
        edges = {band.box.y for band in bands if band.box.y > drawing.y + _SLIP and not band.filled}
        edges = {y for y in edges if not any(bar.box.y - _SLIP < y < bar.box.bottom + _SLIP for bar in bars)}
        kept += [SketchShape("rule", Box(drawing.x, y, drawing.width, 1)) for y in sorted(edges)]
    else:
        page = SketchShape("box", drawing.grown(30) if drawing.width < 0.97 * paper.width else paper)
    placed = [page]
    for shape in sorted(kept, key=lambda shape: -shape.box.area):
        around = (o for o in reversed(placed) if o.kind == "box" and shape.box.share_inside(o.box) > 0.7)
        next(around, page).children.append(shape)
        placed.append(shape)
    return page


def _without_margin_notes(shapes: list[SketchShape]) -> list[SketchShape]:
    """Words and arrows beside the outline of a screen are notes on it."""
    boxes = [shape.box for shape in shapes if shape.kind in ("box", "image")]
    if not boxes:
        return shapes
    frame, drawing = Box.around(boxes), Box.around(shape.box for shape in shapes)
    is_screen = sum(box.height for box in boxes if box.width > 0.93 * frame.width) > _FRAMED * drawing.height
    is_screen &= frame.width > drawing.width / 2 and any(box.height > frame.height / 2 for box in boxes)
    inner = [shape for shape in shapes if shape.box.share_inside(frame) > 0.5]
    return inner if is_screen and len(inner) > 0.7 * len(shapes) else shapes


def _end_bars(bands: Sequence[SketchShape], shapes: Sequence[SketchShape], screen: Box) -> list[SketchShape]:
    """A low band with words at the top or the bottom of a screen is its header or footer, and is marked as one."""
    bars = []
    for band in (band for band in bands if band.box.height < _TALLEST_BAR * screen.height and not band.filled):
        name = (
            "header" if band.box.y < screen.y + _SLIP else "footer" if band.box.bottom > screen.bottom - _SLIP else ""
        )
        if name and any(one.kind == "writing" and one.box.share_inside(band.box) > 0.9 for one in shapes):
            top, bottom = (screen.y, band.box.bottom) if name == "header" else (band.box.y, screen.bottom)
            band.box, band.name, band.filled = Box.from_edges(screen.x, top, screen.right, bottom), name, True
            bars.append(band)
    return bars


def tidy(parent: SketchShape) -> None:
    _join_segments(parent)
    if parent.box.height < 2.5 * _SLIP:  # No control fits in one so low: that is a label which touches its outline.
        parent.children = [child for child in parent.children if child.kind != "box"]
    for child in parent.children:
        tidy(child)
    boxes = [child for child in parent.children if child.kind in ("box", "image") and not child.name]
    repeats = [group for group in clusters(boxes, _are_alike) if len(group) > 1]
    for group in repeats:
        width, height = median(s.box.width for s in group), median(s.box.height for s in group)
        for shape in group:
            x, y = shape.box.center
            _place(shape, Box(x - width / 2, y - height / 2, width, height))
        _level(group, lambda box: box.y, 0.3 * height, (0, 1))
        for row in clusters(group, lambda a, b: abs(a.box.y - b.box.y) < 1):
            _spread(sorted(row, key=lambda shape: shape.box.x))
        _level(group, lambda box: box.x, 0.2 * width, (1, 0))
        _match_contents(group)
    loose = [child for child in parent.children if not _is_in_place(child, repeats)]
    _level(loose, lambda box: box.center[1], _SLIP / 2, (0, 1))
    centred = [shape for shape in loose if abs(shape.box.center[0] - parent.box.center[0]) < _SLIP]
    if len(centred) < len(loose) / 2:
        centred = []
    for shape in centred:
        _place(shape, shape.box.moved(parent.box.center[0] - shape.box.center[0], 0))
    flush = [shape for shape in loose if shape not in centred]
    # A hand drifts sideways down a column, a little with each line.
    for column in clusters(flush, lambda a, b: abs(a.box.x - b.box.x) < _SLIP and abs(a.box.y - b.box.y) < 6 * _SLIP):
        _level(column, lambda box: box.x, 3 * _SLIP, (1, 0))
    _level(flush, lambda box: box.x, _SLIP, (1, 0))
    for shape in parent.children:
        _place(shape, shape.box.intersection(parent.box) if shape.box.share_inside(parent.box) > 0.5 else shape.box)
    parent.children.sort(key=lambda shape: (round(shape.box.center[1]), shape.box.x))


def _is_in_place(shape: SketchShape, repeats: Sequence[Sequence[SketchShape]]) -> bool:
    return shape.kind in ("rule", "cell") or shape.name == "column-head" or any(shape in group for group in repeats)


def _join_segments(parent: SketchShape) -> None:
    """Low boxes that share a wall are one control, such as a field and its arrow."""

    def share_a_wall(a: SketchShape, b: SketchShape) -> bool:
        left, right = sorted((a.box, b.box))
        level = abs(left.y - right.y) < 6 and abs(left.bottom - right.bottom) < 6
        return level and right.x - left.right < 5 and min(left.width, right.width) < 1.4 * left.height < 130

    for group in clusters([child for child in parent.children if child.kind == "box"], share_a_wall):
        group[0].box = Box.around(shape.box for shape in group)
        for shape in group[1:]:
            group[0].children += shape.children
            parent.children.remove(shape)


def _are_alike(a: SketchShape, b: SketchShape) -> bool:
    similar = abs(a.box.width / b.box.width - 1) < 0.18 and abs(a.box.height / b.box.height - 1) < 0.25
    stacked = abs(a.box.x - b.box.x) < 0.15 * a.box.width and abs(a.box.y - b.box.y) < 3 * a.box.height
    in_line = stacked or abs(a.box.y - b.box.y) < 0.4 * a.box.height
    return a.kind == b.kind and similar and in_line


def _level(shapes: Sequence[SketchShape], edge: Callable[[Box], float], slip: float, axis: tuple[int, int]) -> None:
    groups: list[list[SketchShape]] = []
    for shape in sorted(shapes, key=lambda shape: edge(shape.box)):
        if groups and edge(shape.box) - fmean(edge(other.box) for other in groups[-1]) < slip:
            groups[-1].append(shape)
        else:
            groups.append([shape])
    for group in groups:
        target = median(edge(shape.box) for shape in group)
        for shape in group:
            by = target - edge(shape.box)
            _place(shape, shape.box.moved(by * axis[0], by * axis[1]))


def _spread(row: Sequence[SketchShape]) -> None:
    steps = [right.box.x - left.box.x for left, right in pairwise(row)]
    if steps and max(steps) < 1.3 * min(steps):
        for index, shape in enumerate(row):
            _place(shape, shape.box._replace(x=row[0].box.x + index * fmean(steps)))


def _match_contents(cards: Sequence[SketchShape]) -> None:
    """Cards whose words were not read, and which hold the same boxes, all take after the most usual one."""
    unread = [card for card in cards if card.children and not any(inner.words for inner in card.walk())]
    for same in clusters(unread, lambda a, b: _frame_of(a) == _frame_of(b)):
        usual = max(clusters(same, lambda a, b: len(a.children) == len(b.children)), key=len)
        if len(usual) < max(2, len(same) / 2):
            continue
        model = deepcopy(usual[len(usual) // 2])
        for part, *others in zip(model.children, *(card.children for card in usual), strict=True):
            inside = [other.box.moved(-card.box.x, -card.box.y) for other, card in zip(others, usual, strict=True)]
            _place(part, Box(*(median(values) for values in zip(*inside, strict=True))).moved(*model.box[:2]))
            part.weight = median(other.weight for other in others)
        for card in same:
            twin = deepcopy(model)
            _place(twin, card.box)
            for part, own in zip(_icons(twin), _icons(card), strict=True):
                part.strokes = own.strokes
            card.children = twin.children


def _frame_of(card: SketchShape) -> tuple[list[str], int]:
    return [inner.kind for inner in card.children if inner.kind in ("box", "image")], len(_icons(card))


def _icons(card: SketchShape) -> list[SketchShape]:
    return [inner for inner in card.children if inner.kind == "icon"]


def _place(shape: SketchShape, box: Box) -> None:
    old = shape.box
    across, down = box.width / old.width, box.height / old.height
    for inner in shape.walk():
        x, y, width, height = inner.box
        inner.box = Box(box.x + (x - old.x) * across, box.y + (y - old.y) * down, width * across, height * down)
    shape.box = box
