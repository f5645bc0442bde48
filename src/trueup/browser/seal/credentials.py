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
_LOGIN_NAME = re.compile(rf"(?i){_ALWAYS}|sess|auth|sid$")
_FLAG = re.compile(r"(?i)true|false|null|yes|no|bearer|\d?")
_SETTING = re.compile(r"[A-Za-z]{1,12}([-_][A-Za-z]{2,8})?|\d{1,4}")
"""A cookie's value that is kept, such as `dark` or `en-GB`."""
_LONG_WORD = re.compile(r"[\w.~+/=-]{16,}", re.ASCII)
_DATE = re.compile(r"\d{4}-\d\d-\d\dT[\d:.+Z-]+")
_SHORTEST = 6
"""Anything shorter would be found by chance in scripts and styles. In an address it is still replaced."""


def _looks_random(value: str) -> bool:
    mixed = re.search(r"\d", value) and re.search(r"[A-Za-z]", value) and re.fullmatch(r"[\w.~+/=%:|-]+", value)
    return (len(value) >= 8 and bool(mixed)) or bool(re.fullmatch(r"[A-Za-z]{20,}|\d{16,}", value))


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
            if not entry["value"].startswith(("{", "[")):
                self._note_cookie(entry["name"], entry["value"].strip('"'))
            self.stored(entry["name"], entry["value"])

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

    def cookie(self, name: str, value: str) -> str:
        """A cookie's value as it may be kept: a plain setting, or else a stand-in."""
        if _FLAG.fullmatch(value) or (_SETTING.fullmatch(value) and not _LOGIN_NAME.search(name)):
            return self.text(value)
        return self._stand_ins.get(value, "redacted")

    def stored(self, name: str, value: str) -> str:
        """Note the secrets in an entry of local storage, and return it with stand-ins. JSON keeps its shape."""
        with contextlib.suppress(ValueError, RecursionError):
            if isinstance(data := json.loads(value), dict | list | str):
                return json.dumps(self._stored_data(name, data), ensure_ascii=False, separators=(",", ":"))
        if _FLAG.fullmatch(value) or _DATE.fullmatch(value):
            return value
        # Other names are only a hint: "author" holds a person, and "auth" a token.
        if _is_secret(name, value) or (_LOGIN_NAME.search(name) and "author" not in name.lower()):
            if _is_secret(name, value) or not _SETTING.fullmatch(value):  # A plain word may be all over the code.
                self._add(value)
            return self._stand_ins.get(value, "redacted")
        self.note_address(value)
        self.note_text(value)
        for word in filter(_looks_random, [value, *_LONG_WORD.findall(value)]):
            if not word.startswith(("/", "http")):
                self._add(word)
        return self.text(value)

    def _stored_data(self, name: str, data: Any) -> Any:
        if isinstance(data, dict):
            return {self.text(key): self._stored_data(key, inner) for key, inner in data.items()}
        if isinstance(data, list):
            return [self._stored_data(name, inner) for inner in data]
        return self.stored(name, data) if isinstance(data, str) else data

    def text(self, text: str) -> str:
        return self.body(text.encode(errors="replace")).decode()

    def body(self, data: bytes) -> bytes:
        for secret in sorted(self._stand_ins, key=len, reverse=True):
            data = data.replace(secret.encode(errors="replace"), self._stand_ins[secret].encode())
        return data

    def _note_cookie(self, name: str, value: str, *, guarded: bool = False) -> None:
        """Note a cookie if it looks secret.

        A setting such as `theme=midnight` is not, and its word may be all over the code.
        """
        if guarded or _looks_random(value) or _LOGIN_NAME.search(name):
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
