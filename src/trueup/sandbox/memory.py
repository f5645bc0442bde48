"""Limit the total memory of a program and its descendants. `ulimit` bounds only each process by itself."""

import asyncio
import contextlib
from collections.abc import Callable

import psutil

MOST_MB = 8192
MOST_PROCESSES = 1024
_EVERY_SECONDS = 1


async def keep_within_budget(pid: int, tell: Callable[[str], None]) -> None:
    """Enforce the memory budget until cancelled.

    The largest processes are killed first, so the agent usually survives.
    """
    while True:
        await asyncio.sleep(_EVERY_SECONDS)
        why, excess = await asyncio.to_thread(_excess, pid)
        if excess:
            tell(why)
        for process in excess:
            kill(process)


def family_of(pid: int) -> list[psutil.Process]:
    try:
        first = psutil.Process(pid)
        return [*first.children(recursive=True), first]
    except psutil.Error:
        return []


def kill(process: psutil.Process) -> None:
    with contextlib.suppress(psutil.Error):
        process.kill()


def _excess(pid: int) -> tuple[str, list[psutil.Process]]:
    """The reason why the process tree is over budget, and the processes to kill."""
    family = family_of(pid)
    if len(family) > MOST_PROCESSES:
        return f"ended for running over {MOST_PROCESSES:,} processes", family
    sizes = {process: _own_mb(process) for process in family}
    largest_first = sorted(family, key=sizes.__getitem__, reverse=True)
    total, excess = sum(sizes.values()), []
    for process in largest_first:
        if total > MOST_MB:
            excess.append(process)
            total -= sizes[process]
    return f"a process was ended, as all together used over {MOST_MB:,} MB of memory", excess


def _own_mb(process: psutil.Process) -> float:
    """A process's resident memory in MB, less shared programs and libraries, which only Linux reports."""
    try:
        memory = process.memory_info()
    except psutil.Error:
        return 0
    return float(memory.rss - getattr(memory, "shared", 0)) / 2**20
