"""The judge compares every two agents' pages for a task, repeat with repeat."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations

from trueup.core.concurrency import together
from trueup.core.errors import TrueupError
from trueup.core.geometry import Viewport
from trueup.models.errors import OverBudget
from trueup.models.tiles import Screenshot
from trueup.runs.records import PairPreference, Trial
from trueup.runs.scheduler import Progress, Tally, error_text, pause_after
from trueup.runs.store import PAIRWISE_FILE, StoredRun, add_preference, read_preferences
from trueup.storage.pictures import read_picture
from trueup.tasks.judge import Judge

_FAILURES_IN_A_ROW = 3


def open_pairs(run: StoredRun, snapshot: str) -> Iterator[tuple[Trial, Trial]]:
    known = read_preferences(run.folder / PAIRWISE_FILE)
    done = {(one.task, one.a, one.b, one.a_repeat) for one in known if one.by == snapshot}
    rounds = defaultdict(list)
    for trial in (trial for trial in run.trials if trial.status != "error"):
        rounds[trial.task, trial.repeat].append(trial)
    for trials in rounds.values():
        for a, b in combinations(trials, 2):
            if (a.pictures or b.pictures) and (a.task, a.agent, b.agent, a.repeat) not in done:
                yield a, b


async def compare_pairs(
    run: StoredRun, judge: Judge, workers: int, retries: int, tally: Tally, progress: Progress
) -> None:
    pairs, failures = list(open_pairs(run, judge.snapshot)), 0
    progress.note(f"Pairwise: {len(pairs):,} pairs to compare, each in both orders.")
    waiting, tasks = iter(pairs), run.manifest.by_id

    async def shift() -> None:
        nonlocal failures
        for a, b in waiting:
            for tried in range(retries + 1 if failures < _FAILURES_IN_A_ROW else 0):
                try:
                    preference = await _compare(run, judge, a, b, tasks[a.task].viewports)
                except TrueupError as error:
                    if tried < retries and not isinstance(error, OverBudget):
                        await asyncio.sleep(pause_after(tried))
                        continue
                    failures += 1
                    tally.error(f"{a.key} against {b.agent}: {error_text(error)}")
                else:
                    failures = 0
                    add_preference(run.folder / PAIRWISE_FILE, preference)
                break

    await together(*(shift() for _ in range(workers)))


async def _compare(run: StoredRun, judge: Judge, a: Trial, b: Trial, viewports: tuple[str, ...]) -> PairPreference:
    """Ask the judge which page is better, without naming the agents. A page beats a missing page unasked."""
    ours, theirs = [await asyncio.to_thread(_shots, run, trial, viewports) for trial in (a, b)]
    if ours and theirs:
        found = await judge.prefer(ours, theirs, brief=run.instruction(a.task))
        winner, reason = found.winner, found.reason
    else:
        winner, reason = "a" if ours else "b" if theirs else "tie", "There is no page to compare with."
    pair = {"task": a.task, "a": a.agent, "b": b.agent, "a_repeat": a.repeat, "b_repeat": b.repeat}
    return PairPreference.model_validate({**pair, "winner": winner, "by": judge.snapshot, "reason": reason})


def _shots(run: StoredRun, trial: Trial, viewports: tuple[str, ...]) -> list[Screenshot]:
    scales = {str(view): view.scale for view in map(Viewport.parse, viewports)}
    shown = (picture for picture in trial.pictures if picture.state in scales)
    return [Screenshot(one.state, read_picture(run.folder / one.page), scales[one.state]) for one in shown]
