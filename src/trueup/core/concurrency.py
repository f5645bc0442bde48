"""Run coroutines concurrently, and cancel the rest when one fails."""

import asyncio
from collections.abc import Awaitable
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
