"""How many picture pixels stand for one CSS pixel."""

import math
import re
from collections.abc import Sequence

from trueup.vision.ink import InkLine, middle

_DESKTOPS = (1024, 1200, 1280, 1366, 1400, 1440, 1470, 1512, 1536, 1600, 1680, 1710, 1728, 1792, 1920, 2560)
_TABLETS = (744, 768, 800, 810, 820, 834, 1180, 1194)
_PHONES = (320, 360, 375, 384, 390, 393, 402, 412, 414, 428, 430, 440)
_ODDS_AGAINST = {1: 0, 2: 0.5, 3: 1, 1.5: 1.9, 1.25: 1.6, 2.625: 1.2, 2.75: 1.5, 3.5: 1.5, 4: 3}  # as logarithms
_ODD_WIDTH = 4  # the odds against a width that no usual screen has
_WIDEST_USUAL = 2000  # CSS px
_ALWAYS_DESKTOP = (1280, 1366, 1440)
_TALL_PHONES = {(1440, height) for height in (2560, 2880, 2960, 3040, 3088, 3120, 3200)} | {(1280, 2856)}
_PHONE_TEXT = 36  # px, at their ratios
_SCALED = {1.25: (1280, 1366, 1440, 1536, 1920, 2048), 1.5: (360, 375, 390, 1280, 1366, 1440, 1504, 1707, 2560)}
_BODY_TEXT, _SMALL_TEXT = 15.2, 13.7  # CSS px: medians over real designs, of the two quantiles below
_BODY_SHARE, _SMALL_SHARE = 0.35, 0.08  # of the letters are smaller
_SIZE_SPREAD = 0.2  # of the logarithm of a size
_UNREADABLE = 8.5  # CSS px
_ENOUGH_LETTERS = 80  # a few words may be a heading, and say little of the ratio


def ratio_in_name(name: str) -> float | None:
    """The 2 of `home@2x.png`."""
    found = re.search(r"@(\d(?:\.\d+)?)x(?![a-z0-9])", name, re.IGNORECASE)
    return float(found[1]) if found and 0.5 <= float(found[1]) <= 4 else None


def is_screen_width(width: float) -> bool:
    """Whether a usual screen is this many pixels wide, at a whole ratio."""
    return any(_is_usual(width, ratio) for ratio in (1, 2, 3))


def infer_ratio(width: int, height: int, lines: Sequence[InkLine]) -> float:
    """The ratio at which the width is that of a usual screen and the smaller text has a usual size."""
    sizes = [(line.size, float(len(line.text))) for line in lines if len(line.text) > 2]
    body, small = (middle(sizes, _BODY_SHARE), middle(sizes, _SMALL_SHARE)) if sizes else (_BODY_TEXT, _SMALL_TEXT)
    if width in _ALWAYS_DESKTOP and not ((width, height) in _TALL_PHONES and body > _PHONE_TEXT):
        return 1
    trust = min(1.0, sum(weight for _, weight in sizes) / _ENOUGH_LETTERS)

    def cost(ratio: float) -> float:
        is_usual = _is_usual(width, ratio)
        if not is_usual and (ratio not in (1, 2, 3) or (width / ratio < 300 and ratio > 1 and trust < 1)):
            return math.inf
        off = (math.log(body / ratio / _BODY_TEXT) ** 2 + math.log(small / ratio / _SMALL_TEXT) ** 2) / 2
        by_text = off / _SIZE_SPREAD**2 + (_ODD_WIDTH if small / ratio < _UNREADABLE else 0)
        by_width = (0 if is_usual else _ODD_WIDTH) + (1 if width / ratio > _WIDEST_USUAL else 0)
        return _ODDS_AGAINST[ratio] + by_width + trust * by_text

    return min(_ODDS_AGAINST, key=cost)


def _is_usual(width: float, ratio: float) -> bool:
    screens = _SCALED.get(ratio) or (*_PHONES, *(_DESKTOPS + _TABLETS if ratio <= 2 else ()))
    return any(abs(width / ratio - screen) < 0.8 for screen in screens)
