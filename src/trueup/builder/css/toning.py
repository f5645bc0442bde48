"""Toning a picture so that the text on it can be read wherever that text lands."""

import numpy as np

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import Style
from trueup.core.color import Color
from trueup.core.scene import Scene

_CONTRAST = 4.5
"""What WCAG 2 asks of body text."""
_WORST_SHARE = 3
"""The percentile of the picture that may still be too close to the text's own lightness."""
_GAMMA = 2.2
_WEIGHTS = np.array([0.2126, 0.7152, 0.0722])


def toning(block: Block, scene: Scene) -> Style:
    """The declarations that darken a background under light text, or lighten it under dark. None if all of it suits."""
    inks = [text.paragraphs()[0].style.color for text in _bare_texts(block)]
    pixels = (scene.picture if scene.textless is None else scene.textless)[block.box.slices(scene.scale)][::8, ::8]
    if not inks or not pixels.size:
        return {}
    grounds, levels = _luminance(pixels), [float(_luminance(np.array(ink.rgb))) for ink in inks]
    if min(levels) > np.median(grounds):
        worst, allowed = np.percentile(grounds, 100 - _WORST_SHARE), max(0.02, (min(levels) + 0.05) / _CONTRAST - 0.05)
        level, mode = (allowed / max(worst, allowed)) ** (1 / _GAMMA), "multiply"
        is_needed = worst > allowed
    elif max(levels) < np.median(grounds):
        worst, allowed = np.percentile(grounds, _WORST_SHARE), min(0.8, (max(levels) + 0.05) * _CONTRAST - 0.05)
        level, mode = 1 - (1 - allowed ** (1 / _GAMMA)) / max(1e-3, 1 - min(worst, allowed) ** (1 / _GAMMA)), "screen"
        is_needed = worst < allowed
    else:
        return {}
    grey = Color.from_rgb([255 * level] * 3)
    return {"background-color": grey.hex, "background-blend-mode": mode} if is_needed else {}


def _bare_texts(block: Block) -> list[Block]:
    """Those that lie on the picture itself, and not on a card or a button."""
    return [
        text
        for child in block.children
        for text in ([child] if child.paragraph else _bare_texts(child) if not (child.node and child.node.fill) else [])
    ]


def _luminance(rgb: np.ndarray) -> np.ndarray:
    return np.asarray((rgb / 255) ** _GAMMA @ _WEIGHTS)
