"""The grading engine: visit each page state once, run every check on what was collected, and return a Grade."""

import asyncio
import contextlib
import os
import tempfile
from collections.abc import AsyncIterator, Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from trueup.browser.loop import pool
from trueup.browser.source import PageSource, Setup
from trueup.checks.brief import Brief
from trueup.checks.evidence import Evidence
from trueup.checks.evidence_requests import EvidenceRequests
from trueup.checks.pageless import needs_page
from trueup.checks.runner import run_check
from trueup.core.capture import Capture
from trueup.core.concurrency import together
from trueup.core.scene import Scene
from trueup.core.verdict import Status, Verdict
from trueup.journeys import runner
from trueup.judges.lookup import open_judge
from trueup.models.usage import metered
from trueup.sandbox.confinement import isolation
from trueup.sandbox.project import Project
from trueup.tasks.grade import Grade, ItemGrade, JudgeDetails, Outcome
from trueup.tasks.judge import Judge, JudgeSession, pictured_states, why_skipped
from trueup.tasks.missing_routes import MissingRoutes
from trueup.tasks.references import References
from trueup.tasks.rule_hashes import rules_hash, verifier_hashes
from trueup.tasks.submission import Submission, take_submission
from trueup.tasks.task import BoundCheck, Item, State, Task
from trueup.tasks.visits import Ready, Visit, WantedEvidence, visit


class Grader:
    """Grades any number of submissions to one task. Open it with `grader_for`."""

    def __init__(self, task: Task, scratch: Path, judge: Judge | None) -> None:
        self.task = task
        self.references = References(task, scratch)
        self._scratch, self._judge = scratch, judge
        self._verifiers = verifier_hashes(task)

    @contextlib.contextmanager
    def scratch(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self._scratch, ignore_cleanup_errors=True) as name:
            yield Path(name)

    async def grade(
        self, page: str | os.PathLike[str], *, only: Collection[str] | None = None, film: bool = False
    ) -> Grade:
        """Grade one submission.

        `only` names the items to run. With `film`, passing journeys keep their film strips too.
        """
        with self.scratch() as scratch:
            # The browser starts, and the designs load, while the submission builds.
            submission, _ = await together(take_submission(self.task, page, scratch), self._warm_up(only))
            return await self.grade_submission(submission, os.fspath(page), only=only, film=film)

    async def grade_submission(
        self, submission: Submission, name: str, *, only: Collection[str] | None = None, film: bool = False
    ) -> Grade:
        task = self.task
        chosen = [item for item in task.items if only is None or item.id in only]
        grading = _Grading(self.references, submission, self._judge, film)
        with metered() as meter:
            found = dict(zip((item.id for item in chosen), await grading.outcomes(chosen), strict=True))
        left_out = (Outcome("item", 1, "", Verdict.skipped("this item was not asked for")),)
        judge = self._judge
        snapshot = judge.snapshot if judge else None
        return Grade(
            task=task.id,
            title=task.spec.title or task.id,
            submission=name,
            rulebook=task.spec.rulebook,
            family=task.spec.family,
            items=tuple(
                ItemGrade(item.id, item.terms, found.get(item.id, left_out), self._verifiers[item.id])
                for item in task.items
            ),
            environment=await pool().contract(submission.source or PageSource.in_memory({}), Setup()),
            rules=rules_hash(task, self._verifiers, snapshot),
            judge=snapshot,
            judge_details=JudgeDetails(judge.name, judge.admitted, meter.usage) if judge else None,
            gates=(*filter(None, [submission.failure]), *submission.tampering),
            sandbox=isolation() if submission.project.commands else None,
        )

    async def _warm_up(self, only: Collection[str] | None) -> None:
        items = [item for item in self.task.items if only is None or item.id in only]
        if self._judge and any(item.question and not why_skipped(self._judge, item) for item in items):
            self._judge.client.warm_up()
        await together(*(self.references.ready(call, state) for i in items for state, call in self.task.calls_of(i)))


@contextlib.asynccontextmanager
async def grader_for(task: Task, judge: str | Judge | None = None) -> AsyncIterator[Grader]:
    opened = open_judge(judge)
    with tempfile.TemporaryDirectory(prefix="trueup-", ignore_cleanup_errors=True) as name:
        grader = await asyncio.to_thread(Grader, task, Path(name).resolve(), opened)
        try:
            yield grader
        finally:
            await grader.references.close()


