"""Finding and reading lines of text with the two PP-OCR models that come inside the rapidocr wheel.

The models are run directly. A screenshot needs none of rapidocr's straightening, and this way nothing
can be downloaded, blank areas cost nothing, and each character keeps its place and its odds.
"""

import json
import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import cv2
import numpy as np
from numpy.typing import NDArray

from trueup.core.concurrency import meanwhile
from trueup.core.errors import SystemFailure
from trueup.core.scene import Picture
from trueup.core.transforms import Edges
from trueup.storage.cache import cache_key, cached, code_version
from trueup.vision.ink import OcrGlyph

_DETECTOR, _READER = "PP-OCRv6_det_small.onnx", "PP-OCRv6_rec_small.onnx"
_TILE_PIXELS = 1_000_000
_OVERLAP = 64
_READER_HEIGHT = 48
_LONGEST_STRIP = 3200
_STROKE_ROOM = 9
"""Reading costs in proportion to width, and drops letters that crowd. Lines are stretched to this much a stroke."""
_RIVAL_ODDS = 0.02
"""A second choice with less than this is not worth drawing."""

_In = TypeVar("_In")
_Out = TypeVar("_Out")


class OcrLine(NamedTuple):
    edges: Edges
    glyphs: tuple[OcrGlyph, ...]

    @property
    def text(self) -> str:
        return "".join(" " * (glyph.space > 0.5) + glyph.char for glyph in self.glyphs).strip()

    @property
    def confidence(self) -> float:
        return 1 - _doubt(self.glyphs)


@cache
def _version() -> str:
    return cache_key(code_version(__file__), version("rapidocr"), version("onnxruntime"))


def read_text(picture: Picture, digest: str) -> list[OcrLine]:
    """Every line in a picture. `digest` stands for its pixels."""
    key = cache_key(digest, _version())
    return read_places(picture, digest, json.loads(cached("ocr", key, lambda: json.dumps(_detect(picture)).encode())))


def read_places(picture: Picture, digest: str, places: Sequence[Edges]) -> list[OcrLine]:
    """What each of these boxes says, taken as one line."""

    def read() -> bytes:
        _alphabet()
        return json.dumps(in_threads(lambda edges: _read(picture, edges), places)).encode()

    if not places:
        return []
    stored = json.loads(cached("ocr", cache_key(digest, _version(), json.dumps(places)), read))
    return [
        OcrLine((left, top, right, bottom), tuple(OcrGlyph(*glyph) for glyph in glyphs))
        for (left, top, right, bottom), glyphs in zip(places, stored, strict=True)
    ]


@cache
def _model(name: str) -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    spec = find_spec("rapidocr")
    path = Path(spec.origin).parent / "models" / name if spec and spec.origin else None
    if path is None or not path.is_file():
        raise SystemFailure(f"The text model {name} is not installed. Install trueup again, with its dependencies.")
    options = onnxruntime.SessionOptions()
    # One thread a run and several runs at once: no thread spins, and the result is the same on any number of cores.
    options.intra_op_num_threads = 1
    options.enable_mem_pattern = False
    options.log_severity_level = 3
    return onnxruntime.InferenceSession(str(path), options, providers=["CPUExecutionProvider"])


@cache
def _alphabet() -> list[str]:
    return ["", *_model(_READER).get_modelmeta().custom_metadata_map["character"].splitlines(), " "]


def _infer(name: str, pixels: NDArray[Any]) -> NDArray[np.float32]:
    batch = np.ascontiguousarray(pixels[None, :, :, ::-1].transpose(0, 3, 1, 2), np.float32) / 127.5 - 1
    return np.asarray(_model(name).run(None, {"x": batch})[0][0], np.float32)


def in_threads(work: Callable[[_In], _Out], items: Sequence[_In], most: int = 4) -> list[_Out]:
    with ThreadPoolExecutor(min(most, os.cpu_count() or 1)) as threads:
        return list(threads.map(work, items))


