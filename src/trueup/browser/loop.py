"""The one event loop, on a thread of its own, where the pool lives.

Sync callers and async callers on any other loop share it, so a browser stays warm from call to call.
"""

import asyncio
import atexit
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from functools import cache
from typing import Any, TypeVar

from trueup.browser.pool import Pool

T = TypeVar("T")
_starting = threading.Lock()


@cache
def _home(process: int) -> tuple[asyncio.AbstractEventLoop, Pool]:
    """This process's loop and pool.

    They are keyed on its id, since a forked child has the objects but not the threads.
    """
    loop, pool = asyncio.new_event_loop(), Pool()
    threading.Thread(target=loop.run_forever, name="trueup", daemon=True).start()

    atexit.register(lambda: os.getpid() == process and asyncio.run_coroutine_threadsafe(pool.close(), loop).result())
    return loop, pool


def pool() -> Pool:
    """The shared pool. Use it only in a coroutine started by `run` or `run_async`."""
    with _starting:
        return _home(os.getpid())[1]


def _submit(work: Coroutine[Any, Any, T]) -> "Future[T]":
    with _starting:
        loop = _home(os.getpid())[0]
    return asyncio.run_coroutine_threadsafe(work, loop)


def run(work: Coroutine[Any, Any, T]) -> T:
    future = _submit(work)
    try:
        return future.result()
    finally:
        future.cancel()


async def run_async(work: Coroutine[Any, Any, T]) -> T:
    return await asyncio.wrap_future(_submit(work))