class _Grading:
    """The grading of one submission."""

    def __init__(self, references: References, submission: Submission, judge: Judge | None, film: bool) -> None:
        self._task, self._references, self._submission = references.task, references, submission
        self._routes = MissingRoutes(references, submission.source)
        self._judge, self._hearing, self._film = judge, JudgeSession(judge, references, submission, self._routes), film
        self._given: dict[type, Any] = {Brief: Brief(self._task.brief), Project: submission.project}
        self._visits: dict[str, asyncio.Future[Visit]] = {}
        self._pageless: asyncio.Future[Evidence]

    async def outcomes(self, items: list[Item]) -> list[tuple[Outcome, ...]]:
        checks = [pair for item in items for pair in item.checks]
        journeys = [state for item in items for state in item.journeys]
        shown = [state for item in items for state in pictured_states(self._judge, item)]
        on_page = [(state, call) for state, call in checks if needs_page(call.check)]
        for state in (*(state for state, _ in on_page), *shown, *journeys):
            if state.key not in self._visits:
                calls = [call for one, call in on_page if one.key == state.key]
                job = self._visit(state, calls, capture=any(one.key == state.key for one in shown))
                self._visits[state.key] = asyncio.ensure_future(job)
        self._pageless = asyncio.ensure_future(self._collect([one for one in checks if not needs_page(one[1].check)]))
        everything = await together(*map(self._item, items), self._pageless, *self._visits.values())
        return everything[: len(items)]

    async def _ready(self, pairs: Iterable[tuple[State, BoundCheck]]) -> list[Ready]:
        return [await self._references.ready(call, state) for state, call in pairs]

    async def _visit(self, state: State, calls: list[BoundCheck], *, capture: bool) -> Visit:
        source, failure = self._submission.source, self._submission.failure
        if source is None:
            return Visit(Verdict.decided(0, failure) if failure else Verdict.decided(1))
        if missing := await self._routes.finding(state):
            return Visit(Verdict.decided(0, missing))
        at_steps = {
            index: await self._ready((state, call) for call in self._task.calls_in(step))
            for index, step in enumerate(state.steps)
            if step.checks
        }
        wanted = WantedEvidence(await self._ready((state, call) for call in calls), at_steps, capture)
        return await visit(self._task, source, state, wanted, self._given, film=self._film)

    async def _collect(self, pairs: list[tuple[State, BoundCheck]]) -> Evidence:
        ready = await self._ready(pairs)
        asked = EvidenceRequests(tuple(options for _, options in ready))
        evidence = Evidence(self._submission.source, None, {**self._given, EvidenceRequests: asked})
        await evidence.collect(kind for check, _ in ready for kind in check.needs)
        return evidence

    async def _item(self, item: Item) -> tuple[Outcome, ...]:
        if item.question:
            visits = [await self._visits[state.key] for state in pictured_states(self._judge, item)]
            return await self._hearing.outcomes(item, item.question, visits)
        outcomes = [outcome for state in item.journeys for outcome in await self._journey(state)]
        for state, call in item.checks:
            if needs_page(call.check):
                visited = await self._visits[state.key]
                outcomes.append(await self._check(state, call, visited, visited.at_end, filmed=not item.journeys))
            else:
                outcomes.append(await self._check(state, call, None, await self._pageless))
        return tuple(outcomes)

    async def _journey(self, state: State) -> list[Outcome]:
        """The outcomes of a journey. One that contains checks counts as those checks, and they all fail if it fails."""
        visited = await self._visits[state.key]
        inner, film = [], list(visited.film)
        for index, step in enumerate(state.steps):
            for call in self._task.calls_in(step):
                evidence = visited.at_steps.get(index, Evidence())
                inner.append(await self._check(state, call, visited, evidence, step=index + 1))
                if index in visited.at_steps and inner[-1].verdict.status is Status.FAIL:
                    film[index] = replace(film[index], ok=False)
        undecided = all(one.verdict.status is Status.SKIPPED for one in inner)
        if not inner or (undecided and any(step.expect for step in state.steps)):
            inner.insert(0, Outcome("journey", runner.VERSION, str(state), visited.reached))
        return [replace(inner[0], film=tuple(film)), *inner[1:]]

    async def _check(
        self,
        state: State,
        call: BoundCheck,
        visited: Visit | None,
        evidence: Evidence,
        *,
        step: int = 0,
        filmed: bool = False,
    ) -> Outcome:
        where = f"{replace(state, steps=())} at step {step}" if step else str(state) if visited else ""
        if visited and visited.reached.status is not Status.PASS:
            film = tuple(visited.film) if filmed else ()
            return Outcome(call.check.id, call.check.version, where, visited.reached, film=film)
        check, options = await self._references.ready(call, state)
        verdict = await asyncio.to_thread(run_check, check, evidence, options)
        page = evidence.found[Capture].scene if Capture in evidence.found else None
        design = next((value for value in options.values() if isinstance(value, Scene)), None)
        file = next((one.file for name, one in call.designs.items() if options[name] is design), None)
        return Outcome(check.id, check.version, where, verdict, page, design, design_file=file)
