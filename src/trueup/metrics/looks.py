"""Looks: how well designed a page's first screen appears, from its pixels alone.

A linear model over a few features of the kinds that studies of first impressions use: imagery, clutter, the scale of
detail and colour. `scripts/fit_looks.py` fits its weights to the votes that people cast for Calista (Delitzas,
Chatzidimitriou and Symeonidis). None of those pages is garish or unstyled, so the charges for that are not fitted.
"""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.scene import Picture

WEIGHTS = Path(__file__).with_name("looks.json")
_WIDTH = 512
"""Every picture is brought to this width, at which neither its resolution nor JPEG's noise is left."""
_SCREEN = 10 / 16
"""A desktop screen's height for its width. What lies below is not seen."""
_FEWEST_ROWS = 32
_EDGE = 10
"""CIELAB lightness steps between neighbours that make an edge."""
_SHADED = 1.0
"""Lightness steps over five pixels. Photos have more nearly everywhere, and flat fills have none."""
_FLAT = 0.02
"""Added to each band's contrast, so that an empty page has a ratio."""
_WHITE, _PALE, _TINTED = (93, 99), (68, 82), (6, 16)
"""Lightness, lightness and chroma, each from where it begins to count to where it counts in full."""
_VIVID, _NEON = (55, 70), (75, 85)
"""The chroma of a vivid colour, and the lightness at which that becomes neon."""
_PURE, _PURE_SHARE = (70, 85), 0.35
"""The chroma of colours such as CSS's red and orange, and how much their area counts."""
_HUE_BINS = 12
_CLASH = (0.04, 0.35)
"""Shares of the screen: a few bright accents cost nothing, and a third of it is as bad as can be."""
_DEFAULT = 3
"""Levels of 255 within which a pixel is the browser's white or black."""
_UNPAINTED = (0.88, 0.98)
"""Shares of the screen in the browser's own white and black. Airy designs reach one, and bare markup both."""
CHARGES = {"clash": 2.5, "unpainted": 1.5}
"""What is set and not fitted, in standard deviations of people's scores."""
_MOST_DEVIATIONS = 1.5
"""No feature counts for more than this, so that none can be pushed without bound."""
_PROBIT = 1.702
"""Makes the logistic curve follow the normal one, so that a score reads as a rank among the voted pages."""

Plane = NDArray[np.float32]
Model = Mapping[str, Sequence[float]]
"""For each feature, its mean, its standard deviation and its weight."""


def looks(picture: Picture) -> float:
    """From 0 to 1, for an RGB screenshot of any size and length."""
    return predict(features(picture), _model())


def predict(found: Mapping[str, float], model: Model) -> float:
    total = sum(weight * standardized(found[name], mean, spread) for name, (mean, spread, weight) in model.items())
    total -= sum(cost * found[name] for name, cost in CHARGES.items())
    return float(1 / (1 + np.exp(-_PROBIT * total)))


def standardized(value: float, mean: float, spread: float) -> float:
    return min(_MOST_DEVIATIONS, max(-_MOST_DEVIATIONS, (value - mean) / spread))


def features(picture: Picture) -> dict[str, float]:
    screen = picture[: max(1, round(picture.shape[1] * _SCREEN))]
    size = _WIDTH, max(_FEWEST_ROWS, round(_WIDTH * screen.shape[0] / screen.shape[1]))
    # The blur evens out how sharp the picture was before it was brought to size.
    small = np.asarray(cv2.GaussianBlur(cv2.resize(screen, size, interpolation=cv2.INTER_AREA), (0, 0), 0.8), np.uint8)
    lab = _lab(small)
    light = np.ascontiguousarray(lab[..., 0])
    soft, green_red, blue_yellow = np.moveaxis(_blurred(lab, 1.5), 2, 0)
    chroma = np.hypot(green_red, blue_yellow)
    edges = (_range(light, 3) > _EDGE).astype(np.float32)
    # The median wipes out text and lines, and the erosion the rims of flat boxes.
    shaded = _range(np.ascontiguousarray(_lab(np.asarray(cv2.medianBlur(small, 9), np.uint8))[..., 0]), 5) > _SHADED
    across, down = (np.abs(cv2.Sobel(_blurred(light, 2), -1, *order)) for order in ((1, 0), (0, 1)))
    fine, coarse = (
        np.abs(a - b).mean() + _FLAT for a, b in ((light, _blurred(light, 1)), (_blurred(light, 4), _blurred(light, 8)))
    )
    found = {
        "imagery": np.sqrt(cv2.erode(shaded.astype(np.uint8), np.ones((9, 9), np.uint8)).mean()),
        "curves": np.minimum(across, down).sum() / (np.maximum(across, down).sum() + 1),
        "large forms": np.log(coarse / fine),
        "clutter": (cv2.blur(edges, (11, 11)) > 0.5).mean(),
        "breadth": np.sqrt((edges * np.linspace(-1, 1, _WIDTH) ** 2).sum() / (edges.sum() + 1)),
        "bare white": _rising(light, _WHITE).mean(),
        "pale tints": (_rising(soft, _PALE) * _rising(chroma, _TINTED)).mean(),
        "unpainted": np.interp(_unpainted(screen), _UNPAINTED, (0, 1)),
        "clash": _clash(soft, chroma, np.arctan2(blue_yellow, green_red)),
    }
    return {name: float(value) for name, value in found.items()}


def _unpainted(screen: Picture) -> float:
    """The share of the screen that is pure white or black, once the strokes of dark text are closed over."""
    samples = cv2.resize(screen, (_WIDTH, _WIDTH), interpolation=cv2.INTER_NEAREST)
    ground = np.asarray(cv2.morphologyEx(samples, cv2.MORPH_CLOSE, np.ones((7, 7), np.uint8)), np.uint8)
    is_default = (ground.min(axis=2) >= 255 - _DEFAULT) | (ground.max(axis=2) <= _DEFAULT)
    return float(is_default.mean())


def _clash(light: Plane, chroma: Plane, hue: Plane) -> float:
    """From 0 to 1, by the share of the screen that is neon, or is vivid outside the main quarter of the hue circle.

    A pure colour counts in part even if it is the only one.
    """
    vivid = _rising(chroma, _VIVID) / chroma.size
    shares = np.histogram(hue, _HUE_BINS, (-np.pi, np.pi), weights=vivid)[0]
    others = shares.sum() - (shares + np.roll(shares, 1) + np.roll(shares, -1)).max()
    harsh = vivid * np.maximum(_rising(light, _NEON), _PURE_SHARE * _rising(chroma, _PURE))
    return float(np.interp(others + harsh.sum(), _CLASH, (0, 1)))


def _lab(picture: Picture) -> Plane:
    return np.asarray(cv2.cvtColor(picture.astype(np.float32) / 255, cv2.COLOR_RGB2LAB), np.float32)


def _blurred(plane: Plane, sigma: float) -> Plane:
    return np.asarray(cv2.GaussianBlur(plane, (0, 0), sigma), np.float32)


def _range(plane: Plane, window: int) -> Plane:
    return np.asarray(cv2.morphologyEx(plane, cv2.MORPH_GRADIENT, np.ones((window, window), np.uint8)), np.float32)


def _rising(plane: Plane, bounds: tuple[float, float]) -> Plane:
    return np.asarray(((plane - bounds[0]) / (bounds[1] - bounds[0])).clip(0, 1), np.float32)


@cache
def _model() -> Model:
    model: Model = json.loads(WEIGHTS.read_text("utf-8"))
    return model
