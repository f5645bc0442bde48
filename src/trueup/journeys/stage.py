"""The tab on which a journey is played, with its clock and what the journey has seen so far.

Only this clock moves the page's timers and CSS animations. Wall time is used only to wait for the browser, so a busy
machine makes a journey slower and never changes its result.
"""

import asyncio
import contextlib
import math
from collections.abc import AsyncIterator, Iterable
from dataclasses import dataclass, field
from typing import Any

from playwright import async_api as pw

from trueup.browser.settle import settle
from trueup.browser.tab import Tab
from trueup.core.errors import InputError
from trueup.core.finding import Finding
from trueup.core.geometry import Box
from trueup.journeys.endpoints import Endpoints, serve_mocks
from trueup.journeys.probe_batch import Probes
from trueup.journeys.steps import Mock

_RETRIES = (20, 30, 50, 100, 300, 500, 500, 500)
"""Milliseconds between the tries of a step: two seconds in all."""
_REACTION = 50
"""What passes after each action, for handlers that wait a frame or two."""
_LONGEST_TRANSITION = 1000
_START = (300, 700, 1000)
"""The two seconds that a page gets to start, in steps."""
_SLICE, _MOST_SLICES = 250, 24
_MOST_ROUNDS = 20
_LOST_CONTEXT = (
    "context was destroyed",
    "Cannot find context",
    "navigated",
    "No frame",
    "Not attached",
    "not find object",
)


class StepFailed(Exception):
    def __init__(self, finding: Finding) -> None:
        super().__init__(finding.message)
        self.finding = finding


@dataclass(frozen=True)
class Memory:
    what: str
    content: Any
    box: Box | None


@dataclass
class Stage:
    tab: Tab
    endpoints: Endpoints
    _probes: Probes
    sweeps: bool
    """Whether a page is scrolled through on arrival. That would spoil a journey that tests scrolling."""
    now: int = 0
    mark: int = 0
    """The time of the last action, or at which the last other step ended."""
    memories: dict[str, Memory] = field(default_factory=dict)
    downloads: list[pw.Download] = field(default_factory=list)
    downloaded: asyncio.Event = field(default_factory=asyncio.Event)
    _awaited: set[str] = field(default_factory=set)
    _answered: asyncio.Event = field(default_factory=asyncio.Event)
    _stirred: int = 0
    _is_new_document: bool = True

    @classmethod
    async def set_up(cls, tab: Tab, mocks: Iterable[Mock], *, sweeps: bool) -> "Stage":
        stage = cls(tab, await serve_mocks(tab, mocks), Probes(tab), sweeps)
        tab.page.on("download", stage._keep_download)
        # Events of this session arrive in order with the probes' answers. Playwright's own may come later.
        session = tab.session
        session.on("Network.requestWillBeSent", stage._request_starts)
        for name in ("responseReceived", "loadingFinished", "loadingFailed"):
            session.on(f"Network.{name}", lambda event: stage._ends(event["requestId"]))
        session.on("Page.frameStartedLoading", lambda event: stage._starts(event["frameId"]))
        session.on("Page.frameStoppedLoading", lambda event: stage._ends(event["frameId"]))
        session.on("Page.frameDetached", lambda event: stage._ends(event["frameId"]))
        session.on("Page.frameNavigated", stage._navigated)
        await asyncio.gather(session.send("Network.enable"), session.send("Page.enable"), stage._stop_timeline())
        return stage

    async def probe(self, function: str, *arguments: Any) -> Any:
        """Call a probe, and try again if a navigation interrupts it."""
        for tries_left in reversed(range(5)):
            try:
                answer = await self._probes.call(function, *arguments)
                break
            except pw.Error as error:
                if not tries_left or not any(sign in error.message for sign in _LOST_CONTEXT):
                    raise
                self._probes.forget()
                await self._await_browser()
        refuse_bad_selector(answer)
        return answer

    async def arrive(self) -> None:
        """Let a page that has just loaded start, for as long as a capture would."""
        await self._stop_timeline()
        if self.sweeps:
            await settle(self.tab)
            await self.rest()
        else:
            await self.rest()
            for milliseconds in _START:
                await self._tick(milliseconds)
        self.mark = self.now

    async def react(self) -> None:
        """Let the page answer an action, and watch the short transitions that it starts to their end."""
        self.mark = self.now
        await self.rest(frames=2)
        left = await self._tick(_REACTION)
        for _ in range(3):
            short = [time for time in left if self.now + time <= self.mark + _REACTION + _LONGEST_TRANSITION]
            if not short:
                return
            left = await self._tick(math.ceil(max(short)))

    async def wait(self, milliseconds: int) -> None:
        """Advance the clock in slices, so that a request or animation started by one timer is running for the next."""
        step = max(_SLICE, math.ceil(milliseconds / _MOST_SLICES))
        for start in range(0, milliseconds, step):
            await self._tick(min(step, milliseconds - start))

    async def tries(self, timeout: int | None = None) -> AsyncIterator[None]:
        """A retry loop: yields at once, and again after each advance of the clock."""
        step = max(100, math.ceil((timeout or 0) / 100))
        ticks = _RETRIES if timeout is None else [min(step, timeout - at) for at in range(0, timeout, step)]
        yield
        for milliseconds in ticks:
            await self.wait(milliseconds)
            yield

    async def rest(self, frames: int = 1) -> list[float]:
        """Wait for requests and frames while the clock stands still. Returns what is left of each new animation."""
        for _ in range(_MOST_ROUNDS):
            await self._await_browser()
            if self._is_new_document:
                await self._stop_timeline()
            stirred = self._stirred
            left: list[float] = await self.probe("motion.rest", frames)
            if stirred == self._stirred and not self.tab.traffic.busy:
                break
        return left

    async def _tick(self, milliseconds: int) -> list[float]:
        await self.probe("motion.advance", milliseconds)
        await self.tab.advance(milliseconds)
        self.now += milliseconds
        return await self.rest()

    async def _stop_timeline(self) -> None:
        self._is_new_document = False
        with contextlib.suppress(pw.Error):  # Between two documents there is none; the next rest stops it.
            await self.tab.session.send("Animation.setPlaybackRate", {"playbackRate": 0})

    async def _await_browser(self) -> None:
        try:
            async with asyncio.timeout(self.tab.patience or 15):
                while self._awaited:
                    self._answered.clear()
                    await self._answered.wait()
        except TimeoutError:  # A long poll, which is not awaited again.
            self._awaited.clear()
        await self.tab.traffic.idle(self.tab.patience)

    def _request_starts(self, event: dict[str, Any]) -> None:
        # A worker's script is answered to the worker, where this session would never hear of it.
        if event.get("type") in ("Fetch", "XHR", "Stylesheet", "Image", "Font") or (
            event.get("type") == "Script" and event.get("loaderId")
        ):
            self._starts(event["requestId"])

    def _starts(self, key: str) -> None:
        self._stirred += 1
        self._awaited.add(key)

    def _ends(self, key: str) -> None:
        self._awaited.discard(key)
        self._answered.set()

    def _navigated(self, event: dict[str, Any]) -> None:
        if "parentId" not in event["frame"]:
            self._is_new_document = True
            self._probes.forget()
            self._awaited &= {event["frame"]["id"]}
            self._answered.set()

    def _keep_download(self, download: pw.Download) -> None:
        self.downloads.append(download)
        self.downloaded.set()


def refuse_bad_selector(answer: Any) -> None:
    if isinstance(answer, dict) and "badSelector" in answer:
        raise InputError(f"{answer['badSelector']!r} is not a CSS selector. Correct it, or use role or text.")
