"""Answering a local page's requests from its own folder, and from nowhere else."""

import codecs
import mimetypes
import os
import re
from pathlib import Path, PurePosixPath
from urllib.parse import unquote_to_bytes, urlsplit

from trueup.browser.source import PageSource
from trueup.core.errors import InputError
from trueup.core.limits import how_to_raise, limits
from trueup.storage.files import decode

# A private table, so that the host's own MIME settings cannot change how a page loads.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xhtml": "application/xhtml+xml",
}
_HAS_SCRIPT = re.compile(r"(?i)<script\b|\bonload\s*=")
_DECLARES_CHARSET = re.compile(rb"(?i)<meta[^>]+charset\s*=|\A@charset")


def serve(source: PageSource, url: str, *, navigation: bool) -> tuple[bytes, str] | None:
    """The body and content type for a URL, or None. A path with no file gets the entry page, if that has a script."""
    name = _name(url)
    candidates = [name, f"{name}/index.html".lstrip("/")]
    if navigation and not PurePosixPath(name).suffix:
        candidates.append(f"{name}.html")
        if not name or _HAS_SCRIPT.search(decode(_read(source, source.entry) or b"")):
            candidates.append(source.entry)
    for candidate in candidates:
        body = _read(source, candidate)
        if body is not None:
            kind = _TYPES.get(PurePosixPath(candidate).suffix.lower(), "application/octet-stream")
            return _with_charset(body, "text/html" if candidate == source.entry else kind)
    return None


def falls_back(source: PageSource, url: str) -> bool:
    """Whether a URL has no file of its own, so that a page there can only be the entry page."""
    name = _name(url)
    return bool(name) and all(_read(source, one) is None for one in (name, f"{name}/index.html", f"{name}.html"))


def _name(url: str) -> str:
    return os.fsdecode(unquote_to_bytes(urlsplit(url).path)).strip("/")


def _read(source: PageSource, name: str) -> bytes | None:
    if name in source.overlay:
        return source.overlay[name]
    hidden = any(part.startswith(".") for part in Path(name).parts) and name != source.entry
    if source.root is None or hidden:
        return None
    try:
        path = (source.root / name).resolve()
        if not path.is_relative_to(source.root) or not path.is_file():
            return None
        megabytes = path.stat().st_size / 1e6
        if megabytes > limits().submission_mb:
            raise InputError(f"{path} is too large: {megabytes:,.0f} MB. {how_to_raise('submission_mb')}")
        return path.read_bytes()
    except (OSError, ValueError, RuntimeError):
        return None


def _with_charset(body: bytes, kind: str) -> tuple[bytes, str]:
    """Serve text as UTF-8 however it was saved, unless it declares another encoding itself."""
    if not kind.startswith("text/"):
        return body, kind
    try:
        body.decode()
    except UnicodeDecodeError:
        if not body.startswith(codecs.BOM_UTF8) and (declared := _DECLARES_CHARSET.search(body[:2048])):
            label = body[declared.end() : declared.end() + 12].lower()
            if b"utf" not in label:
                return body, kind
    return decode(body).encode(), f"{kind}; charset=utf-8"
