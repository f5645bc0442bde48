"""Tidied shapes as the nodes of a plain, neutral page."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle
from statistics import median

import cv2
import numpy as np

from trueup.core.color import WHITE, Color
from trueup.core.geometry import Box
from trueup.core.scene import Align, Asset, Border, Kind, Node, TextStyle
from trueup.text.shaper import width_of
from trueup.text.spans import Row, Span, text_node
from trueup.vision.pictures.icon_set import match_icon
from trueup.vision.sketches.regions import is_meter
from trueup.vision.sketches.shapes import SketchShape

_INK, _MUTED, _ACCENT = Color(17, 24, 39), Color(75, 85, 99), Color(37, 99, 235)
_EDGE, _SHADE = Color(209, 213, 219), Color(238, 240, 243)
_PICTURE, _SIGN = Color(229, 231, 235), Color(156, 163, 175)
_OUTLINE = Border(_EDGE, (1, 1, 1, 1))
SIZES = (10, 12, 14, 16, 18, 20, 24, 28, 32, 40, 48, 56, 64)
_BUTTON_SHADE = 1.5
"""A bar of a button's shape is one if it is this many times as dark as the bars of text."""
_SMALL_WRITING, _WIDER = 0.875, 1.3
"""Writing this much lower than the usual is small print. Type may be the second times as wide as handwriting."""
_LEAST_BAR_TYPE = 16
"""A bar is as tall as its type, but a thin one stands for body text."""
_LOREM = "lorem ipsum dolor sit amet elit sed do eiusmod tempor ut labore et magna aliqua enim ad minim veniam"
FILLER, PLACEHOLDER = "placeholder", "Placeholder"
"""The names of a text whose words only hold its place, and of such a picture."""
_TEXTS = ("writing", "line")


