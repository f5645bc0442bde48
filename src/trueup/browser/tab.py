"""Tab: one page, open in its own browser context."""

import asyncio
import base64
import contextlib
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote, urlsplit

import numpy as np
from playwright import async_api as pw

from trueup.browser.blank_pages import Blank
from trueup.browser.scripts import MODULES, module_script
from trueup.browser.source import PageSource, Setup
from trueup.browser.traffic import Traffic
from trueup.core.contract import Contract
from trueup.core.errors import InputError
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.core.geometry import Box, Viewport
from trueup.core.scene import Picture
from trueup.storage.pictures import decode_shot

_MAY_RUN = re.compile(
    rb"""(?ix) <(?:script|i?frame|object|embed)\b | http-equiv\W+refresh
    | [\s/"']on(?!click|key|change|submit)[a-z]+\s*=  # A handler that needs no person.
    | \0  # UTF-16, which this pattern cannot read."""
)
_MOST_DIALOGS = 50
_BAND_PIXELS = 16_000_000
"""A tall page is shot in bands of this many pixels, which keeps the browser under its memory cap."""


class ProbeCrash(Exception):
    """A probe threw. The pool tries once more before it blames the page."""


def fatal(check: str, message: str, viewport: Viewport) -> PageFailure:
    return PageFailure(Finding(message, check, Severity.FATAL, str(viewport)))


def decode_bands(bands: list[str]) -> Picture:
    pictures = [decode_shot(base64.b64decode(band)) for band in bands]
    return pictures[0] if len(pictures) == 1 else np.concatenate(pictures)


