"""Verifying the page's words against a picture's pixels. What is confirmed replaces what OCR read there."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, TextStyle
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.glyphs import Strip, StrokeFit, align, fit_strokes, worst_letter
from trueup.metrics.fidelity.ink import measure, sight
from trueup.metrics.fidelity.parts import UNREAD, Offset, Token
from trueup.metrics.fidelity.sheet import Side, ink_box, word_weight
from trueup.metrics.fidelity.text_lines import is_text

_BESIDE = 0.2
"""Font sizes either side of a word that are compared too, so that "$12" is not found in "$125"."""
_SAME_LINE, _SAME_LETTER = 0.1, 0.24
"""The largest distances between outlines of the same text in two fonts: a line's median, and its worst letter."""
_SAME_RENDERER = 0.9
_LINE_REACH = 160
"""Pixels above and below its expected place in which a line is looked for."""
_OTHER_SIZE = math.log(1.7)
_LARGEST_LETTER = 40
_SHORTEST_UNREAD = 3
"""In line heights. Anything shorter may be an icon or two."""


class Verifier:
    """Offsets here lead from the page to the design."""

    def __init__(self, design: Side, page: Side) -> None:
        self._design, self._page = design, page
        self._rows: dict[int, list[Token]] = defaultdict(list)
        for token in design.tokens:
            self._index(token)
        self.is_same_renderer = False
        """Whether the design draws text as the page does. If so a misfit is another letter, not other kerning."""
        self._strips: dict[Box, tuple[Strip, float] | None] = {}

    def confirm_strokes(self, drift: Drift, hints: dict[Token, Token]) -> None:
        """Confirm the words that the design draws in the very same glyphs. `hints` are equal words that OCR read."""
        last: Offset = (0, 0)
        for _, group in groupby(self._page.tokens, key=lambda token: token.line):
            line = list(group)
            whole = ink_box(self._page, line)
            expected = drift.at(whole)
            is_in_place = math.dist(expected, (0, 0)) < 6 and np.array_equal(
                self._design.grey[whole.grown(2).slices()], self._page.grey[whole.grown(2).slices()]
            )
            for token in line:
                offset = (0, 0) if is_in_place else self._find(token, last, expected, hints.get(token))
                if offset is not None and self._adopt(token, token.box.moved(*offset), offset):
                    last = expected = offset
        confirmed = sum(not token.is_loose for token in self._page.tokens)
        self.is_same_renderer = confirmed >= _SAME_RENDERER * len(self._page.tokens) - 1

    def _find(self, token: Token, last: Offset, expected: Offset, hint: Token | None) -> Offset | None:
        box, reach = ink_box(self._page, [token]), 3 + round(token.style.size / 4)
        places = [expected]
        if hint and math.dist(hinted := _between(token.box, hint.box), expected) > reach - 2:
            places.append(hinted)
        known = [one for one in dict.fromkeys((last, (0, 0))) if not hint or _is_near(one, places, reach)]

        def searched() -> Iterator[Offset]:
            for place in places:
                found = sight(self._page.grey, box, self._design.grey, place, reach)
                if found and found.correlation > 0.7 and found.offset not in known:
                    yield found.offset

        for offsets in (known, searched()):
            for offset in offsets:
                if (
                    self._is_free(token.box.moved(*offset), offset)
                    and (fit := self._fit(token, offset))
                    and fit.is_same
                ):
                    return offset
        return None

    def _fit(self, token: Token, offset: Offset) -> StrokeFit | None:
        box, size = ink_box(self._page, [token]), token.style.size
        box = Box(box.x - _BESIDE * size + 1, box.y, box.width + 2 * _BESIDE * size - 2, box.height)
        box = box.intersection(self._page.box).intersection(self._design.box.moved(-offset[0], -offset[1]))
        here, there = box.slices(), box.moved(*offset).slices()
        if box.area < 0.5 * ink_box(self._page, [token]).area:
            return None
        return fit_strokes(self._design.grey[there], self._page.grey[here], self._page.grey_behind[here], size / 22)

    def shows_other_letter(self, token: Token, box: Box) -> bool:
        """Whether the design has a word's very glyphs about a box, but for one place."""
        reach, place = 3 + round(token.style.size / 3), _between(token.box, box)
        if not self.is_same_renderer:
            return False
        found = sight(self._page.grey, ink_box(self._page, [token]), self._design.grey, place, reach)
        fit = found and self._fit(token, found.offset)
        return bool(fit and fit.has_other_letter)

    def confirm_outlines(self, drift: Drift) -> None:
        """Confirm, in whatever font and size, the words that OCR did not read or cannot be held to."""
        last: Offset | None = None
        for _, group in groupby(self._page.tokens, key=lambda t: (t.line, bool(t.partner and t.partner.offset))):
            line = sorted(group, key=lambda token: token.box.x)
            if all(not token.is_loose or not any(map(str.isalnum, token.text)) for token in line):
                continue
            box = ink_box(self._page, line)
            offset = drift.at(box) if drift or last is None else (0, last[1])
            if all(t.partner or (t.text.isascii() and self._under(t.box.moved(*offset))) for t in line):
                continue
            for token, there in self._align(line, box, offset):
                is_read = token.text.isascii() and self._under(there)
                if not (token.partner or is_read or self.shows_other_letter(token, there)):
                    self._adopt(token, there, None)
                last = _between(token.box, there)

    def _align(self, line: Sequence[Token], box: Box, offset: Offset) -> Iterator[tuple[Token, Box]]:
        """The words of a line whose outlines the design has, each with its box there."""
        ink = measure(self._page.picture, box)
        if ink is None:
            return
        expected, block = box.moved(*offset), line[0].block.box.moved(*offset).grown(box.height)
        near = [
            (other, strip[0])
            for other in self._design.lines
            if abs(other.center[1] - expected.center[1]) < _LINE_REACH
            and other.x < block.right
            and block.x < other.right
            and (strip := self._strip(other))
            and abs(math.log(strip[1] / max(ink.spread, 1))) < _OTHER_SIZE
        ]
        if not near:
            return
        query = Strip.of(ink)
        columns, xs = (np.concatenate([getattr(strip, name) for _, strip in near]) for name in ("columns", "xs"))
        owners = np.repeat(np.arange(len(near)), [len(strip.xs) for _, strip in near])
        ys = np.array([other.center[1] for other, _ in near])[owners]
        ends = np.where(np.square(columns).sum(axis=1) < 0.1, 0, np.inf).astype(np.float32)
        away = np.hypot((xs - expected.x) / 4, ys - expected.center[1]) / _LINE_REACH
        found = align(query.columns, columns, ends + 0.02 * len(query.xs) * away, ends)
        if found is None or float(np.median(found[1])) > _SAME_LINE:
            return
        for token in line:
            own = (query.xs >= token.box.x) & (query.xs <= token.box.right)
            if own.sum() > 1 and worst_letter(found[1][own]) < _SAME_LETTER:
                path = found[0][own]
                path = path[owners[path] == owners[path[len(path) // 2]]]
                row = near[owners[path[0]]][0]
                yield token, Box.from_edges(float(xs[path[0]]) - 0.5, row.y, float(xs[path[-1]]) + 0.5, row.bottom)

    def _strip(self, line: Box) -> tuple[Strip, float] | None:
        if line not in self._strips:
            ink = measure(self._design.picture, line.grown(2))
            self._strips[line] = (Strip.of(ink), max(ink.spread, 1)) if ink else None
        return self._strips[line]

    def _index(self, token: Token) -> None:
        for row in range(int(token.box.y) // 16, int(token.box.bottom) // 16 + 1):
            self._rows[row].append(token)

    def _under(self, box: Box) -> list[Token]:
        """The design's words that share a stretch of this box's row."""
        middle, right = box.center[1], box.right
        return [
            token
            for token in dict.fromkeys((*self._rows[int(middle - 4) // 16], *self._rows[int(middle + 4) // 16]))
            if box.x - token.box.width < token.box.x < right
            and _shared_width(token.box, box) > 0.3 * min(token.box.width, box.width)
            and abs(token.box.center[1] - middle) < 0.45 * max(box.height, token.box.height)
        ]

    def _is_free(self, box: Box, offset: Offset | None) -> bool:
        """A place is given once, except to words that overlap in the page too."""
        return all(offset is not None and token.offset == offset for token in self._under(box) if token.partner)

    def _adopt(self, theirs: Token, box: Box, offset: Offset | None) -> bool:
        """Give the design this word of the page, in place of whatever was read in its box."""
        if not self._is_free(box, offset):
            return False
        under = self._under(box)
        ours = next((token for token in under if token.key == theirs.key and token.is_loose), None)
        if ours is None:
            # The word weighs what was read in its place, so that the page's markup does not set its own weights.
            read = max(under, key=lambda token: token.box.width, default=None)
            weight = read.weight * min(2, box.width / max(read.box.width, 1)) if read else theirs.weight
            if any(token.partner for token in under):
                weight = 0  # Stacking words in one place earns nothing.
            ours = replace(theirs, box=box, weight=weight, index=len(self._design.tokens), selector=None, losses=[])
            ours.line = -theirs.line
            self._design.tokens.append(ours)
            self._index(ours)
        ours.text, ours.confirmed, ours.offset = theirs.text, True, offset
        ours.partner, theirs.partner = theirs, ours
        return True

    def drop_misreadings(self) -> None:
        """What OCR read where confirmed words lie was those words."""
        for token in self._design.tokens:
            if token.partner is None:
                over = [other.box for other in self._under(token.box) if other.confirmed]
                left = token.box.width - sum(_shared_width(token.box, box.grown(0.2 * box.height)) for box in over)
                if over and left < max(0.25 * token.box.width, 0.4 * token.style.size):
                    token.settled, token.weight = True, 0

    def drop_phantoms(self) -> None:
        """A large letter or two that the page lacks, on no plain ground, is what OCR made of a photo."""
        for token in self._design.tokens:
            is_suspect = token.is_loose and len(token.text) <= 2 and token.box.height > _LARGEST_LETTER
            if is_suspect and not is_text(self._design.grey, token.box):
                token.settled, token.weight = True, 0

    def add_unread(self) -> None:
        """Text that neither OCR nor the page accounts for is still text of the design."""
        design = self._design
        for number, line in enumerate(design.lines):
            free = np.ones(int(line.width), bool)
            for token in self._under(line):
                first, last = (round(edge - line.x) for edge in (token.box.x, token.box.right))
                free[max(0, first - round(line.height / 2)) : max(0, last + round(line.height / 2))] = False
            if free.sum() < _SHORTEST_UNREAD * line.height or not design.counts(line):
                continue
            block, length = Node(Kind.TEXT, line), round(2 * free.sum() / line.height)
            for start, stop in np.flatnonzero(np.diff(free, prepend=False, append=False)).reshape(-1, 2):
                count = round((stop - start) / (2.5 * line.height))
                for at in range(count):
                    width = float(stop - start) / count
                    box, text = Box(line.x + float(start) + at * width, line.y, width, line.height), UNREAD * 5
                    design.tokens.append(
                        Token(
                            box=box,
                            weight=word_weight(line.height, text, length),
                            index=len(design.tokens),
                            text=text,
                            key=text,
                            style=TextStyle(line.height),
                            selector=None,
                            block=block,
                            line=1_000_000 + number,
                        )
                    )


def _between(start: Box, end: Box) -> Offset:
    return round(end.center[0] - start.center[0]), round(end.center[1] - start.center[1])


def _is_near(offset: Offset, places: Sequence[Offset], reach: float) -> bool:
    return any(math.dist(offset, place) <= reach for place in places)


def _shared_width(first: Box, second: Box) -> float:
    return max(0.0, min(first.right, second.right) - max(first.x, second.x))
