"""Toning a picture so that the text on it can be read wherever that text lands."""

import numpy as np

from trueup.builder.layout.blocks import Block
from trueup.builder.markup import Style
from trueup.core.color import Color
from trueup.core.scene import Scene

_CONTRAST = 4.5
"""What WCAG 2 asks of body text."""
_NO_WORSE = 0.85
"""A contrast within this share of the design's own is left alone."""
_WORST_SHARE = 3
"""The percentile of the picture that may still be too close to the text's own lightness."""
_GAMMA = 2.2
_WEIGHTS = np.array([0.2126, 0.7152, 0.0722])


def toning(block: Block, scene: Scene) -> Style:
    """The declarations that darken a background under light text, or lighten it under dark. Empty if it suits."""
    texts, picture = _bare_texts(block), scene.picture if scene.textless is None else scene.textless
    pixels = picture[block.box.slices(scene.scale)][::8, ::8]
    under = [picture[text.box.slices(scene.scale)] for text in texts]
    if not texts or not all(one.size for one in (pixels, *under)):
        return {}
    grounds = luminance(pixels)
    levels = [float(luminance(np.array(text.paragraphs()[0].style.color.rgb))) for text in texts]
    pairs = (sorted((level, float(np.median(luminance(one))))) for level, one in zip(levels, under, strict=True))
    # The design's own weakest contrast is the designer's choice.
    contrast = min(_CONTRAST, *(_NO_WORSE * (light + 0.05) / (dark + 0.05) for dark, light in pairs))
    if min(levels) > np.median(grounds):
        worst, allowed = np.percentile(grounds, 100 - _WORST_SHARE), max(0.02, (min(levels) + 0.05) / contrast - 0.05)
        level, mode = (allowed / max(worst, allowed)) ** (1 / _GAMMA), "multiply"
        is_needed = worst > allowed
    elif max(levels) < np.median(grounds):
        worst, allowed = np.percentile(grounds, _WORST_SHARE), min(0.8, (max(levels) + 0.05) * contrast - 0.05)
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


def luminance(rgb: np.ndarray) -> np.ndarray:
    return np.asarray((rgb / 255) ** _GAMMA @ _WEIGHTS)