@dataclass
class Tab:
    page: pw.Page
    session: pw.CDPSession
    source: PageSource
    setup: Setup
    contract: Contract
    traffic: Traffic
    viewport: Viewport
    broken: "asyncio.Future[Exception]"
    """Resolves when the page crashes or loops dialogs, so that nobody waits for the deadline."""
    landed: str = ""
    """The address at which loading and settling ended."""
    is_scriptless: bool = False
    """Nothing in the loaded document can run by itself, so neither time nor scrolling changes it."""
    is_settled: bool = False
    is_measured: bool = False
    """The rig is at its own work, which is slow on a large page and does not count as a hang."""
    out_of_sight: float = 0
    """Pixels of content that even the tallest window does not show."""
    _window_height: int | None = None
    _dialogs: int = 0
    _frame: str = ""

    @classmethod
    async def open(cls, blank: Blank, source: PageSource, setup: Setup, contract: Contract) -> "Tab":
        """A blank tab, with all in place for `load`."""
        page, session = blank.page, blank.session
        broken = asyncio.get_running_loop().create_future()
        tab = cls(page, session, source, setup, contract, Traffic(source, setup), setup.viewport, broken)
        page.on("dialog", tab._answer_dialog)
        page.on("crash", lambda _: tab.give_up(ProbeCrash("its process ran out of memory or crashed")))
        page.on("pageerror", tab._note_exception)
        page.on("framenavigated", lambda _: setattr(tab, "is_scriptless", False))
        await asyncio.gather(tab.traffic.attach(page, session), tab._send_metrics(), tab.go_online())
        return tab

    async def go_online(self) -> None:
        """Make `navigator.onLine` true.

        It is false in a namespace with no network, where a page would show itself offline.
        """
        # Conditions that limit nothing are taken as none, so a speed is given.
        state = {"offline": False, "latency": 0, "downloadThroughput": 1e10, "uploadThroughput": -1}
        try:
            await self.session.send("Network.overrideNetworkState", state)
        except pw.Error:  # An older Chromium has only this.
            await self.session.send("Network.emulateNetworkConditions", state)

    async def load(self, url: str | None = None) -> None:
        url = url or self.source.url
        self.is_settled = False
        try:
            response = await self.page.goto(url, wait_until="commit")
        except pw.Error as error:
            if "net::ERR_" not in error.message and "Download is starting" not in error.message:
                raise
            raise self.traffic.refusal or self._unreachable(url, error) from None
        await asyncio.gather(self._read_source(response), self.page.wait_for_load_state("domcontentloaded"))
        await self.traffic.idle(self.patience)
        self.landed = self.page.url
        if self.traffic.refusal:
            raise self.traffic.refusal
        if response and response.status >= 400 and self.source.is_local and url == self.source.url:
            message = f"{self.source.entry} cannot be read, or is a link that leaves its folder"
            if (path := unquote(urlsplit(url).path)) not in ("/", f"/{self.source.entry}"):
                message = f"there is no page at {path}"
            raise fatal("no-output", message, self.viewport)

    async def _read_source(self, response: pw.Response | None) -> None:
        self.is_scriptless = await _is_scriptless(response)

    @contextlib.contextmanager
    def measured(self) -> Iterator[None]:
        """Mark the block as trueup's own work on the page, which does not count against the page's deadline."""
        before, self.is_measured = self.is_measured, True
        try:
            yield
        finally:
            self.is_measured = before

    @property
    def window_height(self) -> int:
        return self._window_height or self.viewport.height

    @property
    def patience(self) -> float | None:
        """Seconds to wait for open requests. Local files always arrive, so load never changes what is seen."""
        return 8 if self.setup.hosts(self.source) else None

    async def probe(self, function: str, *arguments: Any) -> Any:
        """Call `module.function` from `probes/` in an isolated world, which the page cannot alter."""
        module, name = function.split(".")
        call = f'{MODULES}["{module}"].{name}(...{json.dumps(arguments)})'
        return await self.evaluate(f"{module_script(module)}{call}")

    async def evaluate(self, script: str) -> Any:
        """The JSON value of a script's last expression, run in the isolated world."""
        # The main frame keeps its id from document to document. A world does not, so that is asked for each time.
        self._frame = self._frame or (await self.session.send("Page.getFrameTree"))["frameTree"]["frame"]["id"]
        place = {"frameId": self._frame, "worldName": "probes", "grantUniveralAccess": True}
        world = await self.session.send("Page.createIsolatedWorld", place)
        # One string crosses the wire several times faster than the same data as objects.
        expression = f"(async () => JSON.stringify(await (0, eval)({json.dumps(script)})) ?? 'null')()"
        reply = await self.session.send(
            "Runtime.evaluate",
            {
                "expression": expression,
                "contextId": world["executionContextId"],
                "awaitPromise": True,
                "allowUnsafeEvalBlockedByCSP": True,
            },
        )
        if details := reply.get("exceptionDetails"):
            raise ProbeCrash(str(details.get("exception", {}).get("description", details["text"])).splitlines()[0])
        return json.loads(reply["result"]["value"])

    async def advance(self, milliseconds: int) -> None:
        """Let the page's time pass. On the frozen clock that costs only the timers which fire."""
        if self.setup.clock == "real":
            await asyncio.sleep(milliseconds / 1000)
            return
        try:
            await self.page.clock.run_for(milliseconds)
        except pw.Error as error:
            if self.page.is_closed() or self.broken.done():
                raise
            self.traffic.timer_threw(error.message)
            self._note_exception(error)

    async def resize(self, viewport: Viewport) -> None:
        """Change width and height. The pixel ratio and the kind of pointer stay as they were opened."""
        self.viewport = Viewport(viewport.width, viewport.height, self.viewport.scale)
        await self.page.set_viewport_size({"width": viewport.width, "height": viewport.height})
        await self._send_metrics()

    async def stretch(self, height: int) -> None:
        """Change the window's height without changing the viewport that results are named for."""
        self._window_height = None if height == self.viewport.height else height
        await self._send_metrics()

    async def shoot(self, area: Box | None = None) -> Picture:
        """A screenshot of an area of the page, or of the screen if no area is given."""
        return await asyncio.to_thread(decode_bands, await self.shoot_bands(area))

    async def shoot_bands(self, area: Box | None) -> list[str]:
        """Like `shoot`, but as encoded bands, so that the caller can use the browser while it decodes them."""
        if area is None:
            return [await self._shoot({})]
        left, top = math.floor(area.x), math.floor(area.y)
        width, bottom = max(1, math.ceil(area.right) - left), max(top + 1, math.ceil(area.bottom))
        # A multiple of 8, so that bands meet on whole pixels at any usual pixel ratio.
        step = max(8, int(_BAND_PIXELS / (width * self.viewport.scale**2)) // 8 * 8)
        bands = []
        for y in range(top, bottom, step):
            clip = {"x": left, "y": y, "width": width, "height": min(step, bottom - y), "scale": 1}
            bands.append(await self._shoot({"clip": clip}))
        return bands

    async def _shoot(self, options: dict[str, Any]) -> str:
        reply = await self.session.send("Page.captureScreenshot", {"optimizeForSpeed": True, **options})
        return str(reply["data"])

    async def _send_metrics(self) -> None:
        """Send the device metrics to our own session, which would otherwise take screenshots at 1x."""
        size = {"width": self.viewport.width, "height": self.window_height}
        screen = {"screenWidth": self.viewport.width, "screenHeight": self.viewport.height}
        metrics = {**size, **screen, "deviceScaleFactor": self.viewport.scale, "mobile": False}
        await self.session.send("Emulation.setDeviceMetricsOverride", metrics)

    async def _answer_dialog(self, dialog: pw.Dialog) -> None:
        self._dialogs += 1
        if self._dialogs > _MOST_DIALOGS:
            self.give_up(fatal("page-hangs", f"the page opens {dialog.type} dialogs without end", self.viewport))
            return
        with contextlib.suppress(pw.Error):
            await dialog.accept()

    def _note_exception(self, error: pw.Error) -> None:
        """Treat an allocation error as a crash.

        At the memory cap a large array throws, where other allocations would crash.
        """
        if "allocation failed" in error.message or "Out of memory" in error.message:
            self.give_up(ProbeCrash("it ran out of memory"))

    def give_up(self, cause: Exception) -> None:
        if not self.broken.done():
            self.broken.set_result(cause)

    def _unreachable(self, url: str, error: pw.Error) -> Exception:
        code = next((word for word in error.message.split() if word.startswith("net::")), "it is a download")
        if self.source.is_local:
            return fatal("no-output", f"the page does not load ({code})", self.viewport)
        if "PROXY" in code or "TUNNEL" in code:
            hops = [request.url for request in self.traffic.requests.values() if request.outcome == "blocked"]
            target = hops[-1].split("?")[0] if hops else "another host"
            return InputError(f"{url} redirects to {target}. Log in with --storage-state, or add --allow-host.")
        return InputError(f"{url} cannot be reached ({code}). Check the address, and that its server is running.")


async def _is_scriptless(response: pw.Response | None) -> bool:
    """Whether the page surely has no script.

    This reads the source, since a script can remove itself from the document.
    """
    if response is None or "refresh" in response.headers or "text/html" not in response.headers.get("content-type", ""):
        return False
    try:
        return not _MAY_RUN.search(await response.body())
    except pw.Error:
        return False
