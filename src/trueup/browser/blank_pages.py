"""Open blank pages, each in its own browser context, and keep spares ready."""

import asyncio
import contextlib
import json
from dataclasses import dataclass
from typing import cast

from playwright import async_api as pw

from trueup.browser.scripts import plain_script
from trueup.browser.source import Setup
from trueup.core.contract import FROZEN_TIME, Contract
from trueup.core.errors import InputError

_MOST_SPARES = 2
"""One for each of an audit's viewports."""
_MOST_REMEMBERED = 8

_Kind = tuple[pw.Browser, str]


@dataclass(frozen=True)
class Blank:
    page: pw.Page
    session: pw.CDPSession


class Blanks:
    """Spare blank pages. Opening one starts a process, which can overlap with the work on the last page's result.

    A kind of page gets a spare only after its second use, so a single command pays for none. No page is used twice.
    """

    def __init__(self) -> None:
        self._used: list[_Kind] = []
        self._spares: dict[_Kind, asyncio.Future[Blank]] = {}

    def take(self, browser: pw.Browser, setup: Setup) -> "asyncio.Future[Blank]":
        kind = _kind(browser, setup)
        self._used = [*self._used[-_MOST_REMEMBERED:], kind]
        return self._spares.pop(kind, None) or _opening(browser, setup)

    async def restock(self, browser: pw.Browser, setup: Setup) -> None:
        kind = _kind(browser, setup)
        if self._used.count(kind) > 1 and kind not in self._spares and browser.is_connected():
            self._spares[kind] = _opening(browser, setup)
        if len(self._spares) > _MOST_SPARES:
            await discard(self._spares.pop(next(iter(self._spares))))

    def forget(self) -> None:
        """Drop all spares. Call this before their browsers close."""
        for opening in self._spares.values():
            opening.cancel()
        self._used, self._spares = [], {}


async def discard(opening: "asyncio.Future[Blank]") -> bool:
    """Close a page as soon as it has opened. Returns False if the browser failed to close it."""
    await asyncio.wait([opening], timeout=20)
    return not opening.done() or bool(opening.exception()) or await close(opening.result().page.context)


async def close(thing: pw.Browser | pw.BrowserContext) -> bool:
    with contextlib.suppress(Exception):  # Playwright raises a bare Exception once its driver has gone.
        await asyncio.wait_for(thing.close(), 20)
        return True
    return False


def _kind(browser: pw.Browser, setup: Setup) -> _Kind:
    """A key of everything that `_open` depends on. Blank pages with equal keys are interchangeable."""
    return browser, json.dumps([str(setup.viewport), setup.color_scheme, setup.clock, setup.storage_state])


def _opening(browser: pw.Browser, setup: Setup) -> "asyncio.Future[Blank]":
    opening = asyncio.ensure_future(_open(browser, setup))
    opening.add_done_callback(lambda done: done.cancelled() or done.exception())  # A spare may never be awaited.
    return opening


async def _open(browser: pw.Browser, setup: Setup) -> Blank:
    context = await _new_context(browser, setup)
    await context.add_init_script(plain_script("seed"))
    if setup.clock == "frozen":
        await context.clock.pause_at(FROZEN_TIME)
    page = await context.new_page()
    page.set_default_timeout(0)  # The pool holds the one deadline.
    return Blank(page, await context.new_cdp_session(page))


async def _new_context(browser: pw.Browser, setup: Setup) -> pw.BrowserContext:
    viewport = setup.viewport
    try:
        return await browser.new_context(
            viewport={"width": viewport.width, "height": viewport.height},
            device_scale_factor=viewport.scale,
            has_touch=viewport.touch,
            color_scheme=setup.color_scheme,
            locale=Contract.locale,
            timezone_id=Contract.time_zone,
            service_workers="block",
            # The rig decides what a page may reach. Without this, a host allowed on loopback would be refused.
            permissions=["local-network-access"],
            storage_state=cast("pw.StorageState | None", setup.storage_state),
        )
    except pw.Error as error:
        if setup.storage_state is None or not browser.is_connected():
            raise
        raise InputError(f"The storage state cannot be used: {error.message.splitlines()[0]}") from None
