"""A Grade: every verdict on one submission, and the score that a rulebook makes of them."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Any

from trueup.core.contract import Contract
from trueup.core.finding import Finding, Severity
from trueup.core.scene import Scene
from trueup.core.verdict import Status, Verdict
from trueup.journeys.runner import FilmFrame
from trueup.models.usage import Usage
from trueup.tasks.grade_record import FORMAT, CheckRecord, GradeRecord, ItemRecord
from trueup.tasks.rulebooks import RULEBOOKS, Marks, Rulebook, Terms


@dataclass(frozen=True)
class Outcome:
    """What one check, journey or judge decided in one page state."""

    check: str
    version: int
    state: str
    verdict: Verdict
    page: Scene | None = field(default=None, repr=False, compare=False)
    design: Scene | None = field(default=None, repr=False, compare=False)
    film: tuple[FilmFrame, ...] = field(default=(), repr=False, compare=False)
    design_file: str | None = field(default=None, compare=False)
    """The design's path within the task."""
    question: str | None = None
    answer: str | None = None
    """A judge's reasons, whichever way it decided."""
    trace: tuple[dict[str, Any], ...] = field(default=(), repr=False)
    """The steps that the agent judge took, as a journey writes them."""

    def record(self, **pictures: Any) -> CheckRecord:
        verdict = self.verdict
        optional: dict[str, Any] = pictures | ({"figures": dict(verdict.figures)} if verdict.figures else {})
        if self.question:
            optional |= {"question": self.question, "answer": self.answer, "trace": self.trace}
        return CheckRecord(
            check=self.check,
            version=self.version,
            state=self.state,
            status=verdict.status,
            score=verdict.score,
            measured=verdict.measured,
            reason=verdict.reason,
            findings=verdict.findings,
            **optional,
        )


@dataclass(frozen=True)
class ItemGrade:
    id: str
    terms: Terms
    outcomes: tuple[Outcome, ...]
    verifier: str = ""
    """A hash of all that decided the outcomes. While it stays the same, they can be scored again."""

    @property
    def status(self) -> Status:
        if any(outcome.verdict.status is Status.ERROR for outcome in self.outcomes):
            return Status.ERROR
        return Status.SKIPPED if self.score is None else Status.PASS if self.score >= 1 else Status.FAIL

    @property
    def score(self) -> float | None:
        """The mean of the decided checks."""
        if any(outcome.verdict.status is Status.ERROR for outcome in self.outcomes):
            return None
        return self.score_with(None)

    def score_with(self, undecided: float | None) -> float | None:
        """The item's score if every undecided check scored `undecided`. With None, those checks are left out."""
        scores = [undecided if one.verdict.score is None else one.verdict.score for one in self.outcomes]
        known = [score for score in scores if score is not None]
        return sum(known) / len(known) if known else None

    @property
    def findings(self) -> tuple[Finding, ...]:
        """The findings of the failed checks, without duplicates."""
        failed = (one.verdict for one in self.outcomes if one.verdict.status is Status.FAIL)
        return tuple(dict.fromkeys(finding for verdict in failed for finding in verdict.findings))

    @property
    def reasons(self) -> tuple[str, ...]:
        """Why checks were skipped, or what broke."""
        return tuple(dict.fromkeys(one.verdict.reason for one in self.outcomes if one.verdict.reason))

    def record(self, record_check: Callable[[Outcome], CheckRecord]) -> ItemRecord:
        return ItemRecord(
            id=self.id,
            status=self.status,
            score=self.score,
            findings=self.findings,
            reasons=self.reasons,
            terms=self.terms,
            verifier=self.verifier,
            checks=tuple(map(record_check, self.outcomes)),
        )


@dataclass(frozen=True)
class JudgeDetails:
    model: str
    admitted: bool
    usage: Usage
    """What the judge used for this grade alone."""

    def to_json(self) -> dict[str, Any]:
        return {"model": self.model, "admitted": self.admitted, "usage": self.usage.to_json()}


