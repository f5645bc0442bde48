"""Rules: the straight thin lines in the residue. In picture pixels."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Border, Kind, Node
from trueup.vision.ink import Array, apart, median_color, running_median, square, stretches
from trueup.vision.pictures.residue import ResidualImage, forgive_seams
from trueup.vision.surfaces.outlines import edge_steps, profiles

_THICKEST = 5  # CSS px
_SHORTEST = 30  # CSS px
_WIDEST_GAP = 5  # CSS px between dashes
_FAINTEST = 4  # levels
_BUSY = 24  # levels: a broad residue this strong is a picture, whose lines are its own
_LEAST_FILL = 0.45  # of its box; a slanted line has less
_CORE = 0.4  # of the strongest row: weaker rows are a rule's soft edge
_SOLID = 0.8  # of its length is inked
_FEWEST_DASHES = 5
_FAINT = 30  # levels: only a line this weak can be the dark edge of a shadow
_SHARP = 0.4  # of a rule's contrast is lost in one step, on each side
_ECHO = 0.15  # of an edge's contrast
_ACCENT = 3  # times as strong as the rest of its line
_LOWEST_FRAME = 16  # CSS px
_SAME_BOX = 0.9  # overlap, from which a frame is the border of a known surface
_ROUNDEST = 12  # CSS px from the end of a frame's top to its side
_LONGEST_ARC = 120  # CSS px: for this long a curve can pass for straight
_ARC_REACH = 6  # CSS px past a rule's ends, where a curve goes on


def find_rules(residue: ResidualImage, surfaces: Sequence[Node]) -> list[Node]:
    """What it finds is cleared from the residue."""
    away, scale = residue.away, residue.scale
    # What stands out from its own surroundings, so that a rule is found across a shadow too.
    broad = cv2.morphologyEx(away, cv2.MORPH_OPEN, square(_THICKEST * scale + 1))
    thin = (cv2.subtract(away, broad) > _FAINTEST) & (cv2.dilate(broad, square(3)) < _BUSY)
    lines = [rule for upright in (False, True) for rule in _lines(residue, thin, upright)]
    frames = [f for f in _frames(residue, thin, lines) if not any(f.box.iou(s.box) > _SAME_BOX for s in surfaces)]
    lines = [line for line in lines if not any(_is_side(line.box, frame.box, scale) for frame in frames)]
    forgive_seams(residue, frames)
    for line in lines:
        thin[line.box.grown(1).slices()] = False
    rules = [line for line in lines if not _is_arc(line.box, thin, scale)]
    for rule in rules:
        away[rule.box.grown(2 if residue.lossy else 1).slices()] = 0
    return [*frames, *rules]


def _lines(residue: ResidualImage, thin: Array, upright: bool) -> Iterator[Node]:
    def bar(length: float) -> Array:
        return np.ones((int(length) | 1, 1) if upright else (1, int(length) | 1), np.uint8)

    joined = cv2.morphologyEx(thin.view(np.uint8), cv2.MORPH_CLOSE, bar(_WIDEST_GAP * residue.scale))
    long = cv2.morphologyEx(joined, cv2.MORPH_OPEN, bar(_SHORTEST * residue.scale), borderValue=0)
    for outline in cv2.findContours(long, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        box = Box(*cv2.boundingRect(outline))
        if (box.width if upright else box.height) > _THICKEST * residue.scale + residue.lossy:
            continue
        for part in [box] if upright else _stretches(residue, box):
            if long[part.slices()].mean() >= _LEAST_FILL and (rule := _rule(residue, thin, part, upright)):
                yield rule


def _stretches(residue: ResidualImage, box: Box) -> list[Box]:
    """The line, parted where it is much stronger, as it is under the chosen one of a row of tabs."""
    shortest = int(_SHORTEST * residue.scale)
    strength = running_median(residue.away[box.slices()].max(axis=0), shortest, "symmetric")
    strong = stretches(strength > _ACCENT * max(_FAINTEST, int(strength.min()))).ravel().tolist()
    parts = [(start, end) for start, end in pairwise([0, *strong, int(box.width)]) if end - start >= shortest]
    if len(parts) not in (2, 3):
        return [box]
    found = []
    for start, end in parts:
        part = Box(box.x + start, box.y, end - start, box.height)
        rows = np.flatnonzero(np.median(residue.away[part.slices()], axis=1) > _FAINTEST)
        found += [part._replace(y=box.y + int(rows[0]), height=int(rows[-1] - rows[0]) + 1)] if len(rows) else []
    return found


def _frames(residue: ResidualImage, thin: Array, lines: Sequence[Node]) -> Iterator[Node]:
    """Two level rules whose ends are joined are the border of a box, which a pattern or a soft edge hid."""
    level = sorted((line for line in lines if line.box.width > line.box.height), key=lambda line: line.box.y)
    reach = round(_ROUNDEST * residue.scale)
    for at, top in enumerate(level):
        below = (one for one in level[at + 1 :] if one.box.y - top.box.bottom > _LOWEST_FRAME * residue.scale)
        bottom = next(
            (one for one in below if one.box._replace(y=top.box.y, height=top.box.height).iou(top.box) > 0.8), None
        )
        if bottom is None or not isinstance(top.fill, Color):
            continue
        left, right = int(max(top.box.x, bottom.box.x)), int(min(top.box.right, bottom.box.right))
        rows = slice(int(top.box.bottom) + reach // 2, int(bottom.box.y) - reach // 2)
        start = max(0, left - reach)
        posts = start + np.flatnonzero(thin[rows, start : right + reach].mean(axis=0) > _SOLID)
        if len(posts) and posts[0] <= left + 2 and posts[-1] >= right - 3:
            box = Box.from_edges(int(posts[0]), top.box.y, int(posts[-1]) + 1, bottom.box.bottom)
            inset = max(0, (box.width - right + left) / 2)
            border = Border(top.fill, (min(top.box.height, bottom.box.height),) * 4)
            yield Node(Kind.SURFACE, box, border=border, radius=(round(2 * inset) if inset > 1 else 0,) * 4)


def _is_side(line: Box, frame: Box, scale: float) -> bool:
    return line.share_inside(frame.grown(2)) > 0.7 and line.share_inside(frame.grown(-_THICKEST * scale)) == 0


def as_borders(surfaces: Sequence[Node], rules: Sequence[Node], scale: float) -> list[Node]:
    """All of both, except that a rule along a whole side of a surface becomes its border there."""
    outlined = [surface.box for surface in surfaces if surface.border and all(surface.border.widths)]
    left_over = [rule for rule in rules if rule.border or not any(_is_side(rule.box, box, scale) for box in outlined)]
    bordered = []
    for surface in surfaces:
        box, sides = surface.box, {}
        for rule in left_over if not surface.border and min(box.width, box.height) > _SHORTEST * scale else ():
            if isinstance(rule.fill, Color) and (side := _side_of(rule.box, surface, scale)) is not None:
                sides[side] = rule, rule.fill
        colors = [np.array(color.rgb) for _, color in sides.values()]
        if not sides or np.ptp(colors, axis=0).max() > _FAINT:
            bordered.append(surface)
            continue
        used = [rule for rule, _ in sides.values()]
        left_over = [rule for rule in left_over if rule not in used]
        a, b, c, d = (min(sides[side][0].box[2:]) if side in sides else 0 for side in range(4))
        border = Border(Color.from_rgb(median_color(np.array(colors))), (a, b, c, d))
        bordered.append(replace(surface, box=Box.around([box, *(rule.box for rule in used)]), border=border))
    return [*bordered, *left_over]


def _side_of(line: Box, surface: Node, scale: float) -> int | None:
    """Clockwise from the top."""
    box, slack = surface.box, max(surface.radius) + _THICKEST * scale
    if line.width > line.height:
        ends, gaps = (line.x - box.x, line.right - box.right), {0: box.y - line.bottom, 2: line.y - box.bottom}
    else:
        ends, gaps = (line.y - box.y, line.bottom - box.bottom), {1: line.x - box.right, 3: box.x - line.right}
    is_whole = max(map(abs, ends)) <= slack
    return next((side for side, gap in gaps.items() if is_whole and -min(line[2:]) <= gap <= 1), None)


def _is_arc(box: Box, rest: Array, scale: float) -> bool:
    """Whether the line curves on at both ends. `rest` has all that is thin and not straight."""
    if max(box.width, box.height) > _LONGEST_ARC * scale:
        return False
    ends = (Box(box.x, box.y, 1, 1), Box(box.right - 1, box.bottom - 1, 1, 1))
    return any(rest[end.grown(_ARC_REACH * scale).slices()].sum() >= _ARC_REACH * scale - 2 for end in ends)


def _rule(residue: ResidualImage, thin: Array, box: Box, upright: bool) -> Node | None:
    away, along = residue.away, 0 if upright else 1
    strength = away[box.slices()].mean(axis=along)
    first, last = np.flatnonzero(strength >= _CORE * strength.max())[[0, -1]].tolist()
    thickness = last - first + 1
    box = (
        Box(box.x + first, box.y, thickness, box.height) if upright else Box(box.x, box.y + first, box.width, thickness)
    )
    inked = thin[box.slices()]
    pixels = residue.picture[box.slices()][inked]
    if not len(pixels):
        return None
    color, is_solid = median_color(pixels), inked.mean() > _SOLID
    if (is_solid or residue.lossy) and _is_edge(residue, box, color, upright):
        return None

    def beside(by: int) -> Array:
        return away[(box.moved(by, 0) if upright else box.moved(0, by)).slices()]

    flanks = [flank for flank in (beside(-thickness), beside(thickness)) if flank.size]
    if strength.max() < _FAINT and any(np.median(flank) > 0.3 * strength.max() for flank in flanks):
        return None  # It is the dark edge of a shadow.
    is_hatched = beside(-3).size and (beside(-3) > 0.5 * strength.max()).mean() > 0.4
    if is_hatched and (away[box.grown(4).slices()] > _BUSY / 2).mean() > 0.6:
        return None
    if is_solid:
        return Node(Kind.SURFACE, box, fill=Color.from_rgb(color), role="separator")
    dashes = np.count_nonzero(np.diff(inked.any(axis=1 - along))) / 2
    if dashes < _FEWEST_DASHES or apart(color, pixels.mean(axis=0)) > _FAINT:
        return None
    is_dotted = inked.sum() / dashes < 1.8 * thickness**2
    widths = (0, 0, 0, thickness) if upright else (thickness, 0, 0, 0)
    border = Border(Color.from_rgb(color), widths, "dotted" if is_dotted else "dashed")
    return Node(Kind.SURFACE, box, border=border, role="separator")


def _is_edge(residue: ResidualImage, box: Box, color: Array, upright: bool) -> bool:
    """Whether it is only the soft pixels between two colours, or the echo that compression gives their edge."""
    sides = [side[-1] for side in profiles(residue.raw, box, 2)[int(upright) :: 2] if len(side)]
    steps = edge_steps(residue.raw, box)[int(upright) :: 2]
    if not sides or min(steps) < _SHARP * min(apart(side, color) for side in sides) or min(steps) < _FAINTEST:
        return True
    low, high = np.min(sides, axis=0), np.max(sides, axis=0)
    beyond = np.maximum(low - color, color - high)
    if min(box.width, box.height) > 2 * residue.scale and apart(low, high) > _FAINT:
        return any(apart(side, color) < _FAINTEST + _ECHO * apart(low, high) for side in sides)
    return bool((beyond.mean() if residue.lossy else beyond.max()) < _FAINTEST + _ECHO * apart(low, high))
