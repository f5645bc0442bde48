"""The wait after a rate limit, which all calls to one endpoint share."""

import asyncio
import time

_FIRST_GAP = 1.0
"""Seconds between the first calls after a wait. Each success halves it."""
_LEAST_GAP = 0.02


class Pace:
    """Lets calls through one by one after a wait, so that a limit which still holds costs one of them a try.

    It holds no lock, since clients on several event loops share it.
    """

    def __init__(self) -> None:
        self._next = 0.0
        self._gap = 0.0

    def pause(self, seconds: float) -> None:
        self._next = max(self._next, time.monotonic() + seconds)
        self._gap = min(_FIRST_GAP, seconds)

    def note_success(self) -> None:
        self._gap = self._gap / 2 if self._gap > _LEAST_GAP else 0

    async def turn(self) -> None:
        while (wait := self._next - time.monotonic()) > 0:  # noqa: ASYNC110 - another call may move the time on.
            await asyncio.sleep(wait)
        self._next = time.monotonic() + self._gap
