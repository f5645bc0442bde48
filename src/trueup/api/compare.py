"""`compare`: score how well a page matches its design, and list what to change."""

import asyncio
import contextlib
import math
from collections.abc import Awaitable, Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypedDict, Unpack

from trueup.api.batches import batch, check_options, claim_out, staged_out
from trueup.api.browser_options import Browsing, Location, listed, setup_for
from trueup.api.comparison import METRICS, Compared, Comparison, conclude
from trueup.api.frame_scores import measure
from trueup.api.page_capture import CapturedPage, PageCapturer
from trueup.api.scale_fit import better_scale
from trueup.api.targets import CompareTarget, at_scale, find_targets
from trueup.browser.loop import pool, run, run_async
from trueup.browser.source import PageSource
from trueup.core.errors import TrueupError
from trueup.core.finding import PageFailure
from trueup.core.geometry import DESKTOP, Viewport
from trueup.designs.request import DesignRequest
from trueup.designs.viewport import better_viewport, likely_viewport
from trueup.models.clip import Clip, find_clip
from trueup.storage.pictures import picture_size
from trueup.text.font_pack import fonts_from


class CompareOptions(TypedDict, total=False):
    viewports: str | Sequence[str] | None
    """Such as "1440x900" or "390x844@2x". With none, the design's own is inferred."""
    scale: float | None
    frames: str | Sequence[str] | None
    pdf_page: int | None
    selector: str | None
    ignore: str | Sequence[str] | None
    """CSS selectors, or regions as "x,y,width,height"."""
    browsing: Browsing | None
    clip: Location | None
    fonts: Location | None
    """A folder of your own font files."""
    out: Location | None
    """A folder for the report. With none, nothing is written."""
    force: bool


def compare(design: Location, page: Location, **options: Unpack[CompareOptions]) -> Comparison:
    """Score how well a page matches its design, and list what to change.

    Args:
        design: A picture, a design file or another page.
        page: An HTML file, a folder or an http(s) URL.
        **options: The keys of `CompareOptions`, such as `viewports`, `selector`, `ignore` and `out`.

    Returns:
        A Comparison, with a `score` from 0 to 1, the `findings` and the other `metrics`. A page that hangs or crashes
            scores 0 and raises no error.

    Raises:
        InputError: The design or the page cannot be read, or an option's value is wrong.
        SystemFailure: trueup or its browser failed.
        TypeError: An option's name is unknown.
    """
    return run(_compare(design, page, options))


async def compare_async(design: Location, page: Location, **options: Unpack[CompareOptions]) -> Comparison:
    """The asynchronous form of `compare`, with the same arguments, result and errors."""
    return await run_async(_compare(design, page, options))


def compare_many(
    pairs: Iterable[tuple[Location, Location]], **options: Unpack[CompareOptions]
) -> list[Comparison | TrueupError]:
    """Compare several (design, page) pairs concurrently, with the options of `compare`.

    Returns one result for each pair, in order. A pair that fails gives its error in place of a Comparison, and the
    others go on. Reports go to numbered folders in `out`.
    """
    check_options("compare_many", options, CompareOptions)
    return batch(lambda pair, out: _compare(*pair, {**options, "out": out}), pairs, claim_out("compare", options))


async def _compare(design: Location, page: Location, options: CompareOptions) -> Comparison:
    check_options("compare", options, CompareOptions)
    with fonts_from(options.get("fonts")):
        return await _compare_views(design, page, options)


async def _compare_views(design: Location, page: Location, options: CompareOptions) -> Comparison:
    source = PageSource.locate(page)
    viewports = Viewport.parse_all(options.get("viewports"))
    looking = PageCapturer(
        options.get("browsing") or Browsing(), options.get("selector"), listed(options.get("ignore"))
    )
    request = DesignRequest(options.get("scale"), listed(options.get("frames")), options.get("pdf_page"))

    # While the design is read, the browser starts, and a local page is captured at the viewport that is likely.
    warming = asyncio.ensure_future(pool().contract(source, setup_for(looking.browsing, DESKTOP)))
    guess = _guess(design, viewports) if source.is_local else None
    early = {guess: asyncio.ensure_future(looking.at(source, guess))} if guess else {}
    notes: list[str] = []
    try:
        targets = await find_targets(design, request, viewports, looking, notes)
        for viewport in early.keys() - {target.viewport for target in targets}:
            early[viewport].cancel()
        model = await asyncio.to_thread(find_clip, options.get("clip"))
        rescale = partial(at_scale, design=design, request=request)
        views = await asyncio.gather(
            *(_view(one, source, looking, model, early.get(one.viewport), rescale) for one in targets)
        )
    finally:
        for job in early.values():
            job.cancel()
        await asyncio.gather(warming, *early.values(), return_exceptions=True)
    for target, view in zip(targets, views, strict=True):
        if view.design.scale != target.scene.scale:
            size = f"{view.design.scale:g}x and not {target.scene.scale:g}x"
            notes.append(f"The page fits the design at {size}, so the viewport is {view.viewport}; --scale sets it.")
        elif target.inferred:
            notes.append(f"The viewport {view.viewport} was inferred from the design; --viewport and --scale set it.")
    with staged_out("compare", options) as draft:
        done = await asyncio.to_thread(conclude, views, list(dict.fromkeys(notes)), f"{page} against {design}", draft)
    return replace(done, report=Path(out, done.report.name)) if done.report and (out := options.get("out")) else done


def _guess(design: Location, viewports: Sequence[Viewport]) -> Viewport | None:
    size = picture_size(Path(design))
    if size and viewports:
        return viewports[0] if size[0] == viewports[0].width * viewports[0].scale else None
    return size and likely_viewport(*size)


async def _view(
    target: CompareTarget,
    source: PageSource,
    looking: PageCapturer,
    model: Clip | str,
    early: Awaitable[CapturedPage] | None,
    rescale: Callable[[CompareTarget, float], Awaitable[CompareTarget]],
) -> Compared:
    async def try_at(viewport: Viewport) -> CapturedPage | None:
        with contextlib.suppress(PageFailure):
            return await looking.at(source, viewport)
        return None

    try:
        look = (await (early or looking.at(source, target.viewport, target.scene.scroll))).facing(target.scene)
        if target.may_rescale and (fitted := await better_scale(target.scene, look, try_at)):
            target = await rescale(target, fitted[0])
            look = fitted[1].facing(target.scene)
        if target.inferred and not looking.selector and (better := better_viewport(target.scene, look.capture)):
            again = (await looking.at(source, better, target.scene.scroll)).facing(target.scene)
            look = again if math.isclose(again.capture.scene.height, target.scene.height, abs_tol=2) else look
    except PageFailure as failure:
        contract = await pool().contract(source, setup_for(looking.browsing, target.viewport))
        metrics: dict[str, float | str] = dict.fromkeys(METRICS, "the page gave no picture")
        return Compared(
            target.viewport, target.scene, None, 0.0, (replace(failure.finding, cost=1),), metrics, contract
        )
    return await measure(target, look, model)
