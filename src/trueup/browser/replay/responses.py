"""Answering a page's requests from its seal."""

from __future__ import annotations

import json
import posixpath
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import parse_qsl, urldefrag, urljoin, urlsplit

from trueup.browser.replay.archive import read_body, read_seal, sha256
from trueup.browser.replay.poll_limit import PollLimit

if TYPE_CHECKING:
    from trueup.browser.replay.records import Response

_MOST_HOPS = 20


@dataclass(frozen=True)
class Reply:
    status: int
    type: str | None
    body: bytes


class Replay:
    """Replays a seal for one tab. A repeated request gets the next recorded response, or else the last."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._responses = read_seal(folder).responses
        self._by_path: dict[tuple[str, str], list[Response]] = defaultdict(list)
        for response in self._responses:
            self._by_path[response.method, response.url.partition("?")[0]].append(response)
        self._asked: Counter[tuple[str, str, str | None]] = Counter()
        self._polling = PollLimit()
        self.served: dict[str, int] = {}
        """The size of each body that was asked for, by its hash."""

    def answer(self, url: str, method: str = "GET", sent: bytes | None = None, kind: str = "other") -> Reply | None:
        if self._polling.is_endless(url, method, sent, kind):
            return None
        url, body = urldefrag(url).url, sha256(sent) if sent else None
        found = self._exact(method, url, body) or self._beside_a_redirect(method, url)
        found = found or self._closest(method, url, body)
        if found and found.location and kind == "document" and found.location != url:
            # The browser follows a real redirect without asking us, and the page must see its new address.
            address = json.dumps(found.location).replace("<", r"\x3c")
            return Reply(200, "text/html", f"<script>location.replace({address})</script>".encode())
        found = self._followed(found)
        if found is None:
            return None
        self.served[found.sha256 or ""] = found.bytes
        return Reply(found.status, found.type, read_body(self._folder, found))

    def _exact(self, method: str, url: str, sent: str | None) -> Response | None:
        own = [one for one in self._by_path[method, url.partition("?")[0]] if (one.url, one.sent) == (url, sent)]
        self._asked[method, url, sent] += 1
        return own[min(self._asked[method, url, sent], len(own)) - 1] if own else None

    def _followed(self, found: Response | None) -> Response | None:
        for _ in range(_MOST_HOPS):
            if found is None or found.location is None:
                return found
            again = (found.method, found.sent) if found.status in (307, 308) else ("GET", None)
            found = self._exact(again[0], urldefrag(found.location).url, again[1])
        return None

    def _beside_a_redirect(self, method: str, url: str) -> Response | None:
        """The response for a URL relative to a redirected file, such as a font of a style sheet served at its old
        address.
        """
        wanted = urlsplit(url)
        for moved in (one for one in self._responses if one.location):
            old = urlsplit(moved.url)
            if old.netloc == wanted.netloc and (final := self._followed_from_start(moved)):
                way = posixpath.relpath(wanted.path or "/", posixpath.dirname(old.path) or "/")
                beside = urlsplit(urljoin(final, f"./{way}"))._replace(query=wanted.query).geturl()
                if found := self._exact(method, beside, None):
                    return found
        return None

    def _followed_from_start(self, moved: Response) -> str | None:
        address = moved.location
        for _ in range(_MOST_HOPS):
            onward = [one.location for one in self._responses if one.url == address and one.location]
            if not onward:
                break
            address = onward[0]
        return address

    def _closest(self, method: str, url: str, sent: str | None) -> Response | None:
        """The recorded response whose request differs least in its values, such as a time stamp or a removed
        credential.
        """
        fields = _query(url)
        alike = [one for one in self._by_path[method, url.partition("?")[0]] if _query(one.url).keys() == fields.keys()]
        return max(
            alike, key=lambda one: (len(_query(one.url).items() & fields.items()), one.sent == sent), default=None
        )


def _query(url: str) -> dict[str, str]:
    return dict(parse_qsl(url.partition("?")[2], keep_blank_values=True))
