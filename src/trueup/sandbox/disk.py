"""Watch a program's disk use, and stop it before it fills the disk."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator
from dataclasses import dataclass, field
from pathlib import Path

from trueup.core.limits import limits
from trueup.sandbox.safe_copy import BLOCK_BYTES

_TIMES_A_SUBMISSION = 10
"""Room for a home, caches and builds beside the answer."""
_EVERY_SECONDS = 2


@dataclass
class Watch:
    most_bytes: float
    stop: asyncio.Event = field(default_factory=asyncio.Event)
    """The event to pass to `run_confined` as `stop`."""
    is_flooded: bool = False


@contextlib.asynccontextmanager
async def watching(folder: Path) -> AsyncIterator[Watch]:
    watch = Watch(most_bytes())

    async def keep_watch() -> None:
        while not watch.is_flooded:
            await asyncio.sleep(_EVERY_SECONDS)
            watch.is_flooded = await asyncio.to_thread(is_overfull, folder)
        watch.stop.set()

    job = asyncio.ensure_future(keep_watch())
    try:
        yield watch
    finally:
        job.cancel()


def most_bytes() -> float:
    return limits().submission_mb * 1e6 * _TIMES_A_SUBMISSION


def is_overfull(folder: Path) -> bool:
    pending, room = [str(folder)], most_bytes()
    while pending and room >= 0:
        with contextlib.suppress(OSError), os.scandir(pending.pop()) as entries:
            for entry in entries:
                with contextlib.suppress(OSError):
                    room -= max(BLOCK_BYTES, entry.stat(follow_symlinks=False).st_size)
                    if entry.is_dir(follow_symlinks=False):
                        pending.append(entry.path)
    return room < 0
