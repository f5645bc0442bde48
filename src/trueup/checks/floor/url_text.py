"""Describe a page's requests in findings: their URLs, and why they failed."""

from urllib.parse import unquote, urljoin, urlsplit

from trueup.core.capture import Capture, Request


def resolved(capture: Capture, address: str) -> str:
    try:
        return unquote(urljoin(capture.url, address.strip()).split("#")[0])
    except ValueError:
        return address


def short_url(capture: Capture, url: str) -> str:
    """A URL for a message: only the path on the page's own host, and never the query, which may hold a secret."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return url[:80]
    if parts.scheme not in ("http", "https", "ws", "wss"):
        return url[:40]
    host = parts.netloc.rpartition("@")[2]
    own = host == urlsplit(capture.url).netloc.rpartition("@")[2]
    return unquote(parts.path if own else f"{parts.scheme}://{host}{parts.path}")[:200]


def failure_text(request: Request) -> str:
    if request.outcome == "missing":
        return "is missing" if request.status == 404 else f"answers with status {request.status}"
    return {"ok": "is not a picture", "blocked": "is on a blocked host"}.get(request.outcome, "does not load")
