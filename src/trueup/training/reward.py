"""Turn a workspace into a submission, and its grade into a reward."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from trueup.core.errors import InputError, SystemFailure
from trueup.core.finding import Finding, Severity
from trueup.sandbox.project import Project
from trueup.sandbox.safe_copy import TooLarge
from trueup.tasks.grade import Grade
from trueup.tasks.submission import Submission, take_submission
from trueup.tasks.task import Task
from trueup.tasks.workspace import is_own

_JUDGED = {
    "brief": "G * (0.30 F + 0.60 J + 0.10 P)",
    "redesign": "G * C * B * (0.85 J + 0.15 P)",
    "fix": "G * R * T * (0.75 + 0.25 (P + J) / 2)",
}
_UNJUDGED = {"brief": "G * (0.75 F + 0.25 P)", "redesign": "G * C * B * D", "fix": "G * R * T * (0.75 + 0.25 P)"}
_WITH_LOOK = {"brief": "G * F * (0.30 + 0.60 L + 0.10 P)", "redesign": "G * C * B * L * (1 + D) / 2"}
_JUDGE_PARTS = ("visual", "adherence", "improvement", "code")


@dataclass(frozen=True)
class Reward:
    value: float
    complete: bool
    """False if something could not be decided, as with no judge. Such a reward sees only gross faults of design."""
    formula: str
    """The formula that gave the value, or the name of the task's rulebook if that is not `gated`."""
    grade: Grade = field(repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "value": self.value,
            "complete": self.complete,
            "formula": self.formula,
            "grade": self.grade.to_json(),
        }


def reward_of(grade: Grade) -> Reward:
    if grade.errors:
        raise SystemFailure(f"{grade.task} could not be graded: {grade.errors[0]}")
    if grade.score is None:
        raise InputError(f"Nothing in {grade.task} can be decided here. Give the episode a judge.")
    return Reward(grade.score, grade.complete, _formula(grade), grade.without_pictures())


async def take_answer(task: Task, workspace: Path, scratch: Path) -> Submission:
    """The workspace's answer as a submission.

    One past the size limit fails, since an error would let a policy escape a bad reward.
    """
    answer, nothing = workspace / task.spec.answer.folder, scratch / "nothing"
    nothing.mkdir(parents=True, exist_ok=True)
    try:
        return await take_submission(task, answer if is_own(workspace, answer) else nothing, scratch, is_answer=True)
    except TooLarge:
        failure = Finding("the answer is past the size limit", "no-output", Severity.FATAL)
        return Submission(Project(nothing), None, failure)


def _formula(grade: Grade) -> str:
    if grade.family is None:
        return grade.rulebook
    figures = grade.figures
    if any(figures.get(part) is not None for part in _JUDGE_PARTS):
        return _JUDGED[grade.family]
    if "look" in figures:
        return _WITH_LOOK[grade.family]
    if grade.family == "redesign" and figures.get("degradation") is None:
        return "G * C * B * P"
    return _UNJUDGED[grade.family]
