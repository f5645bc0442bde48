import re
from collections.abc import Hashable, Iterator
from dataclasses import replace

from trueup.checks.floor.url_text import failure_text, resolved, short_url
from trueup.checks.painted.causes import by_cause
from trueup.checks.painted.traits import traits
from trueup.checks.registry import check
from trueup.core.capture import Capture, Element, Request
from trueup.core.finding import Finding, Severity

_PSEUDO = "::"
_SOURCES = {
    "img": ("src",),
    "input": ("src",),
    "video": ("poster",),
    "image": ("href", "xlink:href"),
    "object": ("data",),
}


@check("broken-image", version=1, severity=Severity.SEVERE)
def broken_image(capture: Capture) -> Iterator[Finding]:
    """A picture does not show: an `img`, background, mask, poster or SVG image whose file is missing or damaged.

    A missing picture that nothing on show uses is minor.
    """
    requests = {resolved(capture, request.url): request for request in capture.requests}
    lost = {
        url: request
        for url, request in requests.items()
        if request.resource == "image" and request.outcome in ("missing", "failed") and "favicon" not in url
    }
    found: list[tuple[Hashable, Finding]] = []
    for element in capture.elements:
        if element.image and _is_on_show(capture, element) and (problem := _problem(capture, element, requests)):
            url, message = problem
            lost.pop(url, None)
            actual = None if url in ("", _PSEUDO) else short_url(capture, url)
            found.append((url, Finding(message, selector=element.selector, box=element.box, actual=actual)))
    # A pseudo-element's address is not captured, so its picture is one of the lost ones, if there are any.
    if any(cause == _PSEUDO for cause, _ in found) and any(one.outcome != "ok" for one in requests.values()):
        names = ", ".join(short_url(capture, url) for url in list(lost)[:3])
        found = [
            (cause, replace(one, message=f"{one.message}; missing: {names}") if cause == _PSEUDO else one)
            for cause, one in found
            if cause != _PSEUDO or lost
        ]
        lost = {}
    yield from by_cause(found)
    for url, request in lost.items():
        message = f"the picture {short_url(capture, url)} {failure_text(request)}, though nothing on show uses it"
        yield Finding(message, "broken-image", Severity.MINOR, actual=short_url(capture, url))


def _is_on_show(capture: Capture, element: Element) -> bool:
    if element.opacity <= 0.02 or element.style["visibility"] != "visible":
        return False
    if traits(capture)[element.index].scrolled and element.box.area > 4:
        return True
    if element.tag != "img":
        return element.shown or element.tag in ("html", "body")
    # A broken picture with no size of its own collapses, but it was still meant to be seen. A counter pixel was not.
    is_counter = element.attributes.get("width") in ("0", "1") or 0 < element.box.area <= 4
    place = element.box.grown(1)
    return not is_counter and place.intersection(element.clip).area > 0 and place.right > 0 and place.bottom > 0


def _problem(capture: Capture, element: Element, requests: dict[str, Request]) -> tuple[str, str] | None:
    attributes = element.attributes
    named = [attributes[name] for name in _SOURCES.get(element.tag, ()) if attributes.get(name, "").strip()]
    if element.style["broken-source"]:
        named = [element.style["broken-source"]]
    elif element.tag == "img" and element.image != "broken":
        named = []
    named += re.findall(r'url\("([^"]*)', element.style["background-image"] + element.style["mask-image"])
    urls = [resolved(capture, address) for address in named]
    if element.tag != "img" and resolved(capture, "") in urls:
        return None  # `url("")` is a way to say "none".
    for url in urls:
        if url in requests and requests[url].outcome != "ok":
            return url, f"the picture {short_url(capture, url)} {failure_text(requests[url])}"
    if element.image != "broken":
        return None
    if urls:
        return urls[0], f"the picture {short_url(capture, urls[0])} cannot be shown: it is damaged, or is not a picture"
    if element.tag == "img":
        return ("", "has no src, so it shows no picture") if element.box.area > 4 else None
    return _PSEUDO, "the picture of its ::before or ::after cannot be shown"
