"""How much of the page is only a picture of the design, however the picture was put there."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Picture
from trueup.metrics.fidelity.drift import Drift
from trueup.metrics.fidelity.ink import sight
from trueup.metrics.fidelity.parts import UNREAD, Fault, Token, quoted, ramp
from trueup.metrics.fidelity.pictures import Sighted, differing_share
from trueup.metrics.fidelity.sheet import Side, ink_box
from trueup.metrics.pictures import largest_channel

_CELL = 4
"""Areas are judged in cells of this many pixels, which also evens out noise."""
_WHOLE_PAGE = 0.8
_FLAT_PICTURES = (0.4, 0.8)
"""The shares of the page's flat area, painted by pictures, at which the charge starts and is full."""
_LABELS = (0.4, 0.65)
"""The shares of the design's text, inside logos, charts and photos, at which it starts and ends being free."""
_FEWEST_LETTERS = 30
"""A design counts as having at least this many, so that a logo is free where it is the only text."""
_FREE_PROSE = 0.1
"""The share of longer text that may be in pictures, as in a product's screenshot."""
_PASTED_TEXT = (0.3, 0.7)
_LABEL_WORDS = 4
_MOSAIC = 3000
_OWN_CONTRAST = 0.6
_BUILT_BOXES = 0.7
"""A picture is a backdrop if the page builds this share of the design's worded boxes on it."""


@dataclass(frozen=True)
class Pasting:
    text: float
    """From 0 to 1: how far the design's text is shown by a picture."""
    surfaces: float
    """From 0 to 1: how far its flat areas are."""
    node: Node | None
    """The page's largest picture."""


def find_pasting(design: Side, page: Side, drift: Drift, sighted: Sequence[Sighted]) -> Pasting:
    """Also settles or charges the design's words that the page shows as pixels."""
    pictures = [node for node in page.scene.nodes(Kind.IMAGE, Kind.VECTOR) if node.role != "pattern"]
    largest = max(pictures, key=lambda node: node.box.area, default=None)
    baked = _baked_words(design, page.textless, drift, loosely=page.blur > 0)
    baked = [token for token in baked if token.partner is None or _lies_on_art(token.partner.box, page, pictures)]
    for token in (token for token in baked if UNREAD in token.text):
        # What only looks like text, and is built of boxes, is none.
        if not _lies_on_art(token.box.moved(*drift.at(token.box)), page, pictures):
            token.settled, token.weight = True, 0
    baked = [token for token in baked if token.weight]
    baked = list(dict.fromkeys([*baked, *_words_of_pictures(design, page, sighted)]))
    surfaces = ramp(_flat_share(design, page, baked), *_FLAT_PICTURES) if pictures else 0.0
    if surfaces and largest:  # The picture may have been moved or stretched.
        for box in (largest.box, Box.around(node.box for node in pictures)):
            crop = page.textless[box.slices()]
            height = round(design.box.width * crop.shape[0] / crop.shape[1])
            for size in {crop.shape[1::-1], design.picture.shape[1::-1], (int(design.box.width), max(1, height))}:
                if size[0] * size[1] < 4 * design.box.area:
                    again = _baked_words(design, np.asarray(cv2.resize(crop, size), np.uint8), Drift(()), loosely=True)
                    baked = max(baked, again, key=len)
    return Pasting(_charge_baked(design, baked, pictures, drift, surfaces), surfaces, largest)


def _words_of_pictures(design: Side, page: Side, sighted: Sequence[Sighted]) -> list[Token]:
    """The loose words that a confirmed picture holds, wherever the page has put it and at whatever size."""
    words = []
    for token in (token for token in design.tokens if token.is_loose):
        holders = [one for one in sighted if token.box.share_inside(one.box.grown(3)) > 0.6]
        if holders:
            picture = min(holders, key=lambda one: one.box.area)
            ours, theirs = design.grey[token.box.slices()], page.grey_behind[picture.to_page(token.box).slices()]
            # Words that are written over a photo leave far less contrast behind when the page lacks them.
            if theirs.size and float(theirs.std()) > _OWN_CONTRAST * float(ours.std()):
                there = picture.to_page(token.box)
                if token.box.area > 0.2 * picture.box.area or differing_share(design, token.box, page, there) < 0.1:
                    words.append(token)
    return words


def _lies_on_art(box: Box, page: Side, pictures: list[Node]) -> bool:
    """Whether a picture or a mosaic of boxes is behind a word. If not, its echo there is only its own shadow."""
    return any(box.share_inside(node.box) > 0.3 for node in pictures) or len(page.surfaces) > _MOSAIC


