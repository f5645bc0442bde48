"""Keeping every response that a live page gets, over any number of visits."""

import asyncio
import base64
import contextlib
import contextvars
import re
from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from urllib.parse import urldefrag, urljoin

from playwright import async_api as pw

from trueup.browser.replay.archive import sha256, write_seal
from trueup.browser.replay.poll_limit import MOST_REPEATS, PollLimit
from trueup.browser.replay.records import Response, Seal
from trueup.browser.seal.credentials import Credentials
from trueup.browser.seal.storage import NOTE_READ, WATCH_READS, StartingStorage, origin_of
from trueup.browser.tab import Tab
from trueup.core.contract import Contract
from trueup.core.errors import InputError
from trueup.core.limits import how_to_raise, limits

Key = tuple[str, str, bytes]
"""A request's method, address and body."""
_MOST_REQUESTS = 5000
_TEXT = re.compile(r"text/|json|xml|script")
_CLOSED_ROOT = re.compile(rb"""(?i)(<template\b[^<>]*\sshadowrootmode=\\?["']?)closed""")
"""A person sees into a closed shadow root, so it is stored as an open one."""
_CALM_SECONDS = 0.15


@dataclass(frozen=True)
class _Answer:
    status: int
    type: str | None
    location: str | None
    body: bytes = field(repr=False)


class Recorder:
    """Records responses over several visits. Where two get different answers to one request, the first is kept."""

    def __init__(self) -> None:
        self.credentials = Credentials()
        self.storage = StartingStorage()
        self.endless: set[str] = set()
        """Addresses that were never done, or were asked for without end."""
        self.stuck: set[str] = set()
        """Those that were never done. Later visits do not wait for them, as the replay will not."""
        self._answers: dict[Key, list[_Answer]] = {}
        self._sizes: dict[str, int] = {}
        self._context = contextvars.copy_context()
        """The limits in force are the caller's, and the browser's events come in another context."""

    async def attach(self, tab: Tab) -> "Recording":
        self.credentials.note_given(tab.setup.headers, tab.setup.storage_state)
        self.credentials.note_address(tab.source.url)
        self.storage.given = tab.setup.storage_state or {}
        recording = Recording(self, tab)
        await recording.start()
        return recording

    def keep(self, key: Key, turn: int, status: int, headers: dict[str, str], body: bytes) -> None:
        self.credentials.note_address(key[1])
        self.credentials.note_headers(headers)
        location = urljoin(key[1], headers["location"]) if 300 <= status < 400 and "location" in headers else None
        self.credentials.note_address(location or "")
        if turn > MOST_REPEATS or len(self._answers) >= _MOST_REQUESTS:
            return
        known = self._answers.setdefault(key, [])
        if len(known) < turn:
            self._sizes[sha256(body)] = len(body)
            self.refuse_past_limit(0)
            kind = headers.get("content-type")
            if re.search("html|json", kind or ""):
                self.credentials.note_text(body.decode(errors="replace"))
            known.append(_Answer(status, kind, location, body))

    def has(self, url: str) -> bool:
        return any(address == url for _, address, _ in self._answers)

    def refuse_past_limit(self, coming: int) -> None:
        # The snapshot holds the bodies again, and a sealed page is graded as its own answer.
        megabytes = 3 * (sum(self._sizes.values()) + coming) / 1e6
        if megabytes > self._context.run(limits).submission_mb:
            cure = self._context.run(how_to_raise, "submission_mb")
            raise InputError(f"The sealed page would take {megabytes:,.0f} MB. {cure}")

    def save(self, folder: Path, url: str, contract: Contract) -> Seal:
        """Write the seal.

        `url` is the address that was asked for, and the seal opens at the one that it redirected to.
        """
        clean, responses, bodies = self.credentials, [], {}
        origins, code = set[str](), list[bytes]()
        for (method, address, sent), answers in sorted(self._answers.items()):
            kept = list(answers)
            while len(kept) > 1 and kept[-1] == kept[-2]:
                kept.pop()
            for answer in kept:
                body = clean.body(answer.body) if _TEXT.search(answer.type or "text/") else answer.body
                if re.search("html|script", answer.type or ""):
                    body = _CLOSED_ROOT.sub(rb"\1open", body)
                    code.append(answer.body)
                if "html" in (answer.type or ""):
                    origins.add(origin_of(address))
                if answer.location is None:
                    bodies[sha256(body)] = body
                responses.append(
                    Response(
                        method=method,
                        url=clean.address(address),
                        sent=sha256(clean.body(sent)) if sent else None,
                        status=answer.status,
                        type=answer.type,
                        location=answer.location and clean.address(answer.location),
                        sha256=None if answer.location else sha256(body),
                        bytes=len(body),
                    )
                )
        now = datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
        storage = self.storage.needed(sorted(origins), b"\n".join(code), clean)
        seal = Seal(
            format=2 if storage else 1,
            url=clean.address(url),
            sealed_at=now,
            contract=contract.to_json(),
            responses=tuple(responses),
            storage=storage or None,
        )
        write_seal(folder, seal, bodies)
        return seal


