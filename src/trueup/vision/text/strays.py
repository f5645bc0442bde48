"""Text that the detector missed, such as a lone digit, found among what was taken for icons."""

from collections.abc import Sequence

from trueup.core.geometry import Box
from trueup.core.scene import Kind, Node, Picture
from trueup.core.transforms import edges_of
from trueup.vision.ink import InkLine
from trueup.vision.text.ocr import read_places
from trueup.vision.text.words import ink_lines

_MOST = 60


def find_strays(
    picture: Picture, digest: str, pieces: Sequence[Node], lines: Sequence[Box], scale: float
) -> list[InkLine]:
    """Many an icon reads as a letter, so one letter is believed only between two pieces of text."""
    rows: list[Box] = []
    for box in sorted((node.box for node in pieces if node.kind is Kind.VECTOR), key=lambda box: box.x):
        if not 5 * scale <= box.height <= 40 * scale:
            continue
        for at, row in enumerate(rows):
            height = max(row.height, box.height)
            if abs(row.center[1] - box.center[1]) < 0.35 * height and box.x - row.right < 0.6 * height:
                rows[at] = Box.around((row, box))
                break
        else:
            rows.append(box)
    page = Box(0, 0, picture.shape[1], picture.shape[0])
    # Icons are about as wide as they are high. Digits are narrower, and words wider.
    unlike_icons = [
        row
        for row in rows
        if row.height >= 7 * scale and (not 0.8 < row.width / row.height < 1.25 or _is_flanked(row, lines))
    ]
    boxes = [row.grown(0.35 * row.height).intersection(page) for row in unlike_icons[:_MOST]]
    places = list(map(edges_of, boxes))
    found: list[InkLine] = []
    for row, reading in zip(unlike_icons, read_places(picture, digest, places), strict=False):
        text = "".join(glyph.char for glyph in reading.glyphs)
        is_wordlike = text.isascii() and (text.isdigit() or len({char for char in text.lower() if char.isalnum()}) > 1)
        is_wordlike |= text.isalpha() and text.isascii() and _is_flanked(row, lines)
        if is_wordlike and sum(glyph.confidence for glyph in reading.glyphs) > 0.95 * len(text):
            found += ink_lines(picture, reading)
    return found


def _is_flanked(box: Box, lines: Sequence[Box]) -> bool:
    level = [line for line in lines if abs(line.y - box.y) <= 1 and abs(line.bottom - box.bottom) <= 1]
    reach = 3 * box.height
    return any(0 < box.x - line.right < reach for line in level) and any(
        0 < line.x - box.right < reach for line in level
    )