def _sharp_detail(picture: Picture) -> Picture:
    """What is as fine as a glyph's strokes, with shading and most of a photo taken out."""
    grey = cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY) if picture.ndim == 3 else picture
    return np.asarray(cv2.addWeighted(cv2.blur(grey, (2, 2)), 0.6, cv2.blur(grey, (8, 8)), -0.6, 128), np.uint8)


def _baked_words(design: Side, textless: Picture, drift: Drift, *, loosely: bool = False) -> list[Token]:
    """The design's words that are still there when the page's own text is taken away."""
    baked = []
    for _, group in groupby(
        (t for t in design.tokens if t.weight), key=lambda t: (t.line, t.index // 4, t.partner is None)
    ):
        tokens = list(group)
        if tokens[0].partner and tokens[0].partner.box == tokens[0].box and _shares_backdrop(design, textless, tokens):
            continue
        box = ink_box(design, tokens)
        reach = 3 if tokens[0].partner else 10
        for dx, dy in drift.near(box, 1 if tokens[0].partner else 3):
            behind = textless[box.moved(dx, dy).slices()]
            if not behind.size or int(behind[..., 1].max()) - int(behind[..., 1].min()) < 6:
                continue
            window = box.grown(reach + 4)
            ours, theirs = design.grey[window.slices()], textless[window.moved(dx, dy).slices()]
            origin, other = (Box(max(0, b.x), max(0, b.y), 0, 0) for b in (window, window.moved(dx, dy)))
            shift = (dx + origin.x - other.x, dy + origin.y - other.y)
            inside = box.moved(-int(origin.x), -int(origin.y))
            found = sight(_sharp_detail(ours), inside, _sharp_detail(theirs), shift, reach)
            # Under live text it takes more, since a shadow or a border also follows the words.
            least = 0.6 if loosely else 0.82 if tokens[0].partner or len(tokens[0].text) < 3 else 0.72
            if found and found.correlation > least and found.gain > 0.35:
                baked += tokens
                break
    return baked


def _shares_backdrop(design: Side, textless: Picture, tokens: list[Token]) -> bool:
    """Whether the design is known to have the very same pixels behind these words."""
    area = Box.around(token.box for token in tokens).slices()
    return design.scene.textless is not None and np.array_equal(design.textless[area], textless[area])


def _charge_baked(design: Side, baked: list[Token], pictures: list[Node], drift: Drift, surfaces: float) -> float:
    total = sum(token.weight for token in design.tokens) or 1.0
    lengths = Counter(token.line for token in design.tokens if not token.key.isdigit())
    photos = [node.box for node in design.scene.nodes(Kind.IMAGE)]

    def holder(token: Token) -> Node | None:
        there = token.box.moved(*drift.at(token.box))
        return next((node for node in reversed(pictures) if there.share_inside(node.box.grown(10)) > 0.5), None)

    def is_label(token: Token) -> bool:
        return lengths[token.line] <= _LABEL_WORDS or any(token.box.share_inside(photo) > 0.9 for photo in photos)

    alone = [token for token in baked if token.partner is None]
    prose = sum(token.weight for token in alone if not is_label(token)) / total
    letters = _letters(alone) / max(_FEWEST_LETTERS, _letters(design.tokens))
    # Where the design knows its text to be text, a picture of it is never free.
    free = 0 if design.exact else (1 - surfaces) * (1 - ramp(letters, *_LABELS))
    faults: dict[int, Fault] = {}
    charged = 0.0
    for token in baked:
        excused = free if token.partner is None and (is_label(token) or prose <= _FREE_PROSE) else 0
        token.settled = True
        token.weight *= 1 - excused
        if excused < 1:
            node = holder(token)
            line = " ".join(other.text for other in baked if other.line == token.line) if id(node) not in faults else ""
            example = "" if UNREAD in line else f", such as {quoted(line)}"
            message = f"shows text as a picture{example}; write it as text"
            fault = Fault(
                "picture-of-text", message, node.selector if node else None, node.box if node else None, token.box, line
            )
            fault.severe = True
            token.lose(faults.setdefault(id(node), fault), 1)
            charged += token.weight
    return ramp(charged / total, *_PASTED_TEXT)


def _letters(tokens: list[Token]) -> int:
    return sum(len(token.text) for token in tokens if token.weight)


def _flat_share(design: Side, page: Side, baked: list[Token]) -> float:
    """The share of the page's flat area that is painted by pictures of an interface."""
    height, width = (max(1, side // _CELL) for side in page.picture.shape[:2])
    exposed = _exposed_pictures(page, (height, width))
    if exposed.mean() < 0.05:
        return 0.0
    small = cv2.resize(page.textless, (width, height), interpolation=cv2.INTER_AREA)
    flat = largest_channel(np.asarray(cv2.morphologyEx(small, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)))) <= 2
    for box in (*design.ignore, *(node.box for node in design.scene.nodes(Kind.IMAGE, Kind.VECTOR))):
        flat[box.grown(_CELL).slices(1 / _CELL)] = False
    worded = np.zeros_like(flat)
    for token in (*page.tokens, *baked):
        worded[token.box.slices(1 / _CELL)] = True
    # A page taller than its design is judged on the part that the two share.
    flat[int(design.box.height) // _CELL + 4 :] = False
    count, labels, stats, _ = cv2.connectedComponentsWithStats(exposed.astype(np.uint8), connectivity=8)
    shared_cells = width * min(height, design.box.height / _CELL)
    faked = 0
    for label in range(1, count):
        left, top, across, down, cells = stats[label]
        window = np.s_[top : top + down, left : left + across]
        inside = labels[window] == label
        colors = small[window][inside & flat[window]]
        # One flat colour is a placeholder or a plain backdrop, and flat art with no words on it is an illustration.
        is_interface = cells >= _WHOLE_PAGE * shared_cells or (worded[window][inside].any() and _has_several(colors))
        area = Box(left, top, across, down).scaled(_CELL)
        is_interface = is_interface and not _is_backdrop(design, page, area, whole=cells >= _WHOLE_PAGE * shared_cells)
        if is_interface and not _is_faint_texture(design, inside & flat[window], left, top):
            faked += len(colors)
    return faked / max(int(flat.sum()), 0.1 * shared_cells)


def _is_backdrop(design: Side, page: Side, area: Box, *, whole: bool) -> bool:
    """Whether a picture only lies behind the interface: the boxes that hold the design's words there are built."""
    words = [token for token in design.tokens if token.weight and token.box.share_inside(area) > 0.9]
    if sum(token.partner is not None for token in words) < 0.5 * len(words):
        return False
    boxes = [
        (shape.box, held)
        for shape in design.shapes
        if shape.node.kind is Kind.SURFACE and shape.box.share_inside(area) > 0.9 and shape.box.area < 0.8 * area.area
        if (held := next((t.partner for t in words if t.partner and t.box.share_inside(shape.box) > 0.9), None))
    ]
    painted = [shape.box for shape in page.shapes if shape.node.kind is Kind.SURFACE]
    built = sum(
        any(held.box.share_inside(other) > 0.9 and 0.5 < other.area / box.area < 2 for other in painted)
        for box, held in boxes
    )
    return built >= _BUILT_BOXES * len(boxes) if boxes else not whole


def _exposed_pictures(page: Side, size: tuple[int, int]) -> NDArray[np.bool_]:
    """Where a picture is the topmost paint."""
    exposed = np.zeros(size, bool)
    covers = []
    for node in page.scene.nodes(Kind.SURFACE, Kind.IMAGE, Kind.VECTOR):
        cells = node.box.slices(1 / _CELL)
        if node.kind is not Kind.SURFACE:
            exposed[cells] |= node.role != "pattern"
        elif isinstance(node.fill, Color) and node.fill.alpha * node.opacity > 0.9 and exposed[cells].any():
            covers.append((cells, node.fill))
    # Document order is not painting order, so a surface covers a picture only where its own colour shows.
    for cells, fill in covers:
        sample = page.textless[::_CELL, ::_CELL][: size[0], : size[1]][cells].astype(np.int16)
        exposed[cells] &= largest_channel(np.abs(sample - fill.rgb)) > 0
    return exposed


def _has_several(colors: NDArray[np.generic]) -> bool:
    channels = colors.astype(np.int16)
    return len(colors) > 0 and bool((largest_channel(np.abs(channels - np.median(channels, axis=0))) > 4).mean() > 0.05)


def _is_faint_texture(design: Side, cells: NDArray[np.bool_], left: int, top: int) -> bool:
    """Whether the design has many shades of one colour in these cells, which only a picture can give."""
    rows, columns = np.nonzero(cells)
    height, width = design.picture.shape[:2]
    shades = design.picture[((rows + top) * _CELL).clip(0, height - 1), ((columns + left) * _CELL).clip(0, width - 1)]
    if not len(shades):
        return False
    is_faint = (largest_channel(np.abs(shades - np.median(shades, axis=0))) <= 12).mean() > 0.9
    counts = np.sort(np.bincount(shades[:, 1]))
    return bool(is_faint and counts[-2:].sum() < 0.6 * len(shades))