class Recording:
    """The recording of one visit.

    Bodies are read before the page gets them, which gives their bytes as they were sent.
    """

    def __init__(self, recorder: Recorder, tab: Tab) -> None:
        self._recorder, self._tab = recorder, tab
        self._turns: Counter[Key] = Counter()
        self._open: set[pw.Request] = set()
        self._opening: set[pw.Request] = set()
        """The first navigation, with its redirects."""
        self._polling = PollLimit()
        self._jobs: set[asyncio.Future[None]] = set()
        self._session: pw.CDPSession
        self.document: str | None = None
        """The address that the first navigation came to, after the server's redirects."""
        self.status = 0

    async def start(self) -> None:
        context = self._tab.page.context
        context.on("request", self._starts)
        context.on("requestfinished", self._ends)
        context.on("requestfailed", lambda request: self._open.discard(request))
        await context.route("**/*", self._route)
        if self._recorder.storage.given:
            await context.expose_function(NOTE_READ, lambda key: self._recorder.storage.read.add(str(key)))
            await context.add_init_script(WATCH_READS)
        self._session = await context.new_cdp_session(self._tab.page)
        self._session.on("Fetch.requestPaused", self._paused)
        await self._session.send("Fetch.enable", {"patterns": [{"urlPattern": "*", "requestStage": "Response"}]})

    async def finish(self) -> None:
        """End the recording, and note the requests that are still open."""
        before = set(self._open)
        await asyncio.sleep(_CALM_SECONDS)
        still_open = {one.url for one in before & self._open}
        self._recorder.endless |= still_open
        self._recorder.stuck |= {url for url in still_open if not self._recorder.has(url)}
        if self._jobs:
            await asyncio.wait(self._jobs, timeout=10)

    async def _route(self, route: pw.Route) -> None:
        one, recorder = route.request, self._recorder
        is_endless = self._polling.is_endless(one.url, one.method, one.post_data_buffer, one.resource_type)
        if is_cut := is_endless or one.url in recorder.stuck:
            recorder.endless.add(one.url)
        with contextlib.suppress(pw.Error):
            await (route.abort("aborted") if is_cut else route.fallback())

    def _starts(self, request: pw.Request) -> None:
        self._recorder.credentials.note_address(request.url)
        self._recorder.credentials.note_headers(request.headers)
        if not self._opening or request.redirected_from in self._opening:
            self._opening.add(request)
        if request.resource_type != "media" and request.url.startswith("http"):
            self._open.add(request)

    def _ends(self, request: pw.Request) -> None:
        self._open.discard(request)
        if request.url.startswith("http"):
            job = asyncio.ensure_future(self._keep_late(request))
            self._jobs.add(job)
            job.add_done_callback(self._jobs.discard)

    async def _paused(self, event: dict[str, Any]) -> None:
        request, status = event["request"], event.get("responseStatusCode")
        headers: dict[str, str] = {}
        for entry in event.get("responseHeaders", ()):
            name = entry["name"].lower()
            headers[name] = f"{headers[name]}\n{entry['value']}" if name == "set-cookie" in headers else entry["value"]
        self._recorder.credentials.note_headers(request["headers"])
        with contextlib.suppress(pw.Error):  # The page may close with requests still open.
            try:
                if status and "event-stream" not in headers.get("content-type", ""):
                    await self._keep_paused(event, status, headers)
            except InputError as refusal:
                self._tab.give_up(refusal)
            finally:
                await self._session.send("Fetch.continueRequest", {"requestId": event["requestId"]})

    async def _keep_paused(self, event: dict[str, Any], status: int, headers: dict[str, str]) -> None:
        request, body = event["request"], b""
        if not (300 <= status < 400 and "location" in headers):
            if status == 206 and not headers.get("content-range", "").startswith("bytes 0-"):
                return
            length = headers.get("content-length", "")
            self._recorder.refuse_past_limit(int(length) if length.isdigit() else 0)
            reply = await self._session.send("Fetch.getResponseBody", {"requestId": event["requestId"]})
            body = base64.b64decode(reply["body"]) if reply["base64Encoded"] else reply["body"].encode()
            if event["resourceType"] == "Document" and self.document is None:
                self.document, self.status = request["url"] + request.get("urlFragment", ""), status
        sent = b"".join(base64.b64decode(part.get("bytes", "")) for part in request.get("postDataEntries", ()))
        self._keep((request["method"], request["url"], sent), 200 if status == 206 else status, headers, body)
        if status >= 400:  # A body that nobody reads never finishes.
            self._open -= {one for one in self._open if one.url == request["url"]}

    async def _keep_late(self, request: pw.Request) -> None:
        """Record a response that the page's session misses, as from workers and other processes' frames, and note its
        cookies.
        """
        try:
            if (response := await request.response()) is None:
                return
            headers = await response.all_headers()
            self._recorder.credentials.note_headers(headers)
            if request in self._opening:
                self._recorder.storage.note_cookies(request.url, headers.get("set-cookie", ""))
            key = request.method, urldefrag(request.url).url, request.post_data_buffer or b""
            if key not in self._turns and response.status != 206:
                self._keep(key, response.status, headers, b"" if "location" in headers else await response.body())
        except InputError as refusal:
            self._tab.give_up(refusal)
        except pw.Error:
            return

    def _keep(self, key: Key, status: int, headers: dict[str, str], body: bytes) -> None:
        self._turns[key] += 1
        self._recorder.keep(key, self._turns[key], status, headers, body)
