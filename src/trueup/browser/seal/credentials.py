"""Detect credentials in a page's traffic, and remove them from everything that is stored.

Each is replaced by the same stand-in everywhere. So a replayed page that reads a token from one response and puts it in
an address asks for just the address that the seal holds.
"""

import base64
import binascii
import contextlib
import html
import json
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import parse_qsl, quote, quote_plus, unquote, urlsplit

_ALWAYS = r"token|secret|passw(or)?d|\bpwd\b|credential|signature|api[-_]?key|access[-_]?key|[cx]srf|jwt|authorization"
_SECRET_NAME = re.compile(rf"(?i){_ALWAYS}|sess(ion)?[-_]?id")
_DOUBTFUL_NAME = re.compile(r"(?i)(^|[-_.])(key|sig|code|sid|auth|ticket|session|pass|nonce|hmac)$")
"""`key=home` is no secret, and `key=9f8a7c6b` is."""
_IN_ADDRESS = re.compile(r"(?<=[?&;#])([\w.-]{1,60})=([^&;#\s\"'<>\\`]+)")
_IN_JSON = re.compile(r'"([\w-]{1,60})"\s*:\s*"([^"\\\s]{8,4096})"')
_IN_TAG = re.compile(r"""(?i)name=["']([\w-]{1,60})["'][^<>]{0,200}?(?:content|value)=["']([^"'\s]{8,4096})["']""")
_USERINFO = re.compile(r"(?i)(?<=://)[^/?#@\s]*@")
_SHORTEST = 6
"""Anything shorter would be found by chance in scripts and styles. In an address it is still replaced."""


def _looks_random(value: str) -> bool:
    mixed = re.search(r"\d", value) and re.search(r"[A-Za-z]", value) and re.fullmatch(r"[\w.~+/=%:|-]+", value)
    return len(value) >= 8 and bool(mixed)


def _is_secret(name: str, value: str) -> bool:
    return bool(_SECRET_NAME.search(name) or (_DOUBTFUL_NAME.search(name) and _looks_random(value)))


class Credentials:
    def __init__(self) -> None:
        self._stand_ins: dict[str, str] = {}

    def note_given(self, headers: Mapping[str, str], storage_state: Mapping[str, Any] | None) -> None:
        """Note the credentials in the user's headers and storage state."""
        self.note_headers(headers)
        for value in filter(_looks_random, headers.values()):
            self._add(value)
        state = storage_state or {}
        for cookie in state.get("cookies", ()):
            self._note_cookie(cookie["name"], cookie["value"], guarded=bool(cookie.get("httpOnly")))
        for entry in (entry for origin in state.get("origins", ()) for entry in origin.get("localStorage", ())):
            self._note_cookie(entry["name"], entry["value"].strip('"'))
            self.note_text(entry["value"])

    def note_headers(self, headers: Mapping[str, str]) -> None:
        for name, value in ((name.lower(), value) for name, value in headers.items()):
            if name == "cookie":
                for pair in value.split(";"):
                    self._note_cookie(*pair.strip().partition("=")[::2])
            elif name == "set-cookie":
                for line in value.splitlines():
                    pair, _, flags = line.partition(";")
                    self._note_cookie(*pair.strip().partition("=")[::2], guarded="httponly" in flags.lower())
            elif name.endswith("authorization"):
                scheme, _, token = value.rpartition(" ")
                self._add(token)
                if scheme.lower() == "basic":
                    with contextlib.suppress(binascii.Error, ValueError):
                        self._add(base64.b64decode(token).decode().partition(":")[2])
            elif not name.startswith("access-control-") and _is_secret(name, value):
                self._add(value)

    def note_address(self, url: str) -> None:
        with contextlib.suppress(ValueError):
            self._add(unquote(urlsplit(url).password or ""))
        for name, written in _IN_ADDRESS.findall(url):
            for _, value in parse_qsl(f"_={written}"):
                # A plain word may be the page's own text too.
                if _is_secret(name, value) and not value.isalpha():
                    self._add(value, written)

    def note_text(self, text: str) -> None:
        """Note the tokens that a page or an API hands out, in JSON, in a tag or in a link."""
        for pattern in (_IN_JSON, _IN_TAG, _IN_ADDRESS):
            for name, value in pattern.findall(text):
                if len(value) >= 12 and _SECRET_NAME.search(name) and _looks_random(value) and value[0] != "/":
                    self._add(value)

    def address(self, url: str) -> str:
        def hidden(found: re.Match[str]) -> str:
            is_hidden = found[2] in self._stand_ins.values() or not _is_secret(found[1], found[2])
            return found[0] if is_hidden else f"{found[1]}=redacted"

        return _IN_ADDRESS.sub(hidden, self.body(_USERINFO.sub("", url, count=1).encode()).decode())

    def body(self, data: bytes) -> bytes:
        for secret in sorted(self._stand_ins, key=len, reverse=True):
            data = data.replace(secret.encode(errors="replace"), self._stand_ins[secret].encode())
        return data

    def _note_cookie(self, name: str, value: str, *, guarded: bool = False) -> None:
        """Note a cookie if it looks secret.

        A setting such as `theme=midnight` is not, and its word may be all over the code.
        """
        if guarded or _looks_random(value) or re.search(rf"(?i){_ALWAYS}|sess|auth|sid$", name):
            self._add(unquote(value.strip('"')), value)

    def _add(self, secret: str, *spellings: str) -> None:
        if len(secret) < _SHORTEST or secret.lower() in ("undefined", "deleted", "default", "anonymous"):
            return
        stand_in = self._stand_ins.get(secret) or f"redacted-{len(set(self._stand_ins.values())) + 1}"
        escaped = json.dumps(secret)[1:-1]
        written = (
            quote(secret, safe=""),
            quote_plus(secret),
            html.escape(secret),
            escaped,
            escaped.replace("/", r"\/"),
        )
        for form in (secret, *spellings, *written):
            self._stand_ins.setdefault(form, stand_in)
