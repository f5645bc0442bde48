"""Proving that a task is fair: its solution passes, doing nothing does not, and every item can fail."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from trueup.authoring import decoys
from trueup.core.errors import InputError, SystemFailure, nearest
from trueup.core.verdict import Status
from trueup.judges.lookup import open_judge
from trueup.sandbox import safe_copy
from trueup.tasks.edits import apply_edits
from trueup.tasks.grade import Grade, ItemGrade
from trueup.tasks.grader import Grader, grader_for
from trueup.tasks.judge import Judge
from trueup.tasks.spec import Broken
from trueup.tasks.submission import locate
from trueup.tasks.task import Task
from trueup.tasks.workspace import leaks, write_workspace

SOLUTION_AT_LEAST = 0.95
IDLE_AT_MOST = 0.3
ONE_LINE_AT_MOST = 0.05
_NOISE = 1e-6
_RATED_AT_LEAST = 0.75
_RATING_STEP = 0.25
_PUBLISHED_SCALES = ("clone", "floor")
"""These follow their authors' measures, which do not start from 0."""
_NO_PAGE = ("no-output", "build-failed")


@dataclass
class Validation:
    id: str
    solution: float | None = None
    start: float | None = None
    pasted: float | None = None
    one_line: float | None = None
    broken: dict[str, float | None] = field(default_factory=dict)
    """Each broken variant's score."""
    failed_by: dict[str, str] = field(default_factory=dict)
    """For each item, an answer that was seen to fail it."""
    skipped: dict[str, str] = field(default_factory=dict)
    """The items that cannot be decided here, and why."""
    problems: list[str] = field(default_factory=list)
    judge: str | None = None
    """The judge's snapshot, if there was one."""

    @property
    def ok(self) -> bool:
        return not self.problems

    def to_json(self) -> dict[str, Any]:
        return {"id": self.id, "ok": self.ok, **vars(self)}


async def validate_task(task: Task, *, judge: str | Judge | None = None, variants: Collection[str] = ()) -> Validation:
    """Validate a task. With `variants`, only the solution and those broken variants are graded.

    A failure of trueup's is raised, and does not count against the task.
    """
    known = [broken.id for broken in task.spec.broken]
    for name in (name for name in variants if name not in known):
        raise InputError(f"{task.id} has no broken variant {name!r}. {nearest(name, known) if known else 'Add it.'}")
    judge = open_judge(judge, cache=False)
    result = Validation(task.id, judge=judge.snapshot if judge else None)
    try:
        if not (task.folder / "solution").is_dir():
            raise InputError("there is no solution/, so nothing shows that the task can be done")
        async with grader_for(task, judge) as grader:
            await _Validator(grader, result).run(variants)
    except InputError as error:
        result.problems.append(str(error))
    return result


