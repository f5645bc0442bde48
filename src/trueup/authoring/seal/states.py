"""Bringing the live page, and then its replay, to each state."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar

from trueup.authoring.seal.script import PageState
from trueup.browser.capture import capture
from trueup.browser.loop import pool
from trueup.browser.seal.markup import read_markup, read_words
from trueup.browser.seal.recorder import Recorder, Recording
from trueup.browser.seal.structure import Structure, read_structure
from trueup.browser.settle import settle
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.checks.floor.blank_page import blank_page
from trueup.core.capture import Request
from trueup.core.finding import PageFailure
from trueup.core.scene import Picture
from trueup.core.verdict import Status
from trueup.journeys.runner import follow, time_allowed
from trueup.storage.pictures import encode_png

T = TypeVar("T")


class Unreached(PageFailure):
    """A step of the state could not be taken."""


@dataclass(frozen=True)
class Live:
    png: bytes = field(repr=False)
    text: bytes = field(repr=False)
    scroll_range: int
    document: str
    status: int
    landed: str
    requests: tuple[Request, ...]


@dataclass(frozen=True)
class Replayed:
    picture: Picture = field(repr=False)
    dom: str = field(repr=False)
    structure: Structure = field(repr=False)
    outline: dict[str, Any] = field(repr=False)
    copy: list[str] = field(repr=False)
    url: str
    bytes: int
    is_blank: bool


async def shoot_live(source: PageSource, setup: Setup, state: PageState, recorder: Recorder) -> Live:
    async def work(tab: Tab) -> Live:
        recording: Recording = await recorder.attach(tab)
        await _reach(tab, state)
        png = encode_png(await tab.shoot())
        scroll_range = round(await tab.probe("outline.scrollRange"))
        text = " ".join([*await tab.probe("outline.copy"), *await read_words(tab)]).encode(errors="replace")
        await recording.finish()
        requests = tuple(tab.traffic.requests.values())
        document = recording.document or source.url
        return Live(png, text, scroll_range, document, recording.status, tab.page.url, requests)

    return await pool().visit(source, replace(setup, viewport=state.viewport), work, seconds=time_allowed(state.steps))


async def shoot_replay(source: PageSource, state: PageState) -> Replayed:
    """Capture a state of the replay. All text that is stored is read from here, where no credential remains."""

    async def look(tab: Tab) -> Replayed:
        taken = await capture(tab, screen_only=True)
        return Replayed(
            picture=taken.scene.picture,
            structure=await read_structure(tab),
            outline=await tab.probe("outline.outline"),
            copy=await tab.probe("outline.copy"),
            url=tab.page.url,
            bytes=sum(tab.traffic.replay.served.values()) if tab.traffic.replay else 0,
            is_blank=any(blank_page(taken)),
            dom=await read_markup(tab),
        )

    return await in_state(source, state, look)


async def in_state(source: PageSource, state: PageState, look: Callable[[Tab], Awaitable[T]]) -> T:
    """Reach a state in the way that the grader will, and call `look` on the tab."""

    async def work(tab: Tab) -> T:
        await _reach(tab, state)
        return await look(tab)

    return await pool().visit(source, Setup(state.viewport), work, seconds=time_allowed(state.steps))


async def _reach(tab: Tab, state: PageState) -> None:
    if not state.steps:
        await tab.load()
        await settle(tab)
    elif (verdict := (await follow(tab, state.steps)).verdict).status is not Status.PASS:
        raise Unreached(verdict.findings[0])
