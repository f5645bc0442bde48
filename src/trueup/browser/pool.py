"""The pool of running browsers, which retries failures and decides whether the page or the browser is at fault."""

import asyncio
import contextlib
import os
import platform
import shutil
import tempfile
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from playwright import async_api as pw

from trueup.browser.blank_pages import Blanks, close, discard
from trueup.browser.deadline import within
from trueup.browser.fontconfig import font_versions
from trueup.browser.launch import PIXEL_FLAGS, Isolation, Profile, launch
from trueup.browser.source import PageSource, Setup, host_of
from trueup.browser.tab import ProbeCrash, Tab, fatal
from trueup.core.contract import FROZEN_TIME, Contract
from trueup.core.errors import SystemFailure
from trueup.core.finding import PageFailure
from trueup.core.limits import limits
from trueup.core.version import READER_VERSION

T = TypeVar("T")

RIG_VERSION = 3
_WARM_BROWSERS = 3
_BROWSER_DEATHS = 5


class _BrowserDied(Exception):
    pass


class _Turns:
    """Lets a few visits run side by side, or one alone."""

    def __init__(self, width: int) -> None:
        self._width = width
        self._slots = asyncio.Semaphore(width)
        self._queue = asyncio.Lock()

    @contextlib.asynccontextmanager
    async def take(self, *, alone: bool) -> AsyncIterator[None]:
        async with contextlib.AsyncExitStack() as held:
            async with self._queue:
                for _ in range(self._width if alone else 1):
                    await held.enter_async_context(self._slots)
            yield


class Pool:
    def __init__(self) -> None:
        # A visit spends some of its time waiting for frames, so one more than the cores keeps them all at work.
        self._turns = _Turns(min(8, (os.cpu_count() or 1) + 1))
        self._blanks = Blanks()
        self._starting = asyncio.Lock()
        self._playwright: pw.Playwright | None = None
        self._scratch: Path | None = None
        self._browsers: dict[Profile, pw.Browser] = {}
        self._users: Counter[Profile] = Counter()
        self.isolation: Isolation | None = None
        """What keeps the network from a local page, once a browser has started."""

    async def visit(
        self,
        source: PageSource,
        setup: Setup,
        work: Callable[[Tab], Awaitable[T]],
        *,
        seconds: float | None = None,
    ) -> T:
        """Run `work` on a fresh tab that has loaded nothing yet. It may be run again, so it keeps no state.

        The deadline starts with the work. After a time-out or a crash the work is tried once more with the
        pool to itself, and only then raises PageFailure. A browser that dies is replaced, at no cost to the page.
        Never visit from inside `work`: that would wait for its own turn.
        """
        seconds = seconds or limits().capture_seconds
        setup = replace(setup, storage_state=setup.storage_state or source.storage_state)
        alone, deaths = False, 0
        while True:
            try:
                async with self._turns.take(alone=alone), self._browser(source, setup) as browser:
                    return await self._attempt(browser, source, setup, work, seconds)
            except _BrowserDied:
                deaths += 1
                if deaths == _BROWSER_DEATHS:
                    raise SystemFailure(f"The browser died {deaths} times in a row. Run `trueup doctor`.") from None
            except TimeoutError as error:
                if alone:
                    message = str(error) or f"the page was still busy after {seconds:g} s, twice"
                    raise fatal("page-hangs", message, setup.viewport) from None
                alone = True
            except (ProbeCrash, pw.Error) as error:
                if alone:
                    message = f"the page broke twice while it was measured: {str(error).splitlines()[0]}"
                    raise fatal("page-crashes", message, setup.viewport) from None
                alone = True

    async def contract(self, source: PageSource, setup: Setup) -> Contract:
        async with self._browser(source, setup) as browser:
            return _contract(browser, setup)

    async def close(self) -> None:
        browsers, self._browsers = self._browsers, {}
        self._blanks.forget()
        await asyncio.gather(*map(close, browsers.values()))
        if self._playwright:
            with contextlib.suppress(Exception):  # After Ctrl-C the driver has gone already.
                await asyncio.wait_for(self._playwright.stop(), 5)
        if self._scratch:
            shutil.rmtree(self._scratch, ignore_errors=True)
        self._playwright = self._scratch = None

    async def _attempt(
        self,
        browser: pw.Browser,
        source: PageSource,
        setup: Setup,
        work: Callable[[Tab], Awaitable[T]],
        seconds: float,
    ) -> T:
        opening = self._blanks.take(browser, setup)
        try:
            try:
                async with asyncio.timeout(max(seconds, 60)):
                    blank = await asyncio.shield(opening)  # A cancelled visit must still close it.
                    tab = await Tab.open(blank, source, setup, _contract(browser, setup))
            except (pw.Error, TimeoutError):  # The page has not run yet, so it cannot be the cause.
                await close(browser)
                raise _BrowserDied from None
            tab.page.context.on("close", lambda _: tab.give_up(_BrowserDied()))
            return await within(tab, seconds, work(tab))
        except (pw.Error, ProbeCrash, PageFailure):
            if not await _answers(browser):
                raise _BrowserDied from None
            raise
        finally:
            if not await discard(opening):
                await close(browser)
            await self._blanks.restock(browser, setup)

    @contextlib.asynccontextmanager
    async def _browser(self, source: PageSource, setup: Setup) -> AsyncIterator[pw.Browser]:
        profile = Profile(setup.hosts(source), int(limits().browser_mb), setup.stand_ins)
        self._users[profile] += 1
        try:
            async with self._starting:
                browser = self._browsers.pop(profile, None)
                if browser is None or not browser.is_connected():
                    browser = await self._launch(profile)
                self._browsers[profile] = browser  # Last in the dict is the most recently used.
                for stale in [p for p in list(self._browsers)[:-_WARM_BROWSERS] if not self._users[p]]:
                    await close(self._browsers.pop(stale))
            yield browser
        finally:
            self._users[profile] -= 1

    async def _launch(self, profile: Profile) -> pw.Browser:
        self._scratch = self._scratch or Path(tempfile.mkdtemp(prefix="trueup-"))
        self._playwright = self._playwright or await pw.async_playwright().start()
        browser, isolation = await launch(self._playwright, profile, self._scratch)
        if not profile.hosts:
            self.isolation = isolation
        return browser


def _contract(browser: pw.Browser, setup: Setup) -> Contract:
    return Contract(
        name=setup.contract_name,
        rig=RIG_VERSION,
        reader=READER_VERSION,
        system=f"{platform.system()} {platform.machine()}",
        browser=f"Chromium {browser.version}",
        flags=PIXEL_FLAGS,
        fonts=font_versions() | dict(setup.stand_ins),
        clock=FROZEN_TIME if setup.clock == "frozen" else "real",
        height_limit=float(limits().page_height),
        allowed_hosts=tuple(sorted({host for address in setup.allow_hosts for host in host_of(address)})),
    )


async def _answers(browser: pw.Browser) -> bool:
    """Whether the browser is alive. News of its death can arrive after the error that it caused."""
    try:
        async with asyncio.timeout(10):
            await (await browser.new_browser_cdp_session()).detach()
    except (pw.Error, TimeoutError):
        return False
    return True
