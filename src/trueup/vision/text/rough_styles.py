"""Size, colour and boldness from the ink alone, with no font drawn."""

import re
from collections.abc import Sequence

import numpy as np

from trueup.core.color import Color
from trueup.core.scene import TextStyle
from trueup.vision.ink import Array, InkLine, InkWord, middle

_DENSE = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\uf900-\ufaff]")
"""Chinese, Japanese and Korean have many strokes to an em, and so thinner ones."""


def set_rough_styles(lines: Sequence[InkLine], scale: float) -> None:
    for line in lines:
        size = round(line.size / scale * 2) / 2 * scale
        for words in color_groups(line.words):
            color = Color.from_rgb(strongest_color(words))
            stroke = middle((_stroke(word), len(word.text)) for word in words)
            is_bold = stroke > 0.085 * line.size + 0.55 - 0.015 * line.size * bool(_DENSE.search(line.text))
            for word in words:
                word.style = TextStyle(size, color, weight=700 if is_bold else 400, underline=bool(word.underline))


def color_groups(words: Sequence[InkWord]) -> list[list[InkWord]]:
    """Words of one colour. Thin strokes never reach their colour, so a short word may be paler than its group."""
    groups: list[list[InkWord]] = []
    for word in sorted(words, key=lambda word: -float(word.cover.sum())):
        group = next((group for group in groups if is_same_ink(word, group[0].color)), None)
        if group is None:
            groups.append([word])
        else:
            group.append(word)
    return groups


def is_same_ink(word: InkWord, color: Array) -> bool:
    ink, own = color - word.ground, word.color - word.ground
    share = float(own @ ink / max(1.0, ink @ ink))
    palest = 0.8 if sum(char.isalnum() for char in word.text) > 3 else 0.55
    return palest < share < 1.25 and float(np.abs(own - share * ink).max()) < 14 + 0.08 * float(np.abs(ink).max())


def strongest_color(words: Sequence[InkWord]) -> Array:
    ordered = sorted(words, key=lambda word: float(np.abs(word.color - word.ground).sum()))
    return ordered[int(middle(((at, len(word.text)) for at, word in enumerate(ordered)), 0.75))].color


def _stroke(word: InkWord) -> float:
    """The mean thickness of its strokes: twice the area over the outline."""
    cover = word.cover.clip(0, 1)
    outline = np.hypot(np.diff(cover, axis=0)[:, 1:], np.diff(cover, axis=1)[1:]).sum()
    return float(2 * cover.sum() / max(1e-6, outline))
