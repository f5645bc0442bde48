"""Telling a client-side router's route from a path that only gets the home page in its place."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from urllib.parse import urlsplit

from trueup.browser.blank_pages import Blanks, discard
from trueup.browser.loop import pool
from trueup.browser.settle import settle
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.core.finding import Finding, PageFailure, Severity
from trueup.core.limits import limits

_MADE_UP = "trueup-no-such-page"
_MOST_LOADS = 4
"""The route, a made-up path, and the home page twice."""
Prepare = Callable[[Tab], Awaitable[object]]


@dataclass(frozen=True)
class _Shown:
    content: frozenset[tuple[str, str]]
    """The title, elements and words, each with its place."""
    missing_code: int
    is_error: bool
    path: str = ""
    """Where the page ended, after any redirect."""


async def visit_route(source: PageSource, home: str, setup: Setup, prepare: Prepare | None = None) -> Finding | None:
    """Load a page, and return a finding if its address is an unknown route."""

    async def work(tab: Tab) -> Finding | None:
        if prepare:
            await prepare(tab)
        await tab.load()
        await settle(tab)
        return await unknown_route(tab, source.url, home, prepare)

    if _path(source.url) == _path(home):
        return None
    try:
        return await pool().visit(source, setup, work, seconds=_MOST_LOADS * limits().capture_seconds)
    except PageFailure:
        return None  # The audit or the grade reports a route that does not load.


async def unknown_route(tab: Tab, page: str, home: str, prepare: Prepare | None = None) -> Finding | None:
    """A finding if the tab, which has opened `page`, shows what a made-up path does, and that is only the home page.

    The pages are compared as rendered, since the source does not tell a router from any other script.
    """
    if _path(page) == _path(home):
        return None
    address, asked = urlsplit(page), await _shown(tab)
    setup = replace(tab.setup, viewport=tab.viewport, storage_state=await tab.page.context.storage_state())

    async def load(url: str) -> _Shown:
        return await _shown_beside(tab, url, setup, prepare)

    made_up = await load(address._replace(path=f"{_path(page).rpartition('/')[0]}/{_MADE_UP}").geturl())
    is_steady = tab.source.is_local and setup.clock == "frozen"
    if made_up.is_error or (is_steady and asked.content != made_up.content):
        return None
    first = await load(home)
    if first.path == _path(page):  # The home page leads here, as / may to /inbox.
        return None
    # What differs between two loads of the home page, such as the time, says nothing about the route.
    changing = set() if is_steady else {place for place, _ in first.content ^ (await load(home)).content}

    def alike(one: _Shown, other: _Shown) -> bool:
        return all(place in changing for place, _ in one.content ^ other.content)

    # In a deeper folder the home page looks different too, if its relative scripts and styles are not found.
    if alike(asked, made_up) and (alike(asked, first) or made_up.missing_code > first.missing_code):
        message = f"there is no page at {address.path}: it gets the home page, as any made-up path does"
        return Finding(message, "http-error", Severity.SEVERE)
    return None


def _path(url: str) -> str:
    return re.sub(r"/(index(\.html?)?)?$", "", urlsplit(url).path)


async def _shown_beside(tab: Tab, url: str, setup: Setup, prepare: Prepare | None) -> _Shown:
    """Load an address in a context of its own, so that the tab's history and storage stay as they are."""
    browser = tab.page.context.browser
    assert browser is not None
    opening = Blanks().take(browser, setup)
    try:
        other = await Tab.open(await opening, tab.source, setup, tab.contract)
        if prepare:
            await prepare(other)
        await other.load(url)
        await settle(other)
        return await _shown(other)
    except PageFailure:
        return _Shown(frozenset(), 0, is_error=True)
    finally:
        await discard(opening)


async def _shown(tab: Tab) -> _Shown:
    content = frozenset((place, what) for place, what in await tab.probe("inspect.content"))
    missing = [one for one in tab.traffic.requests.values() if one.outcome == "missing"]
    code = sum(one.resource in ("script", "stylesheet") for one in missing)
    is_error = any(one.url == tab.landed.split("#")[0] for one in missing)
    return _Shown(content, code, is_error, _path(tab.page.url))