class _Validator:
    def __init__(self, grader: Grader, result: Validation) -> None:
        self._grader, self._task, self._result = grader, grader.task, result
        self._problem = result.problems.append
        self._asked = {item.id: item.question for item in self._task.items if item.question}

    async def run(self, variants: Collection[str]) -> None:
        grader, result = self._grader, self._result
        solution = _whole(await grader.grade_submission(await grader.references.solution(), "solution"))
        result.solution = solution.score
        result.skipped = {item.id: "; ".join(item.reasons) for item in solution.items if item.score is None}
        for item in (item for item in solution.items if item.id in self._asked and item.score is not None):
            if (item.score or 0) < (_RATED_AT_LEAST if self._asked[item.id].rate else 1):
                self._problem(f"the judge fails the solution on {_why(item)}\n  Reword the item, or remove it.")
        if solution.score is not None and solution.score < SOLUTION_AT_LEAST:
            lost = "".join(f"\n  {_why(item)}" for item in solution.items if item.status is Status.FAIL)
            self._problem(f"the solution scores {solution.score:.3f}, under {SOLUTION_AT_LEAST}{lost}")
            return
        for broken in self._task.spec.broken:
            if not variants or broken.id in variants:
                await self._broken(broken, solution)
        if not variants:
            await self._again(solution)
            await self._idle()
            await self._one_line()
            await self._unfailed(solution)
            with grader.scratch() as folder:
                await write_workspace(grader.references, folder, packages=False)
                result.problems += leaks(self._task, folder)

    async def _again(self, first: Grade) -> None:
        second = _whole(await self._grader.grade(self._task.folder / "solution"))
        for one, other in zip(first.items, second.items, strict=True):
            slack = _RATING_STEP if one.id in self._asked and self._asked[one.id].rate else 0
            gap = abs((one.score or 0) - (other.score or 0))
            if (one.score is None) != (other.score is None) or gap > slack + _NOISE:
                self._problem(f"the solution scores {one.score}, then {other.score}, on {one.id}; it must be alike")

    async def _broken(self, broken: Broken, solution: Grade) -> None:
        name = f"the broken variant {broken.id}"
        with self._grader.scratch() as scratch:
            folder = scratch / self._task.spec.answer.folder
            safe_copy.copy_folder(locate(self._task, self._task.folder / "solution")[0], folder)
            if mistake := apply_edits(folder, broken.edits):
                self._problem(f"{name}: {mistake}")
                return
            # A judge may fairly mind a fault that was planted for a rule, so it is asked only what the variant names.
            only = [item.id for item in self._task.items if item.id in broken.loses or item.id not in self._asked]
            grade = self._witness(name, await self._grader.grade(scratch, only=only))
        self._result.broken[broken.id] = grade.score
        for before, after in zip(solution.items, grade.items, strict=True):
            if before.score is not None and after.score is not None:
                lost = after.score < before.score - _NOISE
                if lost and after.id not in broken.loses:
                    self._problem(f"{name} also loses {_why(after)}")
                elif not lost and after.id in broken.loses:
                    self._problem(f"{name} should lose {after.id}, and does not")

    async def _idle(self) -> None:
        grader, result, start = self._grader, self._result, self._task.start_answer
        with grader.scratch() as empty:
            name = "the start" if start.is_dir() else "an empty answer"
            result.start = self._witness(name, await grader.grade(start if start.is_dir() else empty)).score
        with grader.scratch() as folder:
            if pasted := await decoys.pasted(grader.references, folder):
                result.pasted = self._witness("the pasted design", await grader.grade_submission(pasted, "")).score
        cure = "; make leaving the request undone a fatal item" * (self._task.spec.rulebook == "subtractive")
        for what, score in ((name, result.start), ("the pasted design", result.pasted)):
            if score is not None and score > IDLE_AT_MOST + _NOISE:
                self._problem(f"{what} scores {score:.3f}, over {IDLE_AT_MOST}{cure}")

    async def _one_line(self) -> None:
        if self._task.spec.answer.page is None or self._task.spec.rulebook in _PUBLISHED_SCALES:
            return
        with self._grader.scratch() as folder:
            only = [item.id for item in self._task.items if item.id not in self._asked]
            page = decoys.decoy(self._task, "one-line", folder)
            grade = _whole(await self._grader.grade_submission(page, "", only=only))
        self._result.one_line = grade.score
        if grade.score is not None and grade.score > ONE_LINE_AT_MOST + _NOISE:
            earned = ", ".join(item.id for item in grade.items if item.score)
            cure = "; tighten those items, or give them part: floor" * (self._task.spec.rulebook == "weighted")
            self._problem(f"a one-line page scores {grade.score:.3f}, over {ONE_LINE_AT_MOST}, on {earned}{cure}")

    async def _unfailed(self, solution: Grade) -> None:
        def unfailed() -> list[str]:
            return [i.id for i in solution.items if i.score is not None and i.id not in self._result.failed_by]

        for name in ("blank", "wrecked"):
            if unfailed():
                with self._grader.scratch() as folder:
                    decoy = decoys.decoy(self._task, name, folder)
                    self._witness(f"a {name} page", await self._grader.grade_submission(decoy, "", only=unfailed()))
        for id in unfailed():
            self._problem(f"nothing was seen to fail {id}; tighten it, or add a broken variant that loses it")

    def _witness(self, name: str, grade: Grade) -> Grade:
        """Record the items that this answer fails.

        A failure for having no page does not count, since every item fails then.
        """
        for item in _whole(grade).items:
            if item.status is Status.FAIL and not any(finding.check in _NO_PAGE for finding in item.findings):
                self._result.failed_by.setdefault(item.id, name)
        return grade


def _whole(grade: Grade) -> Grade:
    if grade.errors:
        raise SystemFailure(f"{grade.task} could not be validated: {grade.errors[0]}")
    return grade


def _why(item: ItemGrade) -> str:
    first = [f"{one.selector or ''} {one.message}".strip() for one in item.findings[:1]]
    return ": ".join((f"{item.id} ({item.score:.3f})", *first))
