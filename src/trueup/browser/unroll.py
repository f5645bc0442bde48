"""Growing the window until a page shows all that a visitor would see on scrolling."""

import contextlib
import math
from collections.abc import AsyncIterator

from trueup.browser.settle import hold_still, pass_time, quiet
from trueup.browser.tab import Tab
from trueup.core.limits import limits

_MOST_ROUNDS = 4
"""A panel of 90vh gains only part of what the window gains, and a virtual list measures its rows as they appear."""
_DRAW_TIME = 300
"""Milliseconds of the page's clock, for a virtual list that waits until scrolling stops."""
_WINDOW_PIXELS = 24_000_000
"""The browser holds the whole window in memory several times over, and must stay under its cap."""


async def needs_unrolling(tab: Tab) -> bool:
    """Whether the page has a panel that scrolls in its place, a fixed backdrop or a virtual list."""
    with tab.measured():
        return bool(await tab.probe("unroll.isNeeded"))


@contextlib.asynccontextmanager
async def unrolled(tab: Tab) -> AsyncIterator[None]:
    """Inside the block the window is as tall as the content. After it, the page is as it was."""
    with tab.measured():
        is_virtual = await tab.probe("unroll.begin")
    screen = tab.viewport
    tallest = math.floor(min(limits().page_height, _WINDOW_PIXELS / (screen.width * screen.scale**2)))

    async def grow_to(height: int) -> list[float]:
        await tab.stretch(height)
        await tab.probe("settle.nextFrame")
        with tab.measured():
            await tab.probe("unroll.keepSizes")
        await (pass_time(tab, _DRAW_TIME) if is_virtual else quiet(tab))
        return list(await tab.probe("unroll.hidden"))

    hidden = await tab.probe("unroll.hidden")
    stuck: set[int] = set()
    for _ in range(_MOST_ROUNDS):
        before = tab.window_height
        if max(hidden) <= 1 or before >= tallest:
            break
        now = await grow_to(min(tallest, before + math.ceil(max(hidden))))
        # A scroller with a height of its own does not follow the window, and is left as it is.
        is_stuck = [left == was for left, was in zip(now, hidden, strict=True)]
        if is_stuck[hidden.index(max(hidden))]:
            now = await grow_to(before)
        stuck |= {index for index, one in enumerate(is_stuck) if one}
        hidden = [0 if index in stuck else left for index, left in enumerate(now)]
    tab.out_of_sight = max(hidden) if tab.window_height >= tallest else 0
    await hold_still(tab)
    yield
    tab.out_of_sight = 0
    await tab.stretch(screen.height)
    await tab.probe("unroll.end")
    if is_virtual:
        await pass_time(tab, _DRAW_TIME)
