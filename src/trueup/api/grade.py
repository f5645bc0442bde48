"""`grade` and `rescore`: score submissions to a task."""

import asyncio
import os
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypedDict, Unpack

from trueup.api.batches import batch, check_options, claim_out, staged_out
from trueup.api.browser_options import Location, listed
from trueup.browser.loop import run, run_async
from trueup.browser.source import is_url
from trueup.core.errors import InputError, TrueupError, nearest
from trueup.judges.lookup import open_judge
from trueup.sandbox.confinement import no_sandbox as unconfined
from trueup.tasks import grade_file
from trueup.tasks.grade import Grade
from trueup.tasks.grader import grader_for
from trueup.tasks.judge import Judge
from trueup.tasks.loader import load_task


class GradeOptions(TypedDict, total=False):
    items: str | Sequence[str] | None
    """Ids of the items to grade. All others are skipped."""
    judge: str | Judge | None
    """"provider:model"."""
    max_cost: float | None
    """The US dollars that the judge may spend."""
    no_sandbox: bool
    out: Location | None
    """A folder for `grade.json`, the evidence and the report. With none, nothing is written."""
    force: bool


def grade(task: Location, page: Location, **options: Unpack[GradeOptions]) -> Grade:
    """Score a submission to a task.

    Args:
        task: A task's folder, its `task.yaml`, or `SUITE/TASK` of a shipped suite.
        page: The answer's folder, a workspace that holds it, its HTML file, or the URL of a running server.
        **options: The keys of `GradeOptions`, such as `items`, `judge` and `out`.

    Returns:
        A Grade, with the `score` and each item's verdicts. If a check could not run, `score` is None and `errors` says
            why.

    Raises:
        InputError: The task or the submission cannot be read, or an option's value is wrong.
        SystemFailure: trueup, its browser or its sandbox failed.
        TypeError: An option's name is unknown.
    """
    return run(_grade(task, page, _judge_of(options), options))


async def grade_async(task: Location, page: Location, **options: Unpack[GradeOptions]) -> Grade:
    """The asynchronous form of `grade`, with the same arguments, result and errors."""
    return await run_async(_grade(task, page, _judge_of(options), options))


def grade_many(
    pairs: Iterable[tuple[Location, Location]], **options: Unpack[GradeOptions]
) -> list[Grade | TrueupError]:
    """Grade several (task, page) pairs concurrently, with the options of `grade`.

    Returns one result for each pair, in order and without pictures. A pair that fails gives its error in place of a
    Grade, and the others go on. All share one `max_cost`. Reports go to numbered folders in `out`.
    """
    check_options("grade_many", options, GradeOptions)
    judge = _judge_of(options)

    async def one(pair: tuple[Location, Location], out: Path | None) -> Grade:
        return (await _grade(*pair, judge, {**options, "out": out})).without_pictures()

    return batch(one, pairs, claim_out("grade", options))


def rescore(task: Location, grade: Location) -> Grade:
    """Score a stored grade again under the task's present rulebook and weights, without rendering anything.

    Args:
        task: The task, as for `grade`.
        grade: A `grade.json`, or the folder that holds it.

    Returns:
        A Grade with the same verdicts and the new score.

    Raises:
        InputError: Either cannot be read, or the task has new or changed items that need grading again.
    """
    return grade_file.rescore(grade_file.load_grade(grade), load_task(task))


def _judge_of(options: GradeOptions) -> Judge | None:
    return open_judge(options.get("judge"), options.get("max_cost"))


async def _grade(task: Location, page: Location, judge: Judge | None, options: GradeOptions) -> Grade:
    check_options("grade", options, GradeOptions)
    items, out = listed(options.get("items")), options.get("out")
    loaded = await asyncio.to_thread(load_task, task)
    ids = [item.id for item in loaded.items]
    for id in (id for id in items if id not in ids):
        raise InputError(f"{loaded.id} has no item {id!r}. {nearest(id, ids)}")
    if out and any(Path(out).resolve() == Path(one).resolve() for one in (loaded.folder, page) if not is_url(one)):
        raise InputError(f"{os.fspath(out)} holds what is being graded. Choose another --out.")
    with unconfined(options.get("no_sandbox", False)):
        async with grader_for(loaded, judge) as grader:
            result = await grader.grade(page, only=items or None, film=bool(out))
    with staged_out("grade", options) as draft:
        if draft:
            from trueup.viewer.grade_report import write_grade_report

            await asyncio.to_thread(grade_file.save_grade, result, draft)
            await asyncio.to_thread(write_grade_report, draft, result)
    return result
