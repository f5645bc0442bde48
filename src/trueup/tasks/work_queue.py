"""The bounded queue through which all episodes of a process build, render and grade."""

import asyncio
import os
from functools import cache

from trueup.core.errors import InputError

WIDTH = "TRUEUP_GRADERS"


def turn() -> asyncio.Semaphore:
    """The semaphore that a job must hold, first come, first served. No deadline runs while a job waits for it."""
    return _turns(asyncio.get_running_loop(), width())


def width() -> int:
    given = os.environ.get(WIDTH, "").strip()
    if given and not (given.isdecimal() and int(given)):
        raise InputError(f"{WIDTH} is how many answers are graded at once. Give a number from 1, not {given!r}.")
    return int(given) if given else max(2, min(8, os.cpu_count() or 2))


@cache
def _turns(loop: asyncio.AbstractEventLoop, width: int) -> asyncio.Semaphore:
    return asyncio.Semaphore(width)
