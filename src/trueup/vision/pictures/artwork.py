"""Joining the pieces of one icon, drawing or photo, and taking in the even patches that are parts of it."""

from collections.abc import Iterator, Sequence
from operator import itemgetter

import numpy as np

from trueup.core.geometry import Box
from trueup.core.height_index import HeightIndex, index_boxes
from trueup.core.scene import Kind, Node, Picture
from trueup.vision.ink import InkLine
from trueup.vision.pictures.photos import is_flat_part, is_plain
from trueup.vision.pictures.pieces import LARGEST_ICON, find_pieces
from trueup.vision.pictures.residue import find_residue, forgive_seams, forgive_words
from trueup.vision.pictures.rules import as_borders, find_rules

_USUAL_ICON = 40  # CSS px
_STROKE_GAP = 3  # CSS px between the strokes of one icon
_BAR_GAP = 7  # CSS px between the bars of a menu icon
_GRID_GAP = 6  # CSS px: a line in a chart is cut wherever it crosses the grid
_ROUNDS = 5
_HAZE = 7  # CSS px between a clear sky and where its photo is strong enough to be a piece
_ON_FRONT = 0.4  # of a piece lies on a card, as half of an avatar on its edge does
_LABEL_GAP = 24  # CSS px
_LARGEST_LOGO = 100  # CSS px
_SHORTEST_NAME = 4  # letters: fewer on a disc are initials, or a count
_DRAWING_PARTS = 8  # surfaces in one surface, with no text among them, are a drawing of an interface
_GROWTH = 1.35  # times its area: how much a picture may grow by taking in a surface that it touches
_LONGEST_SCRAP = 120  # CSS px: a shorter rule within a pattern is one of its lines
_CUT_OFF = 4  # CSS px from the edge of the surface that cuts a pattern off


def find_leftovers(
    picture: Picture,
    raw: Picture,
    canvas: Picture,
    surfaces: Sequence[Node],
    words: Sequence[Box],
    scale: float,
    lossy: bool,
) -> tuple[list[Node], list[Node]]:
    """The surfaces with the rules among them, and the pieces of icons and photos."""
    residue = find_residue(picture, raw, canvas, surfaces, scale, lossy)
    rules = find_rules(residue, surfaces)
    # A small ring has no straight side, and may be a part of an icon.
    forgive_seams(residue, [s for s in surfaces if not 0.4 * max(s.box[2:]) < min(s.radius) < _USUAL_ICON * scale / 3])
    forgive_words(residue, words)
    large = [s.box for s in surfaces if min(s.box.width, s.box.height) > LARGEST_ICON * scale]
    skies = [box for box in large if is_flat_part(residue, box)]
    surfaces = [surface for surface in surfaces if surface.box not in skies]
    pieces = find_pieces(residue, surfaces, _carriers(surfaces, index_boxes(words)))
    pieces += [Node(Kind.IMAGE, box) for box in skies]
    return as_borders(surfaces, rules, scale), pieces


def lettering(shapes: Sequence[Node], lines: Sequence[InkLine], scale: float) -> list[tuple[Box, list[InkLine]]]:
    """Each round or square logo that has a name written in it, with the lines of that name."""
    found, written = [], HeightIndex(lines, lambda line: line.box)
    for shape in shapes:
        short, long = sorted((shape.box.width, shape.box.height))
        is_badge = shape.kind is not Kind.SURFACE or min(shape.radius) > 0.45 * long
        if (
            is_badge
            and _USUAL_ICON * scale <= long <= _LARGEST_LOGO * scale
            and short > 0.9 * long
            and not shape.border
        ):
            inside = [line for line in written.near(shape.box) if line.box.share_inside(shape.box) > 0.9]
            if any(sum(map(str.isalpha, line.text)) >= _SHORTEST_NAME for line in inside):
                found.append((shape.box, inside))
    return found


