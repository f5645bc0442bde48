"""Structural similarity (Wang et al., 2004), equal to scikit-image's with its defaults on grey pictures."""

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.scene import Picture
from trueup.metrics.pictures import is_same, same_size

_WINDOW = 7
_SAMPLES = _WINDOW * _WINDOW
_EDGE = _WINDOW - 1
# The paper's K1 = 0.01 and K2 = 0.03 for 8 bits, scaled to window sums in place of means and sample variances.
_C1 = (0.01 * 255) ** 2 * _SAMPLES**2
_C2 = (0.03 * 255) ** 2 * _SAMPLES * (_SAMPLES - 1)
_STRIP = 48
"""Rows at a time: few enough to stay in the processor's cache."""


def ssim(first: Picture, second: Picture) -> float:
    """From -1 to 1, for RGB or grey pictures. The smaller one is padded with white."""
    if is_same(first, second):
        return 1.0
    first, second = same_size(*(_grey(picture) for picture in (first, second)), at_least=_WINDOW)
    height, width = first.shape
    loss = 0.0
    for top in range(0, height - _EDGE, _STRIP):
        a, b = first[top : top + _STRIP + _EDGE], second[top : top + _STRIP + _EDGE]
        # Where the two are equal a window scores exactly 1, so only the columns that differ are computed.
        left, _, span, _ = cv2.boundingRect(cv2.absdiff(a, b))
        if span:
            columns = slice(max(0, left - _EDGE), left + span + _EDGE)
            loss += _loss(a[:, columns], b[:, columns])
    return float(1 - loss / ((height - _EDGE) * (width - _EDGE)))


def _grey(picture: Picture) -> Picture:
    return picture if picture.ndim == 2 else np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), np.uint8)


def _loss(a: Picture, b: Picture) -> float:
    """The sum of 1 - SSIM over all whole windows.

    In terms of the sum s and difference d of the two pictures, SSIM needs four window sums, not five. They
    and the variances are exact in integers, which float32 alone would not be.
    """
    sums = [
        _sums(np.asarray(values, np.int16))
        for values in (cv2.add(a, b, dtype=cv2.CV_16S), cv2.subtract(a, b, dtype=cv2.CV_16S))
    ]
    (mean_s, spread_s), (mean_d, spread_d) = sums
    mean_s += 2 * _C1
    spread_s += 2 * _C2
    similarity = (mean_s - mean_d) * (spread_s - spread_d)
    mean_s += mean_d
    spread_s += spread_d
    mean_s *= spread_s
    similarity /= mean_s
    inner = similarity[_EDGE // 2 : -_EDGE // 2, _EDGE // 2 : -_EDGE // 2]
    return inner.size - float(cv2.sumElems(inner)[0])


def _sums(values: NDArray[np.int16]) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """For each window: its sum squared, and n times its sum of squares less that."""
    window = (_WINDOW, _WINDOW)
    total = np.asarray(cv2.boxFilter(values, cv2.CV_32S, window, normalize=False), np.int32)
    total *= total
    wide = values.astype(np.int32)
    wide *= wide
    spread = np.asarray(cv2.boxFilter(wide, cv2.CV_32S, window, normalize=False), np.int32)
    spread *= _SAMPLES
    spread -= total
    return total.astype(np.float32), spread.astype(np.float32)
