"""The one-page report: a single HTML file that needs no server and no network."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import cv2
import numpy as np

from trueup.core.contract import Contract
from trueup.core.finding import Finding, worst_first
from trueup.core.scene import Picture, Scene
from trueup.core.version import VERSION
from trueup.metrics.pictures import rescaled
from trueup.metrics.pixel_diff import differing_pixels
from trueup.storage.cache import cache_folder, cache_key
from trueup.storage.files import decode, write_whole
from trueup.storage.pictures import encode_png
from trueup.viewer import assets

_DIFFERENCE = (230, 20, 90, 255)
_SOURCES = (".html", ".tsx", ".ts", ".css", ".js")
"""In the order in which they are listed."""
_SOURCE_CHARACTERS = 200_000
_VIEWS_AT_ONCE = 2
"""Encoding pictures is most of the work, and each view in hand holds copies of its own."""


@dataclass(frozen=True)
class View:
    """One viewport or state of the page."""

    label: str
    page: Scene | None
    findings: Sequence[Finding]
    design: Scene | None = None
    score: float | None = None


@dataclass(frozen=True)
class Report:
    title: str
    subject: str
    views: Sequence[View]
    score: float | None = None
    figures: Mapping[str, str] = field(default_factory=dict)
    notes: Sequence[str] = ()
    contract: Contract | None = None
    doubts: Sequence[str] = ()
    files: Mapping[str, bytes] = field(default_factory=dict)
    """A built site. Its report shows their source, and opens on the views that have no design, side by side."""


def default_folder(*inputs: object) -> Path:
    """Where a report goes with no `--out`: in the cache, over the last one for the same inputs."""
    return cache_folder() / "reports" / cache_key(str(Path.cwd()), *map(ascii, inputs))[:12]


def write_report(folder: Path, report: Report) -> Path:
    """Write `report.html`, and beside it the pictures that it holds. Returns its path."""
    endings = [f"-{number}" if len(report.views) > 1 else "" for number in range(1, len(report.views) + 1)]
    with ThreadPoolExecutor(_VIEWS_AT_ONCE) as threads:
        views = list(threads.map(partial(_write_view, folder), report.views, endings))
    path = folder / "report.html"
    write_whole(path, _render(report, views))
    return path


def _write_view(folder: Path, view: View, ending: str) -> dict[str, Any]:
    sources = {}
    for name, (picture, scale) in _pictures(view).items():
        png = encode_png(picture)
        write_whole(folder / f"{name}{ending}.png", png)
        sources[name] = {
            "uri": "data:image/png;base64," + base64.b64encode(png).decode(),
            "width": picture.shape[1] / scale,
            "height": picture.shape[0] / scale,
        }
    findings = [finding.to_json() for finding in worst_first(view.findings)]
    return {"label": view.label, "score": view.score, "pictures": sources, "findings": findings}


def _pictures(view: View) -> dict[str, tuple[Picture, float]]:
    pictures = {
        name: (scene.picture, scene.scale) for name, scene in (("design", view.design), ("page", view.page)) if scene
    }
    if view.design and view.page:
        changed = differing_pixels(
            view.design.picture, rescaled(view.page.picture, view.design.scale / view.page.scale)
        )
        mask = changed.view(np.uint8)
        painted = np.asarray(cv2.merge([mask * np.uint8(value) for value in _DIFFERENCE]), np.uint8)
        pictures["difference"] = painted, view.design.scale
    return pictures


def _sources(files: Mapping[str, bytes]) -> list[dict[str, Any]]:
    texts = {name: decode(files[name]) for suffix in _SOURCES for name in sorted(files) if name.endswith(suffix)}
    return [
        {
            "name": name,
            "bytes": len(files[name]),
            "text": text[:_SOURCE_CHARACTERS],
            "cut": len(text) > _SOURCE_CHARACTERS,
        }
        for name, text in texts.items()
    ]


def _render(report: Report, views: list[dict[str, Any]]) -> str:
    script = assets.script("report.js")
    return assets.page(
        "report.html.jinja",
        report=report,
        views=views,
        sources=_sources(report.files),
        version=VERSION,
        style=assets.style("site/controls.css", "site/code.css", "report.css"),
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )
