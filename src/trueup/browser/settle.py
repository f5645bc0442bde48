"""Bringing a loaded page to the state that a person would see, the same way every time."""

import asyncio
import time

from playwright import async_api as pw

from trueup.browser import fontconfig
from trueup.browser.tab import Tab, fatal
from trueup.browser.web_fonts import encoded_faces, pack_names
from trueup.core.errors import InputError
from trueup.core.limits import limits

# The page's clock, in milliseconds. The total does not depend on the page's height, so that a carousel
# shows the same slide in a design and in a longer page.
_START, _SWEEP, _FINISH = 300, 700, 1000
_LONGEST_STEP, _SHORTEST_STEP = 150, 20
_MOST_ROUNDS = 20


async def settle(tab: Tab) -> None:
    """Let the page start, scroll through it once so that lazy content shows, then hold it still."""
    for hops_left in reversed(range(4)):
        try:
            await (_skip_ahead(tab) if tab.is_scriptless and not tab.setup.wait_for else _live_through(tab))
            await hold_still(tab)
            tab.landed, tab.is_settled = tab.page.url, True
            return
        except pw.Error as error:
            if not hops_left or not _navigated(error):
                raise
            await tab.page.wait_for_load_state("domcontentloaded")


async def _skip_ahead(tab: Tab) -> None:
    await asyncio.gather(tab.probe("settle.startLazy"), tab.advance(_START + _SWEEP + _FINISH))
    await quiet(tab)


async def _live_through(tab: Tab) -> None:
    await quiet(tab)
    await pass_time(tab, _START)
    if tab.setup.wait_for:
        await wait_for(tab, tab.setup.wait_for)
    stops = await tab.probe("settle.planSweep", limits().page_height)
    step = max(_SHORTEST_STEP, min(_LONGEST_STEP, _SWEEP // max(1, len(stops))))
    for top in stops:
        await tab.probe("settle.sweepTo", top)
        await tab.advance(step)
    if stops:
        await tab.probe("settle.sweepBack")
    await pass_time(tab, max(0, _SWEEP - step * len(stops)) + _FINISH // 2)
    await pass_time(tab, _FINISH // 2)


async def pass_time(tab: Tab, milliseconds: int) -> None:
    """Advance the clock, then wait for whatever that set loading."""
    await tab.advance(milliseconds)
    await quiet(tab)


async def quiet(tab: Tab) -> None:
    """Wait for requests, fonts and the next frame. The clock stands still meanwhile."""
    for _ in range(_MOST_ROUNDS):
        seen = len(tab.traffic.requests)
        await tab.traffic.idle(tab.patience)
        await _supply_fonts(tab)
        is_loading = await tab.probe("settle.nextFrame", bool(tab.traffic.stalled_fonts))
        if not is_loading and not tab.traffic.busy and len(tab.traffic.requests) == seen:
            return


async def _supply_fonts(tab: Tab) -> None:
    """Hand the page the families of the pack that it uses, unless the browser has them from fontconfig."""
    if fontconfig.is_used():
        return
    names = pack_names(tab.setup.stand_ins)
    for name in await tab.probe("pack.wanted", list(names)):
        await tab.probe("pack.supply", name, encoded_faces(names[name]))


async def hold_still(tab: Tab) -> None:
    """Finish animations, rewind endless ones, pause media and hide the caret."""
    await _supply_fonts(tab)
    if await tab.probe("settle.holdStill") or tab.traffic.busy:
        await quiet(tab)


async def wait_for(tab: Tab, selector: str) -> bool:
    """Wait until an element is visible, moving the clock on so that timers can bring it. Says if it had to wait."""
    seconds = limits().capture_seconds / 3
    give_up = time.monotonic() + seconds
    waited = False
    while True:
        found = await tab.probe("dom.boxesOf", selector)
        if found is None:
            raise InputError(f"{selector!r} is not a CSS selector.")
        if found:
            return waited
        waited = True
        if time.monotonic() > give_up:
            where = "" if tab.source.is_local else f" on {tab.page.url}"
            raise fatal(
                "element-missing",
                f"nothing visible matches {selector}{where} after {seconds:g} s",
                tab.viewport,
            )
        await pass_time(tab, 100)


def _navigated(error: pw.Error) -> bool:
    return any(
        sign in error.message for sign in ("context was destroyed", "Cannot find context", "navigated", "No frame")
    )
