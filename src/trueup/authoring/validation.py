"""Proving that a task is fair: its solution passes, while doing nothing and small faults do not."""

import contextlib
from collections.abc import Collection
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from trueup.authoring import decoys
from trueup.authoring.mutants.mutant import MutantResult
from trueup.authoring.mutants.trials import MUTANTS, NOISE, Trials
from trueup.core.errors import InputError, SystemFailure, nearest
from trueup.core.verdict import Status
from trueup.judges.lookup import open_judge
from trueup.sandbox import safe_copy
from trueup.tasks.edits import apply_edits
from trueup.tasks.grade import Grade, ItemGrade
from trueup.tasks.grader import Grader, grader_for
from trueup.tasks.judge import Judge
from trueup.tasks.rulebooks import FATAL
from trueup.tasks.spec import Broken
from trueup.tasks.submission import Submission, locate, take_submission
from trueup.tasks.task import Task
from trueup.tasks.workspace import leaks, write_workspace

SOLUTION_AT_LEAST = 0.95
IDLE_AT_MOST = 0.3
ONE_LINE_AT_MOST = 0.05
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
    mutants: list[MutantResult] = field(default_factory=list)
    """What came of each mutant, the broken variants among them."""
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
        return {"id": self.id, "ok": self.ok, **asdict(self)}


async def validate_task(
    task: Task,
    *,
    judge: str | Judge | None = None,
    variants: Collection[str] = (),
    mutants: int = MUTANTS,
    seed: int = 0,
) -> Validation:
    """Validate a task, with so many `mutants`.

    With `variants`, only the solution and those broken variants are graded.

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
            await _Validator(grader, result).run(variants, mutants, seed)
    except InputError as error:
        result.problems.append(str(error))
    return result


class _Validator:
    def __init__(self, grader: Grader, result: Validation) -> None:
        self._grader, self._task, self._result = grader, grader.task, result
        self._problem = result.problems.append
        self._asked = {item.id: item.question for item in self._task.items if item.question}

    async def run(self, variants: Collection[str], mutants: int, seed: int) -> None:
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
            trials = await Trials.begin(grader, {i.id: i.score for i in solution.items if i.score is not None})
            await self._again(solution, trials)
            tried = await trials.run(mutants, seed, self._witness)
            result.mutants += tried
            with contextlib.ExitStack() as folders:
                idle = await self._idle(*(folders.enter_context(grader.scratch()) for _ in range(2)))
                await self._one_line()
                await self._unfailed(solution, idle)
            with grader.scratch() as folder:
                await write_workspace(grader.references, folder, packages=False)
                result.problems += leaks(self._task, folder)
            result.problems += [one.problem for one in tried if one.outcome == "missed"]

    async def _again(self, first: Grade, trials: Trials) -> None:
        """Grade the solution a second time. A plain journey that has just passed again on its tour is left out."""
        passed = {key for key, tour in trials.tours.items() if not tour.failure}
        only = [
            item.id
            for item, was in zip(self._task.items, first.items, strict=True)
            if was.score != 1
            or item.question
            or any(self._task.calls_of(item))
            or {s.key for s in item.journeys} - passed
        ]
        second = _whole(await self._grader.grade_submission(await self._grader.references.solution(), "", only=only))
        for one, other in (pair for pair in zip(first.items, second.items, strict=True) if pair[0].id in only):
            slack = _RATING_STEP if one.id in self._asked and self._asked[one.id].rate else 0
            gap = abs((one.score or 0) - (other.score or 0))
            if (one.score is None) != (other.score is None) or gap > slack + NOISE:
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
        noticed: dict[str, bool] = {}
        for before, after in zip(solution.items, grade.items, strict=True):
            if before.score is not None and after.score is not None:
                lost = after.score < before.score - NOISE
                if lost or after.id in broken.loses:
                    noticed[after.id] = lost
                if lost and after.id not in broken.loses:
                    self._problem(f"{name} also loses {_why(after)}")
                elif not lost and after.id in broken.loses:
                    self._problem(f"{name} should lose {after.id}, and does not")
        if noticed:
            by = ", ".join(id for id, lost in noticed.items() if lost)
            self._result.mutants.append(MutantResult("broken variant", broken.id, "caught" if by else "missed", by))

    async def _idle(self, for_start: Path, for_pasted: Path) -> dict[str, Submission]:
        """Score the answers that do no work. Returns those that were not graded in full, by name."""
        task, result, start = self._task, self._result, self._task.start_answer
        name = "the start" if start.is_dir() else "an empty answer"
        with self._grader.scratch() as empty:
            answers = {name: await take_submission(task, start if start.is_dir() else empty, for_start)}
        if pasted := await decoys.pasted(self._grader.references, for_pasted):
            answers["the pasted design"] = pasted
        cure = "; make leaving the request undone a fatal item" * (task.spec.rulebook == "subtractive")
        scores: dict[str, float | None] = {}
        for what, answer in list(answers.items()):
            grade = await self._settled(answer)
            if grade is None:
                grade = await self._grader.grade_submission(answers.pop(what), "")
            scores[what] = score = self._witness(what, grade).score
            if score is not None and score > IDLE_AT_MOST + NOISE:
                self._problem(f"{what} scores {score:.3f}, over {IDLE_AT_MOST}{cure}")
        result.start, result.pasted = scores[name], scores.get("the pasted design")
        return answers

    async def _settled(self, answer: Submission) -> Grade | None:
        """A grade on the fatal items, gates and targets alone, if those give 0, which no other item could raise."""
        items = (item for item in self._task.items if not item.question)
        only = [item.id for item in items if item.terms.penalty == FATAL or item.terms.part in ("gate", "target")]
        grade = await self._grader.grade_submission(answer, "", only=only)
        return grade if grade.score == 0 else None

    async def _one_line(self) -> None:
        if self._task.spec.answer.page is None or self._task.spec.rulebook in _PUBLISHED_SCALES:
            return
        with self._grader.scratch() as folder:
            only = [item.id for item in self._task.items if item.id not in self._asked]
            page = decoys.decoy(self._task, "one-line", folder)
            grade = _whole(await self._settled(page) or await self._grader.grade_submission(page, "", only=only))
        self._result.one_line = grade.score
        if grade.score is not None and grade.score > ONE_LINE_AT_MOST + NOISE:
            earned = ", ".join(item.id for item in grade.items if item.score)
            cure = "; tighten those items, or give them part: floor" * (self._task.spec.rulebook == "weighted")
            self._problem(f"a one-line page scores {grade.score:.3f}, over {ONE_LINE_AT_MOST}, on {earned}{cure}")

    async def _unfailed(self, solution: Grade, idle: dict[str, Submission]) -> None:
        def unfailed() -> list[str]:
            return [i.id for i in solution.items if i.score is not None and i.id not in self._result.failed_by]

        for name in ("blank", "wrecked"):
            if unfailed():
                with self._grader.scratch() as folder:
                    decoy = decoys.decoy(self._task, name, folder)
                    self._witness(f"a {name} page", await self._grader.grade_submission(decoy, "", only=unfailed()))
        for name, answer in idle.items():
            if unfailed():
                self._witness(name, await self._grader.grade_submission(answer, "", only=unfailed()))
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