def _detect(picture: Picture) -> list[Edges]:
    zoom = _zoom(picture)
    small = picture if zoom == 1 else cv2.resize(picture, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA)
    rows, columns = _busy(small), _busy(cv2.transpose(small))
    if not len(rows) or not len(columns):
        return []
    odds = _text_odds(small[rows][:, columns])
    height, width = picture.shape[:2]
    found = []
    for left, top, right, bottom in _cores(odds):
        x0, x1, y0, y1 = columns[left], columns[right - 1] + 1, rows[top], rows[bottom - 1] + 1
        # The detector marks a line's core, shrunk by an amount that depends on its shape.
        by = 0.8 * (x1 - x0) * (y1 - y0) / (x1 - x0 + y1 - y0)
        grown = np.array([x0 - by, y0 - by, x1 + by, y1 + by]) / zoom
        a, b, c, d = map(int, grown.round().clip(0, [width, height, width, height]))
        if c - a >= 4 and d - b >= 6:
            found.append((a, b, c, d))
    return sorted(found, key=lambda edges: (edges[1], edges[0]))


def _zoom(picture: Picture) -> float:
    """Pictures whose smallest letters are large, as on a retina screen, are searched at half size."""
    if min(picture.shape[:2]) < 400:
        return 1
    grey = cv2.cvtColor(picture[:6000], cv2.COLOR_RGB2GRAY)
    outlines = cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((2, 2), np.uint8)) > 48
    stats = cv2.connectedComponentsWithStats(outlines.view(np.uint8))[2][1:]
    heights = stats[(stats[:, 3] >= 7) & (stats[:, 3] < 100) & (stats[:, 2] >= 5), 3]
    return 0.5 if len(heights) >= 30 and np.percentile(heights, 15) >= 14 else 1


def _busy(picture: NDArray[Any]) -> NDArray[np.intp]:
    """The rows within reach of one that differs from the row before."""
    if len(picture) < 2:
        return np.zeros(0, np.intp)
    changes = cv2.absdiff(picture[1:], picture[:-1]).reshape(len(picture) - 1, -1).max(axis=1) > 10
    near = cv2.dilate(np.append(changes, False).astype(np.uint8)[:, None], np.ones((33, 1), np.uint8))
    return np.flatnonzero(near)


