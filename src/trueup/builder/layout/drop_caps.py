"""A large letter beside the first lines of a text becomes that paragraph's first letter."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations, product
from string import ascii_uppercase

import cv2
import numpy as np

from trueup.builder.layout.blocks import Block
from trueup.builder.layout.strips import by_height
from trueup.builder.layout.text_blocks import Initial, Paragraph, TextRow, joined_paragraph
from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Scene, TextStyle
from trueup.text.font_pack import font_cache
from trueup.text.fonts import Font
from trueup.text.shaper import family_of, width_of
from trueup.vision.fonts.word_images import nearest_font, rasterize
from trueup.vision.ink import Array
from trueup.vision.spelling.lexicon import Lexicon

_HEIGHTS = (1.6, 10)
"""In ems of the text beside it: from two lines to about seven."""
_REACH = 1.5
"""In ems. The text starts no farther from the letter."""
_FLUSH = 4
_COVERED = 0.25
"""The letter ends before a text that has more than this share under its picture."""
_SAME_LETTER = 0.7
"""The overlap at which a picture's ink is a letter. It need not be in just the same font."""
_EM, _PEN, _GRID = 96, (24, 100), (32, 32)
_WEIGHTS = (400, 700, 900)
_ONE_LETTER_WORDS = "AIOY"


def join_drop_caps(root: Block, scene: Scene) -> None:
    families = sorted({family_of(paragraph.style).name for paragraph in root.paragraphs()})
    for parent in list(root.walk()):
        caps = list(filter(_may_be_a_letter, parent.children))
        others = by_height(parent.children if caps else ())
        for cap in caps:
            near = [*others.near(cap.box, cap.box.height), *cap.children]
            if _spans_lines(cap, near) and (texts := _texts_around(cap, [*parent.children, *cap.children])):
                _join(cap, texts, parent, scene, families)
                others = by_height(parent.children)
    _share_looks([paragraph for paragraph in root.paragraphs() if paragraph.initial])


def _may_be_a_letter(block: Block) -> bool:
    """The picture of a drop cap can reach over the words beside it, and so hold them."""
    return all(one.paragraph for one in block.children) if block.is_picture else block.is_line and len(block.text) == 1


def _share_looks(openings: list[Paragraph]) -> None:
    """Drop caps that were measured alike are one style, with one space after the letter."""
    for first, other in combinations(openings, 2):
        a, b = first.initial, other.initial
        assert a is not None and b is not None
        is_alike = (a.lines, a.style.family, a.style.weight) == (b.lines, b.style.family, b.style.weight)
        width = a.width + width_of(other.text[0], a.style) - width_of(first.text[0], a.style)
        if is_alike and max(abs(width - b.width), abs(a.drop - b.drop), abs(a.style.size - b.style.size)) < _FLUSH:
            other.initial = replace(a, style=replace(a.style, color=b.style.color), width=width)


def _spans_lines(cap: Block, others: list[Block]) -> bool:
    """Whether two lines or more are level with it, which rules out nearly every icon."""
    return len(_rows(one for one in others if one.paragraph and _is_level(cap.box, one.paragraph))) >= 2


def _is_level(cap: Box, text: Paragraph) -> bool:
    size = text.style.size
    return cap.y < text.rows[0].baseline < cap.bottom + size / 2 and _HEIGHTS[0] < cap.height / size < _HEIGHTS[1]


def _texts_around(cap: Block, others: list[Block]) -> list[Block]:
    """The texts beside it and the one that runs on under it, if they begin in mid-word or do run on."""
    box = cap.box
    covered = (one.box.x for one in others if one.paragraph and one.box.share_inside(box) > _COVERED and one is not cap)
    box = box._replace(width=min([box.right, *covered]) - box.x)

    def is_beside(text: Paragraph) -> bool:
        return _is_level(box, text) and box.center[0] < text.rows[0].left < box.right + _REACH * text.style.size

    texts = sorted((one for one in others if one.paragraph and is_beside(one.paragraph)), key=_top)
    rows = _rows(texts)
    if len(rows) < 2 or box.width < _FLUSH or not set(cap.children) <= set(texts):
        return []
    if len({text.paragraphs()[0].style.size for text in texts}) > 1:
        return []
    pitch, size = rows[1].baseline - rows[0].baseline, rows[0].tokens[-1].style.size
    if rows[0].baseline - box.y > 1.5 * size or rows[-1].baseline < box.bottom - 1.5 * pitch:
        return []
    for one in others:
        if one.paragraph and abs(one.paragraph.style.size - size) < 1:
            first = one.paragraph.rows[0]
            if abs(first.baseline - rows[-1].baseline - pitch) < 2 and abs(first.left - box.x) < size / 2:
                return [*texts, one]
    return texts if rows[0].text[0].islower() or rows[-1].left < box.center[0] else []


