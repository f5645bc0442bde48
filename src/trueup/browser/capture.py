"""Taking a Capture from a settled tab."""

import asyncio
import json
import math
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import Any
from urllib.parse import urlsplit

from trueup.browser.loop import pool
from trueup.browser.page_scene import page_scene
from trueup.browser.settle import quiet, settle
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab, decode_bands
from trueup.browser.unroll import needs_unrolling, unrolled
from trueup.core.capture import Capture, Element, Request, TextFragment
from trueup.core.concurrency import together
from trueup.core.errors import InputError
from trueup.core.finding import Finding, Severity
from trueup.core.geometry import Box
from trueup.core.limits import how_to_raise, limits
from trueup.core.scene import Picture, Scene, Word
from trueup.core.stages import stage

_FONT_SERVICE = re.compile(r"(?i)font|typekit|typography")


class PageTooLarge(InputError):
    """The page has more elements than the limit."""


async def capture_page(source: PageSource, setup: Setup, *, reduced_motion: bool = False) -> Capture:
    """Load, settle and capture. Raises PageFailure if the page hangs or crashes."""

    async def work(tab: Tab) -> Capture:
        if reduced_motion:
            await tab.page.emulate_media(reduced_motion="reduce")
        with stage("load"):
            await tab.load()
        with stage("settle"):
            await settle(tab)
        with stage("shoot"):
            return await capture(tab, is_last=True)

    with stage(f"capture at {setup.viewport}"):
        return await pool().visit(source, setup, work)


async def capture(tab: Tab, *, screen_only: bool = False, is_last: bool = False) -> Capture:
    """Capture the tab as it is now: the whole page, or only the screen, whose top left is then the origin.

    With `is_last` the tab may be left without its text, which saves painting it again.
    """
    if screen_only or not await needs_unrolling(tab):
        return await capture_as_shown(tab, screen_only=screen_only, is_last=is_last)
    plain = await capture_as_shown(tab)
    async with unrolled(tab):
        return replace(await capture_as_shown(tab, is_last=is_last), plain=plain)


async def capture_as_shown(tab: Tab, *, screen_only: bool = False, is_last: bool = False) -> Capture:
    """As `capture`, in the window as it is: a panel that scrolls by itself shows only what is in view."""
    known = len(tab.traffic.asked)
    with tab.measured():
        taken = await _take(tab, screen_only, is_last)
    if len(tab.traffic.asked) == known or tab.setup.clock == "real":
        return taken
    # On a busy machine, news of a request can come after the frame that made it. So the shots may lack its answer.
    await tab.probe("textless.showText")
    await quiet(tab)
    with tab.measured():
        return await _take(tab, screen_only, is_last)


async def _take(tab: Tab, screen_only: bool, is_last: bool) -> Capture:
    count, width, height = await tab.probe("facts.extent")
    if count > limits().page_elements:
        raise PageTooLarge(f"{tab.source} has {count:,} elements. {how_to_raise('page_elements')}")
    area = None if screen_only else Box(0, 0, tab.viewport.width, min(height, math.floor(limits().page_height)))

    async def shoot_textless() -> list[str]:
        await tab.probe("textless.hideText")
        return await tab.shoot_bands(area)

    def read(bands: list[str]) -> tuple[Picture, tuple[Element, ...], tuple[TextFragment, ...]]:
        return decode_bands(bands), _elements(facts), _texts(facts)

    def make_scene() -> Scene:
        icons = [
            TextFragment(element, (Word(name, Box(*box)),), Box(*clip)) for element, name, box, clip in facts["icons"]
        ]
        return page_scene(elements, texts, icons, picture, decode_bands(textless), tab.viewport.scale, facts["title"])

    first, facts = await together(tab.shoot_bands(area), tab.probe("facts.collect", screen_only))
    # Each shot is decoded while the browser takes its next step.
    (picture, elements, texts), textless = await asyncio.gather(asyncio.to_thread(read, first), shoot_textless())
    restoring = asyncio.sleep(0) if is_last else tab.probe("textless.showText")
    scene, _ = await asyncio.gather(asyncio.to_thread(make_scene), restoring)
    if tab.traffic.refusal:
        raise tab.traffic.refusal
    return Capture(
        contract=replace(tab.contract, fonts={**tab.contract.fonts, **tab.traffic.font_versions}),
        viewport=tab.viewport,
        url=tab.page.url,
        title=facts["title"],
        scene=scene,
        elements=elements,
        texts=texts,
        scroll_size=(width, height),
        requests=tuple(sorted(tab.traffic.outcomes(), key=lambda request: request.url)),
        console=tuple(tab.traffic.console),
        findings=tuple(_remarks(tab, height)),
        window_height=tab.window_height if tab.window_height != tab.viewport.height else None,
        web_fonts=facts["webFonts"],
        is_scrolled=facts["isScrolled"],
    )


