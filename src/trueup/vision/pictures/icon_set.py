"""Matching an icon of one colour to the open icon sets in `icons.jsonl`, which `scripts/icon_set.py` writes."""

import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
import skia

from trueup.storage.cache import cached, code_version
from trueup.vision.ink import Array
from trueup.vision.pictures.icon_licences import credit

_FILE = Path(__file__).with_name("icons.jsonl")
_DRAWN = 96  # px: the size at which an icon's extent is measured
_GRID = 20  # cells each way in which shapes are compared
_BLUR = 0.9  # cells, so that the weight of a stroke matters little
_SMALLEST = 8  # px: too few pixels to tell one shape from another
_OTHER_ASPECT = 1.3  # times as wide for its height
_NAMED = 0.89  # correlation from which the same thing is shown, if in another hand
_SOLID = 0.55  # of its box: all discs are alike, so a shape this full is named only if it is the same drawing
_CANDIDATES = 3
_MIDDLE = slice(6, 14)  # the cells that tell one sign on a disc from another
_SAME_MIDDLE = 0.75  # correlation there
_PLAIN_MIDDLE = 0.06  # a middle with less variation than this is empty
_SAME = 0.33  # of a pixel's ink differs at the worst place, if it is that very icon


class SetIcon(NamedTuple):
    name: str
    source: str
    size: float
    stroke: float
    """0 for a filled icon."""
    body: str

    def svg(self, view: Array, color: str, stroke: float) -> str:
        line = f'stroke="{color}" stroke-width="{stroke:.2g}" stroke-linecap="round" stroke-linejoin="round"'
        paint = f'fill="none" {line}' if self.stroke else f'fill="{color}"'
        box = " ".join(f"{round(float(value), 2):g}" for value in view)
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" {paint}>{self.body}</svg>'


class IconMatch(NamedTuple):
    name: str
    svg: str | None
    """None if the set's icon shows the same thing, but is not the same drawing."""


def match_icon(cover: Array, color: str) -> IconMatch | None:
    """`cover` says how much of each pixel is ink."""
    extent = _extent(cover)
    if max(extent[2:]) < _SMALLEST:
        return None
    index = icon_index()
    signature = _signature(cover, extent)
    likeness = index[:, 4:] @ signature
    likeness[np.abs(np.log(index[:, 2] / index[:, 3] * extent[3] / extent[2])) > np.log(_OTHER_ASPECT)] = 0
    best = [at for at in np.argsort(-likeness)[:_CANDIDATES].tolist() if likeness[at] >= _NAMED]
    best = [at for at in best if _same_middle(index[at, 4:], signature)]
    if not best:
        return None
    error, icon, view, stroke = min(
        (_fitted(_icons()[at], index[at, :4], cover, extent) for at in best), key=lambda fit: fit[0]
    )
    if error > _SAME:
        return None if cover.mean() > _SOLID else IconMatch(_icons()[best[0]].name, None)
    return IconMatch(icon.name, icon.svg(view, color, stroke) + credit(icon.name, icon.source))


def drawn(svg: str, width: int, height: int) -> Array:
    """RGBA, with the colours multiplied by the alpha."""
    pixels = np.zeros((height, width, 4), np.uint8)
    document = skia.SVGDOM.MakeFromStream(skia.MemoryStream(svg.encode(), True))
    document.setContainerSize(skia.Size(width, height))
    document.render(skia.Canvas(pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType))
    return pixels


def _fitted(icon: SetIcon, own: Array, cover: Array, extent: Array) -> tuple[float, SetIcon, Array, float]:
    """The largest difference in ink, with the view box and the stroke width that lay the icon on the cover."""
    height, width = cover.shape
    stroke, fits = icon.stroke, []
    for _ in range(3 if icon.stroke else 1):
        unit = (own[2:].sum() + 2 * (stroke - icon.stroke)) / extent[2:].sum()
        corner = own[:2] + own[2:] / 2 - (extent[:2] + extent[2:] / 2) * unit
        view = np.array([*corner, width * unit, height * unit])
        alpha = drawn(icon.svg(view, "#000", stroke), width, height)[..., 3] / np.float32(255)
        fits.append((float(np.abs(cv2.GaussianBlur(alpha - cover, (3, 3), 0.7)).max()), icon, view, stroke))
        stroke *= float(np.clip(cover.sum() / (alpha.sum() + 1e-3), 0.5, 1.5))
    return min(fits, key=lambda fit: fit[0])


def _same_middle(*signatures: Array) -> bool:
    one, other = (
        cells - cells.mean() for cells in (s.reshape(_GRID, -1)[_MIDDLE, _MIDDLE].ravel() for s in signatures)
    )
    sizes = np.linalg.norm(one), np.linalg.norm(other)
    return bool(
        max(sizes) < 2 * _PLAIN_MIDDLE or one @ other >= _SAME_MIDDLE * max(sizes) * max(min(sizes), 0.6 * max(sizes))
    )


def _extent(cover: Array) -> Array:
    """The ink's x, y, width and height, to a fraction of a pixel."""
    spans = []
    for profile in (cover.max(axis=0), cover.max(axis=1)):
        first, last = np.flatnonzero(profile >= 0.15 * profile.max())[[0, -1]]
        start = first + 1 - profile[first]
        spans.append((start, max(0.5, last + profile[last] - start)))
    return np.array(spans, np.float32).T.ravel()


def _signature(cover: Array, extent: Array) -> Array:
    """The shape stretched over a square grid, such that the product of two signatures is their correlation."""
    fine, margin = 4 * _GRID, 8
    across, down = (fine - 2 * margin) / extent[2:]
    x, y = margin + (0.5 - extent[:2]) * (across, down) - 0.5
    grid = cv2.warpAffine(cover, np.array([[across, 0, x], [0, down, y]]), (fine, fine))
    grid = cv2.GaussianBlur(cv2.resize(grid, (_GRID, _GRID), interpolation=cv2.INTER_AREA), (0, 0), _BLUR)
    # Without its broad mass, one round blob is not like every other.
    detail = (grid - 0.7 * cv2.GaussianBlur(grid, (0, 0), 3 * _BLUR)).ravel()
    detail -= detail.mean()
    return np.asarray(detail / (np.linalg.norm(detail) + 1e-6))


@cache
def _icons() -> list[SetIcon]:
    return [SetIcon(**json.loads(line)) for line in _FILE.read_text("utf-8").splitlines()]


@cache
def icon_index() -> Array:
    """A row for each icon: its extent in its own units, and then its signature."""

    def row(icon: SetIcon) -> Array:
        svg = icon.svg(np.array([0, 0, icon.size, icon.size]), "#000", icon.stroke)
        cover = drawn(svg, _DRAWN, _DRAWN)[..., 3] / np.float32(255)
        extent = _extent(cover)
        return np.concatenate([extent * icon.size / _DRAWN, _signature(cover, extent)])

    key = code_version(__file__, str(_FILE))
    rows = cached("icons", key, lambda: np.array(list(map(row, _icons())), np.float32).tobytes())
    return np.frombuffer(rows, np.float32).reshape(-1, 4 + _GRID**2)
