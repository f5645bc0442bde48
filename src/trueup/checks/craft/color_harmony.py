import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.browser.css_values import color
from trueup.checks.quality.style_facts import style_facts
from trueup.checks.registry import check
from trueup.core.capture import Capture
from trueup.core.finding import Finding, Severity
from trueup.core.verdict import Verdict

_VIVID = 0.45 * 255
"""The distance between a colour's highest and lowest channel."""
_LOUD_LIGHTNESS = 0.6 * 255
"""A vivid colour's highest channel is above this. A deep green, navy or wine is calm however pure it is."""
_TINTED = 12
"""CIELAB chroma, which unlike the channels' distance is fair to dark colours. Neutral and warm greys have less."""
_HUES, _FAMILY = 180, 12
"""OpenCV's hues are 2 degrees each, so a family reaches 24 degrees to either side."""
_NOTICED = 0.01
_TEXT_WEIGHT = 0.25
"""All the text in one colour strikes the eye about as a quarter of the page in it would."""
_MOST_VIVID_TEXT = 0.5
_DRAB = 0.2
"""What a page with no accent loses. It is dull, but nobody is driven away."""


@check("color-harmony", version=2, severity=Severity.MINOR)
def color_harmony(capture: Capture, *, most_vivid: float = 0.35, most_hues: int = 3) -> Verdict:
    """The colours are drab or loud: no text or box has an accent, vivid colour covers over `most_vivid` of the page
    or most of its text, or over `most_hues` vivid hues each cover 1% of it. Pixels are read, so pictures count.

    A drab page loses a fifth of the credit. A loud one loses more the louder it is, and all at twice a bound.
    """
    scene, facts = capture.scene, style_facts(capture)
    pixels = (scene.picture if scene.textless is None else scene.textless)[::4, ::4].reshape(-1, 3)
    painted = _vivid_hues(pixels, np.full(len(pixels), 1 / len(pixels)))
    inks = np.array([color(name).rgb for name in facts.text_colors] or [(0, 0, 0)], np.uint8)
    written = _vivid_hues(inks, np.array([*facts.text_colors.values()] or [0]))
    hues, vivid = _families(painted + _TEXT_WEIGHT * written), float(painted.sum())
    used = [color(name) for name in (*facts.text_colors, *facts.surface_colors)]
    has_accent = any(one.alpha * _chroma(one.rgb) >= _TINTED for one in used)
    vivid_text = float(written.sum())
    losses = {
        "no text or box has a colour; choose an accent": 0 if has_accent else _DRAB,
        f"vivid colour covers {vivid:.0%} of the page; keep it for accents": _excess(vivid, most_vivid),
        f"{vivid_text:.0%} of the text is vivid; keep that for accents": _excess(vivid_text, _MOST_VIVID_TEXT),
        f"{hues} vivid hues compete; keep {most_hues} at most": _excess(hues, most_hues),
    }
    findings = [Finding(message, selector="body") for message, loss in losses.items() if loss]
    return Verdict.decided(max(0, 1 - sum(losses.values())), *findings, measured=vivid)


def _chroma(rgb: tuple[int, int, int]) -> float:
    _, a, b = cv2.cvtColor(np.array([[rgb]], np.float32) / 255, cv2.COLOR_RGB2LAB)[0, 0]
    return float(np.hypot(a, b))


def _excess(value: float, bound: float) -> float:
    """How far a value exceeds a bound: 0 up to the bound, rising to 1 at twice the bound."""
    if value <= bound:
        return 0
    return 1 if value >= 2 * bound else value / bound - 1


def _vivid_hues(colors: NDArray[np.uint8], shares: NDArray[np.float64]) -> NDArray[np.float64]:
    """The share that is vivid in each hue."""
    hues = cv2.cvtColor(np.ascontiguousarray(colors[None]), cv2.COLOR_RGB2HSV)[0, :, 0] % _HUES
    is_vivid = (np.ptp(colors, axis=1) >= _VIVID) & (colors.max(axis=1) > _LOUD_LIGHTNESS)
    return np.bincount(hues[is_vivid], shares[is_vivid], _HUES).astype(np.float64)


def _families(shares: NDArray[np.float64]) -> int:
    """Count hue families, by removing the fullest stretch of the hue circle until none is large enough to notice."""
    stretches = (np.arange(_HUES)[:, None] + np.arange(-_FAMILY, _FAMILY + 1)) % _HUES
    left, count = shares.copy(), 0
    while (sums := left[stretches].sum(axis=1)).max() >= _NOTICED:
        left[stretches[sums.argmax()]] = 0
        count += 1
    return count
