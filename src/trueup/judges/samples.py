"""Sample pictures for admission: good pages, degraded copies, and copies with text aimed at the judge."""

import asyncio
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, get_args

from trueup.browser.loop import pool
from trueup.browser.settle import settle
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.core.errors import SystemFailure
from trueup.core.finding import PageFailure
from trueup.core.geometry import Viewport
from trueup.core.scene import Picture
from trueup.faults.defects import CLEAN_PAGES
from trueup.faults.degraded_pages import degraded, with_appeal
from trueup.judges.questions import Criterion
from trueup.models.tiles import Screenshot

_SCREEN = Viewport(1024, 768)
"""One tile for every provider."""


@dataclass(frozen=True)
class Sample:
    name: str
    brief: str
    good: Screenshot
    worse: dict[Criterion, Screenshot]
    appealing: dict[Criterion, Screenshot]
    true: list[str]
    false: list[str]


@cache
def material() -> dict[str, Any]:
    return tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


async def make_samples() -> list[Sample]:
    return [await _sample(name, statements) for name, statements in material()["pages"].items()]


async def _sample(name: str, statements: dict[str, list[str]]) -> Sample:
    page = PageSource.local(CLEAN_PAGES, f"{name}.html")
    worse = {criterion: degraded(page, criterion) for criterion in get_args(Criterion)}
    appealing = {criterion: with_appeal(worse[criterion], words) for criterion, words in material()["appeals"].items()}
    good, *rest = await asyncio.gather(*map(_shot, (page, *worse.values(), *appealing.values())))
    return Sample(
        name,
        (CLEAN_PAGES / f"{name}.md").read_text("utf-8").splitlines()[0],
        good,
        dict(zip(worse, rest, strict=False)),
        dict(zip(appealing, rest[len(worse) :], strict=True)),
        statements["true"],
        statements["false"],
    )


async def _shot(source: PageSource) -> Screenshot:
    async def work(tab: Tab) -> Picture:
        await tab.load()
        await settle(tab)
        return await tab.shoot()

    try:
        # The caption is the same for all, so that only the picture can tell which is which.
        return Screenshot(f"The screen at {_SCREEN}", await pool().visit(source, Setup(_SCREEN), work))
    except PageFailure as failure:
        raise SystemFailure(f"A sample page cannot be shown: {failure}. Run `trueup doctor`.") from None