def assemble(
    picture: Picture, pieces: list[Node], surfaces: Sequence[Node], texts: Sequence[Box], scale: float
) -> tuple[list[Node], list[Node]]:
    """The artwork, and the surfaces that are no part of it. A surface that carries text never is."""
    page = Box(0, 0, picture.shape[1], picture.shape[0])
    lines = index_boxes(texts)
    fronts = index_boxes(_carriers(surfaces, lines))
    bare = [surface.box for surface in surfaces if not _is_among(surface.box, fronts)]
    patterns, pieces = _patterns(picture, pieces, [page, *(s.box for s in surfaces if not s.role)], scale)
    kept = [s for s in surfaces if not any(_is_scrap(s, pattern.box, fronts, scale) for pattern in patterns)]
    patterns, kept = _with_flat_parts(patterns, kept, fronts)
    pieces += [Node(Kind.VECTOR, box) for box in _drawings(bare, page, scale)]
    for _ in range(_ROUNDS):
        count = len(pieces) + len(kept)
        pieces = _joined(pieces, fronts, scale)
        free = HeightIndex((s for s in kept if not _is_among(s.box, fronts)), lambda surface: surface.box)
        taken: set[int] = set()
        for at, piece in enumerate(pieces):
            if piece.kind is Kind.SURFACE:
                continue
            has_text = any(line.share_inside(piece.box) > 0.9 for line in lines.near(piece.box))
            parts = {
                id(s): s.box
                for s in free.near(piece.box, max(_HAZE, _STROKE_GAP + 1) * scale)
                if id(s) not in taken and _is_part(s, piece, has_text, scale) and not _parted(piece.box, s.box, fronts)
            }
            if has_text:
                parts = {key: box for key, box in parts.items() if not _is_labelled(box, lines, scale)}
            if parts:
                taken.update(parts)
                pieces[at] = Node(piece.kind, Box.around((piece.box, *parts.values())))
        kept = [surface for surface in kept if id(surface) not in taken]
        if len(pieces) + len(kept) == count:
            break
    photos = [piece.box.grown(2) for piece in pieces if piece.kind is Kind.IMAGE]
    return [*(p for p in patterns if not any(p.box.share_inside(box) > 0.9 for box in photos)), *pieces], kept


def _carriers(surfaces: Sequence[Node], texts: HeightIndex[Box]) -> list[Box]:
    return [
        box
        for box in (surface.box for surface in surfaces)
        if any(box.y < text.center[1] < box.bottom and text.share_inside(box) > 0.6 for text in texts.near(box))
    ]


def _is_among(box: Box, boxes: HeightIndex[Box]) -> bool:
    return box in boxes.near(box)


def _parted(large: Box, small: Box, fronts: HeightIndex[Box]) -> bool:
    """Whether the smaller lies on a card or a field that is in front of the larger."""
    return any(
        front.area < large.area and small.share_inside(front) > _ON_FRONT and large.share_inside(front) < 0.9
        for front in fronts.near(small)
    )


def _drawings(bare: Sequence[Box], page: Box, scale: float) -> Iterator[Box]:
    """Artwork that is all boxes: an icon of a few that touch, or a drawing of many on one."""
    small = [box for box in bare if max(box.width, box.height) <= _USUAL_ICON * scale]
    numbered = HeightIndex(enumerate(small), itemgetter(1))
    pairs = ((one, other) for at, one in enumerate(small) for later, other in numbered.near(one, 1) if later > at)
    for one, other in pairs:
        if abs(one.y - other.y) < _USUAL_ICON * scale and one.grown(1).intersection(other).area:
            both = Box.around((one, other))
            if max(both.width, both.height) <= _USUAL_ICON * scale and both not in (one, other):
                yield both
    parts = index_boxes(bare)
    for box in bare:
        is_panel = LARGEST_ICON * scale < min(box.width, box.height) and box.width < page.width / 2
        if is_panel and sum(other.share_inside(box) == 1 for other in parts.near(box)) > _DRAWING_PARTS:
            yield box


