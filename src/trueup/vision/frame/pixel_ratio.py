"""How many picture pixels stand for one CSS pixel."""

import math
import re
from collections.abc import Sequence

from trueup.vision.ink import InkLine, middle

_DESKTOPS = (1024, 1200, 1280, 1366, 1400, 1440, 1470, 1512, 1536, 1600, 1680, 1710, 1728, 1792, 1920, 2560)
_TABLETS = (744, 768, 800, 810, 820, 834, 1180, 1194)
_PHONES = (320, 360, 375, 384, 390, 393, 402, 412, 414, 428, 430, 440)
_ODDS_AGAINST = {1: 0, 2: 0.5, 3: 1, 1.5: 3.5, 1.25: 5, 2.625: 1.2, 2.75: 1.5, 3.5: 1.5, 4: 3}
_ALWAYS_DESKTOP = (1280, 1366, 1440, 1920)
_TALL_PHONES = {(1440, height) for height in (2560, 2880, 2960, 3040, 3088, 3120, 3200)} | {(1280, 2856)}
_BODY_TEXT = 14.5


def ratio_in_name(name: str) -> float | None:
    """The 2 of `home@2x.png`."""
    found = re.search(r"@(\d(?:\.\d+)?)x(?![a-z0-9])", name, re.IGNORECASE)
    return float(found[1]) if found and 0.5 <= float(found[1]) <= 4 else None


def infer_ratio(width: int, height: int, lines: Sequence[InkLine]) -> float:
    """The ratio at which the width is that of a usual screen and the smaller text has a usual size."""
    sizes = [(line.size, float(len(line.text))) for line in lines if len(line.text) > 2]
    size = middle(sizes, 0.35) if sizes else None
    if width in _ALWAYS_DESKTOP and not ((width, height) in _TALL_PHONES and size and size > 36):
        return 1
    # A few words may be a heading, and say little of the ratio.
    trust = min(1.0, sum(weight for _, weight in sizes) / 80)

    def cost(ratio: float) -> float:
        css_width = width / ratio
        screens = (*_PHONES, *(_DESKTOPS + _TABLETS if ratio <= 2 else ()))
        is_usual = any(abs(css_width - screen) < 0.8 for screen in screens)
        if not is_usual and (ratio not in (1, 2, 3) or (css_width < 300 and ratio > 1 and trust < 1)):
            return math.inf
        off = math.log(size / ratio / _BODY_TEXT) / 0.22 if size else 0
        is_unreadable = bool(sizes) and middle(sizes, 0.08) / ratio < 8.5
        return _ODDS_AGAINST[ratio] + 4 * (not is_usual) + (css_width > 2000) + trust * (off**2 + 4 * is_unreadable)

    return min(_ODDS_AGAINST, key=cost)
