"""Bringing a page to the state that is to be compared, and capturing it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from trueup.api.browser_options import Browsing, setup_for
from trueup.browser.capture import capture
from trueup.browser.loop import pool
from trueup.browser.settle import hold_still, pass_time, settle, wait_for
from trueup.browser.source import PageSource
from trueup.browser.tab import Tab
from trueup.core.capture import Capture
from trueup.core.errors import InputError
from trueup.core.geometry import Box, Viewport

_REGION = re.compile(r"\s*(-?[\d.]+)[,\s]+(-?[\d.]+)[,\s]+([\d.]+)[,x\s]+([\d.]+)\s*")


@dataclass(frozen=True)
class Look:
    capture: Capture
    component: Box | None
    ignored: tuple[Box, ...]


@dataclass(frozen=True)
class PageCapturer:
    browsing: Browsing
    selector: str | None
    ignore: Sequence[str]
    """Each a CSS selector, or a region as "x,y,width,height"."""

    async def at(self, source: PageSource, viewport: Viewport, scroll: float | None = None) -> Look:
        """With `scroll`, only the screen at that position. Raises PageFailure."""
        steps, seconds = None, None
        if self.browsing.steps:
            from trueup.journeys.runner import take_steps, time_allowed
            from trueup.journeys.steps import read_steps

            steps = read_steps(Path(self.browsing.steps))
            seconds = time_allowed(steps)

        async def work(tab: Tab) -> Look:
            if steps:
                await take_steps(tab, steps)
            else:
                await tab.load()
                await settle(tab)
            if self.selector and await wait_for(tab, self.selector):
                await hold_still(tab)
            if scroll:
                await tab.probe("settle.sweepTo", scroll)
                await pass_time(tab, 1000)
                await hold_still(tab)
            component = (await tab.probe("dom.boxesOf", self.selector))[0] if self.selector else None
            ignored = [box for entry in self.ignore for box in await _ignored(tab, entry, scroll or 0)]
            taken = await capture(tab, screen_only=scroll is not None, is_last=True)
            return Look(taken, component and Box(*component), tuple(ignored))

        return await pool().visit(source, setup_for(self.browsing, viewport), work, seconds=seconds)


async def _ignored(tab: Tab, entry: str, scroll: float) -> list[Box]:
    if region := _REGION.fullmatch(entry):
        try:
            return [Box(*map(float, region.groups()))]
        except ValueError:
            pass
    boxes = await tab.probe("dom.boxesOf", entry)
    if boxes is None:
        raise InputError(f"--ignore takes a CSS selector or x,y,width,height, and {entry!r} is neither.")
    return [Box(*box).moved(0, -scroll) for box in boxes]
