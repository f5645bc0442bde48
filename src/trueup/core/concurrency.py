"""Running work concurrently, with none of it left behind."""

import asyncio
import contextlib
import contextvars
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any


async def together(*jobs: Awaitable[Any]) -> list[Any]:
    """Like `asyncio.gather`, but the first error cancels the other jobs and waits for them before it is raised."""
    running = [asyncio.ensure_future(job) for job in jobs]
    try:
        return await asyncio.gather(*running)
    finally:
        for job in running:
            job.cancel()
        await asyncio.gather(*running, return_exceptions=True)


@contextlib.contextmanager
def meanwhile(load: Callable[[], object]) -> Iterator[None]:
    """Fill a cache on another thread while the block runs, and wait for that at its end.

    An error in `load` is dropped: whatever needs the cache meets it again, and reports it.
    """
    with ThreadPoolExecutor(1) as thread:
        thread.submit(contextvars.copy_context().run, load)
        yield
