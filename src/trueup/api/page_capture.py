"""Open a page in the state that is to be compared, and capture it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from trueup.api.browser_options import Browsing, setup_for
from trueup.browser.capture import capture_as_shown
from trueup.browser.loop import pool
from trueup.browser.settle import hold_still, pass_time, settle, wait_for
from trueup.browser.source import PageSource
from trueup.browser.tab import Tab
from trueup.browser.unroll import needs_unrolling, unrolled
from trueup.core.capture import Capture
from trueup.core.errors import InputError
from trueup.core.geometry import Box, Viewport
from trueup.core.scene import Origin, Scene

_REGION = re.compile(r"\s*(-?[\d.]+)[,\s]+(-?[\d.]+)[,\s]+([\d.]+)[,x\s]+([\d.]+)\s*")


@dataclass(frozen=True)
class CapturedPage:
    capture: Capture
    component: Box | None
    ignored: tuple[Box, ...]
    plain: "CapturedPage | None" = None
    """The capture at the window's original height, if the window was grown to show the whole page."""

    def facing(self, design: Scene) -> "CapturedPage":
        """Choose between the full capture and the plain screenshot's capture: the one that the design shows."""
        if self.plain is None or design.origin is Origin.PAGE:
            return self
        if self.component and self.plain.component and abs(design.width - self.capture.scene.width) >= 2:
            # The design shows the component alone, so that must be in sight.
            is_in_sight = self.plain.component.share_inside(self.plain.capture.scene.box) > 0.99
            is_nearer = abs(self.plain.component.height - design.height) < abs(self.component.height - design.height)
            return self.plain if is_in_sight and is_nearer else self
        return self if self.capture.facing(design) is self.capture else self.plain


@dataclass(frozen=True)
class PageCapturer:
    browsing: Browsing
    selector: str | None
    ignore: Sequence[str]
    """Each a CSS selector, or a region as "x,y,width,height"."""

    async def at(self, source: PageSource, viewport: Viewport, scroll: float | None = None) -> CapturedPage:
        """Capture the page in a viewport, or with `scroll` only the screen at that position. Raises PageFailure."""
        steps, seconds = None, None
        if self.browsing.steps:
            from trueup.journeys.runner import take_steps, time_allowed
            from trueup.journeys.steps import read_steps

            steps = read_steps(Path(self.browsing.steps))
            seconds = time_allowed(steps)

        async def work(tab: Tab) -> CapturedPage:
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
            if scroll is not None or not await needs_unrolling(tab):
                return await look(tab, is_last=True)
            plain = await look(tab, is_last=False)
            async with unrolled(tab):
                whole = await look(tab, is_last=True)
            return replace(whole, capture=replace(whole.capture, plain=plain.capture), plain=plain)

        async def look(tab: Tab, *, is_last: bool) -> CapturedPage:
            component = (await tab.probe("dom.boxesOf", self.selector))[0] if self.selector else None
            ignored = [box for entry in self.ignore for box in await _ignored(tab, entry, scroll or 0)]
            taken = await capture_as_shown(tab, screen_only=scroll is not None, is_last=is_last)
            return CapturedPage(taken, component and Box(*component), tuple(ignored))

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