def _top(block: Block) -> float:
    return block.box.y


def _rows(texts: Iterable[Block]) -> list[TextRow]:
    return [row for text in texts for row in text.paragraphs()[0].rows]


def _join(cap: Block, texts: list[Block], parent: Block, scene: Scene, families: list[str]) -> None:
    rows, style = _rows(texts), texts[0].paragraphs()[0].style
    beside = [row for row in rows if abs(row.left - rows[0].left) < _FLUSH]
    if beside != rows[: len(beside)] or beside[-1].baseline > cap.box.bottom + 2 * style.size:
        return
    if cap.paragraph:
        found = cap.text, cap.paragraph.style, cap.paragraph.rows[0].left, cap.paragraph.rows[0].baseline
    else:
        area = Box.from_edges(cap.box.x - 2, cap.box.y - 2, rows[0].left - 1, beside[-1].baseline + style.size / 4)
        if not (read := _letter_in(area.intersection(scene.box), scene, families)):
            return
        found = read
    letter, look, left, baseline = found
    if not letter.isupper():
        return
    left = min((row.left for row in rows[len(beside) :]), default=left)
    initial = Initial(look, len(beside), rows[0].left - left, baseline - rows[0].baseline)
    for row in beside:
        row.move(-initial.width, 0)
    first = rows[0].tokens[0]
    first.text = letter + " " * _is_a_word(letter, first.text, scene.language) + first.text
    first.typed = ""
    paragraph = joined_paragraph([text.paragraphs()[0] for text in texts], initial)
    texts[0].paragraph, texts[0].box, texts[0].role = paragraph, paragraph.ink, "opening"
    parent.children = [*(one for one in parent.children if one is not cap and one not in texts), texts[0]]


def _is_a_word(letter: str, rest: str, language: str) -> bool:
    if letter not in _ONE_LETTER_WORDS:
        return False
    lexicon = Lexicon((), language or "en")
    return rest in lexicon and letter + rest not in lexicon


def _letter_in(area: Box, scene: Scene, families: list[str]) -> tuple[str, TextStyle, float, float] | None:
    """The capital that the pixels show in one of the page's families, with its style and where the pen starts."""
    area = area.rounded(0)
    pixels = scene.picture[area.slices(scene.scale)].astype(np.float32)
    apart = np.abs(pixels - np.median(pixels[0], axis=0)).sum(axis=2)
    if not apart.any():
        return None
    shape, ink = _shape(apart / apart.max())
    ink = ink.scaled(1 / scene.scale).moved(area.x, area.y)

    def overlap(candidate: tuple[Font, str]) -> float:
        other, box = _capital(*candidate)
        aspect = box.width / box.height * ink.height / ink.width
        return float(np.minimum(shape, other).sum() / np.maximum(shape, other).sum() * min(aspect, 1 / aspect) ** 0.5)

    fonts = dict.fromkeys(nearest_font(family, weight, False) for family in families for weight in _WEIGHTS)
    font, letter = best = max(product(fonts, ascii_uppercase), key=overlap)
    if overlap(best) < _SAME_LETTER:
        return None
    box = _capital(font, letter)[1]
    zoom = ink.height / box.height
    color = Color.from_rgb(np.median(pixels[apart > 0.9 * apart.max()], axis=0))
    style = TextStyle(round(_EM * zoom), color, font.family, weight=font.weight)
    return letter, style, ink.x - (box.x - _PEN[0]) * zoom, ink.bottom - (box.bottom - _PEN[1]) * zoom


@font_cache(1000)
def _capital(font: Font, letter: str) -> tuple[Array, Box]:
    return _shape(rasterize(font, letter, _EM, 0, _PEN, 2 * _EM) / np.float32(255))


def _shape(cover: Array) -> tuple[Array, Box]:
    """The ink stretched over a square, and its box."""
    box = Box(*cv2.boundingRect((cover > 0.5).astype(np.uint8)))
    box = box if box.area else Box(0, 0, 1, 1)
    return cv2.resize(cover[box.slices()], _GRID, interpolation=cv2.INTER_AREA), box
