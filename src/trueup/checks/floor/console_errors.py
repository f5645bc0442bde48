import re
from collections import Counter
from collections.abc import Iterator

from trueup.checks.floor.url_text import failure_text, short_url
from trueup.checks.painted.causes import with_count
from trueup.checks.registry import check
from trueup.core.capture import Capture, ConsoleMessage
from trueup.core.finding import Finding, Severity

_ABOUT_A_REQUEST = re.compile(r"^Failed to load resource|^WebSocket connection to|net::ERR_")
_AFTER_A_REQUEST = re.compile(
    r"Failed to fetch|NetworkError|Network Error|Refused to (apply|execute)|Failed to load module"
)
_UNDEFINED = re.compile(r"ReferenceError: (\S+) is not defined")
_SANDBOXED = "because the document's frame is sandboxed and the 'allow-scripts'"
"""The page asked for that, and the script that was stopped is often the rig's own."""
_LIBRARY_NAMES = {"$": "jquery", "_": "lodash", "l": "leaflet", "reactdom": "react-dom", "gapi": "google"}


@check("console-errors", version=1, severity=Severity.SEVERE)
def console_errors(capture: Capture, *, ignore: tuple[str, ...] = ()) -> Iterator[Finding]:
    """A script throws or logs an error, or one of the page's own scripts, styles or data files does not load.

    Warnings do not count, nor do messages that hold one of the texts in `ignore`. A blocked host, a picture and a
    font each have a check of their own, and are not reported again here.
    """
    lost = [request for request in capture.requests if request.outcome != "ok"]
    for request in lost:
        name = short_url(capture, request.url)
        is_ours = request.outcome != "blocked" and request.resource not in ("image", "font")
        if is_ours and request.url != capture.url and "favicon" not in name and not any(t in name for t in ignore):
            kind = "file" if request.resource == "other" else request.resource
            yield Finding(f"the {kind} {name} {failure_text(request)}", actual=name)
    causes: dict[str, ConsoleMessage] = {}
    counts: Counter[str] = Counter()
    for message in capture.console:
        if message.level != "warning" and not any(text in message.text for text in (*ignore, _SANDBOXED)):
            cause = re.sub(r"\d+", "0", message.text.partition("\n")[0])
            causes.setdefault(cause, message)
            counts[cause] += 1
    for cause, message in causes.items():
        if not _follows_from_a_request(capture, message.text):
            text = message.text.partition("\n")[0][:300]
            verb = "a script throws" if message.level == "exception" else "the console shows the error"
            yield with_count(Finding(f"{verb}: {text}", actual=text), counts[cause], "times")


def _follows_from_a_request(capture: Capture, text: str) -> bool:
    lost = [request for request in capture.requests if request.outcome != "ok"]
    if not lost:
        return False
    if _ABOUT_A_REQUEST.search(text) or any(request.url in text for request in lost):
        return True
    if undefined := _UNDEFINED.search(text):
        name = _LIBRARY_NAMES.get(undefined[1].lower(), undefined[1].lower())
        return len(name) > 1 and any(one.resource == "script" and name in one.url.lower() for one in lost)
    return bool(_AFTER_A_REQUEST.search(text)) and any(one.resource not in ("image", "font") for one in lost)