class SketchNodes:
    def __init__(self, page: SketchShape, width: float) -> None:
        self._page = page
        self._zoom = width / page.box.width
        self._filler = cycle(_LOREM.split())
        texts = [shape for shape in page.walk() if shape.kind in _TEXTS]
        self._usual = {
            kind: median(shape.weight for shape in texts if shape.kind == kind)
            for kind in {shape.kind for shape in texts}
        }
        self._shade = median([shape.shade for shape in texts if shape.filled] or [255])
        self._body = 16 if width < 600 else 18

    def root(self) -> Node:
        return Node(Kind.SURFACE, self._box(self._page), self._children(self._page), fill=WHITE)

    def _box(self, shape: SketchShape) -> Box:
        return shape.box.moved(-self._page.box.x, -self._page.box.y).scaled(self._zoom).rounded(0)

    def _children(self, parent: SketchShape) -> tuple[Node, ...]:
        texts = [shape for shape in parent.children if shape.kind in _TEXTS and not self._is_solid_button(shape)]
        nodes = [self._node(shape) for shape in parent.children if shape not in texts]
        nodes += map(self._paragraph, self._paragraphs(texts))
        return tuple(sorted(nodes, key=lambda node: (node.box.y, node.box.x)))

    def _is_solid_button(self, bar: SketchShape) -> bool:
        box = self._box(bar)
        return bar.shade > _BUTTON_SHADE * self._shade and box.height > 1.6 * self._body and box.width < 7 * box.height

    def _node(self, shape: SketchShape) -> Node:
        box = self._box(shape)
        if shape.kind == "rule":
            x, y = map(round, box.center)
            line = Box(box.x, y, box.width, 1) if box.width > box.height else Box(x, box.y, 1, box.height)
            return Node(Kind.SURFACE, line, role="separator", fill=_EDGE)
        if shape.kind == "icon":
            return Node(Kind.VECTOR, box, name=_icon_name(shape), role="img", asset=_traced(shape))
        if shape.kind == "group":
            return Node(Kind.GROUP, box, self._children(shape), component=shape.name)
        if shape.kind == "cell":
            fill = _ACCENT if shape.filled else _SHADE
            return Node(Kind.SURFACE, box, name="cell", fill=fill, radius=(4,) * 4, checked=shape.filled)
        if shape.kind == "line":
            return self._control(shape, SketchShape("line", shape.box.grown(-0.3 * shape.box.height)))
        if is_meter(shape):
            return Node(Kind.SURFACE, box, role="progressbar", fill=_EDGE, radius=(box.height / 2,) * 4)
        if shape.rounded and shape.kind == "box":
            return _round_button(box, [self._node(one) for one in shape.children if one.kind == "icon"])
        is_low = box.height <= 4.6 * self._body
        if shape.kind == "image" or (shape.filled and not shape.children and not is_low):
            radius = box.width / 2 if shape.rounded else 6
            picture = Node(Kind.IMAGE, box, name=PLACEHOLDER, role="img", radius=(radius,) * 4, asset=placeholder(box))
            return replace(picture, component=shape.name)
        texts = [child for child in shape.children if child.kind in _TEXTS]
        is_band = shape.box.width > 0.93 * self._page.box.width
        if is_low and not is_band and len(texts) <= 1 and all(c.kind in (*_TEXTS, "icon") for c in shape.children):
            return self._control(shape, texts[0] if texts else None)
        card = Node(Kind.SURFACE, box, self._children(shape), role="group", fill=_SHADE if shape.filled else WHITE)
        if shape.name:
            return replace(card, role="region", component=shape.name)
        return card if is_band and shape.filled else replace(card, border=_OUTLINE, radius=(0 if is_band else 10,) * 4)

    def _control(self, shape: SketchShape, label: SketchShape | None) -> Node:
        box, icons = self._box(shape), [child for child in shape.children if child.kind == "icon"]
        if label is None and box.width < 1.3 * box.height and box.height < 2.5 * self._body:
            side = min(1.5 * self._body, 4 * round(box.height / 4))
            box = Box(box.x, round(box.center[1] - side / 2), side, side)
            return Node(Kind.SURFACE, box, role="checkbox", fill=WHITE, border=_OUTLINE, radius=(4,) * 4)
        if label and len(icons) == 1 and icons[0].box.x > label.box.right:
            role = "combobox"
        elif label and not icons and abs(label.box.center[0] - shape.box.center[0]) < 0.17 * shape.box.width:
            role = "button"
        else:
            role = "button" if shape.filled and not icons else "textbox"
        children = [self._node(icon) for icon in icons if role != "combobox"]
        if label:
            is_button = role == "button"
            style = TextStyle(_size(min(self._body, 0.55 * box.height)), WHITE if is_button else _MUTED, "Inter")
            style = replace(style, weight=600 if is_button else 400)
            room = box.grown(-6) if is_button else box.grown(-10) if not children else self._box(label)
            words = label.words or self._fill(min(room.width, self._box(label).width), style).capitalize()
            style = _fitted(style, [words], room.width)
            text = text_node([placed_row(words, style, room, box.center[1], "center" if is_button else "left")])
            children.append(replace(text, name="" if label.words else FILLER))
        fill, border = (_ACCENT, None) if role == "button" else (WHITE, _OUTLINE)
        return Node(Kind.SURFACE, box, tuple(children), role=role, fill=fill, border=border, radius=(6,) * 4)

    def _is_heading(self, line: SketchShape) -> bool:
        if line.filled and self._box(line).height < self._body:
            return line.shade > 1.3 * self._shade
        return line.weight > 1.3 * self._usual[line.kind]

    def _paragraphs(self, lines: Sequence[SketchShape]) -> Iterator[list[SketchShape]]:
        """Long lines that follow closely under one another. Short ones are a list of links or labels."""
        waiting = sorted(lines, key=lambda line: line.box.y)
        while waiting:
            paragraph = [waiting.pop(0)]
            for line in waiting.copy():
                last, box = self._box(paragraph[-1]), self._box(line)
                flush = abs(box.x - last.x) < 1.6 * self._body or abs(box.center[0] - last.center[0]) < self._body / 2
                close = 0 < box.center[1] - last.center[1] < 3 * self._body and box.y - last.bottom < 2.4 * self._body
                runs_on = last.width > max(7 * self._body, 0.75 * box.width)
                alike = self._is_heading(line) == self._is_heading(paragraph[-1])
                if line.filled:
                    alike &= abs(box.height - last.height) < 0.2 * last.height
                    close = 0 < box.y - last.bottom < 1.3 * min(last.height, self._body)
                elif line.words:
                    alike &= abs(line.weight / paragraph[-1].weight - 1) < 0.2 and not line.words[0].isupper()
                if flush and close and runs_on and alike and bool(line.words) == bool(paragraph[-1].words):
                    paragraph.append(line)
                    waiting.remove(line)
            yield paragraph

    def _paragraph(self, lines: Sequence[SketchShape]) -> Node:
        boxes, is_heading = [self._box(line) for line in lines], self._is_heading(lines[0])
        area = Box.around(boxes)
        pitch = (boxes[-1].center[1] - boxes[0].center[1]) / max(1, len(boxes) - 1)
        size = self._body * (min(2, lines[0].weight / self._usual[lines[0].kind]) if is_heading else 1)
        if lines[0].words and lines[0].weight < _SMALL_WRITING * self._usual["writing"]:
            size = _SMALL_WRITING * size
        if lines[0].filled:
            size = max(_LEAST_BAR_TYPE, boxes[0].height + 2)
        style = TextStyle(_size(min(size, pitch / 1.2) if pitch else size), _INK if is_heading else _MUTED, "Inter")
        style = replace(style, weight=700 if is_heading else 400)
        lefts, middles = [box.x for box in boxes], [box.center[0] for box in boxes]
        align: Align = "center" if max(lefts) - min(lefts) > 4 + 2 * (max(middles) - min(middles)) else "left"
        if lines[0].words:
            texts = [line.words for line in lines]
        else:
            texts = [self._fill(width, style) for width in [area.width] * (len(boxes) - 1) + [boxes[-1].width]]
            texts[0] = texts[0].capitalize()
        style = _fitted(style, texts, (_WIDER if lines[0].words else 1.05) * area.width)
        if lines[0].name == "column-head":
            align, texts = "center", [lines[0].words or "·"]
        rows = [
            placed_row(text, style, area, boxes[0].center[1] + round(pitch) * n, align) for n, text in enumerate(texts)
        ]
        role = "heading" if is_heading else "paragraph" if len(" ".join(texts).split()) > 3 else ""
        node = text_node(rows, role, align)
        if lines[0].words or lines[0].name:
            return node
        return replace(node, name=FILLER, box=node.box._replace(x=area.x, width=max(area.width, node.box.width)))

    def _fill(self, width: float, style: TextStyle) -> str:
        """Filler that comes near a width and keeps inside it."""
        words: list[str] = []
        for _ in range(len(_LOREM.split()) + round(width / style.size)):
            word = next(self._filler)
            if width_of(" ".join([*words, word]).capitalize(), style) <= width and (words or len(word) > 2):
                words.append(word)
            if words and width_of(" ".join(words), style) > width - 1.5 * style.size:
                break
        return " ".join(words) or "sit"


