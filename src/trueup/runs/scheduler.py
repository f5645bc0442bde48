"""Assign trials to workers, and retry those that fail through no fault of the agent's."""

import asyncio
import errno
import os
from collections import Counter, deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from trueup.agents.protocol import Attempt, Outage
from trueup.core.concurrency import together
from trueup.core.errors import InputError, SystemFailure, TrueupError
from trueup.runs.plan import is_attempted
from trueup.runs.records import AttemptRecord, Key, Manifest, Trial
from trueup.runs.store import ATTEMPT_FILE, TRANSCRIPT_FILE, TRIAL_FILE, read_record, read_trial
from trueup.storage.files import write_whole

FIRST_PAUSE_SECONDS = 2.0
_PAUSE_GROWTH = 5
_LONGEST_PAUSE_SECONDS = 300
_OUTAGES_IN_A_ROW = 3
_DISK_IS_FULL = tuple(os.strerror(code) for code in (errno.ENOSPC, errno.EDQUOT))


class Worker(Protocol):
    async def attempt(self, key: Key) -> None: ...

    async def grade(self, key: Key) -> Trial: ...


class WorkerLost(Exception):
    """A worker died. Its trial goes to another worker, and this does not count as a try."""


class Progress(Protocol):
    def started(self, key: Key) -> None: ...

    def finished(self, trial: Trial) -> None: ...

    def note(self, text: str) -> None: ...


@dataclass
class Tally:
    errors: int = 0
    first_error: str = ""
    not_started: int = 0
    regraded: int = 0
    moved: list[float] = field(default_factory=list)
    """The change in each score that a regrade changed."""

    def error(self, text: str) -> None:
        self.errors, self.first_error = self.errors + 1, self.first_error or text


class Scheduler:
    def __init__(self, run: Path, manifest: Manifest, todo: Iterable[Key], retries: int, progress: Progress) -> None:
        self._run, self._manifest, self._retries, self._progress = run, manifest, retries, progress
        self._queue, self._busy, self._moved_on = deque(todo), 0, asyncio.Condition()
        self._outages: Counter[str] = Counter()
        self.tally = Tally()

    async def work(self, workers: Sequence[Worker]) -> Tally:
        await together(*map(self._shift, workers))
        if self._queue:
            left = f"{len(self._queue):,} trials to go"
            raise SystemFailure(f"Every worker was lost, with {left}. Run the same command again to go on.")
        return self.tally

    async def _shift(self, worker: Worker) -> None:
        """Feed trials to one worker. When idle it waits for the others, since a lost worker's trial is queued again."""
        while True:
            async with self._moved_on:
                await self._moved_on.wait_for(lambda: self._queue or not self._busy)
                if not self._queue:
                    return
                key, self._busy = self._queue.popleft(), self._busy + 1
            try:
                await self._trial(worker, key)
            except WorkerLost as lost:
                self._queue.appendleft(key)
                self._progress.note(f"{lost}; {key} goes to another worker.")
                return
            finally:
                self._busy -= 1
                async with self._moved_on:
                    self._moved_on.notify_all()

    async def _trial(self, worker: Worker, key: Key) -> None:
        if self._outages[key.agent] >= _OUTAGES_IN_A_ROW and not is_attempted(self._run, key):
            self.tally.not_started += 1
            return
        before = read_trial(self._run, key)
        for draft in (self._run / key.folder).glob(".*.part"):
            draft.unlink(missing_ok=True)
        self._progress.started(key)
        for tried in range(self._retries + 1):
            try:
                if not is_attempted(self._run, key):
                    await worker.attempt(key)
                    self._outages[key.agent] = 0
                self._finished(await worker.grade(key), before)
                return
            except WorkerLost:
                raise
            except Exception as error:
                cause = error_text(error)
                if any(words in cause for words in _DISK_IS_FULL) and not isinstance(error, Outage):
                    raise SystemFailure(
                        f"The disk is full: {cause}\nNo finished trial is lost. Make room, and run the same command."
                    ) from None
                if tried == self._retries or isinstance(error, InputError):
                    self._failed(key, error, before)
                    return
            pause = pause_after(tried)
            self._progress.note(f"{key}: {cause.rstrip('.')}. Trying again in {pause:g} s.")
            await asyncio.sleep(pause)

    def _finished(self, trial: Trial, before: Trial | None) -> None:
        if before and before.status != "error":
            self.tally.regraded += 1
            if before.score != trial.score:
                self.tally.moved.append(abs((before.score or 0) - (trial.score or 0)))
        self._progress.finished(trial)

    def _failed(self, key: Key, error: Exception, before: Trial | None) -> None:
        """Record a trial that ended in an error. One that had a score before a regrade keeps it."""
        folder, attempt = self._run / key.folder, error.attempt if isinstance(error, Outage) else Attempt()
        spent = {"input_tokens": attempt.input_tokens, "output_tokens": attempt.output_tokens, "cost": attempt.cost}
        known = dict(read_record(folder / ATTEMPT_FILE, AttemptRecord) or spent)
        trial = Trial.model_validate(
            known
            | key._asdict()
            | {"status": "error", "reason": error_text(error), "regrades": self._manifest.regrades}
        )
        if isinstance(error, Outage):
            write_whole(folder / TRANSCRIPT_FILE, attempt.transcript)
            self._outages[key.agent] += 1
        if before is None or before.status == "error":
            write_whole(folder / TRIAL_FILE, trial.text())
        self.tally.error(f"{key}: {trial.reason}")
        self._progress.finished(trial)
        if isinstance(error, Outage) and self._outages[key.agent] == _OUTAGES_IN_A_ROW:
            self._progress.note(f"{key.agent} is left for later, after {_OUTAGES_IN_A_ROW} such trials in a row.")


def pause_after(tried: int) -> float:
    return float(min(_LONGEST_PAUSE_SECONDS, FIRST_PAUSE_SECONDS * _PAUSE_GROWTH**tried))


def error_text(error: Exception) -> str:
    text = str(error) if isinstance(error, TrueupError) else f"{type(error).__name__}: {error}"
    return " ".join(text.encode(errors="replace").decode().split())
