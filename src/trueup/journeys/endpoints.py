"""Mock endpoints, answered inside the rig, and the record of what a page sends."""

import contextlib
import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from email import policy
from email.parser import BytesParser
from typing import Any
from urllib.parse import parse_qsl, unquote, urlsplit

from playwright import async_api as pw

from trueup.browser.tab import Tab
from trueup.journeys.steps import Mock

_MOST_RECORDS = 2000
_CALLS = ("fetch", "xhr", "document", "ping", "other")


def address_fits(pattern: str, url: str) -> bool:
    """Whether a URL matches a pattern, which is a path or a whole address.

    The query counts only if the pattern has one.
    """
    parts = urlsplit(url)
    actual = unquote(parts.path).rstrip("/") + (f"?{unquote(parts.query)}" if "?" in pattern else "")
    if "://" in pattern:
        actual = f"{parts.scheme}://{parts.netloc}{actual}"
    elif not pattern.startswith(("/", "*")):
        pattern = f"/{pattern}"
    return bool(re.fullmatch(".*".join(map(re.escape, pattern.rstrip("/").split("*"))), actual))


@dataclass(frozen=True)
class SentRequest:
    method: str
    url: str
    headers: dict[str, str]
    body: bytes

    @property
    def fields(self) -> dict[str, Any]:
        """What was sent as JSON, as a form or in the query."""
        fields: dict[str, Any] = _gathered(parse_qsl(urlsplit(self.url).query, keep_blank_values=True))
        kind = self.headers.get("content-type", "")
        if kind.startswith("multipart/"):
            message = BytesParser(policy=policy.HTTP).parsebytes(f"Content-Type: {kind}\r\n\r\n".encode() + self.body)
            parts = [
                (str(part.get_param("name", header="content-disposition")), part.get_payload(decode=True))
                for part in message.iter_parts()
            ]
            return fields | _gathered(
                (name, data.decode(errors="replace")) for name, data in parts if isinstance(data, bytes)
            )
        try:
            data = json.loads(self.body)
        except (ValueError, RecursionError):
            data = _gathered(parse_qsl(self.body.decode(errors="replace"), keep_blank_values=True))
        return fields | data if isinstance(data, dict) else fields


def _gathered(pairs: Iterable[tuple[str, str]]) -> dict[str, Any]:
    lists: dict[str, list[str]] = {}
    for name, value in pairs:
        lists.setdefault(name, []).append(value.replace("\r\n", "\n"))
    return {name: values[0] if len(values) == 1 else values for name, values in lists.items()}


class Endpoints:
    def __init__(self, mocks: Iterable[Mock] = ()) -> None:
        self.mocks = list(mocks)
        self.calls: list[SentRequest] = []
        self.offline = False

    async def route(self, route: pw.Route) -> None:
        request = route.request
        with contextlib.suppress(pw.Error):  # The page may close with requests still open.
            if self.offline:
                await route.abort("internetdisconnected")
                return
            if request.resource_type in _CALLS and len(self.calls) < _MOST_RECORDS:
                self.calls.append(
                    SentRequest(request.method, request.url, request.headers, request.post_data_buffer or b"")
                )
            for mock in reversed(self.mocks):
                if address_fits(mock.url, request.url) and request.method == (mock.method or request.method).upper():
                    await _answer(route, mock)
                    return
            await route.fallback()


async def _answer(route: pw.Route, mock: Mock) -> None:
    is_json = mock.body is None
    await route.fulfill(
        status=mock.status,
        body=json.dumps({} if mock.data is None else mock.data) if is_json else mock.body,
        content_type=mock.content_type or ("application/json" if is_json else "text/html; charset=utf-8"),
    )


async def serve_mocks(tab: Tab, mocks: Iterable[Mock]) -> Endpoints:
    """Answer these endpoints in a tab, ahead of the page's own files."""
    endpoints = Endpoints(mocks)
    await tab.page.context.route("**/*", endpoints.route)
    return endpoints