def _patterns(
    picture: Picture, pieces: list[Node], hosts: Sequence[Box], scale: float
) -> tuple[list[Node], list[Node]]:
    """The patterns, and the other pieces. `hosts` are the page and then its surfaces.

    A pattern is large line work, or shapes of one colour, that the edge of its surface cuts off.
    """
    surfaces = index_boxes(hosts)

    def host_of(box: Box) -> Box:
        holders = (host for host in surfaces.near(box, 2) if box.share_inside(host.grown(2)) > 0.97)
        return min(holders, key=lambda host: host.area, default=hosts[0])

    def is_cut_off(box: Box, host: Box) -> bool:
        return box.share_inside(host.grown(-_CUT_OFF * scale)) < 1 and box.area < 0.97 * host.area

    found: dict[Box, list[Node]] = {}
    for piece in sorted(pieces, key=lambda piece: -piece.box.area):
        if piece.kind is not Kind.SURFACE and max(piece.box.width, piece.box.height) > LARGEST_ICON * scale:
            host = host_of(piece.box)
            if is_cut_off(piece.box, host) and is_plain(picture[piece.box.slices()]):
                if host == hosts[0]:  # The page may have several, far apart.
                    host = next((box for box in found if box not in hosts and box.iou(piece.box)), piece.box)
                found.setdefault(host, []).append(piece)
    covers = index_boxes([*hosts, *(piece.box for piece in pieces if piece.kind is Kind.IMAGE)])
    for piece in pieces if found else ():
        host = host_of(piece.box)
        if host == hosts[0]:
            host = next((box for box in found if piece.box.share_inside(box) > 0.9), host)
        if piece.kind is Kind.VECTOR and host in found:
            reach = piece.box.grown(_CUT_OFF * scale)
            if any(0 < reach.share_inside(cover) < 1 for cover in covers.near(reach)):
                found[host].append(piece)
    taken = {id(piece) for parts in found.values() for piece in parts}
    patterns = []
    for host, parts in found.items():
        box = Box.around(part.box for part in parts)
        # As large as its surface, it can be that surface's background as it is.
        is_ground = host in hosts and max(box.width, box.height) > 2 * LARGEST_ICON * scale
        patterns.append(Node(Kind.VECTOR, host if is_ground else box, role="pattern"))
    return patterns, [piece for piece in pieces if id(piece) not in taken]


def _with_flat_parts(
    patterns: list[Node], surfaces: list[Node], fronts: HeightIndex[Box]
) -> tuple[list[Node], list[Node]]:
    """A bare surface that overlaps a pattern, and is as high, is one of the pattern's own shapes."""
    for surface in [one for one in surfaces if not one.role and not _is_among(one.box, fronts)]:
        box = surface.box
        over = [pattern for pattern in patterns if pattern.box.intersection(box).area]
        if any(p.box.share_inside(box.grown(2)) < 0.9 and abs(p.box.height - box.height) <= _CUT_OFF for p in over):
            joined = Node(Kind.VECTOR, Box.around([box, *(pattern.box for pattern in over)]), role="pattern")
            patterns = [*(pattern for pattern in patterns if pattern not in over), joined]
            surfaces = [one for one in surfaces if one is not surface]
    return patterns, surfaces


def _is_labelled(box: Box, lines: HeightIndex[Box], scale: float) -> bool:
    """Whether it stands just before a line of text, as a check box does."""
    return any(
        0 <= line.x - box.right < _LABEL_GAP * scale and abs(line.center[1] - box.center[1]) < box.height / 4
        for line in lines.near(box)
        if box.height < 3 * line.height
    )


def _is_scrap(surface: Node, pattern: Box, fronts: HeightIndex[Box], scale: float) -> bool:
    box = surface.box
    is_upright = surface.role == "separator" and box.width < box.height < _LONGEST_SCRAP * scale
    return is_upright and box.share_inside(pattern.grown(2)) > 0.9 and not _parted(pattern, box, fronts)


