"""A Scene laid out for comparison: its pictures in CSS pixels, its words and its shapes, each with a weight."""

import math
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from statistics import median

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Line, Node, Origin, Picture, Scene, Word
from trueup.metrics.fidelity.parts import UNREAD, Shape, Token, ramp
from trueup.metrics.fidelity.softness import softened
from trueup.metrics.fidelity.text_lines import text_lines
from trueup.metrics.pictures import largest_channel, rescaled

_LENGTH_POWER = 0.6
"""A block weighs its font size times its length to this power, so that a long paragraph does not drown a button."""
_SHAPE_WEIGHT = 0.5
"""A shape weighs this times the square root of its area, which makes a button's box about equal to its label."""
_FAINT, _BOLD = 2, 48
"""The steps in colour at which an edge starts to count, and counts in full."""
_BACKDROP_AREA = 40_000
_LETTERS = 0.7
"""A shape of which this share lies on words is made of their letters."""
_ABOVE, _BELOW = 0.6, 0.72
"""How far glyphs reach from the middle of their line, in font sizes."""
_LOOKALIKES = str.maketrans("“”„‘’–—−", '"""\'\'---')


class Side:
    def __init__(self, scene: Scene, ignore: Sequence[Box] = (), blur: float = 0) -> None:
        self.scene = scene
        self.ignore = ignore
        self.exact = scene.origin in (Origin.PAGE, Origin.FILE)
        self.blur = blur
        self.picture = softened(rescaled(scene.picture, 1 / scene.scale), blur)
        self.box = Box(0, 0, self.picture.shape[1], self.picture.shape[0])
        self.tokens = list(self._tokens())
        self.surfaces = scene.nodes(Kind.SURFACE)
        self.shapes = list(self._shapes())

    @cached_property
    def textless(self) -> Picture:
        scene = self.scene
        return (
            self.picture if scene.textless is None else softened(rescaled(scene.textless, 1 / scene.scale), self.blur)
        )

    @cached_property
    def grey(self) -> Picture:
        return np.asarray(cv2.cvtColor(self.picture, cv2.COLOR_RGB2GRAY), np.uint8)

    @cached_property
    def grey_behind(self) -> Picture:
        return np.asarray(cv2.cvtColor(self.textless, cv2.COLOR_RGB2GRAY), np.uint8)

    @cached_property
    def lines(self) -> list[Box]:
        """The lines of text that the picture shows, apart from those already confirmed stroke by stroke."""
        return text_lines(self.grey, [token.box for token in self.tokens if token.offset is not None])

    @cached_property
    def written(self) -> NDArray[np.bool_]:
        """Where words that the other side has too, or ignored areas, lie. It is asked once words are paired."""
        return self._mask(token for token in self.tokens if token.partner)

    @cached_property
    def covered(self) -> NDArray[np.bool_]:
        """Where words or ignored areas hide the shapes."""
        return self._mask(self.tokens)

    def _mask(self, tokens: Iterable[Token]) -> NDArray[np.bool_]:
        mask = np.zeros(self.picture.shape[:2], bool)
        for window in (*(token.window for token in tokens), *(box.slices() for box in self.ignore)):
            mask[window] = True
        return mask

    def drop_letters(self) -> None:
        """Once words have been added, forget the shapes that were only their letters."""
        self.covered = self._mask(token for token in self.tokens if token.weight or token.confirmed)
        words = self._mask(t for t in self.tokens if t.confirmed or UNREAD in t.text)
        self.shapes = [
            shape
            for shape in self.shapes
            if (shape.node.kind is Kind.SURFACE and shape.box.area > 200) or words[shape.box.slices()].mean() < _LETTERS
        ]

    def overlapping(self, box: Box) -> list[Box]:
        """The surfaces that cover a part of a box, as a badge does."""
        near = (self._edges[:, :2] < (box.right, box.bottom)) & (self._edges[:, 2:] > (box.x, box.y))
        boxes = (self.surfaces[at].box for at in np.flatnonzero(near.all(axis=1)))
        return [one for one in boxes if box.share_inside(one) < 0.9 and one.area < 4 * box.area]

    @cached_property
    def _edges(self) -> NDArray[np.float64]:
        return np.array([(n.box.x, n.box.y, n.box.right, n.box.bottom) for n in self.surfaces]).reshape(-1, 4)

    def holder(self, box: Box) -> str | None:
        """The selector of the smallest element that holds a box."""
        holders = [node for node in self.scene.root.walk() if node.selector and box.share_inside(node.box) > 0.8]
        return min(holders, key=lambda node: node.box.area).selector if holders else None

    @cached_property
    def parents(self) -> dict[int, Node]:
        """By the `id` of the child."""
        return {id(child): node for node in self.scene.root.walk() for child in node.children}

    def lineage(self, node: Node) -> Iterator[Node]:
        """The node, then its ancestors."""
        above: Node | None = node
        while above is not None:
            yield above
            above = self.parents.get(id(above))

    def counts(self, box: Box) -> bool:
        return box.share_inside(self.box) > 0.3 and all(box.share_inside(area) < 0.5 for area in self.ignore)

    def _tokens(self) -> Iterator[Token]:
        index = line_number = 0
        for block in self.scene.nodes(Kind.TEXT):
            if block.text is None:
                continue
            length = max(1, sum(len(word.text) for line in block.text.lines for word in line.words))
            for line in block.text.lines:
                line_number += 1
                for word in _whole_words(line):
                    text = unicodedata.normalize("NFKC", word.text).translate(_LOOKALIKES)
                    # An icon font's glyph is no word: it is judged by its pixels, as other icons are.
                    if not self.counts(word.box) or all(unicodedata.category(letter)[0] in "CZ" for letter in text):
                        continue
                    run = block.text.runs[min(word.run, len(block.text.runs) - 1)]
                    letters = "".join(filter(str.isalnum, text)).casefold()
                    yield Token(
                        box=word.box,
                        weight=word_weight(run.style.size, text, length) * (1 if letters else 0.3),
                        index=index,
                        text=text,
                        key=letters or text,
                        style=run.style,
                        selector=run.selector or block.selector,
                        block=block,
                        line=line_number,
                    )
                    index += 1

    def _shapes(self) -> Iterator[Shape]:
        seen: dict[tuple[int, ...], tuple[Node, Box, float]] = {}
        for node, box in self._painted():
            if (
                box.area >= 12
                and min(box.width, box.height) > 0.7
                and self.counts(box)
                and (strength := self._strength(node, box))
            ):
                seen[tuple(round(value) for value in box)] = node, box, strength  # The topmost of equal boxes.
        found = list(seen.values())
        edges = np.array([(box.x, box.y, box.right, box.bottom) for _, box, _ in found]).reshape(-1, 4)
        areas = np.array([box.area for _, box, _ in found])
        for node, box, strength in found:
            within = (edges[:, :2] >= (box.x - 1, box.y - 1)) & (edges[:, 2:] <= (box.right + 1, box.bottom + 1))
            inner = [found[at][1] for at in np.flatnonzero(within.all(axis=1) & (areas < box.area * 0.9))]
            yield Shape(box=box, weight=_SHAPE_WEIGHT * math.sqrt(box.area) * strength, node=node, inner=inner)

    def _painted(self) -> Iterator[tuple[Node, Box]]:
        """Each node with the boxes that one sees of it: of a box that shows only a side or two, just those lines."""
        for node in self.scene.nodes(Kind.SURFACE, Kind.IMAGE, Kind.VECTOR):
            box = node.box.intersection(self.box)
            is_ground = box.area > 0.95 * self.box.area or (node.selector in ("html", "body") and not node.border)
            if node.kind is Kind.SURFACE and box.width > self.box.width - 2 and is_ground:
                continue  # That is the page's background, which is judged apart.
            lines = [box] if min(box.width, box.height) < 4 else self._bare_sides(node, box)
            for line in lines or ():
                if not line.area or self.covered[line.slices()].mean() < 0.6:  # An underline is part of its text.
                    yield node, line
            if lines is None:
                yield node, box

    def _bare_sides(self, node: Node, box: Box) -> list[Box] | None:
        if node.border is None or node.shadows or sum(width > 0 for width in node.border.widths) > 2:
            return None
        top, right, bottom, left = node.border.widths
        sides = [
            (Box(box.x, box.y, box.width, top), (0, -top - 1)),
            (Box(box.right - right, box.y, right, box.height), (right + 1, 0)),
            (Box(box.x, box.bottom - bottom, box.width, bottom), (0, bottom + 1)),
            (Box(box.x, box.y, left, box.height), (-left - 1, 0)),
        ]
        beyond = (self.textless[side.moved(*out).slices()] for side, out in sides if side.area)
        fill = node.fill.rgb if isinstance(node.fill, Color) else None
        if node.fill is None or (
            fill and all(np.abs(np.median(p, axis=(0, 1)) - fill).max() < 3 for p in beyond if p.size)
        ):
            return [side for side, _ in sides if side.area]
        return None

    def _strength(self, node: Node, box: Box) -> float:
        """How clearly a node stands out in the picture; 0 for one that cannot be seen, such as white on white."""
        rows, columns = box.grown(3).slices()
        patch = self.picture[rows, columns]
        if node.kind is Kind.SURFACE:
            across = patch[patch.shape[0] // 4 : -(patch.shape[0] // 4) or None : max(1, patch.shape[0] // 32)]
            down = patch[:, patch.shape[1] // 4 : -(patch.shape[1] // 4) or None : max(1, patch.shape[1] // 32)]
            down = down.swapaxes(0, 1)
            strips = (across[:, :6], across[:, -6:], down[:, :6], down[:, -6:])
            step = max(map(_usual_step, strips))
        else:
            stride = max(1, int(math.sqrt(box.area) // 64))
            sample = patch[::stride, ::stride].reshape(-1, 3)
            step = float(np.ptp(np.ascontiguousarray(sample.T), axis=1).max())
            if box.area > _BACKDROP_AREA and node.kind is Kind.IMAGE:  # What lies on a faint backdrop is not its own.
                around = np.median(np.concatenate((patch[0], patch[-1], patch[:, 0], patch[:, -1])), axis=0)
                step = float(np.quantile(largest_channel(np.abs(sample - around)), 0.85))
        return 0.25 + 0.75 * ramp(step, _FAINT, _BOLD) if step > _FAINT else 0.0


def _usual_step(strip: Picture) -> float:
    """The median, over a strip's rows, of the widest range of a channel in the row."""
    columns = np.ascontiguousarray(strip.swapaxes(0, 1))
    return float(median(largest_channel(columns.max(axis=0) - columns.min(axis=0)).tolist() or [math.nan]))


def word_weight(size: float, text: str, block_length: int) -> float:
    return float(min(max(size, 6), 72) * len(text) * max(1, block_length) ** (_LENGTH_POWER - 1))


def ink_box(sheet: Side, tokens: Sequence[Token]) -> Box:
    """A box with a little room around the words' ink, and as little as may be of the next line's."""
    box = Box.around(token.box for token in tokens)
    if not sheet.exact:
        return box.grown(1.5)
    size, middle = max(tokens[0].style.size, box.height / 1.6), box.center[1]
    top, bottom = max(box.y - 1, middle - _ABOVE * size), min(box.bottom + 1, middle + _BELOW * size)
    return Box.from_edges(box.x - 1, top, box.right + 1, bottom)


def _whole_words(line: Line) -> Iterator[Word]:
    """Join the pieces of a word whose style changes midway."""
    held: Word | None = None
    for word in line.words:
        if held and word.run != held.run and abs(word.box.x - held.box.right) < 0.5:
            held = Word(held.text + word.text, Box.around((held.box, word.box)), held.run)
            continue
        if held:
            yield held
        held = word
    if held:
        yield held
