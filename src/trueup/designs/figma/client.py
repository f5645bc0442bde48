"""Fetching a file from Figma's REST API."""

import http.client
import json
import os
import time
import urllib.error
import urllib.request
from functools import cached_property
from urllib.parse import urlencode

from trueup.core.errors import InputError, SystemFailure
from trueup.designs.figma.links import FileLink
from trueup.designs.layers.bitmaps import Bitmap
from trueup.designs.layers.guards import Json, parse_json
from trueup.designs.refusals import check_unpacked
from trueup.storage.cache import cache_key, cached

_API = "https://api.figma.com"
_ATTEMPTS = 4
_FIRST_PAUSE = 0.25
_LONGEST_WAIT = 60
"""Seconds. Paid seats are limited by the minute; free ones by the month, which nobody will wait for."""
_TIMEOUT = 120
_OFFLINE = "use File > Save local copy in Figma, and pass the .fig file"


class FigmaClient:
    def __init__(self, link: FileLink, design: str) -> None:
        self._link = link
        self._design = design
        self._api = (os.environ.get("TRUEUP_FIGMA_API") or _API).rstrip("/")
        self._token = os.environ.get("FIGMA_TOKEN", "").strip()
        self._downloaded = 0
        if not self._token:
            raise InputError(
                "A Figma link needs FIGMA_TOKEN: a personal access token with the scopes file_content:read and "
                f"file_metadata:read. Or {_OFFLINE}."
            )
        if not (self._token.isascii() and self._token.isprintable()):
            raise InputError("FIGMA_TOKEN holds characters that no token has. Copy it from Figma again.")

    def file(self, *, whole: bool) -> Json:
        """The node that the link points at, if it does and the whole file is not needed.

        Some seats may read only a few files a month, so a reply is kept for as long as the file is unchanged.
        """
        node = None if whole else self._link.node
        query = {"ids": node, "geometry": "paths", "version": self._link.version}
        path = ("/nodes?" if node else "?") + urlencode({key: v for key, v in query.items() if v})
        if not (revision := self._link.version or self._revision()):
            return self._ask(path)
        key = cache_key(self._api, self._token, self._link.key, path, revision)
        stored = cached("figma", key, lambda: json.dumps(self._ask(path)).encode())
        check_unpacked(self._design, len(stored))
        return parse_json(stored)

    def _revision(self) -> str:
        """What changes whenever the file does, from a call with a far higher limit. Empty if the token may not ask."""
        try:
            reply = self._ask("/meta")
        except InputError:
            return ""
        facts = reply.get("file", reply)
        return f"{facts.get('version')} {facts['last_touched_at']}" if facts.get("last_touched_at") else ""

    def bitmap(self, reference: str) -> Bitmap | None:
        """Pictures lie on another host, which is never sent the token."""
        url = self._image_urls.get(reference) or ""
        if not url.startswith(("https://", f"{self._api}/")):
            return None
        try:
            return Bitmap.open(self._fetch(urllib.request.Request(url)), self._design)
        except urllib.error.HTTPError:
            return None

    @cached_property
    def _image_urls(self) -> Json:
        reply = self._ask("/images")
        return dict(reply.get("meta", reply).get("images") or {})

    def _ask(self, path: str) -> Json:
        request = urllib.request.Request(f"{self._api}/v1/files/{self._link.key}{path}")
        request.add_unredirected_header("X-Figma-Token", self._token)
        try:
            return parse_json(self._fetch(request))
        except urllib.error.HTTPError as error:
            raise self._refusal(error.code) from None
        except ValueError:
            raise SystemFailure(f"Figma's API did not answer in JSON. Try again, or {_OFFLINE}.") from None

    def _fetch(self, request: urllib.request.Request) -> bytes:
        cause = ""
        for attempt in range(_ATTEMPTS):
            pause = _FIRST_PAUSE * 2**attempt
            try:
                with urllib.request.urlopen(request, timeout=_TIMEOUT) as response:
                    return self._body(response)
            except urllib.error.HTTPError as error:
                error.close()
                if error.code != 429 and error.code < 500:
                    raise
                cause = "its rate limit is reached" if error.code == 429 else f"it answers with status {error.code}"
                if (wait := error.headers.get("Retry-After", "")).isdecimal():
                    pause = int(wait)
                if pause > _LONGEST_WAIT:
                    later = f"{pause / 3600:.0f} hours" if pause > 7200 else f"{pause / 60:.0f} minutes"
                    raise SystemFailure(f"Figma is not available: {cause}. Try in {later}, or {_OFFLINE}.") from None
            except (OSError, http.client.HTTPException) as error:
                cause = str(getattr(error, "reason", error))
            if attempt + 1 < _ATTEMPTS:
                time.sleep(pause)
        raise SystemFailure(f"Figma is not available: {cause}. Try again later, or {_OFFLINE}.")

    def _body(self, response: http.client.HTTPResponse) -> bytes:
        parts = []
        while part := response.read(2**20):
            self._downloaded += len(part)
            check_unpacked(self._design, self._downloaded)
            parts.append(part)
        if response.length:
            raise http.client.IncompleteRead(b"", response.length)
        return b"".join(parts)

    def _refusal(self, status: int) -> InputError:
        if status in (401, 403):
            return InputError(
                "Figma refused FIGMA_TOKEN: it is wrong or has expired, lacks the scope file_content:read, "
                "or its owner cannot open this file. Make a new token, or ask for access."
            )
        if status == 404:
            return InputError(f"Figma has no file at {self._design}. Check the link.")
        return InputError(
            f"Figma would not send {self._design} (status {status}). If the file is large, link to one frame of it."
        )