def _is_part(surface: Node, piece: Node, has_text: bool, scale: float) -> bool:
    own, box = surface.box, piece.box
    if piece.kind is Kind.IMAGE and not surface.role and not surface.border and _is_flush(own, box, scale):
        return own.area < 4 * box.area
    if not own.grown((_STROKE_GAP + 1) * scale).intersection(box).area:
        return False
    both = Box.around((own, box))
    if box.share_inside(own) == 1 > own.share_inside(box):
        # A sign in the middle of a tile is an icon on a button. One in its corner is a fold, or the like.
        is_off_centre = max(abs(a - b) for a, b in zip(own.center, box.center, strict=True)) > 0.25 * min(own[2:])
        return is_off_centre and max(own[2:]) <= _USUAL_ICON * scale and max(own[2:]) < 1.5 * min(own[2:])
    if max(both.width, both.height) <= (LARGEST_ICON if surface.role else _USUAL_ICON) * scale:
        return box.share_inside(own) < 0.8 or own.share_inside(box) > 0.9
    if has_text:
        return piece.kind is Kind.IMAGE and own.share_inside(box.grown(scale)) > 0.95 and own.area < 0.5 * box.area
    if min(box.width, box.height) > LARGEST_ICON * scale and not surface.role and both.area < _GROWTH * box.area:
        return True
    return own.share_inside(box.grown(_GRID_GAP * scale)) > 0.7 and both.area < 1.6 * box.area


def _is_flush(one: Box, other: Box, scale: float) -> bool:
    """Whether two opposite sides are the same, as those of a clear sky and the rest of its photo are."""
    across = max(abs(one.x - other.x), abs(one.right - other.right))
    down = max(abs(one.y - other.y), abs(one.bottom - other.bottom))
    return min(across, down) <= 2 * scale and one.grown(_HAZE * scale).intersection(other).area > 0


def _belong(large: Node, small: Node, scale: float) -> bool:
    if large.kind is Kind.IMAGE:
        return small.box.share_inside(large.box.grown(2 * scale)) > (0.3 if small.kind is Kind.IMAGE else 0.6)
    both = Box.around((large.box, small.box))
    if max(both.width, both.height) <= LARGEST_ICON * scale and not large.border:
        is_stack = large.kind is Kind.SURFACE and small.kind is Kind.SURFACE
        return large.box.grown((_BAR_GAP if is_stack else _STROKE_GAP) * scale).intersection(small.box).area > 0
    if large.kind is Kind.SURFACE:
        return False
    is_cut = small.kind is Kind.VECTOR and min(large.box.width, large.box.height) > _USUAL_ICON * scale
    return small.box.share_inside(large.box) > 0.6 or (
        is_cut and large.box.grown(_GRID_GAP * scale).intersection(small.box).area > 0
    )


def _joined(nodes: list[Node], fronts: HeightIndex[Box], scale: float) -> list[Node]:
    kept: list[Node] = []
    edges = np.zeros((len(nodes), 4))
    for node in sorted(nodes, key=lambda node: -node.box.area):
        reach, known = node.box.grown((_BAR_GAP + 1) * scale), edges[: len(kept)].T
        near = (known[0] < reach.right) & (known[1] < reach.bottom) & (known[2] > reach.x) & (known[3] > reach.y)
        hosts = (at for at in np.flatnonzero(near).tolist() if _belong(kept[at], node, scale))
        at = next((at for at in hosts if not _parted(kept[at].box, node.box, fronts)), len(kept))
        if at == len(kept):
            kept.append(node)
        else:
            kind = Kind.IMAGE if kept[at].kind is Kind.IMAGE else Kind.VECTOR
            kept[at] = Node(kind, Box.around((kept[at].box, node.box)))
        box = kept[at].box
        edges[at] = box.x, box.y, box.right, box.bottom
    return kept