@dataclass(frozen=True)
class Grade:
    task: str
    title: str
    submission: str
    rulebook: str
    family: str | None
    items: tuple[ItemGrade, ...]
    environment: Contract = field(repr=False)
    rules: str
    """A hash of all in the task that decides the score."""
    gates: tuple[Finding, ...] = ()
    """What is wrong with the submission as a whole: no page, a failed build, changed files. `gated` gives 0 for it."""
    sandbox: str | None = None
    """What confined the submission's programs, if any were run: "bwrap", "launcher" or "none"."""
    judge: str | None = None
    """The judge's snapshot, if there was one."""
    judge_details: JudgeDetails | None = None

    @property
    def contract(self) -> str:
        return self.environment.hash

    @property
    def errors(self) -> tuple[str, ...]:
        """The reasons why checks could not run. If there are any, the grade has no score."""
        verdicts = (one.verdict for item in self.items for one in item.outcomes)
        return tuple(dict.fromkeys(one.reason or "" for one in verdicts if one.status is Status.ERROR))

    @property
    def score(self) -> float | None:
        return self._score(lambda item: item.score)

    @property
    def complete(self) -> bool:
        return all(one.verdict.score is not None for item in self.items for one in item.outcomes)

    @property
    def range(self) -> tuple[float, float] | None:
        """The lowest and highest score still possible."""
        low, high = self._score(lambda item: item.score_with(0)), self._score(lambda item: item.score_with(1))
        if low is None or high is None:
            return None
        score = low if self.score is None else self.score  # A stand-in for a skipped term can lie outside the two.
        return min(low, score), max(high, score)

    @property
    def figures(self) -> dict[str, float | None]:
        """The rulebook's parts, each by itself, and then the mean of each side measure of the checks."""
        if self.errors:
            return {}
        sides = [one.verdict.figures for item in self.items for one in item.outcomes]
        means = {name: fmean(one[name] for one in sides if name in one) for figures in sides for name in figures}
        parts = self._book.figures(self._marks(lambda item: item.score))
        return parts | {name: mean for name, mean in means.items() if name not in parts}

    def stake(self, item: ItemGrade) -> str:
        """How an item counts under this rulebook, in a word or two."""
        return item.terms.stake(self.rulebook)

    def without_pictures(self) -> "Grade":
        """A copy without pictures, which takes only a few kilobytes, for batches."""
        items = (
            replace(item, outcomes=tuple(replace(one, page=None, design=None, film=()) for one in item.outcomes))
            for item in self.items
        )
        return replace(self, items=tuple(items))

    def to_json(self) -> dict[str, Any]:
        return self.record().to_json()

    def record(self, record_check: Callable[[Outcome], CheckRecord] = Outcome.record, **stored: Any) -> GradeRecord:
        return GradeRecord(
            format=FORMAT,
            task=self.task,
            title=self.title,
            submission=self.submission,
            score=self.score,
            complete=self.complete,
            range=self.range,
            rulebook=self.rulebook,
            family=self.family,
            figures=self.figures,
            gates=self.gates,
            items=tuple(item.record(record_check) for item in self.items),
            contract=self.contract,
            rules=self.rules,
            sandbox=self.sandbox,
            judge=self.judge,
            judge_details=self.judge_details.to_json() if self.judge_details else None,
            **stored,
        )

    @property
    def _book(self) -> Rulebook:
        return RULEBOOKS[self.rulebook, self.family]

    def _marks(self, score_of: Callable[[ItemGrade], float | None]) -> Marks:
        marks = [(_terms_of(item), score) for item in self.items if (score := score_of(item)) is not None]
        return [*marks, (Terms(part="gate"), 0.0)] if self.gates and self.rulebook == "gated" else marks

    def _score(self, score_of: Callable[[ItemGrade], float | None]) -> float | None:
        return None if self.errors else self._book.score(self._marks(score_of))


def _terms_of(item: ItemGrade) -> Terms:
    """The item's terms, made fatal if any check found the page missing or hung."""
    fatal = any(finding.severity is Severity.FATAL for finding in item.findings)
    return replace(item.terms, severity=Severity.FATAL) if fatal else item.terms
