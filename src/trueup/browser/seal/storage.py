"""The cookies and local storage that a page reads as it starts."""

import re
from collections.abc import Collection, Mapping
from typing import Any
from urllib.parse import urlsplit

from trueup.browser.replay.records import Stored
from trueup.browser.seal.credentials import Credentials

NOTE_READ = "trueupNoteRead"
WATCH_READS = f"""{{
  const getItem = Storage.prototype.getItem;
  Storage.prototype.getItem = function (key) {{ {NOTE_READ}(String(key)); return getItem.call(this, key) }};
}}"""
_UNREADABLE = re.compile(r"(?i);\s*(httponly|max-age=(0|-\d+)\s*(;|$)|expires=[^;]*19\d\d)")


class StartingStorage:
    """What the browser held before the page's scripts ran. What they store themselves, they store again in a replay."""

    def __init__(self) -> None:
        self.given: Mapping[str, Any] = {}
        self.read: set[str] = set()
        """The keys that the page asked its storage for."""
        self._set: dict[tuple[str, str], str] = {}

    def note_cookies(self, url: str, set_cookie: str) -> None:
        """Note the cookies that come with the first document."""
        for line in set_cookie.splitlines():
            name, _, value = line.partition(";")[0].strip().partition("=")
            if name and not _UNREADABLE.search(line):
                self._set.setdefault((origin_of(url), name), value)

    def needed(self, origins: Collection[str], code: bytes, credentials: Credentials) -> tuple[Stored, ...]:
        """The entries of these origins that the page has read or that its code names, without their secrets."""

        def is_named(name: str) -> bool:
            return bool(re.search(rb"(?<![\w-])%s(?![\w-])" % re.escape(name.encode(errors="replace")), code))

        cookies = {
            (origin, cookie["name"]): cookie["value"]
            for cookie in self.given.get("cookies", ())
            for origin in origins
            if not cookie.get("httpOnly") and _is_for(cookie, origin)
        } | self._set
        kept = [
            Stored(area="cookie", origin=origin, name=name, value=credentials.cookie(name, value))
            for (origin, name), value in cookies.items()
            if origin in origins and b".cookie" in code and is_named(name)
        ]
        for site in (site for site in self.given.get("origins", ()) if site["origin"] in origins):
            for name, value in ((entry["name"], entry["value"]) for entry in site.get("localStorage", ())):
                if name in self.read or (b"localStorage" in code and is_named(name)):
                    key, clean = credentials.text(name), credentials.stored(name, value)
                    kept.append(Stored(area="local", origin=site["origin"], name=key, value=clean))
        return tuple(kept)


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}"


def _is_for(cookie: Mapping[str, Any], origin: str) -> bool:
    host, domain = urlsplit(origin).hostname, cookie.get("domain") or urlsplit(cookie.get("url", "")).hostname or ""
    return host == domain or (domain.startswith(".") and f".{host}".endswith(domain))