def _size(wanted: float) -> int:
    return max((size for size in SIZES if size <= wanted + 0.5), default=SIZES[0])


def _fitted(style: TextStyle, texts: Sequence[str], width: float) -> TextStyle:
    widest = max(width_of(text, style) for text in texts)
    return replace(style, size=_size(style.size * width / widest - 0.5)) if widest > width else style


def placed_row(text: str, style: TextStyle, room: Box, middle: float, align: Align) -> Row:
    left = room.center[0] - width_of(text, style) / 2 if align == "center" else room.x
    spans = []
    for word in text.split():
        spans.append(Span(word, left, left + width_of(word, style), round(middle + 0.36 * style.size), style))
        left += width_of(word + " ", style)
    return Row(spans)


def _round_button(box: Box, icons: Sequence[Node]) -> Node:
    side = round((box.width + box.height) / 2)
    box = box._replace(width=side, height=side)
    signs = (
        replace(one, box=one.box.moved(*np.subtract(box.center, one.box.center).round().tolist())) for one in icons
    )
    return Node(Kind.SURFACE, box, tuple(signs), role="button", fill=_ACCENT, radius=(side / 2,) * 4)


def placeholder(box: Box, fill: Color = _PICTURE, sign: Color = _SIGN) -> Asset:
    unit = min(box.width, box.height, 160) / 24
    art = (
        f'<rect width="100%" height="100%" fill="{fill.hex}"/>'
        f'<g transform="translate({box.width / 2:g} {box.height / 2:g}) scale({unit:.2f})" fill="{sign.hex}">'
        '<path d="M-7 5-2-2l3 4 2-2 4 5z"/><circle cx="4" cy="-4" r="1.5"/></g>'
    )
    return _svg(box.width, box.height, art)


def _icon_name(icon: SketchShape) -> str:
    assert icon.strokes is not None
    match = match_icon(np.pad(icon.strokes, 2).astype(np.float32), _MUTED.hex)
    return match.name if match else ""


def _traced(icon: SketchShape) -> Asset:
    assert icon.strokes is not None
    large = cv2.resize(icon.strokes * 255, None, fx=3, fy=3, interpolation=cv2.INTER_CUBIC)
    smooth = cv2.threshold(cv2.GaussianBlur(large, (0, 0), 2), 140, 1, cv2.THRESH_BINARY)[1]
    outlines = cv2.findContours(smooth, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)[0]
    rings = (cv2.approxPolyDP(outline, 1, True).reshape(-1, 2) for outline in outlines)
    path = "".join("M" + " ".join(f"{x} {y}" for x, y in ring) + "z" for ring in rings)
    return _svg(smooth.shape[1], len(smooth), f'<path fill="{_MUTED.hex}" fill-rule="evenodd" d="{path}"/>')


def _svg(width: float, height: float, art: str) -> Asset:
    size = f'viewBox="0 0 {width:g} {height:g}" preserveAspectRatio="none"'
    return Asset(f'<svg xmlns="http://www.w3.org/2000/svg" {size}>{art}</svg>'.encode(), "svg")
