"""Looking for layout failures at every width, and finding where each starts and ends."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import Any

from trueup.audits.page_audit import Options, Plan, Prepare, open_page, plan_for, run_plan
from trueup.browser.capture import capture_as_shown
from trueup.browser.loop import pool
from trueup.browser.settle import hold_still, pass_time
from trueup.browser.source import PageSource, Setup
from trueup.browser.tab import Tab
from trueup.browser.unroll import needs_unrolling, unrolled
from trueup.checks.evidence import Evidence
from trueup.core.capture import Capture
from trueup.core.finding import Finding, PageFailure
from trueup.core.geometry import Viewport
from trueup.core.limits import limits
from trueup.core.scene import Scene
from trueup.core.verdict import Status

LAYOUT_CHECKS = ("horizontal-scroll", "text-overflow", "overlap")
NARROWEST, WIDEST = 320, 1920
_WIDTHS = (NARROWEST, 360, 414, 480, 560, 640, 720, 800, 900, 1024, 1150, 1280, 1440, 1680, WIDEST)
_MOST_BREAKPOINTS = 10
_MOST_HALVINGS = 28
_MOST_PICTURES = 6
_HEIGHT = 900
_RESIZE_TIME = 400
"""Milliseconds of the page's clock, for handlers that wait until resizing stops."""

Cause = tuple[str, str | None]


@dataclass(frozen=True)
class Ranged(Finding):
    """A finding that holds over ranges of viewport widths. Its viewport and box are those of the narrowest."""

    widths: tuple[tuple[int, int], ...] = ()

    def to_json(self) -> dict[str, Any]:
        return {**super().to_json(), "widths": [list(pair) for pair in self.widths]}


@dataclass
class Sweep:
    findings: list[Finding] = field(default_factory=list)
    errors: dict[str, str] = field(default_factory=dict)
    scenes: dict[int, Scene] = field(default_factory=dict, repr=False)
    """The page at each width where a failure starts."""


async def sweep_page(
    source: PageSource,
    setup: Setup,
    *,
    checks: Sequence[str] = LAYOUT_CHECKS,
    options: Options | None = None,
    prepare: Prepare | None = None,
) -> Sweep:
    """Try common widths and both sides of the page's own breakpoints, then halve each gap where a result changes."""
    plan = plan_for(checks, options)

    async def work(tab: Tab) -> Sweep:
        await (prepare or open_page)(tab)
        switches = [width for width in await tab.probe("breakpoints.list") if NARROWEST <= width < WIDEST]
        sides = {width + side for width in switches[:_MOST_BREAKPOINTS] for side in (0, 1)}
        result = Sweep()
        seen = {width: await _at(tab, width, plan, result) for width in sorted({*_WIDTHS, *sides}, reverse=True)}
        for _ in range(_MOST_HALVINGS):
            if (width := _next_width(seen)) is None:
                break
            seen[width] = await _at(tab, width, plan, result)
        ranged = list(_ranges(seen))
        result.findings += ranged
        for width in sorted({finding.widths[0][0] for finding in ranged})[:_MOST_PICTURES]:
            result.scenes[width] = (await _capture_at(tab, width)).scene
        return result

    try:
        wide = replace(setup, viewport=Viewport(WIDEST, _HEIGHT))
        return await pool().visit(source, wide, work, seconds=10 * limits().capture_seconds)
    except PageFailure as failure:
        return Sweep([failure.finding])


async def _capture_at(tab: Tab, width: int) -> Capture:
    await tab.resize(Viewport(width, _HEIGHT))
    await tab.probe("settle.nextFrame")
    await pass_time(tab, _RESIZE_TIME)
    await hold_still(tab)
    if not await needs_unrolling(tab):
        return await capture_as_shown(tab)
    async with unrolled(tab):
        return await capture_as_shown(tab)


async def _at(tab: Tab, width: int, plan: Plan, result: Sweep) -> dict[Cause, Finding]:
    verdicts = await asyncio.to_thread(run_plan, plan, Evidence.of(tab, {Capture: await _capture_at(tab, width)}))
    result.errors |= {id: one.reason or "" for id, one in verdicts.items() if one.status is Status.ERROR}
    return {(one.check, one.selector): one for verdict in verdicts.values() for one in verdict.findings}


def _next_width(seen: Mapping[int, Mapping[Cause, Finding]]) -> int | None:
    """The middle of the widest gap across which something starts or stops failing."""
    gaps = [(high - low, low) for low, high in pairwise(sorted(seen)) if seen[low].keys() != seen[high].keys()]
    size, low = max(gaps, default=(0, 0))
    return low + size // 2 if size > 1 else None


def _ranges(seen: Mapping[int, Mapping[Cause, Finding]]) -> Iterator[Ranged]:
    widths = sorted(seen)
    for cause in dict.fromkeys(cause for width in widths for cause in seen[width]):
        failing = [(width, cause in seen[width]) for width in widths]
        runs = [[width for width, _ in run] for fails, run in groupby(failing, key=lambda pair: pair[1]) if fails]
        spans = tuple((run[0], run[-1]) for run in runs)
        first = seen[spans[0][0]][cause]
        listed = ", ".join(f"{low}-{high}" if low < high else str(low) for low, high in spans)
        yield Ranged(**{**vars(first), "message": f"at widths {listed} px: {first.message}"}, widths=spans)
