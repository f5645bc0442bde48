"""Make a working page from a design."""

import asyncio
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Unpack

from trueup.api.batches import check_options
from trueup.api.browser_options import Location
from trueup.api.build_options import BuildOptions
from trueup.api.build_result import Build
from trueup.browser.loop import pool, run, run_async
from trueup.browser.source import PageSource, Setup
from trueup.text.font_pack import fonts_from


def build(designs: Location | Sequence[Location], out: Location, **options: Unpack[BuildOptions]) -> Build:
    """Build a working site from one or more designs.

    Args:
        designs: A picture, a design file or a page, or several of them. It may be empty if `model` and `brief` are
            given.
        out: A new or empty folder for the site and its report.
        **options: The keys of `BuildOptions`, such as `stack`, `copy`, `rounds` and `model`.

    Returns:
        A Build, which describes the site that was written.

    Raises:
        InputError: A design cannot be read, `out` is not empty, or an option's value is wrong. Nothing is written.
        SystemFailure: trueup, its browser or the model failed. Nothing is written.
        TypeError: An option's name is unknown.
    """
    return run(_build(designs, Path(out), options))


async def build_async(designs: Location | Sequence[Location], out: Location, **options: Unpack[BuildOptions]) -> Build:
    """The asynchronous form of `build`, with the same arguments, result and errors."""
    return await run_async(_build(designs, Path(out), options))


async def _build(designs: Location | Sequence[Location], out: Path, options: BuildOptions) -> Build:
    check_options("build", options, BuildOptions)
    with fonts_from(options.get("fonts")):
        # The browser starts while the builder loads. If it cannot, the first render says so again.
        warming = asyncio.ensure_future(pool().contract(PageSource.in_memory({}), Setup()))
        try:
            await asyncio.to_thread(import_module, "trueup.api.build_steps")
            from trueup.api.build_steps import build_site

            return await build_site(designs, out, options)
        finally:
            await asyncio.gather(warming, return_exceptions=True)
