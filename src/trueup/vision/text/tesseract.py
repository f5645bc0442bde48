"""Reading lines with the Tesseract program, for the scripts that the built-in recogniser lacks."""

import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import cv2
import numpy as np
from PIL import Image

from trueup.core.errors import SystemFailure
from trueup.core.scene import Picture
from trueup.core.transforms import Edges
from trueup.storage.cache import cache_key, cached, code_version
from trueup.text.language import reading_order, runs_leftward
from trueup.vision.ink import Array, stretches

SCRIPTS = {
    "Cyrillic": ("rus", "ukr", "bul", "srp"),
    "Greek": ("ell",),
    "Arabic": ("ara", "fas"),
    "Hebrew": ("heb",),
    "Korean": ("kor",),
    "Thai": ("tha",),
    "Devanagari": ("hin",),
    "Vietnamese": ("vie",),
}
"""Tesseract's models for each script. They read better than its one model a script, and are a tenth of the size."""

_HEIGHT = 64
"""Each line is scaled to this many pixels, with `_MARGIN` of white all round."""
_MARGIN = 12
_OVERLAP = 0.25
"""In heights of a line. Two words' boxes overlap by less unless they are wrong."""
_ONE_LINE, _RAW_LINE = "7", "13"
"""Page segmentation modes. The first reads better, but now and then finds no line at all."""
_SLIPS = {
    "[\u200e\u200f]": "",
    "\u00b5": "\u03bc",
    "\u0e4d([\u0e48-\u0e4b]?)\u0e32": "\\1\u0e33",
    "(?<=[\u0621-\u06d3]),": "\u060c",
    "(?<=[\u0621-\u06d3]);": "\u061b",
}
"""What the models write for characters that they lack: the micro sign for mu, Thai am in two parts, Latin commas."""


class TesseractWord(NamedTuple):
    text: str
    """In reading order."""
    left: float
    right: float
    confidence: float


def installed_models() -> tuple[str, ...]:
    return _models(shutil.which("tesseract"), os.environ.get("TESSDATA_PREFIX"))[1]


def tesseract_version() -> str:
    """The program's version and its models, for cache keys."""
    version, models = _models(shutil.which("tesseract"), os.environ.get("TESSDATA_PREFIX"))
    return " ".join((version, *models))


def missing_scripts() -> list[str]:
    return [script for script, models in SCRIPTS.items() if not set(models) & set(installed_models())]


def install_command(scripts: Sequence[str]) -> str:
    if shutil.which("brew"):
        return "brew install tesseract tesseract-lang"
    packages = (f"tesseract-ocr-{model}" for script in scripts for model in SCRIPTS[script])
    return f"apt-get install tesseract-ocr {' '.join(packages)}"


@cache
def _models(program: str | None, _folder: str | None) -> tuple[str, tuple[str, ...]]:
    if program is None:
        return "", ()
    version, listed = (
        subprocess.run([program, flag], capture_output=True, text=True, check=False).stdout
        for flag in ("--version", "--list-langs")
    )
    known = (model for models in SCRIPTS.values() for model in models)
    return version.partition("\n")[0], tuple(model for model in known if model in listed.splitlines())


def read_words(picture: Picture, digest: str, places: Sequence[Edges], model: str) -> list[list[TesseractWord]]:
    """The words in each of these boxes, from left to right."""

    def read() -> bytes:
        lines = dict(zip(places, _run(picture, places, model, _ONE_LINE), strict=True))
        if missed := [place for place, words in lines.items() if not words]:
            lines.update(zip(missed, _run(picture, missed, model, _RAW_LINE), strict=True))
        return json.dumps([lines[place] for place in places]).encode()

    key = cache_key(digest, code_version(__file__), tesseract_version(), model, json.dumps(places))
    return [[TesseractWord(*word) for word in words] for words in json.loads(cached("ocr", key, read))]


