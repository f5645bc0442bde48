"""Filter and record a page's requests, and record its console."""

import asyncio
import contextlib
from fnmatch import fnmatchcase
from typing import Any
from urllib.parse import urlsplit

from playwright import async_api as pw

from trueup.browser.local_files import serve
from trueup.browser.replay.responses import Replay
from trueup.browser.source import ORIGIN, PageSource, Setup, host_of
from trueup.browser.web_fonts import google_fonts_reply
from trueup.core.capture import ConsoleMessage, Request
from trueup.core.errors import InputError
from trueup.text.font_pack import linked_fonts

_RECORDS = 2000
"""A page that floods its console or the network is recorded up to here."""
_STREAMS = ("eventsource", "media", "websocket")
_ANY_ORIGIN = {"access-control-allow-origin": "*"}
_BLOCKING = ("document", "stylesheet", "script")


class Traffic:
    def __init__(self, source: PageSource, setup: Setup) -> None:
        self._source = source
        self._setup = setup
        self._hosts = setup.hosts(source)
        self._own = host_of(source.url)
        self._open: set[pw.Request] = set()
        self._stalled: set[pw.Request] = set()
        self._idle = asyncio.Event()
        self._idle.set()
        self._fonts = linked_fonts()
        self.font_versions: dict[str, str] = {}
        """Of the families that the page got by a Google Fonts link."""
        self.asked: set[str] = set()
        """Every address that was asked for, answered or not."""
        self.requests: dict[str, Request] = {}
        self.console: list[ConsoleMessage] = []
        self.refusal: InputError | None = None
        """Set when the page asked for a file that is past a limit."""
        self.replay = Replay(source.root) if source.sealed and source.root else None

    async def attach(self, page: pw.Page, session: pw.CDPSession) -> None:
        context = page.context
        context.on("request", self._started)
        context.on("response", self._answered)
        context.on("requestfinished", self._ended)
        context.on("requestfailed", self._failed)
        page.on("websocket", self._socket)
        page.on("console", self._logged)
        page.on(
            "pageerror",
            lambda error: self._say(ConsoleMessage("exception", f"{error.name}: {error.message}")),
        )
        await context.route("**/*", self._route)
        if self._setup.headers and not self._source.is_local:
            await self._add_headers(session)

    async def idle(self, seconds: float | None) -> None:
        """Wait until no request is open. One that outlasts the wait, such as a long poll, is not awaited again."""
        try:
            async with asyncio.timeout(seconds):
                await self._idle.wait()
        except TimeoutError:
            self._stalled |= self._open
            self._open.clear()
            self._idle.set()

    @property
    def stalled_fonts(self) -> list[str]:
        """Font files that outlasted a wait, and have still not come."""
        return sorted(request.url for request in self._stalled if request.resource_type == "font")

    @property
    def awaited(self) -> list[str]:
        """The URLs of the render-blocking files that a server has not sent yet."""
        waiting = self._open | self._stalled if self._hosts else ()
        return sorted(request.url for request in waiting if request.resource_type in _BLOCKING)

    def outcomes(self) -> list[Request]:
        """The record of requests, with the fonts that have stalled."""
        stalled = {url: Request(url, "font", "stalled", not self._reaches(url)[0]) for url in self.stalled_fonts}
        return list((self.requests | stalled).values())

    def timer_threw(self, report: str) -> None:
        """Log an exception from a timer.

        On the frozen clock it is raised to us, where a browser would have logged it.
        """
        text = report.splitlines()[0].removeprefix("Clock.run_for: ")
        if not any(text in message.text for message in self.console):
            self._say(ConsoleMessage("exception", text))

    @property
    def busy(self) -> bool:
        return bool(self._open)

    def _reaches(self, url: str) -> tuple[bool, bool]:
        """Whether a URL is the page's own, and whether it is allowed."""
        try:
            hosts = host_of(url)
        except InputError:
            return False, False
        own = bool(set(hosts) & set(self._own))
        return own, any(host == rule or fnmatchcase(host, rule) for host in hosts for rule in self._hosts)

    async def _route(self, route: pw.Route) -> None:
        request = route.request
        own, allowed = self._reaches(request.url)
        with contextlib.suppress(pw.Error):  # The page may close with requests still open.
            if self.replay and await self._replayed(route, self.replay, own=own):
                return
            if self._source.is_local and request.url.startswith(ORIGIN + "/"):
                await self._serve(route)
            elif allowed:
                await route.continue_()
            elif fonts := google_fonts_reply(request.url, self._fonts):
                self.font_versions.update(fonts.versions)
                if not fonts.is_whole:
                    self._record(Request(request.url, request.resource_type, "blocked", external=True))
                await route.fulfill(body=fonts.body, content_type=fonts.content_type, headers=_ANY_ORIGIN)
            else:
                self._record(Request(request.url, request.resource_type, "blocked", external=not own))
                # "aborted" leaves the document in place, where any other error would show an error page.
                await route.abort("aborted" if request.is_navigation_request() else "blockedbyclient")

    async def _serve(self, route: pw.Route) -> None:
        try:
            found = serve(self._source, route.request.url, navigation=route.request.is_navigation_request())
        except InputError as error:
            self.refusal, found = error, None
        if found is None:
            await route.fulfill(status=404, content_type="text/plain", body="")
        else:
            await route.fulfill(body=found[0], content_type=found[1])

    async def _replayed(self, route: pw.Route, replay: Replay, *, own: bool) -> bool:
        request = route.request
        try:
            reply = replay.answer(request.url, request.method, request.post_data_buffer, request.resource_type)
        except InputError as error:
            self.refusal, reply = error, None
        if reply:
            await route.fulfill(status=reply.status, content_type=reply.type, body=reply.body)
        elif own:
            await route.abort("aborted")
        return own or reply is not None

    async def _add_headers(self, session: pw.CDPSession) -> None:
        """Add the user's headers to same-origin requests only.

        Playwright's own options follow redirects to other hosts.
        """
        added = {name.lower(): value for name, value in self._setup.headers.items()}

        async def add(event: dict[str, Any]) -> None:
            headers = {name.lower(): value for name, value in event["request"]["headers"].items()} | added
            entries = [{"name": name, "value": value} for name, value in headers.items()]
            with contextlib.suppress(pw.Error):
                await session.send("Fetch.continueRequest", {"requestId": event["requestId"], "headers": entries})

        parts = urlsplit(self._source.url)
        origin = f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}".lower()
        origin = origin.removesuffix(":443" if parts.scheme == "https" else ":80")
        session.on("Fetch.requestPaused", add)
        await session.send("Fetch.enable", {"patterns": [{"urlPattern": f"{origin}/*"}]})

    def _record(self, request: Request) -> None:
        if request.url.startswith(("http", "ws")) and len(self.requests) < _RECORDS:
            self.requests.setdefault(request.url, request)

    def _started(self, request: pw.Request) -> None:
        if request.resource_type not in _STREAMS:
            self._open.add(request)
            if len(self.asked) < _RECORDS:
                self.asked.add(request.url)
            self._idle.clear()

    def _ended(self, request: pw.Request) -> None:
        self._open.discard(request)
        self._stalled.discard(request)
        if not self._open:
            self._idle.set()

    def _answered(self, response: pw.Response) -> None:
        external = not self._reaches(response.url)[0]
        resource = response.request.resource_type
        self._record(
            Request(
                response.url,
                resource,
                "ok" if response.status < 400 else "missing",
                external,
                response.status,
            )
        )
        if response.status >= 400:
            self._ended(response.request)  # A body that nobody reads never finishes.

    def _failed(self, request: pw.Request) -> None:
        own, allowed = self._reaches(request.url)
        if "ERR_ABORTED" not in (request.failure or ""):
            self._record(
                Request(request.url, request.resource_type, "failed" if own or allowed else "blocked", not own)
            )
        self._ended(request)

    def _socket(self, socket: pw.WebSocket) -> None:
        own, allowed = self._reaches(socket.url)
        self._record(Request(socket.url, "websocket", "ok" if allowed else "blocked", not own))

    def _logged(self, message: pw.ConsoleMessage) -> None:
        if message.type in ("error", "warning", "assert"):
            source = message.location.get("url", "")
            self._say(ConsoleMessage("warning" if message.type == "warning" else "error", message.text[:2000], source))

    def _say(self, message: ConsoleMessage) -> None:
        if len(self.console) < _RECORDS:
            self.console.append(message)
