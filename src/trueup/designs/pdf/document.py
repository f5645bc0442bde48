"""Opening a PDF, and choosing its pages and their size."""

import threading
from dataclasses import replace
from pathlib import Path
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from trueup.core.errors import InputError
from trueup.core.limits import how_to_raise, limits
from trueup.core.scene import Scene
from trueup.designs.frames import pick_frames
from trueup.designs.pdf.page import page_scene
from trueup.designs.pdf.sheet import PdfSheet
from trueup.designs.request import DesignRequest
from trueup.storage.files import read_bytes
from trueup.text.stand_ins import StandIns

_SCREEN_WIDTHS = (320, 360, 375, 390, 393, 402, 412, 414, 428, 430, 768, 834, 1024, 1280, 1366, 1440, 1512, 1728, 1920)
_ISO_PAPER = [(first / 2 ** (n / 2), first / 2 ** ((n - 1) / 2)) for first in (2384, 2835) for n in range(8)]
"""The A and B series, in points."""
_SLIDE = (540, 960)
_EIGHTH_INCH = 9
_ROUNDED = 2.5
"""Points by which a sheet's size is off when it is rounded to millimetres, and again to points."""
_pdfium = threading.Lock()
"""PDFium is not safe to call from two threads, even on different documents."""


def read_pdf(design: str, request: DesignRequest) -> list[Scene]:
    data = read_bytes(Path(design))
    with _pdfium:
        try:
            with pdfium.PdfDocument(data) as document:
                return _scenes(document, design, request)
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise InputError(f"{design} is encrypted. Save a copy with no password.") from None
            raise InputError(f"{design} is a damaged or cut-off PDF. Export or copy it again.") from None


def _scenes(document: Any, design: str, request: DesignRequest) -> list[Scene]:
    count, scale = len(document), request.scale or 1
    names = [f"Page {number}" for number in range(1, count + 1)]
    remarks: tuple[str, ...] = ()
    if request.page is not None:
        if not 1 <= request.page <= count:
            raise InputError(f"{design} has no page {request.page}. Give a --page from 1 to {count}.")
        chosen = [request.page - 1]
    elif request.frames or request.detailed or count == 1:
        chosen = pick_frames(names, request.frames, design)
    else:
        chosen, remarks = [0], (f"{design} has {count} pages, and this is the first. Choose another with --page.",)
    by_browser = "Skia" in document.get_metadata_value("Producer")
    sizes = [document.get_page_size(index) for index in chosen]
    zooms = [_zoom(width, height, request, by_browser) for width, height in sizes]
    megapixels = sum(w * h * (zoom * scale) ** 2 for (w, h), zoom in zip(sizes, zooms, strict=True)) / 1e6
    if not megapixels <= limits().picture_megapixels:
        cure = "Choose one with --page. " if len(chosen) > 1 else ""
        raise InputError(
            f"{design}: the pages come to {megapixels:,.0f} megapixels. {cure}{how_to_raise('picture_megapixels')}"
        )
    stand_ins, scenes = StandIns(), []
    for index, zoom in zip(chosen, zooms, strict=True):
        page = document[index]
        scene = page_scene(PdfSheet(page, zoom), names[index], scale, stand_ins, assets=request.detailed)
        scenes.append(replace(scene, warnings=remarks + scene.warnings))
        page.close()
    return scenes


def _zoom(width: float, height: float, request: DesignRequest, by_browser: bool) -> float:
    """CSS pixels to a point. Design tools write a pixel as a point; on paper there are 96 to 72."""
    if request.width:
        return request.width / max(width, 1)
    is_frame = width in _SCREEN_WIDTHS or (
        width % 1 == 0 and width >= _SCREEN_WIDTHS[0] and not _is_paper(width, height)
    )
    return 1 if is_frame and not by_browser else 96 / 72


def _is_paper(width: float, height: float) -> bool:
    short, long = sorted((width, height))
    in_inches = short % _EIGHTH_INCH == long % _EIGHTH_INCH == 0
    return in_inches or any(abs(short - a) < _ROUNDED and abs(long - b) < _ROUNDED for a, b in (*_ISO_PAPER, _SLIDE))
