"""Telling a client-side router's route from a path that only gets the home page in its place."""

import re
from urllib.parse import urlsplit

from trueup.api.browser_options import Browsing, setup_for
from trueup.browser.capture import capture_page
from trueup.browser.source import PageSource
from trueup.core.capture import Capture
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.core.geometry import DESKTOP

_MADE_UP = "trueup-no-such-page"


async def unknown_route(page: str, home: str, browsing: Browsing) -> Finding | None:
    """A finding if `page` shows what a made-up path beside it shows, and that is only the home page.

    The pages are compared as rendered, since the source does not tell a router from any other script.
    """
    address = urlsplit(page)
    path = re.sub(r"/(index(\.html?)?)?$", "", address.path)
    if path == urlsplit(home).path.rstrip("/"):
        return None

    async def capture(url: str) -> Capture:
        return await capture_page(PageSource.locate(url), setup_for(browsing, DESKTOP))

    try:
        made_up = await capture(address._replace(path=f"{path.rpartition('/')[0]}/{_MADE_UP}").geturl())
        if any(finding.check == "http-error" for finding in made_up.findings):
            return None
        asked, first, second = await capture(page), await capture(home), await capture(home)
    except PageFailure:
        return None  # The audit reports a route that does not load.
    # What differs between two loads of the home page, such as the time, says nothing about the route.
    changing = {place for place, _ in _content(first) ^ _content(second)}

    def alike(one: Capture, other: Capture) -> bool:
        return all(place in changing for place, _ in _content(one) ^ _content(other))

    # In a deeper folder the home page looks different too, if its relative scripts and styles are not found.
    if alike(asked, made_up) and (alike(asked, first) or _missing_code(asked) > _missing_code(first)):
        message = f"there is no page at {address.path}: it gets the home page, as any made-up path does"
        return Finding(message, "http-error", Severity.SEVERE)
    return None


def _content(capture: Capture) -> set[tuple[str, str]]:
    """The title, elements and words, each with its place."""
    elements = capture.elements
    return {
        ("title", capture.title),
        *((one.selector, one.attributes.get("src", one.tag)) for one in elements),
        *((elements[text.element].selector, " ".join(word.text for word in text.words)) for text in capture.texts),
    }


def _missing_code(capture: Capture) -> int:
    return sum(one.outcome == "missing" and one.resource in ("script", "stylesheet") for one in capture.requests)
