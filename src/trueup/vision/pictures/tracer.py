"""Flat artwork as SVG paths, traced by VTracer from an enlargement of its soft pixels."""

import re

import cv2
import numpy as np
import vtracer

from trueup.core.color import Color
from trueup.vision.ink import Array
from trueup.vision.pictures.inks import Inks

_ENLARGED = 200  # px: about the longer side of what is traced, whose whole pixels are the paths' units
_LEAST_ZOOM, _MOST_ZOOM = 2, 10
_SPECK = 0.9  # px each way in the design
_CORNER = 50  # degrees: a sharper turn is not rounded
_SEGMENT = 6  # px of the enlargement: the shortest piece of a curve
_STRAIGHT = 0.8  # px of the enlargement: a curve whose handles are nearer to its chord is a line


def traced(inks: Inks) -> str:
    """The inks are stacked, largest first, so that no seam shows between them."""
    _, height, width = inks.covers.shape
    zoom = int(np.clip(_ENLARGED / max(width, height), _LEAST_ZOOM, _MOST_ZOOM))
    order = np.argsort(-inks.covers.sum(axis=(1, 2)))
    paths = []
    for at, ink in enumerate(order):
        if outline := _path(_enlarged(inks.covers[order[at:]].sum(axis=0), zoom), zoom):
            paths.append(f'<path fill="{Color.from_rgb(inks.colors[ink]).hex}" d="{outline}"/>')
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width * zoom} {height * zoom}">{"".join(paths)}</svg>'
    )


def _enlarged(cover: Array, zoom: int) -> Array:
    """A mask with as much ink as the cover has, so that a thin stroke neither breaks nor swells."""
    large = cv2.resize(np.pad(cover, 2), None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
    large = cv2.GaussianBlur(large, (0, 0), 0.2 * zoom)[2 * zoom : -2 * zoom, 2 * zoom : -2 * zoom]
    level = np.quantile(large[::2, ::2], max(0.0, 1 - float(cover.mean())))
    return np.asarray(large >= np.clip(level, 0.3, 0.55))


def _path(mask: Array, zoom: int) -> str:
    file = cv2.imencode(".bmp", np.where(mask, 0, 255).astype(np.uint8))[1].tobytes()
    # Keyword arguments crash VTracer 0.6 on Python 3.14.
    speck = round(_SPECK * zoom)
    svg = vtracer.convert_raw_image_to_svg(file, "bmp", "binary", None, "spline", speck, None, None, _CORNER, _SEGMENT)
    commands = []
    for outline, x, y in re.findall(r'd="([^"]*)".*?translate\(([^,]+),([^)]+)\)', svg):
        for loop in outline.split("M")[1:]:
            points = np.array(re.findall(r"-?[\d.]+(?:e-?\d+)?", loop), float).reshape(-1, 2) + np.array([x, y], float)
            commands.append(_loop(points.round().astype(int)))
    return "".join(commands).replace(" -", "-")


def _loop(points: Array) -> str:
    """A start and three points for each curve, in relative commands."""
    commands, pen = ["M{} {}".format(*points[0])], points[0]
    for curve in points[1:].reshape(-1, 3, 2):
        steps, pen = curve - pen, curve[-1]
        across, down = steps[-1]
        if np.abs(steps[:2, 0] * down - steps[:2, 1] * across).max() > _STRAIGHT * np.hypot(across, down):
            commands.append("c" + " ".join(map(str, steps.ravel())))
        elif across or down:
            commands.append(f"l{across} {down}" if across and down else f"h{across}" if across else f"v{down}")
    return "".join(commands) + "z"
