"""The few colours that a page's text is set in."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from trueup.core.color import Color
from trueup.vision.ink import Array, InkLine, InkWord, apart, middle, style_of
from trueup.vision.text.rough_styles import color_groups

_NOISE = 4
"""Levels by which two readings of one colour differ at any contrast."""
_SLACK, _SLACK_OF_A_LETTER = 0.04, 0.15
"""Shares of the contrast by which they differ besides. The second is divided among the letters."""
_NEARLY_PURE = 5
"""Levels within which a colour is black or white."""


def vote_colors(lines: Sequence[InkLine]) -> None:
    groups = [(_usual_color(words), words) for line in lines for words in color_groups(line.words)]
    inks: list[tuple[Array, list[InkWord]]] = []
    for color, words in sorted(groups, key=lambda group: -sum(float(word.cover.sum()) for word in group[1])):
        slack = _NOISE + apart(color, words[0].ground) * (
            _SLACK + _SLACK_OF_A_LETTER / sum(len(word.text) for word in words)
        )
        nearest = min(inks, key=lambda ink: apart(ink[0], color), default=None)
        if nearest and apart(nearest[0], color) <= slack:
            nearest[1].extend(words)
        else:
            inks.append((color, list(words)))
    for _, words in inks:
        color = _usual_color(words)
        pure = next((value for value in (0, 255) if apart(color, np.full(3, value)) <= _NEARLY_PURE), None)
        for word in words:
            word.style = replace(style_of(word), color=Color.from_rgb(color if pure is None else [pure] * 3))


def _usual_color(words: Sequence[InkWord]) -> Array:
    """Each channel leans away from the ground, since thin strokes err towards it."""
    return np.array(
        [
            middle(((word.color[at], len(word.text)) for word in words), 0.65 if is_lighter else 0.35)
            for at, is_lighter in enumerate(words[0].color > words[0].ground)
        ]
    )
