"""A type layer's words, placed on the lines of its own pixels.

The file says what the text reads and how it is styled, but not where each word is or where a line wraps.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from trueup.core.color import Color
from trueup.core.geometry import Box
from trueup.core.scene import Align, TextStyle
from trueup.designs.psd.plates import Plate
from trueup.text.fonts import candidates, named_style
from trueup.text.shaper import width_of
from trueup.text.spans import Row, Span

_ALIGNS: dict[int, Align] = {0: "left", 1: "right", 2: "center"}
_ALL_CAPS = 2
_BEARING = 0.04
"""In ems: about how far a line's ink stays from where its pen starts and ends."""
_PIECE = re.compile("\x03|[\u2e80-\u9fff]|[^\\s\x03\u2e80-\u9fff-]*-|[^\\s\x03\u2e80-\u9fff-]+")

Paragraph = tuple[list[Row], Align]


def is_plain(layer: Any) -> bool:
    """Whether it runs level from left to right, with no warp."""
    xx, xy, _, yy, _, _ = layer.transform
    warp = layer.warp and layer.warp.get(b"warpStyle")
    upright = xx > 0 and yy > 0 and abs(xy) < 0.02 * xx and not layer.typesetting.writing_direction
    return bool(
        upright and (warp is None or getattr(warp, "enum", b"warpNone") == b"warpNone") and layer.typesetting.runs
    )


def paragraphs(layer: Any, plate: Plate, frame: Box, opacity: float) -> list[Paragraph]:
    """In the file's own fonts. `plate` is the layer's pixels, with its box measured from the frame."""
    zoom, wraps = layer.transform[3], layer.text_type == 1
    blocks = [(block, list(_spans(block, zoom, opacity, plate))) for block in layer.typesetting.paragraphs]
    if not any(spans for _, spans in blocks):
        return []
    ink = plate.pixels[..., 3] > 40
    baseline = layer.transform[5] - frame.y
    found: list[Paragraph] = []
    for index, (block, spans) in enumerate(blocks):
        style = max((run.style for run in block.runs), key=lambda style: style.font_size, default=None)
        if style is None:
            continue
        size = style.font_size * zoom
        leading = size * block.style.auto_leading if style.auto_leading or not style.leading else style.leading * zoom
        if index:
            baseline += leading + (block.style.space_before + blocks[index - 1][0].style.space_after) * zoom
        if spans and wraps and not found:
            baseline = plate.box.y + _first_baseline(ink, size)
        rows = []
        while spans:
            band = ink[Box(0, baseline - plate.box.y - 0.6 * size, ink.shape[1], 0.6 * size).slices()]
            columns = np.flatnonzero(band.any(axis=0))
            if not len(columns):
                break  # The rest overflows its box, and Photoshop does not show it.
            left, right = plate.box.x + columns[0] - _BEARING * size, plate.box.x + columns[-1] + 1 + _BEARING * size
            count = _line_length(spans, right - left if wraps else None, _stretch(blocks, ink) if wraps else 1)
            line, spans = [span for span in spans[:count] if span.text != "\x03"], spans[count:]
            if line:
                rows.append(_placed(line, float(left), float(right), baseline))
            baseline += leading * bool(spans)
        if rows:
            found.append((rows, _ALIGNS.get(int(block.style.justification), "justify")))
    return found


def _spans(block: Any, zoom: float, opacity: float, plate: Plate) -> Iterator[Span]:
    """Each with its natural width as `right`. U+0003 is a forced break."""
    spaced = True
    for run in block.runs:
        style, end = _style(run.style, zoom, opacity, plate), 0
        text = run.text.upper() if run.style.font_caps == _ALL_CAPS else run.text
        for piece in _PIECE.finditer(text):
            width = width_of(piece[0], replace(style, family=candidates(style.family)[0]))
            yield Span(piece[0], 0, width, 0, style, spaced or piece.start() > end)
            spaced, end = piece[0] == "\x03", piece.end()
        spaced = spaced or end < len(text)


def _style(style: Any, zoom: float, opacity: float, plate: Plate) -> TextStyle:
    size = round(style.font_size * zoom, 2)
    # A colour that is not RGB, or that an overlay hides, is taken from the layer's pixels.
    solid = plate.pixels[plate.pixels[..., 3] == plate.pixels[..., 3].max()][:, :3]
    channels = [255 * value for value in (style.fill_color or ())[1:]]
    if len(channels) != 3 or np.abs(solid - np.array(channels)).max(axis=1).min() > 60:
        channels = np.median(solid, axis=0).tolist()
    plain = TextStyle(
        size,
        Color.from_rgb(channels, round(opacity, 2)),
        weight=700 if style.faux_bold else 400,
        italic=style.faux_italic,
        letter_spacing=round(style.tracking / 1000 * size, 2),
        underline=style.underline,
        strikethrough=style.strikethrough,
    )
    return named_style(style.font_name, plain)


def _first_baseline(ink: Any, size: float) -> float:
    """The ink thins out most sharply just under a line's letters."""
    rows = np.append(ink.sum(axis=1), [0, 0])[: round(1.1 * size) + 2].astype(float)
    drops = rows[:-1] - rows[1:]
    drops[: min(len(drops) - 2, round(0.45 * size))] = 0
    return float(drops.argmax() + 1)


def _stretch(blocks: Sequence[tuple[Any, Sequence[Span]]], ink: Any) -> float:
    """How much wider the file's font runs than its stand-in: all the inked lines against all the words."""
    spans = [span for _, found in blocks for span in found]
    inked = np.flatnonzero(np.diff(ink.any(axis=1), prepend=False, append=False)).reshape(-1, 2)
    lines = [ink[top:bottom] for top, bottom in inked if bottom - top > 0.4 * spans[0].style.size]
    drawn = sum(np.ptp(np.flatnonzero(line.any(axis=0))) for line in lines)
    natural = sum(span.right + _space(span) for span in spans) - len(lines) * _space(spans[0])
    return float(drawn / natural) if natural > 0 and 0.7 < drawn / natural < 1.35 else 1


def _line_length(spans: Sequence[Span], width: float | None, stretch: float) -> int:
    end = next((index + 1 for index, span in enumerate(spans) if span.text == "\x03"), len(spans))
    if width is None:
        return end
    reach = np.cumsum([span.right + _space(span) for span in spans[:end]]) - _space(spans[0])
    count = int(np.abs(reach * stretch - width).argmin()) + 1
    return end if spans[count:end] and spans[count].text == "\x03" else count


def _placed(line: Sequence[Span], left: float, right: float, baseline: float) -> Row:
    natural = sum(span.right + _space(span) for span in line) - _space(line[0])
    stretch = (right - left + line[-1].style.letter_spacing) / max(natural, 1)
    pen, placed = left - _space(line[0]) * stretch, []
    for span in line:
        start = pen + _space(span) * stretch
        pen = start + span.right * stretch
        placed.append(replace(span, left=start, right=pen, baseline=baseline))
    return Row(placed)


def _space(span: Span) -> float:
    return (0.27 * span.style.size + span.style.letter_spacing) * span.spaced
