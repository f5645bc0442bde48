"""Design2Code's text blocks of a page, found from three shots: plain, and under two tints."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from trueup.browser.design2code_tints import MARK, Key, cleaned_candidate, tinted
from trueup.browser.loop import pool
from trueup.browser.settle import hold_still, quiet
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.core.geometry import Box, Viewport
from trueup.core.limits import limits
from trueup.core.scene import Picture
from trueup.metrics.design2code import TextBlock

SETUP = Setup(
    Viewport(1280, 720),
    contract_name="design2code",
    stand_ins=(("sans-serif", "Noto Sans"), ("sans", "Noto Sans"), ("serif", "Noto Serif")),
)
_TINT_STEP, _TINT_SLACK, _KEY_SLACK = 50, 8, 4
_WIDEST = 4096


@dataclass(frozen=True)
class Measured:
    blocks: tuple[TextBlock, ...]
    picture: Picture

    @property
    def text_boxes(self) -> list[tuple[int, int, int, int]]:
        height, width = self.picture.shape[:2]
        boxes = (block.box for block in self.blocks)
        return [(int(b.x * width), int(b.y * height), int(b.width * width), int(b.height * height)) for b in boxes]


async def measure_page(source: PageSource, *, is_candidate: bool) -> Measured:
    """Find a local page's Design2Code text blocks. Raises PageFailure if it hangs or crashes."""
    html = source.html()
    html = await asyncio.to_thread(cleaned_candidate, html) if is_candidate else html
    marked, items = await asyncio.to_thread(tinted, html)
    second = f"{source.entry}.tinted.html"
    served = replace(source, overlay={**source.overlay, source.entry: html.encode(), second: marked.encode()})

    async def work(tab: Tab) -> tuple[Picture, Picture, Picture]:
        await tab.load()
        await quiet(tab)
        plain = await _shot(tab)
        await tab.load(PageSource.in_memory({}, second).url)
        await quiet(tab)
        first = await _shot(tab)
        await tab.probe("tint.shift", MARK, _TINT_STEP)
        return plain, first, await _shot(tab)

    plain, first, shifted = await pool().visit(served, SETUP, work)
    return Measured(await asyncio.to_thread(_blocks, items, plain, first, shifted), plain)


async def _shot(tab: Tab) -> Picture:
    await hold_still(tab)
    width, height = await tab.probe("dom.scrollSize")
    return await tab.shoot(Box(0, 0, min(width, _WIDEST), min(height, limits().page_height)))


def _blocks(
    items: Sequence[tuple[str, Key]], plain: Picture, first: Picture, shifted: Picture
) -> tuple[TextBlock, ...]:
    if first.shape != shifted.shape:
        return ()
    height, width = first.shape[:2]
    miss = cv2.absdiff(first + np.uint8(_TINT_STEP), shifted)
    ys, xs = np.divmod(np.flatnonzero(cv2.inRange(miss, np.zeros(3), np.full(3, float(_TINT_SLACK)))), width)
    if not len(ys) or ys.max() >= plain.shape[0] or xs.max() >= plain.shape[1]:
        return ()
    # Ink pixels are grouped by colour once, so that each item looks through colours and not through pixels.
    packed = first[ys, xs].astype(np.int32) @ (1 << 16, 1 << 8, 1)
    order = packed.argsort()
    ys, xs = ys[order], xs[order]
    _, starts, counts = np.unique(packed[order], return_index=True, return_counts=True)
    tints = first[ys[starts], xs[starts]].astype(np.int16)
    places = np.stack((xs, ys), axis=1)
    lows, highs = np.minimum.reduceat(places, starts), np.maximum.reduceat(places, starts)
    sums = np.add.reduceat(plain[ys, xs].astype(np.int64), starts)

    blocks = []
    for text, key in items:
        if len(key) != 3 or min(key) < _KEY_SLACK or max(key) > 255 - _KEY_SLACK:
            continue
        mine = np.abs(tints - np.array(key, np.int16)).max(axis=1) <= _KEY_SLACK
        if mine.any():
            (left, top), (right, bottom) = lows[mine].min(axis=0).tolist(), highs[mine].max(axis=0).tolist()
            box = Box(left / width, top / height, (right - left + 1) / width, (bottom - top + 1) / height)
            color = tuple((sums[mine].sum(axis=0) // counts[mine].sum()).astype(float).tolist())
            blocks.append(TextBlock(text, box, color))
    return tuple(blocks)