def _text_odds(picture: NDArray[Any]) -> NDArray[np.uint8]:
    height, width = picture.shape[:2]
    odds = np.zeros((height, width), np.uint8)
    across = -(-width // 2200)
    down = -(-height * width // across // _TILE_PIXELS)
    xs, ys = np.linspace(0, width, across + 1).astype(int), np.linspace(0, height, down + 1).astype(int)

    def search(place: tuple[int, int]) -> None:
        (top, bottom), (left, right) = ys[place[0] : place[0] + 2], xs[place[1] : place[1] + 2]
        y, x = max(0, top - _OVERLAP), max(0, left - _OVERLAP)
        tile = picture[y : bottom + _OVERLAP, x : right + _OVERLAP]
        tile = cv2.copyMakeBorder(tile, 0, -tile.shape[0] % 32, 0, -tile.shape[1] % 32, cv2.BORDER_REPLICATE)
        odds[top:bottom, left:right] = 255 * _infer(_DETECTOR, tile)[0, top - y : bottom - y, left - x : right - x]

    _model(_DETECTOR)
    with meanwhile(_alphabet):
        in_threads(search, [(row, column) for row in range(down) for column in range(across)], most=2)
    _free_detector_memory()
    return odds


def _free_detector_memory() -> None:
    """Layers and tiles reuse each other's memory, which saves a quarter of the time. Only a run can give it back."""
    import onnxruntime

    options = onnxruntime.RunOptions()
    options.add_run_config_entry("memory.enable_memory_arena_shrinkage", "cpu:0")
    _model(_DETECTOR).run(None, {"x": np.zeros((1, 3, 32, 32), np.float32)}, options)


def _cores(odds: NDArray[np.uint8]) -> Iterator[Edges]:
    marked = cv2.dilate((odds > 70).view(np.uint8), np.ones((2, 2), np.uint8))
    _, labels, stats, _ = cv2.connectedComponentsWithStats(marked)
    for label, (x, y, width, height, _) in enumerate(stats[1:], 1):
        own = labels[y : y + height, x : x + width] == label
        if height < 3 or odds[y : y + height, x : x + width][own].mean() < 100:
            continue
        # Close lines can touch at a point, so a core is cut wherever it is much narrower than above and below.
        filled = own.sum(axis=1)
        around = np.minimum(np.maximum.accumulate(filled), np.maximum.accumulate(filled[::-1])[::-1])
        solid = (filled > 0.4 * around) & (filled > 0.12 * filled.max())
        for top, bottom in np.flatnonzero(np.diff(solid, prepend=False, append=False)).reshape(-1, 2):
            used = np.flatnonzero(own[top:bottom].any(axis=0))
            if bottom - top >= 3:
                yield x + used[0], y + top, x + used[-1] + 1, y + bottom


def _read(picture: Picture, edges: Edges) -> list[OcrGlyph]:
    left, top, right, bottom = edges
    crop = picture[top:bottom, left:right]
    natural = _READER_HEIGHT * (right - left) / (bottom - top)
    if natural < 4 * _READER_HEIGHT:
        return _read_at(crop, left, natural)
    width = min(max(_STROKE_ROOM * strokes_across(crop), 0.72 * natural), 1.5 * natural)
    glyphs = _read_at(crop, left, width)
    if _doubt(glyphs) > 0.04:
        return min(glyphs, _read_at(crop, left, 1.35 * width), key=_doubt)
    return glyphs


def _doubt(glyphs: Sequence[OcrGlyph]) -> float:
    return 1 - sum(glyph.confidence for glyph in glyphs) / max(1, len(glyphs))


def strokes_across(crop: Picture) -> float:
    """How many upright strokes the busiest rows cross."""
    grey = cv2.cvtColor(crop, cv2.COLOR_RGB2GRAY)
    ink = cv2.absdiff(grey, np.full_like(grey, np.median(grey)))
    crossings = np.diff(ink > 0.45 * ink.max(), axis=1).sum(axis=1) / 2
    return float(np.percentile(crossings, 88))


def _rival(odds: NDArray[np.float32], best: float) -> str:
    if best > 1 - _RIVAL_ODDS:
        return ""
    second = int(np.argpartition(odds, -2)[-2])
    return _alphabet()[second].strip() if odds[second] > _RIVAL_ODDS else ""


def _read_at(crop: Picture, left: int, stretched: float) -> list[OcrGlyph]:
    width = max(16, round(stretched / 8) * 8)
    smoothing = cv2.INTER_AREA if len(crop) > _READER_HEIGHT else cv2.INTER_CUBIC
    strip = cv2.resize(crop, (width, _READER_HEIGHT), interpolation=smoothing)
    strip = cv2.normalize(strip, strip, 0, 255, cv2.NORM_MINMAX)
    best, sure, spaces = [], [], []
    rivals: list[str] = []
    for start in range(0, width, _LONGEST_STRIP):
        lead = min(start, 160)
        odds = _infer(_READER, strip[:, start - lead : start + _LONGEST_STRIP + 160])
        odds = odds[lead // 8 : (lead + _LONGEST_STRIP) // 8]
        best += odds.argmax(axis=1).tolist()
        sure += odds.max(axis=1).tolist()
        spaces += odds[:, -1].tolist()
        rivals += map(_rival, odds, sure[start // 8 :])
    step = crop.shape[1] / len(best)
    glyphs: list[OcrGlyph] = []
    space, skipped = 0.0, ""
    for at, index in enumerate(best):
        char = _alphabet()[index]
        if not char.strip():
            space = max(space, 1.0 if char else spaces[at])
            # A letter's own odds linger for a step on either side of it.
            if rivals[at] not in (_alphabet()[near] for near in best[max(0, at - 1) : at + 2]):
                skipped = rivals[at] or skipped
        elif at and best[at - 1] == index:
            last = glyphs[-1]
            glyphs[-1] = last._replace(
                x=round(last.x + step / 2, 1), confidence=max(last.confidence, round(sure[at], 3))
            )
        else:
            x = round(left + (at + 0.5) * step, 1)
            glyphs.append(OcrGlyph(char, x, round(sure[at], 3), round(space, 3), rivals[at], skipped))
            space, skipped = 0.0, ""
    return glyphs
