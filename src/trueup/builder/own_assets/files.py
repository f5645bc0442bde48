"""Reading a folder of picture files, drawn by the browser as it will draw them in the page."""

import base64
import io
import os
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from trueup.browser.loop import pool
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.core.errors import InputError
from trueup.storage.files import read_bytes

SUFFIXES = (".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp")
MOST_FILES = 300
_LONGEST_SIDE, _SHORTEST_DRAWING = 1200, 128
"""A file is drawn no larger than the first, in pixels, and an SVG no smaller than the second."""
_DRAW = """async ([name, longest, least]) => {
  const image = Object.assign(new Image(), { src: name });
  try { await image.decode(); } catch { return null; }
  const [width, height] = [image.naturalWidth || 300, image.naturalHeight || 150];
  const side = Math.max(width, height), scale = Math.min(longest, Math.max(least, side)) / side;
  const size = { width: Math.max(1, Math.round(width * scale)), height: Math.max(1, Math.round(height * scale)) };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d").drawImage(image, 0, 0, size.width, size.height);
  return [width, height, canvas.toDataURL().split(",")[1]];
}"""


@dataclass(frozen=True, eq=False)
class OwnFile:
    name: str
    """Its path within the folder."""
    data: bytes = field(repr=False)
    size: tuple[float, float]
    """Its own width and height, as a browser gives them."""
    pixels: NDArray[np.uint8] = field(repr=False)
    """RGBA, at a size of our choosing."""


async def read_own_files(folder: Path) -> tuple[list[OwnFile], list[str]]:
    """The pictures in a folder and below it, and a warning for each that cannot be drawn. Hidden ones are left out."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder. Give --assets the folder that holds the pictures.")
    paths = []
    for parent, folders, names in os.walk(folder):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__MACOSX", "node_modules")))
        paths += [Path(parent, name) for name in sorted(names) if name[0] != "." and name.lower().endswith(SUFFIXES)]
        if len(paths) > MOST_FILES:
            raise InputError(f"{folder} has more than {MOST_FILES} pictures. Give --assets only those of this design.")
    if not paths:
        raise InputError(f"{folder} has no picture. --assets takes {', '.join(SUFFIXES)} files.")
    served = {f"{number}{path.suffix.lower()}": read_bytes(path) for number, path in enumerate(paths)}

    async def draw(tab: Tab) -> list[tuple[float, float, str] | None]:
        await tab.load()
        return [
            await tab.page.evaluate(_DRAW, [name, _LONGEST_SIDE, _SHORTEST_DRAWING if name.endswith(".svg") else 1])
            for name in served
        ]

    drawn = await pool().visit(PageSource.in_memory({"index.html": b"<!doctype html>", **served}), Setup(), draw)
    files, warnings = [], []
    for path, data, found in zip(paths, served.values(), drawn, strict=True):
        if found is None:
            warnings.append(f"{path} is damaged, or is not what its name says, so it was not used.")
            continue
        pixels = np.asarray(Image.open(io.BytesIO(base64.b64decode(found[2]))).convert("RGBA"))
        files.append(OwnFile(path.relative_to(folder).as_posix(), data, (found[0], found[1]), pixels))
    return files, warnings