def _run(picture: Picture, places: Sequence[Edges], model: str, mode: str) -> list[list[TesseractWord]]:
    first, *others = (_strip(picture[top:bottom, left:right]) for left, top, right, bottom in places)
    with tempfile.TemporaryDirectory() as folder:
        pages = Path(folder) / "lines.tif"
        first.save(pages, save_all=True, append_images=others)
        settings = ("tessedit_do_invert=0", "tessedit_create_txt=1", "tessedit_create_tsv=1", "page_separator=\f")
        command = ["tesseract", str(pages), str(pages.with_suffix("")), "-l", model, "--psm", mode]
        command += [part for setting in settings for part in ("-c", setting)]
        done = subprocess.run(command, capture_output=True, env=os.environ | {"OMP_THREAD_LIMIT": "1"}, check=False)
        if done.returncode:
            reason = " ".join(done.stderr.decode(errors="replace").split())[-300:]
            raise SystemFailure(f"Tesseract failed with its model {model}: {reason}")
        texts, table = (pages.with_suffix(suffix).read_text("utf-8") for suffix in (".txt", ".tsv"))
    pieces: list[list[TesseractWord]] = [[] for _ in places]
    for level, page, *_, x, _, width, _, confidence, text in (row.split("\t") for row in table.splitlines()[1:]):
        if level == "5" and text.strip():
            left, top, _, bottom = places[int(page) - 1]
            start, end = (left + (at - _MARGIN) * (bottom - top) / _HEIGHT for at in (int(x), int(x) + int(width)))
            pieces[int(page) - 1].append(TesseractWord(text.strip(), start, end, float(confidence) / 100))
    lines = zip(pieces, texts.split("\f"), places, strict=False)
    return [_placed(_words(own, text), picture, place) for own, text, place in lines]


def _strip(crop: Picture) -> Image.Image:
    """Dark on white, whatever its colours were."""
    zoom = _HEIGHT / len(crop)
    scaled = cv2.resize(crop, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC if zoom > 1 else cv2.INTER_AREA)
    return Image.fromarray(np.pad((255 - 255 * _ink(scaled)).astype(np.uint8), _MARGIN, constant_values=255))


def _ink(crop: Array) -> Array:
    away = np.linalg.norm(crop - np.median(crop, axis=(0, 1)), axis=2)
    return np.asarray((away / max(1.0, float(np.percentile(away, 99.5)))).clip(0, 1))


def _words(pieces: Sequence[TesseractWord], text: str) -> list[TesseractWord]:
    """The table cuts Korean and Thai into syllables. The plain text tells where the spaces are."""
    groups: list[list[TesseractWord]] = []
    end = 0
    for piece in pieces:
        start = text.find(piece.text, end)
        if start != end or not groups:
            groups.append([])
        groups[-1].append(piece)
        end = max(end, start + len(piece.text))
    words = []
    for group in groups:
        spelled = "".join(piece.text for piece in group)
        confidence = sum(piece.confidence * len(piece.text) for piece in group) / len(spelled)
        for slip, right in _SLIPS.items():
            spelled = re.sub(slip, right, spelled)
        left, right_edge = min(piece.left for piece in group), max(piece.right for piece in group)
        if spelled:
            words.append(TesseractWord(spelled, left, right_edge, confidence))
    return words


def _placed(words: list[TesseractWord], picture: Picture, place: Edges) -> list[TesseractWord]:
    """From left to right. Now and then Tesseract's boxes run into one another, and then the widest gaps part them."""
    left, top, right, bottom = place
    ordered = sorted(words, key=lambda word: word.left + word.right)
    if all(a.right - b.left < _OVERLAP * (bottom - top) for a, b in pairwise(ordered)):
        return ordered
    runs = left + stretches(_ink(picture[top:bottom, left:right]).max(axis=0) > 0.4)
    if len(runs) < len(words):
        return ordered
    cuts = np.sort(np.argsort(runs[:-1, 1] - runs[1:, 0])[: len(words) - 1])
    texts = [word.text for word in words]
    # Turning the order round a second time undoes it.
    order = reading_order(texts, runs_leftward("".join(texts)))
    spans = zip(order, runs[[0, *(cuts + 1)], 0].tolist(), runs[[*cuts, -1], 1].tolist(), strict=True)
    return [words[at]._replace(left=start, right=end) for at, start, end in spans]
