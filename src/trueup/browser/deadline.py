"""A deadline that tells a page that hangs from one that is only slow to measure."""

import asyncio
import time
from collections.abc import Awaitable
from typing import TypeVar

from trueup.browser.tab import Tab

T = TypeVar("T")

_PATIENCE = 6
"""With the rig's own time, a visit may take this many deadlines. A style sheet alone can keep a browser at work."""
_TICK = 0.25


class Overdue(TimeoutError):
    """The page's time ran out. The message says what it was doing."""


async def within(tab: Tab, seconds: float, work: Awaitable[T]) -> T:
    """The result of `work`. Raises Overdue, or whatever broke the tab.

    Only time that the page's scripts could be taking counts: not the rig's measuring, nor the
    loading of a page with no script.
    """
    job = asyncio.ensure_future(work)
    start = last = time.monotonic()
    charged = 0.0
    try:
        while True:
            await asyncio.wait((job, tab.broken), timeout=_TICK, return_when=asyncio.FIRST_COMPLETED)
            if job.done():
                return job.result()
            if tab.broken.done():
                raise tab.broken.result()
            now = time.monotonic()
            is_inert = tab.is_scriptless and not tab.is_settled and not tab.traffic.awaited
            if not tab.is_measured and not is_inert:
                charged += now - last
            last = now
            if charged >= seconds:
                raise Overdue(_hang(tab, seconds))
            if now - start >= seconds * _PATIENCE:
                raise Overdue(f"the page could not be drawn and measured in {seconds * _PATIENCE:g} s, twice")
    finally:
        job.cancel()
        await asyncio.gather(job, return_exceptions=True)


def _hang(tab: Tab, seconds: float) -> str:
    if awaited := tab.traffic.awaited:
        return f"the page was still waiting for {awaited[0].split('?')[0]} after {seconds:g} s, twice"
    return f"the page was still busy after {seconds:g} s, twice; look for an endless loop"