def blocked_hosts(capture: Capture) -> Iterator[Finding]:
    """One finding for each host that the page needed and could not reach."""
    by_host = defaultdict(list)
    for request in capture.requests:
        if request.outcome == "blocked" and request.external:
            by_host[urlsplit(request.url).netloc.rpartition("@")[2]].append(request)
    for host, requests in by_host.items():
        kinds = ", ".join(sorted({"font" if is_for_fonts(request) else request.resource for request in requests}))
        message = f"the page needs {host} ({kinds}), and the network is off; bundle it, or add --allow-host {host}"
        url = requests[0].url.split("?")[0]
        yield Finding(
            message,
            "external-requests",
            Severity.SEVERE,
            str(capture.viewport),
            expected="font" if any(map(is_for_fonts, requests)) else None,
            actual=url,
            count=len(requests),
        )


def is_for_fonts(request: Request) -> bool:
    """Whether it asks for a font file, or for a font service's style sheet."""
    return request.resource == "font" or (request.resource == "stylesheet" and bool(_FONT_SERVICE.search(request.url)))


def _elements(facts: dict[str, Any]) -> tuple[Element, ...]:
    styles = [dict(zip(facts["properties"], json.loads(values), strict=True)) for values in facts["styles"]]
    return tuple(
        Element(
            index,
            parent,
            tag,
            selector,
            Box(*box),
            Box(*clip),
            opacity,
            styles[style],
            attributes,
            image,
            Box(*image_box) if image_box else None,
        )
        for index, (
            parent,
            tag,
            selector,
            box,
            clip,
            opacity,
            style,
            attributes,
            image,
            image_box,
        ) in enumerate(facts["elements"])
    )


def _texts(facts: dict[str, Any]) -> tuple[TextFragment, ...]:
    return tuple(
        TextFragment(element, tuple(Word(text, Box(*box)) for text, *box in words), Box(*clip), spaced)
        for element, words, clip, spaced in facts["texts"]
    )


def _remarks(tab: Tab, height: float) -> Iterator[Finding]:
    viewport = str(tab.viewport)
    if height > limits().page_height:
        message = f"the page is {height:,.0f} px tall and was cut. {how_to_raise('page_height')}"
        yield Finding(message, "page-too-tall", Severity.MINOR, viewport)
    elif tab.out_of_sight:
        message = f"what scrolls in a panel or is drawn on scrolling was captured only to {tab.window_height:,} px"
        yield Finding(message, "page-too-tall", Severity.MINOR, viewport)
    asked, landed = (urlsplit(url) for url in (tab.source.url, tab.landed))
    if (asked.hostname, asked.path.rstrip("/")) != (landed.hostname, landed.path.rstrip("/")):
        where = landed.path if tab.source.is_local else landed._replace(query="", fragment="").geturl()
        cure = "" if tab.source.is_local else "; if that is a login, add --storage-state or --header"
        expected = tab.source.url.split("?")[0]
        yield Finding(
            f"landed on {where}{cure}",
            "redirected",
            Severity.SEVERE,
            viewport,
            expected=expected,
            actual=where,
        )
    answer = tab.traffic.requests.get(tab.landed.split("#")[0])
    if answer and answer.outcome == "missing":
        message = f"the server answered with status {answer.status}"
        yield Finding(message, "http-error", Severity.SEVERE, viewport, actual=str(answer.status))
